"""Starting and stopping a server: its database, its ports and uvicorn."""

import asyncio
import errno
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import uvicorn

from drawfour.protocol import Refusal
from drawfour.server._addresses import Addresses, home_network_address, is_loopback, url_of
from drawfour.server._app import App
from drawfour.server._config import Config, StartError
from drawfour.server._database import open_store, sqlite_path
from drawfour.server._folder import leave_address, owning
from drawfour.server._garbage import Sweeper
from drawfour.server._node import Node
from drawfour.server._tables import Tables
from drawfour.store import Store

USUAL_PORT = 8044
_PORTS_TRIED = 20
_EVERYWHERE = ("0.0.0.0", "::")
_DRAIN_SECONDS = 3
_OPEN_FILES = 65536


def listen(host: str, port: int | None) -> socket.socket:
    """Browsers keep a player's seats by port, so the usual one is tried first."""
    ports = [*range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in ports:
        try:
            return socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                reason = (error.strerror or str(error)).partition(" (")[0]
                raise StartError(f"Cannot listen on {host} port {candidate}: {reason}.") from None
    raise StartError(f"Port {port} is in use. Choose another with --port, or leave it out.")


class _Listener(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """There may be two listeners, so `Server` takes the signals for both."""
        yield


class Server:
    def __init__(self, config: Config, store: Store, sock: socket.socket) -> None:
        self.tables = Tables(Node(store, config.limits))
        self.port: int = sock.getsockname()[1]
        everywhere = config.host in _EVERYWHERE
        self.url = url_of("127.0.0.1" if config.host == "0.0.0.0" else config.host, self.port)
        self.addresses = Addresses(config.public_url)
        if everywhere and (address := home_network_address()):
            self.addresses.lan_url = url_of(address, self.port)
        elif not everywhere and is_loopback(config.host):
            self.addresses.open_lan = self._open_lan
        self._config = config
        self._socket = sock
        self._app = App(self.tables, self.addresses)
        self._listeners: dict[_Listener, asyncio.Task[None]] = {}

    async def start(self) -> None:
        await self.tables.start()
        await self._listen_on(self._socket)

    async def _listen_on(self, sock: socket.socket) -> None:
        config = self._config
        listener = _Listener(
            uvicorn.Config(
                self._app,
                interface="asgi3",
                lifespan="off",
                ws="websockets-sansio",
                # Compression costs more memory and time than these small messages are worth.
                ws_per_message_deflate=False,
                # Up to here a sender is told of our own limit; beyond it, just cut off.
                ws_max_size=config.limits.message_bytes * 8,
                ws_ping_interval=10,
                ws_ping_timeout=15,
                proxy_headers=bool(config.trusted_proxies),
                forwarded_allow_ips=list(config.trusted_proxies),
                server_header=False,
                # Addresses hold table codes, which are invitations.
                access_log=False,
                log_config=None,
                log_level="error",
                timeout_graceful_shutdown=_DRAIN_SECONDS,
            )
        )
        task = self._listeners[listener] = asyncio.create_task(listener.serve([sock]))
        while not listener.started and not task.done():  # noqa: ASYNC110 - uvicorn has no event
            await asyncio.sleep(0.005)
        if task.done():
            task.result()

    async def _open_lan(self) -> None:
        address = home_network_address()
        if address is None:
            raise Refusal("no_network")
        try:
            sock = listen(address, self.port)
        except StartError as error:
            raise Refusal("no_network", str(error)) from None
        # Set before anything is awaited, so that a double click does not listen twice.
        self.addresses.lan_url = url_of(address, self.port)
        await self._listen_on(sock)

    async def stop(self) -> None:
        """Takes no more requests, and lets go of every socket. Clients reconnect by themselves."""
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


async def _serve(config: Config, on_ready: Callable[[Server], None]) -> None:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    with ExitStack() as stack:
        path = sqlite_path(config)
        if path is not None:
            stack.enter_context(owning(path.parent))
        sock = stack.enter_context(listen(config.host, config.port))
        server = Server(config, open_store(config), sock)
        if config.metrics is not None:
            from drawfour.server._metrics import serve_metrics

            serve_metrics(server.tables, *config.metrics)
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        server.tables.chores.append(Sweeper().keep_sweeping)
        await server.start()
        if path is not None:
            leave_address(path.parent, server.url)
        on_ready(server)
        await stop.wait()
        await server.stop()


def serve(config: Config, on_ready: Callable[[Server], None]) -> None:
    """Runs until Ctrl-C or SIGTERM."""
    try:
        from uvloop import new_event_loop
    except ImportError:
        from asyncio import new_event_loop  # type: ignore[assignment]
    _allow_many_sockets()
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(config, on_ready))
