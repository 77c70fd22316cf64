"""The same routes and sockets in a browser's worker, with no network, threads or processes."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Protocol
from urllib.parse import unquote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message

from drawfour.players.export import drop_if_finished
from drawfour.protocol import Limits, Refusal
from drawfour.server._call import COOKIE, Call, Router, Services, refused
from drawfour.server._node import Node
from drawfour.server._routes import ROUTES
from drawfour.server._routes.tables import table_of
from drawfour.server._tables import Tables
from drawfour.server.reach._addresses import Addresses
from drawfour.server.sockets._socket import serve_socket
from drawfour.server.workers._inline import Alarm, InlineBackground, InlineSearchers
from drawfour.server.workers._reviews import Coach
from drawfour.store.mirrored import Mirror, MirroredStore

_ADDRESS = "this device"
# The database is this browser's own, so its one profile needs no secret.
_HEADERS = [(b"cookie", f"{COOKIE}={'0' * 32}".encode())]
# A device's rounds never expire.
_LIMITS = Limits(replay_days=1_000_000)

router = Router()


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
        node = Node(_KeepingStore(mirror), _LIMITS)
        node.searchers = InlineSearchers(alarm)
        self.tables, background = Tables(node), InlineBackground(node, alarm)
        handlers = {Refusal: _refused, HTTPException: _refused}
        self._http = Starlette(routes=[*ROUTES, *router], exception_handlers=handlers)
        coach = Coach(node, background)
        self._http.state.services = Services(
            self.tables, Addresses(), background, coach, asyncio.Lock(), one_device=True
        )

    async def request(
        self,
        method: str,
        url: str,
        read: Callable[[], Awaitable[_Bytes | None]],
        write: Callable[[bytes], object],
    ) -> tuple[int, dict[str, str]]:
        """Gives the reply's status and headers. Both bodies go in pieces: either may be a file."""
        path, _, query = url.partition("?")
        scope = {
            "type": "http",
            # Before 2.4, Starlette would keep asking whether the client has gone.
            "asgi": {"spec_version": "2.4"},
            "method": method,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": _HEADERS,
            "state": {"address": _ADDRESS, "strangers": False},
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

        await self._http(scope, receive, send)
        return start["status"], {name.decode(): value.decode() for name, value in start["headers"]}

    async def socket(
        self, path: str, hear: Callable[[], Awaitable[object]], say: Callable[[str], object]
    ) -> None:
        """Returns when either end closes. `hear` gives the page's next text, or else it is gone."""
        wire = _PageWire(say)
        listening = asyncio.create_task(wire.listen(hear))
        try:
            await serve_socket(self.tables, path.split("/")[-2], _ADDRESS, wire)
        finally:
            listening.cancel()
