"""The ladder: set tables for one person, each of which teaches something and is harder."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from drawfour import Rules
from drawfour.engine import quoted
from drawfour.protocol import Refusal
from drawfour.table.log._setup import Player, Setup
from drawfour.table.seats._seating import with_bot


class Rival(NamedTuple):
    # Names and looks are stored, so they never change. The browser has the words for each.
    name: str
    look: int
    # The rival's own level, then those of the others at its table.
    bots: tuple[str, ...]
    changes: dict[str, Any]

    @property
    def rules(self) -> Rules:
        return Rules.from_dict({**self.changes, "target": 0})


_EVERY_TRICK = {"stacking": "higher", "deflect": True, "same_number": True}

# benchmarks/ladder.py measures how hard each is.
_LADDER = (
    Rival("Pip", 20, ("easy",), {}),
    Rival("Waffles", 21, ("easy",), {"stacking": "higher", "specials_match": True}),
    Rival("Bongo", 22, ("easy", "easy"), {"edition": "all-wild"}),
    Rival("Otto", 23, ("normal",), {"seven_zero": True}),
    Rival("Sprocket", 24, ("normal", "easy"), {"edition": "attack"}),
    Rival("Luna", 25, ("hard",), {"edition": "flip"}),
    Rival("Billy", 26, ("normal", "normal"), {"jump_in": True}),
    Rival("Slick", 27, ("hard", "normal"), {"rulebook": "official"}),
    Rival("Gnash", 28, ("hard", "normal", "normal"), {"edition": "no-mercy"}),
    Rival("Duchess", 29, ("expert", "hard", "hard"), {"rulebook": "official", **_EVERY_TRICK}),
)
RIVALS = {rival.name: rival for rival in _LADDER}


def rival_named(name: str) -> Rival:
    if name not in RIVALS:
        raise Refusal("bad_request", f"A rival is one of {', '.join(RIVALS)}, not {quoted(name)}.")
    return RIVALS[name]


def with_rival(setup: Setup, rival: Rival) -> Setup:
    setup = with_bot(setup, rival.bots[0], rival.name, rival.look)
    for level in rival.bots[1:]:
        setup = with_bot(setup, level)
    return setup


def rival_at(rules: dict[str, Any], players: Sequence[Player]) -> str | None:
    """Whose table this is. With other rules or another line-up it is nobody's."""
    bots = [player for player in players if player.bot is not None and player.gone is None]
    if not bots or len(players) != len(bots) + 1:
        return None
    line_up = bots[0].look, tuple(player.bot for player in bots)
    for rival in _LADDER:
        if (rival.look, rival.bots) == line_up and rival.rules == Rules.from_dict(rules):
            return rival.name
    return None
