"""Achievements, each measured from a finished round's events."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from drawfour.engine import Event, Step


@dataclass
class Deeds:
    """One seat's round, and its player's standing once that round is counted."""

    seat: int
    won: bool
    rules: Mapping[str, Any]
    steps: list[Step]
    # The levels of the bots that it played against.
    bots: list[str]
    other_people: int
    rated: bool
    streak: int
    editions_won: int

    @cached_property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step["events"]]

    def own(self, kind: str, **keys: object) -> list[Event]:
        wanted = {"type": kind, "seat": self.seat, **keys}.items()
        return [event for event in self.events if wanted <= event.items()]

    def played(self, symbol: str) -> int:
        return sum(event["face"].endswith(f"-{symbol}") for event in self.own("play"))

    def went_out_on(self, *symbols: str) -> bool:
        last, end = self.steps[-1], self.events[-1]
        if end["reason"] != "out" or end["round_winner"] != self.seat:
            return False
        return last["events"][0]["face"].partition("-")[2] in symbols

    def ended_dark(self) -> bool:
        sides = [event["side"] for event in self.events if event["type"] in ("flip", "position")]
        return sides[-1:] == ["dark"]

    def stacked(self) -> int:
        """Plays made in answer to a penalty."""
        answers = zip(self.steps, self.steps[1:], strict=False)
        asked = {"type": "turn", "seat": self.seat, "decision": "penalty"}
        return sum(a["events"][-1] == asked and b["move"].startswith("play") for a, b in answers)

    def cleared(self) -> int:
        """Challenges that found this seat honest."""
        challenges = (event for event in self.events if event["type"] == "challenge")
        return sum(event["target"] == self.seat and not event["bluff"] for event in challenges)

    def hand_sizes(self) -> list[tuple[Event, int, int]]:
        """Each event, with the size of this seat's hand before and after it."""
        sizes, size = [], 0
        for event in self.events:
            before = size
            if "counts" in event:
                size = event["counts"][self.seat]
            elif event.get("seat") == self.seat and event["type"] == "draw":
                size += event["count"]
            elif event.get("seat") == self.seat and event["type"] in ("play", "discard"):
                size -= len(event["faces"]) if "faces" in event else 1
            sizes.append((event, before, size))
        return sizes

    def most_added(self) -> int:
        """How far the hand grew beyond the deal."""
        sizes = [after for _, _, after in self.hand_sizes()]
        return max(sizes) - sizes[0]

    def best_swap(self) -> int:
        own = (e for e in self.hand_sizes() if e[0]["type"] == "swap" and e[0]["seat"] == self.seat)
        return max((before - after for _, before, after in own), default=0)


class Achievement(NamedTuple):
    name: str
    goal: int
    measure: Callable[[Deeds], int]
    # Whether rounds add up, or the best one counts.
    adds: bool = True


_WILD_PENALTIES = ("draw4", "drawcolor", "hitfire")

# Names are stored, so they never change. The browser has the words and a picture for each.
ACHIEVEMENTS = (
    Achievement("first_round", 1, lambda d: 1),
    Achievement("first_win", 1, lambda d: d.won),
    Achievement("company", 1, lambda d: d.other_people > 0),
    Achievement("uno_calls", 10, lambda d: len(d.own("uno"))),
    Achievement("catch", 1, lambda d: len(d.own("catch"))),
    Achievement("challenge", 1, lambda d: len(d.own("challenge", bluff=True))),
    Achievement("honest", 1, Deeds.cleared),
    Achievement("grand_exit", 1, lambda d: d.went_out_on(*_WILD_PENALTIES)),
    Achievement("comeback", 1, lambda d: d.won and d.most_added() >= 7),
    Achievement("flips", 10, lambda d: d.played("flip")),
    Achievement("dark_side", 1, lambda d: d.won and d.ended_dark()),
    Achievement("launcher", 20, lambda d: len(d.own("press", fired=False))),
    Achievement("discard_all", 1, lambda d: d.went_out_on("discardall")),
    Achievement("swap", 1, lambda d: d.best_swap() >= 3),
    Achievement("stack", 3, Deeds.stacked),
    Achievement("jump_in", 3, lambda d: len(d.own("play", jump_in=True))),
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
