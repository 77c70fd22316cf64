import random
import re
from pathlib import Path

import pytest
from engine.conformance.games import EDITIONS, random_game, random_move

from drawfour import Game, Rules
from drawfour.bots.advice import hint, outcomes

PROTOCOL = Path(__file__).parents[2] / "docs" / "protocol.md"


def position(own, other, rules=None):
    rules = rules or Rules("classic", "official", seven_zero=True)
    draw = "green-1 green-2 green-3 yellow-1 yellow-2"
    return Game.from_position(rules, hands=[own, other], discards="red-9", draw=draw)


@pytest.mark.parametrize(
    ("own", "other", "move", "reason"),
    [
        ("red-1", "blue-1", "play red-1", "go_out"),
        ("red-1 blue-2", "blue-1", "play red-1", "only_play"),
        ("blue-2", "blue-1", "draw", "draw"),
        ("red-1 red-2 wild", "blue-1 blue-2 blue-3 blue-4", None, "keep_wilds"),
        ("red-draw2 blue-2 blue-3", "blue-1", "play red-draw2", "attack"),
        ("red-7 red-1 blue-2 blue-3 blue-4", "blue-1", "play red-7 @1", "swap_hands"),
        ("red-1 blue-9 blue-2 blue-3 blue-4", "green-5 green-6", None, "change_color"),
    ],
)
def test_the_reason_fits_the_move(own, other, move, reason):
    given, why = hint(position(own, other).view(0))
    assert why == reason
    assert move in (None, given)


def test_no_reason_says_what_is_untrue():
    rng, given = random.Random(2), set()
    for edition in EDITIONS * 6:
        game = random_game(rng, edition)
        for _ in range(40):
            if game.turn is None:
                break
            view = game.view(game.turn)
            move, why = hint(view)
            can_play = any(move.face for move in view.moves)
            others = [count for seat, count in enumerate(view.counts) if seat != view.seat]
            assert why not in ("draw", "no_play") or not can_play
            assert why not in ("keep_card", "keep_special", "keep_wilds") or can_play
            assert why != "keep_wilds" or edition != "all-wild"
            assert why != "attack" or any(0 < count <= 3 for count in others)
            given.add(why)
            game.apply(move)
    assert given >= {"draw", "no_play", "keep_special", "use_special", "keep_wilds", "attack"}


def test_hints_are_listed_moves_with_documented_reasons():
    sentence = re.search(r"A hint's `reason` is one of (.*?)\.", PROTOCOL.read_text("utf-8"), re.S)
    documented = set(re.findall(r"`(\w+)`", sentence[1]))
    rng, given = random.Random(1), set()
    for edition in EDITIONS * 4:
        game = random_game(rng, edition)
        for _ in range(40):
            if game.turn is None:
                break
            for seat in game.turn, rng.randrange(game.players):
                if found := hint(game.view(seat)):
                    assert found[0] in game.legal_moves(seat)
                    given.add(found[1])
            seat, move = random_move(rng, game)
            game.apply(move, seat)
    assert given <= documented
    assert len(given) > 10


def test_outcomes_are_paired_repeatable_and_tell_a_win_from_a_risk():
    game = position("red-skip red-1", "blue-1", Rules("classic", "official"))
    skip, number, _ = game.legal_moves()
    results = outcomes(game.view(0), [skip, number, number], 40, seed=3)
    assert results[0] == [1.0] * 40
    assert results[1] == results[2]
    assert (min(results[1]), max(results[1])) == (0.0, 1.0)
    assert outcomes(game.view(0), [number], 40, seed=3) == [results[1]]
