"""Checks a file that anyone may have written, and gives only what a profile could have made."""

from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal, NamedTuple, Self

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.json import decode

from drawfour.engine import EDITIONS
from drawfour.players import _archive as archive
from drawfour.players._achievements import ACHIEVEMENTS
from drawfour.players._archive import Outcome
from drawfour.players._guests import known_look
from drawfour.players._profiles import Count, Details, Tally
from drawfour.players._ratings import BOT_RATINGS
from drawfour.players._unlocks import ITEMS
from drawfour.players.export._splitting import SplitError, Splitter
from drawfour.players.export._writing import FORMAT, VERSION
from drawfour.players.solo._days import Days
from drawfour.players.solo._feats import FEATS
from drawfour.protocol import Limits, Refusal, one_line
from drawfour.record import Record, RecordedRound, RecordError
from drawfour.table import CAST, LOOKS, NAMELESS, RIVALS

MAX_ROUNDS = 100_000
# A round beyond these counts, but is not kept: its replay would cost more than a played one can.
_REPLAY_BYTES, _REPLAY_CARDS = 4 * 1024 * 1024, 1000
# A phone's clock may be wrong, but a round from the far future would never expire.
_AHEAD_SECONDS = 365 * 86400
_GOALS = {achievement.name: achievement.goal for achievement in ACHIEVEMENTS}
_NAMES = {character.name for character in CAST.values()}


class _Kind(Struct):
    format: object = None
    version: object = None


class _Progress(Struct):
    name: str
    progress: Count


class _Unlock(Struct):
    open: bool
    rival: str | None = None


class _Profile(Struct):
    name: str
    look: int
    back: str
    theme: str
    xp: Count
    overall: Tally
    editions: dict[str, Tally]
    achievements: list[_Progress]
    unlocks: list[_Unlock]


class _File(Struct):
    profile: _Profile
    rounds: list[Literal[0]]
    listed_since: Annotated[float, Meta(ge=0)] = 0.0
    today: Days = msgspec.field(default_factory=Days)
    feats: set[str] = set()
    wins_over: dict[str, Count] = {}
    losses_to: dict[str, Count] = {}
    games: list[Raw] = []
    browser: dict[str, Raw] = {}


class _Round(Struct):
    """What a file has of a round beside its outcome."""

    table: Annotated[str, Meta(pattern=r"\A[A-Z0-9]{6}\Z")]
    ended: Annotated[float, Meta(gt=0)]
    seat: archive.Small
    record: str
    # The first two releases have none of the following.
    seats: list[archive.Seat] = []
    automatic: list[archive.Small] = []
    countdown: list[archive.Small] = []


class Brought(NamedTuple):
    """A round from a file, as the archive keeps it. It has no body if it is not to be kept."""

    table: str
    ended: float
    seat: int
    outcome: Outcome
    name: str = NAMELESS
    body: bytes = b""


class Contents(NamedTuple):
    """All of a file but its rounds."""

    name: str
    details: Details
    games: list[bytes]
    # What the page put there, and is given back.
    browser: dict[str, Raw]


class Reading:
    """Each slice may be read in another process, so `more` gives back the reading too."""

    def __init__(self, limits: Limits, now: float) -> None:
        self._limits, self._now = limits, now
        self._splitter = Splitter()
        self._begun = False
        self._rounds = 0
        self._look: int | None = None

    @property
    def held(self) -> int:
        return self._splitter.held

    def more(self, data: bytes) -> tuple[Self, list[Brought]]:
        if not self._begun:
            data, self._begun = data.removeprefix(BOM_UTF8), True
            if not data.lstrip().startswith(b"{"):
                raise Refusal("not_an_export")
        with self._blaming():
            texts = self._splitter.rounds_in(data)
        if self._rounds + len(texts) > MAX_ROUNDS:
            raise Refusal("too_many_rounds", limit=MAX_ROUNDS)
        if self._look is None and self._splitter.before_rounds:
            self._look = self._look_before(self._splitter.before_rounds + b"]}")
        rounds = []
        for text in texts:
            self._rounds += 1
            with self._blaming(f"Round {self._rounds}: "):
                told, outcome = decode(text, type=_Round), decode(text, type=Outcome)
                rounds.append(self._brought(told, outcome))
        return self, rounds

    def end(self) -> Contents:
        with self._blaming():
            if not self._splitter.finished:
                raise ValueError("It is cut short.")
            _check_kind(decode(self._splitter.rest, type=_Kind))
            file = decode(self._splitter.rest, type=_File)
            if len(file.rounds) != self._rounds:
                raise ValueError("Its rounds are not one list of objects.")
        details = _details(file, min(file.listed_since, self._now + _AHEAD_SECONDS))
        browser = {key: part.copy() for key, part in file.browser.items()}
        return Contents(file.profile.name, details, list(map(bytes, file.games)), browser)

    def _look_before(self, head: bytes) -> int:
        """Also refuses a newer file before its rounds can be taken for damaged ones."""
        with self._blaming():
            if (kind := decode(head, type=_Kind)).version is not None:
                _check_kind(kind)
        try:
            return decode(head, type=_File).profile.look
        except (ValueError, msgspec.DecodeError):
            return 0

    @contextmanager
    def _blaming(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except (ValueError, msgspec.MsgspecError, RecordError, SplitError) as error:
            if FORMAT.encode() not in self._splitter.rest:
                raise Refusal("not_an_export") from None
            raise Refusal("damaged_export", cause=where + one_line(str(error)[:300])) from None

    def _brought(self, told: _Round, outcome: Outcome) -> Brought:
        _check_known(outcome.edition not in EDITIONS, {*outcome.achievements} - _GOALS.keys())
        met = {*outcome.met, outcome.lost_to} - {None}
        _check_known(met - _NAMES, {*outcome.feats} - FEATS.keys())
        if told.seat >= outcome.players or told.ended > self._now + _AHEAD_SECONDS:
            raise ValueError("Its seat or its time cannot be right.")
        outcome.unlocks = [item for item in outcome.unlocks if (item.kind, item.item) in ITEMS]
        outcome.rating = outcome.rating_change = None
        outcome.doubts = min(outcome.doubts, outcome.choices)
        outcome.winner_look = known_look(outcome.winner_look)
        brought = Brought(told.table, told.ended, told.seat, outcome)
        if len(told.record) > _REPLAY_BYTES:
            return brought
        record = Record.loads(told.record)
        if record.cut_off or len(record.rounds) != 1 or not record.rounds[0].finished:
            raise ValueError("Its record is not one whole round.")
        (played,) = record.rounds
        if (record.options["edition"], len(played.names)) != (outcome.edition, outcome.players):
            raise ValueError("Its record is of another game.")
        cards = (len(at.draw_pile) + sum(map(len, at.hands)) for at in played.positions())
        expired = told.ended < self._now - self._limits.replay_days * 86400
        # The table calls time at the limit, and calls of Uno come on top.
        too_long = len(played.steps) > 2 * self._limits.round_moves
        if expired or too_long or max(cards) > _REPLAY_CARDS:
            return brought
        seats, steps = self._seats(told, outcome, played), len(played.steps)
        # A profile's name is kept with its result. Encoding refuses half a surrogate pair.
        name, seats[told.seat].name = (seats[told.seat].name or NAMELESS).encode().decode(), None
        automatic = sorted({step for step in told.automatic if step < steps})
        countdown = told.countdown if len(told.countdown) == steps - 1 else []
        number = min(played.number, 10**6)
        stored = archive.Round(number, record.options, seats, played.steps, automatic, countdown)
        return brought._replace(name=name, body=archive.pack(stored))

    def _seats(self, told: _Round, outcome: Outcome, played: RecordedRound) -> list[archive.Seat]:
        worn, players = told.seats, len(played.names)
        if len(worn) != players:
            # An older file has only these two faces.
            winner = played.steps[-1]["events"][-1]["round_winner"]
            looks = {told.seat: self._look or 0}
            looks |= {} if outcome.winner_look is None else {winner: outcome.winner_look}
            free = (look for look in range(LOOKS) if look not in looks.values())
            worn = [archive.Seat(looks[n] if n in looks else next(free)) for n in range(players)]
        return [
            archive.Seat(
                known_look(seat.look) or 0,
                one_line(name or "")[: self._limits.name_length] or None,
                bot if bot in BOT_RATINGS else None,
                seat.back if ("back", seat.back) in ITEMS else None,
                seat.theme if ("theme", seat.theme) in ITEMS else None,
            )
            for seat, name, bot in zip(worn, played.names, played.bots, strict=True)
        ]


def _check_kind(kind: _Kind) -> None:
    if kind.format != FORMAT:
        raise Refusal("not_an_export")
    if type(kind.version) is not int or kind.version < 1:
        raise ValueError("Its version is not a whole number from 1.")
    _check_known(kind.version > VERSION)


def _check_known(*unknown: object) -> None:
    """An edition, achievement or rival of a later release is not dropped without a word."""
    if any(unknown):
        raise Refusal("newer_export")


def _details(file: _File, listed_since: float) -> Details:
    told = file.profile
    _check_known(file.feats - FEATS.keys(), {*file.wins_over, *file.losses_to} - _NAMES)
    editions = {name: of for name, of in told.editions.items() if of.rounds}
    progress = {done.name: done.progress for done in told.achievements if done.progress}
    beaten = {unlock.rival for unlock in told.unlocks if unlock.rival and unlock.open}
    _check_known(editions.keys() - EDITIONS, progress.keys() - _GOALS, beaten - RIVALS.keys())
    progress = {name: min(done, _GOALS[name]) for name, done in progress.items()}
    return Details(
        told.look, told.back, told.theme, told.xp, told.overall, editions,
        progress, beaten=[name for name in RIVALS if name in beaten], listed_since=listed_since,
        today=file.today, feats=sorted(file.feats), wins_over=file.wins_over,
        losses_to=file.losses_to,
    )  # fmt: skip
