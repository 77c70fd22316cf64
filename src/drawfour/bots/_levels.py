"""The built-in bots."""

import random
from typing import Protocol

from drawfour import Move, View
from drawfour.engine._cards import Face
from drawfour.engine._effects import PENALTY, SKIP
from drawfour.engine._rules import box_for

LEVELS = ("random", "easy", "normal")


class Bot(Protocol):
    def choose(self, view: View) -> Move | None:
        """A move for the view's seat, perhaps marked `uno`; out of turn, `None` to do nothing."""


def make_bot(name: str, seed: int | None = None) -> Bot:
    """The bot of that level. With a seed, the same views bring the same moves."""
    if name not in LEVELS:
        raise ValueError(f"There is no bot {name!r}. The levels are {', '.join(LEVELS)}.")
    return _BuiltIn(name, random.Random(seed))


class _BuiltIn:
    def __init__(self, level: str, chance: random.Random) -> None:
        self.level = level
        self.chance = chance

    def choose(self, view: View) -> Move | None:
        if view.seat is None or not view.moves:
            return None
        calls = [move for move in view.moves if move.action in ("uno", "catch")]
        if calls and (self.level == "normal" or (self.level == "random" and calls[0] == "uno")):
            return calls[0]
        plays = [move for move in view.moves if move.action == "play"]
        if view.turn != view.seat and (self.level != "normal" or not plays):
            return None
        moves = plays or [m for m in view.moves if m not in calls and m != "challenge"]
        if self.level == "normal":
            if not plays and "challenge" in view.moves and self.chance.random() < 0.2:
                return Move.parse("challenge")
            move = max(moves, key=lambda move: _worth(view, move))
        else:
            face = self.chance.choice([move.face for move in moves])
            move = self.chance.choice([move for move in moves if move.face == face])
        forgets = self.level == "easy" and self.chance.random() < 0.3
        return move if forgets else move.with_uno()


def _worth(view: View, move: Move) -> int:
    assert view.seat is not None
    color = move.color or (move.face or "").partition("-")[0]
    worth = sum(face.startswith(f"{color}-") for face in view.hand)
    if move.face is None:
        return worth
    face = _face(view, move.face)
    if face.color < 0:
        worth -= 20
    nearly_out = view.counts[(view.seat + view.direction) % len(view.counts)] <= 2
    if nearly_out and face.effect in (PENALTY, SKIP):
        worth += 30
    if move.target is not None:
        worth += len(view.hand) - view.counts[move.target]
    return worth


def _face(view: View, name: str) -> Face:
    faces = (card.dark if view.side == "dark" else card.light for card in box_for(view.rules).deck)
    return next(face for face in faces if face.name == name)
