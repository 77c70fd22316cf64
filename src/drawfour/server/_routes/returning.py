"""Back to one's seat from another browser."""

import secrets
from functools import partial

from drawfour import players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import Return
from drawfour.server._call import Call, Router
from drawfour.server._routes.tables import table_of
from drawfour.table import (
    claim_seat,
    new_token,
    return_by_key,
    return_by_profile,
)

router = Router()


@router.post("/api/tables/{code}/return")
async def come_back(call: Call) -> object:
    asked, token = await call.body(Return), new_token()
    table = await table_of(call)
    if asked.key is not None:
        await table.change(partial(return_by_key, asked.key, token))
    elif asked.player is not None:
        # Each one interrupts somebody.
        if not call.tables.allowances.talk[call.address].take():
            raise Refusal("slow_down", what="requests for a seat")
        number = 1000 + secrets.randbelow(9000)
        seq = await table.change(partial(claim_seat, asked.player, number, token))
        return {"token": token, "number": number, "seq": seq}
    else:
        profile = call.device and await call.transact(players.id_on, call.device)
        if not (profile and await table.change(partial(return_by_profile, profile, token))):
            return {"token": None}
    return {"token": token}
