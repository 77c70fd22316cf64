"""The line-up of each round, and how a match carries over to it."""

import secrets

from msgspec.structs import replace

from drawfour import Rules
from drawfour.engine import Referee
from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table._entries import Deal, Entry, notice
from drawfour.table._lessons import LESSONS
from drawfour.table._play import Play
from drawfour.table._seating import with_bot, without
from drawfour.table._setup import Player, Setup
from drawfour.table._state import TableState, Unsound

FILL_IN_LEVEL = "normal"


def start(table: TableState, host: Player | None = None, message: m.Start | None = None) -> Entry:
    last = table.play
    if last is not None and not last.over:
        raise Refusal("round_in_progress")
    setup = replace(without(table.setup, []), paused=False)
    if last is not None:
        setup = replace(setup, lesson=None)
    rules = table.rules
    if last is not None and (last.game.winner is not None or last.game.rules != rules):
        last = None
    if len(setup.players) < 2:
        raise Refusal("need_players")
    while rules.teams and (len(setup.players) % 2 or (last and len(setup.players) < 4)):
        setup = with_bot(setup, FILL_IN_LEVEL)

    seats = [p.id for p in setup.players]
    if last is None:
        number, scores = 1, [0] * len(seats)
        first = seats.index(setup.settings.first) if setup.settings.first in seats else 0
    else:
        number, scores, first = last.deal.number + 1, _carried(last, seats), _starter(last, seats)
    return _deal(setup, rules, seats, number, first, scores)


def _carried(last: Play, seats: list[int]) -> list[int]:
    """A newcomer starts with the worst total of those who play on."""
    totals = dict(zip(last.deal.seats, last.game.scores, strict=True))
    staying = [totals[player] for player in seats if player in totals] or [0]
    worst = max(staying) if last.game.rules.scoring == "lowest" else min(staying)
    return [totals.get(player, worst) for player in seats]


def _starter(last: Play, seats: list[int]) -> int:
    """One seat left of the last starter; if that one has gone, the next who is still here."""
    first = last.referee.first
    starter, *others = last.deal.seats[first:] + last.deal.seats[:first]
    if starter in seats:
        return (seats.index(starter) + 1) % len(seats)
    return next((seats.index(player) for player in others if player in seats), 0)


def _deal(
    setup: Setup, rules: Rules, seats: list[int], number: int, first: int, scores: list[int]
) -> Entry:
    staged = None if setup.lesson is None else LESSONS[setup.lesson].deck
    step = Referee.deal(rules, len(seats), first, scores, staged).steps[0]
    clock = setup.settings.round_seconds
    deal = Deal(number, seats, rules.to_dict(), step, secrets.randbits(62), clock)
    return Entry(setup=setup, deal=deal)


def deal_afresh(table: TableState, unsound: Unsound) -> Entry:
    """Replaces a stored round that cannot be carried on, keeping the scores."""
    old = unsound.deal
    to_lobby = Entry(setup=without(table.setup, []), to_lobby=True)
    if unsound.match_over:
        return to_lobby
    try:
        first = old.step["events"][0]["first"]
        rules = Rules.from_dict(old.rules)
        entry = _deal(table.setup, rules, old.seats, old.number, first, unsound.scores)
    except (ValueError, LookupError):
        return to_lobby
    entry.notices = [notice("redealt", None)]
    return entry
