"""The routes of one's own profile."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from drawfour.players import _archive as archive
from drawfour.players import _forgetting as forgetting
from drawfour.players import _profiles as profiles
from drawfour.players import _ratings as ratings
from drawfour.players._profiles import Profile
from drawfour.players._summary import summary
from drawfour.protocol import _profile_messages as m
from drawfour.protocol._refusal import Refusal
from drawfour.protocol._text import checked_name
from drawfour.server._api import body_of, json_response
from drawfour.server._visitors import COOKIE, Visitor, Visitors, id_of, own_profile, token_of
from drawfour.store._store import Sql
from drawfour.table import _strangers
from drawfour.table._entries import DamagedError
from drawfour.table._seating import new_token
from drawfour.table._setup import Member

# A change shows at once at the tables that a profile was last at.
_TABLES_DRESSED = 2


class ProfileApi:
    def __init__(self, visitors: Visitors) -> None:
        self._visitors = visitors
        self._ask = visitors.ask
        self._hall = visitors.hall
        self._node = visitors.node

    def routes(self) -> list[Route]:
        return [
            Route("/api/profile", self.show),
            Route("/api/profile", self.change, methods=["POST"]),
            Route("/api/profile/open", self.open, methods=["POST"]),
            Route("/api/profile/rounds", self.history),
            Route("/api/profile/export", self.export),
            Route("/api/profile/recovery-code", self.new_code, methods=["POST"]),
            Route("/api/profile/recover", self.recover, methods=["POST"]),
            Route("/api/profile/delete", self.delete, methods=["POST"]),
            Route("/api/leaderboard", self.leaderboard),
        ]

    async def show(self, request: Request) -> Response:
        return json_response(await self._ask(lambda sql: summary(sql, own_profile(sql, request))))

    async def open(self, request: Request) -> Response:
        asked = await body_of(request, m.Opening, self._node.limits)
        visitor = await self._visitors.welcome(request, asked.name)
        shown = await self._ask(lambda sql: summary(sql, visitor.profile))
        return self._visitors.stamped(request, json_response(shown), visitor)

    async def change(self, request: Request) -> Response:
        limits, now = self._node.limits, self._node.clock()
        asked = await body_of(request, m.Changes, limits)
        name = None if asked.name is None else checked_name(asked.name, limits.name_length)

        def work(sql: Sql) -> tuple[Member, Profile, dict[str, Any], list[str]]:
            profile = own_profile(sql, request)
            before, profile.name = profile.member, name or profile.name
            for kind in "look", "back", "theme":
                if (item := getattr(asked, kind)) is not None:
                    profile.wear(kind, item)
            profiles.save(sql, profile, now)
            return before, profile, summary(sql, profile), forgetting.tables_of(sql, profile.id)

        before, profile, shown, codes = await self._ask(work)
        for code in codes[:_TABLES_DRESSED] if before != profile.member else ():
            with suppress(Refusal):
                room = await self._hall.room(code)
                await room.change(lambda t, _: _strangers.dress(t, before, profile.member))
        return json_response(shown)

    async def history(self, request: Request) -> Response:
        try:
            before = float(request.query_params.get("before", "inf"))
        except ValueError:
            before = math.nan
        if math.isnan(before):
            raise Refusal("bad_request", "before must be the `ended` of a round.")
        most = archive.HISTORY_PAGE
        rounds = await self._ask(
            lambda sql: archive.history(sql, own_profile(sql, request).id, before, most + 1)
        )
        return json_response({"rounds": rounds[:most], "more": len(rounds) > most})

    async def export(self, request: Request) -> Response:
        if not self._hall.gate.reviews[request.state.address].take():
            raise Refusal("slow_down", what="reviews and exports")
        profile = await self._ask(lambda sql: own_profile(sql, request))
        shown = await self._ask(lambda sql: summary(sql, profile))
        headers = {
            "Cache-Control": "no-store",
            "Content-Disposition": 'attachment; filename="drawfour-profile.json"',
        }
        return StreamingResponse(self._exported(profile, shown), 200, headers, "application/json")

    async def _exported(self, profile: Profile, shown: dict[str, Any]) -> AsyncIterator[bytes]:
        """A round at a time, since there may be thousands."""
        yield b'{"format":"drawfour-profile","version":1,"profile":%b,"rounds":[' % _json(shown)
        history = partial(archive.history, profile=profile.id, most=archive.HISTORY_PAGE)
        before, comma = math.inf, b""
        while rounds := await self._ask(partial(history, before=before)):
            for played in rounds:
                # It may have expired in the meantime.
                with suppress(Refusal):
                    fetch = partial(archive.fetch, round_id=played["id"], reader=profile.id)
                    kept = await self._ask(fetch)
                    record = await asyncio.to_thread(kept.as_record)
                    yield comma + _json(played | {"record": record})
                    comma = b","
            before = rounds[-1]["ended"]
        yield b"]}\n"

    async def new_code(self, request: Request) -> Response:
        asked = await body_of(request, m.NewRecoveryCode, self._node.limits)

        def work(sql: Sql) -> str:
            profile, token = own_profile(sql, request), token_of(request) or ""
            return profiles.new_recovery_code(
                sql, profile, token, sign_out_others=asked.sign_out_others
            )

        return json_response({"code": await self._ask(work)}, 201)

    async def recover(self, request: Request) -> Response:
        asked = await body_of(request, m.Recovery, self._node.limits)
        # Paid first and refunded, so that many guesses sent at once are all counted.
        guesses = self._hall.gate.wrong_recovery_codes[request.state.address]
        if not guesses.take():
            raise Refusal("slow_down", what="wrong recovery codes")
        token, now = new_token(), self._node.clock()
        profile = await self._ask(lambda sql: profiles.recover(sql, asked.code, token, now))
        guesses.give_back()
        response = json_response(await self._ask(lambda sql: summary(sql, profile)))
        return self._visitors.stamped(request, response, Visitor(profile, token))

    async def delete(self, request: Request) -> Response:
        if not (await body_of(request, m.Deletion, self._node.limits)).sure:
            raise Refusal("bad_request", "Nothing is deleted unless `sure` is true.")
        profile = (await self._ask(lambda sql: own_profile(sql, request))).id
        # The profile goes last, so that a deletion that is cut short can be asked for again.
        while codes := await self._ask(lambda sql: forgetting.delete_if_unseated(sql, profile)):
            for code in codes:
                await self._scrub(code, profile)
        response = json_response({})
        response.delete_cookie(COOKIE)
        return response

    async def _scrub(self, code: str, profile: str) -> None:
        read = partial(forgetting.whole_log, code=code)
        try:
            ids = await asyncio.to_thread(forgetting.ids_in, await self._ask(read), profile)
            # From this entry on no process writes the name, so the rows before it can be mended.
            await (await self._hall.room(code)).change(lambda t, _: _strangers.forget(t, ids))
            rows = await asyncio.to_thread(forgetting.scrubbed, await self._ask(read), ids)
        except (Refusal, DamagedError) as error:
            if isinstance(error, Refusal) and error.code == "not_saved":
                raise
            # Nobody can open it, and the name cannot be picked out of it.
            await self._ask(lambda sql: sql("DELETE FROM tables WHERE code = ?", code))
        else:
            await self._ask(lambda sql: forgetting.rewrite(sql, code, profile, rows))

    async def leaderboard(self, request: Request) -> Response:
        players = await self._ask(lambda sql: ratings.leaderboard(sql, id_of(sql, request)))
        return json_response({"players": players, "rounds_needed": ratings.ROUNDS_TO_BE_RANKED})


_json = msgspec.json.encode
