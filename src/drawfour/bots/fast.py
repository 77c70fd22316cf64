"""The door for compiled code, in which built-in bots play a `Round` with no views."""

from drawfour.bots._levels import policy_for
from drawfour.bots._lineup import Lineup

__all__ = ["Lineup", "policy_for"]
