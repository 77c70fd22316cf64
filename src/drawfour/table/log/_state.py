"""A table's state, as the fold of its log."""

from collections import deque
from dataclasses import dataclass

from drawfour import Rules, RulesError
from drawfour.game import MismatchError
from drawfour.protocol import Limits
from drawfour.protocol.messages import Pace
from drawfour.protocol.states import Notice, Phase
from drawfour.table.log._entries import (
    Action,
    Change,
    DamagedError,
    Deal,
    Entry,
    Memory,
    decode,
    encode,
    notice,
)
from drawfour.table.log._recorded import FinishedRound, Recorded
from drawfour.table.log._setup import NAMELESS, STAND_IN_LEVEL, Player, Setup
from drawfour.table.rounds._play import DARE_SECONDS, Play, dare_in
from drawfour.table.seats._own_cards import unnamed

CHAT_KEPT = 50
# Older requests are looked up in the store, should one be sent again.
REQUESTS_KEPT = 64
# A checkpoint repeats the chat, so it waits until this many times as much else has been stored.
_CHECKPOINT_SPACING = 8
# What a database spends on a row and its keys.
_ROW_BYTES = 100


@dataclass
class Unsound:
    """A stored round that today's rules do not bear out, and the scores that it leaves."""

    deal: Deal
    scores: list[int]
    match_over: bool = False


class TableState:
    setup: Setup

    def __init__(self, code: str, limits: Limits) -> None:
        self.code = code
        self.limits = limits
        self.seq = 0
        # Of the whole log, and of the part before the last checkpoint, in bytes.
        self.size = self._size_at_checkpoint = 0
        self.play: Play | None = None
        self.unsound: Unsound | None = None
        # The last entry that changed the setup or the phase.
        self.about_seq = 0
        self.chat: deque[Notice] = deque(maxlen=CHAT_KEPT)
        self.notices: deque[tuple[int, Notice]] = deque(maxlen=20)
        self.requests: deque[str] = deque(maxlen=REQUESTS_KEPT)
        # By player, the wall time before which a catch is not considered. It need not be stored.
        self.catch_after: dict[int, float] = {}
        # Those for whom a bot has moved since they were last here.
        self.stood_in_for: set[int] = set()
        self._rules: tuple[object, Rules] | None = None
        self.running = self._watched = False
        # The wall time of the last entry, and the table's own clock then.
        self._at = 0.0
        self.last_elapsed = 0.0

    @property
    def phase(self) -> Phase:
        if self.play is None:
            return "lobby"
        return "scores" if self.play.over else "playing"

    @property
    def rules(self) -> Rules:
        """Those of the next deal. Checking every option is slow, so it is done once."""
        if self._rules is None or self._rules[0] is not self.setup.rules:
            self._rules = self.setup.rules, Rules.from_dict(self.setup.rules)
        return self._rules[1]

    @property
    def public_rules(self) -> Rules:
        """What is dealt, and what all but the writer are shown."""
        return unnamed(self.rules) if self.setup.words_hidden else self.rules

    @property
    def pace(self) -> Pace:
        return "instant" if self.skipping else self.setup.settings.pace

    @property
    def skipping(self) -> bool:
        return self.play is not None and self.play.hurry == "round"

    @property
    def match(self) -> Play | None:
        """The round on show, if the next deal will carry its match on."""
        play = self.play
        if play is None or play.game.winner is not None:
            return None
        dealt = play.game.rules
        return play if dealt is self.rules or unnamed(dealt) == unnamed(self.rules) else None

    @property
    def only_bots_are_in(self) -> bool:
        play = self.play
        if play is None or play.over or not self.bot_level(play.turn):
            return False
        return not any(play.is_in(p.id) for p in self.setup.people)

    def seated(self, seat: int) -> Player:
        """In the round on show. Only one that was dealt again can have lost a player wholly."""
        assert self.play is not None
        player_id = self.play.deal.seats[seat]
        return self.setup.find(player_id) or Player(player_id, NAMELESS, 0, gone="left")

    def bot_level(self, seat: int) -> str | None:
        """That of the bot that makes this seat's moves, if one does."""
        player = self.seated(seat)
        return STAND_IN_LEVEL if player.stand_in else player.bot

    def calls_uno_for(self, seat: int) -> bool:
        return self.setup.settings.auto_uno or "uno" in self.seated(seat).help

    def elapsed(self, now: float) -> float:
        return self.last_elapsed + (max(now - self._at, 0.0) if self.running else 0.0)

    def after_sleep(self, woke: float, now: float) -> Entry | None:
        """Takes back the time since the last entry, if a clock or a wait ran while nobody could."""
        setup = self.setup
        if not self._at < woke <= now or not (self.running or setup.dropped_out):
            return None
        for player in setup.dropped_out:
            setup = setup.changing(player, since=now)
        return Entry(setup=setup, elapsed=self.last_elapsed)

    def record(self, change: Change, now: float, request: str | None = None) -> Recorded:
        """Makes a change. The caller must store it, or drop this table.

        After an `IllegalMove` the table is as it was.
        """
        entry = self._act(change) if isinstance(change, Action) else change
        entry.at, entry.request = now, request
        if entry.elapsed is None:
            entry.elapsed = self.elapsed(now)
        before = self.setup if self.seq else None
        if before is None or entry.deal is not None or entry.to_lobby:
            entry.setup = entry.setup or self.setup
            entry.memory = self._checkpoint()
        setup = entry.setup
        host = setup and setup.host
        if before and host and host.id != (before.host and before.host.id):
            entry.notices = [*entry.notices, notice("host", host)]
        body = encode(entry)
        self._take(self.seq + 1, entry, len(body), made=True)
        if setup is None:
            return Recorded(self.code, self.seq, entry, body, self.phase)
        seated = tuple(p for p in setup.players if before is None or p.id > before.last_id)
        relist = setup.listed or (before is not None and before.listed)
        finished = self._finished(now) if entry.step and self.phase == "scores" else None
        return Recorded(self.code, self.seq, entry, body, self.phase, seated, relist, finished)

    def _checkpoint(self) -> Memory | None:
        chat, since = list(self.chat), self.size - self._size_at_checkpoint
        if self.seq and since <= _CHECKPOINT_SPACING * len(encode(chat)):
            return None
        return Memory(chat, list(self.requests), self.size)

    def _act(self, action: Action) -> Entry:
        seat, move, entry = action
        play = self.play
        assert play is not None
        if move is not None and seat is not None and self.calls_uno_for(seat):
            move = move.with_uno()
        entry.step = play.make(seat, move)
        if play.over:
            entry.setup = play.credit(entry.setup or self.setup)
        return entry

    def _finished(self, now: float) -> FinishedRound:
        play, setup = self.play, self.setup
        assert play is not None
        deal = play.deal
        players = [self.seated(seat) for seat in range(len(deal.seats))]
        partners = [play.referee.partner(seat) for seat in range(len(deal.seats))]
        round_ = deal.number, deal.rules, play.referee.steps, players, partners
        return FinishedRound(
            self.code,
            now,
            *round_,
            setup.matched,
            setup.lesson is not None,
            play.automatic,
            play.stood_in,
            play.countdown,
            play.stopped == "round_ended",
            setup.day,
            setup.puzzle,
        )

    def follow(self, seq: int, body: bytes) -> None:
        """Takes in a stored entry. The first may be any that has a `memory`."""
        entry = decode(body)
        if self.seq == 0 and (entry.memory is None or entry.setup is None):
            raise DamagedError("the log does not begin with a whole table")
        if (self.seq and seq != self.seq + 1) or entry.elapsed is None:
            raise DamagedError(f"entry {self.seq + 1} is missing")
        try:
            self._take(seq, entry, len(body), made=False)
        except (LookupError, TypeError, AttributeError, AssertionError) as error:
            raise DamagedError(f"entry {seq} is not whole") from error

    def _take(self, seq: int, entry: Entry, size: int, *, made: bool) -> None:
        assert entry.elapsed is not None
        self.seq, self._at, self.last_elapsed = seq, entry.at, entry.elapsed
        if entry.memory is not None:
            self.chat = deque(entry.memory.chat, CHAT_KEPT)
            self.requests = deque(entry.memory.requests, REQUESTS_KEPT)
            self.size = self._size_at_checkpoint = entry.memory.size
        self.size += size + _ROW_BYTES
        if entry.setup is not None:
            self.setup = entry.setup
            self._watched = entry.setup.running
            self.about_seq = seq
        if entry.forgotten:
            self._forget(entry.forgotten)
        if entry.request is not None:
            self.requests.append(entry.request)
        for item in entry.notices:
            self.notices.append((seq, item))
            if item["type"] == "chat":
                self.chat.append(item)
            elif item["type"] == "back":
                self.stood_in_for -= {item["player"]}
        self._take_round(seq, entry, entry.elapsed, made)
        self.running = self._watched and not (self.play and self.play.stands_until)

    def _forget(self, ids: list[int]) -> None:
        self.chat = deque((item for item in self.chat if item["player"] not in ids), CHAT_KEPT)
        for told in [told for told in self.notices if told[1]["player"] in ids]:
            self.notices.remove(told)

    def _take_round(self, seq: int, entry: Entry, elapsed: float, made: bool) -> None:
        if entry.to_lobby or entry.deal is not None:
            self.play = self.unsound = None
        try:
            if entry.deal is not None:
                usual = entry.deal.rules == self.setup.rules
                rules = self.rules if usual else Rules.from_dict(entry.deal.rules)
                self.play = Play(entry.deal, rules, seq, elapsed, self.setup)
            if entry.step is not None and self.play is not None:
                if not made:
                    self.play.follow(entry.step)
                self.play.note(entry, seq, elapsed)
                self._note_who_moved(self.play, entry.step["seat"], entry.timed_out)
                self._note_dare(self.play, entry)
        except (MismatchError, RulesError):
            deal = entry.deal if self.play is None else self.play.deal
            assert deal is not None
            self.play, self.unsound = None, Unsound(deal, deal.step["events"][0]["scores"])
        if self.unsound is not None and entry.step is not None:
            last = entry.step["events"][-1]
            if last["type"] == "round_end":
                self.unsound.scores = last["scores"]
                self.unsound.match_over = last["winner"] is not None
        if self.play is not None:
            self.play.hurry = entry.hurry or self.play.hurry
            if entry.dare_done:
                self.play.dare = None
            if entry.backs is not None:
                self.play.backers[entry.backs[0]] = entry.backs[1]
            if self.play.clock_left is not None:
                self.play.clock_left += entry.extra_seconds

    def _note_dare(self, play: Play, entry: Entry) -> None:
        """The table stops only for somebody who can act it out."""
        assert entry.step is not None
        if (dare := dare_in(entry.step, play.referee)) is not None:
            dared = (self.seated(seat) for seat in dare.seats)
            stops = not play.over and any(p.dares and p.connection for p in dared)
            play.dare = dare._replace(until=entry.at + DARE_SECONDS) if stops else dare
        elif play.over or not play.stands_until:
            play.dare = None

    def _note_who_moved(self, play: Play, seat: int | None, timed_out: bool) -> None:
        stand_in = seat is not None and self.seated(seat).stand_in
        if stand_in or timed_out:
            play.automatic.append(play.steps - 1)
        if stand_in and seat is not None:
            self.stood_in_for.add(play.deal.seats[seat])
        if play.over:
            # One who has played until they were out may go without loss.
            away = (p.id for p in self.setup.players if p.stand_in)
            play.stood_in = [
                n
                for n in away
                if play.is_in(n) or (n in self.stood_in_for and n in play.deal.seats)
            ]
        if play.hurry and (play.over or not self.bot_level(play.turn)):
            play.hurry = None
