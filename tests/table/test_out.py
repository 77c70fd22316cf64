"""Seats that have left the round: knocked out, or gone out while the others play on."""

import pytest

FULL = " ".join(f"{color}-{n}" for color in ("blue", "green", "yellow") for n in range(1, 9))
NO_MERCY = {"edition": "no-mercy"}
SPARE = "red-1 red-2 red-3 red-4 red-6 red-8 red-9 red-skip red-reverse"


@pytest.fixture
def knocked_out(sitting):
    """The host is out, and two bots play on."""
    (host,) = sitting.seat(1, bots=["normal", "expert"], rules=NO_MERCY)
    hands = FULL, "red-1 red-2 blue-9 green-9", "red-3 red-4 yellow-9 blue-9"
    sitting.stage(*hands, discards="red-9", draw="green-9 red-6 red-8 red-skip red-reverse")
    assert host.move("draw") == "ack"
    assert (host.view["out"], host.view["hand"], host.state["moves"]) == ([0], [], [])
    return host


def test_a_seat_that_is_out_watches_reacts_and_is_back_at_the_next_deal(sitting, knocked_out):
    host = knocked_out
    assert host.move("draw") == "you_are_out"
    assert host.send("react", reaction="cry", target=2) == "ack"
    assert sitting.wait(5, lambda: host.events("play")) < 5
    host.send("skip")
    sitting.wait(0)
    host.send("start")
    assert (host.view["out"], len(host.view["hand"]), host.table["round"]) == ([], 7, 2)


@pytest.mark.parametrize("restart", [False, True])
def test_the_rest_is_skipped_in_one_state_and_no_time(sitting, knocked_out, restart):
    host = knocked_out
    assert host.state["clock"]["skippable"]
    assert host.send("skip") == host.send("skip") == "ack"
    if restart:
        sitting.restart()
        host = host.again()
    before = len(host.states)
    sitting.wait(0)
    (end,) = host.states[before:]
    assert end["events"][-1]["type"] == "round_end"
    assert [e for state in host.states for e in state["events"]] == sitting.game.view(0).events
    assert sitting.tables.node.searchers.searches == 0


def test_nobody_skips_while_a_person_is_in_even_one_who_is_away(sitting):
    host, guest = sitting.seat(2, bots=["normal"], rules={"play_on": True})
    sitting.stage("red-1", "blue-1 blue-2", "yellow-1 yellow-2")
    host.move("play red-1")
    guest.drop()
    assert (host.view["out"], host.send("skip")) == ([0], "people_playing")


@pytest.mark.parametrize(("held", "answer"), [(18, "accept"), (19, "play")])
def test_the_timer_stacks_only_to_save_a_seat(sitting, held, answer):
    host, guest = sitting.seat(2, rules=NO_MERCY, turn_seconds=10)
    theirs = " ".join(["wild-draw6", *FULL.split()[: held - 1]])
    sitting.stage("wild-draw6 red-1 red-2", theirs, draw=SPARE.replace("red-1 red-2", ""))
    host.move("play wild-draw6 red")
    sitting.wait(10)
    assert (guest.state["events"][0]["type"], guest.view["out"]) == (answer, [])


@pytest.mark.parametrize(
    "rules",
    [
        {**NO_MERCY, "jump_in": True, "same_number": True, "deflect": True},
        {"play_on": True, "same_number": True, "jump_in": True, "seven_zero": True},
        {"edition": "flip", "mercy": 15, "stacking": "any", "deflect": True},
    ],
    ids=["no-mercy", "play-on", "flip-mercy"],
)
def test_timers_stand_ins_and_bots_finish_any_round(sitting, rules):
    rules = {**rules, "hand_size": 3}
    host, guest = sitting.seat(2, bots=["easy", "normal"], rules=rules, turn_seconds=5)
    host.send("start")
    guest.drop()
    assert sitting.wait(36_000, lambda: host.view["result"]) < 36_000
    sitting.restart()
    assert host.again().view == host.view
