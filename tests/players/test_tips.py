"""The coach's sentence for the score screen, and the trend that it feeds."""

from types import SimpleNamespace

import pytest
from players.test_coach import BLUNDER, PILE, played, review_of
from players.test_export import no_worker  # noqa: F401

from drawfour.players.coach import _coach, _tips


@pytest.fixture(autouse=True)
def all_the_time_in_the_world(monkeypatch):
    monkeypatch.setattr(_tips, "time", SimpleNamespace(process_time=lambda: 0))
    monkeypatch.setattr(_tips, "_PASSES", 8)


def tip_after(club, *moves, hands=BLUNDER):
    ada = club.person("Ada")
    seats = ada.host(), club.person("Bo").join()
    club.stage(*hands, draw=PILE)
    for seat, move in moves:
        assert seats[seat].move(move) == "ack"
    club.now += 1
    tip = ada.post("/api/profile/tip", round=ada.rounds[0]["id"])
    said = [tip[key] and tip[key]["move"] for key in ("move", "instead_of")]
    return ada, (*said, tip["reason"])


def test_a_blunder_gets_advice_and_counts_once_in_the_trend(either_club):
    ada, tip = tip_after(either_club, (0, "play red-1 uno"), (1, "play red-9"))
    assert tip == ("play red-skip", "play red-1", "attack")
    ada.post("/api/profile/tip", round=ada.rounds[0]["id"])
    assert ada.profile["form"] == {"rounds": 1, "wins": 0, "even_wins": 0.5, "doubts": [[1, 1]]}


def test_a_good_round_gets_praise_for_its_best_move(club):
    ada, tip = tip_after(club, (0, "play red-skip uno"), (0, "play red-1"))
    assert tip == ("play red-skip", None, "attack")
    assert ada.profile["form"]["doubts"] == [[0, 2]]


def test_being_caught_comes_first(club):
    _, tip = tip_after(club, (0, "play red-1"), (1, "catch @0"), (1, "play red-9"))
    assert tip == ("uno", None, "uno")


def test_with_nothing_true_to_say_it_says_nothing(club):
    assert tip_after(club, (0, "play red-1"), hands=["red-1", "red-9"])[1] == (None, None, "")


def test_a_tip_is_for_the_rounds_own_players_and_is_limited(new_club):
    club = new_club(replays_per_minute=6)
    ada, _ = tip_after(club, (0, "play red-1 uno"), (1, "play red-9"))
    round_id = ada.rounds[0]["id"]
    ada.post(f"/api/rounds/{round_id}/sharing", shared=True)
    assert club.person("Cy").post("/api/profile/tip", round=round_id) == "no_such_round"
    assert ada.post("/api/profile/tip", round="\0") == "bad_request"
    assert "slow_down" in [ada.post("/api/profile/tip", round=round_id) for _ in range(2)]


def test_a_review_prefers_advice_with_a_reason_to_a_slightly_better_figure(monkeypatch):
    def advice(skip):
        worth = {"play red-1": 0.1, "play red-8": 0.9, "play red-skip": skip, "draw": 0}
        figures = lambda _, moves, samples, *__, **___: [[worth[m]] * samples for m in moves]  # noqa: E731
        monkeypatch.setattr(_coach, "outcomes", figures)
        (mistake,) = review_of(played(["red-1 red-8 red-skip", "red-9"], "play red-1"))["mistakes"]
        return mistake["better"], mistake["reason"]

    assert advice(0.7) == ("play red-skip", "attack")
    assert advice(0.2) == ("play red-8", "")
