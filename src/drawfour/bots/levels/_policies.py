"""The frame of every policy, and `random`, `easy` and `normal`."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots._choices import (
    CATCH,
    CHALLENGE,
    NAME,
    PLAY,
    UNO,
    WAIT,
    WITH_UNO,
    action_of,
    option_of,
    pack,
)
from drawfour.bots.knowledge._counts import in_suit
from drawfour.bots.knowledge._sight import NOT_ON_TURN, Sight
from drawfour.engine.fast import (
    COLOR,
    GAMBLE,
    NO_COLOR,
    NOBODY,
    PASS_HANDS,
    PENALTY,
    ROULETTE,
    SKIP,
    SUITS,
    SWAP,
    TARGET_DRAWS,
    WILD,
    Face,
    Seeded,
)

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

    def choose(self, s: Sight) -> i64:
        if s.exposed:
            call = self.call(s)
            if call != WAIT:
                return call
        if s.decision == NOT_ON_TURN:
            choice: i64 = self.jump_in(s) if s.options else WAIT
        elif s.has_choice():
            choice = self.decide(s)
        else:
            return s.decline()
        if action_of(choice) == PLAY:
            face = s.playable[option_of(choice)]
            may_leave_one = s.size == 2 or face.moves_hands or face.discards_all
            if may_leave_one and not self.forgets_uno():
                return choice | WITH_UNO
        return choice

    def call(self, s: Sight) -> i64:
        """A late Uno or a catch, while somebody is exposed."""
        return UNO if s.exposed >> s.seat & 1 else WAIT

    def forgets_uno(self) -> bool:
        return False

    def jump_in(self, s: Sight) -> i64:
        return WAIT

    def decide(self, s: Sight) -> i64:
        """A move on turn, where there may be more than one to think of."""
        if s.names_color():
            return pack(NAME, 0, s.first_color() + self.chance.below(4), NOBODY)
        if not s.options:
            return s.decline()
        option = self.chance.below(s.options)
        face = s.playable[option]
        color: i64 = NO_COLOR
        if face.names_color and s.box.has_colors:
            color = s.first_color() + self.chance.below(4)
        target: i64 = NOBODY
        if face.needs_target:
            target = s.others(s.seat)[self.chance.below(s.seats_in() - 1)]
        return pack(PLAY, option, color, target)


class Easy(Policy):
    """Plays any card or the better of two, names a color that it holds, and may forget Uno."""

    def __init__(self, chance: Seeded) -> None:
        super().__init__(chance)
        self.studies = True

    def call(self, s: Sight) -> i64:
        if s.exposed >> s.seat & 1 and self.chance.below(100) < _EASY_NOTICES_PERCENT:
            return UNO
        return WAIT

    def forgets_uno(self) -> bool:
        return self.chance.below(100) < _EASY_FORGETS_PERCENT

    def decide(self, s: Sight) -> i64:
        if s.decision == GAMBLE:
            return pack(NAME, 0, rarest_color(s, s.suits), NOBODY)
        if s.decision == COLOR:
            return pack(NAME, 0, _longest_color(s), NOBODY)
        if not s.options:
            return s.decline()
        option = self.chance.below(s.options)
        if s.options > 1 and self.chance.below(100) < _EASY_THINKS_PERCENT:
            other = (option + 1 + self.chance.below(s.options - 1)) % s.options
            if _worth(s, s.playable[other]) > _worth(s, s.playable[option]):
                option = other
        face = s.playable[option]
        return pack(PLAY, option, _color_for(s, face), _shortest_rival(s, face))


class Normal(Policy):
    """A few rules of thumb, with no memory."""

    def __init__(self, chance: Seeded) -> None:
        super().__init__(chance)
        self.studies = True

    def call(self, s: Sight) -> i64:
        if s.exposed >> s.seat & 1:
            return UNO
        for seat in range(s.players):
            if s.exposed >> seat & 1 and s.is_rival(seat):
                return pack(CATCH, 0, NO_COLOR, seat)
        return WAIT

    def jump_in(self, s: Sight) -> i64:
        face = s.playable[0]
        if face.moves_hands and s.size > 1 and _cards_shed(s, face) < 0:
            return WAIT
        return pack(PLAY, 0, NO_COLOR, _shortest_rival(s, face))

    def decide(self, s: Sight) -> i64:
        if s.decision == GAMBLE:
            return pack(NAME, 0, rarest_color(s, s.suits), NOBODY)
        if s.decision == COLOR:
            return pack(NAME, 0, _longest_color(s), NOBODY)
        if not s.options:
            # The longer the hand, the likelier that it held the color.
            accused = s.accused
            doubts = s.is_rival(accused) and self.chance.below(12) < s.count(accused) - 2
            return CHALLENGE if doubts else s.decline()
        if s.one_plain_play():
            return pack(PLAY, 0, NO_COLOR, NOBODY)
        best: i64 = 0
        most: i64 = _worth(s, s.playable[0])
        for option in range(1, s.options):
            worth = _worth(s, s.playable[option])
            if worth > most:
                best, most = option, worth
        face = s.playable[best]
        return pack(PLAY, best, _color_for(s, face), _shortest_rival(s, face))


def _worth(s: Sight, face: Face) -> i64:
    worth: i64 = -40 if face.suit == WILD else 4 * in_suit(s.suits, face.suit)
    if face.suit != WILD and not face.number and not s.box.specials_match:
        # It plays on anything, so it is nearly as good as a wild.
        worth -= 25
    if face.effect == PENALTY or face.effect == SKIP or face.effect == ROULETTE:
        following = s.follower(face, True)
        if not s.is_rival(following):
            worth -= 20
        elif s.count(following) <= _NEARLY_OUT:
            worth += 70 + face.amount
        else:
            worth += 2 if s.seats_in() == 2 else -2
    elif face.effect == TARGET_DRAWS and s.count(_shortest_rival(s, face)) <= _NEARLY_OUT:
        worth += 70
    elif face.discards_all:
        worth += 12 * (in_suit(s.suits, face.suit) - 1)
    elif face.moves_hands:
        worth += 20 * _cards_shed(s, face)
    if face.restricted and s.box.challenges and in_suit(s.suits, s.color & 3):
        worth -= 50
    if s.turns_left <= _LAST_TURNS * s.players:
        worth += 3 * face.points
    return worth


def _cards_shed(s: Sight, face: Face) -> i64:
    """By how many cards the hand gets shorter when this card moves hands."""
    if face.effect == SWAP:
        return s.size - 1 - s.count(_shortest_rival(s, face))
    if face.effect == PASS_HANDS:
        return s.size - 1 - s.count(s.ahead(-1))
    total: i64 = -1
    for seat in range(s.players):
        total += s.count(seat)
    return s.size - 1 - total // s.seats_in()


def _longest_color(s: Sight) -> i64:
    best: i64 = 0
    for suit in range(SUITS):
        if in_suit(s.suits, suit) > in_suit(s.suits, best):
            best = suit
    return s.first_color() + best


def rarest_color(s: Sight, seen: i64) -> i64:
    """Of the cards seen, by suit, and so the likeliest to come soon in a roulette."""
    best: i64 = 0
    for suit in range(SUITS):
        if in_suit(seen, suit) < in_suit(seen, best):
            best = suit
    return s.first_color() + best


def _color_for(s: Sight, face: Face) -> i64:
    return _longest_color(s) if face.names_color and s.box.has_colors else NO_COLOR


def _shortest_rival(s: Sight, face: Face) -> i64:
    """The seat for a card that needs one."""
    best: i64 = NOBODY
    if face.needs_target:
        for steps in range(1, s.seats_in()):
            seat = s.ahead(steps)
            if s.is_rival(seat) and (best == NOBODY or s.count(seat) < s.count(best)):
                best = seat
    return best
