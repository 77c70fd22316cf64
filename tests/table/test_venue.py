"""A table needs no server: a list and a clock will do."""

import asyncio
import subprocess
import sys

from drawfour.protocol import Limits, messages
from drawfour.table import LiveTable, TableState, first_entry


class Pocket:
    """The least that can run a table."""

    limits, name, shared, alive = Limits(), "pocket", False, frozenset({"pocket"})
    woke = 0.0

    def __init__(self):
        self.now, self.waking, self.log, self.finished, self.states = 0.0, None, [], [], []

    def clock(self):
        return self.now

    async def read(self, code, after):
        return self.log[after:], False

    async def append(self, recorded):
        self.log.append((recorded.seq, recorded.body))
        self.finished += [recorded.finished] if recorded.finished else []
        return True

    def wake(self, tick, at):
        self.waking = at

    def put(self, message):
        self.states.append(message)


def test_a_round_is_played_and_read_back_with_no_server():
    async def play(pocket):
        asked = messages.NewTable("Ann", {"hand_size": 3}, ["normal"], {"turn_seconds": 5})
        entry = first_entry(asked, "token", pocket.limits, 0.0)
        await pocket.append(TableState("CODE", pocket.limits).record(entry, 0.0))
        table = LiveTable(pocket, "CODE")
        await table.handle(await table.connect("token", pocket), messages.Start())
        for _ in range(5000):
            if pocket.waking is None:
                break
            pocket.now = pocket.waking
            await table.tick()
        await LiveTable(pocket, "CODE").connect(None, pocket)

    pocket = Pocket()
    asyncio.run(play(pocket))
    *_, played, read_back = pocket.states
    assert played["view"]["result"] == read_back["view"]["result"] is not None
    (finished,) = pocket.finished
    assert finished.won(played["view"]["round_winner"])


def test_the_table_imports_nothing_of_the_server():
    code = "import sys, drawfour.table; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).split()
    assert not {"starlette", "sqlite3", "websockets", "multiprocessing"} & set(loaded)
