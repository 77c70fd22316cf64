"""Making a table, the daily deal's or a puzzle's too, and sitting down at one."""

from functools import partial

from drawfour import __version__, players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import NewSeat, NewTable
from drawfour.server._call import Call, Router
from drawfour.server._routes.profiles import open_profile
from drawfour.table import (
    LOOKS,
    Caller,
    LiveTable,
    Member,
    checked_day,
    new_token,
    return_by_cookie,
)

router = Router()


@router.get("/healthz")
@router.post("/healthz")
async def health(call: Call) -> object:
    """A POST carries an Origin, so a page learns from it why its socket was turned away."""
    if not call.tables.healthy:
        raise Refusal("not_saved", "The database does not answer.")
    return {"app": "drawfour", "version": __version__}


@router.post("/api/tables", 201)
async def make_table(call: Call) -> object:
    asked = await call.body(NewTable)
    if asked.rival is not None:
        await call.transact(players.check_rival, call.device, asked.rival)
    if asked.name is None:
        code, _ = await call.tables.make_table(asked, call.address)
        return {"code": code, "seat": None, "token": None}
    member = await _member(call, asked.name, asked)
    if asked.day is None:
        code, token = await call.tables.make_table(asked, call.address, member)
    else:
        code, token = await _daily_table(call, asked, member)
    return {"code": code, "seat": 0, "token": token}


@router.post("/api/tables/{code}/seats", 201)
async def take_seat(call: Call) -> object:
    asked = await call.body(NewSeat)
    live = await table_of(call)
    seat, token = await live.join(asked, await _member(call, asked.name, asked, live))
    return {"seat": seat, "token": token}


async def _member(
    call: Call, name: str, asked: NewTable | NewSeat, live: LiveTable | None = None
) -> Member:
    """Nobody is kept from a game for want of a profile."""
    member = Member(name)
    if (wish := asked.profile) is not None:
        people = (await live.setup()).people if live else []
        taken = [person.look for person in people if person.look < LOOKS]
        try:
            code = live.code if live else ""
            member = await open_profile(call, name, wish, asked.look, code, taken)
        except Refusal as refusal:
            if refusal.code == "signed_out":
                raise
            call.sign_in(call.device or new_token())
    return member._replace(browser=call.browser)


async def table_of(call: Call) -> LiveTable:
    call.tables.allowances.check_guessing(call.address)
    return await call.tables.open(call.request.path_params["code"], call.address)


@router.get("/api/days/{day}")
async def day(call: Call) -> object:
    asked = checked_day(call.request.path_params["day"], call.clock())
    return await call.transact(players.today, call.device, asked)


@router.get("/api/puzzles")
async def puzzles(call: Call) -> object:
    return {"puzzles": await call.transact(players.listed_puzzles, call.device)}


async def _daily_table(call: Call, asked: NewTable, member: Member) -> tuple[str, str]:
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
