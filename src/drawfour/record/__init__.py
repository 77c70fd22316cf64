"""The game record: write a game down, play it back, verify it, carry on with it."""

from drawfour.record._playback import Forfeit, Position, RecordedRound, RecordError
from drawfour.record._record import Record

__all__ = ["Forfeit", "Position", "Record", "RecordError", "RecordedRound"]
