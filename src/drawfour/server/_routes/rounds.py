"""Finished rounds. These routes read the archive or a record, which hold no live one."""

import re
from functools import partial

from starlette.responses import Response

from drawfour import players
from drawfour.protocol import Limits, Refusal
from drawfour.protocol.profiles import Sharing
from drawfour.record import Record
from drawfour.server._call import PRIVATE, Call, Router
from drawfour.server._routes.returning import seat_in_round

router = Router()


def _round_id(call: Call) -> str:
    round_id: str = call.request.path_params["id"]
    if not re.fullmatch(r"[A-Za-z0-9_-]{16}", round_id):
        raise Refusal("no_such_round")
    return round_id


async def _kept(call: Call) -> players.KeptRound:
    if not call.tables.allowances.replays[call.address].take():
        raise Refusal("slow_down", what="replays")
    seated = await seat_in_round(call, _round_id(call))
    return await call.transact(players.find_round, call.device, _round_id(call), seated)


@router.get("/api/rounds/{id}")
async def replay(call: Call) -> Response:
    kept = await _kept(call)
    base, loopback = call.addresses.base_url(call.request)
    seat, url = call.request.query_params.get("seat"), f"{base}/r/{_round_id(call)}"
    body = await call.unpack(partial(players.replay, wanted=seat, url=url, loopback=loopback), kept)
    return Response(body, 200, PRIVATE, "application/json")


@router.get("/api/rounds/{id}/record")
async def download(call: Call) -> Response:
    body = await call.unpack(players.KeptRound.as_record, await _kept(call))
    name = f'attachment; filename="drawfour-{_round_id(call)[:6]}.jsonl"'
    return Response(body, 200, {**PRIVATE, "Content-Disposition": name}, "application/jsonl")


@router.post("/api/rounds/{id}/sharing")
async def share(call: Call) -> object:
    asked = await call.body(Sharing)
    seated = await seat_in_round(call, round_id := _round_id(call))
    await call.transact(players.share_round, call.device, round_id, seated, shared=asked.shared)
    return asked


@router.post("/api/rounds/{id}/review")
async def review(call: Call) -> object:
    allowance = call.tables.allowances.reviews[call.address]
    seated = await seat_in_round(call, _round_id(call))
    profile = seated or await call.transact(players.id_on, call.device)
    return await call.coach.review(profile, _round_id(call), allowance)


def routes_for(record: Record) -> Router:
    """The rounds of a record file, numbered from 1, in place of the archive's."""
    router, kept = Router(), players.kept_from(record)
    reviews: dict[tuple[str, str], tuple[float, str | None]] = {}

    def asked(call: Call) -> tuple[int, str | None]:
        if not 0 <= (index := call.request.path_params["place"] - 1) < len(kept):
            raise Refusal("no_such_round")
        return index, call.request.query_params.get("seat")

    @router.get("/api/rounds/{place:int}")
    async def replay(call: Call) -> Response:
        index, seat = asked(call)
        file = players.RecordFile(len(kept), record.rounds[index].forfeit)
        work = partial(players.replay, wanted=seat, url="", loopback=True, file=file)
        return Response(await call.unpack(work, kept[index]), 200, PRIVATE, "application/json")

    async def see_through(call: Call, job: players.ReviewJob) -> None:
        try:
            while reviews[job.key][1] is None:
                reviews[job.key] = await call.background.run(job.work_on, Limits.review_seconds)
        except Refusal:
            reviews[job.key] = 1.0, "null"

    @router.post("/api/rounds/{place:int}/review")
    async def review(call: Call) -> object:
        index, seat = asked(call)
        if not seat or seat not in map(str, range(len(record.rounds[index].names))):
            raise Refusal("bad_request", "seat must be one of the round's.")
        if (key := (str(index), seat)) not in reviews:
            reviews[key], job = (0.0, None), players.ReviewJob(key, kept[index].body, int(seat))
            call.tables.node.spawn(see_through(call, job))
        return players.told_so_far(*reviews[key])

    return router
