"""The cards and options of one `Rules`, laid out for speed. Built once and shared by its games."""

from typing import Any, Final

from mypy_extensions import i64

from drawfour.engine.cards._faces import NO_COLOR, Card
from drawfour.engine.editions import Edition

# More than any hand holds.
NO_LIMIT: Final = 1000


class Box:
    def __init__(self, edition: Edition, options: dict[str, Any], deck: list[Card]) -> None:
        self.deck: Final = deck
        self.cards: Final = {card.name: card for card in deck}
        self.two_sided: Final = deck[0].light is not deck[0].dark
        self.has_colors: Final = any(card.light.color != NO_COLOR for card in deck)
        self.launcher: Final = edition.launcher
        self.last_card_hits: Final = edition.last_card_hits
        self.cannot_open: Final = {p.name for p in edition.deck if p.cannot_open}
        self.own: Final = {p.name for p in edition.deck if p.own}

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
