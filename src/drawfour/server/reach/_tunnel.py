"""Opens the server to the internet through a quick tunnel of Cloudflare's `cloudflared`."""

import asyncio
import ipaddress
import ntpath
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Literal
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Receive, Scope, Send

State = Literal["closed", "missing", "opening", "open", "failed", "lost"]
# Serves an application on a loopback port of its own, and gives that port's URL.
Listen = Callable[[ASGIApp], AbstractAsyncContextManager[str]]

READY_SECONDS = 60
# Its name comes into DNS some seconds after it connects, and whoever asks too soon may be told for
# half an hour that there is none. For that reason we cannot ask either.
NAMING_SECONDS = 10
# A window that was open while it was installed does not have these on its PATH.
_WINDOWS_FOLDERS = (
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
)
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
# cloudflared logs the address alone on a line, in a box, before it is connected.
_ADDRESS = re.compile(r"(?:^|\s)(https?://[\w.:-]+)\s*\|?\s*$", re.ASCII)
_CONNECTED = "Registered tunnel connection"
# It goes on retrying even after Cloudflare has dropped the tunnel, as when a laptop has slept.
_RETRYING = "Retrying connection"
# Kills the program when our pipe closes, which it does however this server ends.
_MINDER = """
import os, signal, subprocess, sys, threading
signal.signal(signal.SIGINT, signal.SIG_IGN)
program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
threading.Thread(target=lambda: (os.read(0, 1), program.kill()), daemon=True).start()
program.wait()
"""


def how_to_install() -> str:
    """A command, or a page's address."""
    if sys.platform == "win32" and shutil.which("winget"):
        return "winget install --id Cloudflare.cloudflared"
    return "brew install cloudflared" if shutil.which("brew") else _DOWNLOADS


def cloudflared() -> str | None:
    folders = map(ntpath.expandvars, _WINDOWS_FOLDERS if sys.platform == "win32" else ())
    return shutil.which("cloudflared", path=os.pathsep.join([*os.get_exec_path(), *folders]))


class Tunnel:
    """`detail` is the program's last line when it has `failed` or is `lost`."""

    def __init__(self, app: ASGIApp, listen: Listen) -> None:
        self.state: State = "closed"
        self.url: str | None = None
        self.detail = ""
        self.on_change: Callable[[Tunnel], None] = lambda tunnel: None
        self._app, self._listen = app, listen
        self._task: asyncio.Task[None] | None = None
        self._changing = asyncio.Lock()

    def to_dict(self) -> dict[str, str]:
        detail = self.detail if self.state in ("failed", "lost") else ""
        detail = how_to_install() if self.state == "missing" else detail
        return {"state": self.state, "detail": detail}

    def _become(self, state: State, url: str | None = None) -> None:
        self.state, self.url = state, url
        self.on_change(self)

    async def open(self) -> None:
        """Returns at once, while it is still `opening`."""
        async with self._changing:
            if self.state in ("opening", "open"):
                return
            await self._cleared_up()
            if (program := cloudflared()) is None:
                self._become("missing")
            else:
                self._become("opening")
                self._task = asyncio.create_task(self._run(program))

    async def close(self) -> None:
        async with self._changing:
            if self.state != "closed":
                # One that has failed is already clearing up.
                if self._task is not None and self.state in ("opening", "open"):
                    self._task.cancel()
                self._become("closed")
                await self._cleared_up()

    async def _cleared_up(self) -> None:
        if self._task is not None:
            await asyncio.wait([self._task])

    async def _run(self, program: str) -> None:
        self.detail = ""
        try:
            async with self._listen(self._serve) as origin, _running(program, origin) as log:
                with suppress(TimeoutError):
                    await self._follow(log)
                self._become("lost" if self.state == "open" else "failed")
        except (OSError, ValueError) as error:
            self.detail = str(error)
            self._become("failed")

    async def _follow(self, log: asyncio.StreamReader) -> None:
        """Until the program ends, or has taken too long to connect or to connect again."""
        address = None
        async with asyncio.timeout(READY_SECONDS) as deadline:
            async for raw in log:
                line = raw.decode(errors="replace").strip()
                self.detail = line[:300] or self.detail
                if address is None and (found := _ADDRESS.search(line)):
                    address = found[1]
                elif address and _CONNECTED in line:
                    deadline.reschedule(None)
                    if self.state == "opening":
                        by_number = (urlsplit(address).hostname or "")[-1:].isdigit()
                        await asyncio.sleep(0 if by_number else NAMING_SECONDS)
                        self._become("open", address)
                elif _RETRYING in line and deadline.when() is None:
                    deadline.reschedule(asyncio.get_running_loop().time() + READY_SECONDS)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """All that comes to the tunnel's port is a visitor's, whatever its headers claim."""
        public, headers = urlsplit(self.url or "https://closed.invalid"), dict(scope["headers"])
        try:
            # Cloudflare sets this one itself, whereas it only appends to X-Forwarded-For.
            visitor = str(ipaddress.ip_address(headers.get(b"cf-connecting-ip", b"").decode()))
        except ValueError:
            visitor = "unknown"
        others = [header for header in scope["headers"] if header[0] != b"host"]
        scope["headers"] = [(b"host", public.netloc.encode()), *others]
        scope["client"], scope["tunneled"] = (visitor, 0), True
        if scope["type"] == "http":
            scope["scheme"] = public.scheme
        await self._app(scope, receive, send)


@asynccontextmanager
async def _running(program: str, origin: str) -> AsyncIterator[asyncio.StreamReader]:
    # The user's own settings for cloudflared could lead the tunnel to another service.
    env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    flags = ["--config", os.devnull, "--no-autoupdate", "--metrics", "127.0.0.1:0"]
    # Many of its versions try only QUIC, and many networks block UDP.
    flags += ["--protocol", "http2", "--url", origin]
    minder = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", "-c", _MINDER, program, "tunnel", *flags),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        env=env,
        start_new_session=True,
    )
    assert minder.stdin is not None
    assert minder.stdout is not None
    try:
        yield minder.stdout
    finally:
        minder.stdin.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(minder.wait(), 5)
