"""The bots' characters: the regulars of every table, and the ladder's rivals."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from drawfour import Rules


class Character(Struct, frozen=True):
    """See cast.toml. Only a rival has more than the first three."""

    name: str
    look: int
    says: dict[str, str]
    bots: tuple[str, ...] = ()
    changes: dict[str, Any] = {}
    habit: str | None = None
    cards: tuple[str, ...] = ()
    words: dict[str, str] = {}
    feats: dict[str, str] = {}

    @property
    def rules(self) -> Rules:
        return Rules.from_dict({**self.changes, "target": 0})


_FILE = Path(__file__).with_name("cast.toml")
_PARTS = msgspec.toml.decode(_FILE.read_bytes(), type=dict[str, list[Character]])
RIVALS = {rival.name: rival for rival in _PARTS["rival"]}
CAST = {each.look: each for each in _PARTS["regular"] + _PARTS["rival"]}
