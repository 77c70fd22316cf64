"""For people: a hint with a code for its reason, and how moves turn out in made-up rounds."""

from collections.abc import Sequence

from drawfour.bots._built_in import make_bot
from drawfour.bots._reasons import SAME_CLAIM, merits, reasons
from drawfour.bots.knowledge._sight import Reader
from drawfour.bots.levels._expert import Rehearsal
from drawfour.bots.levels._points import counts_in_match
from drawfour.bots.training._weights import family, weights_for
from drawfour.engine import Move, View
from drawfour.engine.fast import Knowledge, box_for, decks_by_sight, offer_for, seeded


def hint(view: View, turns_left: int | None = None) -> tuple[Move, str] | None:
    """`hard`'s move, never marked `uno`: remembering the call is the player's own job."""
    move = make_bot("hard", 0).choose(view, turns_left)
    if move is None:
        return None
    move = move.marked(None, False)
    return move, reason_for(view, move, turns_left)


def reason_for(
    view: View, move: Move, turns_left: int | None = None, instead_of: Move | None = None
) -> str:
    """The best reason that holds for a legal move, and not for another; empty if there is none."""
    known = Knowledge(view)
    sight = Reader(known).sight(known, view.decision == "roulette", turns_left)
    offer = offer_for(known.round, known.seat, move)
    holding = reasons(known, sight, offer)
    if instead_of is None:
        return next(iter(holding), "")
    other = offer_for(known.round, known.seat, instead_of)
    # That it is the moment for a card explains nothing to one who thought otherwise.
    taken = {"use_special", *(SAME_CLAIM.get(code, code) for code in reasons(known, sight, other))}
    ours, theirs = merits(known, sight, offer), merits(known, sight, other)
    holding = [code for code in holding if SAME_CLAIM.get(code, code) not in taken]
    holding += [code for code, merit in ours.items() if merit > theirs.get(code, merit)]
    return next(iter(holding), "")


def sheds_more(view: View, move: Move, other: Move) -> bool:
    """Whether the move gets rid of more points than the other, where they count in the match."""
    deck, dark = box_for(view.rules), view.side == "dark"
    shed, by_other = (deck.face(m.face, dark).points if m.face else 0 for m in (move, other))
    return counts_in_match(box_for(view.rules)) and shed > by_other


def outcomes(
    view: View,
    moves: Sequence[Move],
    samples: int,
    seed: int,
    *,
    turns: int = 300,
    turns_left: int | None = None,
) -> list[list[float]]:
    """For each of these legal moves of the seat on turn, its result in each of `samples` rounds.

    Sample n is the same round for every move. A result is 1 for a win (or a partner's) and 0 for
    a loss; where the round is still on after `turns` turns, it is the judged chance of winning.
    A small `turns`, such as 8, is several times faster and far less noisy. When `turns_left` is
    small, each round goes on until time is called.
    """
    if view.seat is None or view.seat != view.turn:
        raise ValueError("Only the moves of the seat on turn can be tried out.")
    known = Knowledge(view)
    sight = Reader(known).sight(known, True, turns_left)
    weights = weights_for(family(view.rules, len(view.counts)))
    rehearsal = Rehearsal(known, sight, decks_by_sight(sight.box), weights, seeded(seed))
    offers = [offer_for(known.round, view.seat, move) for move in moves]
    results: list[list[float]] = [[] for _ in moves]
    for _ in range(samples):
        rehearsal.deal()
        for offer, found in zip(offers, results, strict=True):
            found.append(rehearsal.attempt(offer, turns))
    return results
