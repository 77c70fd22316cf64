"""Solves a puzzle from any of its positions: seat 0 against all the others, with every card known.

`turns` is how many decisions of the kind `turn` seat 0 may still begin, counting one that it owes.
"""

from drawfour.engine import Move
from drawfour.engine.fast import (
    ANSWER,
    DRAWN,
    NOBODY,
    TURN,
    Round,
    Scripted,
    legal_moves,
    make_move,
    matching_traits,
)
from drawfour.game import Game, Referee

# The moves that one question may try. Puzzles are picked to stay far below it.
MOST_TRIES = 20_000


class TooDeepError(ValueError):
    """The position is no puzzle's."""


def wins(game: Game, turns_left: int) -> bool:
    """Whether seat 0 has gone out, or can in that many turns whatever the others do."""
    r = bare(game)
    return Search(r).forces(r, turns_left)


def best_move(game: Game, turns_left: int) -> Move:
    """For seat 0 the start of its shortest win, if it has one; for another the best defense."""
    r = bare(game)
    if r.turn == NOBODY:
        raise ValueError("The round is over.")
    return Search(r).best(r, turns_left)


def bare(game: Game) -> Round:
    """A copy that makes no events, and raises `ValueError` where chance would have a say."""
    r = Referee(game).round.copy()
    r.log, r.chance = None, Scripted([])
    return r


def begins_turn(r: Round) -> bool:
    return r.turn == 0 and r.decision == TURN


def position(r: Round) -> tuple[object, ...]:
    """All that play depends on when seat 0 begins a turn. Alike cards are one object."""
    return (
        (r.color, r.direction, r.dark, r.marks, r.out),
        # A Flip turns up the lowest discard.
        (id(r.discards[0]), id(r.discards[-1]), *map(id, r.pile)),
        *[tuple(sorted(map(id, hand))) for hand in r.hands],
    )


class Search:
    """Answers for one position and those that follow from it."""

    def __init__(self, r: Round, most_tries: int = MOST_TRIES) -> None:
        self.tries, self._most_tries = 0, most_tries
        self._known: dict[tuple[object, ...], bool] = {}
        cards = [card for held in (*r.hands, r.pile) for card in held]
        faces = [face for card in cards for face in (card.light, card.dark)]
        answers = r.box.stacking or r.box.deflect
        self._card_a_turn = not (
            r.box.same_number
            or (answers and r.decision == ANSWER)
            or any(f.moves_hands or f.discards_all or (answers and f.stackable) for f in faces)
        )

    def moves(self, r: Round, turns: int) -> list[Move]:
        return [] if begins_turn(r) and turns <= 0 else legal_moves(r, r.turn)

    def after(self, r: Round, turns: int, move: Move) -> tuple[Round, int]:
        self.tries += 1
        if self.tries > self._most_tries:
            raise TooDeepError(f"This position needs more than {self._most_tries:,} tries.")
        later = r.copy()
        make_move(later, r.turn, move)
        return later, turns - begins_turn(r)

    def forces(self, r: Round, turns: int, others: bool = False) -> bool:
        """Whether seat 0 is sure to go out in time; or with `others`, whether one of them is."""
        if r.turn == NOBODY:
            return r.ending == "out" and (r.round_winner != 0) == others
        if self._card_a_turn and not others and len(r.hands[0]) > turns + (r.decision == DRAWN):
            return False
        # Elsewhere, looking a position up costs more than it saves.
        if turns < 2 or not begins_turn(r):
            return self._tries_all(r, turns, others)
        key = position(r), turns, others
        if key not in self._known:
            self._known[key] = self._tries_all(r, turns, others)
        return self._known[key]

    def _tries_all(self, r: Round, turns: int, others: bool) -> bool:
        moves, chooses = self.moves(r, turns), (r.turn != 0) == others
        for move in moves:
            if self.forces(*self.after(r, turns, move), others) == chooses:
                return chooses
        return bool(moves) and not chooses

    def shortest(self, r: Round, turns: int) -> int:
        """The fewest turns in which seat 0 is sure to go out, given that `turns` are enough."""
        while turns > 0 and self.forces(r, turns - 1):
            turns -= 1
        return turns

    def best(self, r: Round, turns: int) -> Move:
        later = {move: self.after(r, turns, move) for move in self.moves(r, turns)}
        winning = [move for move in later if self.forces(*later[move])]
        if r.turn == 0:
            if not winning:
                return legal_moves(r, 0)[0]
            return min(winning, key=lambda move: self.shortest(*later[move]))
        refuting = [move for move in later if move not in winning]
        if len(refuting) > 1:
            return max(refuting, key=lambda move: self._plainness(*later[move]))
        return refuting[0] if refuting else max(later, key=lambda m: self.shortest(*later[m]))

    def _plainness(self, r: Round, turns: int) -> tuple[int, ...]:
        """Going out soon is plainest, and then leaving seat 0 many cards, of which few fit."""
        fitting = sum(r.face(card).traits & matching_traits(r) != 0 for card in r.hands[0])
        soon = (self.forces(r, min(turns, wait), others=True) for wait in (0, 1))
        return r.turn == NOBODY, *soon, len(r.hands[0]), -fitting
