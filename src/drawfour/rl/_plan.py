"""A layout, looked up once for one set of rules and table size, so that a step need not search."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from drawfour.engine import Rules
from drawfour.engine.fast import COLORS, Box, Face, box_for
from drawfour.rl._layout import FIRST_COLOR, Action, layout_for


class Play:
    def __init__(self, face: Face, color: i64, steps: i64) -> None:
        self.face: Final = face
        # The color in force afterwards.
        self.color: Final = color
        self.steps: Final = steps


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
        self.first_play: Final[i64] = FIRST_COLOR + self.colors
        self.no_actions: Final = bytearray(len(layout.actions))

        # Each face's place in a field of faces, and the actions that play it under these rules.
        indexes = range(max([card.dark.index for card in box.deck]) + 1)
        self.places: Final[list[int]] = [0 for _ in indexes]
        self.plays: Final[list[list[int]]] = [[] for _ in indexes]
        self.by_action: Final[dict[int, Play]] = {}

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

        for card in box.deck:
            self._add(card.light, COLORS[:4])
            self._add(card.dark, COLORS[4:])

    def capped(self, count: i64) -> i64:
        return count if count < self.most else self.most

    def _add(self, face: Face, colors: list[str]) -> None:
        if self.plays[face.index]:
            return
        self.places[face.index] = self.layout.faces[face.name]
        named: list[str | None] = [None]
        if face.names_color and self.box.has_colors:
            named = [*colors]
        for color in named:
            in_force = face.color if color is None else COLORS.index(color)
            for steps in list(range(1, self.players)) if face.needs_target else [0]:
                action = self.layout.numbers[Action("play", face.name, color, steps)]
                self.plays[face.index].append(action)
                self.by_action[action] = Play(face, in_force, steps)

    def __reduce__(self) -> tuple[object, ...]:
        return plan_for, (self.rules, self.players)


def plan_for(rules: Rules, players: int) -> Plan:
    # Faces are told apart by identity, so a plan is good only for the box that it was made from.
    return _plan(rules, players, box_for(rules))


@lru_cache(maxsize=64)
def _plan(rules: Rules, players: int, box: Box) -> Plan:
    return Plan(rules, players, box)
