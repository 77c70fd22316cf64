"""What Windows, macOS and systemd do otherwise, with stand-ins for their calls."""

import asyncio
import errno
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
from cli.running import called, started

from drawfour.server import Config, StartError, back_up, running
from drawfour.server._database import FILE_NAME, open_store
from drawfour.server.reach import _networks
from drawfour.store._sqlite import connect

WINDOWS_ROUTES = b"""\
Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.23     35\r
     192.168.56.0    255.255.255.0   Auf Verbindung      192.168.56.1    281\r
St\x84ndige Routen:\r
"""
MAC_ROUTE = b"   route to: default\n    gateway: 10.0.0.1\n  interface: %s\n"


def networks_on(monkeypatch, platform, routes, adapters):
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(_networks, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=routes))
    monkeypatch.setattr(Path, "read_text", lambda *_, **__: routes.decode())
    return [" ".join(network) for network in _networks.networks()]


@pytest.mark.parametrize("real", ["Intel(R) Wi-Fi 6 AX201", "Hyper-V Virtual Ethernet Adapter #2"])
def test_on_windows_the_address_with_the_default_route_comes_first(monkeypatch, real):
    adapters = {
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "Tailscale Tunnel": "100.101.102.103",
        "Bluetooth Device (Personal Area Network)": "169.254.3.4",
        "Realtek PCIe GbE Family Controller": "192.168.7.2",
        real: "10.0.0.23",
    }
    assert networks_on(monkeypatch, "win32", WINDOWS_ROUTES, adapters) == [
        "10.0.0.23 home",
        "192.168.7.2 home",
        "100.101.102.103 tailscale",
        "192.168.56.1 other",
    ]


@pytest.mark.parametrize("default", [b"en0", b"utun4"])
def test_on_macos_neither_a_bridge_nor_a_vpn_comes_before_the_wifi(monkeypatch, default):
    adapters = {
        "lo0": "127.0.0.1",
        "bridge100": "192.168.64.1",
        "utun4": "192.168.9.9",
        "en0": "10.0.0.23",
    }
    found = networks_on(monkeypatch, "darwin", MAC_ROUTE % default, adapters)
    assert (found[0], len(found)) == ("10.0.0.23 home", 3)


def test_on_linux_the_kernels_table_is_read(monkeypatch):
    routes = b"Iface\tDestination\tGateway\neth0\t0007A8C0\t00000000\nwlan0\t00000000\t0100000A\n"
    adapters = {"eth0": "192.168.7.2", "wlan0": "10.0.0.23"}
    assert networks_on(monkeypatch, "linux", routes, adapters)[0] == "10.0.0.23 home"


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_a_reserved_range_of_ports_is_passed_over_to_the_same_port_each_time(monkeypatch, number):
    def create_server(address, **options):
        if 8001 <= address[1] <= 8200:
            raise OSError(number, "Forbidden by its access permissions")
        return address[1]

    monkeypatch.setattr(socket, "create_server", create_server)
    assert running.listen("127.0.0.1", None) == 8244
    with pytest.raises(StartError, match="port 8044: Forbidden"):
        running.listen("127.0.0.1", 8044)


def test_it_listens_again_after_asyncio_has_closed_its_socket(tmp_path):
    async def run():
        config = Config(tmp_path)
        server = running.Server(config, open_store(config), running.listen("127.0.0.1", 0))
        await server.start()
        (listener,) = server._listeners
        try:
            for _ in range(2):
                closed = listener.servers[0]
                closed.close()
                while listener.servers[:1] in ([], [closed]):  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                async with httpx.AsyncClient(trust_env=False, verify=False) as http:
                    assert (await http.get(f"{server.url}/healthz")).status_code == 200
        finally:
            await server.stop()

    asyncio.run(asyncio.wait_for(run(), 60))


SEARCHING = """
import asyncio, atexit, multiprocessing, pathlib, signal, sys, threading, time
from drawfour import Game, Rules
from drawfour.server import Config
from drawfour.server.workers._background import Background
from drawfour.server.running import serve
from drawfour.table import BotTurn

async def interrupt_work(node):
    view = Game.from_position(Rules(), hands=["red-1 red-2", "blue-1"], discards="red-5").view(0)
    background = Background(node.spawn)
    await background.run(abs, 1)
    for _ in range(8):
        node.spawn(background.run(time.sleep, 3600))
        node.spawn(node.searchers.search(BotTurn(0, None, "expert", 1, 1, 1), view))
    await asyncio.sleep(0)
    signal.raise_signal(signal.SIGINT)

def begin(server):
    server.tables.node.spawn(interrupt_work(server.tables.node))

own = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[3600], daemon=True)
own.start()
atexit.register(signal.raise_signal, signal.SIGINT)
serve(Config(pathlib.Path(sys.argv[1]), port=0), begin)
assert [thread.name for thread in threading.enumerate() if not thread.daemon] == ["MainThread"]
own.join(0.1)
assert multiprocessing.active_children() == [own]
"""


def test_ctrl_c_ends_just_the_servers_workers_at_once_and_a_second_one_is_quiet(tmp_path):
    with started([sys.executable, "-c", SEARCHING, tmp_path], stderr=subprocess.PIPE) as process:
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 0)


@pytest.mark.parametrize("command", [["backup", "copy.sqlite3"], ["hide-name", "Rude"]])
def test_a_database_that_belongs_to_another_user_is_explained(monkeypatch, capsys, command):
    def refuse(path, stat=Path.stat, **options):
        if "theirs" in path.parts:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return stat(path, **options)

    monkeypatch.setattr(Path, "stat", refuse)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    status, _, err = called(capsys, *command, "--data", "theirs")
    assert (status, "or with sudo" in err) == (2, True)


STOPPED = """
import pathlib, signal, sys
from drawfour.cli import main

pathlib.Path.rename = lambda *_: signal.raise_signal(getattr(signal, sys.argv[1]))
main(["backup", sys.argv[2], "--data", sys.argv[3]])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="has no such signals")
def test_an_interrupted_backup_leaves_nothing_and_a_killed_one_is_cleared_up(tmp_path):
    config, copy = Config(tmp_path), tmp_path / "copies" / "[a].sqlite3"
    connect(tmp_path / FILE_NAME).close()
    copy.parent.mkdir()
    for name, left in ("SIGTERM", 0), ("SIGKILL", 1):
        subprocess.run([sys.executable, "-c", STOPPED, name, copy, tmp_path], timeout=60)
        assert len(list(copy.parent.iterdir())) == left
    back_up(config, copy)
    assert list(copy.parent.iterdir()) == [copy]
