"""The file of "Download my data": writing it, and taking it back in. See docs/profiles.md."""

from drawfour.players.export._games import Game, drop_if_finished, game_at, put_game
from drawfour.players.export._merging import (
    Account,
    Counted,
    Key,
    account_of,
    counted,
    counted_page,
    is_further,
    joined,
    merge,
    note_listed_since,
    put_rounds,
)
from drawfour.players.export._reading import Brought, Contents, Reading
from drawfour.players.export._writing import beginning, round_entry

__all__ = [
    "Account", "Brought", "Contents", "Counted", "Game", "Key", "Reading", "account_of",
    "beginning", "counted", "counted_page", "drop_if_finished", "game_at", "is_further", "joined",
    "merge", "note_listed_since", "put_game", "put_rounds", "round_entry",
]  # fmt: skip
