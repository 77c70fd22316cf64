"""The ideas that puzzles teach, and how to tell which one a position needs."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from drawfour import Move
from drawfour.engine import fast
from drawfour.engine.fast import NOBODY, Face, Round, legal_moves
from drawfour.today._search import Search, begins_turn

FORCED = {"voluntary_draw": False}
Table = tuple[str, dict[str, Any]]
CLASSIC, FLIP, FLEX = "classic official", "flip official", "flex official"
NO_MERCY: Table = ("no-mercy official", {})
ALL_WILD: Table = ("all-wild casual", {})
# Any draw is a press, so nobody may draw by choice, and everybody always has a card to play.
ATTACK: Table = ("attack casual", FORCED)
USUAL: list[Table] = [
    (CLASSIC, {}),
    (CLASSIC, FORCED),
    ("classic casual", {}),
    (FLIP, {}),
    (FLIP, FORCED),
    (CLASSIC, {"last_card": "number"}),
    NO_MERCY,
]


class Turn(NamedTuple):
    """A move of seat 0, between the rounds before and after it."""

    before: Round
    move: Any
    after: Round

    @property
    def way(self) -> Any:
        """Of a play that is not the last, whose effect would not matter."""
        return self.move.way if self.after.turn != NOBODY else None


class Idea(NamedTuple):
    shown_by: Callable[[Turn], Any]
    # Seat 0 starts with such a card.
    card: Callable[[Face], Any]
    tables: list[Table]
    # Whether it must be the first move that shows it.
    first: bool = False


def plays(r: Round) -> list[Any]:
    return [move for move in legal_moves(r, r.turn) if move.action == "play"]


def shuts_out(t: Turn) -> bool:
    """A number, after which the next seat has nothing to play."""
    waiting = t.after.turn > 0 and t.after.decision == fast.TURN
    return bool(t.way and t.way.plain and waiting and not plays(t.after))


def names_odd_color(t: Turn) -> bool:
    """A wild, with a color of which seat 0 holds no more than of some other."""
    if not (t.way and t.move.color):
        return False
    held = Counter(t.after.face(card).color_id for card in t.after.hands[0])
    return any(n >= held[t.after.color] for c, n in held.items() if c not in (t.after.color, -1))


def sheds(t: Turn) -> bool:
    run = t.before.decision == fast.MORE and t.move.action == "play"
    return run or len(t.after.discards) > len(t.before.discards) + 1


# In the order for people. A puzzle has the last of these that it needs.
IDEAS = {
    "shut-out": Idea(shuts_out, lambda f: f.number, USUAL, first=True),
    "keep-turn": Idea(
        lambda t: t.way and begins_turn(t.after),
        lambda f: f.effect in (fast.SKIP, fast.SKIP_ALL, fast.REVERSE, fast.PENALTY),
        [*USUAL, ALL_WILD, ATTACK],
    ),
    "reverse": Idea(
        lambda t: t.way and t.after.players > 2 and t.after.direction != t.before.direction,
        lambda f: f.effect == fast.REVERSE,
        [*USUAL, ALL_WILD, ATTACK],
    ),
    "choose-color": Idea(names_odd_color, lambda f: f.names_color, USUAL[:-1], first=True),
    "draw-on-purpose": Idea(
        lambda t: t.move.action == "draw" and plays(t.before),
        lambda f: f.number,
        [(CLASSIC, {}), (FLIP, {}), (FLEX, {}), ("classic casual", {"after_draw": "play"})],
    ),
    "shed": Idea(
        sheds,
        lambda f: f.discards_all or f.number,
        [
            (CLASSIC, {"same_number": True}),
            (CLASSIC, {"same_number": True} | FORCED),
            (FLIP, {"same_number": True}),
            NO_MERCY,
            ATTACK,
        ],
    ),
    "stack": Idea(
        lambda t: t.before.decision == fast.ANSWER and t.move.action == "play",
        lambda f: f.stackable,
        [
            (CLASSIC, {"stacking": "same"} | FORCED),
            (CLASSIC, {"deflect": True} | FORCED),
            (FLIP, {"stacking": "same"}),
            (FLIP, {"stacking": "any"} | FORCED),
            NO_MERCY,
            (FLIP, {"deflect": True} | FORCED),
            ("all-wild casual", {"stacking": "same"}),
        ],
    ),
    "swap": Idea(
        lambda t: t.way and t.way.moves_hands,
        lambda f: f.moves_hands,
        [
            (CLASSIC, {"seven_zero": True}),
            (CLASSIC, {"seven_zero": True} | FORCED),
            NO_MERCY,
            ALL_WILD,
            ATTACK,
        ],
    ),
    "flip": Idea(
        lambda t: t.way and t.way.effect == fast.FLIP,
        lambda f: f.effect == fast.FLIP,
        [(FLIP, {}), (FLIP, FORCED), ("flip casual", {})],
    ),
    "flex": Idea(lambda t: t.move.flex, lambda f: f.flex, [(FLEX, {}), (FLEX, FORCED)]),
}


class Without(Search):
    """Seat 0 may not make the moves that show an idea."""

    def __init__(self, r: Round, idea: str) -> None:
        super().__init__(r)
        self._shows = IDEAS[idea].shown_by

    def moves(self, r: Round, turns: int) -> list[Move]:
        moves = super().moves(r, turns)
        if r.turn != 0:
            return moves
        return [m for m in moves if not self._shows(Turn(r, m, self.after(r, turns, m)[0]))]


class Punctual(Search):
    """Seat 0 has lost once its last turn is over, though it might yet answer a penalty."""

    def moves(self, r: Round, turns: int) -> list[Move]:
        return [] if turns == 0 and r.turn != 0 else super().moves(r, turns)


def winning(search: Search, r: Round, turns: int) -> list[Any]:
    return [m for m in search.moves(r, turns) if search.forces(*search.after(r, turns, m))]


def main_line(search: Search, r: Round, turns: int) -> Iterator[tuple[Turn, int]]:
    """Every seat's best moves, each with the turns that were left before it."""
    while r.turn != NOBODY:
        move = search.best(r, turns)
        after, left = search.after(r, turns, move)
        yield Turn(r, move, after), turns
        r, turns = after, left


def idea_of(r: Round, turns: int) -> str | None:
    """One that the best line shows, and without which there is no win."""
    search = Search(r)
    own = [turn for turn, _ in main_line(search, r, turns) if turn.before.turn == 0]
    for name, idea in reversed(IDEAS.items()):
        shown = any(map(idea.shown_by, own[:1] if idea.first else own))
        if name == "choose-color":
            shown = shown and len({move.color for move in winning(search, r, turns)}) == 1
        if shown and not Without(r, name).forces(r, turns):
            return name
    return None
