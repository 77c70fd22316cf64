"""What the site's worker runs, with a stand-in for the browser's storage."""

import asyncio
import io
import itertools
import json
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import get_ident
from types import SimpleNamespace

import endless
import pytest
from players.club import Club
from table.sitting import Device

from drawfour import Game, Rules
from drawfour.bots import make_bot
from drawfour.bots.fast import hurried_expert
from drawfour.server._routes import rules
from drawfour.server.serverless import Serverless
from drawfour.store import ConflictError, Row
from drawfour.store.mirrored import MirroredStore


class Tab:
    """A mirror of whole files. `storage` is a list of every revision."""

    def __init__(self, storage, path):
        self.storage, self.path, self.revision = storage, str(path), 0
        self.take()

    def take(self):
        behind = self.revision < len(self.storage)
        if behind:
            Path(self.path).write_bytes(self.storage[-1])
            self.revision = len(self.storage)
        return behind

    async def sync(self):
        await asyncio.sleep(0)
        return self.take() or self.save()

    def save(self):
        if [file := Path(self.path).read_bytes()] != self.storage[-1:]:
            self.storage.append(file)
            self.revision += 1
        return False

    def abandon(self):
        Path(self.path).unlink()
        self.storage, self.revision = [], 0

    def beat(self, node):
        return []


async def asking(server, path, body=None, *guest):
    """As the worker does, with the body in pieces."""
    pieces, written = io.BytesIO(body or b""), []

    async def read():
        return SimpleNamespace(to_bytes=lambda: piece) if (piece := pieces.read(1000)) else None

    method = "GET" if body is None else "POST"
    status, headers = await server.request(method, path, read, written.append, *guest)
    body = b"".join(written)
    return status, json.loads(body) if headers["content-type"].endswith("json") else body


def test_two_tabs_lose_no_write_and_cannot_both_take_one_place(tmp_path):
    async def run():
        storage = []
        one, two = (MirroredStore(Tab(storage, tmp_path / name)) for name in "12")

        async def fill(store, code):
            for seq in range(1, 11):
                await store.append(Row(code, seq, b"x", 0.0))

        await asyncio.gather(fill(one, "AAAAAA"), fill(two, "BBBBBB"))
        await one.append(Row("AAAAAA", 11, b"first", 0.0))
        with pytest.raises(ConflictError):
            await two.append(Row("AAAAAA", 11, b"second", 0.0))
        assert await two.read("AAAAAA", 10) == [(11, b"first")]
        assert len(await one.read("BBBBBB")) == 10

    asyncio.run(run())


def test_a_newer_versions_database_is_left_alone(tmp_path):
    async def tables_in(storage):
        return await MirroredStore(Tab(storage, tmp_path / "tab")).count_tables()

    with closing(sqlite3.connect(tmp_path / "newer")) as db:
        db.executescript("PRAGMA application_id = 0x44524134; PRAGMA user_version = 999;")
    storage = [(tmp_path / "newer").read_bytes()]
    assert asyncio.run(tables_in(storage)) == 0
    assert len(storage) == 1


@pytest.mark.skipif(not hasattr(signal, "SIGALRM"), reason="has no alarm")
def test_an_endless_trial_or_search_does_not_freeze_it(tmp_path, monkeypatch):
    def soon(seconds):
        signal.setitimer(signal.ITIMER_REAL, seconds and 0.05)

    async def run():
        server = Serverless(Tab([], tmp_path / "tab"), soon)
        _, reply = await asking(server, "/api/rules/length", b'{"rules":{},"players":2}')
        turn = SimpleNamespace(choose=endless.plain, choose_quickly=lambda view: "draw")
        return reply["code"], await server.tables.node.searchers.search(turn, None)

    monkeypatch.setattr(rules, "round_length", endless.plain)
    assert asyncio.run(run()) == ("too_slow", "draw")


def test_routes_and_sockets_answer_as_on_a_server(tmp_path):
    async def run():
        server = Serverless(Tab([], tmp_path / "tab"), signal.alarm)

        async def ask(path, body=None):
            return await asking(server, path, body and json.dumps(body).encode())

        _, made = await ask("/api/tables", {"name": "Zoë", "bots": ["easy"], "profile": {}})
        assert (await ask("/api/profile/export"))[1]["profile"]["name"] == "Zoë"
        assert (await ask("/api/tables/XXXXXX/invitation"))[1]["code"] == "no_such_table"
        assert (await ask("/api/games"))[0] == 404

        to_table, to_page = asyncio.Queue(), asyncio.Queue()
        path = f"/api/tables/{made['code']}/socket"
        socket = asyncio.create_task(server.socket(path, to_table.get, to_page.put_nowait))
        to_table.put_nowait(json.dumps({"type": "hello", "token": made["token"]}))
        assert json.loads(await to_page.get())["table"]["players"][0]["name"] == "Zoë"
        to_table.put_nowait(None)
        await socket
        await server.tables.close()

    asyncio.run(run())


class Phone(Club):
    """The site's worker on a clock that the test winds."""

    def __init__(self, path):
        self.site, self._path = None, path
        super().__init__()
        self.ask("/api/profile/open", name="Player")

    def restart(self):
        self.site = self.site or Serverless(Tab([], self._path), lambda seconds: None)
        self.tables, self._wakings = self.site.tables, {}
        self.tables.node.clock = lambda: self.now
        self.tables.node.wake = self._wakings.__setitem__

    def close(self):
        self.run(self.store.close())
        super().close()

    def ask(self, path, file=None, **body):
        sent = file or body
        return self.run(asking(self.site, path, json.dumps(sent).encode() if sent else None))[1]

    def begin(self, **rules):
        made = self.ask("/api/tables", name="Ada", bots=["easy"], profile={}, rules=rules)
        self.code = made["code"]
        device = Device(self, made["token"])
        self.stage("red-1 red-2 red-3", "blue-7 blue-8 blue-9 green-7")
        return device

    def download(self):
        return self.ask(f"/api/profile/export?game={self.code}")

    def play(self, device, move):
        assert device.move(move) == "ack"
        self.wait(60, lambda: self.game.turn != 1)
        self.now += 1


@pytest.fixture
def phones(tmp_path):
    with closing(Phone(tmp_path / "old")) as old, closing(Phone(tmp_path / "new")) as new:
        yield old, new


def test_an_unfinished_game_goes_on_from_a_file_and_is_never_set_back(phones):
    old, new = phones
    device = old.begin()
    early = old.download()
    old.now += 1
    old.play(device, "play red-1")
    late, new.now, new.code = old.download(), old.now, old.code

    def hand_after(file):
        taken = new.ask("/api/profile/import", file)["games"]
        return taken, Device(new, device.token).view["hand"]

    assert hand_after(early) == ([old.code], ["red-1", "red-2", "red-3"])
    assert hand_after(late) == hand_after(late) == ([old.code], ["red-2", "red-3"])
    assert hand_after(early) == ([], ["red-2", "red-3"])
    new.finish(Device(new, device.token))
    assert new.ask("/api/profile")["overall"]["wins"] == 1

    late["games"][0]["entries"].pop(0)
    assert new.ask("/api/profile/import", late)["code"] == "damaged_export"


def test_only_a_finished_game_is_cleared_away(phones):
    phone, _ = phones
    phone.finish(phone.begin(target=0))
    finished = phone.code
    phone.finish(phone.begin(target=500))
    match = phone.code
    device = phone.begin()
    phone.now += 1000 * 86400
    phone.tables.live.clear()
    phone.run(phone.tables.tidy())
    asked = [phone.ask(f"/api/tables/{code}/invitation") for code in (finished, match)]
    assert [answer["code"] for answer in asked] == ["no_such_table", match]
    assert device.again().view["hand"] == ["red-1", "red-2", "red-3"]
    assert len(phone.ask("/api/profile/rounds")["rounds"]) == 2


def test_a_hurried_expert_stops_at_its_deadline(monkeypatch):
    game = Game.from_position(
        Rules(), hands=["red-5 red-7 blue-9 green-2", "blue-1 blue-2 green-3"], discards=["red-9"]
    )
    view, me, clock = game.view(0), get_ident(), time.monotonic

    def ticks_for(bot):
        ticks = itertools.count()
        with monkeypatch.context() as patch:
            patch.setattr("time.monotonic", lambda: next(ticks) if get_ident() == me else clock())
            assert bot.choose(view) in view.moves
        return next(ticks)

    assert ticks_for(hurried_expert(1, 5)) == 7 < ticks_for(make_bot("expert", 1))
