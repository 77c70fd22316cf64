"""Run the server.

Each flag can also be a variable: --no-browser is DRAWFOUR_NO_BROWSER=1.

examples:
  drawfour serve --lan                  phones on your home network can join
  drawfour serve --share                friends anywhere can join
  drawfour serve --port 8000 --no-browser --public-url https://uno.example.org
"""

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from drawfour.cli.words._text import draws_blocks, plain

if TYPE_CHECKING:
    from drawfour.record import Record
    from drawfour.server.running import Server, Tunnel

_NETWORKS = {"home": "your home network", "tailscale": "Tailscale", "other": "a virtual network"}
_TUNNEL = {
    "opening": "Opening to the internet. Anyone with the link can play here, and the game passes"
    " through Cloudflare.",
    "open": "On the internet: {url}\nThe link is new at each start, so guests' profiles do not"
    " follow by themselves.",
    "closed": "Closed to the internet.",
    "failed": "The tunnel did not open, so the game is not on the internet. It said: {detail}",
    "lost": "The tunnel has stopped. Open a new one from a table's invitation.",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", help="the address to listen on (default: 127.0.0.1)")
    add("--port", help="the port (default: 8044, or the next free one)")
    add("--lan", action="store_true", help="listen on every address, and print a QR code")
    add(
        "--share", action="store_true", help="open to the internet through Cloudflare's cloudflared"
    )
    add("--data", metavar="DIR", help="where tables are kept (default: your user data folder)")
    add("--database", metavar="URL", help="postgresql://... or sqlite:///FILE, instead")
    add("--no-browser", action="store_true", help="do not open the browser")
    add("--public-url", metavar="URL", help="the address that invitations carry")
    add("--trusted-proxies", metavar="LIST", help="addresses whose X-Forwarded-For is believed")
    add("--metrics", metavar="[HOST:]PORT", help="serve Prometheus metrics there (default: off)")


def run(args: argparse.Namespace) -> int:
    import logging

    from drawfour.cli._serve_flags import Flags, configured
    from drawfour.server import AlreadyRunningError
    from drawfour.server.running import serve

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    flags = Flags(args)
    browser = not flags.switch("no_browser")

    def on_ready(server: "Server") -> None:
        _announce(server, lan=flags.switch("lan"))
        if server.addresses.tunnel is not None:
            server.addresses.tunnel.on_change = _announce_tunnel
        if browser:
            # Some browsers' launchers do not return until the window closes.
            Thread(target=_open_browser, args=(server.url,), daemon=True).start()

    with configured(args) as config:
        try:
            serve(config, on_ready)
        except AlreadyRunningError as error:
            if args.command is not None or error.url is None:
                raise
            print(f"drawfour is already running at {error.url}", flush=True)
            if browser:
                _open_browser(error.url)
    return 0


def serve_privately(page: Callable[[str], str], record: "Record | None" = None) -> int:
    """On loopback, with a database that is thrown away. `page` gives the link, from its address."""
    import tempfile

    from drawfour.cli._serve_flags import Flags
    from drawfour.protocol import Limits
    from drawfour.server import Config
    from drawfour.server.running import serve

    def show(url: str) -> None:
        print(f"Open at {(link := page(url))}\nPress Ctrl-C to stop.", flush=True)
        if browser:
            _open_browser(link)

    browser = not Flags(argparse.Namespace()).switch("no_browser")
    # No bot takes over from a player who has gone to edit their own.
    limits = Limits(stand_in_seconds=86400)
    with tempfile.TemporaryDirectory(prefix="drawfour-") as folder:
        config = Config(Path(folder), port=0, limits=limits, private=True, record=record)
        serve(config, lambda server: Thread(target=show, args=[server.url], daemon=True).start())
    return 0


def _announce(server: "Server", *, lan: bool) -> None:
    print(f"drawfour is running at {server.url}")
    addresses = server.addresses
    if addresses.public_url is not None:
        print(f"Invitations lead to {addresses.public_url}")
    if addresses.lan_url is not None:
        print(f"On {_NETWORKS[server.networks[0].kind]}: {addresses.lan_url}")
        if lan:
            _print_qr(addresses.lan_url)
        for address, kind in server.networks[1:]:
            print(f"Also on {_NETWORKS[kind]}: http://{address}:{server.port}")
    elif lan:
        print("This machine does not seem to be on a home network, so it has no address to share.")
    print("Press Ctrl-C to stop. Games in progress are kept.", flush=True)


def _announce_tunnel(tunnel: "Tunnel") -> None:
    if tunnel.state in _TUNNEL:
        print(_TUNNEL[tunnel.state].format(url=tunnel.url, detail=plain(tunnel.detail)))
    if tunnel.url is not None:
        _print_qr(tunnel.url)
    sys.stdout.flush()


def _print_qr(url: str) -> None:
    import segno

    segno.make_qr(url).terminal(sys.stdout, border=2, compact=draws_blocks())


def _open_browser(url: str) -> None:
    import webbrowser

    # Without a screen, Python would start a text browser in this very terminal.
    has_screen = sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    )
    try:
        opened = has_screen and webbrowser.open(url)
    except (webbrowser.Error, OSError):
        opened = False
    if not opened:
        print(f"No browser could be opened here. Open {url} in yours.", flush=True)
