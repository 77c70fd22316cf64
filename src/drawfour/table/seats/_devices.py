"""Several people on one device.

The first of them is its keeper, and the others sit `beside` that one. They come and go with one
connection, which is sent the hand of whoever holds the device, or else none.
"""

from collections.abc import Collection

from msgspec.structs import replace

from drawfour.protocol import Refusal, checked_name
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Entry, notice
from drawfour.table.log._setup import Member, Player, Setup, Token
from drawfour.table.log._state import TableState
from drawfour.table.seats._seating import check_welcome, with_person
from drawfour.table.seats._tokens import extended


def add_person(table: TableState, sender: Player, token: Token, message: m.AddPerson) -> Entry:
    setup, name = table.setup, checked_name(message.name, table.limits.name_length)
    if setup.locked:
        raise Refusal("table_locked")
    if setup.among_strangers:
        raise Refusal("one_each")
    if setup.host not in setup.device_of(sender):
        check_welcome(setup, token.hash, token.browser)
    setup = with_person(setup, name, None, sender.since, Member(name), message.look)
    presence = {"connection": sender.connection, "held": sender.held, "absent": sender.absent}
    added = setup.players[-1]
    setup = extended(setup.changing(added, beside=sender.keeper, **presence), token, added)
    return Entry(setup=setup, notices=[notice("joined", added)])


def regrouped(setup: Setup, together: Collection[int] = ()) -> Setup:
    """With these players on a device of their own, and every device kept by its first person."""
    keepers: dict[int | None, int] = {}
    beside: dict[int, int | None] = {}
    for player in sorted(setup.staying, key=lambda p: p.id):
        keeper = keepers.setdefault(None if player.id in together else player.keeper, player.id)
        beside[player.id] = None if keeper == player.id else keeper
    players = (replace(p, beside=beside[p.id]) if p.id in beside else p for p in setup.players)
    return replace(setup, players=tuple(players))


def apart(setup: Setup, player: Player, now: float) -> Setup:
    """With this player off the device that they shared, and not yet connected from another."""
    return regrouped(setup, [player.id]).changing(player, connection=None, since=now, held=False)
