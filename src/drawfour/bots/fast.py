"""The door for compiled code, in which built-in bots play a `Round` with no views."""

from drawfour.bots._built_in import hurried_expert, policy_for, table_bot
from drawfour.bots._lineup import Lineup, has_run_on, play_rounds

__all__ = ["Lineup", "has_run_on", "hurried_expert", "play_rounds", "policy_for", "table_bot"]
