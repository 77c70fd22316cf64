"""The daily deals, played as a live table plays them."""

import runpy
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from drawfour import Game, Rules
from drawfour.bots.fast import table_bot
from drawfour.engine import EDITIONS, seeded
from drawfour.game import Referee
from drawfour.today import Result, deal_of, result_of
from drawfour.today._deals import FILE, FIRST_DAY, _lines

DAYS = [FIRST_DAY + timedelta(number) for number in range(len(_lines()))]
STALE = "The pars are stale: run `python scripts/pick_days.py --pars` on a compiled install."


def play(daily, level, reload=False):
    """Keeps nothing but the steps, and with `reload` reads them again after each chance."""
    referee = Referee(daily.game())
    for _ in range(500):
        steps, seat = referee.steps, referee.game.turn
        if seat is None:
            break
        if reload and steps[-1]["chance"]:
            referee = Referee.replay(daily.rules, steps[0])
            for step in steps[1:]:
                referee.follow(step)
        assert not referee.exposed, "whether a seat is caught would depend on timing"
        made = sum(step["seat"] == seat for step in steps[1:])
        bot = table_bot((level, *daily.bots)[seat], daily.bot_seed(seat, made))
        move = bot.choose(referee.game.view(seat)).with_uno()
        chances = sum(bool(step["chance"]) for step in steps[1:])
        referee.round.chance = seeded(daily.chance_seed(chances))
        referee.make(move, seat)
    return referee.steps


def test_each_day_is_an_edition_with_one_twist():
    assert len(DAYS) >= 400
    for daily in map(deal_of, DAYS):
        changed = daily.rules.to_dict(full=False).keys() - {"edition", "rulebook"}
        assert changed == {daily.twist, "target"}
        assert (daily.rules.target, daily.rules.jump_in) == (0, False)
        assert 1 <= len(daily.bots) <= 3
        assert set(daily.bots) <= {"easy", "normal", "hard"}


def test_better_play_pays_on_most_days():
    # It does on all when they are picked, but the deals stay when the bots are tuned again.
    pars = [(daily.pars["normal"], daily.pars["expert"]) for daily in map(deal_of, DAYS)]
    better = sum(e.won and (not n.won or e.turns < n.turns) for n, e in pars)
    assert better > len(DAYS) / 2


def test_neighboring_days_differ_also_where_the_file_goes_round():
    days = [DAYS[0] - timedelta(1), *DAYS, DAYS[-1] + timedelta(1)]
    editions = [deal_of(day).rules.edition for day in days]
    assert all(one != other for one, other in pairwise(editions))
    assert set(editions) == set(EDITIONS)
    assert (deal_of(days[0]), deal_of(days[-1])) == (deal_of(DAYS[-1]), deal_of(DAYS[0]))
    assert deal_of(date.min).game().turn is not None
    assert deal_of(date.max).game().turn is not None


def test_no_two_decisions_share_a_seed():
    seeds = Counter()
    for daily in map(deal_of, DAYS[:10]):
        seeds.update(daily.bot_seed(seat, n) for seat in range(4) for n in range(200))
        seeds.update([daily.seed, *map(daily.chance_seed, range(200))])
    assert max(seeds.values()) == 1


def test_the_pars_are_for_the_weights_that_the_bots_have():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "pick_days.py"))
    assert FILE.read_text(encoding="utf-8").startswith(script["HEADER"]), STALE


@pytest.mark.parametrize("day", DAYS[::23], ids=str)
def test_whoever_copies_normal_gets_its_par_though_the_table_is_reloaded(day):
    daily = deal_of(day)
    assert result_of(play(daily, "normal", reload=True)) == daily.pars["normal"], STALE


def test_expert_gets_its_par():
    duels = [daily for daily in map(deal_of, DAYS) if daily.bots == ("hard",)]
    daily = min(duels, key=lambda each: each.pars["expert"].turns)
    assert result_of(play(daily, "expert")) == daily.pars["expert"], STALE


def steps_of(rules, hands, moves):
    pile = "green-1 green-2 green-3 green-4"
    game = Game.from_position(rules, hands=hands, discards="red-9", draw=pile)
    for move in moves:
        game.apply(move, 0 if move == "uno" else None)
    return Referee(game).steps


def test_a_result_counts_turns_and_not_answers_drawn_cards_or_calls():
    rules = Rules("classic", "official", stacking="same")
    moves = ["draw", "pass", "play red-draw2", "play blue-draw2", "uno", "accept"]
    hands = ["blue-draw2", "red-draw2 red-1"]
    with pytest.raises(ValueError, match="not over"):
        result_of(steps_of(rules, hands, moves))
    moves = ["play red-2", "play red-draw2", "play blue-draw2", "uno", "accept", "play blue-5"]
    hands = ["red-2 blue-draw2 blue-5", "red-draw2 red-1"]
    assert result_of(steps_of(rules, hands, moves)) == Result(won=True, turns=2, cards=0)
    moves = ["draw", "pass", "play red-1"]
    assert result_of(steps_of(rules, ["blue-5", "red-1"], moves)) == Result(False, 1, 2)


def test_a_seat_that_is_knocked_out_is_left_with_the_cards_that_did_it():
    held = [f"{color}-{n}" for color in ("blue", "yellow") for n in range(1, 8)]
    steps = steps_of(Rules(mercy=15), [held, "red-1"], ["draw"])
    assert result_of(steps) == Result(won=False, turns=1, cards=15)
