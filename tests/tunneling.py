"""A stand-in for cloudflared, which logs as it does and forwards on loopback only.

The file `mood` beside it may say `refuse`, `stall` or `drop`. It leaves `pid` and `command`.
"""

import asyncio
import json
import os
import re
import sys
import time
from pathlib import Path

VISITOR = "203.0.113.9"


def installed(folder, mood=""):
    """The variables under which a server finds the stand-in, and never the real program."""
    folder.mkdir(exist_ok=True)
    launcher = folder / "cloudflared"
    launcher.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
    launcher.chmod(0o755)
    (folder / "mood").write_text(mood)
    return {"PATH": str(folder)}


def log(text):
    print(f"2026-01-01T00:00:00Z INF {text}", file=sys.stderr, flush=True)


async def copy(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


async def forward(port):
    async def one_request(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        added = (
            b""
            if b"cf-connecting-ip" in head.lower()
            else f"CF-Connecting-IP: {VISITOR}\r\n".encode()
        )
        if b"upgrade: websocket" not in head.lower():
            head = re.sub(rb"(?i)\r\nconnection:[^\r]*", b"", head)
            added += b"Connection: close\r\n"
        from_origin, to_origin = await asyncio.open_connection("127.0.0.1", port)
        to_origin.write(head[:-2] + added + b"\r\n")
        await asyncio.gather(copy(reader, to_origin), copy(from_origin, writer))

    asyncio.get_running_loop().set_exception_handler(lambda *_: None)
    edge = await asyncio.start_server(one_request, "127.0.0.1", 0)
    log("|  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
    log(f"|  http://127.0.0.1:{edge.sockets[0].getsockname()[1]}                     |")
    log("Registered tunnel connection connIndex=0")
    await asyncio.sleep(600)


if __name__ == "__main__":
    folder, *flags = Path(sys.argv[1]), *sys.argv[2:]
    settings = [name for name in os.environ if name.startswith("TUNNEL_")]
    (folder / "command").write_text(json.dumps([flags, settings]))
    (folder / "pid").write_text(str(os.getpid()))
    log("Use a named tunnel by following: https://docs.example.org/tunnels")
    mood = (folder / "mood").read_text()
    if mood == "refuse":
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.example.org/tunnel": no such host'
        )
    if mood in ("stall", "drop"):
        log("|  https://never-ready.example.org  |")
        for _ in range(2 if mood == "drop" else 0):
            log("Registered tunnel connection connIndex=0")
            log("Retrying connection in up to 1s connIndex=0")
        time.sleep(600)
    asyncio.run(forward(int(flags[flags.index("--url") + 1].rpartition(":")[2])))
