"""The rounds of a record file, numbered from 1, in place of the archive's."""

from functools import partial

from starlette.responses import Response

from drawfour import players
from drawfour.protocol import Limits, Refusal
from drawfour.record import Record
from drawfour.server._call import PRIVATE, Call, Router


def routes_for(record: Record) -> Router:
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
