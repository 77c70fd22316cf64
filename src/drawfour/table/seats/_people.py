"""People coming, going and talking.

Of several on one device the first is its keeper, and the others sit `beside` that one. They come
and go with one connection, which is sent the hand of whoever holds the device, or else none.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Literal

from msgspec.structs import replace

from drawfour.protocol import Refusal, checked_name, checked_words
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Entry, notice
from drawfour.table.log._setup import Member, Player, Setup, Token
from drawfour.table.log._state import TableState
from drawfour.table.seats._seating import (
    LOOKS,
    check_welcome,
    unlike_others,
    with_look,
    with_person,
    without,
    without_claims_of,
)
from drawfour.table.seats._tokens import extended


def join(
    asked: m.NewSeat, token: str, member: Member | None, table: TableState, now: float
) -> Entry:
    setup, name = table.setup, checked_name(asked.name, table.limits.name_length)
    if setup.locked:
        raise Refusal("table_locked")
    if member is not None:
        check_welcome(setup, member.browser, member.badge.profile if member.badge else None)
        setup = without_claims_of(setup, member.browser)
    setup = with_person(setup, name, token, now, member, asked.look)
    return Entry(setup=setup, notices=[notice("joined", setup.players[-1])])


def arrive(
    table: TableState, people: Sequence[int], connection: str, now: float, *, dares: bool
) -> Entry:
    """They are on this device now, wherever each of them was before."""
    setup = regrouped(table.setup, people)
    player = setup.player(people[0])
    if not setup.attended:
        # The wait for the others starts now: a table left overnight does not begin without them.
        setup = replace(setup, players=tuple(replace(p, since=now) for p in setup.players))
    back = [p for p in setup.device_of(player) if p.absent]
    said = [notice("back", p, played=p.id in table.stood_in_for) for p in back]
    here = setup.changing_device(player, connection=connection, since=now, absent=False, held=False)
    return Entry(setup=here.changing_device(player, dares=dares), notices=said)


def drop(table: TableState, is_dead: Callable[[str, float], bool], now: float) -> Entry | None:
    """Marks as away everyone whose connection, given with the time it came, is no more."""
    setup = table.setup
    for player in setup.players:
        if player.connection is not None and is_dead(player.connection, player.since):
            setup = setup.changing(player, connection=None, since=now, held=False)
    return None if setup is table.setup else Entry(setup=setup)


def awaited(table: TableState) -> list[tuple[float, Player]]:
    """Those who have dropped out and are still waited for, and until when."""
    away = table.setup.dropped_out
    return [(p.since + table.limits.stand_in_seconds, p) for p in away] if away else []


def mark_absent(table: TableState, player: Player) -> Entry:
    seats = table.play.deal.seats if table.play and not table.play.over else []
    said = [notice("stand_in", p) for p in table.setup.device_of(player) if p.id in seats]
    return Entry(setup=table.setup.changing_device(player, absent=True), notices=said)


def go(table: TableState, setup: Setup, player: Player, how: Literal["left", "removed"]) -> Entry:
    setup = regrouped(setup.changing(player, gone=how, connection=None, held=False, claim=None))
    seats = [] if table.play is None else table.play.deal.seats
    return Entry(setup=without(setup, seats), notices=[notice(how, player)])


def leave(table: TableState, player: Player, message: m.Leave) -> Entry:
    return go(table, table.setup, player, "left")


def _among_friends(table: TableState) -> None:
    """A change of name would serve as chat too."""
    if table.setup.among_strangers:
        raise Refusal("no_chat")


def rename(table: TableState, player: Player, message: m.Rename) -> Entry:
    _among_friends(table)
    name = checked_name(message.name, table.limits.name_length)
    setup = table.setup.changing(player, name=unlike_others(table.setup, name, player.id))
    if message.look is None or message.look == player.look:
        return Entry(setup=setup)
    if not 0 <= message.look < LOOKS:
        raise Refusal("still_locked")
    return Entry(setup=with_look(setup, player, message.look))


def chat(table: TableState, player: Player, message: m.Chat) -> Entry:
    _among_friends(table)
    text = checked_words(message.text, table.limits.chat_length)
    return Entry(notices=[notice("chat", player, text=text, seq=table.seq + 1)])


def react(table: TableState, player: Player, message: m.React) -> Entry:
    said = notice("reaction", player, reaction=message.reaction)
    if message.target is not None:
        # Whoever is on show can be hit, also a stand-in for someone who has left.
        said["target"] = (table.setup.find(message.target) or table.setup.player(message.target)).id
    return Entry(notices=[said])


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
    return Entry(setup=table.setup.changing_device(player, held=message.held))


def hurry(table: TableState, player: Player, message: m.Hurry) -> Entry | None:
    """Nobody may cut short another's time to follow the game, or to jump in."""
    play, others = table.play, [p for p in table.setup.people if p.connection and p != player]
    if play is None or play.over or play.hurry or others or not table.bot_level(play.turn):
        return None
    return Entry(hurry="turn")


def skip(table: TableState, player: Player, message: m.Skip) -> Entry | None:
    if table.play is None or table.play.over or table.play.hurry == "round":
        return None
    if not table.only_bots_are_in:
        raise Refusal("people_playing")
    return Entry(hurry="round", notices=[notice("skipped", player)])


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
