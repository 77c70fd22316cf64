"""Finding a game."""

from contextlib import suppress

from drawfour import Rules, players
from drawfour.protocol import Refusal
from drawfour.protocol.profiles import NewTicket, Ticket
from drawfour.server._call import Call, Router
from drawfour.server._routes.profiles import open_profile
from drawfour.server._tables import new_code
from drawfour.server.reach._addresses import is_loopback
from drawfour.table import new_token

router = Router()


@router.get("/api/games")
async def games(call: Call) -> object:
    games = await call.transact(players.open_games, list(call.tables.node.alive), call.clock())
    games.playing = await _rated_game(call)
    return games


async def _rated_game(call: Call) -> str | None:
    """The table of one in which the caller still holds cards."""
    for code, profile in await call.transact(players.rated_games, call.device):
        with suppress(Refusal):
            if await (await call.tables.get(code)).is_playing(profile):
                return code
    return None


@router.post("/api/queue", 201)
async def enter(call: Call) -> object:
    tables, asked, ticket = call.tables, await call.body(NewTicket), new_token()
    rules = Rules(asked.edition, asked.rulebook)
    if code := await _rated_game(call):
        raise Refusal("still_playing", table=code)
    # Each ticket may become a table.
    crowded = tables.stored_tables >= call.limits.tables
    if crowded or not tables.allowances.tables[call.address].take():
        raise Refusal("too_many_tables")
    await open_profile(call, asked.name, asked.profile, asked.look)
    # Loopback is the operator, or everyone who comes through a proxy that is not trusted.
    client = call.request.client
    household = None if client is None or is_loopback(client.host) else call.address
    await call.transact(players.enter_queue, call.device, ticket, rules, household, call.clock())
    return {"token": ticket}


@router.post("/api/queue/wait")
async def wait(call: Call) -> object:
    ticket = (await call.body(Ticket)).token
    return await call.transact(players.wait_in_queue, ticket, call.limits, call.clock(), new_code)


@router.post("/api/queue/leave")
async def leave(call: Call) -> object:
    return {"code": await call.transact(players.leave_queue, (await call.body(Ticket)).token)}
