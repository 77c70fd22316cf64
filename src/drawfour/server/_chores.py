"""The chores that profiles bring."""

import asyncio
from contextlib import suppress

from drawfour import players
from drawfour.protocol._refusal import Refusal
from drawfour.server._database import transact
from drawfour.server._hall import Hall
from drawfour.table._strangers import forfeit

_EVERY_SECONDS = 60


async def do_chores(hall: Hall) -> None:
    """Ends the rated rounds that everyone has left, and clears away what has expired."""
    store, now = hall.node.store, hall.node.clock()
    for code in await transact(store, players.overdue_matches, now - _EVERY_SECONDS, now):
        with suppress(Refusal):
            await (await hall.room(code)).change(forfeit)
    while await transact(store, players.expire, hall.node.limits, now):
        pass


async def keep_doing_chores(hall: Hall) -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        with suppress(Refusal):
            await do_chores(hall)
