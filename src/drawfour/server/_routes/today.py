"""The daily deal and the puzzles."""

from functools import partial

from drawfour import players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import NewTable
from drawfour.server._call import Call, Router
from drawfour.table import Caller, Member, checked_day, new_token, return_by_cookie

router = Router()


@router.get("/api/days/{day}")
async def day(call: Call) -> object:
    asked = checked_day(call.request.path_params["day"], call.clock())
    return await call.transact(players.today, call.device, asked)


@router.get("/api/puzzles")
async def puzzles(call: Call) -> object:
    return {"puzzles": await call.transact(players.listed_puzzles, call.device)}


async def daily_table(call: Call, asked: NewTable, member: Member) -> tuple[str, str]:
    """A first try that is unfinished goes on, in whichever of the profile's browsers asks."""
    day = checked_day(asked.day or "", call.clock())
    begun = await call.transact(players.open_try, call.device, day)
    if seat := await _seat_again(call, begun, member):
        return seat
    code, token = await call.tables.make_table(asked, call.address, member)
    first = await call.transact(players.begin_try, call.device, day, code, begun, call.clock())
    # Another tab may have asked at the same moment.
    return (first != code and await _seat_again(call, first, member)) or (code, token)


async def _seat_again(call: Call, code: str, member: Member) -> tuple[str, str] | None:
    caller, token = Caller(call.browser, member.badge.profile if member.badge else ""), new_token()
    try:
        table = await call.tables.get(code)
        return (
            (code, token) if await table.change(partial(return_by_cookie, caller, token)) else None
        )
    except Refusal as refusal:
        if refusal.code in ("no_such_table", "table_damaged"):
            return None
        raise
