"""What the points in a hand are worth, when time may be called or the lowest total wins."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import capped, colored_in, in_suit
from drawfour.bots.knowledge._sight import Sight
from drawfour.engine import fast
from drawfour.engine.fast import ANSWER, TURN, WILD, Box, Way

# These were chosen by play against one who always plays the dearest card.
# In chances of winning: a point on the last turn, and as a rival comes down to one card.
_AT_THE_BELL: Final = 0.0075
_AT_UNO: Final = 0.006
# The clock begins to matter with this many turns each, and more for each special to be shed.
_TURNS_AHEAD: Final = 5.0
_TURNS_A_SPECIAL: Final = 0.8
# In average cards: one that a rival takes, one that this hand takes, moving again, and leaving a
# color in force in which the hand has a special.
_GIVEN: Final = 0.3
_TAKEN: Final = 1.1
_AGAIN: Final = 1.3
_FOLLOW_UP: Final = 0.3


def counts_in_match(box: Box) -> bool:
    """Whether every hand's points go to its own total."""
    return box.lowest_wins and box.target > 0


def usual_points(box: Box, dark: bool) -> float:
    total: i64 = 0
    for card in box.deck:
        total += card.dark.points if dark else card.light.points
    return float(total) / float(len(box.deck))


def haste(s: Sight) -> float:
    """From 0 while the clock can be ignored, to 1 as time is called."""
    specials = colored_in(s.specials) + in_suit(s.specials, WILD)
    needed = (_TURNS_AHEAD + _TURNS_A_SPECIAL * float(specials)) * (float(s.seats_in()) + 0.3)
    return 1.0 - min(float(max(s.turns_left, 0)) / needed, 1.0)


def point_worth(s: Sight, shortest: i64) -> float:
    """In chances of winning, given the cards of the shortest rival. In a plain round it is 0."""
    hurry = haste(s)
    worth = _AT_THE_BELL * hurry * hurry
    if counts_in_match(s.box):
        worth += _AT_UNO * 2.0 / float(shortest * (shortest + 1))
    return worth


def swing_of_play(s: Sight, way: Way, suit: i64, target: i64, usual: float) -> float:
    """About how many points the hand gains on its rivals'. `usual` is what a card has."""
    left = float(s.points - way.points)
    rivals = float(s.seats_in() - 1)
    swing = float(way.points)
    if way.discards_all:
        swing += left * float(in_suit(s.suits, suit) - 1) / float(s.size - 1)
    elif way.effect == fast.FLIP:
        # The backs of one's own cards are unknown, and the rivals' hands turn over too.
        swing += 0.5 * (left - usual * float(s.size - 1))
    elif way.effect == fast.SWAP or way.effect == fast.PASS_HANDS:
        got = s.size_after(way, target)
        swing += (left - usual * float(got)) * (1.0 + 1.0 / rivals)
    elif way.moves_hands:
        cards: i64 = 0
        for seat in range(s.players):
            if seat != s.seat:
                cards += s.count(seat)
        swing += left - usual * float(cards) / rivals
    elif way.effect == fast.OTHERS_DRAW:
        swing += _GIVEN * usual * float(way.amount)
    elif (
        way.effect == fast.PENALTY or way.effect == fast.TARGET_DRAWS or way.effect == fast.ROULETTE
    ):
        victim = target if way.effect == fast.TARGET_DRAWS else s.follower(way, True)
        share = 1.0 / rivals if s.is_rival(victim) else -1.0
        swing += _GIVEN * usual * float(way.amount or 4) * share
    if s.follower(way, False) == s.seat:
        swing += _AGAIN * usual
    if suit != WILD:
        others = in_suit(s.specials, suit) - (0 if way.number or way.suit == WILD else 1)
        swing += _FOLLOW_UP * usual * float(capped(others, 1))
    return swing


def swing_of_declining(s: Sight, usual: float) -> float:
    cards: i64 = s.stack if s.decision == ANSWER else 1 if s.decision == TURN else 0
    return -_TAKEN * usual * float(cards)
