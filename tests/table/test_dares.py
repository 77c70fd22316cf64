"""Dares, backing a player, and the clock at an opening wild."""

import pytest

from drawfour import Rules
from drawfour.game import Referee
from drawfour.table.log._entries import Deal, Entry


def dared(sitting, whom, *, pages=(0, 1, 2), bots=(), **settings):
    """Seat 0 has played a dare. Those of `pages` are people, and the others programs."""
    cards = {"cluck": {"copies": 1, "effect": "plain", "words": "Cluck!", "dare": whom}}
    devices = sitting.seat(3 - len(bots), bots=bots, rules={"cards": cards}, **settings)
    devices = [one.again(dares=n in pages) for n, one in enumerate(devices)]
    sitting.stage("red-cluck red-1 red-2", "red-3 red-4 red-6", "red-7 red-8 red-9")
    assert devices[0].move("play red-cluck") == "ack"
    return devices


@pytest.mark.parametrize(("whom", "seats"), [("self", [0]), ("next", [1]), ("others", [1, 2])])
def test_every_screen_is_told_who_must_do_it(sitting, whom, seats):
    for device in [*dared(sitting, whom), sitting.watch()]:
        assert device.state["clock"]["dare"] == {"face": "red-cluck", "seats": seats, "ms": 30_000}


@pytest.mark.parametrize("who", [0, 1])
def test_the_table_stands_until_that_person_or_the_host_is_done(sitting, who):
    devices = _, ben, cy = dared(sitting, "next", turn_seconds=10, round_seconds=60)
    before, prompt = ben.state["clock"], ben.state["prompt"]
    assert ben.move("play red-3", id="early") is None
    sitting.wait(20)
    assert cy.send("dare_done", prompt=prompt) == "host_only"
    assert devices[who].send("dare_done", prompt=prompt - 1) == "ack"
    after = sitting.watch().state["clock"]
    assert (after["turn_ms"], after["round_ms"]) == (before["turn_ms"], before["round_ms"])
    assert (after["dare"]["ms"], ben.view["top"]) == (10_000, "red-cluck")
    assert devices[who].send("dare_done", prompt=prompt) == "ack"
    sitting.wait(0)
    assert (ben.answers("early"), ben.view["top"]) == (["ack"], "red-3")
    assert "dare" not in ben.state["clock"]


def test_it_goes_on_after_thirty_seconds_also_through_a_restart(sitting):
    ann, _ = dared(sitting, "self", bots=["normal"])
    sitting.wait(10)
    sitting.restart()
    ann = ann.again(dares=True)
    assert sitting.wait(60, lambda: "dare" not in ann.state["clock"]) == pytest.approx(20)
    assert 0 < sitting.wait(60, lambda: ann.view["turn"] != 1) < 3


@pytest.mark.parametrize("table", [{"bots": ["normal"]}, {"pages": [0, 2]}])
def test_bots_and_programs_are_named_and_never_hold_it_up(sitting, table):
    clock = dared(sitting, "next", **table)[0].state["clock"]
    assert (clock["dare"]["seats"], clock["dare"]["ms"], clock["running"]) == ([1], 0, True)


def test_only_a_seat_that_is_out_backs_one_that_is_in_and_only_once(sitting):
    ann, ben, _ = sitting.seat(3, rules={"play_on": True})
    sitting.stage("red-1", "red-3 red-4", "red-7 red-8")
    ann.move("play red-1")
    assert [ben.send("back", seat=2), ann.send("back", seat=0)] == ["stale", "stale"]
    assert [ann.send("back", seat=n) for n in (3, -1)] == ["no_such_player"] * 2
    assert [ann.send("back", seat=n) for n in (2, 1)] == ["ack", "stale"]
    sitting.restart()
    assert sitting.watch().state["backers"] == [[0, 2]]


@pytest.mark.parametrize("bots", [[], ["normal"]])
def test_the_rounds_clock_waits_for_the_color_of_an_opening_wild(sitting, bots):
    ann, *_ = sitting.seat(2 - len(bots), bots=bots, round_seconds=10, turn_seconds=600)
    rules = Rules()
    deck = [str(card) for card in rules.deck]
    deck.insert(14, deck.pop(deck.index("wild")))
    step = Referee.deal(rules, 2, 0, [0, 0], deck).steps[0]
    deal = Deal(1, [1, 2], rules.to_dict(), step, 1, clock_seconds=10)
    sitting.run(sitting.room.change(lambda table, now: Entry(deal=deal)))
    sitting.wait(60)
    assert ann.view["decision"] == "color"
    assert ann.move("color red") == "ack"
    assert ann.state["clock"]["round_ms"] == 10_000
    sitting.wait(2)
    assert sitting.watch().state["clock"]["round_ms"] == 8000
