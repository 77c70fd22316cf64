"""Collecting garbage without stopping every table.

A full pass over a thousand tables takes half a second and finds next to nothing, since tables and
sockets are freed by their reference counts. So what survives one pass is left out of the next.
"""

import asyncio
import gc
import sys

_EVERY_SECONDS = 0.5
# Cycles that die old are found by a full pass, once memory has grown this many times over.
_GROWTH = 2


class Sweeper:
    def __init__(self) -> None:
        self._least_blocks = sys.getallocatedblocks()

    def sweep(self) -> None:
        blocks = sys.getallocatedblocks()
        full = blocks > self._least_blocks * _GROWTH
        if full:
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._least_blocks = sys.getallocatedblocks() if full else min(self._least_blocks, blocks)

    async def keep_sweeping(self) -> None:
        while True:
            self.sweep()
            await asyncio.sleep(_EVERY_SECONDS)
