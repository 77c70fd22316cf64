"""The editions, as data: a deck, and for each face its points and effect."""

from drawfour.engine._editions._all_wild import ALL_WILD
from drawfour.engine._editions._attack import ATTACK
from drawfour.engine._editions._classic import CLASSIC
from drawfour.engine._editions._flip import TWO_SIDED

EDITIONS = {edition.name: edition for edition in (CLASSIC, TWO_SIDED, ATTACK, ALL_WILD)}
