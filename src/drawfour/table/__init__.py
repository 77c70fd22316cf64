"""A live table: seats, host, clocks and bot turns, with no sockets, threads or SQL. Internal.

A table is the fold of its log. A message or a deadline becomes one entry, or a `Refusal` that
changes nothing. A `LiveTable` gets all else from its `Venue`, so any process can carry it on.
"""

from drawfour.table._connections import Connection
from drawfour.table._entries import DamagedError, Entry, decode, encode
from drawfour.table._hosting import first_entry
from drawfour.table._live import LiveTable
from drawfour.table._own_cards import unnamed
from drawfour.table._recorded import FinishedRound, Recorded
from drawfour.table._returning import (
    TRANSFER_SECONDS,
    claim_seat,
    offer_transfer,
    return_by_key,
    return_by_profile,
)
from drawfour.table._rivals import RIVALS
from drawfour.table._seating import LOOKS, hashed, new_token
from drawfour.table._setup import NAMELESS, Badge, Member, Player, Setup
from drawfour.table._state import TableState
from drawfour.table._strangers import MATCH_SEATS, dress, forfeit, forget, matched_table, nameless
from drawfour.table._timers import BotTurn
from drawfour.table._venue import Venue

__all__ = [
    "LOOKS",
    "MATCH_SEATS",
    "NAMELESS",
    "RIVALS",
    "TRANSFER_SECONDS",
    "Badge",
    "BotTurn",
    "Connection",
    "DamagedError",
    "Entry",
    "FinishedRound",
    "LiveTable",
    "Member",
    "Player",
    "Recorded",
    "Setup",
    "TableState",
    "Venue",
    "claim_seat",
    "decode",
    "dress",
    "encode",
    "first_entry",
    "forfeit",
    "forget",
    "hashed",
    "matched_table",
    "nameless",
    "new_token",
    "offer_transfer",
    "return_by_key",
    "return_by_profile",
    "unnamed",
]  # fmt: skip
