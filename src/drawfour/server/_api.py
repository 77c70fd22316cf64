"""The HTTP routes."""

import io
from dataclasses import asdict
from typing import Any, TypeVar

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from drawfour import Rules, RulesError, __version__, web
from drawfour.bots import LEVELS
from drawfour.engine._editions import EDITIONS
from drawfour.engine._options import OPTIONS, PRESETS, RULEBOOKS
from drawfour.engine._rules_file import parse_rules_file, to_toml
from drawfour.protocol import _messages as m
from drawfour.protocol._limits import Limits
from drawfour.protocol._refusal import Refusal
from drawfour.server._addresses import Reach, is_from_this_machine
from drawfour.server._hall import Hall
from drawfour.server._room import Room
from drawfour.server._visitors import Visitors, member_of

T = TypeVar("T")


def json_response(data: Any, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store"}
    return Response(msgspec.json.encode(data), status, headers, "application/json")


async def body_of(request: Request, kind: type[T], limits: Limits) -> T:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.body_bytes:
            raise Refusal("too_large", limit=limits.body_bytes)
    return m.read_body(bytes(body), kind)


class Api:
    def __init__(self, hall: Hall, reach: Reach) -> None:
        self._hall = hall
        self._reach = reach
        self._visitors = Visitors(hall, reach)

    def routes(self) -> list[Route]:
        return [
            Route("/healthz", self.health),
            Route("/api/options", self.options),
            Route("/api/rules", self.check_rules, methods=["POST"]),
            Route("/api/lan", self.open_lan, methods=["POST"]),
            Route("/api/tables", self.make_table, methods=["POST"]),
            Route("/api/tables/{code}/seats", self.take_seat, methods=["POST"]),
            Route("/api/tables/{code}/invitation", self.invitation),
            Route("/t/{code}", self.table_page),
            Route("/t/{code}/screen", self.screen_page),
            Route("/t/{code}/qr.svg", self.qr_code),
        ]

    async def _body(self, request: Request, kind: type[T]) -> T:
        return await body_of(request, kind, self._hall.node.limits)

    async def _room(self, request: Request) -> Room:
        return await self._hall.find(request.path_params["code"], request.state.address)

    async def health(self, request: Request) -> Response:
        if not self._hall.healthy:
            raise Refusal("not_saved", "The database does not answer.")
        return json_response({"app": "drawfour", "version": __version__})

    async def options(self, request: Request) -> Response:
        return json_response(
            {
                "editions": list(EDITIONS),
                "rulebooks": list(RULEBOOKS),
                "bots": LEVELS,
                "presets": PRESETS,
                "options": [asdict(option) for option in OPTIONS.values()],
            }
        )

    async def check_rules(self, request: Request) -> Response:
        asked = await self._body(request, m.RulesToCheck)
        try:
            data = asked.rules if asked.toml is None else parse_rules_file(asked.toml)
            rules = Rules.from_dict(data)
        except RulesError as error:
            raise Refusal.of(error) from None
        changes = rules.to_dict(full=False)
        return json_response({"rules": rules.to_dict(), "changes": changes, "toml": to_toml(rules)})

    async def open_lan(self, request: Request) -> Response:
        reach = self._reach
        if not is_from_this_machine(request):
            raise Refusal("local_only")
        if reach.lan_url is None:
            if reach.open_lan is None:
                raise Refusal("no_network")
            await reach.open_lan()
        return json_response({"url": reach.lan_url})

    async def make_table(self, request: Request) -> Response:
        asked = await self._body(request, m.NewTable)
        visitor = await self._visitors.for_seat(request, asked.name, asked.profile)
        code, token = await self._hall.make_table(asked, request.state.address, member_of(visitor))
        reply = json_response({"code": code, "seat": 0, "token": token}, 201)
        return self._visitors.stamped(request, reply, visitor)

    async def take_seat(self, request: Request) -> Response:
        asked = await self._body(request, m.NewSeat)
        room = await self._room(request)
        visitor = await self._visitors.for_seat(request, asked.name, asked.profile)
        seat, token = await room.join(asked.name, member_of(visitor))
        reply = json_response({"seat": seat, "token": token}, 201)
        return self._visitors.stamped(request, reply, visitor)

    async def _invitation(self, request: Request) -> dict[str, Any]:
        code = (await self._room(request)).code
        base, loopback = self._reach.base_url(request)
        can_open = loopback and self._reach.open_lan is not None and is_from_this_machine(request)
        url = f"{base}/t/{code}"
        links = {"code": code, "url": url, "screen_url": f"{url}/screen"}
        return {**links, "loopback": loopback, "can_open": can_open}

    async def invitation(self, request: Request) -> Response:
        return json_response(await self._invitation(request))

    async def qr_code(self, request: Request) -> Response:
        picture = io.BytesIO()
        code = segno.make_qr((await self._invitation(request))["url"], error="m")
        code.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
        return Response(picture.getvalue(), 200, {"Cache-Control": "no-store"}, "image/svg+xml")

    async def table_page(self, request: Request) -> Response:
        return await self._page(request, screen=False)

    async def screen_page(self, request: Request) -> Response:
        return await self._page(request, screen=True)

    async def _page(self, request: Request, *, screen: bool) -> Response:
        try:
            code = (await self._room(request)).code
        except Refusal as refusal:
            code = request.path_params["code"].upper()
            if refusal.code == "no_such_table" or not (code.isascii() and code.isalnum()):
                return web.missing_page(request)
            # The page's socket will say what is wrong, or let a seated player in after all.
            page = web.table_page(request, code, screen=screen)
            page.status_code = refusal.status
            return page
        return web.table_page(request, code, screen=screen)
