"""A table's state, as the fold of its log."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass

from drawfour import Rules, RulesError
from drawfour.protocol._limits import Limits
from drawfour.record._replaying import MismatchError
from drawfour.table._entries import DamagedError, Deal, Entry, Memory, Notice, notice
from drawfour.table._play import Play
from drawfour.table._setup import Setup

CHAT_KEPT = 50
# Older requests are looked up in the store, should one be sent again.
REQUESTS_KEPT = 64


@dataclass
class Unsound:
    """A stored round that today's rules do not bear out, and the scores that it leaves."""

    deal: Deal
    scores: list[int]
    match_over: bool = False


class Table:
    setup: Setup

    def __init__(self, code: str, limits: Limits) -> None:
        self.code = code
        self.limits = limits
        self.seq = 0
        self.play: Play | None = None
        self.unsound: Unsound | None = None
        # The last entry that changed the setup or the phase.
        self.about_seq = 0
        self.chat: deque[Notice] = deque(maxlen=CHAT_KEPT)
        self.notices: deque[tuple[int, Notice]] = deque(maxlen=20)
        self.requests: deque[str] = deque(maxlen=REQUESTS_KEPT)
        # By player, the wall time before which a catch is not considered. It need not be stored.
        self.catch_after: dict[int, float] = {}
        self._rules: tuple[object, Rules] | None = None
        self._at = 0.0
        self._elapsed = 0.0
        self._running = False

    @classmethod
    def from_log(cls, code: str, limits: Limits, log: Iterable[tuple[int, Entry]]) -> "Table":
        """From the entries since any that has a `memory`."""
        table = cls(code, limits)
        for seq, entry in log:
            if table.seq == 0 and entry.memory is not None and entry.setup is not None:
                table.seq = seq - 1
            elif table.seq == 0:
                raise DamagedError("the log does not begin with a whole table")
            table.follow(seq, entry)
        if table.seq == 0:
            raise DamagedError("the log is empty")
        return table

    @property
    def phase(self) -> str:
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
    def running(self) -> bool:
        return self._running

    def elapsed(self, now: float) -> float:
        return self._elapsed + max(now - self._at, 0.0) if self._running else self._elapsed

    def stopped_clock(self) -> float:
        """The table's clock as of the last entry, for when the time since should not count."""
        return self._elapsed

    def record(self, entry: Entry, now: float, request: str | None = None) -> Entry:
        """Stamps a change and makes it. The caller must store it as `seq`, or drop this table."""
        entry.at = now
        entry.request = request
        if entry.elapsed is None:
            entry.elapsed = self.elapsed(now)
        if self.seq == 0 or entry.deal is not None or entry.to_lobby:
            entry.memory = Memory(list(self.chat), list(self.requests))
            entry.setup = entry.setup or self.setup
        if self.seq > 0 and entry.setup is not None:
            before, after = self.setup.host, entry.setup.host
            if after is not None and (before is None or before.id != after.id):
                entry.notices = [*entry.notices, notice("host", after)]
        self.follow(self.seq + 1, entry)
        return entry

    def follow(self, seq: int, entry: Entry) -> None:
        if seq != self.seq + 1 or entry.elapsed is None:
            raise DamagedError(f"entry {self.seq + 1} is missing")
        self.seq, self._at, self._elapsed = seq, entry.at, entry.elapsed
        if entry.memory is not None:
            self.chat = deque(entry.memory.chat, CHAT_KEPT)
            self.requests = deque(entry.memory.requests, REQUESTS_KEPT)
        if entry.setup is not None:
            self.setup = entry.setup
            self._running = entry.setup.running
            self.about_seq = seq
        if entry.forgotten:
            self._forget(entry.forgotten)
        if entry.request is not None:
            self.requests.append(entry.request)
        for item in entry.notices:
            self.notices.append((seq, item))
            if item["type"] == "chat":
                self.chat.append(item)
        try:
            self._follow_round(seq, entry, entry.elapsed)
        except (LookupError, TypeError, AttributeError) as error:
            raise DamagedError(f"entry {seq} is not whole") from error

    def _forget(self, ids: list[int]) -> None:
        self.chat = deque((item for item in self.chat if item["player"] not in ids), CHAT_KEPT)
        for told in [told for told in self.notices if told[1]["player"] in ids]:
            self.notices.remove(told)

    def _follow_round(self, seq: int, entry: Entry, elapsed: float) -> None:
        if entry.to_lobby or entry.deal is not None:
            self.play = self.unsound = None
        try:
            if entry.deal is not None:
                people = sum(p.id in entry.deal.seats for p in self.setup.people)
                self.play = Play(entry.deal, seq, elapsed, among_people=people > 1)
            if entry.step is not None and self.play is not None:
                self.play.follow(entry, seq, elapsed)
        except (MismatchError, RulesError):
            deal = entry.deal if self.play is None else self.play.deal
            assert deal is not None
            self.play, self.unsound = None, Unsound(deal, deal.step["events"][0]["scores"])
        if self.unsound is not None and entry.step is not None:
            last = entry.step["events"][-1]
            if last["type"] == "round_end":
                self.unsound.scores = last["scores"]
                self.unsound.match_over = last["winner"] is not None
        if self.play is not None and self.play.clock_left is not None:
            self.play.clock_left += entry.extra_seconds
