"""Collecting garbage without stopping every table.

A full pass over a thousand tables takes half a second, and has nothing to find: tables, sockets and
requests are left with no cycles, as a test holds, so their reference counts free them. Each object
is therefore looked at only while it is new.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

_EVERY_SECONDS = 0.25
# Counting the blocks in use takes about as long as a sweep.
_COUNT_EVERY_SWEEPS = 40
# Of Python's memory. A table of four has about half as many for itself and each of its sockets.
_BLOCKS_FOR_EACH = 500


class Sweeper:
    """Should a library come to make cycles that die old, a full pass keeps them within bounds."""

    def __init__(self, tables_and_sockets: Callable[[], int]) -> None:
        self._load = tables_and_sockets
        self.full_passes = 0
        # The blocks in use that are known not to be garbage.
        self._needed = 0

    def sweep(self) -> None:
        gc.collect()
        gc.freeze()

    def check_for_leaks(self) -> None:
        blocks = sys.getallocatedblocks()
        if self._needed and blocks > 2 * self._needed + _BLOCKS_FOR_EACH * self._load():
            self.full_passes += 1
            gc.unfreeze()
            self.sweep()
            self._needed = sys.getallocatedblocks()
        else:
            self._needed = min(self._needed or blocks, blocks)

    async def keep_sweeping(self) -> None:
        while True:
            for _ in range(_COUNT_EVERY_SWEEPS):
                self.sweep()
                await asyncio.sleep(_EVERY_SECONDS)
            self.check_for_leaks()


class UntangledHttp(HttpToolsProtocol):
    """uvicorn's connection, which it leaves in cycles with its parser and its last request."""

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        self.parser = self.cycle = None  # type: ignore[assignment]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.cycle = None  # type: ignore[assignment]
        self.pipeline.clear()
