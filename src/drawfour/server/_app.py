"""The ASGI application: the checks and headers that every request gets, then its route."""

import asyncio
import re
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from drawfour import web
from drawfour.protocol import Refusal
from drawfour.server._call import Services, json_response, refused
from drawfour.server._config import Config
from drawfour.server._rates import household
from drawfour.server._routes import ROUTES, inviting, matching
from drawfour.server._routes.rounds import routes_for
from drawfour.server._tables import Tables, keep_doing_chores
from drawfour.server.reach._addresses import Addresses, Origins
from drawfour.server.sockets._socket import serve_socket
from drawfour.server.sockets._websocket import AsgiWire
from drawfour.server.workers._background import Background
from drawfour.server.workers._reviews import Coach

_SOCKET_PATH = re.compile(r"/api/tables/([^/]+)/socket")
_POLICY = (
    b"default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self';"
    b" frame-ancestors 'none'; img-src 'self' data:"
)
_MODULE_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_HEADERS = [
    (b"content-security-policy", _POLICY),
    # A table's address is its invitation.
    (b"referrer-policy", b"same-origin"),
    *_MODULE_HEADERS,
]
_MODULE = (b"content-type", b"text/javascript")


def _not_routed(request: Request, error: Exception) -> Response:
    status = error.status_code if isinstance(error, HTTPException) else 400
    if status == 404 and not request.url.path.startswith("/api/"):
        return web.missing_page(request)
    refusal = Refusal("not_found") if status == 404 else Refusal("bad_request")
    if status == 405:
        refusal = Refusal("bad_request", f"This address does not take {request.method}.")
    return json_response(refusal.to_dict(), status)


class App:
    def __init__(
        self, tables: Tables, addresses: Addresses, origins: Origins, config: Config | None = None
    ) -> None:
        self._tables, self._origins = tables, origins
        self._private = config and config.private
        own = routes_for(config.record) if config and config.record else []
        tables.chores.append(partial(keep_doing_chores, tables))
        self._http = Starlette(
            routes=[*own, *ROUTES, *inviting.router, *matching.router, *web.routes()],
            middleware=[Middleware(GZipMiddleware, compresslevel=6)],
            exception_handlers={
                Refusal: refused,
                HTTPException: _not_routed,
                ClientDisconnect: _not_routed,
            },
        )
        background = Background(tables.node.spawn)
        # Reviews keep their progress in their process, so no other job's deadline may end it.
        coach = Coach(tables.node, Background(tables.node.spawn))
        self._http.state.services = Services(tables, addresses, background, coach, asyncio.Lock())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = household(scope["client"][0]) if scope.get("client") else ""
        if scope["type"] == "http":
            await self._serve_http(address, scope, receive, send)
            return
        path = _SOCKET_PATH.fullmatch(scope["path"])
        if path is None or self._refusal(address, scope) is not None:
            await send({"type": "websocket.close", "code": 1008})
        else:
            serve = partial(serve_socket, self._tables, path[1], address)
            await AsgiWire(scope, receive, send).serve(serve)

    async def _serve_http(self, address: str, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Cookies ignore ports: a private server's would replace that of the real profile.
                unsent = b"set-cookie" if self._private else None
                own = [header for header in message.get("headers", ()) if header[0] != unsent]
                # A module runs under its page's policies, and a first visit fetches ninety.
                message["headers"] = own + (_MODULE_HEADERS if _MODULE in own else _HEADERS)
            await send(message)

        strangers = self._origins.open_to_strangers(scope)
        scope["state"] = {**scope.get("state", {}), "address": address, "strangers": strangers}
        app: ASGIApp = self._http
        if scope["path"].startswith("/api/") or scope["method"] == "POST":
            if refusal := self._refusal(address, scope):
                app = refused(None, refusal)
        elif refusal := self._origins.host_refusal(scope):
            # Not one of our pages, whose styles and scripts would be refused as well.
            app = PlainTextResponse(str(refusal), refusal.status)
        await app(scope, receive, send_with_headers)

    def _refusal(self, address: str, scope: Scope) -> Refusal | None:
        refusal = self._origins.host_refusal(scope) or self._origins.origin_refusal(scope)
        if refusal is None and not self._tables.allowances.requests[address].take():
            return Refusal("slow_down", what="requests")
        return refusal
