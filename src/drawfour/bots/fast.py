"""The door for compiled code, in which built-in bots play a `Round` with no views."""

from drawfour.bots._built_in import hurried_expert, policy_for, table_bot
from drawfour.bots._choices import DRAW as DREW
from drawfour.bots._choices import WAIT as WAITED
from drawfour.bots._lineup import Lineup

__all__ = ["DREW", "WAITED", "Lineup", "hurried_expert", "policy_for", "table_bot"]
