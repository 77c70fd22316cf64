"""What the file of puzzles promises. `test_proofs.py` proves them."""

import re
import tomllib
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from drawfour import Game, Rules
from drawfour.engine import EDITIONS
from drawfour.today import best_move, puzzle_of, puzzles, wins
from drawfour.today._puzzles import FILE
from drawfour.today._search import TooDeepError

PILE = "green-1 green-2 green-3 green-4 green-6 green-7 green-8 green-9"


def test_there_are_300_across_the_editions_from_two_turns_to_six_or_more():
    tables = tomllib.loads(FILE.read_text(encoding="utf-8"))["puzzle"]
    assert len(tables) == len(puzzles()) >= 300
    assert {p.rules.edition for p in puzzles().values()} == set(EDITIONS)
    assert {p.turns for p in puzzles().values()} >= {2, 3, 4, 5, 6}
    assert min(Counter(p.idea for p in puzzles().values()).values()) >= 15


def test_each_idea_stands_together_with_its_short_puzzles_first():
    ideas = list(dict.fromkeys(p.idea for p in puzzles().values()))
    order = [(ideas.index(p.idea), p.turns) for p in puzzles().values()]
    assert order == sorted(order)


def test_each_fits_a_phone_and_an_address():
    for name, puzzle in puzzles().items():
        game, rules = puzzle.game(), puzzle.rules
        assert re.fullmatch("p[0-9a-f]{6}", name)
        assert (game.turn, game.players, len(game.discards)) == (0, puzzle.players, 1)
        assert puzzle.players <= 4
        assert len(game.hands[0]) <= 7
        assert max(map(len, game.hands[1:])) <= 6
        assert len(game.draw_pile) <= 12
        assert not any((rules.jump_in, rules.teams, rules.play_on, rules.uno_penalty, rules.target))


def test_every_day_has_a_short_one_and_none_comes_again_for_half_a_year():
    days = [puzzle_of(date(2026, 12, 1) + timedelta(number)) for number in range(730)]
    assert {puzzle.turns for puzzle in days} == {2, 3, 4}
    assert len(set(days[:183])) == 183
    assert sum(one.idea == other.idea for one, other in pairwise(days)) < len(days) / 20
    assert {puzzle_of(date.min).name, puzzle_of(date.max).name} <= puzzles().keys()


def staged(*hands, turn=0, **options):
    rules = Rules("classic", "official", uno_penalty=0, **options)
    return Game.from_position(rules, hands=hands, discards="red-5", draw=PILE, turn=turn)


def test_the_hint_is_the_shortest_win():
    game = staged("red-1 red-skip", "red-2 red-3 red-4 red-6", voluntary_draw=False)
    assert [wins(game, turns) for turns in range(4)] == [False, False, True, True]
    game = staged("blue-5", "yellow-1 yellow-2 yellow-3")
    assert best_move(game, 3) == "play blue-5"


def test_an_answer_to_a_penalty_is_no_turn():
    game = staged("blue-draw2", "red-draw2 blue-1", turn=1, stacking="same", voluntary_draw=False)
    assert wins(game, 0)


@pytest.mark.parametrize(
    ("hands", "turns", "defense"),
    [
        pytest.param(("blue-1 blue-2", "red-1 red-skip"), 1, "play red-skip", id="goes out"),
        pytest.param(("red-1", "red-2 yellow-5 red-3"), 1, "play yellow-5", id="refutes"),
        pytest.param(("red-1 red-2", "red-3 red-draw2 blue-9"), 1, "play red-draw2", id="plainly"),
    ],
)
def test_the_defense(hands, turns, defense):
    assert best_move(staged(*hands, turn=1), turns) == defense


def test_a_position_that_is_no_puzzle_is_refused():
    with pytest.raises(TooDeepError):
        wins(Game(Rules(seven_zero=True, shuffle_hands=False), 2, seed=1), 12)
    game = Game.from_position(
        Rules("attack"), hands=["red-1", "red-2"], discards="blue-5", draw=PILE
    )
    with pytest.raises(ValueError, match="press"):
        wins(game, 1)
    game = staged("red-1", "red-2")
    game.apply("play red-1")
    assert wins(game, 0)
    with pytest.raises(ValueError, match="over"):
        best_move(game, 0)
