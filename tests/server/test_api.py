"""The routes and the socket, as docs/protocol.md describes them."""

import json
import random
import tomllib

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from drawfour import Rules, View
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS


def refusal(reply):
    return reply.status_code, reply.json()["code"]


def test_only_a_name_is_needed_and_seats_go_host_bots_guests(server):
    plain = server.request("POST", "/api/tables", json={"name": "Ann"})
    assert (plain.status_code, plain.json()["seat"]) == (201, 0)
    made = server.make_table(bots=["easy", "normal"])
    guest = server.take_seat(made["code"].lower())
    assert (guest["seat"], len(guest["token"])) == (3, 32)
    with server.connect(made["code"], made["token"]) as host:
        assert (host.state["view"], host.state["moves"], host.state["events"]) == (None, [], [])
        host.do("start")
    assert server.take_seat(made["code"])["seat"] is None


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_remote_bot_plays_a_round_from_its_frames_alone(server, edition):
    rules = {"edition": edition, "rulebook": "official", "stacking": "same", "hand_size": 4}
    made = server.make_table(rules=rules, bots=["normal", "random"])
    bot = make_bot("normal", seed=1)
    with server.connect(made["code"], made["token"]) as client:
        client.do("start")
        while client.until(lambda s: s["view"]["turn"] in (0, None))["view"]["turn"] == 0:
            events = [event for frame in client.frames for event in frame.get("events", [])]
            client.move(str(bot.choose(View.from_dict(client.state["view"], events))))
            client.send(type="ping")
            while client.receive()["type"] != "pong":
                pass
    numbers = [frame["seq"] for frame in client.frames if frame["type"] == "state"]
    assert numbers == list(range(numbers[0], numbers[-1] + 1))
    assert client.table["phase"] == "scores"
    assert sum(client.state["view"]["scores"]) > 0


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b"", 400, "bad_request", "truncated"),
        (b"\xff\xfe", 400, "bad_request", "malformed"),
        (b"[]", 400, "bad_request", "Expected `object`"),
        (b"{}", 400, "bad_request", "`name`"),
        (b'{"name": 7}', 400, "bad_request", "$.name"),
        (b'{"name": "\\ud800 and more"}', 400, "bad_request", "surrogate"),
        (b'{"name": " "}', 400, "bad_name", "Type a name"),
        (b'{"name": "%s"}' % (b"x" * 41), 400, "bad_name", "40"),
        (b'{"name": "A", "rule": {}}', 400, "bad_request", "`rule`"),
        (b'{"name": "A", "rules": {"edition": "flop"}}', 400, "bad_rules", "Did you mean flip"),
        (b'{"name": "A", "rules": {"edition": ["flip"]}}', 400, "bad_rules", "edition"),
        (b'{"name": "A", "rules": {"target": 1e999}}', 400, "bad_request", "range"),
        (b'{"name": "A", "bots": ["genius"]}', 400, "bad_request", "genius"),
        (b'{"name": "A", "bots": [%s"easy"]}' % (b'"easy",' * 9), 409, "table_full", "ten"),
        (b'{"name": "A", "lesson": "chess"}', 400, "bad_request", "chess"),
        (b'{"name": "A", "settings": {"pace": 1}}', 400, "bad_request", "pace"),
        (b'{"name": "A", "rules": {"a": %s}}' % (b"[" * 50_000), 400, "bad_request", "nested"),
        (b'{"name": "%s"}' % (b"x" * 200_000), 413, "too_large", "131072"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, status, code, cause):
    reply = server.request("POST", "/api/tables", content=body)
    assert refusal(reply) == (status, code)
    assert cause in reply.json()["message"]


def test_what_does_not_exist_is_said_so(server):
    for code in "ZZZZZZ", "x", "%00" * 6, "\u00e9" * 6:
        reply = server.request("POST", f"/api/tables/{code}/seats", json={"name": "Bo"})
        assert refusal(reply) == (404, "no_such_table")
        assert server.request("GET", f"/t/{code}").status_code == 404
    assert refusal(server.request("GET", "/api/nothing")) == (404, "not_found")
    assert refusal(server.request("GET", "/api/tables")) == (405, "bad_request")
    assert "text/html" in server.request("GET", "/nothing").headers["content-type"]


def test_a_wrong_hello_is_answered_and_the_socket_closed(server):
    made, other = server.make_table(), server.make_table()
    for code, token, expected in (
        ("ZZZZZZ", None, "no_such_table"),
        (made["code"], other["token"], "bad_token"),
        (made["code"], "", "bad_token"),
        (made["code"], 7, "bad_request"),
    ):
        with server.connect(code, token) as client:
            assert (client.greeting["code"], client.greeting["fatal"]) == (expected, True)
            with pytest.raises(ConnectionClosed):
                client.receive()


def test_rules_are_checked_exported_and_imported(server):
    def check(**body):
        return server.request("POST", "/api/rules", json=body)

    asked = {"edition": "classic", "rulebook": "official", "blanks": ["swap"], "jump_in": True}
    reply = check(rules=asked).json()
    assert (reply["changes"], reply["rules"]) == (asked, Rules(**asked).to_dict())
    assert Rules(**tomllib.loads(reply["toml"])) == Rules(**asked)
    assert check(toml=reply["toml"]).json() == reply
    clash = check(rules={"edition": "all-wild", "jump_in": True}).json()
    assert clash["params"] == {
        "option": "jump_in",
        "reason": "not_in_edition",
        "edition": "all-wild",
    }
    options = server.request("GET", "/api/options").json()
    assert {option["name"] for option in options["options"]} < set(reply["rules"])
    for preset in options["presets"].values():
        assert check(rules=preset).status_code == 200


def test_a_rule_set_keeps_its_own_words_and_no_others(server):
    def check(**body):
        return server.request("POST", "/api/rules", json=body).json()

    words = ['Say "hi" \\ # 🎉', "", "Of a blank that is not in play"]
    cards = {"7": {"points": 70}, "wild-storm": {"copies": 2, "effect": "skip", "words": words[0]}}
    whole = check(rules={"blanks": ["swap", "plain"], "cards": cards}, blank_words=words)
    assert (whole["blank_words"], whole["changes"]["cards"]) == (words[:2], cards)
    assert check(toml=whole["toml"]) == whole
    assert check(toml='blanks = ["swap"]', blank_words=words)["blank_words"] == []
    fault = check(toml="jump_in = true\nblanks = [swap")["params"]
    assert (fault["reason"], fault["fault"], fault["line"]) == ("bad_file", "open_list", 2)


def test_a_deck_is_tried_out_against_the_ordinary_one(server):
    def tried(players=4, **rules):
        body = {"rules": rules, "players": players}
        return server.request("POST", "/api/rules/length", json=body).json()

    assert (tried()["ratio"], tried()["endless"], 30 < tried()["turns"] < 90) == (1, 0, True)
    endless = tried(cards={"storm": {"copies": 10, "effect": "all-draw-10"}})
    assert endless["usual_turns"] == tried()["turns"]
    assert endless["ratio"] > 5
    assert tried(players=11)["params"]["reason"] == "player_count"


def test_a_foreign_origin_is_refused(server):
    code = server.make_table()["code"]
    for origin in "http://evil.example", "null", "http://127.0.0.1:1", f"{server.url}.evil.example":
        headers = {"Origin": origin}
        reply = server.request("POST", "/api/tables", json={"name": "A"}, headers=headers)
        assert refusal(reply) == (403, "foreign_origin")
        with pytest.raises(InvalidStatus, match="403"), server.socket(code, origin=origin):
            pass
    with server.socket(code, origin=server.url) as socket:
        socket.send('{"type": "hello"}')
        assert json.loads(socket.recv(30))["type"] == "state"


def test_every_document_has_a_strict_policy(server):
    code = server.make_table()["code"]
    for path in "/", f"/t/{code}", f"/t/{code}/screen", f"/t/{code}/qr.svg", "/nothing", "/api/x":
        policy = server.request("GET", path).headers["content-security-policy"]
        assert policy.startswith("default-src 'self';")
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_rubbish_is_answered_and_harms_nobody(server):
    """A seeded fuzz of real messages: each is answered, and none changes the round."""
    made = server.make_table(bots=["normal"], rules={"opening": "number"})
    rng = random.Random(1)
    values = [None, True, -1, 2**70, 1.5, "", "\x00", "x" * 99, [], [[]], {}, {"a": {}}, "play"]
    shapes = [
        {"type": "move", "prompt": 0, "move": "draw"},
        {"type": "configure", "rules": {"target": 0}, "settings": {"pace": "x"}},
        {"type": "arrange", "order": [9]},
        {"type": "set_bot", "player": 9, "level": "x"},
        {"type": "hello", "token": "x"},
        {"type": "react", "reaction": "x"},
    ]
    with server.connect(made["code"], made["token"]) as client:
        view = client.do("start")["view"]
        for n in range(400):
            message = dict(rng.choice(shapes), id=n)
            message[rng.choice([key for key in message if key != "id"])] = rng.choice(values)
            client.send(**message)
            assert client.answer(n)["type"] in ("error", "ack")
            data = bytearray(json.dumps(rng.choice(shapes)).encode())
            data[rng.randrange(len(data))] = rng.randrange(256)
            client.socket.send(bytes(data[: rng.choice([len(data), rng.randrange(len(data))])]))
            while (frame := client.receive())["type"] == "state":
                pass
            assert (frame["type"], bool(frame["message"])) == ("error", True)
        assert client.state["view"] == view
        assert client.move("draw")["type"] == "ack"
