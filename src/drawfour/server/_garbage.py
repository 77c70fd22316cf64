"""Collecting garbage without stopping every table.

A full pass over a thousand tables takes half a second and finds little, since tables and sockets
are freed by their reference counts. So what survives one pass is left out of most that follow.
"""

import asyncio
import gc
import time
from collections.abc import Callable

_EVERY_SECONDS = 0.5
# Only a full pass finds cycles that die old, as HTTP connections do. This is its share of the time.
_FULL_SHARE = 0.001


class Sweeper:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._next_full = clock()

    def sweep(self) -> None:
        began = self._clock()
        full = began >= self._next_full
        if full:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        if full:
            self._next_full = began + (self._clock() - began) / _FULL_SHARE

    async def keep_sweeping(self) -> None:
        while True:
            self.sweep()
            await asyncio.sleep(_EVERY_SECONDS)
