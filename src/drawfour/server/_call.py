"""What a route is handed, and how a plain function becomes one."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from drawfour import RulesError
from drawfour.players import DEVICE_SECONDS, KeptRound
from drawfour.protocol import Refusal
from drawfour.protocol.messages import read_body
from drawfour.server._database import transact
from drawfour.server._tables import Tables
from drawfour.server.reach._addresses import Addresses
from drawfour.server.workers._background import Background
from drawfour.server.workers._reviews import Coach
from drawfour.store import Sql
from drawfour.table import hashed

P = ParamSpec("P")
T = TypeVar("T")

PRIVATE = {"Cache-Control": "no-store"}
COOKIE = "drawfour_profile"
# Packed, that is about 3,000 moves.
_LONG_ROUND_BYTES = 64_000
_TOKEN = re.compile(r"[A-Za-z0-9_-]{32}")


class Services(NamedTuple):
    """What the routes of one process share."""

    tables: Tables
    addresses: Addresses
    background: Background
    coach: Coach
    # One round at a time, or a few together would take the interpreter from the tables.
    unpacking: asyncio.Lock
    # Whether every hand is the caller's own, as on the site with no server.
    one_device: bool = False


class Call:
    """One HTTP request."""

    def __init__(self, request: Request) -> None:
        services: Services = request.app.state.services
        self.tables, self.addresses, self.background, self.coach = services[:4]
        self._unpacking, self.one_device = services.unpacking, services.one_device
        self.request = request
        self.limits = self.tables.node.limits
        self.clock = self.tables.node.clock
        self.address: str = request.state.address
        # The token that leads to a profile, or "". Scripts cannot read its cookie.
        token = request.cookies.get(COOKIE, "")
        self.device = token if _TOKEN.fullmatch(token) else ""
        self.sets_cookie = False

    @property
    def browser(self) -> str | None:
        """What a table knows this browser by."""
        return hashed(self.device) if self.device else None

    async def body(self, kind: type[T]) -> T:
        body = bytearray()
        async for chunk in self.request.stream():
            body += chunk
            if len(body) > self.limits.body_bytes:
                raise Refusal("too_large", limit=self.limits.body_bytes)
        return read_body(bytes(body), kind)

    async def transact(
        self, work: Callable[Concatenate[Sql, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await transact(self.tables.node.store, work, *args, **kwargs)

    async def unpack(self, work: Callable[[KeptRound], T], kept: KeptRound) -> T:
        if len(kept.body) > _LONG_ROUND_BYTES:
            self.background.check_room()
            # Decoding it is one call, during which no other thread runs.
            return await self.background.run(work, kept)
        async with self._unpacking:
            return await asyncio.to_thread(work, kept)

    def sign_in(self, device: str) -> None:
        self.device, self.sets_cookie = device, True


Handler = Callable[[Call], Awaitable[object]]


class Router(list[Route]):
    """A handler gives a `Response`, or what is to be sent as JSON."""

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return partial(self._add, "GET", path, 200)

    def post(self, path: str, status: int = 200) -> Callable[[Handler], Handler]:
        return partial(self._add, "POST", path, status)

    def _add(self, method: str, path: str, status: int, handler: Handler) -> Handler:
        self.append(Route(path, partial(_answer, handler, status), methods=[method]))
        return handler


async def _answer(handler: Handler, status: int, request: Request) -> Response:
    call = Call(request)
    try:
        reply = await handler(call)
    except RulesError as error:
        raise Refusal.of(error) from None
    response = reply if isinstance(reply, Response) else json_response(reply, status)
    if call.sets_cookie:
        public = call.addresses.public_url == f"https://{request.url.netloc}"
        secure = public or request.url.scheme == "https"
        response.set_cookie(COOKIE, call.device, DEVICE_SECONDS, httponly=True, secure=secure)
    return response


def json_response(data: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(data), status, PRIVATE, "application/json")


def refused(request: Request | None, refusal: Exception) -> Response:
    assert isinstance(refusal, Refusal)
    return json_response(refusal.to_dict(), refusal.status)
