"""The ladder: set tables for one person, each of which teaches something and is harder."""

from collections.abc import Sequence
from typing import Any

from drawfour import Rules
from drawfour.engine import quoted
from drawfour.protocol import Refusal
from drawfour.table.log._setup import Player, Setup
from drawfour.table.seats._seating import with_bot
from drawfour.table.solo._cast import CAST, RIVALS, Character


def rival_named(name: str) -> Character:
    if name not in RIVALS:
        raise Refusal("bad_request", f"A rival is one of {', '.join(RIVALS)}, not {quoted(name)}.")
    return RIVALS[name]


def with_rival(setup: Setup, rival: Character) -> Setup:
    setup = with_bot(setup, rival.bots[0], rival.look)
    for level in rival.bots[1:]:
        setup = with_bot(setup, level)
    return setup


def character_of(player: Player) -> Character | None:
    return CAST.get(player.look) if player.bot else None


def rival_at(rules: dict[str, Any], players: Sequence[Player]) -> str | None:
    """Whose table this is. With other rules or another line-up it is nobody's."""
    bots = [player for player in players if player.bot is not None and player.gone is None]
    if not bots or len(players) != len(bots) + 1:
        return None
    rival = character_of(bots[0])
    same_bots = rival and rival.bots == tuple(player.bot for player in bots)
    return rival.name if rival and same_bots and rival.rules == Rules.from_dict(rules) else None
