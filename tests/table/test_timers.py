"""The turn timer, the round's clock, pausing and the bots' pace."""

import pytest

from drawfour.table.clocks import _timers

TIMED_OUT_AS = {
    "turn": "draw",
    "drawn": "pass",
    "penalty": "accept",
    "color": "color",
    "roulette": "color",
    "more": "stop",
}


def test_the_timer_plays_the_least_move_and_says_so(sitting, decision):
    host, guest = decision.stage(turn_seconds=20)
    assert host.state["clock"]["turn_ms"] == 20_000
    before = len(host.states)
    sitting.wait(19.9)
    assert len(host.states) == before
    sitting.wait(0.2)
    (state,) = host.states[before:]
    assert state["events"][0]["type"] == TIMED_OUT_AS[decision.kind]
    assert state["notices"] == [{"type": "timeout", "player": guest.id, "name": "Guest 1"}]


def test_a_move_sent_after_the_timer_is_stale(sitting, decision):
    _, guest = decision.stage(turn_seconds=20)
    seen = guest.state
    sitting.wait(20)
    assert guest.move(seen["moves"][0], prompt=seen["prompt"]) == "stale"


def test_without_a_timer_a_person_may_think_for_ever(sitting, decision):
    host, _ = decision.stage()
    seq = host.state["seq"]
    sitting.wait(86_400)
    assert host.state["seq"] == seq
    assert host.state["clock"]["turn_ms"] is None


def test_a_timed_out_draw_is_not_given_the_whole_time_again(sitting):
    host, _ = sitting.seat(2, rules={"rulebook": "official"}, turn_seconds=20)
    sitting.stage("blue-1 blue-2", "red-1 red-2")
    assert sitting.wait(60, lambda: host.view["turn"] == 1) == pytest.approx(22)


def test_where_drawing_is_barred_the_timer_plays_a_card_and_calls_uno(sitting):
    host, _ = sitting.seat(2, rules={"voluntary_draw": False}, turn_seconds=10)
    sitting.stage("red-1 blue-2", "red-3 red-2")
    sitting.wait(10)
    assert (host.view["top"], host.view["exposed"]) == ("red-1", [])


@pytest.mark.parametrize("last", ["red-1", "wild"])
def test_the_timer_plays_a_winning_card(sitting, last):
    host, _ = sitting.seat(2, turn_seconds=10)
    sitting.stage(last, "red-3 red-2")
    sitting.wait(10)
    assert host.view["round_winner"] == 0


def test_a_leader_cannot_stall_out_a_timed_round(sitting, decision):
    host, _ = decision.stage(round_seconds=20)
    prompt = host.state["prompt"]
    assert host.state["clock"]["round_floor_ms"] == 15_000
    assert sitting.wait(3600, lambda: host.state["prompt"] != prompt) == pytest.approx(30)
    assert host.notices("timeout")
    assert host.view["round_winner"] is None
    assert host.state["clock"]["round_ms"] == 15_000


def test_among_people_the_clock_runs_out_only_between_decisions(sitting):
    host, _ = sitting.seat(2, round_seconds=3)
    sitting.stage("blue-1 blue-2", "blue-9 green-2")
    sitting.wait(20)
    assert host.view["round_winner"] is None
    assert host.move("draw") == "ack"
    sitting.wait(0)
    assert (host.view["round_winner"], host.view["result"]["reason"]) == (0, "time")


def test_alone_the_clock_simply_runs_and_can_be_lengthened(sitting):
    (host,) = sitting.seat(1, bots=["normal"], round_seconds=180)
    sitting.stage("blue-1 blue-2", "blue-9 green-2")
    sitting.wait(100)
    assert host.send("add_time") == "ack"
    assert host.state["clock"]["round_ms"] == 140_000
    assert sitting.wait(600, lambda: host.view["result"]) == pytest.approx(140)
    assert (host.view["result"]["reason"], host.table["phase"]) == ("time", "scores")
    assert host.send("add_time") == "no_clock"


def test_the_clock_and_the_bots_wait_while_a_tip_is_open(sitting):
    (host,) = sitting.seat(1, bots=["normal"], round_seconds=180)
    sitting.stage("red-1 blue-2 blue-3", "red-9 green-2 blue-9", turn=1)
    host.send("hold", held=True)
    sitting.wait(1000)
    assert (host.view["turn"], host.state["clock"]["running"]) == (1, False)
    host.send("hold", held=False)
    assert host.state["clock"]["round_ms"] == 180_000
    assert sitting.wait(10, lambda: host.view["turn"] == 0) < 10


def test_a_move_ends_a_hold_and_one_hold_among_friends_stops_nothing(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("red-1 blue-2 blue-3", "red-9 green-2 blue-9")
    host.send("hold", held=True)
    assert host.state["clock"]["running"]
    guest.send("hold", held=True)
    assert not host.state["clock"]["running"]
    assert host.move("play red-1") == "ack"
    assert host.state["clock"]["running"]


def test_a_pause_stops_moves_and_the_timer(sitting, decision):
    host, guest = decision.stage(turn_seconds=20)
    sitting.wait(5)
    assert guest.send("pause", paused=True) == "ack"
    sitting.wait(1000)
    assert guest.move(guest.state["moves"][0]) == "paused"
    assert host.send("pause", paused=False) == "ack"
    assert host.state["clock"]["turn_ms"] == 15_000
    assert guest.move(guest.state["moves"][0]) == "ack"


@pytest.mark.parametrize(
    ("pace", "least", "most"),
    [("slow", 0.93, 1.28), ("normal", 0.55, 0.75), ("fast", 0.27, 0.38), ("instant", 0, 0)],
)
def test_bots_take_the_time_that_the_pace_gives(sitting, pace, least, most):
    (host,) = sitting.seat(1, bots=["normal"], pace=pace)
    sitting.stage("red-1 blue-2 blue-3", "red-9 green-2 blue-9")
    host.move("play red-1")
    assert least <= sitting.wait(10, lambda: host.view["turn"] == 0) <= most


def test_a_tap_hurries_the_bots_until_the_next_decision(sitting):
    (host,) = sitting.seat(1, bots=["normal"] * 2)
    sitting.stage("red-1 red-2 red-3 red-4", "red-6 red-6 red-7 red-7", "red-8 red-8 red-9 red-9")
    host.send("hurry")
    host.move("play red-1")
    assert not host.state["clock"]["hurried"]
    host.send("hurry")
    assert sitting.wait(10, lambda: host.view["turn"] == 0) == pytest.approx(0.4, abs=0.01)
    host.move("play red-2")
    assert sitting.wait(10, lambda: host.view["turn"] == 0) > 1


def test_nobody_hurries_the_bots_for_another_person(sitting):
    host, _ = sitting.seat(2, bots=["normal"])
    sitting.stage("red-1 red-2 red-3", "red-6 red-6 red-7", "red-8 red-8 red-9", turn=1)
    assert (host.send("hurry"), host.state["clock"]["hurried"]) == ("ack", False)
    assert (host.send("skip"), host.state["clock"]["skippable"]) == ("people_playing", False)


def test_a_bots_speed_says_nothing_of_its_hand(sitting):
    times = set()
    for hand in "red-9 green-2 blue-9", "green-1 green-2 blue-9", "wild wild-draw4 red-2":
        (host,) = sitting.seat(1, bots=["normal"])
        sitting.stage("red-1 blue-2 blue-3", hand)
        host.move("play red-1")
        times.add(round(sitting.wake_at - sitting.now, 3))
    assert len(times) == 1


def test_a_bot_that_fails_does_not_hold_up_its_table(sitting, monkeypatch, caplog):
    monkeypatch.setattr(_timers, "table_bot", lambda *asked: 1 / 0)
    (host,) = sitting.seat(1, bots=["normal"])
    sitting.stage("red-1 blue-2 blue-3", "red-9 green-2 blue-9", turn=1)
    sitting.wait(5)
    assert (host.view["top"], "A bot failed" in caplog.text) == ("red-9", True)


@pytest.mark.parametrize(("seconds", "top"), [(0, "red-"), (600, "red-"), (4, "wild")])
def test_bots_and_hints_are_told_of_the_clock(sitting, seconds, top):
    (host,) = sitting.seat(1, bots=["hard"], round_seconds=seconds)
    sitting.stage("wild red-1 red-2 blue-4 blue-8", "wild red-3 red-4 blue-6 blue-7")
    assert host.send("hint") == "hint"
    advice = host.frames[-1]
    assert advice["move"].startswith(f"play {top}")
    assert (advice["reason"] == "beat_clock") == (top == "wild")
    host.move("play red-1")
    sitting.wait(3, lambda: host.view["turn"] == 0)
    assert host.view["top"].startswith(top)


def test_a_hint_minds_the_time_that_was_spent_thinking(sitting):
    (host,) = sitting.seat(1, bots=["hard"], round_seconds=100)
    sitting.stage("wild red-1 red-2 blue-4 blue-8", "wild red-3 red-4 blue-6 blue-7")
    sitting.wait(96)
    assert host.send("hint") == "hint"
    assert host.frames[-1]["reason"] == "beat_clock"


def test_the_turns_left_go_by_the_pace_of_the_table(sitting):
    host, guest = sitting.seat(2, round_seconds=100)
    sitting.stage("blue-1 blue-2", "blue-9 green-2")
    for player in host, guest, host, guest:
        sitting.wait(4)
        assert player.move("draw") == "ack"
    assert sitting.room._log.table.play.countdown == [48, 38, 33, 29]


def test_the_table_says_which_timer_runs_where_the_host_has_set_none(sitting):
    host, _ = sitting.seat(2)
    assert host.table["least_turn_seconds"] == 0
    host.send("configure", settings={"round_seconds": 180})
    assert host.table["least_turn_seconds"] == 30
    host.send("start")
    host.send("configure", settings={"round_seconds": 0})
    assert (host.table["least_turn_seconds"], host.state["clock"]["turn_ms"]) == (30, 30_000)


def test_the_host_ends_a_round_that_will_not_finish(sitting):
    host, guest = sitting.seat(2)
    assert host.send("end_round") == "not_started"
    sitting.stage("red-8 red-9", "blue-1 blue-2")
    guest.send("pause", paused=True)
    assert (guest.send("end_round"), host.table["stopped"]) == ("host_only", False)
    assert host.send("end_round") == "ack"
    assert (guest.view["round_winner"], guest.view["result"]["reason"]) == (1, "time")
    assert (guest.table["stopped"], guest.table["paused"]) == (True, False)
    assert host.send("end_round") == "round_over"
