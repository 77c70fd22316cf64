"""Making a table, and the host's powers over it."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from drawfour.engine import Rules, quoted
from drawfour.protocol import Limits, Refusal, checked_name, checked_words, one_line
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Action, Entry, notice
from drawfour.table.log._setup import Member, Player, Removed, Setup
from drawfour.table.log._state import TableState
from drawfour.table.seats._own_cards import rewritten, tidied, wordless
from drawfour.table.seats._people import go
from drawfour.table.seats._seating import checked_level, with_bot, with_person, without
from drawfour.table.solo._daily import checked_day, with_daily_bots
from drawfour.table.solo._lessons import LESSONS
from drawfour.table.solo._puzzles import puzzle_named
from drawfour.table.solo._rivals import rival_at, rival_named, with_rival
from drawfour.today import deal_of

BLANK_WORDS_LENGTH = 120
EXTRA_SECONDS = 60
# Every change of the setup stores them all again.
_REMOVED_KEPT = 20


def first_entry(
    request: m.NewTable, token: str, limits: Limits, now: float, member: Member | None = None
) -> Entry:
    special = any((request.lesson, request.rival, request.day, request.puzzle))
    if request.name is None:
        if request.bots or special:
            raise Refusal("bad_request", "A table with bots or a set deal needs a name.")
        empty = Setup(tidied(request.rules).to_dict(), m.Settings())
        return Entry(setup=_with_settings(empty, request.settings))
    name, settings = checked_name(request.name, limits.name_length), request.settings

    def seated(rules: Rules, bots: Iterable[str] = (), **more: Any) -> Setup:
        setup = Setup(rules.to_dict(), m.Settings(), locked=special, **more)
        return reduce(with_bot, bots, with_person(setup, name, token, now, member, request.look))

    if request.day is not None:
        day = checked_day(request.day, now)
        setup = with_daily_bots(seated(deal_of(day).rules, day=day), day)
        # Nobody's reflexes count, so that results can be compared.
        settings = {"pace": settings.get("pace", "normal"), "auto_uno": True, "hints": False}
    elif request.puzzle is not None:
        puzzle = puzzle_named(request.puzzle)
        setup = seated(puzzle.rules, ["expert"] * (puzzle.players - 1), puzzle=puzzle.name)
        settings = {"pace": settings.get("pace", "normal")}
    elif request.rival is not None:
        rival = rival_named(request.rival)
        setup = with_rival(seated(rival.rules), rival)
    elif request.lesson is None:
        setup = seated(tidied(request.rules), request.bots)
    elif request.lesson in LESSONS:
        setup = seated(LESSONS[request.lesson].rules, ["easy"], lesson=request.lesson)
    else:
        known = ", ".join(LESSONS)
        raise Refusal("bad_request", f"A lesson is one of {known}, not {quoted(request.lesson)}.")
    return Entry(setup=_with_settings(setup, settings))


def _with_settings(setup: Setup, changes: dict[str, Any]) -> Setup:
    try:
        settings = msgspec.convert(asdict(setup.settings) | changes, m.Settings)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"In the settings: {str(error)[:200]}") from None
    if settings.first is not None:
        setup.player(settings.first)
    words = (
        one_line(text) and checked_words(text, BLANK_WORDS_LENGTH) for text in settings.blank_words
    )
    return replace(setup, settings=replace(settings, blank_words=tuple(words)))


def _between_rounds(table: TableState) -> None:
    if table.phase == "playing":
        raise Refusal("round_in_progress")


def configure(table: TableState, host: Player, message: m.Configure) -> Entry:
    shown = table.setup if table.setup.shows_words_to(host.id) else wordless(table.setup)
    setup = _with_settings(shown, message.settings)
    if message.rules is not None:
        _between_rounds(table)
        setup = replace(setup, rules=tidied(message.rules).to_dict(), lesson=None)
    return Entry(setup=rewritten(table.setup, shown, setup, host))


def lobby(table: TableState, host: Player, message: m.Lobby) -> Entry | None:
    _between_rounds(table)
    if table.play is None:
        return None
    return Entry(setup=replace(without(table.setup, []), lesson=None), to_lobby=True)


def add_bot(table: TableState, host: Player, message: m.AddBot) -> Entry:
    return Entry(setup=replace(with_bot(table.setup, message.level), lesson=None))


def set_bot(table: TableState, host: Player, message: m.SetBot) -> Entry:
    player = table.setup.player(message.player)
    if player.bot is None:
        raise Refusal("bad_request", "That player is not a bot.")
    if rival_at(table.setup.rules, table.setup.players) is not None:
        _between_rounds(table)
    return Entry(setup=table.setup.changing(player, bot=checked_level(message.level)))


def set_help(table: TableState, host: Player, message: m.SetHelp) -> Entry:
    player = table.setup.player(message.player)
    if player.bot is not None:
        raise Refusal("bad_request", "A bot needs no help.")
    kinds = {*player.help, message.help} if message.on else {*player.help} - {message.help}
    return Entry(setup=table.setup.changing(player, help=tuple(sorted(kinds))))


def arrange(table: TableState, host: Player, message: m.Arrange) -> Entry:
    setup = table.setup
    gone = [p for p in setup.players if p.gone is not None]
    order = [n for n in message.order if n not in [p.id for p in gone]]
    if sorted(order) != sorted(p.id for p in setup.staying):
        raise Refusal("bad_request", "The order must name every player once.")
    players = (*(setup.player(n) for n in order), *gone)
    return Entry(setup=replace(setup, players=players, lesson=None))


def lock(table: TableState, host: Player, message: m.Lock) -> Entry:
    # A staged deal is known beforehand, so no friend is ever dealt one.
    return Entry(setup=replace(table.setup, locked=message.locked, lesson=None))


def add_time(table: TableState, host: Player, message: m.AddTime) -> Entry:
    if table.play is None or table.play.over or table.play.clock_left is None:
        raise Refusal("no_clock")
    return Entry(extra_seconds=EXTRA_SECONDS, notices=[notice("time_added", host)])


def end_round(table: TableState, host: Player, message: m.EndRound) -> Action:
    if table.play is None:
        raise Refusal("not_started")
    setup = replace(table.setup, paused=False)
    return Action(None, None, Entry(setup=setup, notices=[notice("round_ended", host)]))


def remove(table: TableState, host: Player, message: m.Remove) -> Entry:
    """They are kept out until the host lets them back in."""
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
