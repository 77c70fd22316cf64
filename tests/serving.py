"""A real server process on loopback, and a plain client for it."""

import itertools
import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

ROOMY = {
    "DRAWFOUR_MESSAGES_PER_SECOND": "1000",
    "DRAWFOUR_TABLES_PER_ADDRESS": "10000",
    "DRAWFOUR_REQUESTS_PER_MINUTE": "100000",
    "DRAWFOUR_CHANGE_BYTES_PER_MINUTE": "1000000000",
}
INSTANT = {"pace": "instant"}
# How many seconds a client reads on for something, however many other frames come.
PATIENCE = 120
_IDS = itertools.count()


def environment(**variables):
    return {k: v for k, v in os.environ.items() if not k.startswith("DRAWFOUR_")} | variables


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.1)


class ServerProcess:
    """`drawfour serve`. It can be killed, and started again on the same port."""

    program = ("-m", "drawfour")

    def __init__(self, folder, *flags, **variables):
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.flags = flags
        self.variables = ROOMY | variables
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self.folder.mkdir(exist_ok=True)
        command = [sys.executable, *self.program, "serve", "--no-browser", *self.flags]
        command += ["--port", str(self.port), "--data", str(self.data)]
        with self.log.open("ab") as output:
            before = output.tell()
            self.process = subprocess.Popen(
                command, env=environment(**self.variables), stdout=output, stderr=output
            )
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            if found := re.search(rb"running at \S+:(\d+)\n", self.log.read_bytes()[before:]):
                self.port = int(found[1])
                return self
            time.sleep(0.02)
        self.kill()
        return pytest.fail(f"The server did not start:\n{self.log.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()

    def request(self, method, path, **options):
        # No certificates are needed on loopback, and loading them takes longer than the request.
        options = {"timeout": 30, "trust_env": False, "verify": False, **options}
        return httpx.request(method, self.url + path, **options)

    def make_table(self, name="Host", **body):
        """Gives `code`, `seat` and `token`."""
        body = {"name": name, "settings": INSTANT, **body}
        reply = self.request("POST", "/api/tables", json=body)
        assert reply.status_code == 201, reply.text
        return reply.json()

    def take_seat(self, code, name="Guest"):
        reply = self.request("POST", f"/api/tables/{code}/seats", json={"name": name})
        assert reply.status_code == 201, reply.text
        return reply.json()

    def socket(self, code, **options):
        url = f"ws://127.0.0.1:{self.port}/api/tables/{code}/socket"
        return connect(url, **{"proxy": None, "max_queue": None, "close_timeout": 1, **options})

    def connect(self, code, token=None):
        return Client(self.socket(code), token)


STAGED = """
import runpy, sys
tests, orders, module = (sys.argv.pop(1) for _ in range(3))
sys.path.append(tests)
from browser import dealer
from drawfour.server.workers._background import Workers

dealer.stack_the_deck()
dealer.take_orders(orders)
start = Workers.__init__
Workers.__init__ = lambda self, count, niceness, **more: start(self, count, 0, **more)
runpy.run_module(module, run_name="__main__")
"""


class ServerBesideBrowsers(ServerProcess):
    """It leaves nothing to chance: see `browser.dealer`.

    Its workers keep their priority: browsers can fill every core, and would starve the coach.
    """

    def __init__(self, folder, *flags, module="drawfour", **variables):
        super().__init__(folder, *flags, **variables)
        folder.mkdir(exist_ok=True)
        self._file = folder / "orders.json"
        self.program = "-c", STAGED, Path(__file__).parent, self._file, module
        self.as_usual()

    def _order(self, **orders):
        self._orders |= orders
        draft = self._file.with_suffix(".new")
        draft.write_text(json.dumps(self._orders))
        draft.replace(self._file)

    def as_usual(self):
        self._orders = {}
        self._order()

    def deals(self, *hands, top="red-5", draw=""):
        """From now on. Each hand is a string of cards, the starter's first."""
        dealt = zip(*(hand.split() for hand in hands), strict=True)
        self._order(deck=[*itertools.chain(*dealt), top, *draw.split()])

    def stop_clock(self):
        """Before the table is opened. No timer runs, and only a bot at instant pace moves."""
        self._order(now=time.time())

    def wind_clock(self, seconds):
        self._order(now=self._orders["now"] + seconds)


class Client:
    """Says hello, and keeps every frame, the latest `state` and the latest `table`."""

    def __init__(self, socket, token):
        self.socket = socket.__enter__()
        self.frames = []
        self.state = self.table = None
        # A socket that is over a limit is told so and closed without waiting for its hello.
        with suppress(ConnectionClosed):
            self.send(type="hello", token=token)
        self.greeting = self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.socket.close()

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self, timeout=30):
        if timeout < 0:
            raise TimeoutError("Frames keep coming, but not the one that is awaited.")
        frame = json.loads(self.socket.recv(timeout))
        self.frames.append(frame)
        if frame["type"] == "state":
            self.state = frame
            self.table = frame.get("table", self.table)
        return frame

    def until(self, condition):
        """Reads on until the latest state meets the condition."""
        deadline = time.monotonic() + PATIENCE
        while not condition(self.state):
            self.receive(deadline - time.monotonic())
        return self.state

    def answer(self, message_id):
        deadline = time.monotonic() + PATIENCE
        while (frame := self.receive(deadline - time.monotonic())).get("id") != message_id:
            pass
        return frame

    def ask(self, kind, **keys):
        """Sends a message, and gives its `ack` or `error`."""
        keys.setdefault("id", f"m{next(_IDS)}")
        self.send(type=kind, **keys)
        return self.answer(keys["id"])

    def do(self, kind, **keys):
        """Sends a message that must change the table, and reads on to the state that shows it."""
        answer = self.ask(kind, **keys)
        assert answer["type"] == "ack", answer
        before = self.state
        return self.until(lambda state: state is not before)

    def move(self, move, **keys):
        return self.ask("move", **{"move": move, "prompt": self.state["prompt"], **keys})
