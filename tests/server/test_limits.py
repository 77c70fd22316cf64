"""Each limit is refused clearly, and a client over one harms only itself."""

import socket

import psutil
import pytest
from serving import ServerProcess, eventually
from websockets.exceptions import ConnectionClosed

from drawfour.engine import Rules, describe
from drawfour.server._rates import household

TIGHT = {
    "DRAWFOUR_MESSAGES_PER_SECOND": "2",
    "DRAWFOUR_CHATS_PER_MINUTE": "3",
    "DRAWFOUR_WRONG_CODES_PER_MINUTE": "3",
    "DRAWFOUR_TABLES_PER_ADDRESS": "3",
    "DRAWFOUR_SOCKETS_PER_ADDRESS": "5",
    "DRAWFOUR_WATCHERS": "2",
    "DRAWFOUR_TABLES": "7",
}


@pytest.fixture
def tight(tmp_path):
    with ServerProcess(tmp_path, "--trusted-proxies", "127.0.0.1", **TIGHT) as server:
        yield server


def make_from(server, address):
    headers = {"X-Forwarded-For": address}
    return server.request("POST", "/api/tables", json={"name": "A"}, headers=headers)


def test_tables_are_limited_by_address_and_in_all(tight):
    def statuses(address):
        return [make_from(tight, address).status_code for _ in range(4)]

    assert statuses("203.0.113.1") == statuses("203.0.113.2") == [201, 201, 201, 429]
    assert statuses("203.0.113.3") == [201, 429, 429, 429]
    assert make_from(tight, "203.0.113.4").json()["code"] == "too_many_tables"


def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(tmp_path):
    with ServerProcess(tmp_path, **TIGHT) as server:
        statuses = [make_from(server, f"203.0.113.{n}").status_code for n in range(4)]
    assert statuses == [201, 201, 201, 429]


def test_one_ipv6_home_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::ffff") != household("2001:db8:0:1::1")
    assert household("::ffff:203.0.113.1") == household("203.0.113.1") != household("203.0.113.2")


def test_guessing_codes_soon_tells_nothing_but_a_token_still_works(tight):
    made = tight.make_table()
    wrong = [tight.request("GET", f"/t/ZZZZZ{n}").status_code for n in range(5)]
    assert wrong == [404, 404, 404, 429, 429]
    for code in made["code"], "ZZZZZZ":
        assert tight.request("GET", f"/t/{code}").status_code == 429
        assert tight.request("GET", f"/api/tables/{code}/invitation").status_code == 429
        for token in None, "guess":
            with tight.connect(code, token) as client:
                assert (client.greeting["code"], client.greeting["fatal"]) == ("slow_down", False)
    with tight.connect(made["code"], made["token"]) as host:
        assert host.greeting["type"] == "state"


def test_watchers_and_sockets_are_limited(tight):
    first, second, third = (tight.make_table() for _ in range(3))
    with tight.connect(first["code"]), tight.connect(first["code"]):
        with tight.connect(first["code"]) as late:
            assert late.greeting["code"] == "too_many_watchers"
        with (
            tight.connect(first["code"], first["token"]) as host,
            tight.connect(second["code"]),
            tight.connect(second["code"]),
            tight.connect(third["code"]) as sixth,
        ):
            assert (host.greeting["type"], sixth.greeting["code"]) == ("state", "slow_down")


def test_a_flood_is_refused_but_quick_play_is_not(tight):
    made = tight.make_table(rules={"opening": "number"})
    code = made["code"]
    token = tight.take_seat(code)["token"]
    with tight.connect(code, made["token"]) as host, tight.connect(code, token) as guest:
        host.do("start")
        for turn in range(60):
            player = (host, guest)[turn % 2]
            player.until(lambda s, cards=14 + turn: s["view"] and sum(s["view"]["counts"]) == cards)
            assert player.move("draw")["type"] == "ack"
        chats = [host.ask("chat", text="hi").get("code") for _ in range(4)]
        assert chats == [None, None, None, "slow_down"]
        for n in range(60):
            guest.send(type="move", id=n, prompt=0, move="draw")
        assert {guest.answer(n)["code"] for n in range(60)} == {"stale", "slow_down"}
        host.until(lambda state: state["view"]["turn"] == 0)
        assert host.move("draw")["type"] == "ack"


def test_allowances_belong_to_the_player_and_the_address(tmp_path):
    limits = {"CHATS_PER_MINUTE": "2", "CHATS_PER_ADDRESS": "3", "CHANGE_BYTES_PER_MINUTE": "16000"}
    with ServerProcess(tmp_path, **{f"DRAWFOUR_{k}": v for k, v in limits.items()}) as server:

        def answers(made, kind, times, **keys):
            for _ in range(times):
                with server.connect(made["code"], made["token"]) as client:
                    yield client.ask(kind, **keys).get("code")

        first, second = server.make_table(), server.make_table(bots=["easy"] * 2)
        assert [*answers(first, "chat", 3, text="hi")] == [None, None, "slow_down"]
        assert [*answers(second, "chat", 2, text="hi")] == [None, "slow_down"]
        with server.connect(second["code"], second["token"]) as host:
            codes = [host.ask("lock", locked=n % 2 == 0).get("code") for n in range(20)]
        assert (codes[0], codes.count("slow_down") > 5) == (None, True)


def test_a_large_message_is_refused_and_a_huge_one_cut_off(server):
    made = server.make_table()
    with server.connect(made["code"], made["token"]) as client:
        assert client.ask("chat", text="x" * 9000)["code"] == "too_large"
        client.send(type="chat", text="x" * 70_000)
        with pytest.raises(ConnectionClosed):
            client.receive()


def test_the_largest_rules_fit_in_one_message(server):
    words = "\U0001f389" * 120
    own = {"copies": 10, "points": 500, "effect": "target-draw-10", "reverse": True, "words": words}
    cards = {f"wild-{'x' * 14}{n:02}": own for n in range(12)}
    printed = describe(Rules())["sides"][0]["cards"]
    cards |= {card["symbol"]: {"copies": 4, "points": 500} for card in printed}
    rules = Rules(cards=cards).to_dict()
    made = server.make_table()
    with server.connect(made["code"], made["token"]) as host:
        host.do("configure", rules=rules, settings={"blank_words": [words] * 3})
        assert host.table["rules"] == rules


def test_a_client_that_stops_reading_is_cut_off_and_holds_nobody_up(server):
    made = server.make_table(bots=["easy"] * 9, rules={"edition": "flip"})
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    with (
        server.socket(made["code"], sock=narrow, max_queue=1) as deaf,
        server.connect(made["code"], made["token"]) as host,
    ):
        its = narrow.getsockname()
        deaf.send('{"type": "hello"}')
        host.do("start")
        # Large states, and more than the kernel's buffers and the outbox hold together.
        words = ["\U0001f389" * 120] * 3
        for n in range(1500):
            host.do("configure", settings={"blank_words": words, "turn_seconds": 100 + n % 2})
        # Without reading another byte.
        process = psutil.Process(server.process.pid)
        eventually(lambda: its not in [c.raddr for c in process.net_connections()])
