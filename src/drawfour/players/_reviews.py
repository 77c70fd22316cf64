"""A review's place in the database, and its slices of work in the coach's process."""

import time
from collections.abc import Generator
from typing import Any, NamedTuple

import msgspec

from drawfour import Rules, RulesError
from drawfour.players._archive import unpack
from drawfour.protocol._refusal import Refusal
from drawfour.record._replaying import MismatchError
from drawfour.store._store import Sql

# A review that has not moved for this long died with its process, and another may take it up.
STALLED_SECONDS = 15
_SLICE_SECONDS = 0.5
# On a machine with no time to spare for the coach, the clock on the wall ends a review.
_WALL_FACTOR = 8
_IMPOSSIBLE = "null"
_OWN = "WHERE round = ? AND profile = ?"


class Key(NamedTuple):
    round: str
    profile: str


class Job(NamedTuple):
    key: Key
    body: bytes
    seat: int
    seconds: int


def standing(sql: Sql, key: Key, now: float) -> dict[str, Any] | None:
    """`None` if nobody is working on it."""
    rows = sql(f"SELECT review, review_progress, review_seen FROM results {_OWN}", *key)
    if not rows:
        raise Refusal("no_such_round")
    review, progress, seen = rows[0]
    if review == _IMPOSSIBLE:
        raise Refusal("no_review")
    if review is None and (seen is None or now - seen > STALLED_SECONDS):
        return None
    return {"progress": progress, "review": review and msgspec.Raw(review)}


def claim(sql: Sql, key: Key, seconds: int, now: float) -> Job:
    note(sql, key, 0.0, None, now)
    joined = "results JOIN rounds ON rounds.id = round"
    body, seat = sql(f"SELECT body, seat FROM {joined} {_OWN}", *key)[0]
    return Job(key, body, seat, seconds)


def note(sql: Sql, key: Key, progress: float, review: str | None, now: float) -> None:
    changes = "review = ?, review_progress = ?, review_seen = ?"
    sql(f"UPDATE results SET {changes} {_OWN} AND review IS NULL", review, progress, now, *key)


class _Study:
    def __init__(self, job: Job) -> None:
        # Only the coach's process needs it.
        from drawfour.players._coach import study

        stored = unpack(job.body)
        self._allowed = job.seconds
        self._began = time.monotonic()
        self._used = self._resumed = 0.0
        self._work: Generator[float, None, dict[str, Any]] = study(
            Rules.from_dict(stored.rules), stored.steps, job.seat, self._spent
        )

    def _spent(self) -> float:
        used = self._used + time.process_time() - self._resumed
        return max(used, (time.monotonic() - self._began) / _WALL_FACTOR) / self._allowed

    def go_on(self) -> tuple[float, str | None]:
        self._resumed, until = time.process_time(), time.monotonic() + _SLICE_SECONDS
        try:
            progress = next(self._work)
            while time.monotonic() < until:
                progress = next(self._work)
        except StopIteration as end:
            return 1.0, msgspec.json.encode(end.value).decode()
        progress = min(max(progress, self._spent()), 0.99)
        self._used += time.process_time() - self._resumed
        return progress, None


_studies: dict[Key, _Study] = {}


def work_on(job: Job) -> tuple[float, str | None]:
    """In the coach's process: one slice, so that reviews take turns and can tell their progress."""
    try:
        study = _studies.pop(job.key, None) or _Study(job)
        progress, review = study.go_on()
    except (MismatchError, RulesError):
        return 1.0, _IMPOSSIBLE
    if review is None:
        _studies[job.key] = study
    return progress, review
