"""Uno tests memory, not ping."""

import pytest

HANDS = "red-1 red-2", "red-3 red-4 red-6", "yellow-1 yellow-2 yellow-7"


@pytest.fixture
def lapse(sitting):
    """Seat 0 has just gone down to one card without a call."""
    people = sitting.seat(3)
    sitting.stage(*HANDS)
    assert people[0].move("play red-1") == "ack"
    return people


def test_an_armed_call_travels_with_the_play(sitting):
    host, guest, _ = sitting.seat(3)
    sitting.stage(*HANDS)
    host.move("play red-1 uno")
    sitting.wait(5)
    assert guest.move("catch @0") == "not_exposed"
    assert guest.view["counts"] == [1, 3, 3]


def test_within_the_grace_a_catch_does_not_count_and_a_late_call_does(sitting, lapse):
    host, guest, _ = lapse
    sitting.wait(0.9)
    assert guest.move("catch @0") == "too_early"
    assert host.move("uno") == "ack"
    sitting.wait(2)
    assert guest.move("catch @0") == "not_exposed"


def test_after_the_grace_the_first_catch_counts_and_keeps_the_prompt(sitting, lapse):
    host, guest, third = lapse
    prompt = guest.state["prompt"]
    sitting.wait(1)
    assert (third.move("catch @0"), guest.move("catch @0")) == ("ack", "not_exposed")
    assert (host.view["counts"], host.state["prompt"]) == ([5, 3, 3], prompt)
    assert guest.move("play red-3", prompt=prompt) == "ack"


def test_hammering_is_no_quicker_than_one_timely_tap(sitting, lapse):
    _, guest, _ = lapse
    start = sitting.now
    while guest.move("catch @0") != "ack":
        sitting.wait(0.02)
        assert sitting.now - start < 2
    assert sitting.now - start > 1.3
    assert guest.view["counts"] == [5, 3, 3]


def test_a_call_may_overtake_the_answer_to_its_own_play(sitting):
    host, _, _ = sitting.seat(3)
    sitting.stage(*HANDS)
    prompt = host.state["prompt"]
    host.move("play red-1")
    assert host.move("uno", prompt=prompt) == "ack"


def test_a_catch_meant_for_an_earlier_lapse_does_not_land_on_a_later_one(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("red-1 red-2 red-7", "red-3 red-4 red-6")
    host.move("play red-1")
    old = guest.state["prompt"]
    guest.move("play red-3")
    host.move("play red-2")
    sitting.wait(2)
    assert guest.move("catch @0", prompt=old) == "stale"


def test_a_catch_outlasts_the_naming_of_a_color(sitting):
    host, guest = sitting.seat(2, rules={"edition": "flip"})
    hands = "red-flip/pink-8 red-7/orange-1", "blue-2/orange-8 blue-3/teal-2"
    sitting.stage(*hands, discards="red-3/wild-drawcolor", draw="green-4/pink-8")
    host.move("play red-flip")
    prompt = guest.state["prompt"]
    assert host.move("color teal") == "ack"
    sitting.wait(1)
    assert guest.move("catch @0", prompt=prompt) == "ack"


def test_a_catch_and_its_grace_outlast_the_end_of_a_run(sitting):
    host, guest, _ = sitting.seat(3, rules={"same_number": True})
    sitting.stage(*HANDS)
    host.move("play red-1")
    prompt = guest.state["prompt"]
    sitting.wait(0.6)
    assert host.move("pass") == "ack"
    sitting.wait(0.4)
    assert guest.move("catch @0", prompt=prompt) == "ack"


def test_a_swap_that_hands_someone_one_card_has_the_same_grace(sitting):
    host, guest, third = sitting.seat(3, rules={"seven_zero": True})
    sitting.stage("red-7 red-2", *HANDS[1:])
    host.move("play red-7 @2")
    assert guest.move("catch @2") == "too_early"
    assert third.move("uno") == "ack"


def test_the_exposed_players_next_move_waits_out_the_pause(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("red-skip red-2", "red-3 red-4")
    host.move("play red-skip")
    assert host.move("play blue-9") == "not_in_hand"
    assert host.move("play red-2", id="out") is None
    assert sitting.wait(10, lambda: host.answers("out")) == pytest.approx(2.5)
    assert (host.answers("out"), guest.view["round_winner"]) == (["ack"], 0)


@pytest.mark.parametrize(("closer", "move", "count"), [(1, "catch @0", 4), (0, "uno", 0)])
def test_a_waiting_move_goes_ahead_as_soon_as_the_window_is_settled(sitting, closer, move, count):
    people = sitting.seat(2)
    sitting.stage("red-skip red-2", "red-3 red-4")
    people[0].move("play red-skip")
    people[0].move("play red-2", id="out")
    sitting.wait(1.2)
    assert people[closer].move(move) == "ack"
    sitting.wait(0)
    assert (people[0].answers("out"), people[1].view["counts"][0]) == (["ack"], count)


@pytest.mark.parametrize("pace", ["slow", "normal", "fast"])
def test_a_bot_leaves_people_their_chance_before_it_moves_on(sitting, pace):
    host, guest = sitting.seat(2, bots=["random"], pace=pace)
    sitting.stage(*HANDS)
    host.move("play red-1")
    assert 2.5 <= sitting.wait(10, lambda: guest.view["turn"] == 2) < 4


def test_bots_take_human_time_to_catch(sitting):
    times = []
    for bot_seed in range(12):
        (host,) = sitting.seat(1, bots=["normal", "normal"])
        sitting.stage(*HANDS, bot_seed=bot_seed)
        host.move("play red-1")
        taken = sitting.wait(10, lambda host=host: not host.view["exposed"])
        times += [taken] if host.events("catch") else []
    assert len(set(times)) > 6
    assert 1.6 <= min(times) <= max(times) <= 2.5


def test_the_page_is_told_when_a_catch_counts(sitting, lapse):
    host, guest, _ = lapse
    assert guest.state["clock"]["catch_ms"] == 1000
    host.move("uno")
    assert guest.state["clock"]["catch_ms"] is None


def test_normal_slips_now_and_then_and_people_get_the_first_chance(sitting):
    slips = 0
    for bot_seed in range(40):
        (host,) = sitting.seat(1, bots=["normal", "normal"])
        sitting.stage(HANDS[1], HANDS[0], HANDS[2], bot_seed=bot_seed, turn=1)
        sitting.wait(10, lambda host=host: host.events("play"))
        if host.view["exposed"]:
            slips += 1
            assert host.state["clock"]["catch_ms"] == 0
            sitting.wait(2.2 * (slips % 2))
            assert host.move("catch @1") == "ack"
    assert 3 <= slips <= 14


def test_a_stand_in_never_slips(sitting):
    for bot_seed in range(20):
        host, guest = sitting.seat(2)
        sitting.stage(HANDS[1], HANDS[0], bot_seed=bot_seed, turn=1)
        guest.drop()
        sitting.wait(60, lambda host=host: host.events("play"))
        assert host.events("uno")


def test_bots_take_human_time_to_jump_in(sitting):
    host, guest = sitting.seat(2, bots=["normal"], rules={"jump_in": True})
    sitting.stage("red-1 red-2 red-7", "red-1 blue-4 blue-6", HANDS[2], direction=-1)
    host.move("play red-1")
    assert 0.9 <= sitting.wait(10, lambda: guest.view["counts"][1] == 2) <= 1.6
    assert guest.events("play")[-1]["jump_in"]


def test_a_bot_that_is_handed_one_card_calls_within_the_grace(sitting):
    (host,) = sitting.seat(1, bots=["normal"], rules={"seven_zero": True})
    sitting.stage("red-7 blue-2", HANDS[1])
    host.move("play red-7 @1")
    assert 0.5 <= sitting.wait(10, lambda: host.events("uno")) < 1


def test_the_instant_pace_has_no_pauses(sitting):
    host, guest, _ = sitting.seat(3, pace="instant")
    sitting.stage(*HANDS)
    assert guest.move("catch @0") == "not_exposed"
    host.move("play red-1")
    assert guest.move("catch @0") == "ack"


def test_a_table_can_call_uno_for_everyone(sitting):
    host, guest, third = sitting.seat(3, rules={"seven_zero": True}, auto_uno=True, pace="instant")
    sitting.stage("red-1 red-2", "red-7 red-4", HANDS[2])
    host.move("play red-1")
    assert (guest.view["exposed"], guest.move("catch @0")) == ([], "not_exposed")
    guest.move("play red-7 @2")
    assert host.move("catch @2") == "not_exposed"
    sitting.wait(0)
    assert [event["seat"] for event in third.events("uno")] == [0, 2]
