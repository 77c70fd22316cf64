"""A layout, looked up once for one set of rules and table size, so that a step need not search."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from drawfour.engine import Rules
from drawfour.engine.fast import NOBODY, Box, Offer, box_for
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
        self.offers: Final[dict[int, Offer]] = dict(zip(self.actions, box.offers, strict=True))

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
    return _plan(rules, players, box_for(rules))


@lru_cache(maxsize=64)
def _plan(rules: Rules, players: int, box: Box) -> Plan:
    return Plan(rules, players, box)
