"""Which options a header names. A new option needs no change here: it is named where it is on."""

from typing import Any

from drawfour.engine import Rules

VERSION = 2
_IN_FIRST = {
    "edition", "rulebook", "specials_match", "after_draw", "voluntary_draw", "wild_draw",
    "uno_penalty", "opening", "last_card", "hand_size", "target", "scoring", "shuffle_hands",
    "blanks", "stacking", "draw_until_playable", "seven_zero", "jump_in", "teams",
}  # fmt: skip
_IN_SECOND = _IN_FIRST | {"same_number", "deflect", "play_on", "mercy", "cards"}


def _later_ones_off() -> dict[str, Any]:
    return {name: value for name, value in Rules().to_dict().items() if name not in _IN_FIRST}


def as_read(named: dict[str, Any]) -> dict[str, Any]:
    return named | _later_ones_off() | named


def as_written(options: dict[str, Any]) -> tuple[int, dict[str, Any]]:
    """Version 1 wherever that can hold the game, so that more programs can read it."""
    off = _later_ones_off()
    needed = {name for name, value in options.items() if name not in off or value != off[name]}
    first = needed <= _IN_FIRST and options.get("stacking") != "any"
    named = needed if first else needed | _IN_SECOND
    return 1 if first else VERSION, {name: options[name] for name in options if name in named}
