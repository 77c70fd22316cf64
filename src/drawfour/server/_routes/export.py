"""Downloading one's data, and taking such a file back in."""

import asyncio
import math
import pickle
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from msgspec import Struct
from msgspec.json import encode
from starlette.responses import Response, StreamingResponse

from drawfour import players
from drawfour.players import export
from drawfour.protocol import Refusal, checked_name
from drawfour.server._call import PRIVATE, Call, Router

router = Router()

_SLICE_BYTES = 512 * 1024
_SLICE_SECONDS = 120
_ROUNDS_AT_ONCE = 50
_IMPORTS_PER_ADDRESS = 3
_MERGE_TRIES = 5


class Imported(Struct):
    # Those that the history has gained, and those that only count, being too old or long to keep.
    rounds: int
    not_kept: int
    # The codes of the unfinished games that are now as in the file, and how many were left out.
    games: list[str]
    games_left_out: int
    browser: dict[str, Any]


def _pay(call: Call) -> None:
    if not call.tables.allowances.reviews[call.address].take():
        raise Refusal("slow_down", what="reviews, exports and imports")


@router.get("/api/profile/export")
async def download(call: Call) -> Response:
    _pay(call)
    beginning = await call.transact(export.beginning, call.device)
    headers = {**PRIVATE, "Content-Disposition": 'attachment; filename="drawfour-profile.json"'}
    return StreamingResponse(_exported(call, beginning), 200, headers, "application/json")


async def _exported(call: Call, beginning: bytes) -> AsyncIterator[bytes]:
    """A round at a time, since there may be thousands."""
    yield beginning
    before, comma = math.inf, b""
    while rounds := (await call.transact(players.history, call.device, before)).rounds:
        for played in rounds:
            try:
                kept = await call.transact(players.find_round, call.device, played.id)
            except Refusal as refusal:
                # It may have expired in the meantime.
                if refusal.code == "no_such_round":
                    continue
                raise
            yield comma + await call.unpack(partial(export.round_entry, played), kept)
            comma = b","
        before = rounds[-1].ended
    yield b"]"
    if call.one_device:
        codes = call.request.query_params.getlist("game")
        games = [await call.transact(export.game_at, code) for code in codes]
        # A guest's hand does not belong in a file.
        yield b',"games":' + encode([game for game in games if game and not game.has_guests()])
    yield b"}\n"


@router.get("/api/profile/import")
async def limit(call: Call) -> object:
    """A browser sends all of a file before it reads a refusal, so the page asks first."""
    return {"limit": call.limits.import_bytes}


@router.post("/api/profile/import")
async def take_in(call: Call) -> object:
    """Nothing is written until all has been checked. Meanwhile the rounds wait on disk, packed."""
    # Which also refuses a device with no profile. `_read` puts the file's details in.
    file = await call.transact(export.Account.of, call.device)
    _pay(call)
    call.background.check_room()
    with _turn(call) as spool:
        contents = await _read(call, spool, file)
        games = [export.Game.checked(g, call.limits) for g in contents.games if call.one_device]
        room = call.tables.allowances.stored_bytes[call.address]
        if spool.tell() > room.left():
            raise Refusal("slow_down", what="bytes to store")
        room.owe(spool.tell())
        mine, since = await _merge(call, contents.name, file)
        added, end = 0, spool.tell()
        spool.seek(0)
        while spool.tell() < end:
            if new := [r for r in pickle.load(spool) if (r.ended, r.table) not in mine.rounds]:
                added += await call.transact(export.put_rounds, call.device, new)
    unkept = file.unkept - mine.rounds.keys()
    since = max([since, *(math.nextafter(ended, math.inf) for ended, _ in unkept)])
    await call.transact(export.note_listed_since, call.device, since, call.clock())
    now = call.clock()
    taken = [g.code for g in games if await call.transact(export.put_game, call.device, g, now)]
    left_out = len(contents.games) - len(games)
    return Imported(added, len(unkept), taken, left_out, contents.browser)


@contextmanager
def _turn(call: Call) -> Iterator[IO[bytes]]:
    allowances = call.tables.allowances
    if allowances.imports[call.address] >= _IMPORTS_PER_ADDRESS:
        raise Refusal("slow_down", what="imports")
    allowances.imports[call.address] += 1
    try:
        with TemporaryFile() as spool:
            yield spool
    except OSError:
        raise Refusal("not_saved") from None
    finally:
        allowances.imports[call.address] -= 1


async def _read(call: Call, spool: IO[bytes], file: export.Account) -> export.Contents:
    most, chunks = call.limits.import_bytes, call.request.stream()
    allowance = call.tables.allowances.import_bytes[call.address]
    size, announced = 0, call.request.headers.get("content-length", "")
    if announced.isdecimal() and float(announced) > most:
        raise Refusal("too_large", limit=most)
    reading = export.Reading(call.limits, call.clock())
    # What is held goes to the worker and back with each slice, so slices grow with it.
    while data := await _slice(chunks, max(_SLICE_BYTES, reading.held)):
        if (size := size + len(data)) > most:
            raise Refusal("too_large", limit=most)
        if allowance.left() < len(data):
            raise Refusal("slow_down", what="imports")
        allowance.owe(len(data))
        reading, rounds = await call.background.run(reading.more, data)
        file.add(rounds)
        for start in range(0, len(rounds), _ROUNDS_AT_ONCE):
            pickle.dump([r for r in rounds[start : start + _ROUNDS_AT_ONCE] if r.body], spool)
    contents = await call.background.run(reading.end)
    file.details = contents.details
    return contents


async def _slice(chunks: AsyncIterator[bytes], size: int) -> bytes:
    data = bytearray()
    try:
        async with asyncio.timeout(_SLICE_SECONDS):
            while len(data) < size and (chunk := await anext(chunks, None)) is not None:
                data += chunk
    except TimeoutError:
        raise Refusal("bad_request", "The file stopped arriving.") from None
    return bytes(data)


async def _merge(call: Call, name: str, file: export.Account) -> tuple[export.Account, float]:
    """Gives the profile as it was, and from when on it will list all its rounds."""
    for _ in range(_MERGE_TRIES):
        mine, before = await call.transact(export.Account.of, call.device), math.inf
        while before:
            before = await call.transact(mine.read_on, call.device, before)
        now, taken = call.clock(), None
        after = await asyncio.to_thread(export.joined, mine, file, now)
        if file.is_further_than(mine):
            with suppress(Refusal):
                taken = checked_name(name, call.limits.name_length)
        latest = max(now, file.last_played(None)) + 1
        if await call.transact(export.merge, call.device, mine.details, after, taken, latest):
            return mine, after.listed_since
    raise Refusal("slow_down", what="changes to this profile")
