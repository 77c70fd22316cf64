"""What a card may do. It does them in order, and one that may ask a question comes last."""

from functools import partial

from drawfour.engine.cards import _effects as e
from drawfour.engine.cards._effects import Effect

Skip = partial(Effect, e.SKIP)
SkipAll = Effect(e.SKIP_ALL)
Reverse = Effect(e.REVERSE, 1)
# Unlike a Reverse, it skips nobody at a table of two.
TurnAround = Effect(e.REVERSE, 0)
Penalty = partial(Effect, e.PENALTY)
PenaltyUntilColor = Penalty(0, e.UNTIL_COLOR)
PenaltyUntilFired = Penalty(0, e.UNTIL_FIRED)
OthersDraw = partial(Effect, e.OTHERS_DRAW)
TargetDraws = partial(Effect, e.TARGET_DRAWS)
Swap = Effect(e.SWAP)
PassHands = Effect(e.PASS_HANDS)
ShuffleHands = Effect(e.SHUFFLE_HANDS)
DiscardAll = Effect(e.DISCARD_ALL)
Flip = Effect(e.FLIP)
Roulette = Effect(e.ROULETTE)
