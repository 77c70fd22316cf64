"""A batch of rounds: the unit of work, in this process, in a worker or on a cluster."""

import contextlib
import sys
import time
from collections import Counter

from drawfour import __version__
from drawfour.arena._by_views import BotError, RoundByViews
from drawfour.arena._plan import Plan, SimulationError, Totals
from drawfour.arena._sprint import sprint
from drawfour.bots.fast import Lineup, policy_for
from drawfour.engine.fast import box_for, seeded

# `expert` reads the events themselves, and building them costs little beside its search.
_NEED_NO_VIEWS = {"random", "easy", "normal", "hard"}


def play_batch(plan: Plan, start: int, stop: int) -> tuple[Totals, float]:
    """The totals, up to any fault, and the seconds that they took."""
    if plan.version != __version__:
        raise SimulationError(f"A worker has drawfour {__version__}, but this is {plan.version}.")
    began = time.monotonic()
    play = play_fast if set(plan.bots) <= _NEED_NO_VIEWS else play_by_views
    return play(plan, start, stop), time.monotonic() - began


def table_for(plan: Plan, number: int) -> Lineup:
    players = len(plan.bots)
    levels = [plan.bots[plan.entrant(number, seat)] for seat in range(players)]
    policies = [
        policy_for(level, seeded(plan.seed_for(number, seat)), plan.rules, players)
        for seat, level in enumerate(levels)
    ]
    return Lineup(box_for(plan.rules), policies)


def play_fast(plan: Plan, start: int, stop: int) -> Totals:
    players = len(plan.bots)
    tables = [table_for(plan, number) for number in range(players)]
    box = box_for(plan.rules)
    winners, lengths, moves = sprint(box, tables, plan.seed, start, stop, plan.most_turns)
    totals = Totals(stop - start, moves, lengths=Counter(lengths))
    for offset in range(players):
        for winner, times in Counter(winners[offset::players]).items():
            if winner >= 0:
                totals.count_wins(plan, start + offset, winner, times)
    return totals


def play_by_views(plan: Plan, start: int, stop: int) -> Totals:
    totals = Totals()
    # What a bot prints must not end up inside the JSON.
    with contextlib.redirect_stdout(sys.stderr):
        for number in range(start, stop):
            played = RoundByViews(plan, number)
            try:
                played.play()
            except BotError as error:
                totals.fault = error.fault
                break
            totals.rounds += 1
            totals.moves += played.moves
            if played.game.round_winner is not None:
                totals.lengths[played.turns] += 1
                totals.count_wins(plan, number, played.game.round_winner, 1)
    return totals
