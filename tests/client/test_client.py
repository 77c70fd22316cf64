import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from cli.running import started
from serving import ServerProcess
from websockets.sync.server import serve

from drawfour import __version__
from drawfour.bots import make_bot
from drawfour.client import TableError, join
from drawfour.client._link import Link

EXAMPLE = Path(__file__).parents[2] / "examples" / "client_bot.py"


def play_out(table):
    bot = make_bot("normal", 1)
    for view in table.views(timeout=30):
        if view.round_winner is not None:
            return view
        if move := bot.choose(view):
            table.move(move)
    return pytest.fail("The views ended before the round did.")


def until(table, condition):
    return next(view for view in table.views(timeout=30) if condition(view))


def code_of(call, *args, **keys):
    with pytest.raises(TableError) as caught:
        call(*args, **keys)
    return caught.value.code


def test_the_example_plays_a_match_with_a_person(server, new_table):
    link, token = new_table(edition="flip", rulebook="official", jump_in=True, hand_size=7)
    command = [sys.executable, EXAMPLE, link]
    with started(command, stdout=subprocess.PIPE, text=True) as example:
        with server.connect(link[-6:]) as watcher:
            watcher.until(lambda _: len(watcher.table["players"]) == 3)
        with join(link, token=token) as host:
            host.send("start")
            end = play_out(host)
            assert host.names[2] == "Thrifty"
            assert (
                example.communicate(timeout=30)[0] == f"{host.names[end.winner]} wins the match.\n"
            )
        assert example.returncode == 0


def test_views_carry_the_whole_round_and_a_watcher_sees_no_hand(new_table):
    link, token = new_table(target=10000)
    with join(link, token=token) as host, join(link) as watcher:
        assert (host.view, host.about["phase"], watcher.token) == (None, "lobby", None)
        for first in range(2):
            host.send("start")
            until(host, lambda view, first=first: view.events[0]["first"] == first)
            end = play_out(host)
        assert [event["type"] for event in end.events].count("deal") == 1
        # The watcher reads late, and still gets the end of the earlier round.
        earlier = until(watcher, lambda view: view.result)
        assert (earlier.events[0]["first"], earlier.hand, earlier.seat) == (0, [], None)
        assert code_of(watcher.move, "draw") == "not_seated"
    with join(link, token=token) as again:
        assert again.view == end


def test_an_overtaken_move_is_false_and_an_illegal_one_is_an_error(new_table):
    link, token = new_table(bots=[])
    with join(link, token=token) as host, join(link, "Guest") as guest:
        assert code_of(guest.send, "start") == "host_only"
        host.send("start")
        until(host, lambda view: view.turn == 0)
        assert code_of(host.move, "pass") == "draw_first"
        assert code_of(host.move, "dance") == "malformed"
        assert code_of(host.send, "dance") == "bad_request"
        assert (host.move("draw"), host.move("draw")) == (True, False)
        assert until(guest, lambda view: view.turn == 1).counts == [5, 4]
        with pytest.raises(TimeoutError):
            list(guest.views(timeout=0.05))
        assert code_of(guest.send, "chat", text="x" * 2_000_000) == "too_large"


def test_a_catch_within_the_grace_is_held_until_it_counts(new_table):
    rules = {"edition": "all-wild", "opening": "ignore", "hand_size": 2}
    for _ in range(30):
        link, token = new_table(bots=[], settings={"pace": "normal"}, **rules)
        with join(link, token=token) as host, join(link, "Guest") as guest:
            host.send("start")
            if "wild" in until(host, lambda view: view.turn == 0).hand:
                host.move("play wild")
                until(guest, lambda view: view.exposed)
                assert guest.move("catch @0")
                assert until(guest, lambda view: not view.exposed).counts == [5, 2]
                return
    pytest.fail("No deal had a plain wild.")


def test_a_move_that_a_catch_has_just_made_illegal_is_overtaken(new_table):
    skips = {symbol: {"copies": 58, "effect": "skip"} for symbol in ("wild-hop", "wild-jump")}
    rules = {"cards": skips, "hand_size": 2, "last_card": "number", "voluntary_draw": False}
    for _ in range(60):
        link, token = new_table(bots=[], **rules)
        with join(link, token=token) as host, join(link, "Guest") as guest:
            host.send("start")
            hand = until(host, lambda view: view.turn == 0).hand
            if set(hand) <= set(skips):
                host.move(f"play {hand[0]} red")
                # The last card is no number, so only a draw is offered, until the catch.
                draw, _ = until(host, lambda view: view.exposed).moves
                until(guest, lambda view: view.exposed)
                assert (str(draw), guest.move("catch @0")) == ("draw", True)
                assert (host.move(draw), host.move("draw")) == (False, False)
                assert code_of(host.move, "dance") == "malformed"
                until(host, lambda view: not view.exposed)
                assert code_of(host.move, draw) == "must_play"
                return
    pytest.fail("No deal had two wild skips.")


def test_it_reconnects_and_a_move_sent_meanwhile_is_made_once(tmp_path, new_table):
    with ServerProcess(tmp_path) as own, ThreadPoolExecutor() as pool:
        link, token = new_table(bots=[], at=own)
        with join(link, token=token) as host, join(link, "Guest", patience=0) as guest:
            host.send("start")
            until(host, lambda view: view.turn == 0)
            own.kill()
            moved = pool.submit(host.move, "draw")
            assert code_of(list, guest.views(timeout=30)) == "unreachable"
            own.start()
            assert moved.result(30)
            view = until(host, lambda view: view.turn == 1)
        assert view.counts == [5, 4]
        with join(link, token=token) as again:
            assert again.view == view


def test_a_seat_that_is_gone_is_not_fought_over(new_table):
    link, token = new_table()
    with join(link, token=token) as first, join(link, token=token) as second:
        assert code_of(list, first.views(timeout=30)) == "replaced"
        second.leave()
        assert list(second.views(timeout=30)) == []
        assert code_of(second.move, "draw") == "closed"
    assert code_of(join, link, token=token) in ("bad_token", "left")


def test_what_cannot_be_joined_says_why(server, new_table):
    link, _ = new_table()
    assert code_of(join, f"{server.url}/t/ZZZZZZ", "Ada") == "no_such_table"
    assert code_of(join, f"{server.url}/t/ZZZZZZ") == "no_such_table"
    assert code_of(join, link, " ") == "bad_name"
    assert code_of(join, link, token="guess") == "bad_token"
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{unheard.getsockname()[1]}/t/ABC123"
        assert code_of(join, nobody, "Ada") == code_of(join, nobody) == "unreachable"


def test_it_gives_its_own_name_since_cloudflare_refuses_that_of_urllib():
    agents = []

    class Edge(BaseHTTPRequestHandler):
        def do_POST(self):
            agents.append(self.headers["User-Agent"])
            self.send_error(403)

        do_GET = do_POST

    with HTTPServer(("127.0.0.1", 0), Edge) as edge:
        threading.Thread(target=edge.serve_forever, daemon=True).start()
        for name in "Ada", None:
            code_of(join, f"127.0.0.1:{edge.server_port}/t/ABC123", name)
        edge.shutdown()
    assert agents == [f"drawfour/{__version__}"] * 2


@pytest.mark.parametrize("reply", ["<html>", "[]", '{"type": "state"}', '{"type": "error"}'])
def test_another_kind_of_server_is_an_error_in_words(reply):
    def answer(connection):
        connection.recv(30)
        connection.send(reply)
        time.sleep(0.1)

    with serve(answer, "127.0.0.1", 0) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        assert code_of(join, f"127.0.0.1:{other.socket.getsockname()[1]}/t/ABC123") == "bad_reply"


@pytest.mark.parametrize(
    ("link", "address"),
    [
        (" <HTTP://192.168.1.5:8000/t/abc123/>\n", "ws://192.168.1.5:8000"),
        ("localhost:8000/t/ABC123/screen", "ws://localhost:8000"),
        ("[::1]:8000/t/ABC123", "ws://[::1]:8000"),
        ("example.org/uno/t/ABC123?lang=de#top", "wss://example.org/uno"),
    ],
)
def test_links_as_people_paste_them(link, address):
    assert Link(link).socket == f"{address}/api/tables/ABC123/socket"


@pytest.mark.parametrize(
    "link", ["", None, "ABC123", "file:///t/ABC123", "http://a:99999/t/A", "a..b/t/A", "[/t/A"]
)
def test_what_is_not_a_link(link):
    assert code_of(Link, link) == "bad_link"
