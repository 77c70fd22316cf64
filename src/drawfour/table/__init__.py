"""A live table: seats, host, clocks and bot turns, with no sockets, threads or SQL. Internal.

A table is the fold of its log. A message or a deadline becomes one entry, or a `Refusal` that
changes nothing. A `LiveTable` gets all else from its `Venue`, so any process can carry it on.
"""

from drawfour.table._connections import Connection
from drawfour.table._live import LiveTable
from drawfour.table._venue import Venue
from drawfour.table.clocks._timers import BotTurn
from drawfour.table.log._entries import DamagedError, Entry, decode, encode
from drawfour.table.log._recorded import FinishedRound, Recorded
from drawfour.table.log._setup import NAMELESS, Badge, Member, Player, Setup
from drawfour.table.log._state import TableState
from drawfour.table.seats._hosting import first_entry
from drawfour.table.seats._own_cards import unnamed
from drawfour.table.seats._returning import (
    TRANSFER_SECONDS,
    Caller,
    claim_seat,
    offer_transfer,
    return_by_cookie,
    return_by_key,
    seats_of,
    sign_out,
)
from drawfour.table.seats._seating import LOOKS
from drawfour.table.seats._strangers import (
    MATCH_SEATS,
    dress,
    forfeit,
    forget,
    matched_table,
    nameless,
)
from drawfour.table.seats._tokens import hashed, new_token
from drawfour.table.solo._cast import CAST, RIVALS, Character
from drawfour.table.solo._daily import checked_day
from drawfour.table.solo._rivals import character_of

__all__ = [
    "CAST",
    "LOOKS",
    "MATCH_SEATS",
    "NAMELESS",
    "RIVALS",
    "TRANSFER_SECONDS",
    "Badge",
    "BotTurn",
    "Caller",
    "Character",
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
    "character_of",
    "checked_day",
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
    "return_by_cookie",
    "return_by_key",
    "seats_of",
    "sign_out",
    "unnamed",
]  # fmt: skip
