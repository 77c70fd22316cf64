"""Removing a player, who is then kept out until the host lets them back in."""

from msgspec.structs import replace

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Entry
from drawfour.table.log._setup import Player, Removed
from drawfour.table.log._state import TableState
from drawfour.table.seats._people import go

# Every change of the setup stores them all again.
_REMOVED_KEPT = 20


def remove(table: TableState, host: Player, message: m.Remove) -> Entry:
    setup, player = table.setup, table.setup.player(message.player)
    if player.bot is None and player.keeper != host.keeper:
        tokens = [token for token in setup.tokens if player.id in token.people]
        marks = {mark for token in tokens for mark in (token.hash, token.browser) if mark}
        marks |= {player.badge.profile} if player.badge else set()
        removed = Removed(player.id, player.name, player.look, tuple(sorted(marks)))
        setup = replace(setup, removed=(*setup.removed, removed)[-_REMOVED_KEPT:])
    return go(table, setup, player, "removed")


def let_in(table: TableState, host: Player, message: m.LetIn) -> Entry:
    removed = table.setup.removed
    marks = next((set(r.marks) for r in removed if r.id == message.player), None)
    if marks is None:
        raise Refusal("no_such_player", player=message.player)
    # Whoever was removed from the same device would keep this one out still.
    rest = (r for r in removed if r.id != message.player and marks.isdisjoint(r.marks))
    return Entry(setup=replace(table.setup, removed=tuple(rest)))
