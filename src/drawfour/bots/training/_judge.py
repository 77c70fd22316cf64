"""Each seat's chance of winning a round in which all hands are known.

It is only ever shown rounds that `expert` has made up, and those that tune the weights.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._counts import capped, colored_in, colors_in, in_suit, suit_unit
from drawfour.bots.training import _features as f
from drawfour.bots.training._features import Weight, band, kind_of
from drawfour.engine.fast import NO_LIMIT, NOBODY, WILD, Round, hand_points, matching_traits

# A hand that does not go out ends with about one average card and this share of its points now.
_STILL_HELD: Final = 0.45


def grow(power: float) -> float:
    """Close to e to this power, in plain arithmetic, which is the same on every platform."""
    result = 1.0 + max(power, -60.0) / 256.0
    for _ in range(8):
        result *= result
    return result


class Judge:
    def __init__(self, weights: list[Weight]) -> None:
        self.weights: Final = weights
        # One bit for each seat that plays at random.
        self.careless: i64 = 0
        # Where seats play on, to win is to take the place after these.
        self.places_taken: i64 = 0
        self._total = 0.0

    def chance(self, r: Round, seat: i64) -> float:
        """That this seat or its partner wins, judged at the start of a turn or at the end."""
        if r.box.play_on and len(r.gone) > self.places_taken:
            return 1.0 if r.gone[self.places_taken] == seat else 0.0
        ally = r.partner(seat)
        if r.turn == NOBODY:
            return 1.0 if r.round_winner == seat or r.round_winner == ally else 0.0
        ours = 0.0
        everyone = 0.0
        other = r.turn
        for place in range(r.seats_in()):
            odds = self.odds(r, other, place)
            everyone += odds
            if other in (seat, ally):
                ours += odds
            other = r.after(other)
        return ours / everyone

    def standing(self, r: Round, seat: i64, usual: float) -> float:
        """How many more points each rival will add to its total than this seat, on average."""
        everyone = 0.0
        odds = [0.0] * r.players
        other = r.turn
        for place in range(0 if r.turn == NOBODY else r.seats_in()):
            odds[other] = self.odds(r, other, place)
            everyone += odds[other]
            other = r.after(other)
        lead = 0.0
        for other in range(r.players):
            points = float(hand_points(r, other))
            if odds[other] > 0.0:
                points = (1.0 - odds[other] / everyone) * (usual + _STILL_HELD * points)
            lead += -points if other == seat else points / float(r.players - 1)
        return lead

    def _add(self, index: i64) -> None:
        self._total += self.weights[index].value

    def odds(self, r: Round, seat: i64, place: i64) -> float:
        """Chances are in proportion to these. `place` is how many turns away the seat is."""
        self._total = 0.0
        hand = r.hands[seat]
        size: i64 = len(hand)
        own = band(size)
        waiting = capped(place, 1)
        wanted = matching_traits(r)
        suits: i64 = 0
        symbols: i64 = 0
        numbers: i64 = 0
        pairs: i64 = 0
        matches: i64 = 0
        wild_backs: i64 = 0
        heaviest: i64 = 0
        two_way: i64 = 0
        for card in hand:
            face = r.face(card)
            suits += suit_unit(face.suit)
            if face.number:
                numbers += 1
            if face.flex is not None:
                two_way += 1
            if face.moves_hands or not face.number:
                self._add(f.HAND_KIND.at(kind_of(face), own, waiting))
                if face.stackable and face.amount > heaviest:
                    heaviest = face.amount
            if face.traits & wanted:
                matches |= 4 if face.suit == WILD else 1 if face.number else 2
            if symbols & face.symbol_trait and face.suit != WILD:
                pairs += 1
            symbols |= face.symbol_trait
            if r.back(card).suit == WILD:
                wild_backs += 1
        wilds = capped(in_suit(suits, WILD), 2)
        self._add(f.HAND_SIZE.at(capped(size - 1, 15), capped(place, 3), 0))
        self._add(f.HAND_RACE.at(own, band(len(r.hands[r.after(seat)])), waiting))
        self._add(f.HAND_SPREAD.at(colors_in(suits), wilds, own))
        specials = capped(colored_in(suits) - numbers, 2)
        self._add(f.HAND_NUMBERS.at(capped(numbers, 5), wilds, specials))
        self._add(f.HAND_MATCHES.at(matches, own, capped(place, 2)))
        self._add(f.HAND_PAIRS.at(capped(pairs, 3), own, 0))
        if r.box.two_sided:
            self._add(f.HAND_BACKS.at(capped(wild_backs, 2), own, 0))
        if r.box.mercy != NO_LIMIT:
            self._add(f.MERCY_HAND.at(capped(size * 13 // r.box.mercy, 12), f.heft(heaviest), 0))
        if r.box.marks:
            self._add(f.MARK_HAND.at(r.marks >> seat & 1, capped(two_way, 3), own))
        if self.careless >> seat & 1:
            self._add(f.HAND_CARELESS.at(0, own, 0))
        return grow(self._total)
