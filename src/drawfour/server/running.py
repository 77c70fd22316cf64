"""Starting and stopping a server: its database, its ports and uvicorn."""

import asyncio
import errno
import signal
import socket
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress

import uvicorn
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp

from drawfour import web
from drawfour.protocol import Refusal
from drawfour.server._app import App
from drawfour.server._config import Config
from drawfour.server._database import leave_address, open_store, owning, sqlite_path
from drawfour.server._garbage import Sweeper, UntangledHttp
from drawfour.server._node import Node
from drawfour.server._tables import Tables
from drawfour.server.reach._addresses import Addresses, Origins, is_loopback, url_of
from drawfour.server.reach._networks import networks
from drawfour.server.reach._tunnel import Tunnel, cloudflared, how_to_install
from drawfour.server.sockets._websocket import PING_SECONDS, PONG_SECONDS, WebSocket
from drawfour.store import StartError, Store

__all__ = ["Server", "Tunnel", "serve"]

USUAL_PORT = 8044
# Windows reserves ports for Hyper-V by the hundred, so the later steps are long.
_STEPS = (*range(20), *range(100, 2000, 100))
# WSAEACCES, for a reserved port, reaches Python as either of these.
_RESERVED = (errno.EACCES, 10013)
_EVERYWHERE = ("0.0.0.0", "::")
_DRAIN_SECONDS = 3
_OPEN_FILES = 65536
# While a thread draws a page, the tables wait this long at every turn. Python's own is 5 ms.
_SWITCH_SECONDS = 0.001
# So that the host's first page comes first.
_WARM_UP_AFTER_SECONDS = 3


def listen(host: str, port: int | None) -> socket.socket:
    """Browsers keep a player's seats by port, so the usual one is tried first."""
    ports = [*(USUAL_PORT + step for step in _STEPS), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            return socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            may_move_on = port is None and candidate and error.errno in _RESERVED
            if error.errno != errno.EADDRINUSE and not may_move_on:
                reason = (error.strerror or str(error)).partition(" (")[0]
                raise StartError(f"Cannot listen on {host} port {candidate}: {reason}.") from None
    raise StartError(f"Port {port} is in use. Choose another with --port, or leave it out.")


class _Listener(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, sock: socket.socket) -> None:
        super().__init__(config)
        self._socket = sock
        self.host, self._port = sock.getsockname()[:2]

    async def on_tick(self, counter: int) -> bool:
        # On Windows, asyncio closes the socket when one accept fails (CPython's gh-93821). Its
        # other loop does not, but that one crashes beyond 512 sockets.
        if self._socket.fileno() == -1:
            with suppress(StartError):
                self._socket = listen(self.host, self._port)
                await self.startup([self._socket])
        return await super().on_tick(counter)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """There may be two listeners, so `Server` takes the signals for both."""
        yield


class Server:
    def __init__(self, config: Config, store: Store, sock: socket.socket) -> None:
        self.tables = Tables(Node(store, config.limits))
        self.port: int = sock.getsockname()[1]
        self.url = url_of("127.0.0.1" if config.host == "0.0.0.0" else config.host, self.port)
        self.addresses = Addresses(config.public_url)
        self.networks = networks() if config.host in _EVERYWHERE else []
        if self.networks:
            self.addresses.lan_url = url_of(self.networks[0].address, self.port)
        if is_loopback(config.host) and not config.private:
            self.addresses.open_lan = self._open_lan
        self._config = config
        self._socket = sock
        self._app = App(self.tables, self.addresses, Origins(config), config)
        if not (config.public_url or config.trusted_proxies or config.private):
            self.addresses.tunnel = Tunnel(self._app, self._listening_apart)
        self._listeners: dict[_Listener, asyncio.Task[None]] = {}

    async def start(self) -> None:
        await self.tables.start()
        await self._started(self._start_listener(self._socket, self._app))

    def _start_listener(self, sock: socket.socket, app: ASGIApp) -> _Listener:
        config = self._config
        listener = _Listener(
            uvicorn.Config(
                app,
                interface="asgi3",
                lifespan="off",
                http=UntangledHttp,
                ws=WebSocket,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=PONG_SECONDS,
                # It would cost each socket far more memory than its table takes.
                ws_per_message_deflate=False,
                # Up to here a sender is told of our own limit; beyond it, just cut off.
                ws_max_size=config.limits.message_bytes * 8,
                proxy_headers=bool(config.trusted_proxies),
                forwarded_allow_ips=list(config.trusted_proxies),
                server_header=False,
                # Addresses hold table codes, which are invitations.
                access_log=False,
                log_config=None,
                log_level="error",
                timeout_graceful_shutdown=_DRAIN_SECONDS,
            ),
            sock,
        )
        self._listeners[listener] = asyncio.create_task(listener.serve([sock]))
        return listener

    async def _started(self, listener: _Listener) -> None:
        task = self._listeners[listener]
        while not listener.started and not task.done():  # noqa: ASYNC110 - uvicorn has no event
            await asyncio.sleep(0.005)
        if task.done():
            task.result()

    @asynccontextmanager
    async def _listening_apart(self, app: ASGIApp) -> AsyncIterator[str]:
        sock = socket.create_server(("127.0.0.1", 0))
        listener = self._start_listener(sock, app)
        try:
            yield url_of(*sock.getsockname())
        finally:
            # Told to exit before it has started, uvicorn would leave its socket open.
            await self._started(listener)
            listener.should_exit = True
            await self._listeners.pop(listener)

    async def _open_lan(self, address: str) -> None:
        # Nothing is awaited before the listener is known, so a double click does not listen twice.
        if not any(listener.host in (address, "0.0.0.0") for listener in self._listeners):
            try:
                await self._started(self._start_listener(listen(address, self.port), self._app))
            except StartError as error:
                raise Refusal("no_network", str(error)) from None
        self.addresses.lan_url = url_of(address, self.port)

    async def stop(self) -> None:
        """Takes no more requests, and lets go of every socket. Clients reconnect by themselves."""
        if self.addresses.tunnel is not None:
            await self.addresses.tunnel.close()
        for listener in self._listeners:
            listener.should_exit = True
        await asyncio.gather(*self._listeners.values())
        await self.tables.close()


def _allow_many_sockets() -> None:
    """The usual limit of 1024 open files is about 250 tables."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _warm_up() -> None:
    await asyncio.sleep(_WARM_UP_AFTER_SECONDS)
    await run_in_threadpool(web.warm_up)


async def _serve(config: Config, on_ready: Callable[[Server], None]) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        # An impatient second Ctrl-C may come after the loop has closed.
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    with ExitStack() as stack:
        path = sqlite_path(config)
        if path is not None:
            stack.enter_context(owning(path.parent))
        sock = stack.enter_context(listen(config.host, config.port))
        server = Server(config, open_store(config), sock)
        sweeper = Sweeper(server.tables.count_load)
        if config.metrics is not None:
            from drawfour.server._metrics import serve_metrics

            serve_metrics(server.tables, sweeper, *config.metrics)
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, on_signal)
        server.tables.chores += [sweeper.keep_sweeping, _warm_up]
        await server.start()
        if path is not None:
            leave_address(path.parent, server.url)
        on_ready(server)
        if config.share and server.addresses.tunnel is not None:
            await server.addresses.tunnel.open()
        await stop.wait()
        await server.stop()


def serve(config: Config, on_ready: Callable[[Server], None]) -> None:
    """Runs until Ctrl-C or SIGTERM."""
    if config.share and (config.public_url or config.trusted_proxies):
        raise StartError(
            "--share finds its own address: leave out --public-url and --trusted-proxies."
        )
    if config.share and cloudflared() is None:
        raise StartError(
            f"--share needs cloudflared. Install it, and try again: {how_to_install()}"
        )
    try:
        from uvloop import new_event_loop
    except ImportError:
        from asyncio import new_event_loop  # type: ignore[assignment]
    _allow_many_sockets()
    sys.setswitchinterval(_SWITCH_SECONDS)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(config, on_ready))
