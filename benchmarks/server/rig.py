"""Starts a server on loopback, loads it for a bounded time, and measures it."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
from tables import BaselineTable, GameTable, Table

# All the load comes from one address, which the usual limits would refuse.
UNLIMITED = dict.fromkeys(
    [
        "DRAWFOUR_TABLES_PER_ADDRESS",
        "DRAWFOUR_REQUESTS_PER_MINUTE",
        "DRAWFOUR_SOCKETS_PER_ADDRESS",
        "DRAWFOUR_CHANGE_BYTES_PER_MINUTE",
        "DRAWFOUR_STORED_BYTES_PER_HOUR",
    ],
    "1000000000",
)


@dataclass
class Result:
    rate: float
    cpu_ms: float
    p50_ms: float
    p99_ms: float
    worst_ms: float

    def __str__(self) -> str:
        return (
            f"{self.rate:4.0f} moves/s, CPU {self.cpu_ms:.3f} ms a move,"
            f" latency p50 {self.p50_ms:.1f} ms, p99 {self.p99_ms:.1f} ms,"
            f" worst {self.worst_ms:.0f} ms"
        )


class Rig:
    def __init__(self, process: psutil.Popen, http: httpx.AsyncClient, baseline: bool) -> None:
        self.process, self.http = process, http
        self.kind = BaselineTable if baseline else GameTable
        # A table's seats take these in turn.
        self.ports = [http.base_url.port or 0]
        self.ready: deque[Table] = deque()
        self.latencies: list[float] = []
        self.tables: list[Table] = []
        self.startup_seconds = 0.0
        self.metrics_port = 0

    def cpu(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def memory_kb(self) -> float:
        return self.process.memory_info().rss / 1024

    def pauses(self) -> dict[str, float]:
        """Of a `watched` server, since this was last asked."""
        self.process.send_signal(signal.SIGUSR1)
        return json.loads(next(line for line in self.process.stdout if line.startswith(b"{")))

    async def metrics(self) -> dict[str, float]:
        lines = (await self.http.get(f"http://127.0.0.1:{self.metrics_port}/metrics")).iter_lines()
        pairs = (line.split() for line in lines if line.startswith("drawfour_"))
        return {name.removeprefix("drawfour_"): float(value) for name, value in pairs}

    async def churn(self, *, politely: bool = True) -> None:
        """One table's players go, a new table comes, and another's players reconnect."""
        gone, back = await self._rested(), await self._rested()
        assert isinstance(back, GameTable)
        self.tables.remove(gone)
        gone.close(politely=politely)
        await self.add_tables(1)
        back.close(politely=politely)
        await back.sit_down()
        self.ready.append(back)

    async def _rested(self) -> Table:
        while not self.ready:  # noqa: ASYNC110
            await asyncio.sleep(0.001)
        return self.ready.popleft()

    def _done(self, table: Table, latency: float) -> None:
        self.latencies.append(latency)
        self.ready.append(table)

    async def add_tables(self, count: int) -> None:
        async def add(share: int) -> None:
            for _ in range(share):
                table = self.kind(self.ports, self._done)
                self.tables.append(table)
                await table.open(self.http)
                self.ready.append(table)

        await asyncio.gather(*(add(len(range(n, count, 8))) for n in range(8)))

    async def load(self, rate: float, moves: int) -> Result:
        """Sends moves on a fixed schedule, each to the table that has rested longest."""
        self.latencies = []
        cpu, start = self.cpu(), time.perf_counter()
        async with asyncio.timeout(moves / min(rate, 100) + 60):
            for n in range(moves):
                await asyncio.sleep(max(start + n / rate - time.perf_counter(), 0))
                (await self._rested()).move()
            while len(self.latencies) < moves:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
        ordered = sorted(self.latencies)
        return Result(
            moves / (time.perf_counter() - start),
            (self.cpu() - cpu) / moves * 1000,
            ordered[moves // 2] * 1000,
            ordered[int(moves * 0.99)] * 1000,
            ordered[-1] * 1000,
        )

    async def warm_up(self, moves_a_table: int) -> None:
        await self.load(5000, moves_a_table * len(self.tables))


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _launch(python: str | None, command: list[str]) -> psutil.Popen:
    env = os.environ | UNLIMITED
    if python is not None:
        env.pop("PYTHONPATH", None)
    return psutil.Popen([python or sys.executable, *command], env=env, stdout=subprocess.PIPE)


@asynccontextmanager
async def running(
    folder: Path,
    *flags: str,
    python: str | None = None,
    baseline: bool = False,
    watched: bool = False,
) -> AsyncIterator[Rig]:
    """`python` is that of another install."""
    port, metrics_port = _free_port(), _free_port()
    here = Path(__file__).parent
    command = [str(here / "watched.py")] if watched else ["-m", "drawfour"]
    command += ["serve", "--no-browser", f"--port={port}", f"--data={folder}"]
    command += [f"--metrics={metrics_port}", *flags]
    if baseline:
        command = [str(here / "baseline.py"), str(port), str(folder)]
    async with httpx.AsyncClient(
        base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60
    ) as http:
        start = time.perf_counter()
        process = _launch(python, command)
        rig = Rig(process, http, baseline)
        rig.metrics_port = metrics_port
        try:
            async with asyncio.timeout(60):
                while not rig.startup_seconds:
                    assert process.poll() is None, "The server did not start."
                    await asyncio.sleep(0.01)
                    with suppress(httpx.ConnectError):
                        await http.get("/healthz")
                        rig.startup_seconds = time.perf_counter() - start
            yield rig
        finally:
            for table in rig.tables:
                table.close()
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            await asyncio.to_thread(process.communicate)
