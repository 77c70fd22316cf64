"""What a card may do. It does them in order, and a penalty or a flip can only come last."""

from functools import partial

from drawfour.engine import _effects as e
from drawfour.engine._effects import Effect

Skip = partial(Effect, e.SKIP)
SkipAll = Effect(e.SKIP_ALL)
Reverse = Effect(e.REVERSE, 1)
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
