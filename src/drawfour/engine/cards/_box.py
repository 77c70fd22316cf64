"""The cards and options of one `Rules`, laid out for speed. Built once and shared by its games."""

from typing import Any, Final

from mypy_extensions import i64

from drawfour.engine.cards._faces import NO_COLOR, Card, Face, Way
from drawfour.engine.editions import Edition
from drawfour.engine.play._moves import CARDLESS, PLAY, Offer
from drawfour.engine.play._ring import MAX_PLAYERS, NOBODY

# More than any hand holds.
NO_LIMIT: Final = 1000


class Box:
    def __init__(
        self,
        edition: Edition,
        options: dict[str, Any],
        deck: list[Card],
        light: dict[str, Face],
        dark: dict[str, Face],
    ) -> None:
        self.deck: Final = deck
        self.cards: Final = {card.name: card for card in deck}
        self.two_sided: Final = light is not dark
        self.has_colors: Final = any(face.color_id != NO_COLOR for face in light.values())
        self._light: Final = light
        self._dark: Final = dark
        faces = [*light.values(), *(dark.values() if self.two_sided else [])]
        self.faces: Final = faces
        self.named: Final = dark | light
        # For each face, a card that has it on both sides: one whose other side is not known.
        self.halves: Final = [Card(face, face) for face in faces]
        self.has_flex: Final = any(face.flex is not None for face in faces)
        # Every move that these cards allow, by its number.
        self.offers: Final = CARDLESS.copy()
        for face in faces:
            for way in face.ways():
                _number(way, self.offers, self.has_colors, 0 if face.index < len(light) else 4)

        self.marks: Final = list(edition.marks)
        self.launcher: Final = edition.launcher
        self.last_card_hits: Final = edition.last_card_hits
        self.specials_match: Final[bool] = options["specials_match"]
        self.play_after_draw: Final[bool] = options["after_draw"] != "pass"
        self.must_play_drawn: Final[bool] = options["after_draw"] == "must-play"
        self.voluntary_draw: Final[bool] = options["voluntary_draw"]
        self.challenges: Final[bool] = options["wild_draw"] == "challenge"
        self.bluffs_barred: Final[bool] = options["wild_draw"] == "strict"
        self.uno_penalty: Final[i64] = options["uno_penalty"]
        self.opening_applies: Final[bool] = options["opening"] == "apply"
        self.opening_number: Final[bool] = options["opening"] == "number"
        self.last_no_swap: Final[bool] = options["last_card"] == "no-swap"
        self.last_number: Final[bool] = options["last_card"] == "number"
        self.hand_size: Final[i64] = options["hand_size"]
        self.target: Final[i64] = options["target"]
        self.lowest_wins: Final[bool] = options["scoring"] == "lowest"
        self.stacking: Final[bool] = options["stacking"] != "off"
        self.stack_higher: Final[bool] = options["stacking"] == "higher"
        self.stack_any: Final[bool] = options["stacking"] == "any"
        self.draw_until_playable: Final[bool] = options["draw_until_playable"]
        self.jump_in: Final[bool] = options["jump_in"]
        self.teams: Final[bool] = options["teams"]
        self.same_number: Final[bool] = options["same_number"]
        self.deflect: Final[bool] = options["deflect"]
        self.play_on: Final[bool] = options["play_on"]
        self.mercy: Final[i64] = options["mercy"] or NO_LIMIT
        for face in faces:
            as_last = (self.last_no_swap and face.moves_hands) or (
                self.last_number and not face.number
            )
            face.barrable = as_last or (self.bluffs_barred and face.restricted)

    def face(self, name: str, dark: bool) -> Face:
        face = (self._dark if dark else self._light).get(name)
        if face is None:
            raise ValueError(f"The view shows {name!r}, which is not in its rules' deck.")
        return face

    def play(self, way: Way, color: i64, target: i64) -> Offer:
        """The offer to play a card that way. A color or a seat that it does not need is ignored."""
        number: i64 = 0
        if way.names_color and self.has_colors:
            number = color & 3
        if way.needs_target:
            number = number * MAX_PLAYERS + target
        return self.offers[way.offer + number]


def _number(way: Way, offers: list[Offer], has_colors: bool, first_color: int) -> None:
    way.offer = len(offers)
    named = way.names_color and has_colors
    for color in list(range(first_color, first_color + 4)) if named else [NO_COLOR]:
        for target in list(range(MAX_PLAYERS)) if way.needs_target else [NOBODY]:
            offers.append(Offer(len(offers), PLAY, way, color, target))
