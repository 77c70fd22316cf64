"""The same routes and sockets in a browser's worker, with no network, threads or processes."""

import asyncio
import signal
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple, NoReturn, Protocol, TypeVar, TypeVarTuple
from urllib.parse import unquote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message

from drawfour import Move, View, players
from drawfour.players.export import drop_if_finished
from drawfour.protocol import Limits, Refusal
from drawfour.server._call import COOKIE, Call, Router, Services, refused
from drawfour.server._node import Node
from drawfour.server._rates import GuestBuckets
from drawfour.server._routes import ROUTES, guests
from drawfour.server._routes.tables import table_of
from drawfour.server._tables import Tables
from drawfour.server.reach._addresses import Addresses
from drawfour.server.sockets._socket import Outbox, serve_socket
from drawfour.server.workers import _background, _searchers
from drawfour.server.workers._reviews import Coach
from drawfour.store.mirrored import Mirror, MirroredStore
from drawfour.table import BotTurn, hashed

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
# Raises SIGALRM after so many seconds, or never after 0, as `signal.alarm` does elsewhere.
Alarm = Callable[[float], object]

# With the try that is under way by then, `expert` stays under a second.
THINKING_SECONDS = 0.7
# Long enough for the worker to take in the messages that have come meanwhile.
_BREATH_SECONDS = 0.01

_ADDRESS = "this device"
# The database is this browser's own, so its one profile needs no secret.
_DEVICE = "0" * 32
# A device's rounds never expire.
_LIMITS = Limits(replay_days=1_000_000)

# What a guest may use of this device, as how much in how many seconds. `profiles` counts new seats
# by the guest's address, so that a new identity does not bring new allowances without end.
_FOR_GUESTS = {
    "requests": (120, 60),
    "change_bytes": (2_000_000, 3600),
    "stored_bytes": (20_000_000, 3600),
    "profiles": (30, 3600),
}
_GUEST_SOCKETS, _MOST_UNREAD = 4, 200
# The clock is looked at every second. After a longer gap than this, the device has been asleep.
_ASLEEP_SECONDS = 3

router = Router()
router.post("/api/tables/{code}/transfer", 201)(guests.transfer)


class _Rung(BaseException):
    """No `except Exception` in a job catches it."""


def _ring(*_: object) -> NoReturn:
    raise _Rung


def _within(alarm: Alarm, seconds: float, work: Callable[[*Ts], T], *args: *Ts) -> T:
    """Nothing else runs during slow work, so an alarm ends it."""
    signal.signal(signal.SIGALRM, _ring)
    try:
        try:
            alarm(seconds)
            return work(*args)
        finally:
            alarm(0)
    except _Rung:
        raise Refusal("too_slow") from None


class _InlineSearchers(_searchers.Searchers):
    def __init__(self, alarm: Alarm) -> None:
        super().__init__()
        self._alarm = alarm

    async def search(self, turn: BotTurn, view: View) -> Move | str | None:
        try:
            seconds = _searchers.MOST_SECONDS
            return _within(self._alarm, seconds, turn.choose, view, THINKING_SECONDS)
        except Exception:
            return turn.choose_quickly(view)
        finally:
            await asyncio.sleep(_BREATH_SECONDS)


class _InlineBackground(_background.Background):
    def __init__(self, node: Node, alarm: Alarm) -> None:
        super().__init__(node.spawn)
        self._alarm = alarm

    async def run(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        await asyncio.sleep(_BREATH_SECONDS)
        return _within(self._alarm, _background.MOST_SECONDS, work, *args)


class Guest(NamedTuple):
    """Who asks through the relay: at which table, by which secret of theirs, and from where."""

    table: str
    secret: str
    household: str

    @property
    def device(self) -> str:
        """In place of a cookie. Whatever the secret is, this is never the device's own."""
        return hashed(f"{self.table} {self.secret.encode(errors='replace').hex()}")[:32]


@router.post("/api/guest-rounds")
async def _credit(call: Call) -> object:
    brought = await call.body(players.GuestRound)
    await call.transact(players.credit, call.device, brought, call.clock())
    return {}


@router.get("/api/tables/{code}/invitation")
async def _no_invitation(call: Call) -> object:
    """The home page asks this to learn whether a table has expired."""
    return {"code": (await table_of(call)).code}


class _KeepingStore(MirroredStore):
    """A game that is not finished waits for as long as it takes."""

    async def expire(self, before: float, most: int) -> int:
        now = before + _LIMITS.expiry_days * 86400
        old = await self.select("SELECT code FROM tables WHERE used < ? LIMIT ?", before, most)
        for (code,) in old:
            await self.transact(partial(drop_if_finished, code=code, now=now))
        return len(old)


class _SleepyNode(Node):
    """Notices when it has been suspended, before anything is done with the time that it then is."""

    def __init__(self, store: MirroredStore) -> None:
        super().__init__(store, _LIMITS, self._now)
        self._looked = time.time()

    def _now(self) -> float:
        before, self._looked = self._looked, time.time()
        if self._looked - before > _ASLEEP_SECONDS:
            self.woke = self._looked
        return self._looked

    async def keep_looking(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.clock()


class _Bytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class _PageWire:
    def __init__(self, say: Callable[[str], object]) -> None:
        self._say = say
        self._heard: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._closed = False

    async def listen(self, hear: Callable[[], Awaitable[object]]) -> None:
        try:
            while isinstance(text := await hear(), str):
                if self._heard.qsize() >= _MOST_UNREAD:
                    return self.close(1008)
                self._heard.put_nowait(text.encode(errors="replace"))
        finally:
            self._heard.put_nowait(None)

    async def receive(self) -> bytes | None:
        return None if self._closed else await self._heard.get()

    def send(self, texts: list[bytes]) -> None:
        for text in texts:
            self._say(text.decode())

    def close(self, code: int) -> None:
        self._closed = True
        self._heard.put_nowait(None)


async def _refused(request: Request, error: Exception) -> Response:
    """Async, or Starlette would look for a thread to run it on."""
    return refused(request, error if isinstance(error, Refusal) else Refusal("not_found"))


class Serverless:
    """What js/serverless/worker.js calls."""

    def __init__(self, mirror: Mirror, alarm: Alarm) -> None:
        node = _SleepyNode(_KeepingStore(mirror))
        node.searchers = _InlineSearchers(alarm)
        self.tables, background = Tables(node), _InlineBackground(node, alarm)
        self.tables.chores.append(node.keep_looking)
        allowances = self.tables.allowances
        for name, rate in _FOR_GUESTS.items():
            setattr(allowances, name, GuestBuckets(*rate, _ADDRESS, getattr(allowances, name)))
        handlers = {Refusal: _refused, HTTPException: _refused}
        self._http = Starlette(routes=[*ROUTES, *router], exception_handlers=handlers)
        self._for_guests = Starlette(routes=guests.router, exception_handlers=handlers)
        coach = Coach(node, background)
        self._http.state.services = self._for_guests.state.services = Services(
            self.tables, Addresses(), background, coach, asyncio.Lock(), one_device=True
        )

    def _refusal(self, guest: Guest, path: str = "") -> Refusal | None:
        if path.startswith("/api/tables/") and not path.startswith(f"/api/tables/{guest.table}/"):
            return Refusal("not_found")
        if not self.tables.allowances.requests[guest.device].take():
            return Refusal("slow_down", what="requests")
        return None

    async def request(
        self,
        method: str,
        url: str,
        read: Callable[[], Awaitable[_Bytes | None]],
        write: Callable[[bytes], object],
        *by_guest: str,
    ) -> tuple[int, dict[str, str]]:
        """Gives the reply's status and headers. Both bodies go in pieces: either may be a file."""
        path, _, query = url.partition("?")
        path, device = unquote(path), _DEVICE
        app: ASGIApp = self._http
        state = {"address": _ADDRESS, "strangers": False}
        if by_guest:
            guest = Guest(*by_guest)
            refusal, device = self._refusal(guest, path), guest.device
            app = self._for_guests if refusal is None else refused(None, refusal)
            state |= {"address": device, "table": guest.table, "household": guest.household}
        scope = {
            "type": "http",
            # Before 2.4, Starlette would keep asking whether the client has gone.
            "asgi": {"spec_version": "2.4"},
            "method": method,
            "path": path,
            "query_string": query.encode(errors="replace"),
            "headers": [(b"cookie", f"{COOKIE}={device}".encode())],
            "state": state,
        }
        start: dict[str, Any] = {}

        async def receive() -> Message:
            piece = await read()
            body = b"" if piece is None else piece.to_bytes()
            return {"type": "http.request", "body": body, "more_body": piece is not None}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
            else:
                write(message["body"])

        await app(scope, receive, send)
        return start["status"], {name.decode(): value.decode() for name, value in start["headers"]}

    async def socket(
        self,
        path: str,
        hear: Callable[[], Awaitable[object]],
        say: Callable[[str], object],
        *by_guest: str,
    ) -> None:
        """Returns when either end closes. `hear` gives the page's next text, or else it is gone."""
        wire, guest = _PageWire(say), Guest(*by_guest) if by_guest else None
        code, address = (guest.table, guest.device) if guest else (path.split("/")[-2], _ADDRESS)
        crowded = self.tables.allowances.sockets[address] >= _GUEST_SOCKETS
        if guest and (crowded or self._refusal(guest)):
            Outbox(wire).end(Refusal("slow_down", what="connections"))
            return
        listening = asyncio.create_task(wire.listen(hear))
        try:
            await serve_socket(self.tables, code, address, wire)
        finally:
            listening.cancel()
