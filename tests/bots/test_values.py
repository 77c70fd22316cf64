"""`expert`'s value for each move, and its budget."""

import itertools
import pickle

import pytest

from drawfour import Game, Rules
from drawfour.bots import make_bot

CLOSE_CALL = ["red-5 red-7 blue-9 green-2", "blue-1 blue-2 green-3"]


def view_of(hands, seat=0):
    return Game.from_position(Rules("classic", "official"), hands=hands, discards="red-9").view(
        seat
    )


def test_a_sure_win_is_worth_one_and_comes_first():
    view = view_of(["red-1 red-skip", "red-7"])
    values = make_bot("expert", 1, budget=90).values(view)
    assert set(values) == set(view.moves)
    best, *others = values.items()
    assert best == ("play red-skip", 1.0)
    assert all(0 <= value < 1 for _, value in others)


def test_values_repeat_and_leave_the_bot_s_moves_alone():
    view, asked = view_of(CLOSE_CALL), make_bot("expert", 1, budget=8)
    assert asked.values(view) == asked.values(view) != make_bot("expert", 2, budget=8).values(view)
    other = make_bot("expert", 1, budget=8)
    assert [asked.choose(view) for _ in range(12)] == [other.choose(view) for _ in range(12)]


def test_there_are_no_values_out_of_turn():
    assert make_bot("expert").values(view_of(CLOSE_CALL, 1)) == {}
    assert make_bot("expert").values(view_of(CLOSE_CALL, None)) == {}


@pytest.mark.parametrize("method", ["choose", "values"])
def test_the_budget_and_the_seconds_bound_the_search(method, monkeypatch):
    def deals(**limits):
        """The clock is read once for each deal, and at most once more."""
        bot, ticks = pickle.loads(pickle.dumps(make_bot("expert", 1, **limits))), itertools.count()
        with monkeypatch.context() as patch:
            patch.setattr("time.monotonic", lambda: next(ticks))
            assert getattr(bot, method)(view_of(CLOSE_CALL))
        return next(ticks)

    assert deals(budget=1) <= 2 < deals(budget=12) <= 7 < deals(budget=60)
    assert deals(seconds=0) == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: make_bot("expert", budget=0), "budget must be at least 1"),
        (lambda: make_bot("expert", budget=0.5), "budget must be a whole number"),
        (lambda: make_bot("expert", seconds=float("nan")), "seconds must be a number"),
        (lambda: make_bot("expert", seconds="1"), "seconds must be a number"),
        (lambda: make_bot("hard").values(view_of(CLOSE_CALL)), "Only expert"),
    ],
)
def test_refusals_name_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
