"""The file of "Download my data": writing it, and taking it back in. See docs/profiles.md."""

from drawfour.players.export._games import Game, drop_if_finished, game_at, put_game
from drawfour.players.export._merging import Account, joined, merge, note_listed_since, put_rounds
from drawfour.players.export._reading import Contents, Reading
from drawfour.players.export._writing import beginning, round_entry

__all__ = [
    "Account", "Contents", "Game", "Reading", "beginning", "drop_if_finished", "game_at", "joined",
    "merge", "note_listed_since", "put_game", "put_rounds", "round_entry",
]  # fmt: skip
