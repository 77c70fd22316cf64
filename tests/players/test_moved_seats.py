"""A seat that is in several browsers: whose it is, what comes along, and how it is taken back."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from table.sitting import Device

from drawfour.players._profiles import DEVICES_KEPT
from drawfour.protocol import Refusal

ANN, BO, MIA = 1, 2, 3
HANDS = "red-1 red-2", "blue-1 blue-2", "yellow-1 yellow-2"


def at_table(person, path, **body):
    return person.post(f"/api/tables/{person.club.code}/{path}", **body)


def link_from(person, device, **body):
    return at_table(person, "transfer", token=device.token, **body)["url"].split("=")[1]


def move(person, device, to):
    return Device(person.club, at_table(to, "return", key=link_from(person, device))["token"])


def second_browser(person):
    other = person.club.person(person.name)
    other.post("/api/profile/recover", code=person.post("/api/profile/recovery-code")["code"])
    return other


def refusal_of(device):
    with pytest.raises(Refusal) as refused:
        device.again()
    return refused.value.code


def names(device):
    return [player["name"] for player in device.table["players"] if not player["left"]]


@pytest.fixture
def night(club):
    ann, bo = club.person("Ann"), club.person("Bo")
    return ann, bo, ann.host(look=1), bo.join(look=2)


def test_an_old_phone_never_becomes_somebody_who_was_added_on_the_tablet(club, night):
    _, bo, host, phone = night
    tablet = move(bo, phone, club.person("Tablet"))
    tablet.send("add_person", name="Mia")
    club.stage(*HANDS)
    for _ in range(2):
        assert tablet.send("leave", id="once") == "ack"
    assert (names(host), tablet.id, tablet.closed) == (["Ann", "Mia"], MIA, False)
    assert tablet.again().send("leave", id="once") == "ack"
    assert names(host) == ["Ann", "Mia"]
    assert refusal_of(phone) == "left"
    assert at_table(bo, "return") == {"token": None}


def test_an_old_phone_takes_its_own_person_off_the_tablet_which_can_take_them_back(club, night):
    _, bo, host, phone = night
    tablet = move(bo, phone, club.person("Tablet"))
    tablet.send("add_person", name="Mia")
    club.stage(*HANDS)
    tablet.send("show", player=BO)
    phone = phone.again()
    assert (phone.view["hand"], phone.send("show", player=MIA)) == (
        HANDS[1].split(),
        "not_your_player",
    )
    assert (tablet.id, tablet.view["hand"], tablet.closed) == (MIA, [], False)
    assert all(player["here"] and not player["beside"] for player in host.table["players"])
    assert tablet.again().send("show", player=BO) == "ack"
    assert phone.frames[-1]["code"] == "replaced"


def test_signing_out_takes_the_seat_from_every_other_browser_at_every_table(either_club):
    club = either_club
    ann = club.person("Ann")
    first = ann.host(bots=["easy"])
    laptop, tablet = second_browser(ann), club.person("Tablet")
    by_cookie = Device(club, at_table(laptop, "return")["token"])
    by_link = move(laptop, by_cookie, tablet)
    unused, code = link_from(tablet, by_link), club.code
    elsewhere, ticket = laptop.host(), laptop.queue()
    ann.post("/api/profile/recovery-code", sign_out_others=True)

    assert elsewhere.frames[-1]["code"] == by_link.frames[-1]["code"] == "bad_token"
    assert laptop.post("/api/queue/wait", token=ticket) == "not_waiting"
    assert Device(club, at_table(ann, "return")["token"]).id == ANN
    club.code = code
    assert refusal_of(by_cookie) == refusal_of(by_link) == "bad_token"
    assert at_table(laptop, "return") == at_table(tablet, "return") == {"token": None}
    assert at_table(tablet, "return", key=unused) == "link_used"
    assert first.again().id == ANN


def test_a_shared_device_that_is_signed_out_stays_for_the_others(club, night):
    _, bo, host, sofa = night
    sofa.send("add_person", name="Mia")
    club.stage(*HANDS)
    sofa.send("show", player=BO)
    second_browser(bo).post("/api/profile/recovery-code", sign_out_others=True)
    assert (sofa.id, sofa.view["hand"]) == (MIA, [])
    assert sofa.move("draw", by=BO) == sofa.send("show", player=BO) == "not_your_player"
    club.wait(0)
    assert [player["here"] for player in host.table["players"]] == [True, False, True]


def test_the_device_that_makes_room_for_a_newer_one_loses_its_seat_too(club, night):
    _, bo, _, phone = night
    for _ in range(DEVICES_KEPT):
        assert not phone.closed
        club.now += 1
        bo = second_browser(bo)
    assert refusal_of(phone) == "bad_token"


def test_whoever_was_removed_is_kept_out_until_the_host_lets_them_in(club, night):
    ann, bo, host, phone = night
    laptop, tablet, cy = second_browser(bo), club.person("Tablet"), club.person("Cy")
    move(bo, phone, tablet)
    third = cy.join()
    host.send("remove", player=BO)
    club.restart()
    host, third = host.again(), third.again()
    assert (host.table["removed"], third.table["removed"]) == (
        [{"id": BO, "name": "Bo", "look": 2}],
        [],
    )
    for browser in bo, laptop, tablet:
        assert at_table(browser, "seats", name="Not Bo", profile={}) == "kept_out"
        assert at_table(browser, "return", player=third.id) == "kept_out"
        assert at_table(browser, "return", key=link_from(cy, third)) == "kept_out"
    assert at_table(bo, "seats", name="Not Bo") == "kept_out"
    assert third.send("let_in", player=BO) == "host_only"
    assert [host.send("let_in", player=BO) for _ in range(2)] == ["ack", "no_such_player"]
    assert bo.join().send("leave") == "ack"
    assert names(bo.join()) == ["Ann", "Cy", "Bo"]
    host.send("add_bot")
    host.send("add_person", name="Mia")
    for player in host.table["players"][-2:]:
        host.send("remove", player=player["id"])
    assert (names(ann.join(name="Eve")), host.table["removed"]) == (["Ann", "Cy", "Bo", "Eve"], [])


@pytest.mark.parametrize("removed", [BO, MIA])
def test_nor_are_they_added_again_on_a_shared_device(club, removed):
    host, sofa = club.seat(2)
    sofa.send("add_person", name="Mia")
    host.send("remove", player=removed)
    assert sofa.send("add_person", name="Back") == "kept_out"
    host.send("let_in", player=removed)
    assert sofa.send("add_person", name="Back") == "ack"


def test_a_deleted_profile_is_not_remembered_as_removed(club):
    host, zeb = club.person("Ann").host(), club.person("Zebedee")
    host.send("remove", player=zeb.join().id)
    [(browser, profile)] = club.select(
        "SELECT token, id FROM devices, profiles WHERE id = profile AND name = 'Zebedee'"
    )
    zeb.post("/api/profile/delete", sure=True)
    assert not any(trace in club.everything() for trace in ("Zebedee", browser, profile))


@pytest.mark.parametrize("has_profile", [False, True])
def test_rewards_and_replays_come_along_and_the_profile_does_not(either_club, has_profile):
    club, ann, tablet = either_club, either_club.person("Ann"), either_club.person("Dad")
    before = tablet.post("/api/profile/open", name="Dad") if has_profile else "no_profile"
    club.finish(ann.host(bots=["easy"]))
    phone = ann.host(bots=["easy"])
    moved = move(ann, phone, tablet)
    club.finish(moved)
    played, earlier = ann.rounds
    table, replay = f"/api/tables/{club.code}", f"/api/rounds/{played['id']}"

    own, lent = ann.get(f"{table}/rewards"), tablet.get(f"{table}/rewards")
    assert (own["played"], own["xp"], own["worn"]["back"]) == (
        played,
        ann.profile["xp"],
        ann.profile["back"],
    )
    assert lent == own | {"worn": None}
    assert tablet.get(replay) == ann.get(replay)
    assert tablet.get(f"/api/rounds/{earlier['id']}") == "no_such_round"
    assert [one.get(f"{table}/profile")["player"] for one in (ann, tablet)] == [ANN, None]
    assert moved.send("rename", name="Annie", look=7) == "ack"
    assert moved.send("rename", name="Annie", look=15) == "still_locked"
    assert [moved.table["players"][0][key] for key in ("name", "look")] == ["Annie", 7]
    assert (ann.profile["name"], tablet.profile) == ("Ann", before)

    assert club.person("Cy").get(f"{table}/rewards") == "no_such_round"
    assert tablet.post(f"{replay}/sharing", shared=False) == {"shared": False}
    assert "progress" in tablet.post(f"{replay}/review")
    ann.post("/api/profile/recovery-code", sign_out_others=True)
    assert tablet.get(f"{table}/rewards") == tablet.get(replay) == "no_such_round"


@pytest.mark.parametrize(
    ("own", "asked", "kept"), [(1, {}, 1), (4, {"keep_look": True}, 4), (4, {}, 9)]
)
def test_a_face_that_stands_in_is_worn_at_that_table_only(club, own, asked, kept):
    bo = club.person("Bo")
    bo.host(look=own)
    club.person("Ann").host(look=1)
    assert bo.join(look=9, profile=asked).table["players"][1]["look"] == 9
    assert bo.profile["look"] == kept


def test_a_request_for_a_seat_is_never_granted_to_nobody(club, night):
    _, _, host, phone = night
    phone.drop()
    asker = club.person("Bo")
    at_table(asker, "return", player=ANN)
    asked = at_table(asker, "return", player=BO)
    assert host.table["claims"] == [{"player": BO, "number": asked["number"]}]
    assert at_table(asker, "return") == {"token": None}
    host.send("admit", player=BO, number=asked["number"], allowed=True)
    # As if the token had never reached the page.
    assert Device(club, at_table(asker, "return")["token"]).id == BO

    undecided = club.person("Cy")
    at_table(undecided, "return", player=ANN)
    undecided.join()
    assert host.table["claims"] == []


def test_seats_that_were_stored_with_their_keepers_tokens_open_as_they_did(new_club, tmp_path):
    frozen = Path(__file__).parent / "format-3-seats"
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript((frozen / "database.sql").read_text(encoding="utf-8"))
    expected = json.loads((frozen / "expected.json").read_text(encoding="utf-8"))
    club = new_club(path=tmp_path / "db")
    club.code = expected["code"]

    def hands(token):
        try:
            device = Device(club, token)
        except Refusal as refusal:
            return refusal.code
        shown = {}
        for player in device.table["players"]:
            if device.send("show", player=player["id"]) == "ack":
                shown[player["name"]] = device.view["hand"]
        return shown

    links = [
        at_table(club.person("Tablet"), "return", key=key)["token"] for key in expected["keys"]
    ]
    host = Device(club, expected["tokens"][0])
    seq = host.state["seq"]
    assert (host.send("chat", text="Hello", id="old"), host.state["seq"]) == ("ack", seq)
    assert host.send("admit", **expected["claim"], allowed=True) == "ack"
    assert [hands(token) for token in expected["tokens"] + links] == expected["hands"]
