"""One's own profile."""

import math
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from starlette.responses import Response

from drawfour import players
from drawfour.protocol import Refusal, checked_name
from drawfour.protocol import profiles as m
from drawfour.protocol.messages import AsProfile
from drawfour.server._call import COOKIE, Call, Router, json_response
from drawfour.store import StoreError
from drawfour.table import DamagedError, Member, dress, forget, new_token, sign_out

router = Router()

# A change shows at once at the tables that a profile was last at.
_TABLES_DRESSED = 2
_AFTER_ANY_ENTRY = 2**62
# A tip takes about as much work as so many replays.
_REPLAYS_A_TIP = 6


async def open_profile(
    call: Call,
    name: str,
    asked: AsProfile | None = None,
    look: int | None = None,
    table: str = "",
    taken: Collection[int] = (),
) -> Member:
    """This device's profile, which is made now if there is none."""
    name = checked_name(name, call.limits.name_length)
    # Cookies know no ports, so an unknown token may be another server's, and must be kept.
    device, allowance = call.device or new_token(), call.tables.allowances.profiles[call.address]
    wish = players.Arrival(name, asked or AsProfile(), table, allowance.left() >= 1, look, taken)
    member, made = await call.transact(players.arrive, device, wish, call.clock())
    if made:
        allowance.take()
    call.sign_in(device)
    return member


@router.get("/api/profile")
async def show(call: Call) -> object:
    return await call.transact(players.summary, call.device)


@router.post("/api/profile/open")
async def show_or_make(call: Call) -> object:
    await open_profile(call, (await call.body(m.Opening)).name)
    return await show(call)


@router.post("/api/profile")
async def change(call: Call) -> object:
    asked = await call.body(m.Changes)
    if asked.name is not None:
        asked.name = checked_name(asked.name, call.limits.name_length)
    before, after, codes = await call.transact(players.change, call.device, asked, call.clock())
    for code in codes[:_TABLES_DRESSED] if before != after else ():
        with suppress(Refusal):
            live = await call.tables.get(code)
            await live.change(lambda table, _: dress(table, before, after))
    return await show(call)


@router.get("/api/profile/rounds")
async def history(call: Call) -> object:
    try:
        before = float(call.request.query_params.get("before", "inf"))
    except ValueError:
        before = math.nan
    if math.isnan(before):
        raise Refusal("bad_request", "before must be the `ended` of a round.")
    return await call.transact(players.history, call.device, before)


@router.post("/api/profile/tip")
async def tip(call: Call) -> object:
    round_id = (await call.body(m.AboutRound)).round
    kept = await call.transact(players.find_round, call.device, round_id)
    if kept.seat is None:
        raise Refusal("no_such_round")
    call.background.check_room()
    if (allowance := call.tables.allowances.replays[call.address]).left() < 1:
        raise Refusal("slow_down", what="replays")
    allowance.owe(_REPLAYS_A_TIP)
    found = await call.background.run(players.tip_for, kept)
    await call.transact(players.note_tip, call.device, round_id, found)
    return found


@router.post("/api/profile/recovery-code", 201)
async def new_recovery_code(call: Call) -> object:
    others = (await call.body(m.NewRecoveryCode)).sign_out_others
    code = await call.transact(players.new_recovery_code, call.device, call.clock(), alone=others)
    if others:
        await _unseat(call, lambda browser: browser != call.browser)
    return {"code": code}


async def _unseat(call: Call, is_out: Callable[[str | None], bool]) -> None:
    """Such browsers lose the seats of this device's profile, however they came by them."""
    profile = await call.transact(players.id_on, call.device)
    for code in await call.transact(players.tables_of, profile):
        try:
            await (await call.tables.get(code)).change(partial(sign_out, profile, is_out))
        except Refusal as refusal:
            # Nobody plays on at a table that has expired, is damaged or is used up.
            if refusal.code == "not_saved":
                raise


@router.post("/api/profile/recover")
async def recover(call: Call) -> object:
    asked, device = await call.body(m.Recovery), new_token()
    # Paid first and refunded, so that many guesses sent at once are all counted.
    guesses = call.tables.allowances.wrong_recovery_codes[call.address]
    if not guesses.take():
        raise Refusal("slow_down", what="wrong recovery codes")
    oldest = await call.transact(players.recover, device, asked.code, call.clock())
    guesses.give_back()
    call.sign_in(device)
    if oldest:
        await _unseat(call, lambda browser: browser in oldest)
    return await show(call)


@router.post("/api/profile/delete")
async def delete(call: Call) -> Response:
    if not (await call.body(m.Deletion)).sure:
        raise Refusal("bad_request", "Nothing is deleted unless `sure` is true.")
    # The profile goes last, so that a deletion that is cut short can be asked for again.
    while (
        traces := await call.transact(players.delete_some, call.device, call.clock())
    ) is not None:
        for trace in traces:
            await _scrub(call, trace)
    await call.tables.node.store.purge()
    response = json_response({})
    response.delete_cookie(COOKIE)
    return response


async def _scrub(call: Call, trace: players.Trace) -> None:
    try:
        found: set[int] = set()
        before = _AFTER_ANY_ENTRY
        while before:
            before, more = await call.transact(trace.ids_on_page, before)
            found |= more
        ids, before = sorted(found), _AFTER_ANY_ENTRY
        # From this entry on no process writes the name, so the rows before it can be mended.
        await (await call.tables.get(trace.code)).change(lambda table, _: forget(table, ids))
        while before:
            before = await call.transact(trace.scrub_page, before, ids)
    except (Refusal, DamagedError) as error:
        if isinstance(error, Refusal) and error.code == "not_saved":
            raise
        # Nobody can open it, and the name cannot be picked out of it.
        try:
            await call.tables.node.store.drop(trace.code)
        except StoreError:
            raise Refusal("not_saved") from None


@router.get("/api/ladder")
async def ladder(call: Call) -> object:
    return {"rivals": await call.transact(players.ladder, call.device)}


@router.get("/api/cast")
async def cast(call: Call) -> object:
    return await call.transact(players.acquaintances, call.device)


@router.get("/api/leaderboard")
async def leaderboard(call: Call) -> object:
    return await call.transact(players.leaderboard, call.device)
