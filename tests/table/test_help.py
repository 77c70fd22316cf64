"""Help for one seat: Uno called, hints or large cards."""

from drawfour.record import Record

HANDS = "red-1 blue-1", "red-2 blue-7"


def helped(sitting, kind, **table):
    host, child = sitting.seat(2, **table)
    assert host.send("set_help", player=child.id, help=kind, on=True) == "ack"
    return host, child


def test_the_host_allows_it_everyone_sees_it_and_it_outlasts_a_restart(sitting):
    host, child = helped(sitting, "uno")
    assert child.send("set_help", player=child.id, help="hints", on=True) == "host_only"
    host.send("set_help", player=child.id, help="large_cards", on=True)
    sitting.restart()
    host = host.again()
    assert [p["help"] for p in sitting.watch().table["players"]] == [[], ["large_cards", "uno"]]
    host.send("set_help", player=child.id, help="uno", on=False)
    assert host.table["players"][1]["help"] == ["large_cards"]
    host.send("add_bot")
    assert host.send("set_help", player=3, help="uno", on=True) == "bad_request"


def test_uno_is_called_for_that_seat_alone_and_the_record_verifies(sitting):
    host, child = helped(sitting, "uno")
    sitting.stage(*HANDS)
    host.move("play red-1")
    assert host.view["exposed"] == [0]
    assert child.state["clock"]["catch_ms"] is not None
    child.move("play red-2")
    assert (host.view["exposed"], [e["seat"] for e in host.events("uno")]) == ([], [1])
    record = Record(sitting.game.rules)
    record.add(sitting.game)
    record.verify()


def test_it_is_called_for_a_hand_that_was_swapped_in(sitting):
    host, _ = helped(sitting, "uno", rules={"seven_zero": True})
    sitting.stage("red-7 blue-1", "red-2 blue-7 blue-8")
    host.move("play red-7 @1")
    assert (host.view["exposed"], host.state["clock"]["catch_ms"]) == ([1], None)
    assert host.move("catch @1") == "not_exposed"
    sitting.wait(0)
    assert host.view["exposed"] == []


def test_hints_are_for_that_seat_alone(sitting):
    host, child = helped(sitting, "hints")
    sitting.stage(*HANDS, turn=1)
    assert (host.table["hints"], child.table["hints"]) == (False, True)
    assert (host.send("hint"), child.send("hint")) == ("no_hints", "hint")


def test_on_a_shared_device_hints_follow_the_holder(sitting):
    (sofa,) = sitting.seat(1)
    sofa.send("add_person", name="Mia")
    sofa.send("set_help", player=2, help="hints", on=True)
    sitting.stage(*HANDS, turn=1)
    for player, answer in (1, "no_hints"), (2, "hint"):
        sofa.send("show", player=player)
        assert (sofa.table["hints"], sofa.send("hint", by=player)) == (answer == "hint", answer)
