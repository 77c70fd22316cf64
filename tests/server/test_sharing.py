"""Inviting over the internet, through a stand-in for the tunnel."""

import asyncio
import json
import os
import signal
import sys

import httpx
import pytest
import tunneling
from serving import ServerProcess, eventually

from drawfour.cli import main
from drawfour.client import join
from drawfour.server import Config, running
from drawfour.server._database import open_store
from drawfour.server.reach import _tunnel

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")


@pytest.fixture
def program(tmp_path):
    return tmp_path / "bin"


def is_alive(program):
    try:
        os.kill(int((program / "pid").read_text()), 0)
    except ProcessLookupError:
        return False
    return True


def invitation(server, code, state):
    def ask():
        return server.request("GET", f"/api/tables/{code}/invitation").json()

    eventually(lambda: ask()["internet"]["state"] == state)
    return ask()


def visit(method, url, **options):
    return httpx.request(method, url, trust_env=False, verify=False, timeout=30, **options)


def test_a_table_that_is_open_is_shared_lost_shared_again_and_closed(tmp_path, program):
    variables = tunneling.installed(program) | {"TUNNEL_TOKEN": "theirs"}
    with ServerProcess(tmp_path, **variables) as server:
        code = server.make_table()["code"]
        assert invitation(server, code, "closed")["loopback"]
        for _ in range(2):
            server.request("POST", "/api/share", json={"open": True})
        shared = invitation(server, code, "open")
        flags, settings = json.loads((program / "command").read_text())
        assert (flags[:3], settings) == (["tunnel", "--config", os.devnull], [])
        assert flags[flags.index("--protocol") + 1] == "http2"
        assert (shared["loopback"], server.url in shared["url"]) == (False, False)
        with join(shared["url"], "Guest") as guest:
            assert [player["name"] for player in guest.about["players"]] == ["Host", "Guest"]

        os.kill(int((program / "pid").read_text()), signal.SIGKILL)
        assert invitation(server, code, "lost")["url"] == f"{server.url}/t/{code}"
        assert "The tunnel has stopped" in server.log.read_text()
        server.request("POST", "/api/share", json={"open": True})
        again = invitation(server, code, "open")["url"]
        assert visit("GET", again).status_code == 200
        origin = json.loads((program / "command").read_text())[0][-1]
        server.request("POST", "/api/share", json={"open": False})
        assert (invitation(server, code, "closed")["loopback"], is_alive(program)) == (True, False)
        with pytest.raises(httpx.ConnectError):
            visit("GET", origin)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_visitors_count_by_their_own_address_and_the_tunnel_ends_with_the_server(
    tmp_path, program, ending
):
    variables = tunneling.installed(program) | {"DRAWFOUR_TABLES_PER_ADDRESS": "1"}
    with ServerProcess(tmp_path, "--share", **variables) as server:
        code = server.make_table()["code"]
        public = invitation(server, code, "open")["url"].partition("/t/")[0]
        assert f"On the internet: {public}" in server.log.read_text()
        for address, forwarded, status in (1, 1, 201), (1, 2, 429), (2, 1, 201):
            headers = {"CF-Connecting-IP": f"203.0.113.{address}"}
            headers["X-Forwarded-For"] = f"203.0.113.{forwarded}"
            made = visit("POST", f"{public}/api/tables", json={"name": "A"}, headers=headers)
            assert made.status_code == status
        at_home = {"CF-Connecting-IP": "127.0.0.1", "Host": "localhost"}
        for path in "share", "lan":
            reply = visit("POST", f"{public}/api/{path}", json={"open": False}, headers=at_home)
            assert reply.json()["code"] == "local_only"
        seen = visit("GET", f"{public}/api/tables/{code}/invitation", headers=at_home).json()
        assert not {"internet", "addresses"} & seen.keys()
        server.process.send_signal(ending)
        eventually(lambda: not is_alive(program))
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(
    ("mood", "state", "detail"),
    [
        ("refuse", "failed", "no such host"),
        ("stall", "failed", "never-ready"),
        ("drop", "lost", "Retrying"),
    ],
)
def test_a_tunnel_that_does_not_connect_says_why(
    tmp_path, program, monkeypatch, mood, state, detail
):
    monkeypatch.setenv("PATH", tunneling.installed(program, mood)["PATH"])
    monkeypatch.setattr(_tunnel, "READY_SECONDS", 60 if mood == "refuse" else 4)
    monkeypatch.setattr(_tunnel, "NAMING_SECONDS", 0)

    async def run():
        config, failed = Config(tmp_path), asyncio.Event()
        server = running.Server(config, open_store(config), running.listen("127.0.0.1", 0))
        await server.start()
        tunnel = server.addresses.tunnel
        tunnel.on_change = lambda _: tunnel.state == state and failed.set()
        await tunnel.open()
        await failed.wait()
        await server.stop()
        return tunnel.detail

    assert detail in asyncio.run(asyncio.wait_for(run(), 90))
    assert not is_alive(program)


def test_a_name_is_not_shown_before_dns_can_have_it(monkeypatch):
    tunnel, waits = _tunnel.Tunnel(None, None), []

    async def sleep(seconds):
        waits.append((seconds, tunnel.url))

    async def run():
        log = asyncio.StreamReader()
        log.feed_data(b"|  https://new.example.org  |\nRegistered tunnel connection\n")
        log.feed_eof()
        tunnel.state = "opening"
        await tunnel._follow(log)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    asyncio.run(run())
    assert (waits, tunnel.url) == ([(10, None)], "https://new.example.org")


def test_the_way_to_install_it_is_one_that_this_computer_has(program, monkeypatch):
    monkeypatch.setenv("PATH", tunneling.installed(program)["PATH"])
    assert _tunnel.how_to_install().startswith("https://")
    (program / "cloudflared").rename(program / "brew")
    assert _tunnel.how_to_install() == "brew install cloudflared"


@pytest.mark.parametrize(
    ("flags", "said"),
    [([], "needs cloudflared"), (["--trusted-proxies", "127.0.0.1"], "leave out --public-url")],
)
def test_what_share_lacks_is_said_before_the_server_starts(
    tmp_path, monkeypatch, capsys, flags, said
):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["serve", "--share", "--no-browser", "--data", str(tmp_path), *flags]) == 2
    assert said in capsys.readouterr().err
