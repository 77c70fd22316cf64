"""A batch of rounds: the unit of work, in this process, in a worker or on a cluster."""

import contextlib
import sys
import time
from collections import Counter
from functools import cache

from drawfour import Game
from drawfour.arena._bot_process import Entrant
from drawfour.arena._by_views import BotError, RoundByViews, bots_for
from drawfour.arena._entrants import File
from drawfour.arena._fast_rounds import play_rounds
from drawfour.arena._loading import home_of, maker_for
from drawfour.arena._plan import Plan, Totals, check_version
from drawfour.arena._seating import period
from drawfour.arena._seeding import Seeding
from drawfour.bots.fast import Lineup, policy_for
from drawfour.engine.fast import box_for, seeded

# `expert` reads the events themselves, and building them costs little beside its search.
_NEED_NO_VIEWS = {"random", "easy", "normal", "hard"}


def play_batch(plan: Plan, start: int, stop: int) -> tuple[Totals, float]:
    """The totals, up to any fault, and the seconds that they took."""
    check_version(plan.version)
    began = time.monotonic()
    play = play_fast if set(plan.bots) <= _NEED_NO_VIEWS else play_by_views
    return play(plan, start, stop), time.monotonic() - began


def table_for(plan: Plan, number: int) -> Lineup:
    players = len(plan.bots)
    policies = [
        policy_for(level, seeded(plan.seed_for(number, seat)), plan.rules, players)
        for seat, level in enumerate(plan.names(number))
    ]
    return Lineup(box_for(plan.rules), policies)


def play_fast(plan: Plan, start: int, stop: int) -> Totals:
    numbers = range(start, stop)[: period(len(plan.bots))]
    seatings = [plan.names(number) for number in numbers]
    one_of = dict(zip(seatings, numbers, strict=True))
    alike = {names: table_for(plan, number) for names, number in one_of.items()}
    tables = [alike[names] for names in seatings]
    box = box_for(plan.rules)
    winners, lengths, moves = play_rounds(box, tables, plan.seed, start, stop, plan.most_turns)
    totals = Totals(stop - start, moves, lengths=Counter(lengths))
    for offset in range(len(tables)):
        for winner, times in Counter(winners[offset :: len(tables)]).items():
            if winner >= 0:
                totals.count_wins(plan, start + offset, winner, times)
    return totals


@cache
def _entrant(which: int, source: File) -> Entrant:
    return Entrant("", source)


def play_by_views(plan: Plan, start: int, stop: int) -> Totals:
    totals = Totals()
    # What a bot prints must not end up inside the JSON.
    with contextlib.redirect_stdout(sys.stderr), contextlib.ExitStack() as stack:
        seeding = stack.enter_context(Seeding()) if plan.sources else None
        apart = {}
        for which, source in enumerate(map(plan.sources.get, plan.bots, plan.bots)):
            # In one process, two bots' helpers of the same name would be one module.
            if isinstance(source, File) and len(plan.sources) > 1:
                apart[which] = _entrant(which, source).sit_down
            else:
                stack.enter_context(contextlib.chdir(home_of(source)))
                # Now, or what a module draws as it loads would be missing from the first round.
                maker_for(source)
        for number in range(start, stop):
            if seeding is not None:
                seeding.seed(plan.seed_for(number))
            game = Game(plan.rules, len(plan.bots), seed=plan.seed_for(number))
            played = RoundByViews(game, plan.most_turns)
            try:
                played.play(bots_for(plan, number, apart))
            except BotError as error:
                totals.fault = error.fault(number, game, plan.names(number))
                break
            totals.rounds += 1
            totals.moves += played.moves
            if game.round_winner is not None:
                totals.lengths[played.turns] += 1
                totals.count_wins(plan, number, game.round_winner, 1)
    return totals
