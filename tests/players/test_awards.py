"""Experience, achievements and unlocks."""

import pytest

from drawfour.players import _settling, _unlocks
from drawfour.players._achievements import ACHIEVEMENTS
from drawfour.store import StoreError

EVERY_ROUND = {"first_round", "regular", "company"}
EVERY_WIN = {"first_win", "streak", "all_editions"}
OFFICIAL = {"rulebook": "official"}
FLIP = {"discards": "red-9/purple-5", "draw": "yellow-9/purple-4 yellow-8/pink-1"}

# What seat 0 must gain beyond the usual; the rules; the hands; the moves, each led by its seat.
CASES = {
    "plain win": ({}, {}, ["red-1", "blue-1 blue-2"], "0 play red-1"),
    "uno": ({"uno_calls": 1}, {}, ["red-1 red-2", "red-3"], "0 play red-1 uno; 1 play red-3"),
    "catch": (
        {"catch": 1},
        {},
        ["red-1", "red-2 blue-3"],
        "1 play red-2; 0 catch @1; 0 play red-1",
    ),
    "challenge won": (
        {"challenge": 1},
        OFFICIAL,
        ["blue-1", "wild-draw4 red-2 red-3"],
        "1 play wild-draw4 blue; 0 challenge; 0 play blue-1",
    ),
    "challenge lost": (
        {},
        OFFICIAL,
        ["blue-1", "wild-draw4 blue-2"],
        "1 play wild-draw4 blue uno; 0 challenge; 1 play blue-2",
    ),
    "honest": (
        {"honest": 1},
        OFFICIAL,
        ["wild-draw4 blue-2", "blue-1"],
        "0 play wild-draw4 blue; 1 challenge; 0 play blue-2",
    ),
    "grand exit": ({"grand_exit": 1}, {}, ["wild-draw4", "blue-1"], "0 play wild-draw4 red"),
    "another's grand exit": ({}, {}, ["blue-1", "wild-draw4"], "1 play wild-draw4 red"),
    "comeback": (
        {"comeback": 1, "swap": 1},
        {"seven_zero": True},
        ["blue-3", "red-7 blue-7 blue-1 blue-2 blue-4 blue-5 blue-6 blue-8 blue-9"],
        "1 play red-7 @0; 0 play blue-7 @1; 1 draw; 0 play blue-3",
    ),
    "dark side": (
        {"dark_side": 1, "flips": 1},
        {"edition": "flip"},
        ["red-flip/purple-3 red-7/purple-5", "blue-3/teal-2"],
        "0 play red-flip; 1 draw; 0 play purple-5",
        FLIP,
    ),
    "light side": (
        {},
        {"edition": "flip"},
        ["red-7/purple-5", "blue-3/teal-2"],
        "0 play red-7",
        FLIP,
    ),
    "discard all": (
        {"discard_all": 1},
        {"edition": "attack"},
        ["red-discardall red-1 red-2", "blue-1"],
        "0 play red-discardall",
    ),
    "stack": (
        {"stack": 1},
        {"stacking": "same"},
        ["blue-draw2 blue-1", "red-draw2 red-1 red-2"],
        "1 play red-draw2; 0 play blue-draw2; 1 accept; 0 play blue-1",
    ),
    "deflect": (
        {"deflect": 1},
        {"deflect": True},
        ["red-skip red-1", "red-draw2 blue-1"],
        "1 play red-draw2; 0 play red-skip; 1 accept; 0 play red-1",
    ),
    "knocked out by a stack": (
        {"stack": 1, "big_stack": 1, "knockouts": 1, "last_in": 1},
        {"edition": "no-mercy", "mercy": 15},
        ["wild-draw10 red-1 red-2", "wild-draw10 blue-1 blue-2"],
        "1 play wild-draw10 red; 0 play wild-draw10 red; 1 accept",
    ),
    "knocked out by their own drawing": (
        {"last_in": 1},
        {"edition": "no-mercy", "mercy": 15},
        ["red-1 red-2 red-3", "blue-2 blue-5"],
        "0 play red-1; 1 draw",
    ),
    "own card": (
        {"own_card": 1},
        {"cards": {"zap": {"copies": 1, "effect": "plain"}}},
        ["red-zap", "blue-1"],
        "0 play red-zap",
    ),
    "jump in": (
        {"jump_in": 1},
        {"jump_in": True},
        ["red-1 red-1", "blue-2"],
        "0 play red-1; 0 play red-1",
    ),
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_achievements_follow_the_events(club, case):
    gained, rules, hands, moves, *position = case
    ada, bo = club.person("Ada"), club.person("Bo")
    devices = ada.host(rules=rules), bo.join()
    position = position[0] if position else {}
    club.stage(*hands, turn=int(moves[0]), **position)
    for move in moves.split("; "):
        assert devices[int(move[0])].move(move[2:]) == "ack", move
    usual = EVERY_ROUND | (EVERY_WIN if club.game.round_winner == 0 else set())
    assert ada.progress == dict.fromkeys(usual, 1) | gained


def test_presses_that_fire_nothing_count_up_to_the_goal(club):
    ada = club.person("Ada")
    device = ada.host(rules={"edition": "attack", "target": 0}, bots=["normal"])
    while ada.progress.get("launcher") != 20:
        assert device.send("start") == "ack"
        club.play_out(device)
        blanks = sum(e["seat"] == 0 and not e["fired"] for e in device.events("press"))
        assert ada.progress.get("launcher", 0) == min(blanks, 20)
    assert sum("launcher" in played["achievements"] for played in ada.rounds) == 1


def test_a_partner_shares_the_win(club):
    ada = club.person("Ada")
    club.finish(ada.host(rules={"teams": True}, bots=["easy"] * 3), winner=2)
    assert (ada.progress["team_win"], ada.profile["overall"]["wins"]) == (1, 1)
    assert "company" not in ada.progress


@pytest.mark.parametrize(("seat", "beaten"), [(1, True), (2, False)])
def test_an_expert_is_beaten_only_as_an_opponent(club, seat, beaten):
    ada, bots = club.person("Ada"), ["easy"] * 3
    bots[seat - 1] = "expert"
    club.finish(ada.host(rules={"teams": True}, bots=bots))
    assert ("beat_expert" in ada.progress) == beaten


def test_streaks_and_editions_add_up_across_tables(club):
    ada = club.person("Ada")
    for edition, winner in ("classic", 0), ("attack", 0), ("classic", 1), ("classic", 0):
        club.finish(ada.host(rules={"edition": edition}, bots=["easy"]), winner=winner)
    profile = ada.profile
    assert profile["overall"] == {"rounds": 4, "wins": 3, "streak": 1, "best_streak": 2}
    assert profile["editions"]["classic"] == {"rounds": 3, "wins": 2, "streak": 1, "best_streak": 1}
    assert profile["editions"]["flip"]["rounds"] == 0
    assert (ada.progress["streak"], ada.progress["all_editions"]) == (2, 2)
    assert [played["xp"] for played in ada.rounds] == [30, 10, 30, 90]
    assert (profile["xp"], profile["level"], profile["level_xp"]) == (160, 2, [60, 180])
    first = ada.rounds[-1]
    assert (first["achievements"], first["new_level"]) == (["first_round", "first_win"], 2)
    assert [unlock["item"] for unlock in first["unlocks"]] == ["sunrise", "meadow", "seaside"]
    assert (profile["rating"], profile["rated_rounds"], profile["ratings"]) == (1000, 0, [])


def test_a_lesson_counts_as_a_first_round_and_no_more(club):
    ada = club.person("Ada")
    device = ada.host(lesson="classic")
    assert device.send("start") == "ack"
    club.play_out(device)
    assert (ada.progress, ada.profile["overall"]["rounds"]) == ({"first_round": 1}, 0)


def test_a_round_is_awarded_once_through_a_failed_write_a_resend_and_a_crash(
    either_club, monkeypatch
):
    club = either_club
    ada, bo = club.person("Ada"), club.person("Bo")
    host, _ = ada.host(), bo.join()
    club.stage("red-1", "blue-1 blue-2")
    put_result, prompt = _settling.archive.put_result, host.state["prompt"]

    def fail_on_the_second(sql, round_id, profile, seat, *rest):
        if seat == 1:
            raise StoreError("disk full")
        put_result(sql, round_id, profile, seat, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(_settling.archive, "put_result", fail_on_the_second)
        assert host.move("play red-1", id="last") == "not_saved"
    assert (club.game.turn, ada.profile["xp"], ada.rounds) == (0, 0, [])

    assert [host.move("play red-1", id="last", prompt=prompt) for _ in range(2)] == ["ack"] * 2
    club.restart()
    again = host.again()
    assert again.move("play red-1", id="last", prompt=prompt) == "ack"
    assert again.send("chat", text="Good game") == again.send("lock", locked=True) == "ack"
    assert [(len(p.rounds), p.profile["xp"]) for p in (ada, bo)] == [(1, 120), (1, 70)]


def test_levels_and_their_thresholds_agree():
    for level in range(2, 200):
        xp = _unlocks.xp_for(level)
        assert (_unlocks.level_of(xp - 1), _unlocks.level_of(xp)) == (level - 1, level)


def test_every_unlock_can_be_earned():
    assert {unlock.achievement for unlock in _unlocks.UNLOCKS} <= {
        None,
        *(achievement.name for achievement in ACHIEVEMENTS),
    }


def test_one_who_has_gone_out_may_leave_and_still_wins(club):
    ada, bo, cy = (club.person(name) for name in ("Ada", "Bo", "Cy"))
    first, second, third = ada.host(rules={"play_on": True}), bo.join(), cy.join()
    club.stage("red-1", "red-2", "blue-3 blue-4")
    assert first.move("play red-1") == first.send("leave") == third.send("leave") == "ack"
    assert second.move("play red-2") == "ack"
    results = [(person.rounds[0]["won"], person.rounds[0]["stand_in"]) for person in (ada, bo, cy)]
    assert results == [(True, False), (False, False), (False, True)]
    assert [person.rounds[0]["place"] for person in (ada, bo, cy)] == [1, 2, 3]
    assert [player["stood_in"] for player in second.table["players"]] == [False, False, True]


@pytest.mark.parametrize("leaves", [False, True])
def test_nobody_earns_a_win_against_those_on_their_own_device(club, leaves):
    ann, ben = club.person("Ann"), club.person("Ben")
    sofa, phone = ann.host(), ben.join()
    sofa.send("add_person", name="Mia")
    club.stage("red-1", "blue-1", "blue-2")
    if leaves:
        sofa.send("leave", by=3)
    assert sofa.move("play red-1") == "ack"
    assert (ann.profile["overall"]["wins"], ann.progress) == (0, {"first_round": 1})
    assert ann.profile["xp"] == _unlocks.XP_FOR_ROUND + _unlocks.XP_FOR_ACHIEVEMENT
    assert set(ben.progress) == EVERY_ROUND
    assert phone.table["standings"][0]["rounds_won"] == 1


def test_a_round_that_the_host_ends_counts_for_nothing(club):
    ada = club.person("Ada")
    host = ada.host(bots=["easy"])
    club.stage("red-1 red-2", "blue-8 blue-9")
    assert (host.send("end_round"), host.view["round_winner"]) == ("ack", 0)
    profile = ada.get("/api/profile")
    assert (profile["xp"], profile["overall"]["rounds"], len(ada.rounds)) == (0, 0, 1)
