"""People coming, going and talking."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from drawfour.protocol import Refusal, checked_name, checked_words
from drawfour.protocol import messages as m
from drawfour.table._entries import Entry, notice
from drawfour.table._seating import unlike_others, with_person, without
from drawfour.table._setup import Member, Player
from drawfour.table._state import TableState


def join(
    table: TableState, name: str, token: str, now: float, member: Member | None = None
) -> Entry:
    name = checked_name(name, table.limits.name_length)
    if table.setup.locked:
        raise Refusal("table_locked")
    setup = with_person(table.setup, name, token, now, member)
    return Entry(setup=setup, notices=[notice("joined", setup.players[-1])])


def arrive(table: TableState, player: Player, connection: str, now: float) -> Entry:
    setup = table.setup
    if not setup.attended:
        # The wait for the others starts now: a table left overnight does not begin without them.
        setup = replace(setup, players=tuple(replace(p, since=now) for p in setup.players))
    setup = setup.changing(player, connection=connection, since=now, absent=False, held=False)
    return Entry(setup=setup, notices=[notice("back", player)] if player.absent else [])


def drop(table: TableState, is_dead: Callable[[str, float], bool], now: float) -> Entry | None:
    """Marks as away everyone whose connection, given with the time it came, is no more."""
    setup = table.setup
    for player in setup.players:
        if player.connection is not None and is_dead(player.connection, player.since):
            setup = setup.changing(player, connection=None, since=now, held=False)
    return None if setup is table.setup else Entry(setup=setup)


def next_absence(table: TableState) -> tuple[float, Player] | None:
    """Who is the next to be waited for no longer, and when."""
    away = [p for p in table.setup.people if p.connection is None and not p.absent]
    if not away or not table.setup.attended:
        return None
    player = min(away, key=lambda p: p.since)
    return player.since + table.limits.stand_in_seconds, player


def mark_absent(table: TableState, player: Player) -> Entry:
    playing = table.play and not table.play.over and player.id in table.play.deal.seats
    setup = table.setup.changing(player, absent=True)
    return Entry(setup=setup, notices=[notice("stand_in", player)] if playing else [])


def go(table: TableState, player: Player, how: Literal["left", "removed"]) -> Entry:
    setup = table.setup.changing(player, gone=how, connection=None, held=False)
    seats = [] if table.play is None else table.play.deal.seats
    return Entry(setup=without(setup, seats), notices=[notice(how, player)])


def leave(table: TableState, player: Player, message: m.Leave) -> Entry:
    return go(table, player, "left")


def _among_friends(table: TableState) -> None:
    """A change of name would serve as chat too."""
    if table.setup.among_strangers:
        raise Refusal("no_chat")


def rename(table: TableState, player: Player, message: m.Rename) -> Entry:
    _among_friends(table)
    name = checked_name(message.name, table.limits.name_length)
    return Entry(
        setup=table.setup.changing(player, name=unlike_others(table.setup, name, player.id))
    )


def chat(table: TableState, player: Player, message: m.Chat) -> Entry:
    _among_friends(table)
    text = checked_words(message.text, table.limits.chat_length)
    return Entry(notices=[notice("chat", player, text=text)])


def react(table: TableState, player: Player, message: m.React) -> Entry:
    return Entry(notices=[notice("reaction", player, reaction=message.reaction)])


def pause(table: TableState, player: Player, message: m.Pause) -> Entry | None:
    if table.setup.matched:
        raise Refusal("rated_table")
    if message.paused == table.setup.paused:
        return None
    said = notice("paused" if message.paused else "resumed", player)
    return Entry(setup=replace(table.setup, paused=message.paused), notices=[said])


def hold(table: TableState, player: Player, message: m.Hold) -> Entry | None:
    if message.held == player.held:
        return None
    return Entry(setup=table.setup.changing(player, held=message.held))
