"""The line-up of each round, and how a match carries over to it."""

import secrets

from msgspec.structs import replace

from drawfour import Game, Rules
from drawfour.engine import Ring
from drawfour.game import Referee
from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Deal, Entry, notice
from drawfour.table.log._setup import Player, Setup
from drawfour.table.log._state import TableState, Unsound
from drawfour.table.rounds._play import Play
from drawfour.table.seats._seating import FILL_IN_LEVEL, with_bot, without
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
        setup, scores = _lined_up(setup, last)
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


def pairs(seats: list[int]) -> list[list[int]]:
    """The ids in each team, of an even number of seats."""
    ring = Ring(len(seats), teams=True)
    return [[seats[seat], seats[ring.partner(seat)]] for seat in range(len(seats) // 2)]


def _lined_up(setup: Setup, last: Play) -> tuple[Setup, list[int]]:
    """The next round's players in seat order, partners staying together (E6), and their scores."""
    order = [player.id for player in setup.players]
    totals = dict(zip(last.deal.seats, last.game.scores, strict=True))
    before = [sorted(team, key=order.index) for team in pairs(last.deal.seats)]
    before.sort(key=lambda team: order.index(team[0]))
    scores = [totals[team[0]] for team in before]
    setup = without(setup, [])
    # An empty place holds 0, which is nobody's id.
    teams = [[n if setup.find(n) else 0 for n in team] for team in before]
    bots = [player.id for player in setup.players if player.bot]
    newcomers = [player for player in setup.players if player.id not in totals]

    for newcomer in sorted(newcomers, key=lambda player: player.bot is not None):
        places = [
            (holder != 0, scores[n], n, side)
            for n, team in enumerate(teams)
            for side, holder in enumerate(team)
            if holder == 0 or (holder in bots and newcomer.bot is None)
        ]
        if places:
            # An empty place before a bot's, and of those the one with the worst total.
            *_, n, side = min(places)
            teams[n][side] = newcomer.id
        else:
            teams.append([newcomer.id, 0])
            scores.append(min(scores))

    seats = [team[side] for side in (0, 1) for team in teams]
    setup = setup.seating([n for n in seats if n])
    for seat in range(len(seats)):
        if not seats[seat]:
            setup = with_bot(setup, FILL_IN_LEVEL)
            seats[seat] = setup.last_id
    return without(setup.seating(seats), []), scores * 2
