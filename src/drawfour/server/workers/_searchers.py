"""Where `expert` thinks. A search would freeze every table, so it runs in a worker process."""

import asyncio
import logging
import time

from drawfour import Move, View
from drawfour.pool import WorkerError, cores
from drawfour.server.workers._background import Workers
from drawfour.table import BotTurn

log = logging.getLogger("drawfour")

# A table never waits longer than this for a search.
PATIENCE_SECONDS = 2.0
# For a search that has a worker to itself. It is several times what a compiled one takes.
THINKING_SECONDS = 1.0
# Of CPU time, after which a search that has not looked at its clock is stopped.
MOST_SECONDS = 3
_NICENESS = 10
_QUEUED_PER_WORKER = 64

# A move, and whether the time for it ran out.
_Found = tuple[Move | str | None, bool]


def _think(turn: BotTurn, view: View, seconds: float) -> _Found:
    until = time.monotonic() + seconds
    return turn.choose(view, seconds), time.monotonic() > until


class Searchers:
    def __init__(self) -> None:
        self._workers = max(cores() - 1, 1)
        self._pool: Workers | None = None
        self.searches = 0
        self.cut_short = 0
        self.fallbacks = 0

    async def search(self, turn: BotTurn, view: View) -> Move | str | None:
        self.searches += 1
        if len(view.moves) == 1:
            return turn.choose_quickly(view)
        pool = self._pool
        ahead = (pool.unfinished if pool else 0) // self._workers
        if ahead < _QUEUED_PER_WORKER:
            # By the square, so that a queue of any length is through within the table's patience.
            seconds = THINKING_SECONDS / (1 + ahead) ** 2
            try:
                pool = self._pool = pool or Workers(self._workers, _NICENESS, MOST_SECONDS)
                async with asyncio.timeout(PATIENCE_SECONDS):
                    move, cut_short = await pool.submit(_think, turn, view, seconds)
                self.cut_short += cut_short
                return move
            except TimeoutError:
                pass
            except WorkerError as error:
                log.warning("A bot's search %s.", error)
            except Exception:
                log.exception("A bot's search failed.")
        self.fallbacks += 1
        return turn.choose_quickly(view)

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            await pool.close()
