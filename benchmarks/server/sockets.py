"""`watched.py` on our WebSockets, or on uvicorn's if the first argument is `stock`."""

import asyncio
import sys
from functools import partial

import uvicorn
import watched

from drawfour.server._app import App


class AsgiWire:
    """A table never waits for a socket, so each has a task that writes."""

    def __init__(self, receive, send) -> None:
        self._receive, self._send = receive, send
        self._outbox: asyncio.Queue[dict] = asyncio.Queue()

    async def receive(self) -> bytes | None:
        message = await self._receive()
        return message["text"].encode() if "text" in message else message.get("bytes")

    def send(self, texts: list[bytes]) -> None:
        for text in texts:
            self._outbox.put_nowait({"type": "websocket.send", "text": text.decode()})

    def close(self, code: int) -> None:
        self._outbox.put_nowait({"type": "websocket.close", "code": code})

    async def keep_writing(self) -> None:
        while True:
            await self._send(await self._outbox.get())


async def by_asgi(app, scope, receive, send, call=App.__call__) -> None:
    async def answer(message) -> None:
        await receive()
        await send(message)
        wire = AsgiWire(receive, send)
        writer = asyncio.create_task(wire.keep_writing())
        try:
            await message["serve"](wire)
        finally:
            writer.cancel()

    await call(app, scope, receive, send if scope["type"] == "http" else answer)


def stock_config(make, app, **options) -> uvicorn.Config:
    options |= {"ws": "websockets-sansio", "ws_per_message_deflate": False}
    return make(app, ws_ping_interval=10, ws_ping_timeout=15, **options)


if __name__ == "__main__":
    if sys.argv.pop(1) == "stock":
        App.__call__ = by_asgi
        uvicorn.Config = partial(stock_config, uvicorn.Config)
    # The beats would count as the moves' CPU.
    sys.exit(watched.main(beating=False))
