"""Several people on one device: one connection, and one hand at a time."""

import json
from functools import partial

import pytest
from table.sitting import Device

from drawfour.protocol import Refusal, messages
from drawfour.table import Caller, claim_seat, offer_transfer, return_by_key

HANDS = "red-1 blue-1 blue-2", "yellow-7 red-2 red-9", "green-1 red-7 green-2"
ANN, GUEST, MIA = 1, 2, 3


def seat(sitting, **table):
    """Ann and Mia on the sofa, in seats 0 and 2, and a guest between them on another phone."""
    sofa, guest = sitting.seat(2, **table)
    assert sofa.send("add_person", name="Mia", look=4) == "ack"
    return sofa, guest


def people(device, key):
    return {p["name"]: p[key] for p in device.table["players"] if not p["left"]}


def move_alone(sitting, device, player):
    asked = messages.SeatToMove(device.token, player)
    sitting.run(sitting.room.change(partial(offer_transfer, asked, "key")))
    sitting.run(sitting.room.change(partial(return_by_key, "key", Caller(), "new")))
    return Device(sitting, "new")


def but_for_the_deck(frames):
    """The description of the deck names every card, whatever is dealt."""
    return json.dumps([frame | {"deck": None} for frame in frames])


def test_no_hand_is_sent_until_one_is_asked_for_and_then_only_that(sitting):
    sofa, guest = seat(sitting)
    assert people(guest, "beside") == {"Ann": None, "Guest 1": None, "Mia": ANN}
    sitting.stage(*HANDS)
    assert (sofa.state["holder"], sofa.view) == (None, sitting.watch().view)
    assert "holder" not in guest.state

    assert sofa.send("show", player=MIA) == "ack"
    assert (sofa.state["fresh"], sofa.id, sofa.view["hand"]) == (True, ANN, HANDS[2].split())
    assert "blue-1" not in but_for_the_deck(sofa.frames)
    assert sofa.send("show", player=GUEST) == "not_your_player"
    assert guest.send("show", player=MIA) == "not_your_player"
    assert sofa.state["holder"] == MIA

    assert sofa.send("show", player=None) == "ack"
    watcher = sitting.watch()
    assert (sofa.view, sofa.state["events"]) == (watcher.view, watcher.state["events"])


def test_the_curtain_is_down_again_after_a_reload_a_restart_and_a_deal(sitting):
    sofa, _ = seat(sitting)
    sitting.stage(*HANDS)

    def restart(device):
        sitting.restart()
        return device.again()

    def deal(device):
        sitting.stage(*HANDS)
        return device

    for then in Device.again, restart, deal:
        sofa.send("show", player=ANN)
        assert sofa.view["hand"]
        sofa = then(sofa)
        assert (sofa.state["holder"], sofa.view["hand"]) == (None, [])
        assert not any("hand" in event for event in sofa.state["events"])


def test_in_flip_backs_are_shown_to_the_holder_alone_and_never_their_own(sitting):
    sofa, _ = seat(sitting, rules={"edition": "flip"})
    hands = "blue-2/orange-8", "red-7/orange-1", "red-5/teal-5"
    sitting.stage(*hands, discards="red-3/wild-drawcolor", draw="green-4/pink-8")
    assert sofa.view["backs"] is None
    sofa.send("show", player=ANN)
    assert sofa.view["backs"] == [[], ["orange-1"], ["teal-5"]]
    assert "orange-8" not in but_for_the_deck(sofa.frames)


def test_a_device_moves_for_its_own_people_alone(sitting):
    sofa, guest = seat(sitting)
    sitting.stage(*HANDS, turn=2)
    assert sofa.move("draw") == "not_your_turn"
    assert guest.move("play red-7", by=MIA) == "not_your_player"
    assert sofa.move("play red-7", by=99) == "no_such_player"
    assert sofa.move("play red-7", by=MIA, id="once") == "ack"
    assert sofa.send("move", move="play red-7", prompt=0, by=MIA, id="once") == "ack"
    assert guest.view["counts"] == [3, 3, 2]
    assert sofa.send("lock", locked=True, by=MIA) == "host_only"


def test_one_on_the_sofa_catches_another(sitting):
    sofa, _ = seat(sitting)
    sitting.stage("red-1 blue-1", *HANDS[1:])
    sofa.move("play red-1", by=ANN)
    sitting.wait(1.1)
    assert sofa.move("catch @0", by=MIA) == "ack"
    assert sofa.view["counts"][0] == 1 + sitting.game.rules.uno_penalty


def test_they_come_go_and_hold_together(sitting):
    sofa, guest = seat(sitting)
    sitting.stage(*HANDS, turn=1)
    guest.send("hold", held=True)
    sofa.send("hold", held=True)
    assert not guest.state["clock"]["running"]
    sofa.drop()
    sitting.wait(31)
    assert people(guest, "stand_in") == {"Ann": True, "Guest 1": False, "Mia": True}
    assert guest.table["host"] == GUEST
    sofa.again()
    assert all(people(guest, "here").values())
    assert not any(people(guest, "stand_in").values())
    assert guest.table["host"] == ANN


@pytest.mark.parametrize("goes", [ANN, MIA])
def test_whoever_leaves_the_device_plays_on_for_the_other(sitting, goes):
    sofa, guest = seat(sitting)
    stays = ANN + MIA - goes
    sitting.stage(*HANDS, turn=1)
    sofa.send("show", player=goes)
    assert sofa.send("leave", by=goes) == "ack"
    assert (sofa.id, sofa.state["holder"], sofa.view["hand"]) == (stays, None, [])
    sofa.send("show", player=stays)
    alone = sofa.again()
    for device in sofa, alone:
        assert (device.id, device.view["hand"]) == (stays, HANDS[stays - 1].split())
    assert "holder" not in alone.state
    assert list(people(guest, "here").values()) == [True, True]


def test_a_removed_guests_device_stays_for_the_rest(sitting):
    host, guest = sitting.seat(2)
    for name in "Mia", "Max":
        guest.send("add_person", name=name)
    assert host.send("remove", player=GUEST) == "ack"
    assert (guest.id, guest.closed) == (MIA, False)
    assert people(host, "beside") == {"Ann": None, "Mia": None, "Max": MIA}


@pytest.mark.parametrize("moves", [ANN, MIA])
def test_one_moves_to_a_device_of_their_own(sitting, moves):
    sofa, guest = seat(sitting)
    stays = ANN + MIA - moves
    sitting.stage(*HANDS)
    phone = move_alone(sitting, sofa, moves)
    assert (phone.id, phone.view["hand"]) == (moves, HANDS[moves - 1].split())
    assert (sofa.id, sofa.view["hand"]) == (stays, [])
    assert sofa.send("show", player=moves) == "not_your_player"
    sitting.stage(*HANDS)
    assert sofa.view["hand"] == HANDS[stays - 1].split()
    assert (sofa.again().id, phone.closed) == (stays, False)
    assert all(people(guest, "here").values())


def test_without_a_name_the_whole_sofa_moves_and_nobody_moves_a_stranger(sitting):
    sofa, guest = seat(sitting)
    with pytest.raises(Refusal, match="not on this device"):
        move_alone(sitting, guest, MIA)
    tablet = move_alone(sitting, sofa, None)
    assert (sofa.closed, tablet.id, people(tablet, "beside")["Mia"]) == (True, ANN, ANN)


@pytest.mark.parametrize(
    ("claimed", "dead", "beside"), [(MIA, False, None), (ANN, False, None), (ANN, True, ANN)]
)
def test_a_claim_takes_one_person_or_all_of_a_dead_device(sitting, claimed, dead, beside):
    sofa, guest = seat(sitting)
    if dead:
        sofa.drop()
        sitting.wait(31)
    sitting.run(sitting.room.change(partial(claim_seat, claimed, 1234, Caller(), "new")))
    judge = guest if dead else sofa
    assert judge.send("admit", player=claimed, number=1234, allowed=True) == "ack"
    assert Device(sitting, "new").id == claimed
    assert people(guest, "beside")["Mia"] == beside
    assert all(people(guest, "here").values())


def test_it_is_refused_when_locked_among_strangers_and_for_a_bad_name(sitting):
    (host,) = sitting.seat(1)
    assert host.send("add_person", name=" ") == "bad_name"
    assert host.send("add_person", name="Mia", look=20) == "still_locked"
    host.send("lock", locked=True)
    assert host.send("add_person", name="Mia") == "table_locked"
    host.send("lock", locked=False)
    host.send("publish", listed=True)
    assert host.send("add_person", name="Mia") == "one_each"
    host.send("publish", listed=False)
    assert host.send("add_person", name="Mia") == "ack"
    assert host.send("publish", listed=True) == "one_each"


def test_ten_play_a_round_on_one_device(sitting):
    (sofa,) = sitting.seat(1, rules={"edition": "all-wild", "hand_size": 3}, pace="instant")
    assert [sofa.send("add_person", name="Kid") for _ in range(10)] == ["ack"] * 9 + ["table_full"]
    sofa.send("start")
    while (turn := sofa.view["turn"]) is not None:
        player = sofa.table["seats"][turn]
        sofa.send("show", player=player)
        assert sofa.move(sofa.state["moves"][0], by=player) == "ack"
    assert sofa.table["phase"] == "scores"


def test_late_in_a_long_round_only_its_last_events_are_told_again(sitting):
    sofa, guest = seat(sitting, rules={"rulebook": "official", "opening": "number"}, pace="instant")
    sofa.send("start")
    while len(sitting.game._log.events) < 250:
        turn = guest.view["turn"]
        mover = guest if turn == 1 else sofa
        move = next(str(m) for m in sitting.game.legal_moves(turn) if m.action != "play")
        assert mover.move(move, by=turn + 1) == "ack"
    for player in ANN, MIA:
        sofa.send("show", player=player)
        assert len(sofa.state["events"]) == 200


def test_the_turn_timer_allows_for_passing_the_device(sitting):
    sofa, guest = seat(sitting, turn_seconds=10)
    sitting.stage(*HANDS, draw="red-8 red-6")
    assert sofa.state["clock"]["turn_ms"] == 20_000
    sofa.move("draw")
    assert sofa.state["clock"]["turn_ms"] == 10_000
    sofa.move("pass")
    assert guest.state["clock"]["turn_ms"] == 10_000


@pytest.mark.parametrize("jump_in", [True, False])
def test_bots_leave_the_sofa_time_to_jump_in(sitting, jump_in):
    (sofa,) = sitting.seat(1, bots=["normal"], rules={"jump_in": jump_in})
    sofa.send("add_person", name="Mia")
    sitting.stage(*HANDS)
    sofa.move("play red-1")
    waited = sitting.wait(10, lambda: sofa.view["turn"] != 1)
    assert waited == pytest.approx(3.5) if jump_in else waited < 1
