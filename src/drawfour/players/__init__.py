"""Profiles, awards, ratings, matchmaking, replays and the coach. Internal.

A caller is known by the token of their `device`. Functions that take `sql` run inside one
transaction of the store, so they hold on any number of processes. They may be run again after a
rollback, and they refuse before they write.
"""

from drawfour.players._archive import KeptRound, find_round, history, share_round, table_of_others
from drawfour.players._deletion import Trace, delete_some, expire
from drawfour.players._guests import GuestRound, Outfit, credit, known_look, rounds_of_guest
from drawfour.players._ledger import row_for
from drawfour.players._matching import (
    enter_queue,
    leave_queue,
    open_games,
    overdue_matches,
    rated_games,
    wait_in_queue,
)  # fmt: skip
from drawfour.players._profiles import (
    DEVICE_SECONDS,
    Arrival,
    arrive,
    change,
    hide_name,
    id_on,
    new_recovery_code,
    recover,
    tables_of,
)  # fmt: skip
from drawfour.players._replay import RecordFile, kept_from, replay, told_so_far
from drawfour.players._summary import leaderboard, rewards, summary
from drawfour.players.coach._reviews import ReviewJob, ReviewProgress, claim_review
from drawfour.players.coach._tips import note_tip, tip_for
from drawfour.players.solo._ladder import acquaintances, check_rival, ladder
from drawfour.players.solo._today import begin_try, listed_puzzles, open_try, today

__all__ = [
    "DEVICE_SECONDS",
    "Arrival",
    "GuestRound",
    "KeptRound",
    "Outfit",
    "RecordFile",
    "ReviewJob",
    "ReviewProgress",
    "Trace",
    "acquaintances",
    "arrive",
    "begin_try",
    "change",
    "check_rival",
    "claim_review",
    "credit",
    "delete_some",
    "enter_queue",
    "expire",
    "find_round",
    "hide_name",
    "history",
    "id_on",
    "kept_from",
    "known_look",
    "ladder",
    "leaderboard",
    "leave_queue",
    "listed_puzzles",
    "new_recovery_code",
    "note_tip",
    "open_games",
    "open_try",
    "overdue_matches",
    "rated_games",
    "recover",
    "replay",
    "rewards",
    "rounds_of_guest",
    "row_for",
    "share_round",
    "summary",
    "table_of_others",
    "tables_of",
    "tip_for",
    "today",
    "told_so_far",
    "wait_in_queue",
]  # fmt: skip
