"""Back to one's seat from another browser."""

import secrets
from functools import partial

import segno

from drawfour import players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import Return, SeatToMove
from drawfour.server._call import Call, Router
from drawfour.table import (
    TRANSFER_SECONDS,
    claim_seat,
    new_token,
    offer_transfer,
    return_by_key,
    return_by_profile,
)

router = Router()


@router.post("/api/tables/{code}/transfer", 201)
async def transfer(call: Call) -> object:
    asked, key = await call.body(SeatToMove), new_token()
    table = await call.tables.find(call.request.path_params["code"], call.address)
    await table.change(partial(offer_transfer, asked.token, key))
    # Browsers send no fragment, so the key reaches no proxy's log and no chat app's preview.
    url = f"{call.addresses.base_url(call.request)[0]}/t/{table.code}#seat={key}"
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "qr": rows, "seconds": TRANSFER_SECONDS}


@router.post("/api/tables/{code}/return")
async def come_back(call: Call) -> object:
    asked, token = await call.body(Return), new_token()
    table = await call.tables.find(call.request.path_params["code"], call.address)
    if asked.key is not None:
        await table.change(partial(return_by_key, asked.key, token))
    elif asked.player is not None:
        # Each one interrupts somebody.
        if not call.tables.allowances.talk[call.address].take():
            raise Refusal("slow_down", what="requests for a seat")
        number = 1000 + secrets.randbelow(9000)
        await table.change(partial(claim_seat, asked.player, number, token))
        return {"token": token, "number": number}
    else:
        profile = call.device and await call.transact(players.id_on, call.device)
        if not (profile and await table.change(partial(return_by_profile, profile, token))):
            return {"token": None}
    return {"token": token}
