"""Levels, and what there is to wear. All of it is for show: nothing here touches a game."""

from math import isqrt
from typing import Literal

from msgspec import Struct

from drawfour.table import LOOKS, RIVALS

Kind = Literal["look", "back", "theme"]

USUAL = "classic"
XP_FOR_ROUND = 10
XP_FOR_WIN = 20
XP_FOR_ACHIEVEMENT = 30
_XP_STEP = 30


def xp_for(level: int) -> int:
    """Each level takes 60 more than the one before."""
    return _XP_STEP * level * (level - 1)


def level_of(xp: int) -> int:
    return (1 + isqrt(1 + 4 * (xp // _XP_STEP))) // 2


class Item(Struct):
    kind: Kind
    item: str | int


class Unlock(Item):
    level: int = 1
    achievement: str | None = None
    rival: str | None = None


# The browser has a drawing and a name for each, in js/art and js/profile.
UNLOCKS = (
    *(Unlock("look", look) for look in range(LOOKS)),
    Unlock("look", 12, level=3),
    Unlock("look", 13, level=8),
    Unlock("look", 14, achievement="catch"),
    Unlock("look", 15, achievement="challenge"),
    Unlock("look", 16, achievement="dark_side"),
    Unlock("look", 17, achievement="comeback"),
    Unlock("look", 18, achievement="all_editions"),
    Unlock("look", 19, achievement="beat_expert"),
    *(Unlock("look", rival.look, rival=name) for name, rival in RIVALS.items()),
    Unlock("back", USUAL),
    Unlock("back", "sunrise", achievement="first_round"),
    Unlock("back", "waves", level=4),
    Unlock("back", "melon", achievement="uno_calls"),
    Unlock("back", "honey", achievement="stack"),
    Unlock("back", "rocket", achievement="launcher"),
    Unlock("back", "peaks", achievement="streak"),
    Unlock("back", "harlequin", achievement="discard_all"),
    Unlock("back", "royal", level=12),
    Unlock("theme", USUAL),
    Unlock("theme", "meadow", level=2),
    Unlock("theme", "seaside", achievement="first_win"),
    Unlock("theme", "picnic", achievement="company"),
    Unlock("theme", "candy", achievement="flips"),
    Unlock("theme", "cabin", level=6),
    Unlock("theme", "frost", achievement="rated_win"),
)

ITEMS = {(unlock.kind, unlock.item) for unlock in UNLOCKS}
