"""Which names a server answers to, and whether strangers can come by them."""

import httpx
import pytest
from players.club import Club

from drawfour.server import Config
from drawfour.server._app import App
from drawfour.server.reach._addresses import Addresses, Origins


@pytest.fixture
def asking():
    club = Club()

    def serve(**flags):
        app = App(club.tables, Addresses(), Origins(Config(None, **flags)))

        async def send(method, path, headers):
            async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
                return await client.request(method, f"http://127.0.0.1{path}", headers=headers)

        return lambda path, method="GET", **headers: club.run(send(method, path, headers))

    yield serve
    club.close()


def test_on_loopback_a_name_that_a_web_page_could_own_is_refused(asking, caplog):
    ask = asking()
    for host in "localhost:8044", "LOCALHOST.", "a.localhost", "pc.local", "[::1]:1", "10.0.0.2:80":
        assert ask("/api/options", host=host).json()["strangers"] is False
    for host in "rebound.example", "localhost.example:8044", "127.0.0.1.example", "notlocalhost":
        assert ask("/api/options", host=host).json()["code"] == "unknown_host"
        page = ask("/", host=host)
        assert (page.status_code, "--public-url" in page.text) == (403, True)
    (told,) = caplog.messages
    assert "rebound.example" in told
    assert "--trusted-proxies" in told


@pytest.mark.parametrize(
    ("flags", "host", "strangers"),
    [
        ({"public_url": "https://uno.example"}, "upstream", True),
        ({"trusted_proxies": ("127.0.0.1",)}, "uno.example", True),
        ({"host": "0.0.0.0"}, "uno.example", True),
        ({"host": "0.0.0.0"}, "nas:8044", False),
        ({"host": "192.168.1.4"}, "pc.fritz.box", False),
    ],
)
def test_a_server_that_is_meant_for_others_takes_any_name(asking, flags, host, strangers):
    assert asking(**flags)("/api/options", host=host).json()["strangers"] is strangers


@pytest.mark.parametrize("host", ["a" * 3000, "a/b", "a@b", "[::", "[1.2]", "a b", "a:1234567"])
def test_what_is_no_host_is_refused(asking, host):
    reply = asking(host="0.0.0.0")("/t/BCDFGH/qr.svg", host=host)
    assert (reply.status_code, reply.text) == (400, "The Host header does not name a host.")


def test_behind_a_proxy_that_rewrites_the_host_the_page_and_the_operator_are_told(asking, caplog):
    headers = {"host": "127.0.0.1:8044", "origin": "https://uno.example"}
    assert asking()("/healthz", "POST", **headers).json()["code"] == "foreign_origin"
    assert "'https://uno.example'" in caplog.text
    assert "--public-url" in caplog.text
    assert asking(public_url="https://uno.example")("/healthz", "POST", **headers).is_success
