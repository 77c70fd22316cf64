"""The ladder of rivals."""

import pytest

from drawfour import Rules
from drawfour.table import RIVALS

# The person's one card, the discard that it fits, and a card for each bot.
LAST_CARDS = {
    "classic": "red-1 red-9 blue-1 blue-2 blue-3",
    "flip": "red-7/purple-5 red-9/purple-5 red-1/purple-2",
    "all-wild": "wild wild wild wild",
}


def standing(person):
    rivals = person.get("/api/ladder")["rivals"]
    return [[rival["name"] for rival in rivals if rival[key]] for key in ("beaten", "open")]


def test_a_newcomer_may_play_only_the_first(club):
    ana = club.person("Ana")
    assert standing(ana) == [[], ["Pip"]]
    assert ana.post("/api/tables", name="Ana", rival="Waffles") == "still_locked"
    unknown = ana.request("POST", "/api/tables", json={"name": "Ana", "rival": "Pop"}).json()
    assert unknown["code"] == "bad_request"
    assert "Pip, Waffles" in unknown["message"]


def test_each_win_brings_a_face_and_opens_the_next_rung(club):
    ana, names = club.person("Ana"), list(RIVALS)
    for count, (name, rival) in enumerate(RIVALS.items(), 1):
        seat = ana.host(rival=name, rules={"hand_size": 2}, bots=["random"])
        assert (seat.table["rival"], seat.table["locked"]) == (name, True)
        assert Rules.from_dict(seat.table["rules"]) == rival.rules
        assert [p.bot for p in club.players] == [None, *rival.bots]
        assert (club.players[1].name, club.players[1].look) == (name, rival.look)
        assert ana.post("/api/profile", look=rival.look) == "still_locked"
        card, top, *others = LAST_CARDS.get(rival.rules.edition, LAST_CARDS["classic"]).split()
        club.stage(card, *others[: len(rival.bots)], discards=top, draw="")
        assert seat.move(seat.view["moves"][0]) == "ack"
        club.now += 1

        assert standing(ana) == [names[:count], names[: count + 1]]
        assert {"kind": "look", "item": rival.look} in ana.rounds[0]["unlocks"]
        assert ana.post("/api/profile", look=rival.look)["look"] == rival.look
    club.restart()
    exported = ana.get("/api/profile/export")["profile"]["unlocks"]
    assert [u["rival"] for u in exported if u["rival"] and u["open"]] == names


def test_a_loss_leaves_the_table_ready_for_another_try_and_a_second_win_brings_nothing(club):
    ana = club.person("Ana")
    seat = ana.host(rival="Pip")
    club.finish(seat, winner=1)
    assert (standing(ana)[0], seat.table["rival"]) == ([], "Pip")
    club.finish(seat)
    club.finish(seat)
    assert standing(ana)[0] == ["Pip"]
    assert "look" not in [unlock["kind"] for unlock in ana.rounds[0]["unlocks"]]


@pytest.mark.parametrize(
    ("kind", "change"),
    [
        ("configure", {"rules": {"hand_size": 2, "target": 0}}),
        ("set_bot", {"player": 2, "level": "random"}),
        ("add_bot", {"level": "easy"}),
    ],
)
def test_a_changed_table_is_no_longer_the_rivals(club, kind, change):
    ana = club.person("Ana")
    seat = ana.host(rival="Pip")
    assert seat.send(kind, **change) == "ack"
    assert seat.table["rival"] is None
    club.finish(seat)
    assert ana.rounds[0]["won"]
    assert standing(ana)[0] == []
    assert ana.get("/api/cast")["Pip"]["wins"] == 0


def test_a_rival_keeps_its_level_through_a_round(club):
    seat = club.person("Ana").host(rival="Pip", settings={})
    seat.send("start")
    assert seat.send("set_bot", player=2, level="random") == "round_in_progress"
