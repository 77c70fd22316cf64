"""`hard`: scores each move by adding up weights, and makes the best.

A score estimates how much the move adds to the chance of winning the round.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import capped, colored_in, colors_in, in_suit, suit_unit
from drawfour.bots.knowledge._sight import Sight
from drawfour.bots.levels import _points as points
from drawfour.bots.levels._policies import Normal, rarest_suit
from drawfour.bots.training import _features as f
from drawfour.bots.training._features import Weight, band, kind_of
from drawfour.engine import fast
from drawfour.engine.fast import NO_LIMIT, NOBODY, SUITS, WILD, Offer, Seeded, Way

GOING_OUT: Final = 1000.0
# With this many cards it plays whenever it can, so that no table of hoarders goes on for ever.
_TOO_MANY_TO_HOARD: Final = 10
# In chances of winning: each further card that a run of one number sheds, and the run's order.
_RUN: Final = 0.04
_ORDER: Final = 0.002

# Verdicts on a card that can be challenged.
_UNKNOWN: Final = 0
_HONEST: Final = 1
_BLUFF: Final = 2
# Each card in the hand that may be of the color is a sign of a bluff. These count as so many more,
# or fewer: this seat has one card, and what `Tally` has noted of the player.
_MUST_BE_STOPPED: Final = 2
_LOOSE: Final = 3
_CLEARED: Final = 2
_ENOUGH: Final = 4


class Candidate:
    def __init__(self, offer: Offer, score: float) -> None:
        self.offer: Final = offer
        self.score: Final = score
        # Of `expert`'s tries.
        self.results: Final[list[float]] = []


class Hard(Normal):
    def __init__(self, chance: Seeded, weights: list[Weight]) -> None:
        super().__init__(chance)
        self.remembers = True
        self.weights: Final = weights
        self._total = 0.0
        self._best: Offer | None = None
        self._best_score = 0.0
        # Kept only during `candidates`.
        self._kept: list[Candidate] | None = None
        # The bands of this hand and of the shortest rival's.
        self._own: i64 = 0
        self._rival: i64 = 0
        # What a point is worth now, and the points of an average card on each side.
        self._point = 0.0
        self._usual = 0.0
        self._usuals: list[float] = []

    def decide(self, s: Sight) -> Offer:
        if s.allows(fast.CHALLENGE):
            answer = plain_answer(s)
            if answer is not None:
                return answer
        elif s.one_plain_play():
            return s.box.play(s.playable[0], WILD, NOBODY)
        self._weigh(s)
        assert self._best is not None
        return self._best

    def candidates(self, s: Sight) -> list[Candidate]:
        """The moves that `decide` picks from."""
        kept: list[Candidate] = []
        self._kept = kept
        self._weigh(s)
        self._kept = None
        return kept

    def _add(self, index: i64) -> None:
        self._total += self.weights[index].value

    def _rate(self, offer: Offer) -> None:
        if self._best is None or self._total > self._best_score:
            self._best, self._best_score = offer, self._total
        if self._kept is not None:
            self._kept.append(Candidate(offer, self._total))
        self._total = 0.0

    def _weigh(self, s: Sight) -> None:
        self._best = None
        self._own = band(s.size)
        shortest: i64 = 63
        for seat in range(s.players):
            if s.is_rival(seat) and s.count(seat) < shortest:
                shortest = s.count(seat)
        self._rival = band(shortest)
        self._point = points.point_worth(s, shortest)
        if self._point > 0.0:
            if not self._usuals:
                self._usuals = [points.usual_points(s.box, False), points.usual_points(s.box, True)]
            self._usual = self._usuals[1 if s.dark else 0]

        if s.decision == fast.GAMBLE:
            self._rate(s.naming(rarest_suit(s.tally.suits + s.suits)))
            return
        if s.decision == fast.MORE:
            self._weigh_more(s)
            return
        if s.decision == fast.COLOR:
            for suit in range(SUITS):
                self._add_color(s, suit, 2, s.suits, s.specials, s.ahead(1))
                self._rate(s.naming(suit))
            return
        worth_keeping = True
        for option in range(s.options):
            way = s.playable[option]
            worth_keeping = worth_keeping and (way.moves_hands or way.flexed or not way.number)
            self._weigh_card(s, option, way)
        if s.decision == fast.ANSWER:
            # Nobody tuned on a deflection, and a stack that knocks the hand out is never taken.
            worth_keeping = s.stack < s.room_left(s.seat) and not s.box.deflect
        if s.allows(s.decline()) and (
            not s.options or (worth_keeping and s.size < _TOO_MANY_TO_HOARD)
        ):
            self._add_declining(s)
            self._rate(s.decline())
        if s.allows(fast.CHALLENGE) and is_suspect(s):
            self._add_doubt(s)
            self._rate(fast.CHALLENGE)

    def _weigh_more(self, s: Sight) -> None:
        """Of a run of one number, the card of the longest color goes last, and stays in force."""
        for option in range(s.options):
            self._total = -_ORDER * float(in_suit(s.suits, s.playable[option].suit))
            self._rate(s.box.play(s.playable[option], WILD, NOBODY))
        if not s.options:
            self._rate(s.decline())

    def _weigh_card(self, s: Sight, option: i64, way: Way) -> None:
        twin: i64 = 0
        for other in range(s.options):
            if other != option and s.playable[other] is way:
                if other < option:
                    return
                twin = 1
        if way.names_color and s.box.has_colors:
            for suit in range(SUITS):
                self._weigh_play(s, way, suit, twin)
        else:
            self._weigh_play(s, way, way.suit, twin)

    def _weigh_play(self, s: Sight, way: Way, suit: i64, twin: i64) -> None:
        if way.needs_target:
            for steps in range(s.seats_in() - 1):
                target = s.ahead(steps + 1)
                self._add_play(s, way, suit, target, twin)
                self._rate(s.box.play(way, suit, target))
        else:
            self._add_play(s, way, suit, NOBODY, twin)
            self._rate(s.box.play(way, suit, NOBODY))

    def _add_play(self, s: Sight, way: Way, suit: i64, target: i64, twin: i64) -> None:
        gone: i64 = 1
        specials_gone = i64(not way.number)
        if way.discards_all:
            gone, specials_gone = in_suit(s.suits, suit), in_suit(s.specials, suit)
        run: i64 = 0
        if s.box.same_number and way.plain:
            run = s.symbols.of(way) - 1
        if gone + run >= s.size:
            self._total = GOING_OUT
            return
        suits = s.suits - gone * suit_unit(way.suit)
        specials = s.specials - specials_gone * suit_unit(way.suit)
        wilds = capped(in_suit(suits, WILD), 2)
        follower = s.after(s.seat) if way.plain else s.follower(way, False)
        again = i64(follower == s.seat)

        self._add_kind(s, kind_of(way), wilds, colored_in(specials))
        self._total += _RUN * float(run)
        if self._point > 0.0:
            self._total += self._point * points.swing_of_play(s, way, suit, target, self._usual)
        if s.box.mercy != NO_LIMIT:
            self._add_mercy(s, way)
        if s.box.marks:
            self._add_marks(s, way, follower)
        if way.moves_hands:
            self._add_moving(s, way, target, wilds)
            return
        if target != NOBODY:
            rival: i64 = 1 if s.is_rival(target) else 0
            self._add(f.TARGET.at(band(s.count(target)), rival, 1 if target == follower else 0))
        if way.effect == fast.FLIP:
            wild_backs = capped(in_suit(s.next_backs, WILD), 2)
            short = capped(s.count(follower) - 1, 2)
            self._add(f.BACKS.at(wild_backs, colors_in(s.next_backs), short))
            return
        if suit == WILD:
            return

        if way.discards_all:
            self._add(f.SWEEP.at(capped(gone - 1, 4), self._own, 0))
        if way.restricted and s.box.challenges and s.decision != fast.ANSWER:
            bluff: i64 = 1 if s.would_bluff(way) else 0
            room = capped(s.tally.trails[s.seat].room(s.color & 3), 2)
            self._add(f.BLUFF.at(bluff, self._own, room))
        self._add_color(s, suit, again + 2 * i64(way.suit == WILD), suits, specials, follower)
        self._add(f.SPREAD.at(colors_in(suits), wilds, self._own))
        alike: i64 = 0
        if way.suit != WILD:
            alike = capped(s.symbols.of(way) - 1 - twin, 2)
            sort: i64 = 0 if way.number else 2 if again else 1
            self._add(f.SYMBOL_LEFT.at(sort, alike, capped(in_suit(suits, suit), 2)))
            self._add(f.TWIN.at(sort, twin, self._own))
        if again:
            chained = alike > 0 or in_suit(specials, suit) > 0
            follow_up: i64 = 3 if chained else 2 if in_suit(suits, suit) else 1 if wilds else 0
            numbers = capped(colored_in(suits - specials), 3)
            self._add(f.CHAIN.at(follow_up, numbers, capped(self._rival, 2)))
        elif s.is_rival(follower):
            self._add_answers(s, way, suit, follower)

    def _add_marks(self, s: Sight, way: Way, follower: i64) -> None:
        ways: i64 = 2 if way.flexed else 0 if s.box.faces[way.index].flex is None else 1
        self._add(f.MARK_WAY.at(kind_of(way), ways, self._own))
        self._add(f.MARK_RACE.at(kind_of(way), ways >> 1, self._rival))
        after = s.marks_after(way)
        for seat in range(s.players):
            change = (s.marks >> seat & 1) * 2 + (after >> seat & 1)
            if seat == s.seat:
                self._add(f.MARK_OWN.at(change, capped(s.two_way - capped(ways, 1), 3), self._own))
            elif s.is_rival(seat):
                self._add(
                    f.MARK_RIVAL.at(change, band(s.count(seat)), 1 if seat == follower else 0)
                )

    def _add_mercy(self, s: Sight, way: Way) -> None:
        weight = f.weight_of(way)
        answering: i64 = 1 if s.decision == fast.ANSWER else 0
        self._add(f.MERCY_OWN.at(weight, f.margin(s.room_left(s.seat)), answering))
        spent = way.stackable and way.amount == s.heaviest
        kept = s.second_heaviest if spent else s.heaviest
        victim = s.follower(way, True) if weight else NOBODY
        if victim == s.seat:
            self._add(f.MERCY_SELF.at(0, 0 if kept < way.amount else 1 if kept <= 4 else 2, 0))
        elif weight:
            after = s.room_left(victim) - s.stack - way.amount
            self._add(f.MERCY_VICTIM.at(weight, f.margin(after), answering))
        if not way.moves_hands:
            before = f.margin(s.room_left(s.ahead(-1)))
            self._add(f.MERCY_GUARD.at(f.heft(kept), self._own, before))

    def _add_kind(self, s: Sight, kind: i64, wilds: i64, specials: i64) -> None:
        self._add(f.KIND.start + kind)
        self._add(f.KIND_OWN.at(kind, self._own, 0))
        self._add(f.KIND_NEXT.at(kind, band(s.count(s.ahead(1))), 0))
        self._add(f.KIND_RACE.at(kind, capped(self._own - 1, 2), capped(self._rival, 2)))
        self._add(f.KIND_DECISION.at(kind, s.decision, 0))
        self._add(f.KIND_WILDS.at(kind, wilds, capped(specials, 2)))
        if s.seats_in() > 2:
            before, later = _roughly(s.count(s.ahead(-1))), _roughly(s.count(s.ahead(2)))
            self._add(f.KIND_AROUND.at(kind, before, later))
        if s.box.teams:
            place: i64 = 0 if s.ahead(2) == s.ally else 1
            self._add(f.KIND_PARTNER.at(kind, place, _roughly(s.count(s.ally))))

    def _add_color(
        self, s: Sight, suit: i64, manner: i64, suits: i64, specials: i64, follower: i64
    ) -> None:
        """The worth of leaving this color in force, with these cards still in hand."""
        left = in_suit(suits, suit)
        strong = in_suit(specials, suit)
        self._add(f.SUIT_LEFT.at(manner, capped(left, 4), self._own))
        self._add(f.SUIT_SPECIALS.at(manner, capped(strong, 2), capped(left - strong, 2)))
        if follower == s.seat:
            return
        tally = s.tally
        if s.is_rival(follower):
            count = s.count(follower)
            trail = tally.trails[follower]
            room = _room(s, follower, suit)
            liked: i64 = 1 if trail.liked == suit else 0
            self._add(f.ROOM.at(room, band(count), liked))
            self._add(f.ROOM_OWN.at(capped(trail.room(suit), 2), self._own, capped(left, 1)))
            self._add(f.SUIT_LEFT_FOLLOWER.at(capped(left, 4), band(count), 0))
            seen = tally.suits + s.suits
            # Near enough: in each 56 cards of a deck, 13 are of a color.
            packs: i64 = (len(s.box.deck) + 55) // 56
            unseen = capped(13 * packs - in_suit(seen, suit), 13 * packs)
            share = unseen * 40 // (capped(56 * packs - colored_in(seen) - 1, 400) + 1)
            self._add(f.UNSEEN_SUIT.at(capped(share - 5, 7), _roughly(count), 0))
        for seat in range(s.players):
            if seat != s.seat and (seat != follower or seat == s.ally) and s.is_in(seat):
                trail = tally.trails[seat]
                room = capped(trail.room(suit), 2)
                if trail.liked == suit:
                    room = 3
                side: i64 = 1 if seat == s.ally else 0
                self._add(f.LATER_ROOM.at(room, capped(s.count(seat) - 1, 3), side))

    def _add_answers(self, s: Sight, way: Way, suit: i64, follower: i64) -> None:
        """How easily the follower can play on this card."""
        count = s.count(follower)
        if way.suit != WILD:
            seen = s.tally.symbols.of(way) + s.symbols.of(way)
            copies: i64 = way.alike if way.number or way.alike > 8 else 8
            self._add(f.UNSEEN_SYMBOL.at(capped(copies - seen, 7), _roughly(count), 0))
        known = s.recall.known[follower]
        if known:
            matches: i64 = 0
            for held in known:
                if held.suit == suit or held.symbol_id == way.symbol_id:
                    matches = 2
                elif matches == 0 and held.suit == WILD:
                    matches = 1
            self._add(f.KNOWN.at(matches, capped(count - len(known), 2), _roughly(count)))

    def _add_moving(self, s: Sight, way: Way, target: i64, wilds: i64) -> None:
        receiver = target if way.effect == fast.SWAP else s.ahead(1)
        got = s.size_after(way, target)
        if s.is_rival(receiver):
            self._add(f.SHED.at(capped(s.size - 1 - got + 6, 12), wilds, 0))
            if s.box.mercy != NO_LIMIT:
                shed = capped((s.size - 1 - got) // 3 + 6, 12)
                self._add(f.MERCY_SHED.at(shed, f.heft(s.heaviest), 0))
        self._add(f.SHED_TO.at(band(got), 1 if s.is_rival(receiver) else 0, 0))

    def _add_declining(self, s: Sight) -> None:
        self._add(f.DECLINE.at(s.decision, self._own, self._rival))
        self._total += self._point * points.swing_of_declining(s, self._usual)
        wilds = capped(in_suit(s.suits, WILD), 2)
        self._add(f.DECLINE_HAND.at(s.decision, colors_in(s.suits), wilds))
        if s.decision == fast.ANSWER:
            self._add(f.DECLINE_STACK.at(0, capped(s.stack, 8), 0))
            if s.box.mercy != NO_LIMIT:
                after = f.margin(s.room_left(s.seat) - s.stack)
                self._add(f.MERCY_ACCEPT.at(after, f.heft(s.heaviest), 0))
        elif s.color != fast.NO_COLOR:
            following = s.ahead(1)
            room = capped(s.tally.trails[following].room(s.color & 3), 3)
            self._add(f.DECLINE_ROOM.at(s.decision, room, _roughly(s.count(following))))

    def _add_doubt(self, s: Sight) -> None:
        accused = s.accused
        count = s.count(accused)
        suit = s.tally.before & 3
        self._total += self._point * points.swing_of_declining(s, self._usual)
        self._add(f.DOUBT.at(_room(s, accused, suit), band(count), 0))
        self._add(f.DOUBT_KNOWN.at(verdict(s), self._own, 0))


def _room(s: Sight, seat: i64, suit: i64) -> i64:
    """Up to 3 for how many of that hand's cards may be of this suit, or 4 if any may."""
    room = s.tally.trails[seat].room(suit)
    if room >= s.count(seat):
        return 4
    return capped(room, 3)


def _roughly(count: i64) -> i64:
    return 0 if count <= 1 else 1 if count <= 3 else 2


def verdict(s: Sight) -> i64:
    """Whether the card that can be challenged is a bluff, by the cards that this seat has seen."""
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
        return None if s.options else fast.ACCEPT
    return fast.CHALLENGE if verdict(s) == _BLUFF else None
