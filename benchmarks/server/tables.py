"""The clients of the load benchmark: tables that make a move whenever they are told to."""

import asyncio
import itertools
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import httpx
import msgspec
from line import Line

_IDS = itertools.count()


class Seen(msgspec.Struct):
    turn: int | None
    winner: int | None


class Frame(msgspec.Struct):
    """Only what is needed to play is decoded, to leave the processor to the server."""

    type: str
    prompt: int = 0
    view: Seen | None = None
    moves: list[str] = []
    code: str = ""


_decode = msgspec.json.Decoder(Frame).decode


class Table:
    """Four sockets. `on_done` gets the time from a message to the last of the four states."""

    def __init__(self, ports: list[int], on_done: Callable[["Table", float], None]) -> None:
        self.ports = ports
        self.on_done = on_done
        self.sockets: list[Line] = []
        self.states: dict[int, Frame] = {}
        self.sent = 0.0
        self.awaited = 0
        self.pong = asyncio.Event()

    async def connect(self, path: str) -> Line:
        seat = len(self.sockets)
        port = self.ports[seat % len(self.ports)]
        self.sockets.append(await Line.open(port, path, partial(self.take, seat)))
        return self.sockets[-1]

    def take(self, seat: int, text: bytes) -> None:
        frame = _decode(text)
        if frame.type == "error":
            raise SystemExit(f"The server refused a message: {frame.code}")
        if frame.type == "pong":
            self.pong.set()
        elif frame.type == "state":
            self.states[seat] = frame
            self.awaited -= 1
            if self.awaited == 0:
                self.on_done(self, time.perf_counter() - self.sent)

    def move(self) -> None:
        seat, message = self.next_message()
        self.sent, self.awaited = time.perf_counter(), len(self.sockets)
        self.sockets[seat].send(msgspec.json.encode({"id": f"k{next(_IDS)}", **message}))

    def next_message(self) -> tuple[int, dict[str, Any]]:
        view = self.states[0].view
        if view is None or view.turn is None:
            return 0, {"type": "start"}
        state = self.states[view.turn]
        move = state.moves[0] + (" uno" if state.moves[0].startswith("play") else "")
        return view.turn, {"type": "move", "prompt": state.prompt, "move": move}

    def close(self, *, politely: bool = True) -> None:
        for socket in self.sockets:
            socket.close(politely=politely)


class GameTable(Table):
    """Four people in a Classic match that is too long to finish."""

    people, bots, pace = 4, (), "instant"

    async def open(self, http: httpx.AsyncClient) -> None:
        body = {"name": "Host", "rules": {"target": 10000}, "settings": {"pace": self.pace}}
        made = (await http.post("/api/tables", json=body | {"bots": self.bots})).json()
        self.path = f"/api/tables/{made['code']}"
        self.tokens = [made["token"]]
        for n in range(1, self.people):
            seat = await http.post(f"{self.path}/seats", json={"name": f"Guest {n}"})
            self.tokens.append(seat.json()["token"])
        await self.sit_down()

    async def sit_down(self) -> None:
        self.sockets = []
        for token in self.tokens:
            socket = await self.connect(f"{self.path}/socket")
            socket.send(msgspec.json.encode({"type": "hello", "token": token}))
            await self.catch_up(socket)
        if len(self.ports) > 1:
            # News of the last arrival must reach the other node, or it would count as a move's.
            await asyncio.sleep(0.3)
        for socket in self.sockets:
            await self.catch_up(socket)

    async def catch_up(self, socket: Line) -> None:
        self.pong.clear()
        socket.send(b'{"type": "ping"}')
        await self.pong.wait()


class ExpertTable(GameTable):
    """One person who answers at once, and three expert bots with no delay: the worst case."""

    people, bots = 1, ("expert",) * 3

    def take(self, seat: int, text: bytes) -> None:
        frame = _decode(text)
        if frame.type == "pong":
            self.pong.set()
        elif frame.type == "state":
            self.states[seat] = frame
            if frame.view is not None and frame.view.turn in (0, None):
                self.move()


class PacedExpertTable(ExpertTable):
    pace = "normal"


class BaselineTable(Table):
    async def open(self, http: httpx.AsyncClient) -> None:
        code = next(_IDS)
        for _ in range(4):
            await self.connect(f"/{code}")

    def next_message(self) -> tuple[int, dict[str, Any]]:
        return next(_IDS) % 4, {"type": "move", "prompt": 12, "move": "play red-5 uno"}
