"""Making a table, and sitting down at one."""

from drawfour import __version__, players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import NewSeat, NewTable
from drawfour.server._call import Call, Router
from drawfour.server._routes.profiles import open_profile
from drawfour.table import LiveTable, Member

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
    code, token = await call.tables.make_table(asked, call.address, await _member(call, asked))
    return {"code": code, "seat": 0, "token": token}


@router.post("/api/tables/{code}/seats", 201)
async def take_seat(call: Call) -> object:
    asked = await call.body(NewSeat)
    live = await table_of(call)
    seat, token = await live.join(asked, await _member(call, asked, live.code))
    return {"seat": seat, "token": token}


async def _member(call: Call, asked: NewTable | NewSeat, code: str = "") -> Member | None:
    """Nobody is kept from a game for want of a profile."""
    if asked.profile is None:
        return None
    try:
        rename = asked.profile.rename
        return await open_profile(call, asked.name, rename=rename, table=code, look=asked.look)
    except Refusal as refusal:
        if refusal.code == "signed_out":
            raise
        return None


async def table_of(call: Call) -> LiveTable:
    return await call.tables.find(call.request.path_params["code"], call.address)
