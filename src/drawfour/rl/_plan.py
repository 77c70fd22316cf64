"""Writes observations, by a layout that is looked up once for a set of rules and a table size."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from drawfour.engine import Rules, fast
from drawfour.engine.fast import MARK_BITS, NO_COLOR, NOBODY, Box, Face, Round, Way
from drawfour.rl._layout import layout_for


class Plan:
    def __init__(self, rules: Rules, players: int, box: Box) -> None:
        layout = layout_for(rules)
        self.rules: Final = rules
        self.players: Final[i64] = players
        self.box: Final = box
        self.layout: Final = layout
        self.size: Final[i64] = layout.size
        self.most: Final[i64] = layout.most
        self.faces: Final[i64] = len(layout.faces)
        self.colors: Final[i64] = len(layout.colors)
        self.no_actions: Final = bytearray(len(layout.actions))

        # Each face's place in a field of faces.
        self.places: Final[list[int]] = [layout.faces[face.name] for face in box.faces]
        # Each offer's action or NOBODY, and the other way. The seat of one that is aimed stands
        # for that many steps.
        self.actions: Final[list[int]] = [layout.numbers.get(offer, NOBODY) for offer in box.offers]
        self.offers: Final[dict[int, fast.Offer]] = dict(zip(self.actions, box.offers, strict=True))

        at = {name: field.start for name, field in layout.fields.items()}
        # A face's place is also its place in the observation.
        assert at["hand"] == 0
        self.at_top: Final[i64] = at["top"]
        self.at_played: Final[i64] = at["played"]
        self.at_decision: Final[i64] = at["decision"]
        self.at_turn: Final[i64] = at["turn"]
        self.at_counts: Final[i64] = at["counts"]
        self.at_players: Final[i64] = at["players"]
        self.at_anticlockwise: Final[i64] = at["anticlockwise"]
        self.at_penalty: Final[i64] = at["penalty"]
        self.at_jump_in: Final[i64] = at["jump_in"]
        self.at_draw_count: Final[i64] = at["draw_count"]
        self.at_discard_count: Final[i64] = at["discard_count"]
        # An edition that lacks one of these fields never has anything to put in it.
        self.at_color: Final[i64] = at.get("color", layout.size)
        self.at_played_color: Final[i64] = at.get("played_color", layout.size)
        self.at_drew_color: Final[i64] = at.get("drew_color", layout.size)
        self.at_dark: Final[i64] = at.get("dark", layout.size)
        self.at_pile_back: Final[i64] = at.get("pile_back", layout.size)
        self.at_backs: Final[i64] = at.get("backs", layout.size)
        self.at_marks: Final[list[int]] = [at[mark] for mark in layout.marks]

    def capped(self, count: i64) -> i64:
        return count if count < self.most else self.most

    def __reduce__(self) -> tuple[object, ...]:
        return plan_for, (self.rules, self.players)


def plan_for(rules: Rules, players: int) -> Plan:
    # Faces are told apart by identity, so a plan is good only for the box that it was made from.
    return _plan(rules, players, fast.box_for(rules))


_plan = lru_cache(maxsize=64)(Plan)


# Compiled code indexes a bytearray directly only by an `int`, and never in `+=`.
def _put(numbers: bytearray, at: int, value: int) -> None:
    numbers[at] = value


def _count(numbers: bytearray, at: int) -> None:
    numbers[at] = numbers[at] + 1


class Observer(fast.Listener):
    """Reads only what the seat may see: of the round itself, or from a view of one with stand-ins
    for all else. The tests hold the two to one result, byte for byte."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.plan: Final = plan
        # The part of an observation that is alike for all seats and outlasts a move.
        self.common = bytearray(plan.size)
        _put(self.common, plan.at_players, plan.players)
        self.played_color: list[int] = [NO_COLOR] * plan.players
        self.drew_color: list[int] = [NO_COLOR] * plan.players

    def play(self, seat: i64, way: Way, color: i64) -> None:
        self.played_color[seat] = color
        _count(self.common, self.plan.at_played + self.plan.places[way.index])

    def discard(self, seat: i64, face: Face) -> None:
        _count(self.common, self.plan.at_played + self.plan.places[face.index])

    def turn_draw(self, seat: i64, color: i64) -> None:
        self.drew_color[seat] = color

    def dry(self, seat: i64, color: i64) -> None:
        self.drew_color[seat] = color

    def reshuffle(self, count: i64) -> None:
        plan = self.plan
        self.common[plan.at_played : plan.at_played + plan.faces] = bytes(plan.faces)

    def observe(self, r: Round, seat: i64) -> bytearray:
        seen = self.common.copy()
        self.complete(r, seat, seen, 0)
        return seen

    def complete(self, r: Round, seat: i64, seen: bytearray, at: i64) -> None:
        """Completes an observation that starts at this place, and has `common` in it."""
        plan = self.plan
        places = plan.places
        for card in r.hands[seat]:
            _count(seen, at + places[(card.dark if r.dark else card.light).index])
        _put(seen, at + plan.at_top + places[r.top().index], 1)
        _put(seen, at + plan.at_draw_count, plan.capped(len(r.pile)))
        _put(seen, at + plan.at_discard_count, plan.capped(len(r.discards)))
        if r.color != NO_COLOR:
            _put(seen, at + plan.at_color + r.color, 1)
        if r.direction < 0:
            _put(seen, at + plan.at_anticlockwise, 1)
        if r.penalty is not None:
            _put(seen, at + plan.at_penalty, plan.capped(r.penalty.amount))
        if r.jump_in:
            _put(seen, at + plan.at_jump_in, 1)

        other = seat
        for steps in range(r.players):
            _put(seen, at + plan.at_counts + steps, plan.capped(len(r.hands[other])))
            if other == r.turn:
                _put(seen, at + plan.at_turn + steps, 1)
                _put(seen, at + plan.at_decision + r.decision, 1)
            color: i64 = self.played_color[other]
            if color != NO_COLOR:
                _put(seen, at + plan.at_played_color + steps * plan.colors + color, 1)
            color = self.drew_color[other]
            if color != NO_COLOR:
                _put(seen, at + plan.at_drew_color + steps * plan.colors + color, 1)
            if r.marks:
                for n in range(len(plan.at_marks)):
                    on = r.marks >> (MARK_BITS * n + other) & 1
                    _put(seen, at + plan.at_marks[n] + steps, on)
            other = (other + r.direction) % r.players
        if r.box.two_sided:
            self._add_backs(r, seat, seen, at)

    def _add_backs(self, r: Round, seat: i64, seen: bytearray, at: i64) -> None:
        plan = self.plan
        places = plan.places
        if r.dark:
            _put(seen, at + plan.at_dark, 1)
        if r.pile:
            _put(seen, at + plan.at_pile_back + places[r.back(r.pile[-1]).index], 1)
        row = plan.at_backs
        for steps in range(1, r.players):
            for card in r.hands[(seat + steps * r.direction) % r.players]:
                _count(seen, at + row + places[(card.light if r.dark else card.dark).index])
            row += plan.faces
