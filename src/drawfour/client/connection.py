"""The parts of a `Table`, for the terminal game, which waits for a keyboard too. Internal."""

from drawfour.client._line import OFFLINE, Line, Message
from drawfour.client._link import Link
from drawfour.client._state import State

__all__ = ["OFFLINE", "Line", "Link", "Message", "State"]
