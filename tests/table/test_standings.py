"""The night's wins outlast a player's seat."""

import pytest

from drawfour.table import forget


def standings(device):
    return [(p["name"], p["rounds_won"], p["left"]) for p in device.table["standings"]]


@pytest.fixture
def won(sitting):
    """The first guest has won a round, and gone."""
    host, guest, _ = sitting.seat(3)
    sitting.stage("blue-9", "red-1", "blue-8", turn=1)
    guest.move("play red-1")
    guest.send("leave")
    return host


@pytest.mark.parametrize("then", ["lock", "start", "lobby"])
def test_a_winner_who_goes_home_stays_in_the_standings_and_may_come_back(sitting, won, then):
    assert won.send(then, locked=False) == "ack"
    sitting.restart()
    others = [("Ann", 0, False), ("Guest 2", 0, False)]
    assert standings(sitting.watch()) == [("Guest 1", 1, True), *others]
    assert standings(sitting.join("guest 1")) == [("guest 1", 1, False), *others]


def test_a_deleted_profiles_name_leaves_the_standings(sitting, won):
    won.send("start")
    sitting.run(sitting.room.change(lambda table, now: forget(table, [2])))
    assert standings(won)[0] == ("Player", 1, True)
