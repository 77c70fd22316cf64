"""A review's place in the database, and its slices of work in the coach's process."""

import time
from collections.abc import Collection, Iterator
from typing import NamedTuple

import msgspec
from msgspec import Struct

from drawfour import Move, Rules, RulesError
from drawfour.engine import OfferInfo, parts_of
from drawfour.game import MismatchError
from drawfour.players._archive import Round, unpack
from drawfour.players.coach._coach import Review, study
from drawfour.protocol import Refusal
from drawfour.store import Sql

# A review that has not moved for this long died with its process, and another may take it up.
STALLED_SECONDS = 15
_SLICE_SECONDS = 0.5
# On a machine with no time to spare for the coach, the clock on the wall ends a review.
_WALL_FACTOR = 8
_IMPOSSIBLE = "null"
_OWN = "WHERE round = ? AND profile = ?"


# The ids of a round and of a profile.
Key = tuple[str, str]


class ReviewProgress(Struct):
    progress: float = 0.0
    review: Review | None = None
    # The parts of each move that the review names.
    moves: dict[str, OfferInfo] = {}


class ReviewJob(NamedTuple):
    key: Key
    body: bytes
    seat: int

    def note(self, sql: Sql, progress: float, review: str | None, now: float) -> None:
        change = "UPDATE results SET review = ?, review_progress = ?, review_seen = ?"
        sql(f"{change} {_OWN} AND review IS NULL", review, progress, now, *self.key)

    def work_on(self, seconds: int) -> tuple[float, str | None]:
        """In the coach's process: one slice, so that reviews take turns and tell their progress."""
        try:
            begun = _studies.pop(self.key, None) or _slices(unpack(self.body), self.seat, seconds)
            progress, review = next(begun)
        except (MismatchError, RulesError):
            return 1.0, _IMPOSSIBLE
        if review is None:
            _studies[self.key] = begun
        return progress, review


def claim_review(
    sql: Sql,
    profile: str,
    round_id: str,
    now: float,
    working: Collection[Key],
    busy: Refusal | None,
) -> tuple[ReviewProgress, ReviewJob | None]:
    """How far a review has come. If nobody is at it, that is the caller's job, unless `busy`."""
    key = round_id, profile
    rows = sql(f"SELECT review, review_progress, review_seen FROM results {_OWN}", *key)
    if not rows:
        raise Refusal("no_such_round")
    review, progress, seen = rows[0]
    if review == _IMPOSSIBLE:
        raise Refusal("no_review")
    if review or key in working or (seen is not None and now - seen <= STALLED_SECONDS):
        done = msgspec.json.decode(review, type=Review) if review else None
        named = [m for each in done.mistakes for m in (each.played, each.better)] if done else []
        return ReviewProgress(progress, done, {m: parts_of(Move.parse(m)) for m in named}), None
    if busy is not None:
        raise busy
    joined = "results JOIN rounds ON rounds.id = round"
    job = ReviewJob(key, *sql(f"SELECT body, seat FROM {joined} {_OWN}", *key)[0])
    job.note(sql, 0.0, None, now)
    return ReviewProgress(), job


def _slices(stored: Round, seat: int, seconds: int) -> Iterator[tuple[float, str | None]]:
    began, zero = time.monotonic(), time.process_time()

    def spent() -> float:
        return max(time.process_time() - zero, (time.monotonic() - began) / _WALL_FACTOR) / seconds

    rules, until = Rules.from_dict(stored.rules), began + _SLICE_SECONDS
    work = study(rules, stored.steps, seat, spent, set(stored.automatic), stored.countdown)
    try:
        while True:
            progress = next(work)
            if time.monotonic() >= until:
                paused = time.process_time()
                yield min(max(progress, spent()), 0.99), None
                zero, until = zero + time.process_time() - paused, time.monotonic() + _SLICE_SECONDS
    except StopIteration as end:
        yield 1.0, msgspec.json.encode(end.value).decode()


_studies: dict[Key, Iterator[tuple[float, str | None]]] = {}
