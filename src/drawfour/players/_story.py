"""What happened in a finished round, in the terms that awards ask about."""

from collections import defaultdict
from typing import NamedTuple

from drawfour.engine import Event, Step
from drawfour.table import FinishedRound


class Story:
    """A round's events, gone through once for all its seats, since tables wait meanwhile.

    Each gains what it leaves unsaid: the `side`, the cards `held` just before it, whether it
    `stacks` on a penalty, and the seat whose card was the `cause` of the last cards drawn.
    """

    def __init__(self, steps: list[Step]) -> None:
        self._by_type: defaultdict[str, list[Event]] = defaultdict(list)
        held, side = steps[0]["events"][0]["counts"], "light"
        player = victim = cause = None
        for event in (event for step in steps for event in step["events"]):
            kind, seat, side = event["type"], event.get("seat"), event.get("side", side)
            if kind == "turn":
                victim = seat if event["decision"] == "penalty" else None
                continue
            change = 0
            if kind == "play":
                player, change = seat, -1
            elif kind == "draw":
                change = event["count"]
                cause = player if event["why"] in ("penalty", "effect", "roulette") else None
            elif kind == "discard":
                change = -len(event["faces"])
            stacks = seat == victim and not event.get("deflect")
            more = {"side": side, "held": held, "stacks": stacks, "cause": cause}
            self._by_type[kind].append(event | more)
            held = event.get("counts") or [n + change * (at == seat) for at, n in enumerate(held)]
        self._dealt, self.end = steps[0]["events"][0]["counts"], self._by_type["round_end"][-1]

    def find(self, kind: str, **keys: object) -> list[Event]:
        return [event for event in self._by_type[kind] if keys.items() <= event.items()]

    def most_added(self, seat: int) -> int:
        """How far the hand grew beyond the deal."""
        most = max(event["held"][seat] for events in self._by_type.values() for event in events)
        return int(most - self._dealt[seat])

    def place(self, seat: int) -> int:
        """The winner is first. Those who still hold cards go by their points."""
        ranks = [(1, sum(hand)) for hand in self.end["values"]]
        for order, out in enumerate(self.find("out")):
            ranks[out["seat"]] = (2, -order) if out["knocked_out"] else (0, order)
        ranks[self.end["round_winner"]] = -1, 0
        return 1 + sum(rank < ranks[seat] for rank in ranks)


class Deeds(NamedTuple):
    """One seat's round, and its player's standing once that round is counted."""

    round: FinishedRound
    story: Story
    seat: int
    streak: int = 0
    editions_won: int = 0

    @property
    def won(self) -> bool:
        return self.round.won(self.seat)

    @property
    def last_card(self) -> str:
        """The face that it won by going out on, if it did."""
        end = self.story.end
        went_out = end["round_winner"] == self.seat and not end["hands"][self.seat]
        return self.own("play")[-1]["face"] if went_out else ""

    def own(self, kind: str, **keys: object) -> list[Event]:
        return self.story.find(kind, seat=self.seat, **keys)

    def dealt_out(self, kind: str, **keys: object) -> list[Event]:
        """What this seat's cards brought upon others."""
        return [e for e in self.story.find(kind, cause=self.seat, **keys) if e["seat"] != self.seat]

    def shed(self, kind: str) -> list[int]:
        """By how many cards its hand shrank, each time that it moved hands in that way."""
        return [event["held"][self.seat] - event["counts"][self.seat] for event in self.own(kind)]

    def biggest_penalty(self) -> int:
        penalties = self.story.find("penalty", by=self.seat)
        return max((e["count"] for e in penalties if e["seat"] != self.seat), default=0)
