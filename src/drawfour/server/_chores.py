"""The chores that profiles bring."""

import asyncio
from contextlib import suppress

from drawfour import players
from drawfour.protocol import Refusal
from drawfour.server._database import transact
from drawfour.server._tables import Tables
from drawfour.table import forfeit

_EVERY_SECONDS = 60


async def do_chores(tables: Tables) -> None:
    """Ends the rated rounds that everyone has left, and clears away what has expired."""
    store, now = tables.node.store, tables.node.clock()
    for code in await transact(store, players.overdue_matches, now - _EVERY_SECONDS, now):
        with suppress(Refusal):
            await (await tables.get(code)).change(forfeit)
    while await transact(store, players.expire, tables.node.limits, now):
        await store.purge()


async def keep_doing_chores(tables: Tables) -> None:
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        with suppress(Refusal):
            await do_chores(tables)
