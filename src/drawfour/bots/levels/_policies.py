"""The frame of every policy, and `random`, `easy` and `normal`."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import in_suit
from drawfour.bots.knowledge._sight import Sight
from drawfour.engine import fast
from drawfour.engine.fast import NOBODY, NOT_ON_TURN, SUITS, WILD, Offer, Seeded, Way

_EASY_FORGETS_PERCENT: Final = 10
_EASY_THINKS_PERCENT: Final = 40
_EASY_NOTICES_PERCENT: Final = 25
_NEARLY_OUT: Final = 2
# With this many turns left for each seat, `normal` gets rid of its points.
_LAST_TURNS: Final = 3


class Policy:
    """`random`: any playable card, with any color and seat. The others refine it."""

    def __init__(self, chance: Seeded) -> None:
        self.chance: Final = chance
        # Whether it reads the second half of a sight, and the tally and recall.
        self.studies = False
        self.remembers = False

    def choose(self, s: Sight) -> Offer | None:
        if s.exposed:
            call = self.call(s)
            if call is not None:
                return call
        if s.decision == NOT_ON_TURN:
            return self.jump_in(s) if s.options else None
        return self.decide(s) if s.has_choice() else s.decline()

    def calls_uno(self, s: Sight, offer: Offer) -> bool:
        way = offer.way
        may_leave_one = way is not None and (s.size == 2 or way.moves_hands or way.discards_all)
        return may_leave_one and not self.forgets_uno()

    def call(self, s: Sight) -> Offer | None:
        """A late Uno or a catch, while somebody is exposed."""
        return fast.UNO if s.exposed >> s.seat & 1 else None

    def forgets_uno(self) -> bool:
        return False

    def jump_in(self, s: Sight) -> Offer | None:
        return None

    def decide(self, s: Sight) -> Offer:
        """A move on turn, where there may be more than one to think of."""
        if s.names_color():
            return s.naming(self.chance.below(4))
        if not s.options:
            return s.decline()
        way = s.playable[self.chance.below(s.options)]
        suit: i64 = self.chance.below(4) if way.names_color and s.box.has_colors else WILD
        target: i64 = NOBODY
        if way.needs_target:
            target = s.others(s.seat)[self.chance.below(s.seats_in() - 1)]
        return s.box.play(way, suit, target)


class Easy(Policy):
    """Plays any card or the better of two, names a color that it holds, and may forget Uno."""

    def __init__(self, chance: Seeded) -> None:
        super().__init__(chance)
        self.studies = True

    def call(self, s: Sight) -> Offer | None:
        if s.exposed >> s.seat & 1 and self.chance.below(100) < _EASY_NOTICES_PERCENT:
            return fast.UNO
        return None

    def forgets_uno(self) -> bool:
        return self.chance.below(100) < _EASY_FORGETS_PERCENT

    def decide(self, s: Sight) -> Offer:
        if s.names_color():
            return _naming(s)
        if not s.options:
            return s.decline()
        option = self.chance.below(s.options)
        if s.options > 1 and self.chance.below(100) < _EASY_THINKS_PERCENT:
            other = (option + 1 + self.chance.below(s.options - 1)) % s.options
            if _worth(s, s.playable[other]) > _worth(s, s.playable[option]):
                option = other
        return _playing(s, s.playable[option])


class Normal(Policy):
    """A few rules of thumb, with no memory."""

    def __init__(self, chance: Seeded) -> None:
        super().__init__(chance)
        self.studies = True

    def call(self, s: Sight) -> Offer | None:
        if s.exposed >> s.seat & 1:
            return fast.UNO
        for seat in range(s.players):
            if s.exposed >> seat & 1 and s.is_rival(seat):
                return fast.CATCH[seat]
        return None

    def jump_in(self, s: Sight) -> Offer | None:
        way = s.playable[0]
        if way.moves_hands and s.size > 1 and _cards_shed(s, way) < 0:
            return None
        return _playing(s, way)

    def decide(self, s: Sight) -> Offer:
        if s.names_color():
            return _naming(s)
        if not s.options:
            # The longer the hand, the likelier that it held the color.
            accused = s.accused
            doubts = s.is_rival(accused) and self.chance.below(12) < s.count(accused) - 2
            return fast.CHALLENGE if doubts else s.decline()
        best = s.playable[0]
        if s.options > 1:
            most: i64 = _worth(s, best)
            for option in range(1, s.options):
                worth = _worth(s, s.playable[option])
                if worth > most:
                    best, most = s.playable[option], worth
        return _playing(s, best)


def _naming(s: Sight) -> Offer:
    return s.naming(rarest_suit(s.suits) if s.decision == fast.GAMBLE else _longest_suit(s))


def _playing(s: Sight, way: Way) -> Offer:
    return s.box.play(way, _longest_suit(s) if way.names_color else WILD, _shortest_rival(s, way))


def _worth(s: Sight, way: Way) -> i64:
    worth: i64 = -40
    if way.suit != WILD:
        worth = 4 * in_suit(s.suits, way.suit)
    if way.suit != WILD and not way.number and not s.box.specials_match:
        # It plays on anything, so it is nearly as good as a wild.
        worth -= 25
    if way.effect == fast.PENALTY or way.effect == fast.SKIP or way.effect == fast.ROULETTE:
        following = s.follower(way, True)
        if not s.is_rival(following):
            worth -= 20
        elif s.count(following) <= _NEARLY_OUT:
            worth += 70 + way.amount
        else:
            worth += 2 if s.seats_in() == 2 else -2
    elif way.effect == fast.TARGET_DRAWS and s.count(_shortest_rival(s, way)) <= _NEARLY_OUT:
        worth += 70
    elif way.discards_all:
        worth += 12 * (in_suit(s.suits, way.suit) - 1)
    elif way.moves_hands:
        worth += 20 * _cards_shed(s, way)
    if way.flexed:
        # Worth the mark only for a card that it makes stronger.
        worth += -10 if way.number else 3
    if way.restricted and s.box.challenges and s.would_bluff(way):
        worth -= 50
    if s.turns_left <= _LAST_TURNS * s.players:
        worth += 3 * way.points
    return worth


def _cards_shed(s: Sight, way: Way) -> i64:
    """By how many cards the hand gets shorter when this card moves hands."""
    return s.size - 1 - s.size_after(way, _shortest_rival(s, way))


def _longest_suit(s: Sight) -> i64:
    # With every bit turned over, the greatest count is the least.
    return rarest_suit(~s.suits)


def rarest_suit(seen: i64) -> i64:
    """Of the cards seen, by suit, and so the likeliest to come soon in a roulette."""
    best: i64 = 0
    for suit in range(SUITS):
        if in_suit(seen, suit) < in_suit(seen, best):
            best = suit
    return best


def _shortest_rival(s: Sight, way: Way) -> i64:
    """The seat for a card that needs one."""
    best: i64 = NOBODY
    if way.needs_target:
        for steps in range(1, s.seats_in()):
            seat = s.ahead(steps)
            if s.is_rival(seat) and (best == NOBODY or s.count(seat) < s.count(best)):
                best = seat
    return best
