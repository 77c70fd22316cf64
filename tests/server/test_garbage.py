"""The server runs no full garbage collection, so nothing that comes and goes may leave a cycle."""

import json
import signal
import socket
import struct
import subprocess
import sys
from contextlib import suppress

import pytest
from serving import ServerProcess, eventually
from websockets.exceptions import ConnectionClosed, InvalidStatus

# A server that never collects. At a signal it drops its tables, and then says what is left over.
UNCOLLECTED = """
import asyncio, collections, gc, json, signal, sys
from drawfour.cli import main
from drawfour.server.workers import _searchers
from drawfour.server.sockets import _socket
from drawfour.server.sockets import _websocket
from drawfour.server import _garbage, _tables, running
from drawfour.table import LiveTable

async def report(tables):
    while tables.count_load():
        await tables.tidy()
        await asyncio.sleep(0.05)
    await asyncio.sleep(0.3)
    gc.set_debug(gc.DEBUG_SAVEALL)
    gc.collect()
    kept = [o for o in gc.get_objects() if type(o) in (LiveTable, _websocket.WebSocket)]
    left = collections.Counter(type(o).__name__ for o in gc.garbage + kept)
    gc.set_debug(0)
    gc.garbage.clear()
    gc.collect()
    print("left:", json.dumps(left), flush=True)

async def wait_for_signals(sweeper):
    tables = sweeper._load.__self__
    def on_signal():
        _tables.IDLE_SECONDS = 0
        tables.node.spawn(report(tables))
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, on_signal)

gc.disable()
_garbage.Sweeper.keep_sweeping = wait_for_signals
running._WARM_UP_AFTER_SECONDS = 0
_searchers.THINKING_SECONDS = 0.001
_socket.HELLO_SECONDS = 2
_websocket.PARTING_SECONDS = 0.1
sys.exit(main())
"""
PAGES = (
    "/ /how-to-play/flip /how-to-play/none /profile /offer.js /favicon.ico /static/js/ui/view.js"
    " /static/none.js /none /t/ZZZZZZ /t/{code} /t/{code}/qr.svg /api/tables/{code}/invitation"
    " /api/options /api/games /api/profile /api/leaderboard /api/rounds/none /api/none /api/tables"
)
SURE = {"sure": True}


class Uncollected(ServerProcess):
    program = ("-c", UNCOLLECTED)

    def left_over(self):
        def reports():
            return self.log.read_text().split("left:")[1:]

        before = len(reports())
        self.process.send_signal(signal.SIGUSR1)
        eventually(lambda: len(reports()) > before)
        return json.loads(reports()[-1].splitlines()[0])


def play(server):
    """A round with a profile and every kind of bot, with refusals and a second tab on the way."""
    made = server.request("POST", "/api/profile/open", json={"name": "Ann"})
    cookie = {"Cookie": made.headers["set-cookie"].partition(";")[0]}
    body = {"name": "Ann", "profile": {}, "bots": ["expert", "hard", "normal"]}
    body["settings"] = {"pace": "instant", "turn_seconds": 300}
    made = server.request("POST", "/api/tables", json=body, headers=cookie).json()
    code, seat = made["code"], {"token": made["token"]}
    with server.connect(code, **seat), server.connect(code) as watcher:
        host = server.connect(code, **seat)
        host.do("start")
        assert watcher.ask("chat", text="hi")["code"] == "not_seated"
        assert host.ask("configure", rules={"edition": "none"})["type"] == "error"
        assert host.ask("none")["code"] == "bad_request"
        while host.until(lambda s: s["view"]["turn"] in (0, None))["view"]["turn"] == 0:
            host.ask("hint")
            assert host.move("play nothing")["type"] == "error"
            prompt = host.state["prompt"]
            host.move(host.state["moves"][0])
            host.until(lambda state, old=prompt: state["prompt"] != old)
        host.do("start")
        host.close()
    (round_,) = server.request("GET", "/api/profile/rounds", headers=cookie).json()["rounds"]
    for path in f"rounds/{round_['id']}", f"rounds/{round_['id']}/record", "profile/export":
        assert server.request("GET", f"/api/{path}", headers=cookie).status_code == 200
    assert server.request("POST", f"/api/rounds/{round_['id']}/review", headers=cookie).is_success
    locked = server.request("POST", "/api/tables", json=body | {"look": 23}, headers=cookie)
    assert locked.json()["code"] == "still_locked"
    assert server.request("POST", f"/api/tables/{code}/transfer", json=seat).is_success
    ticket = server.request("POST", "/api/queue", json={"name": "Ann"}, headers=cookie).json()
    for path in "wait", "leave":
        assert server.request("POST", f"/api/queue/{path}", json=ticket, headers=cookie).is_success
    assert server.request("POST", "/api/profile/delete", json=SURE, headers=cookie).is_success
    return code


def browse(server, code):
    for path in PAGES.format(code=code).split():
        server.request("GET", path)
    for path in "tables", "tables/ZZZZZZ/seats", "rules", "profile/recover", "queue/wait":
        for body in "{", '{"name": "A", "rules": {"edition": 1}}', '{"code": "x", "ticket": "x"}':
            server.request("POST", f"/api/{path}", content=body)


def break_off(server, code):
    with server.connect("ZZZZZZ"), server.connect(code, "wrong"), server.socket(code) as silent:
        for text in b"\xff", b"x" * 70_000:
            with server.connect(code) as client, suppress(ConnectionClosed):
                client.socket.send(text, text=True)
                client.receive()
        with pytest.raises(InvalidStatus), server.socket(code, origin="http://other.example"):
            pass
        with pytest.raises(ConnectionClosed):
            silent.recv()
    upgrade = f"GET /api/tables/{code}/socket HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket"
    whole = f"{upgrade}\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}=="
    unfinished = "POST /api/tables HTTP/1.1\r\nContent-Length: 9"
    for request in upgrade, whole, f"{whole}\r\nX: {'x' * 9000}", unfinished, "no request":
        with socket.create_connection(("127.0.0.1", server.port), timeout=0.5) as line:
            line.sendall(f"{request}\r\nHost: localhost\r\n\r\n".encode())
            with suppress(OSError):
                line.recv(1)
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


@pytest.mark.skipif(sys.platform == "win32", reason="has no such signal")
@pytest.mark.parametrize("shared", [False, True], ids=["sqlite", "postgres"])
def test_tables_sockets_and_requests_leave_nothing_behind(tmp_path, request, shared):
    flags = ["--database", request.getfixturevalue("postgres_url")] if shared else []

    def left_by_a_night():
        code = play(server)
        browse(server, code)
        break_off(server, code)
        return server.left_over()

    with Uncollected(tmp_path, *flags) as server:
        # Importing a module or compiling a template does, but only once.
        nights = [left_by_a_night()]
        while nights[-1] and len(nights) < 4:
            nights.append(left_by_a_night())
    assert nights[0]
    assert nights[-1] == {}
    assert "Traceback" not in server.log.read_text()


# In a process of its own, since it changes how the whole interpreter collects.
LEAKING = """
import gc, sys, weakref
from drawfour.server._garbage import Sweeper

class Knot:
    def __init__(self):
        self.me = self

gc.disable()
load = 0
sweeper, old = Sweeper(lambda: load), Knot()
young, aged = weakref.ref(Knot()), weakref.ref(old)
sweeper.sweep()
del old
sweeper.sweep()
sweeper.check_for_leaks()
print(young() is None, aged() is None)
grown = [object() for _ in range(2 * sys.getallocatedblocks())]
for load in len(grown), 0, 0:
    sweeper.check_for_leaks()
    print(sweeper.full_passes, aged() is None)
"""


def test_a_full_pass_comes_only_when_memory_has_outgrown_the_tables_and_sockets():
    output = subprocess.check_output([sys.executable, "-c", LEAKING], text=True)
    assert output.splitlines() == ["True False", "0 False", "1 True", "1 True"]
