"""The routes of finished rounds. They read the archive alone, which holds no unfinished one."""

import asyncio
import re
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from drawfour.players import _archive as archive
from drawfour.players._replay import frames
from drawfour.protocol import _profile_messages as m
from drawfour.protocol._refusal import Refusal
from drawfour.server._api import body_of, json_response
from drawfour.server._visitors import Visitors, id_of

_ID = re.compile(r"[A-Za-z0-9_-]{16}")
_PRIVATE = {"Cache-Control": "no-store"}


def round_id_of(request: Request) -> str:
    round_id: str = request.path_params["id"]
    if not _ID.fullmatch(round_id):
        raise Refusal("no_such_round")
    return round_id


def _replay(kept: archive.Kept, wanted: str | None) -> bytes:
    stored = kept.opened()
    seats = [str(seat) for seat in range(len(stored.seats))]
    if wanted is not None and wanted not in seats:
        raise Refusal("bad_request", f"seat must be from 0 to {seats[-1]}.")
    seat = (kept.seat or 0) if wanted is None else int(wanted)
    replay: dict[str, Any] = {
        "ended": kept.ended,
        "rated": kept.rated,
        "number": stored.number,
        "rules": stored.rules,
        "players": [msgspec.structs.asdict(player) for player in stored.seats],
        "you": kept.seat,
        "shared": kept.shared,
        "shared_by_others": kept.shared_by_others,
        "seat": seat,
        # Each is encoded as it comes, so that a long round is never in memory twice.
        "frames": [msgspec.Raw(msgspec.json.encode(frame)) for frame in frames(stored, seat)],
    }
    return msgspec.json.encode(replay)


class RoundsApi:
    def __init__(self, visitors: Visitors) -> None:
        self._ask = visitors.ask
        self._gate = visitors.hall.gate
        self._limits = visitors.node.limits
        # One at a time, or a few of them together would take the interpreter from the tables.
        self._unpacking = asyncio.Lock()

    def routes(self) -> list[Route]:
        return [
            Route("/api/rounds/{id}", self.replay),
            Route("/api/rounds/{id}/record", self.record),
            Route("/api/rounds/{id}/sharing", self.share, methods=["POST"]),
        ]

    async def _kept(self, request: Request) -> archive.Kept:
        if not self._gate.replays[request.state.address].take():
            raise Refusal("slow_down", what="replays")
        round_id = round_id_of(request)
        return await self._ask(lambda sql: archive.fetch(sql, round_id, id_of(sql, request)))

    async def replay(self, request: Request) -> Response:
        kept = await self._kept(request)
        async with self._unpacking:
            body = await asyncio.to_thread(_replay, kept, request.query_params.get("seat"))
        return Response(body, 200, _PRIVATE, "application/json")

    async def record(self, request: Request) -> Response:
        kept = await self._kept(request)
        async with self._unpacking:
            record = await asyncio.to_thread(kept.as_record)
        name = f'attachment; filename="drawfour-{round_id_of(request)[:6]}.jsonl"'
        return Response(record, 200, {**_PRIVATE, "Content-Disposition": name}, "application/jsonl")

    async def share(self, request: Request) -> Response:
        shared, round_id = (
            (await body_of(request, m.Sharing, self._limits)).shared,
            round_id_of(request),
        )
        await self._ask(
            lambda sql: archive.share(sql, round_id, id_of(sql, request) or "", shared=shared)
        )
        return json_response({"shared": shared})
