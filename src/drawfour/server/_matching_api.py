"""The routes for finding a game, and the chores that profiles bring."""

import asyncio
from contextlib import suppress

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from drawfour import Rules, RulesError
from drawfour.players import _forgetting as forgetting
from drawfour.players import _listings as listings
from drawfour.players import _matching as matching
from drawfour.protocol import _profile_messages as m
from drawfour.protocol._refusal import Refusal
from drawfour.server._api import body_of, json_response
from drawfour.server._hall import new_code
from drawfour.server._visitors import Visitors
from drawfour.store._store import Sql
from drawfour.table._seating import new_token
from drawfour.table._strangers import forfeit

_CHORES_SECONDS = 60
_MATCHES_AT_ONCE = 200


class MatchingApi:
    def __init__(self, visitors: Visitors) -> None:
        self._visitors = visitors
        self._ask = visitors.ask
        self._hall = visitors.hall
        self._node = visitors.node

    def routes(self) -> list[Route]:
        return [
            Route("/api/games", self.games),
            Route("/api/queue", self.enter, methods=["POST"]),
            Route("/api/queue/wait", self.wait, methods=["POST"]),
            Route("/api/queue/leave", self.leave, methods=["POST"]),
        ]

    async def games(self, request: Request) -> Response:
        alive, now = list(self._node.alive), self._node.clock()

        def work(sql: Sql) -> dict[str, object]:
            return {
                "tables": listings.open_tables(sql, alive),
                "queues": matching.waiting_now(sql, now),
            }

        return json_response(await self._ask(work))

    async def enter(self, request: Request) -> Response:
        hall, limits = self._hall, self._node.limits
        asked = await body_of(request, m.NewTicket, limits)
        try:
            rules = Rules(asked.edition, asked.rulebook)
        except RulesError as error:
            raise Refusal.of(error) from None
        # Each ticket may become a table.
        allowance = hall.gate.tables[request.state.address]
        if hall.stored_tables >= limits.tables or not allowance.take():
            raise Refusal("too_many_tables")
        rename = asked.profile is not None and asked.profile.rename
        visitor = await self._visitors.welcome(request, asked.name, rename=rename)
        token, now = new_token(), self._node.clock()
        await self._ask(lambda sql: matching.enter(sql, visitor.profile, token, rules, now))
        return self._visitors.stamped(request, json_response({"token": token}, 201), visitor)

    async def wait(self, request: Request) -> Response:
        token = (await body_of(request, m.Ticket, self._node.limits)).token
        counter = matching.Counter(self._node.limits, self._node.clock(), new_code)
        return json_response(await self._ask(lambda sql: matching.ask(sql, token, counter)))

    async def leave(self, request: Request) -> Response:
        token = (await body_of(request, m.Ticket, self._node.limits)).token
        return json_response({"code": await self._ask(lambda sql: matching.leave(sql, token))})


async def do_chores(visitors: Visitors) -> None:
    """Ends the rated rounds that everyone has left, and clears away what has expired."""
    limits, now = visitors.node.limits, visitors.node.clock()
    before = now - _CHORES_SECONDS
    for code in await visitors.ask(
        lambda sql: matching.overdue(sql, before, now, _MATCHES_AT_ONCE)
    ):
        with suppress(Refusal):
            await (await visitors.hall.room(code)).change(forfeit)
    while await visitors.ask(lambda sql: forgetting.expire(sql, limits, now)):
        pass


async def keep_doing_chores(visitors: Visitors) -> None:
    while True:
        await asyncio.sleep(_CHORES_SECONDS)
        with suppress(Refusal):
            await do_chores(visitors)
