"""Folds events into positions. It knows no rules, so a record outlives a change to them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, TypedDict

from msgspec import Meta

from drawfour.engine import Event, Step, face_of, own_copy


class RecordError(ValueError):
    """A record cannot be read, or does not verify. `line` counts from 1, or is `None`."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.line = line

    def __str__(self) -> str:
        cause = str(self.args[0])
        return cause if self.line is None else f"Line {self.line}: {cause}"


@dataclass
class Position:
    """The referee's sight of a round. Attributes are as on `Game`, with cards as their names."""

    hands: list[list[str]] = field(default_factory=list)
    draw_pile: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    color: str | None = None
    side: str = "light"
    direction: int = 1
    turn: int | None = None
    scores: list[int] = field(default_factory=list)
    round_winner: int | None = None
    winner: int | None = None
    marks: dict[str, list[bool]] = field(default_factory=dict)


class Forfeit(TypedDict):
    seat: int
    cause: Annotated[str, Meta(max_length=300)]


@dataclass
class RecordedRound:
    """One round, which stands alone.

    `names`, `bots` (a level or `None`) and the starting `scores` are by seat. `steps` has the deal
    and then each move, as on the lines of the file.
    """

    number: int
    names: list[str | None]
    bots: list[str | None]
    scores: list[int]
    steps: list[Step] = field(repr=False)
    # Set if a bot lost the game by a fault after the last step.
    forfeit: Forfeit | None = None
    # Where each step stood in the file that it was read from.
    _lines: list[int] = field(default_factory=list, init=False, repr=False, compare=False)

    @property
    def finished(self) -> bool:
        return bool(self.steps[-1]["events"][-1]["type"] == "round_end")

    def __str__(self) -> str:
        names = [repr(name) if name else f"seat {seat}" for seat, name in enumerate(self.names)]
        end = "not finished"
        if self.forfeit:
            end = f"{names[self.forfeit['seat']]} forfeits: {self.forfeit['cause']!r}"
        elif self.finished:
            end = f"{names[self.steps[-1]['events'][-1]['round_winner']]} wins"
        return f"round {self.number} of {', '.join(names)}; moves: {len(self.steps) - 1}; {end}"

    def positions(self) -> Iterator[Position]:
        """Plays the round back: the position after each step."""
        position = Position()
        for step in self.steps:
            for event in step["events"]:
                fold(position, event)
            yield Position(**own_copy(vars(position)))


def fold(p: Position, event: Event) -> None:
    """Carries out one of the referee's events, or refuses one that cannot follow the others."""
    kind = event["type"]
    if p.round_winner is not None:
        raise RecordError("The round is already over.")
    if (kind in ("deal", "position")) == bool(p.hands):
        raise RecordError("A round must have one deal, before anything else.")
    _move_cards(p, kind, event)
    for key in _TOLD.get(kind, ()):
        setattr(p, key, event[key])
    if kind == "turn":
        p.turn = event["seat"]
    elif kind == "mark":
        p.marks[event["mark"]] = event["on"]
    elif kind == "round_end":
        p.turn = None


# The attributes that an event states outright.
_TOLD = {
    "deal": ("scores",),
    "position": ("scores", "color", "side", "direction"),
    "turn_up": ("color",),
    "play": ("color",),
    "reverse": ("direction",),
    "flip": ("color", "side"),
    "color": ("color",),
    "round_end": ("scores", "round_winner", "winner"),
}


def _move_cards(p: Position, kind: str, event: Event) -> None:
    match kind:
        case "deal" | "position":
            p.hands = [hand.copy() for hand in event["secret"]["hands"]]
            p.draw_pile = event["secret"]["pile"].copy()
            p.discards = event["secret"]["discards"].copy() if kind == "position" else []
        case "swap" | "pass_hands" | "shuffle_hands":
            p.hands = [hand.copy() for hand in event["secret"]["hands"]]
        case "turn_up":
            if not p.draw_pile or face_of(p.draw_pile[0], p.side) != event["face"]:
                raise RecordError(f"{event['face']} is turned up, but is not on top of the pile.")
            (p.draw_pile if event["buried"] else p.discards).append(p.draw_pile.pop(0))
        case "play":
            hand, secret = p.hands[event["seat"]], event["secret"]
            card, index = secret["played"], secret["index"]
            if hand[index : index + 1] != [card] or face_of(card, p.side) != event["face"]:
                raise RecordError(f"Seat {event['seat']} plays a {event['face']} that it lacks.")
            p.discards.append(hand.pop(index))
        case "discard":
            p.discards[-1:-1] = _taken(p, event["seat"], event["faces"])
        case "draw":
            drawn = event["secret"]["drawn"]
            if p.draw_pile[: event["count"]] != drawn:
                raise RecordError(f"Seat {event['seat']} draws cards that are not on the pile.")
            del p.draw_pile[: len(drawn)]
            p.hands[event["seat"]] += drawn
        case "reshuffle":
            p.draw_pile += event["secret"]["pile"]
            del p.discards[:-1]
        case "out":
            p.discards[:0] = p.hands[event["seat"]]
            p.hands[event["seat"]] = []
        case "flip":
            p.draw_pile.reverse()
            p.discards.reverse()


def _taken(p: Position, seat: int, faces: list[str]) -> list[str]:
    """A card for each face leaves the hand: of alike ones, the first."""
    wanted = Counter(faces)
    taken: list[str] = []
    kept: list[str] = []
    for card in p.hands[seat]:
        face = face_of(card, p.side)
        wanted[face] -= 1
        (kept if wanted[face] < 0 else taken).append(card)
    if len(taken) < len(faces):
        raise RecordError(f"Seat {seat} discards a card that it lacks.")
    p.hands[seat] = kept
    return taken
