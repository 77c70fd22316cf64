"""The editions, as data, and the words to write another in. Add it to `EDITIONS`."""

from drawfour.engine.editions import effects
from drawfour.engine.editions._all_wild import ALL_WILD
from drawfour.engine.editions._attack import ATTACK
from drawfour.engine.editions._classic import CLASSIC
from drawfour.engine.editions._edition import Edition, FlexSide, Mark, Print, each_color, numbers
from drawfour.engine.editions._flex import FLEX
from drawfour.engine.editions._flip import FLIP
from drawfour.engine.editions._no_mercy import NO_MERCY

__all__ = ["EDITIONS", "Edition", "FlexSide", "Mark", "Print", "each_color", "effects", "numbers"]

EDITIONS = {edition.name: edition for edition in (CLASSIC, FLIP, ATTACK, ALL_WILD, NO_MERCY, FLEX)}
