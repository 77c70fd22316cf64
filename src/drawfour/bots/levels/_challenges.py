"""Whether a card that can be challenged looks like a bluff, going by what its player has shown."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._sight import Sight
from drawfour.engine.fast import ACCEPT, CHALLENGE, WILD, Offer

_UNKNOWN: Final = 0
_HONEST: Final = 1
_BLUFF: Final = 2

# Each card in the hand that may be of the color is a sign of a bluff. These count as so many more,
# or fewer: this seat has one card, and what `Tally` has noted of the player.
_MUST_BE_STOPPED: Final = 2
_LOOSE: Final = 3
_CLEARED: Final = 2
_ENOUGH: Final = 4


def verdict(s: Sight) -> i64:
    """By the cards that this seat has seen."""
    known = s.recall.known[s.accused]
    last_wild = s.tally.top is not None and s.tally.top.last_wild
    for held in known:
        if held.color_id == s.tally.before or (last_wild and held.suit == WILD):
            return _BLUFF
    return _HONEST if len(known) >= s.count(s.accused) else _UNKNOWN


def is_suspect(s: Sight) -> bool:
    """Careful players keep such a card until they have few others, or have to stop somebody."""
    accused, tally = s.accused, s.tally
    if not s.is_rival(accused) or verdict(s) != _UNKNOWN:
        return s.is_rival(accused) and verdict(s) == _BLUFF
    signs = min(tally.trails[accused].room(tally.before & 3), s.count(accused))
    if signs == 0:
        return False
    if s.size == 1:
        signs += _MUST_BE_STOPPED
    if tally.loose >> accused & 1:
        signs += _LOOSE
    elif tally.cleared >> accused & 1:
        signs -= _CLEARED
    return signs >= _ENOUGH


def plain_answer(s: Sight) -> Offer | None:
    """The answer to a card that can be challenged, or `None` if it has to be weighed."""
    if not is_suspect(s):
        return None if s.options else ACCEPT
    return CHALLENGE if verdict(s) == _BLUFF else None
