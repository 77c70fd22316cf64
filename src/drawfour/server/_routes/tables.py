"""Making a table, and sitting down at one."""

from drawfour import __version__, players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import NewSeat, NewTable
from drawfour.server._call import Call, Router
from drawfour.server._routes.profiles import open_profile
from drawfour.server._routes.today import daily_table
from drawfour.table import LOOKS, LiveTable, Member, new_token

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
        code, token = await daily_table(call, asked, member)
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
    return await call.tables.find(call.request.path_params["code"], call.address)
