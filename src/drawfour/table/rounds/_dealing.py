"""The line-up of each round, and how a match carries over to it."""

import secrets

from msgspec.structs import replace

from drawfour import Game, Rules
from drawfour.game import Referee
from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Deal, Entry, notice
from drawfour.table.log._setup import Player, Setup
from drawfour.table.log._state import TableState, Unsound
from drawfour.table.rounds._play import Play
from drawfour.table.seats._seating import FILL_IN_LEVEL, with_bot, without
from drawfour.table.seats._teams import lined_up
from drawfour.table.solo._lessons import LESSONS
from drawfour.table.solo._puzzles import puzzle_named
from drawfour.today import deal_of

# A round begins only while there is room to store all of it.
_ROOM_TO_DEAL = 0.9


def start(table: TableState, host: Player | None = None, message: m.Start | None = None) -> Entry:
    if table.phase == "playing" and table.setup.puzzle is None:
        raise Refusal("round_in_progress")
    if table.size > table.limits.table_bytes * _ROOM_TO_DEAL:
        raise Refusal("table_used_up")
    last, rules = table.match, table.public_rules
    setup = replace(table.setup, paused=False)
    if setup.day is not None:
        return _set_deal(setup, deal_of(setup.day).game())
    if setup.puzzle is not None:
        return _set_deal(setup, puzzle_named(setup.puzzle).game())
    if setup.lesson is not None and table.play is not None and table.play.game.round_winner == 0:
        # One who has lost a lesson gets it again, and one who has won it a real round.
        rules = Rules(setup.lesson, target=0)
        setup = replace(setup, lesson=None, rules=rules.to_dict())
    if last is not None and rules.teams:
        setup, scores = lined_up(setup, last)
    else:
        setup = without(setup, [])
        if len(setup.players) < 2:
            raise Refusal("need_players")
        if rules.teams and len(setup.players) % 2:
            setup = with_bot(setup, FILL_IN_LEVEL)
        scores = [0] * len(setup.players) if last is None else _carried(last, setup)

    seats = [p.id for p in setup.players]
    if last is not None:
        return _deal(setup, rules, seats, last.deal.number + 1, _starter(last, seats), scores)
    first = seats.index(setup.settings.first) if setup.settings.first in seats else 0
    return _deal(setup, rules, seats, 1, first, scores)


def _set_deal(setup: Setup, game: Game) -> Entry:
    seats = [p.id for p in setup.players]
    if len(seats) != game.players:
        raise Refusal("need_players")
    return Entry(setup=setup, deal=Deal(1, seats, game.rules.to_dict(), Referee(game).steps[0], 0))


def undo(table: TableState, host: Player, message: m.Undo) -> Entry:
    if table.play is None or table.play.attempt is None:
        raise Refusal("bad_request", "Only a puzzle's moves can be taken back.")
    return Entry(deal=replace(table.play.deal, made=table.play.attempt.taken_back()))


def _carried(last: Play, setup: Setup) -> list[int]:
    """A newcomer starts with the worst total of those who play on."""
    seats = [p.id for p in setup.players]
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
