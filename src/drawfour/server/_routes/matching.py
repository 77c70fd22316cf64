"""Finding a game."""

from drawfour import Rules, RulesError, players
from drawfour.protocol import Refusal
from drawfour.protocol.profiles import NewTicket, Ticket
from drawfour.server._call import Call, Router
from drawfour.server._routes.profiles import open_profile
from drawfour.server._tables import new_code
from drawfour.table import new_token

router = Router()


@router.get("/api/games")
async def games(call: Call) -> object:
    return await call.transact(players.open_games, list(call.tables.node.alive), call.clock())


@router.post("/api/queue", 201)
async def enter(call: Call) -> object:
    tables, asked, ticket = call.tables, await call.body(NewTicket), new_token()
    try:
        rules = Rules(asked.edition, asked.rulebook)
    except RulesError as error:
        raise Refusal.of(error) from None
    # Each ticket may become a table.
    if (
        tables.stored_tables >= call.limits.tables
        or not tables.allowances.tables[call.address].take()
    ):
        raise Refusal("too_many_tables")
    await open_profile(call, asked.name, rename=asked.profile is not None and asked.profile.rename)
    await call.transact(players.enter_queue, call.device, ticket, rules, call.clock())
    return {"token": ticket}


@router.post("/api/queue/wait")
async def wait(call: Call) -> object:
    ticket = (await call.body(Ticket)).token
    return await call.transact(players.wait_in_queue, ticket, call.limits, call.clock(), new_code)


@router.post("/api/queue/leave")
async def leave(call: Call) -> object:
    return {"code": await call.transact(players.leave_queue, (await call.body(Ticket)).token)}
