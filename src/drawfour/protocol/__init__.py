"""The messages of docs/protocol.md. Internal: the wire format is public, these names are not.

`messages` and `profiles` hold what clients send, and `states` what the server sends.
"""

from drawfour.protocol._limits import Limits
from drawfour.protocol._refusal import REFUSALS, Refusal
from drawfour.protocol._text import checked_name, checked_words, look_alike, one_line

__all__ = [
    "REFUSALS",
    "Limits",
    "Refusal",
    "checked_name",
    "checked_words",
    "look_alike",
    "one_line",
]
