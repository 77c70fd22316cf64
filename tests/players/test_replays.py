"""Who can have a finished round, and that it is the round that was played."""

import re

import pytest

from drawfour.cli import main
from drawfour.server import _call

GAMES = [
    {"edition": "classic", "rulebook": "official", "stacking": "same", "seven_zero": True},
    {"edition": "flip", "rulebook": "official"},
    {"edition": "attack"},
    {"edition": "all-wild"},
    {"edition": "flex", "hand_size": 4},
    {"edition": "no-mercy", "mercy": 15},
    {
        "edition": "classic",
        **dict.fromkeys(["play_on", "same_number", "deflect"], True),
        "cards": {"wild-storm": {"copies": 6, "effect": "draw-3", "reverse": True}},
    },
]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules["edition"])
def test_a_replay_shows_each_seat_what_the_table_did(club, rules, tmp_path):
    ada, bo = club.person("Ada"), club.person("Bo")
    devices = ada.host(rules=rules, bots=["normal"]), bo.join()
    assert devices[0].send("start") == "ack"
    club.play_out(*devices)
    path = f"/api/rounds/{ada.rounds[0]['id']}"
    assert (ada.get(path)["seat"], bo.get(path)["seat"], bo.get(path)["you"]) == (0, 2, 2)
    for device in devices:
        frames = ada.get(path, seat=device.view["seat"])["frames"]
        live = [state for state in device.states if state["events"]]
        assert [frame["events"] for frame in frames] == [state["events"] for state in live]
        for frame, state in zip(frames, live, strict=True):
            left_out = {key: state["view"][key] for key in ("rules", "moves", "exposed", "jump_in")}
            assert {"power": None} | frame["view"] | left_out == state["view"]
            assert frame["hands"][device.view["seat"]] == state["view"]["hand"]
    assert ada.get(path, seat=3) == ada.get(path, seat="-1") == "bad_request"

    (tmp_path / "round.jsonl").write_bytes(ada.request("GET", f"{path}/record").content)
    assert main(["replay", str(tmp_path / "round.jsonl"), "--verify"]) == 0


def test_a_round_is_private_until_one_of_its_players_shares_it(either_club):
    club = either_club
    ada, bo, visitor, other = (club.person(name) for name in ("Ada", "Bo", "", "Cy"))
    other.host()
    club.finish(ada.host(), bo.join())
    path = f"/api/rounds/{ada.rounds[0]['id']}"

    def statuses():
        asked = [(who, page) for who in (visitor, other) for page in (path, f"{path}/record")]
        return {who.request("GET", page).status_code for who, page in asked}

    assert other.post(f"{path}/sharing", shared=True) == "no_such_round"
    assert statuses() == {404}
    assert bo.post(f"{path}/sharing", shared=True) == {"shared": True}
    assert statuses() == {200}
    assert (ada.get(path)["shared"], ada.get(path)["shared_by_others"]) == (False, True)
    assert visitor.get(path)["you"] is None
    assert club.code not in visitor.request("GET", path).text
    bo.post(f"{path}/sharing", shared=False)
    assert statuses() == {404}
    assert ada.get("/api/rounds/%00") == ada.get(f"/api/rounds/{'A' * 16}") == "no_such_round"


def test_nothing_of_an_unfinished_round_can_be_reached(club):
    ada, bo = club.person("Ada"), club.person("Bo")
    host, guest = ada.host(), bo.join()
    club.stage("red-1 red-9", "blue-8 blue-9")
    assert (ada.rounds, ada.get("/api/profile/export")["rounds"]) == ([], [])
    club.finish(host, guest)
    club.stage("red-1 red-9", "blue-8 blue-9")
    assert host.move("play red-1 uno") == "ack"
    (played,) = ada.rounds
    path = f"/api/rounds/{played['id']}"
    for page in path, f"{path}?seat=1", f"{path}/record", "/api/profile/export":
        # The description of the deck names every card, whatever is dealt.
        text = re.sub(r'"faces":\{.*?\}', "", ada.request("GET", page).text)
        assert "blue-2" in text
        assert "blue-8" not in text


def test_replays_are_limited(new_club):
    club = new_club(replays_per_minute=2)
    ada = club.person("Ada")
    club.finish(ada.host(bots=["easy"]))
    path = f"/api/rounds/{ada.rounds[0]['id']}"
    assert [ada.request("GET", path).status_code for _ in range(3)] == [200, 200, 429]


def test_a_shared_replay_opens_on_the_sharers_seat_at_the_address_that_friends_can_use(club):
    ada, bo = club.person("Ada"), club.person("Bo")
    club.finish(ada.host(), bo.join())
    round_id = bo.rounds[0]["id"]
    bo.post(f"/api/rounds/{round_id}/sharing", shared=True)
    club.addresses.public_url = "https://uno.example"
    replay = club.person("Cy").get(f"/api/rounds/{round_id}")
    assert (replay["seat"], replay["you"], replay["deck"]["edition"]) == (1, None, "classic")
    assert (replay["url"], replay["loopback"]) == (f"https://uno.example/r/{round_id}", False)
    assert [person.get(f"/api/rounds/{round_id}")["won"] for person in (ada, bo)] == [True, False]


def test_a_very_long_round_comes_out_the_same_from_another_process(club, monkeypatch):
    ada = club.person("Ada")
    club.finish(ada.host(bots=["easy"]))
    paths = [f"/api/rounds/{ada.rounds[0]['id']}{end}" for end in ("", "/record", "?seat=7")]
    paths.append("/api/profile/export")
    here = [ada.request("GET", path).text for path in paths]
    monkeypatch.setattr(_call, "_LONG_ROUND_BYTES", 0)
    monkeypatch.delattr(_call, "asyncio")
    assert [ada.request("GET", path).text for path in paths] == here
