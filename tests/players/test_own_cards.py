"""Among strangers, nothing that a host typed on a card reaches anybody else."""

import json

import pytest

CARDS = {
    "wild-rude": {"copies": 20, "effect": "all-draw-1", "words": "Ruder\x1b\u202e words"},
    "rudest": {"copies": 5, "effect": "skip", "points": 7, "name": "So\u202e rude", "dare": "next"},
    "7": {"copies": 4},
}
RULES = {"cards": CARDS, "hand_size": 3, "target": 10_000}


@pytest.fixture
def host(club):
    return club.person("Ann").host(rules=RULES)


def test_friends_see_the_names_and_words(club, host):
    cards = {card["symbol"]: card for card in club.join("Bo").state["deck"]["sides"][0]["cards"]}
    assert (cards["wild-rude"]["words"], cards["rudest"]["label"]) == ("Ruder words", "So rude")


def test_strangers_play_the_same_deck_without_them(club, host):
    host.send("publish", listed=True)
    bo = club.person("Bo")
    listing, guest, watcher = bo.get("/api/games"), bo.join(), club.watch()
    host.send("start")
    club.play_out(host, guest)
    replay = bo.get(f"/api/rounds/{bo.rounds[0]['id']}")
    assert "rude" not in json.dumps([listing, guest.frames, watcher.frames, replay]).lower()
    assert guest.view["rules"]["cards"] == {
        "7": CARDS["7"],
        "card1": {"copies": 5, "effect": "skip", "points": 7},
        "wild-card2": {"copies": 20, "effect": "all-draw-1"},
    }
    assert listing["tables"][0]["rules"]["cards"] == guest.table["rules"]["cards"]
    assert host.table["rules"]["cards"].keys() == CARDS.keys()

    # The match goes on, under the names again, once the last stranger has gone.
    host.send("publish", listed=False)
    host.send("add_bot")
    guest.send("leave")
    host.send("start")
    assert (host.table["round"], host.view["rules"]["cards"].keys()) == (2, CARDS.keys())
    assert host.send("publish", listed=True) == "own_cards_on_show"


def inherited(club, host):
    """A stranger who hosts the listed table while its maker is away."""
    host.send("configure", settings={"blank_words": ["Rude blank"]})
    host.send("publish", listed=True)
    guest = club.person("Bo").join()
    host.drop()
    club.wait(3600)
    assert guest.table["host"] == guest.state["you"]
    return guest


def test_a_stranger_who_becomes_host_is_sent_no_words_and_erases_none(club, host):
    guest = inherited(club, host)
    rules = guest.table["rules"] | {"jump_in": True}
    guest.send("configure", rules=rules, settings={"blank_words": []})
    guest.send("configure", settings={"pace": "fast"})
    assert "rude" not in json.dumps(guest.frames).lower()
    host = host.again()
    assert host.table["rules"]["cards"].keys() == CARDS.keys()
    assert host.table["rules"]["jump_in"]
    assert list(host.table["settings"]["blank_words"]) == ["Rude blank"]


def test_what_a_stranger_writes_as_host_reaches_nobody_else(club, host):
    guest = inherited(club, host)
    cards = {"nasty": {"copies": 1, "effect": "skip", "name": "Nasty"}}
    guest.send("configure", rules={"cards": cards})
    assert guest.table["rules"]["cards"] == cards
    assert "rude" not in json.dumps(guest.frames).lower()
    host = host.again()
    guest.send("leave")
    host.send("publish", listed=False)
    assert "nasty" not in json.dumps(host.frames).lower()
    host.send("configure", rules=RULES)
    assert club.join("Cy").table["rules"]["cards"].keys() == CARDS.keys()


def test_a_stranger_cannot_unlist_the_table_and_come_back_for_the_words(club, host):
    guest = inherited(club, host)
    guest.send("publish", listed=False)
    guest.send("leave")
    assert "rude" not in json.dumps(club.join("Bo").frames).lower()
