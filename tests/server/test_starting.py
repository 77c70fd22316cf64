"""`drawfour` and `drawfour serve`: ports, browsers, the home network and bad flags."""

import asyncio
import io
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import httpx
import pytest
import segno
from serving import ServerProcess, environment

from drawfour.cli import main
from drawfour.server import Config
from drawfour.server import running as _running
from drawfour.server._database import open_store
from drawfour.server.reach._networks import Network

# Another loopback address stands in for the home network's.
HOME = "127.0.0.2"
TAILNET = "127.0.0.3"


@contextmanager
def running(folder, **variables):
    """`drawfour` alone, on a machine with no screen."""
    env = environment(DRAWFOUR_DATA=str(folder), DISPLAY="", WAYLAND_DISPLAY="", BROWSER="")
    command = [sys.executable, "-m", "drawfour"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, env=env | variables, **pipes) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.kill()


def fake_browser(folder):
    script = folder / "browser"
    script.write_text(f'#!/bin/sh\necho "$1" >> "{folder}/opened"\n')
    script.chmod(0o755)
    return str(script)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a browser")
def test_with_no_browser_it_says_what_to_open_and_keeps_running(tmp_path):
    with running(tmp_path) as (process, url):
        assert url.startswith("http://127.0.0.1:")
        assert "Ctrl-C" in process.stdout.readline()
        assert f"Open {url} in yours" in process.stdout.readline()
        assert httpx.get(f"{url}/healthz", trust_env=False).json()["app"] == "drawfour"
        process.send_signal(2)
        assert (process.wait(60), process.stdout.read()) == (0, "")


def test_it_opens_the_browser_and_a_second_run_opens_the_first(tmp_path):
    browser, opened = fake_browser(tmp_path), tmp_path / "opened"
    with running(tmp_path, BROWSER=browser) as (_, url):
        with running(tmp_path, BROWSER=browser) as (second, same):
            assert (second.wait(60), same) == (0, url)
        for _ in range(600):
            if opened.read_text().split() == [url, url]:
                break
            time.sleep(0.05)
        assert opened.read_text().split() == [url, url]


def test_a_busy_port_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(_running, "USUAL_PORT", port)
        with _running.listen("127.0.0.1", None) as ours:
            assert ours.getsockname()[1] != port


@pytest.mark.parametrize(
    ("flags", "variables", "cause"),
    [
        (["--port", "eighty"], {}, "--port must be a whole number"),
        ([], {"DRAWFOUR_PORT": "70000"}, "DRAWFOUR_PORT must be"),
        ([], {"DRAWFOUR_LAN": "maybe"}, "DRAWFOUR_LAN must be 1 or 0"),
        ([], {"DRAWFOUR_WATCHERS": "0"}, "DRAWFOUR_WATCHERS must be"),
        (["--port", "BUSY"], {}, "is in use"),
        (["--data", "FILE"], {}, "cannot be used"),
        (["--database", "mysql://x"], {}, "--database must look like"),
        (["--public-url", "uno.example.org/games"], {}, "--public-url must be"),
        (["--trusted-proxies", "*"], {}, "--trusted-proxies must be"),
        (["--metrics", "high"], {}, "--metrics must be"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, monkeypatch, capsys, flags, variables, cause):
    for name, value in {"DRAWFOUR_DATA": str(tmp_path), **variables}.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as busy:
        filled = {"BUSY": str(busy.getsockname()[1]), "FILE": str(tmp_path / "file")}
        assert main(["serve", "--no-browser", *(filled.get(flag, flag) for flag in flags)]) == 2
    assert cause in capsys.readouterr().err


def test_a_postgres_that_cannot_be_used_is_named_without_its_password(postgres, capsys):
    url = postgres.url("missing").replace("drawfour@", "drawfour:hunter2@")
    for tried, cause in (
        (url, "does not exist"),
        (url.replace("hunter2", "hunter2%zz"), "not a URL"),
    ):
        assert main(["serve", "--no-browser", "--port", "0", "--database", tried]) == 2
        error = capsys.readouterr().err
        assert cause in error
        assert "hunter2" not in error


def test_a_second_server_on_the_same_data_is_refused(server, capsys):
    assert main(["serve", "--no-browser", "--data", str(server.data)]) == 2
    assert f"already running at {server.url}" in capsys.readouterr().err


def qr_of(url):
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(
        picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False
    )
    return picture.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_the_home_network_is_opened_from_this_machine_only(tmp_path, monkeypatch):
    found = [Network(HOME, "home"), Network(TAILNET, "tailscale")]
    monkeypatch.setattr("drawfour.server._routes.inviting.networks", lambda: found)

    async def scenario(server, http):
        code = (await http.post("/api/tables", json={"name": "Ann"})).json()["code"]
        invitation = (await http.get(f"/api/tables/{code}/invitation")).json()
        assert (invitation["loopback"], invitation["can_open"]) == (True, True)
        at_home = f"http://{HOME}:{server.port}"
        with pytest.raises(httpx.ConnectError):
            await http.get(f"{at_home}/healthz")
        for headers in {"Host": "rebound.local"}, {"X-Forwarded-For": "203.0.113.1"}:
            assert (await http.post("/api/lan", headers=headers)).json()["code"] == "local_only"
        foreign = await http.post("/api/lan", headers={"Origin": "http://evil.example"})
        assert foreign.json()["code"] == "foreign_origin"
        for reply in await asyncio.gather(http.post("/api/lan"), http.post("/api/lan")):
            assert reply.json() == {"url": at_home}
        invitation = (await http.get(f"/api/tables/{code}/invitation")).json()
        assert (invitation["url"], invitation["loopback"]) == (f"{at_home}/t/{code}", False)
        assert (await http.get(invitation["url"])).status_code == 200
        assert (await http.get(f"/t/{code}/qr.svg")).content == qr_of(invitation["url"])

        guest = {"X-Forwarded-For": "203.0.113.1"}
        assert (
            "addresses"
            not in (await http.get(f"/api/tables/{code}/invitation", headers=guest)).text
        )
        stray = await http.post("/api/lan", json={"address": "127.0.0.4"})
        assert stray.json()["code"] == "no_network"
        for chosen in TAILNET, HOME:
            await http.post("/api/lan", json={"address": chosen})
            invitation = (await http.get(f"/api/tables/{code}/invitation")).json()
            assert invitation["url"] == f"http://{chosen}:{server.port}/t/{code}"
            assert (await http.get(invitation["url"])).status_code == 200
            assert invitation["addresses"] == [
                {"address": address, "kind": kind, "chosen": address == chosen}
                for address, kind in found
            ]

    async def run():
        config = Config(tmp_path)
        server = _running.Server(config, open_store(config), _running.listen("127.0.0.1", 0))
        await server.start()
        try:
            async with httpx.AsyncClient(base_url=server.url, trust_env=False) as http:
                await scenario(server, http)
        finally:
            await server.stop()

    asyncio.run(run())


def test_a_public_url_goes_into_invitations_and_metrics_stay_off_the_public_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = "--public-url", "https://uno.example.org/", "--metrics", str(port)
    with ServerProcess(tmp_path, *flags) as server:
        made = server.make_table(bots=["easy"], rules={"opening": "number"})
        code, origin = made["code"], {"Origin": "https://uno.example.org"}
        invitation = server.request("GET", f"/api/tables/{code}/invitation", headers=origin).json()
        assert invitation["url"] == f"https://uno.example.org/t/{code}"
        with server.connect(code, made["token"]) as host:
            host.do("start")
            metrics = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
        assert "\ndrawfour_sockets 1.0\n" in metrics
        assert "\ndrawfour_entries_total 2.0\n" in metrics
        assert server.request("GET", "/metrics").status_code == 404
