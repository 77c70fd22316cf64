"""A suggested move for a player, with a code for the reason."""

from drawfour import Move, View
from drawfour.bots._levels import make_bot
from drawfour.bots._reading import deck_for
from drawfour.engine._cards import WILD
from drawfour.engine._effects import OTHERS_DRAW, PENALTY, PLAY_AGAIN, SKIP, TARGET_DRAWS

_ATTACKS = (SKIP, PLAY_AGAIN, PENALTY, OTHERS_DRAW, TARGET_DRAWS)
_CLOSE_TO_WINNING = 3


def hint(view: View) -> tuple[Move, str] | None:
    """`hard`'s move, never marked `uno`: remembering the call is the player's own job."""
    move = make_bot("hard", 0).choose(view)
    if move is None:
        return None
    if move.uno:
        move = Move.parse(str(move).removesuffix(" uno"))
    return move, _reason(view, move)


def _reason(view: View, move: Move) -> str:
    deck, dark = deck_for(view.rules), view.side == "dark"
    playable = {deck.face(other.face, dark) for other in view.moves if other.face is not None}
    spares_wild = view.color is not None and any(face.suit == WILD for face in playable)
    if move.face is None:
        if move.action == "draw" and spares_wild:
            return "keep_wilds"
        return {"pass": "keep_card", "color": "best_color"}.get(move.action, move.action)

    face = deck.face(move.face, dark)
    if len(view.hand) == 1:
        return "go_out"
    if view.turn is None or view.turn != view.seat:
        return "jump_in"
    if view.decision == "penalty":
        return "stack"
    following = (view.turn + view.direction) % len(view.counts)
    if face.moves_hands:
        if move.target is not None and view.counts[move.target] < len(view.hand) - 1:
            return "swap_hands"
    elif face.effect in _ATTACKS:
        victim = following if move.target is None else move.target
        if view.counts[victim] <= _CLOSE_TO_WINNING:
            return "attack"
    if len(playable) == 1:
        return "only_play"
    if face.suit != WILD and spares_wild:
        return "keep_wilds"
    if view.color is None:
        # In All Wild there is no color to speak of: only striking, or saving the better cards.
        return "attack" if face.effect in _ATTACKS else "keep_wilds"
    color = move.color or face.name.partition("-")[0]
    return "follow_color" if color == view.color else "change_color"
