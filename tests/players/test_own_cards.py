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
