"""Achievements, each measured from a finished round's events."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from drawfour.engine import Event, Step


class Story:
    """A round's events, gone through once for all its seats, since tables wait meanwhile."""

    def __init__(self, steps: list[Step]) -> None:
        self.end: Event = steps[-1]["events"][-1]
        self.by_seat: defaultdict[tuple[str, int], list[Event]] = defaultdict(list)
        self.side = "light"
        self.dealt: list[int] = steps[0]["events"][0]["counts"]
        self.most_held: list[int] = self.dealt.copy()
        # By seat: the most cards shed in a swap, the largest penalty handed on, plays that added
        # to one, challenges that found it honest, and others whom its cards knocked out.
        self.best_swap: Counter[int] = Counter()
        self.biggest_penalty: Counter[int] = Counter()
        self.stacked: Counter[int] = Counter()
        self.cleared: Counter[int] = Counter()
        self.knockouts: Counter[int] = Counter()
        # For those who have left the round: earlier is better, but for a knockout.
        self._left: dict[int, tuple[int, int]] = {}
        self._held = self.dealt.copy()
        # Who played last, and whether the last cards drawn were forced on somebody by a card.
        self._player, self._forced = -1, False
        self._victim: int | None = None
        for step in steps:
            for event in step["events"]:
                self._note(event)

    def place(self, seat: int) -> int:
        """The winner is first. Those who still hold cards go by their points."""
        ranks = [self._left.get(n, (1, sum(hand))) for n, hand in enumerate(self.end["values"])]
        ranks[self.end["round_winner"]] = -1, 0
        return 1 + sum(rank < ranks[seat] for rank in ranks)

    def _note(self, event: Event) -> None:
        kind, seat, held = event["type"], event.get("seat", -1), self._held
        if kind == "turn":
            self._victim = seat if event["decision"] == "penalty" else None
            return
        self.by_seat[kind, seat].append(event)
        if kind == "play":
            held[seat] -= 1
            self.stacked[seat] += seat == self._victim and not event.get("deflect")
            self._player = seat
        elif kind == "draw":
            held[seat] += event["count"]
            self._forced = event["why"] in ("penalty", "effect", "roulette")
            self.most_held[seat] = max(self.most_held[seat], held[seat])
        elif kind == "discard":
            held[seat] -= len(event["faces"])
        elif kind == "penalty" and seat != event["by"]:
            self.biggest_penalty[event["by"]] = max(
                self.biggest_penalty[event["by"]], event["count"]
            )
        elif kind == "out":
            knocked_out, order = event["knocked_out"], len(self._left)
            self._left[seat] = (2, -order) if knocked_out else (0, order)
            self.knockouts[self._player] += knocked_out and self._forced and seat != self._player
        elif kind == "challenge":
            self.cleared[event["target"]] += not event["bluff"]
        elif kind == "swap":
            self.best_swap[seat] = max(self.best_swap[seat], held[seat] - event["counts"][seat])
        if "counts" in event:
            self._held = event["counts"].copy()
            self.most_held = list(map(max, self.most_held, self._held))
        self.side = event.get("side", self.side)


@dataclass
class Deeds:
    """One seat's round, and its player's standing once that round is counted."""

    seat: int
    won: bool
    rules: Mapping[str, Any]
    story: Story
    # The levels of the bots that it played against.
    bots: list[str]
    other_people: int
    rated: bool
    streak: int
    editions_won: int

    def count(self, kind: str, **keys: object) -> int:
        events = self.story.by_seat[kind, self.seat]
        return sum(keys.items() <= event.items() for event in events) if keys else len(events)

    def played(self, symbol: str) -> int:
        plays = self.story.by_seat["play", self.seat]
        return sum(event["face"].endswith(f"-{symbol}") for event in plays)

    def went_out_on(self, *symbols: str) -> bool:
        plays, end = self.story.by_seat["play", self.seat], self.story.end
        went_out = end["round_winner"] == self.seat and not end["hands"][self.seat]
        return went_out and plays[-1]["face"].partition("-")[2] in symbols

    def played_own_card(self) -> bool:
        own = [name for name, keys in self.rules.get("cards", {}).items() if "effect" in keys]
        faces = {event["face"] for event in self.story.by_seat["play", self.seat]}
        return any(face in own or face.partition("-")[2] in own for face in faces)

    def most_added(self) -> int:
        """How far the hand grew beyond the deal."""
        return self.story.most_held[self.seat] - self.story.dealt[self.seat]


class Achievement(NamedTuple):
    name: str
    goal: int
    measure: Callable[[Deeds], int]
    # Whether rounds add up, or the best one counts.
    adds: bool = True


_WILD_PENALTIES = ("draw4", "drawcolor", "hitfire", "reversedraw4", "draw6", "draw10")

# Names are stored, so they never change. The browser has the words and a picture for each.
ACHIEVEMENTS = (
    Achievement("first_round", 1, lambda d: 1),
    Achievement("first_win", 1, lambda d: d.won),
    Achievement("company", 1, lambda d: d.other_people > 0),
    Achievement("uno_calls", 10, lambda d: d.count("uno")),
    Achievement("catch", 1, lambda d: d.count("catch")),
    Achievement("challenge", 1, lambda d: d.count("challenge", bluff=True)),
    Achievement("honest", 1, lambda d: d.story.cleared[d.seat]),
    Achievement("grand_exit", 1, lambda d: d.went_out_on(*_WILD_PENALTIES)),
    Achievement("comeback", 1, lambda d: d.won and d.most_added() >= 7),
    Achievement("flips", 10, lambda d: d.played("flip")),
    Achievement("dark_side", 1, lambda d: d.won and d.story.side == "dark"),
    Achievement("launcher", 20, lambda d: d.count("press", fired=False)),
    Achievement("discard_all", 1, lambda d: d.went_out_on("discardall")),
    Achievement("swap", 1, lambda d: d.story.best_swap[d.seat] >= 3),
    Achievement("stack", 3, lambda d: d.story.stacked[d.seat]),
    Achievement("jump_in", 3, lambda d: d.count("play", jump_in=True)),
    Achievement("deflect", 3, lambda d: d.count("play", deflect=True)),
    Achievement("big_stack", 1, lambda d: d.story.biggest_penalty[d.seat] >= 20),
    Achievement("knockouts", 3, lambda d: d.story.knockouts[d.seat]),
    Achievement("last_in", 1, lambda d: d.won and d.story.end["reason"] == "last_in"),
    Achievement("own_card", 1, Deeds.played_own_card),
    Achievement("team_win", 1, lambda d: d.won and d.rules["teams"]),
    Achievement("streak", 3, lambda d: d.streak, adds=False),
    Achievement("all_editions", 4, lambda d: d.editions_won, adds=False),
    Achievement("rated_win", 1, lambda d: d.won and d.rated),
    Achievement("beat_expert", 1, lambda d: d.won and "expert" in d.bots),
    Achievement("regular", 100, lambda d: 1),
)


def earned(progress: Mapping[str, int]) -> list[str]:
    return [a.name for a in ACHIEVEMENTS if progress.get(a.name, 0) >= a.goal]


def advanced(progress: Mapping[str, int], deeds: Deeds) -> dict[str, int]:
    after = dict(progress)
    for name, goal, measure, adds in ACHIEVEMENTS:
        before = progress.get(name, 0)
        if before < goal and (done := int(measure(deeds))):
            after[name] = min(before + done if adds else max(before, done), goal)
    return after
