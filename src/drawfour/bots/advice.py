"""For people: a hint with a code for its reason, and how moves turn out in made-up rounds."""

from collections.abc import Sequence

from drawfour.bots._built_in import make_bot
from drawfour.bots.knowledge._reader import Reader, choice_for
from drawfour.bots.levels._expert import Rehearsal
from drawfour.bots.levels._points import counts_in_match, haste
from drawfour.bots.training._weights import family, weights_for
from drawfour.engine import Move, View
from drawfour.engine.fast import (
    COLORS,
    NOTHING,
    OTHERS_DRAW,
    PENALTY,
    ROULETTE,
    SKIP,
    SKIP_ALL,
    TARGET_DRAWS,
    WILD,
    box_for,
    deck_for,
    decks_by_sight,
    seeded,
)

_ATTACKS = (SKIP, SKIP_ALL, PENALTY, OTHERS_DRAW, TARGET_DRAWS, ROULETTE)
_CLOSE_TO_WINNING = 3
_SHORT_OF_TIME = 0.25


def hint(view: View, turns_left: int | None = None) -> tuple[Move, str] | None:
    """`hard`'s move, never marked `uno`: remembering the call is the player's own job."""
    move = make_bot("hard", 0).choose(view, turns_left)
    if move is None:
        return None
    if move.uno:
        move = Move.parse(str(move).removesuffix(" uno"))
    return move, reason_for(view, move, turns_left)


def reason_for(view: View, move: Move, turns_left: int | None = None) -> str:
    deck, dark = deck_for(view.rules), view.side == "dark"
    playable = {deck.face(other.face, dark) for other in view.moves if other.face is not None}
    # In a deck without colors every card is wild, so that is no reason to keep one.
    spares_wild = view.color is not None and any(face.suit == WILD for face in playable)
    spares = "keep_wilds" if spares_wild else "keep_special"
    if move.face is None:
        return {
            "draw": spares if playable else "draw",
            "pass": "keep_card" if playable else "no_play",
            "color": "likely_color" if view.decision == "roulette" else "best_color",
        }.get(move.action, move.action)

    face = deck.face(move.face, dark)
    if len(view.hand) == 1:
        return "only_play" if view.out and view.rules.play_on else "go_out"
    if view.turn is None or view.turn != view.seat:
        return "jump_in"
    if view.decision == "more":
        return "same_number"
    if view.decision == "penalty":
        return "stack" if face.stackable else "deflect"
    sight = Reader(view, view.turn).sight(view, remembering=False, turns_left=turns_left)
    if face.moves_hands:
        if move.target is not None and view.counts[move.target] < len(view.hand) - 1:
            return "swap_hands"
    elif face.effect in _ATTACKS:
        victim = sight.follower(face, True) if move.target is None else move.target
        if sight.is_rival(victim) and view.counts[victim] <= _CLOSE_TO_WINNING:
            return "attack"
    if len(playable) == 1:
        return "only_play"
    if face.suit != WILD and spares_wild:
        return "keep_wilds"
    if face.points == max(other.points for other in playable) > min(o.points for o in playable):
        if haste(sight) >= _SHORT_OF_TIME:
            return "beat_clock"
        if counts_in_match(sight.box):
            return "shed_points"
    color = move.color or (None if face.suit == WILD else COLORS[face.color])
    if color is None:
        return "keep_special" if face.effect == NOTHING else "use_special"
    return "follow_color" if color == view.color else "change_color"


def sheds_more(view: View, move: Move, other: Move) -> bool:
    """Whether the move gets rid of more points than the other, where they count in the match."""
    deck, dark = deck_for(view.rules), view.side == "dark"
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
    sight = Reader(view, view.seat).sight(view, remembering=True, turns_left=turns_left)
    weights = weights_for(family(view.rules, len(view.counts)))
    rehearsal = Rehearsal(view, sight, decks_by_sight(view.rules), weights, seeded(seed))
    choices = [choice_for(sight, move) for move in moves]
    results: list[list[float]] = [[] for _ in moves]
    for _ in range(samples):
        rehearsal.deal()
        for choice, found in zip(choices, results, strict=True):
            found.append(rehearsal.attempt(choice, turns))
    return results
