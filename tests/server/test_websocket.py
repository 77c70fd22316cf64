"""The server's end of a WebSocket, against the `websockets` library's client."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from uvicorn.server import ServerState
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from drawfour.server.sockets import _websocket


@asynccontextmanager
async def connected(serve, ping=None, patience=None, **options):
    """Gives a client, and the server's connections."""

    async def app(scope, receive, send):
        if serve is None:
            await send({"type": "websocket.close"})
        else:
            await _websocket.AsgiWire(scope, receive, send).serve(serve)

    pings = {"ws_ping_interval": ping, "ws_ping_timeout": patience}
    config, state = uvicorn.Config(app, ws_max_size=1000, log_config=None, **pings), ServerState()
    config.load()
    near, far = socket.socketpair()
    loop = asyncio.get_running_loop()
    await loop.connect_accepted_socket(lambda: _websocket.WebSocket(config, state, {}), near)
    options |= {"compression": None}
    options |= {"sock": far, "ping_interval": None, "close_timeout": 0, "max_size": None}
    async with asyncio.timeout(60), connect("ws://localhost/", **options) as client:
        yield client, state.connections


async def gone(connections):
    while connections:  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def echo(wire):
    while (text := await wire.receive()) is not None:
        wire.send([text])


def test_messages_come_whole_and_in_order_however_they_are_sent():
    async def run():
        async with connected(echo) as (client, _):
            await client.send(["in ", "three ", "parts \U0001f389"])
            await client.send(b"as bytes")
            for n in range(2000):
                await client.send(str(n))
            got = [await client.recv() for _ in range(2002)]
            assert got == ["in three parts \U0001f389", "as bytes", *map(str, range(2000))]
            await (await client.ping())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_websocket, "MOST_WAITING", 10_000)
        asyncio.run(run())


def test_what_was_said_just_before_the_close_still_counts():
    heard = []

    async def run():
        closed, done = asyncio.Event(), asyncio.Event()

        async def listen_late(wire):
            await closed.wait()
            heard.extend([await wire.receive(), await wire.receive()])
            done.set()

        async with connected(listen_late) as (client, _):
            await client.send("leave")
            await client.close()
            closed.set()
            await done.wait()

    asyncio.run(run())
    assert heard == [b"leave", None]


@pytest.mark.parametrize(("text", "code"), [(b"\xff", 1007), (b"x" * 1001, 1009)])
def test_a_text_that_is_broken_or_too_long_closes_the_socket(text, code):
    async def run():
        async with connected(echo) as (client, connections):
            await client.send(text, text=True)
            with pytest.raises(ConnectionClosed):
                await client.recv()
            assert client.close_code == code
            await gone(connections)

    asyncio.run(run())


def test_a_refused_handshake_is_a_403():
    async def run():
        async with connected(None):
            pass

    with pytest.raises(InvalidStatus, match="403"):
        asyncio.run(run())


def test_a_client_is_kept_for_as_long_as_it_answers_pings():
    async def run():
        async with connected(echo, ping=0.01, patience=1000) as (client, connections):
            await asyncio.sleep(0.1)
            await client.send("still here")
            assert await client.recv() == "still here"
            client.transport.pause_reading()
            (server,) = connections
            server.keepalive_timeout()
            await gone(connections)

    asyncio.run(run())


@pytest.mark.parametrize("limit", ["MOST_WAITING", "PONG_SECONDS", "PARTING_SECONDS"])
def test_a_client_that_does_not_read_is_given_up(monkeypatch, limit):
    for name in "MOST_WAITING", "PONG_SECONDS", "PARTING_SECONDS":
        monkeypatch.setattr(_websocket, name, 0.01 if name == limit else 1000)

    async def flood(wire):
        await wire.receive()
        for _ in range(100):
            wire.send([b"x" * 50_000])
        if limit != "PARTING_SECONDS":
            await wire.receive()

    async def run():
        async with connected(flood, 0.2, _websocket.PONG_SECONDS) as (client, connections):
            client.transport.pause_reading()
            await client.send("go")
            await gone(connections)

    asyncio.run(run())
