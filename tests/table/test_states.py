import pytest

from drawfour.engine import EDITIONS


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_connection_gets_just_the_engines_view_and_events(sitting, edition):
    devices = sitting.seat(3, rules={"edition": edition, "hand_size": 3}, pace="instant")
    devices[0].send("start")
    devices.append(sitting.watch())
    game = sitting.game
    for _ in range(5000):
        if game.turn is None:
            break
        mover = devices[game.turn]
        assert mover.move(mover.state["moves"][0]) == "ack"
        for seat, device in zip([0, 1, 2, None], devices, strict=True):
            assert device.view == game.view(seat).to_dict()
    for seat, device in zip([0, 1, 2, None], devices, strict=True):
        assert [e for state in device.states for e in state["events"]] == game.view(seat).events


def test_the_deck_is_described_only_when_it_changes(sitting):
    host, _ = sitting.seat(2)
    sitting.stage("red-1", "blue-9")
    host.move("play red-1")
    host.send("configure", rules={"edition": "flip"})
    assert sitting.watch().state["deck"]["edition"] == "classic"
    host.send("start")
    assert [s["deck"]["edition"] for s in host.states if "deck" in s] == ["classic", "flip"]
