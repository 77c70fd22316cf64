"""The entries of a table's log. These are stored, so fields may only be added."""

from typing import Any, Literal, NamedTuple, cast

import msgspec
from msgspec import Struct

from drawfour import Move
from drawfour.engine import Step
from drawfour.protocol.states import Notice, NoticeType
from drawfour.table.log._setup import Player, Setup


class Deal(Struct, omit_defaults=True):
    number: int
    # The player in each seat.
    seats: list[int]
    rules: dict[str, Any]
    step: Step
    # Seeds the bots' choices and delays, so that every process plans the same ones.
    bot_seed: int = msgspec.field(name="whim")
    clock_seconds: int = 0
    # In a puzzle, the moves that stand after others were taken back.
    made: list[Step] = []


class Memory(Struct):
    """With the setup beside it, all that must outlast the entries before this one."""

    chat: list[Notice]
    requests: list[str]
    # Of the log before this entry, in bytes.
    size: int = 0


class Entry(Struct, omit_defaults=True):
    """One change, made of whichever parts it needs."""

    # When, by the wall clock and by the table's own, which stands still while nobody plays.
    at: float = 0.0
    elapsed: float | None = None
    # PLAYER:ID of the message that asked for it.
    request: str | None = None
    memory: Memory | None = None
    setup: Setup | None = None
    deal: Deal | None = None
    step: Step | None = None
    timed_out: bool = False
    extra_seconds: int = 0
    # Bots are quick until a person's turn, or take no time for the rest of the round.
    hurry: Literal["turn", "round"] | None = None
    dare_done: bool = False
    # A seat that is out, and the one that it backs.
    backs: tuple[int, int] | None = None
    to_lobby: bool = False
    notices: list[Notice] = []
    # Players whose profiles are being deleted.
    forgotten: list[int] = []


class Action(NamedTuple):
    """A move about to be made, or with none time being called, and the rest of its entry."""

    seat: int | None
    move: Move | None
    entry: Entry


Change = Entry | Action


def notice(kind: NoticeType, player: Player | None, **more: Any) -> Notice:
    about = {"player": player and player.id, "name": player and player.name}
    return cast(Notice, {"type": kind, **about, **more})


class DamagedError(Exception):
    """A table's log cannot be read."""


_DECODER = msgspec.json.Decoder(Entry)
encode = msgspec.json.Encoder().encode


def decode(body: bytes) -> Entry:
    try:
        entry = _DECODER.decode(body)
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        # The cause is left out, since it could quote a hand or a name into the server's log.
        raise DamagedError(f"an entry cannot be decoded ({type(error).__name__})") from None
    if entry.setup is not None:
        entry.setup = entry.setup.upgraded()
    return entry
