"""Three ways back to a seat, none of which lets a stranger in."""

import pytest
from table.sitting import Device

from drawfour.protocol import Refusal


@pytest.fixture
def night(club):
    """Ann hosts, and Bo holds cards."""
    ann, bo = club.person("Ann"), club.person("Bo")
    host, guest = ann.host(), bo.join()
    host.send("start")
    return host, guest, bo


def come_back(club, person, **body):
    return person.post(f"/api/tables/{club.code}/return", **body)


def test_the_profiles_cookie_leads_back(club, night):
    _, guest, bo = night
    assert Device(club, come_back(club, bo)["token"]).view["hand"] == guest.view["hand"]
    assert guest.again().id == guest.id
    stranger = club.person("Cy")
    assert come_back(club, stranger) == {"token": None}
    stranger.post("/api/profile/open", name="Bo")
    assert come_back(club, stranger) == {"token": None}


def test_no_way_leads_back_for_one_who_was_removed(club, night):
    host, guest, bo = night
    key = bo.post(f"/api/tables/{club.code}/transfer", token=guest.token)["url"].split("=")[1]
    spare = come_back(club, club.person("Bo"), player=guest.id)["token"]
    host.send("remove", player=guest.id)
    assert come_back(club, bo) == {"token": None}
    assert come_back(club, bo, key=key) == "link_used"
    assert come_back(club, bo, player=guest.id) == "no_such_player"
    with pytest.raises(Refusal, match="nobody"):
        Device(club, spare)


def test_a_link_moves_a_seat_once_and_not_for_long(club, night):
    _, guest, bo = night
    tablet, path = club.person("Tablet"), f"/api/tables/{club.code}/transfer"
    assert tablet.post(path, token="guess") == "bad_token"
    address, key = bo.post(path, token=guest.token)["url"].split("#seat=")
    assert address.endswith(f"/t/{club.code}")
    assert key not in club.everything()
    assert come_back(club, tablet, key="guess") == "link_used"
    with pytest.raises(Refusal, match="nobody"):
        Device(club, key)
    assert Device(club, come_back(club, tablet, key=key)["token"]).id == guest.id
    assert come_back(club, tablet, key=key) == "link_used"

    link = bo.post(path, token=guest.token)
    club.now += link["seconds"]
    assert come_back(club, tablet, key=link["url"].split("=")[1]) == "link_used"


def test_the_host_lets_in_only_the_one_whose_number_they_saw(club, night):
    host, guest, _ = night
    third, watcher = club.person("Cy").join(), club.watch()
    guest.drop()
    real = come_back(club, club.person("Bo"), player=guest.id)
    assert host.table["claims"] == [{"player": guest.id, "number": real["number"]}]
    assert third.table["claims"] == watcher.table["claims"] == []
    with pytest.raises(Refusal, match="nobody"):
        Device(club, real["token"])
    answer = {"player": guest.id, "number": real["number"], "allowed": True}
    assert third.send("admit", **answer) == "host_only"
    assert host.send("admit", **answer | {"number": 0}) == "stale"
    assert host.send("admit", **answer) == "ack"
    assert Device(club, real["token"]).view["hand"] == guest.view["hand"]
    assert third.notices("seat_moved")


def test_while_a_player_is_connected_only_they_can_give_their_seat_away(club, night):
    host, guest, _ = night
    asked = come_back(club, club.person("Ann again"), player=guest.id)
    answer = {"player": guest.id, "number": asked["number"]}
    guest.send("hold", held=True)
    assert host.send("admit", **answer, allowed=True) == "host_only"
    assert guest.send("admit", **answer, allowed=False) == "ack"
    assert not any(player["claimed"] for player in host.table["players"])
    with pytest.raises(Refusal, match="nobody"):
        Device(club, asked["token"])


def test_nobody_can_ask_at_a_locked_table_among_strangers_or_for_a_bot(club, night):
    host, guest, _ = night
    asker = club.person("Cy")
    host.send("add_bot")
    assert come_back(club, asker, player=3) == "nobody_to_ask"
    host.send("publish", listed=True)
    assert come_back(club, asker, player=guest.id) == "nobody_to_ask"
    host.send("lock", locked=True)
    assert come_back(club, asker, player=guest.id) == "table_locked"


def test_a_face_picked_on_joining_is_worn_and_kept(club):
    ann, bo = club.person("Ann"), club.person("Bo")
    host = ann.host(look=3, bots=["easy"])
    bots = host.table["players"][1]["look"]
    bo.join(look=bots)
    club.join("Cy", look=3)
    ann_look, bot_look, *others = (player["look"] for player in host.table["players"])
    assert (ann_look, others, bo.profile["look"]) == (3, [bots, 3], bots)
    assert bot_look not in (3, bots)
    for look in 15, -1, 999:
        assert ann.post("/api/tables", name="Ann", profile={}, look=look) == "still_locked"
