"""A suggested move for a player, with a code for the reason."""

from drawfour import Move, View
from drawfour.bots._levels import make_bot

_REASONS = {"pass": "keep_card", "color": "best_color", "play": "follow_color"}


def hint(view: View) -> tuple[Move, str] | None:
    """The move is never marked `uno`: remembering the call is the player's own job."""
    move = make_bot("normal", 0).choose(view)
    if move is None:
        return None
    return Move.parse(str(move).removesuffix(" uno")), _REASONS.get(move.action, move.action)
