"""The door for compiled code, in which built-in bots play a `Round` with no views."""

from drawfour.bots._levels import hurried_expert, policy_for
from drawfour.bots._lineup import Lineup

__all__ = ["Lineup", "hurried_expert", "policy_for"]
