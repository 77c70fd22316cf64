"""How far up the ladder of rivals a profile has come."""

from typing import Any

from msgspec import Struct

from drawfour.players._profiles import on_device
from drawfour.protocol import Refusal
from drawfour.store import Sql
from drawfour.table import RIVALS


class Rung(Struct):
    name: str
    look: int
    bots: list[str]
    rules: dict[str, Any]
    beaten: bool
    open: bool


class Ladder(Struct):
    rivals: list[Rung]


def ladder(sql: Sql, device: str) -> Ladder:
    """A device without a profile stands at its foot."""
    profile = on_device(sql, device)
    beaten = [] if profile is None else profile.details.beaten
    rungs: list[Rung] = []
    for name, rival in RIVALS.items():
        is_open = not rungs or rungs[-1].beaten or name in beaten
        rules = rival.rules.to_dict(full=False)
        rungs.append(Rung(name, rival.look, list(rival.bots), rules, name in beaten, is_open))
    return Ladder(rungs)


def check_rival(sql: Sql, device: str, name: str) -> None:
    if any(rung.name == name and not rung.open for rung in ladder(sql, device).rivals):
        raise Refusal("still_locked", "Beat the rival below this one first.")
