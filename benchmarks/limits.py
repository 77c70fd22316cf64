"""What one client, within its limits, can cost a server that runs with the default ones.

It starts its own server on loopback, under a cap on memory and time. Linux only.

    python benchmarks/limits.py [--python OTHER/bin/python] [CASE ...]
"""

import argparse
import itertools
import json
import resource
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

MEMORY_CAP, CPU_SECONDS_CAP = 3 << 30, 300
FLOOD_SECONDS = 20
WORDS = ["\U0001f389" * 120] * 3
_IDS = itertools.count()


class Server:
    def __init__(self, process, port, folder):
        self.process, self.port, self.folder = psutil.Process(process.pid), port, folder
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)

    def table(self, **body):
        body = {"name": "Ann", "settings": {"pace": "instant", "blank_words": WORDS}, **body}
        made = self.http.post("/api/tables", json=body).json()
        return made["code"], made["token"]

    @contextmanager
    def seat(self, code, token, **options):
        url = f"ws://127.0.0.1:{self.port}/api/tables/{code}/socket"
        options = {"max_queue": None, "max_size": None, "close_timeout": 0, **options}
        with connect(url, proxy=None, ping_interval=None, **options) as line:
            line.send(json.dumps({"type": "hello", "token": token}))
            yield line

    def stored(self, what="sum(length(body))"):
        with closing(sqlite3.connect(self.folder / "drawfour.sqlite3")) as db:
            return db.execute(f"SELECT {what} FROM entries").fetchone()[0]


@contextmanager
def serving(python):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))

    with tempfile.TemporaryDirectory() as folder:
        command = [python, "-m", "drawfour", "serve", "--no-browser", "--port=0", "--data", folder]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=cap)
        try:
            line = next(line for line in process.stdout if "running at" in line)
            yield Server(process, int(line.rpartition(":")[2]), Path(folder))
        finally:
            process.kill()
            process.wait()


def ask(line, kind, **keys):
    """Gives the answer."""
    name = next(_IDS)
    line.send(json.dumps({"type": kind, "id": name, **keys}))
    while (frame := json.loads(line.recv(60))).get("id") != name:
        pass
    return frame


def state_of(line):
    while (frame := json.loads(line.recv(60)))["type"] != "state":
        pass
    return frame


def flood(server, send):
    """Sends all that is taken, and connects again when it is refused."""
    code, token = server.table(bots=["easy"] * 9)
    end = time.monotonic() + FLOOD_SECONDS
    while time.monotonic() < end:
        with suppress(WebSocketException), server.seat(code, token) as line:
            while time.monotonic() < end and send(line)["type"] == "ack":
                pass
    return f"{server.stored() / 1e6:.1f} MB in {FLOOD_SECONDS} s"


def same_lock(server):
    return flood(server, lambda line: ask(line, "lock", locked=False))


def other_lock(server):
    locks = itertools.cycle([True, False])
    return flood(server, lambda line: ask(line, "lock", locked=next(locks)))


def chat(server):
    size = flood(server, lambda line: ask(line, "chat", text="\U0001f389" * 300))
    lines = server.stored("sum(instr(body, '\"chat\",') > 0)")
    return f"{lines} lines, {size}"


def long_round(server):
    """Two players who never go out, for 20,000 moves or until the round is ended for them."""
    code, token = server.table(rules={"opening": "number", "shuffle_hands": False})
    other = server.http.post(f"/api/tables/{code}/seats", json={"name": "Bo"}).json()["token"]
    with server.seat(code, token) as ann, server.seat(code, other) as bo:
        lines, moves = (ann, bo), 0
        ann.send('{"type": "start"}')
        while moves < 20_000:
            states = [
                next(s for s in map(state_of, itertools.repeat(line)) if s["events"])
                for line in lines
            ]
            if (turn := states[0]["view"]["turn"]) is None:
                break
            mine = states[turn]
            move = mine["moves"][0] if len(mine["view"]["hand"]) > 10 else "draw"
            lines[turn].send(
                json.dumps(
                    {"type": "move", "id": f"m{moves}", "prompt": mine["prompt"], "move": move}
                )
            )
            moves += 1
        before = sum(server.process.cpu_times()[:2])
        for _ in range(200):
            ask(ann, "move", prompt=0, move="draw")
        stale = (sum(server.process.cpu_times()[:2]) - before) / 200
    memory = server.process.memory_info().rss / 1e6
    return f"{moves} moves, {memory:.0f} MB in all, {stale * 1000:.1f} ms of CPU for a stale move"


def deaf(server):
    code, token = server.table(bots=["easy"] * 9, rules={"edition": "flip"})
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", server.port))
    its, began = narrow.getsockname(), time.monotonic()
    with server.seat(code, None, sock=narrow, max_queue=1):
        with server.seat(code, token) as host:
            ask(host, "start")
        for _ in range(10):
            with server.seat(code, token) as host:
                for n in range(150):
                    ask(host, "lock", locked=n % 2 == 0)
        while (waited := time.monotonic() - began) < 100:
            if its not in [c.raddr for c in server.process.net_connections()]:
                return f"cut off after {waited:.0f} s"
            time.sleep(0.5)
    return "still connected after 100 s"


CASES = {case.__name__: case for case in (same_lock, other_lock, chat, long_round, deaf)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--python", default=sys.executable, help="whose drawfour to serve")
    args = parser.parse_args()
    for name in args.cases or CASES:
        with serving(args.python) as server:
            print(f"{name}: {CASES[name](server)}", flush=True)


if __name__ == "__main__":
    main()
