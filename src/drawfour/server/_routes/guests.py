"""All that a guest may ask of a table in somebody's browser. They come through the relay."""

from functools import partial

from msgspec import Struct

from drawfour import players
from drawfour.protocol import Refusal
from drawfour.protocol.messages import NewSeat
from drawfour.server._call import Call, Handler, Router
from drawfour.server._routes import returning, rules, tables
from drawfour.server._routes.tables import table_of
from drawfour.table import TRANSFER_SECONDS, Caller, Member, new_token, return_by_cookie, seats_of

router = Router()
router.post("/healthz")(tables.health)
router.post("/api/tables/{code}/return")(returning.come_back)


class _Guest(NewSeat):
    outfit: players.Outfit | None = None


class _Since(Struct):
    after: float = 0.0


def _profile(call: Call) -> str:
    """Stands for the profile on the guest's own phone. It is longer than any that is kept here."""
    return f"guest-{(call.browser or '')[:16]}"


@router.post("/api/tables/{code}/seats", 201)
async def take_seat(call: Call) -> object:
    asked, table, token = await call.body(_Guest), await table_of(call), new_token()
    # A request is sent again if the host fell asleep before its answer got through.
    if await table.change(partial(return_by_cookie, Caller(call.browser), token)):
        return {"seat": None, "token": token}
    if not call.tables.allowances.profiles[call.request.state.household].take():
        raise Refusal("slow_down", what="new seats")
    badge = (asked.outfit or players.Outfit()).badge(_profile(call))
    member = Member(asked.name, players.known_look(asked.look), badge, call.browser)
    seat, token = await table.join(asked, member)
    return {"seat": seat, "token": token}


@router.post("/api/tables/{code}/transfer", 201)
async def transfer(call: Call) -> object:
    """The page makes the link, since only it knows where the site is."""
    if not call.tables.allowances.chats[call.address].take():
        raise Refusal("slow_down", what="links")
    _, key = await returning.key_to_seat(call)
    return {"key": key, "seconds": TRANSFER_SECONDS}


@router.post("/api/tables/{code}/rounds")
async def rounds(call: Call) -> object:
    """The finished rounds of the seat that this guest has, or had."""
    asked, table = await call.body(_Since), await table_of(call)
    profile = returning.profile_played_for(await table.setup(), call.browser) or _profile(call)
    return await call.transact(players.rounds_of_guest, table.code, profile, asked.after)


async def _for_the_lobby(handler: Handler, call: Call) -> object:
    """Nothing else runs during such work, so only the table's host may ask, between rounds."""
    table = await call.tables.get(call.request.state.table)
    setup = await table.setup()
    if not any(setup.host in people for people in seats_of(setup, call.browser)):
        raise Refusal("host_only")
    if await table.phase() == "playing":
        raise Refusal("round_in_progress")
    return await handler(call)


router.post("/api/rules")(partial(_for_the_lobby, rules.check_rules))
router.post("/api/rules/length")(partial(_for_the_lobby, rules.try_rules))
