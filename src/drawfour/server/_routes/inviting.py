"""The ways from other devices to a table."""

import asyncio
import io
from typing import Any

import msgspec
import segno
from starlette.responses import Response

from drawfour import web
from drawfour.protocol import Refusal
from drawfour.server._call import PRIVATE, Call, Router
from drawfour.server._routes.returning import key_to_seat
from drawfour.server._routes.tables import table_of
from drawfour.server.reach._addresses import is_from_this_machine
from drawfour.server.reach._networks import networks
from drawfour.table import TRANSFER_SECONDS

router = Router()


class _LanChoice(msgspec.Struct):
    address: str | None = None


@router.post("/api/lan")
async def open_lan(call: Call) -> object:
    addresses = call.addresses
    if not is_from_this_machine(call.request):
        raise Refusal("local_only")
    has_body = call.request.headers.get("content-length", "0") != "0"
    asked = (await call.body(_LanChoice)).address if has_body else None
    if asked is not None or addresses.lan_url is None:
        ours = [network.address for network in await asyncio.to_thread(networks)]
        if addresses.open_lan is None or not ours or asked not in (None, *ours):
            raise Refusal("no_network")
        await addresses.open_lan(asked or ours[0])
    return {"url": addresses.lan_url}


class _Sharing(msgspec.Struct):
    open: bool


@router.post("/api/share")
async def share(call: Call) -> object:
    tunnel = call.addresses.tunnel
    if tunnel is None or not is_from_this_machine(call.request):
        raise Refusal("local_only")
    await (tunnel.open() if (await call.body(_Sharing)).open else tunnel.close())
    return tunnel.to_dict()


@router.post("/api/tables/{code}/transfer", 201)
async def transfer(call: Call) -> object:
    code, key = await key_to_seat(call)
    # Browsers send no fragment, so the key reaches no proxy's log and no chat app's preview.
    base, loopback = call.addresses.base_url(call.request)
    url = f"{base}/t/{code}#seat={key}"
    rows = ["".join(map(str, row)) for row in segno.make_qr(url, error="m").matrix]
    return {"url": url, "loopback": loopback, "qr": rows, "seconds": TRANSFER_SECONDS}


@router.get("/api/tables/{code}/invitation")
async def invitation(call: Call) -> dict[str, Any]:
    code, request = (await table_of(call)).code, call.request
    base, loopback = call.addresses.base_url(request)
    is_ours = call.addresses.open_lan is not None and is_from_this_machine(request)
    links = {"code": code, "url": f"{base}/t/{code}", "screen_url": f"{base}/t/{code}/screen"}
    reply: dict[str, Any] = {**links, "loopback": loopback, "can_open": loopback and is_ours}
    if is_ours and base == call.addresses.lan_url:
        reply["addresses"] = [
            network._asdict() | {"chosen": f"//{network.address}:" in base}
            for network in await asyncio.to_thread(networks)
        ]
    if call.addresses.tunnel is not None and is_from_this_machine(request):
        reply["internet"] = call.addresses.tunnel.to_dict()
    return reply


@router.get("/t/{code}/qr.svg")
async def qr_code(call: Call) -> Response:
    url, picture = f"{call.addresses.base_url(call.request)[0]}/t/", io.BytesIO()
    code = segno.make_qr(url + (await table_of(call)).code, error="m")
    code.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    return Response(picture.getvalue(), 200, PRIVATE, "image/svg+xml")


@router.get("/t/{code}")
@router.get("/t/{code}/screen")
async def table_page(call: Call) -> Response:
    request, status = call.request, 200
    code = request.path_params["code"].upper()
    try:
        await table_of(call)
    except Refusal as refusal:
        if refusal.code == "no_such_table" or not (code.isascii() and code.isalnum()):
            return await asyncio.to_thread(web.missing_page, request)
        # The page's socket will say what is wrong, or let a seated player in after all.
        status = refusal.status
    screen = request.url.path.count("/") == 3
    page = await asyncio.to_thread(web.table_page, request, code, screen=screen)
    page.status_code = status
    return page
