"""Several people on one device.

The first of them, its keeper, has the tokens, and the others sit `beside` that one. They come and
go with one connection, which is sent the hand of whoever holds the device, or else none.
"""

from msgspec.structs import replace

from drawfour.protocol import Refusal, checked_name
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Entry, notice
from drawfour.table.log._setup import Player, Setup
from drawfour.table.log._state import TableState
from drawfour.table.seats._seating import with_person


def add_person(table: TableState, sender: Player, message: m.AddPerson) -> Entry:
    name = checked_name(message.name, table.limits.name_length)
    if table.setup.locked:
        raise Refusal("table_locked")
    if table.setup.among_strangers:
        raise Refusal("one_each")
    setup = with_person(table.setup, name, None, sender.since, None, message.look)
    presence = {"connection": sender.connection, "held": sender.held, "absent": sender.absent}
    setup = setup.changing(setup.players[-1], beside=sender.keeper, **presence)
    return Entry(setup=setup, notices=[notice("joined", setup.players[-1])])


def on_device(setup: Setup, keeper_id: int, player_id: int | None) -> Player:
    """The player whom a connection names, or else its own."""
    player = setup.player(keeper_id if player_id is None else player_id)
    if player_id is not None and player.keeper != keeper_id:
        raise Refusal("not_your_player")
    return player


def hand_over(setup: Setup, player: Player) -> Setup:
    """When a keeper leaves a device, the next person on it gets its tokens."""
    rest = [p for p in setup.staying if p.beside == player.id]
    if not rest:
        return setup
    heir = min(rest, key=lambda p: p.id)
    for other in rest:
        setup = setup.changing(other, beside=heir.id)
    tokens = {"token_hash": player.token_hash, "spare_hashes": player.spare_hashes}
    setup = setup.changing(heir, beside=None, **tokens)
    return setup.changing(player, token_hash=None, spare_hashes=())


def apart(setup: Setup, player: Player, token_hash: str, now: float) -> Setup:
    """With this player on a device of their own, which has that token."""
    setup = hand_over(setup, player)
    moved = replace(player, beside=None, token_hash=token_hash, spare_hashes=())
    moved = replace(moved, connection=None, since=now, held=False, transfer=None, claim=None)
    return replace(setup, players=tuple(moved if p.id == moved.id else p for p in setup.players))
