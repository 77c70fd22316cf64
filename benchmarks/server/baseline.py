"""The yardstick for the server: the least that a durable game server could do.

Bare Starlette on uvicorn, set up as drawfour sets it up. Each message is committed to SQLite (WAL,
synchronous=FULL, on one thread off the event loop), and four 600-byte views are sent.
"""

import asyncio
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

VIEW = '{"type":"state","filler":"%s"}' % ("x" * 572)


def main(port: int, folder: Path) -> None:
    db = sqlite3.connect(folder / "baseline.sqlite3", isolation_level=None, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("CREATE TABLE log (code TEXT, seq INTEGER, body TEXT, UNIQUE (code, seq))")
    writer = ThreadPoolExecutor(1)
    tables: dict[str, list[WebSocket]] = defaultdict(list)
    counts: dict[str, int] = defaultdict(int)

    async def seat(socket: WebSocket) -> None:
        await socket.accept()
        code = socket.path_params["code"]
        tables[code].append(socket)
        async for text in socket.iter_text():
            counts[code] += 1
            insert = "INSERT INTO log VALUES (?, ?, ?)", (code, counts[code], text)
            await asyncio.get_running_loop().run_in_executor(writer, db.execute, *insert)
            for other in tables[code]:
                await other.send_text(VIEW)

    routes = [Route("/healthz", PlainTextResponse("ok")), WebSocketRoute("/{code}", seat)]
    uvicorn.run(
        Starlette(routes=routes),
        port=port,
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=10,
        log_level="error",
    )


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
