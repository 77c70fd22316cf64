"""Moves, their notation, and the numbered ones that the engine offers."""

import re
from typing import Final

from mypy_extensions import i64

from drawfour.engine._errors import MalformedMove, quoted
from drawfour.engine.cards._faces import COLORS, NO_COLOR, Way, color_name
from drawfour.engine.play._ring import MAX_PLAYERS, NOBODY

_COLOR: Final = "|".join(COLORS)
_NOTATION: Final = re.compile(
    r"play (?P<face>[a-z]{1,12}(?:-[a-z0-9]{1,24})?)(?: ?#(?P<nth>[1-9][0-9]?))?"
    rf"(?: (?P<color>{_COLOR}))?(?: @(?P<target>[0-9]{{1,3}}))?(?P<flex> flex)?(?P<uno> uno)?"
    rf"|color (?P<named>{_COLOR})|catch @(?P<caught>[0-9]{{1,3}})|draw|pass|accept|challenge|uno"
)
_ADVICE: Final = {
    "play": "Write a play as: play red-5, play wild green, or play red-trade @2, then uno to call.",
    "color": f"Name one color, as in color green. The colors are {', '.join(COLORS)}.",
    "catch": "Name the seat, as in catch @1.",
}
_ANY_ADVICE: Final = "Moves are play, draw, pass, accept, challenge, color, uno and catch."
_LONGEST: Final = 200

# Moves are few and immutable, so each is made once. Text from outside could make any number.
_made: Final[dict[str, "Move"]] = {}
_MOST_KEPT: Final = 20_000


class Move:
    """A move. It equals its notation, which `str()` gives.

    `action` is the first word. `face`, `color` and `target` (a seat) are `None` where the move has
    none. `nth` is the number after `#`. `flex` and `uno` say whether a play has those words.
    """

    def __init__(
        self,
        action: str,
        face: str | None = None,
        color: str | None = None,
        target: int | None = None,
        nth: int | None = None,
        uno: bool = False,
        flex: bool = False,
    ) -> None:
        self.action: Final = action
        self.face: Final = face
        self.color: Final = color
        self.target: Final = target
        self.nth: Final = nth
        self.uno: Final = uno
        self.flex: Final = flex
        text = action
        if face is not None:
            text += f" {face}" if nth is None else f" {face}#{nth}"
        if color is not None:
            text += f" {color}"
        if target is not None:
            text += f" @{target}"
        self._text: Final = text + " flex" * flex + " uno" * uno

    @staticmethod
    def parse(text: object) -> "Move":
        """The move that this text names, or `MalformedMove`."""
        if not isinstance(text, (Move, str)):
            raise MalformedMove(quoted(text), "A move is a Move or its text.")
        if isinstance(text, Offer):
            return text
        # A Move made by its constructor may be as malformed as any text.
        return parse(str(text))

    def with_uno(self) -> "Move":
        """This play with the Uno call; any other move unchanged."""
        return parse(f"{self._text} uno") if self.action == "play" and not self.uno else self

    def marked(self, nth: int | None, uno: bool) -> "Move":
        """This move with these marks in place of its own. With none, it is as it is listed."""
        if nth == self.nth and uno == self.uno:
            return self
        return Move(self.action, self.face, self.color, self.target, nth, uno, self.flex)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self._text}>"

    def __eq__(self, other: object) -> bool:
        return self._text == (other._text if isinstance(other, Move) else other)

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[object, ...]:
        parts = self.action, self.face, self.color, self.target, self.nth, self.uno, self.flex
        return Move, parts


def parse(text: str) -> Move:
    move = _made.get(text)
    if move is None:
        move = _read(text)
        if len(_made) < _MOST_KEPT and text == str(move):
            _made[text] = move
    return move


def _read(text: str) -> Move:
    words = text.lower().split()
    found = _NOTATION.fullmatch(" ".join(words)) if len(text) <= _LONGEST else None
    if found is None:
        raise MalformedMove(text[:60], _ADVICE.get(words[0] if words else "", _ANY_ADVICE))
    seat, color = found["target"] or found["caught"], found["color"] or found["named"]
    target, nth = int(seat) if seat else None, int(found["nth"]) if found["nth"] else None
    return Move(
        words[0], found["face"], color, target, nth, bool(found["uno"]), bool(found["flex"])
    )


# An offer's kind is its action's place here. The first four are also those offers' numbers.
ACTIONS: Final = ["draw", "pass", "accept", "challenge", "color", "uno", "catch", "play"]
DRAWING: Final = 0
PASSING: Final = 1
ACCEPTING: Final = 2
CHALLENGING: Final = 3
NAMING: Final = 4
CALLING: Final = 5
CATCHING: Final = 6
PLAY: Final = 7


class Offer(Move):
    """A move as the engine lists it. Each is made once, and everyone else only picks among them."""

    def __init__(
        self, number: i64, kind: i64, way: Way | None, color: i64 = NO_COLOR, seat: i64 = NOBODY
    ) -> None:
        face, flex = (None, False) if way is None else (way.name, way.flexed)
        target = None if seat == NOBODY else int(seat)
        super().__init__(ACTIONS[kind], face, color_name(color), target, None, False, flex)
        self.number: Final = number
        self.kind: Final = kind
        self.way: Final = way
        # The color that it puts in force, and its target, as the engine counts them.
        self.follows: Final[i64] = way.color_id if way is not None and color == NO_COLOR else color
        self.seat: Final = seat


# The offers that play no card have the same numbers in every box, in the order they are listed.
CARDLESS: Final[list[Offer]] = []


def _cardless(kind: i64, color: i64 = NO_COLOR, seat: i64 = NOBODY) -> Offer:
    CARDLESS.append(Offer(len(CARDLESS), kind, None, color, seat))
    return CARDLESS[-1]


DRAW: Final = _cardless(DRAWING)
PASS: Final = _cardless(PASSING)
ACCEPT: Final = _cardless(ACCEPTING)
CHALLENGE: Final = _cardless(CHALLENGING)
NAME_COLOR: Final[list[Offer]] = [_cardless(NAMING, color) for color in range(len(COLORS))]
UNO: Final = _cardless(CALLING)
CATCH: Final[list[Offer]] = [_cardless(CATCHING, NO_COLOR, seat) for seat in range(MAX_PLAYERS)]
CARDLESS_BY_TEXT: Final = {str(offer): offer for offer in CARDLESS}
