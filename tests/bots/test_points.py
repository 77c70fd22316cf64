"""Bots mind the points in their hands when the clock or the scoring makes those count."""

import math
import random
from functools import partial

import pytest
from engine.conformance.games import EDITIONS, random_game

from drawfour import Game, Rules, bots
from drawfour.bots import LEVELS
from drawfour.bots.advice import hint, outcomes

make_bot = partial(bots.make_bot, budget=200)
HANDS = ["wild red-1 red-2 blue-4", "blue-1 blue-2 blue-3 blue-5 blue-6"]


def view_under(rules):
    return Game.from_position(rules, hands=HANDS, discards="red-9").view(0)


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
@pytest.mark.parametrize(
    ("turns_left", "dumps"), [(None, False), (500, False), (2, True), (0, True)]
)
def test_a_wild_is_kept_until_time_is_short(level, turns_left, dumps):
    move = make_bot(level, 0).choose(view_under(Rules()), turns_left=turns_left)
    assert (move.face == "wild") == dumps


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_wild_is_not_kept_for_a_rival_to_go_out_on_where_the_lowest_total_wins(level):
    def played(rules):
        hands = ["wild red-1 red-2 red-3 red-4 blue-4 green-2", "blue-1 blue-2"]
        view = Game.from_position(rules, hands=hands, discards="red-9").view(0)
        return [make_bot(level, seed).choose(view).face for seed in range(5)]

    # It is a close call, which a search now and then makes the other way.
    usual = played(Rules(target=0))
    assert usual.count("wild") <= 1
    assert played(Rules(scoring="lowest", target=0)) == usual
    assert played(Rules(scoring="lowest", target=500)) == ["wild"] * 5


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_number_of_turns_brings_a_legal_move_and_a_far_clock_the_usual_one(edition):
    rng = random.Random(edition)
    for _ in range(3):
        game = random_game(rng, edition)
        for step in range(30):
            if game.turn is None:
                break
            view = game.view(game.turn)
            usual = make_bot("hard").choose(view)
            assert make_bot("hard").choose(view, rng.choice([2000, math.inf, 10**400])) == usual
            level = "expert" if step == 5 else rng.choice(LEVELS[:4])
            game.apply(make_bot(level, step).choose(view, rng.choice([-3, 0, 1, 2.5, 6])))


@pytest.mark.parametrize("wrong", ["3", True, math.nan, [1]])
def test_turns_left_is_a_number(wrong):
    with pytest.raises(ValueError, match="turns_left must be a number"):
        make_bot("hard").choose(view_under(Rules()), wrong)


def test_a_hint_to_dump_says_why():
    for rules, turns_left, reason in [
        (Rules(), None, "keep_wilds"),
        (Rules(), 2, "beat_clock"),
        (Rules(scoring="lowest"), None, "shed_points"),
    ]:
        hands = ["wild red-1 red-2 red-3 red-4 blue-4 green-2", "blue-1 blue-2"]
        view = Game.from_position(rules, hands=hands, discards="red-9").view(0)
        move, why = hint(view, turns_left)
        assert (move.face == "wild", why) == (reason != "keep_wilds", reason)


def test_moves_are_tried_out_until_time_is_called():
    view = Game.from_position(Rules(), hands=["wild red-0", "blue-1 " * 2], discards="red-9").view(
        0
    )
    moves = [next(m for m in view.moves if m.face == face) for face in ("wild", "red-0")]
    dumped, kept = outcomes(view, moves, 50, seed=1, turns_left=1)
    assert sum(dumped) == 50
    assert set(kept) == {0.0, 1.0}
    assert sum(kept) < 25
