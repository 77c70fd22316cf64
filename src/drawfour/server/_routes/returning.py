"""One's seat in another browser: the ways back to it, and what comes along."""

import secrets
from functools import partial

from drawfour import players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import Return, SeatToMove
from drawfour.server._call import Call, Router
from drawfour.server._routes.tables import table_of
from drawfour.table import (
    Caller,
    Setup,
    claim_seat,
    new_token,
    offer_transfer,
    return_by_cookie,
    return_by_key,
    seats_of,
)

router = Router()


async def _caller(call: Call) -> Caller:
    return Caller(call.browser, call.device and await call.transact(players.id_on, call.device))


@router.post("/api/tables/{code}/return")
async def come_back(call: Call) -> object:
    asked, token = await call.body(Return), new_token()
    table = await table_of(call)
    if not call.device and (asked.key is not None or asked.player is not None):
        # It leads to no profile. The table knows the browser by it.
        call.sign_in(new_token())
    caller = await _caller(call)
    if asked.key is not None:
        await table.change(partial(return_by_key, asked.key, caller, token))
    elif asked.player is not None:
        # Each one interrupts somebody.
        if not call.tables.allowances.talk[call.address].take():
            raise Refusal("slow_down", what="requests for a seat")
        number = 1000 + secrets.randbelow(9000)
        seq = await table.change(partial(claim_seat, asked.player, number, caller, token))
        return {"token": token, "number": number, "seq": seq}
    else:
        found = await table.change(partial(return_by_cookie, caller, token))
        # A signing out may have passed this table between the two.
        if not found or await _caller(call) != caller:
            return {"token": None}
    return {"token": token}


async def key_to_seat(call: Call) -> tuple[str, str]:
    """A table's code, and the key for a link that moves a seat there to another device."""
    asked, key = await call.body(SeatToMove), new_token()
    table = await table_of(call)
    await table.change(partial(offer_transfer, asked, key))
    return table.code, key


def profile_played_for(setup: Setup, browser: str | None) -> str:
    """That of the seat which a browser was last given, be it the browser's own or not."""
    people = (player for seats in seats_of(setup, browser) for player in seats)
    return next((player.badge.profile for player in people if player.badge), "")


async def seat_in_round(call: Call, round_id: str) -> str:
    """The profile whose seat this browser has at a round's table, if its own did not play."""
    code = call.device and await call.transact(players.table_of_others, call.device, round_id)
    try:
        setup = code and await (await call.tables.get(code)).setup()
    except Refusal:
        # A round outlasts its table.
        return ""
    return profile_played_for(setup, call.browser) if setup else ""


@router.get("/api/tables/{code}/profile")
async def own_player(call: Call) -> object:
    player = (await (await table_of(call)).setup()).of_profile((await _caller(call)).profile)
    return {"player": player and player.id}


@router.get("/api/tables/{code}/rewards")
async def rewards(call: Call) -> object:
    table, caller = await table_of(call), await _caller(call)
    profile = profile_played_for(await table.setup(), caller.browser) or caller.profile
    return await call.transact(players.rewards, profile, table.code, own=profile == caller.profile)
