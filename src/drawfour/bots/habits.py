"""The rivals' habits. A habit rates each move, and the bot's level picks among the best rated."""

from collections.abc import Callable
from copy import copy

from drawfour.bots._built_in import _BuiltIn
from drawfour.engine import Move, View
from drawfour.engine.fast import Offer, Way

_REFLEXES = ("uno", "catch")
_BOLD_HAND = 5


def _way(view: View, move: Move) -> Way | None:
    return next((m.way for m in view.moves if isinstance(m, Offer) and m.face == move.face), None)


def _draws(view: View, move: Move) -> int:
    """The cards that a draw card asks of the next player."""
    return way.amount if (way := _way(view, move)) and way.stackable else 0


def _holds(view: View, color: str | None) -> bool:
    return any(face.startswith(f"{color}-") for face in view.hand)


def _rowdy(view: View, move: Move) -> int:
    most = max(count for seat, count in enumerate(view.counts) if seat != view.seat)
    aims_low = move.target is not None and view.counts[move.target] < most
    return -1 if aims_low else "skip" in str(move)


def _grazes(view: View, move: Move) -> int:
    names_other = move.color not in (None, "green") and _holds(view, "green")
    return -1 if names_other else str(move.face)[:-1] == "green-"


def _bluffs(view: View, move: Move) -> int:
    bluffs = move.face == "wild-draw4" and _holds(view, view.color)
    return 0 if not bluffs else 1 if len(view.hand) >= _BOLD_HAND else -1


HABITS: dict[str, Callable[[View, Move], int]] = {
    "forgets_uno": lambda _, m: -(m.uno and str(m.face).startswith(("red", "yellow"))),
    "hoards_draw_cards": lambda v, m: m.action == "play" and not _draws(v, m),
    "rowdy": _rowdy,
    "grabs_hands": lambda _, m: m.target is not None,
    "specials_first": lambda v, m: (way := _way(v, m)) is not None and not way.number,
    "stays_dark": lambda v, m: v.side == "dark" and m.action == "play" and "flip" not in str(m),
    "loves_green": _grazes,
    "bluffs_when_behind": _bluffs,
    "biggest_first": lambda v, m: -(0 < _draws(v, m) < max(_draws(v, each) for each in v.moves)),
    "never_challenges": lambda _, m: -(m.action == "challenge"),
}


def by_habit(habit: str | None, bot: _BuiltIn, view: View, turns_left: int | None) -> Move | None:
    """No habit keeps a bot from going out, or from anything that it does out of turn."""
    goes_out = len(view.hand) == 1 and any(move.face for move in view.moves)
    if habit is None or view.seat != view.turn or goes_out:
        return bot.choose(view, turns_left)
    rating, narrowed = HABITS[habit], copy(view)
    best = max(rating(view, move) for move in view.moves if move.action not in _REFLEXES)
    narrowed.moves = [m for m in view.moves if m.action in _REFLEXES or rating(view, m) == best]
    chosen = bot.choose(narrowed, turns_left)
    if chosen is None or chosen.action in _REFLEXES:
        return chosen
    # A level names colors and seats, calls Uno and draws by itself, whatever it is offered.
    liked = [move.with_uno() for move in narrowed.moves if move.action not in _REFLEXES]
    liked.sort(key=lambda move: move.face != chosen.face)
    return max([chosen, chosen.marked(None, False), *liked], key=lambda move: rating(view, move))
