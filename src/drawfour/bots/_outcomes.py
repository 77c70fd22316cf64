"""How a seat's moves turn out in made-up rounds, for those who want to compare them."""

from collections.abc import Sequence

from drawfour import Move, View
from drawfour.bots._expert import Rehearsal
from drawfour.bots._reading import Reader, choice_for, deck_for
from drawfour.bots._weights import family, weights_for
from drawfour.engine._chance import seeded


def outcomes(
    view: View, moves: Sequence[Move], samples: int, seed: int, *, turns: int = 300
) -> list[list[float]]:
    """For each of these legal moves of the seat on turn, its result in each of `samples` rounds.

    Sample n is the same round for every move. A result is 1 for a win (or a partner's) and 0 for
    a loss; where the round is still on after `turns` turns, it is the judged chance of winning.
    A small `turns`, such as 8, is several times faster and far less noisy.
    """
    if view.seat is None or view.seat != view.turn:
        raise ValueError("Only the moves of the seat on turn can be tried out.")
    sight = Reader(view, view.seat).sight(view, remembering=True)
    weights = weights_for(family(view.rules, len(view.counts)))
    rehearsal = Rehearsal(view, sight, deck_for(view.rules), weights, seeded(seed))
    choices = [choice_for(sight, move) for move in moves]
    results: list[list[float]] = [[] for _ in moves]
    for _ in range(samples):
        rehearsal.deal()
        for choice, found in zip(choices, results, strict=True):
            found.append(rehearsal.attempt(choice, turns))
    return results
