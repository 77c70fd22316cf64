"""The relay by itself, in workerd."""

import itertools
import json
import runpy
import time
from contextlib import ExitStack

import pytest
from previewing import CLONE, Preview
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

KEY, OTHER_KEY = "k" * 48, "o" * 48
NUMBERS = itertools.count(1)
NEW_HOST = {"type": "new_host"}


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    folder = tmp_path_factory.mktemp("relay")
    (folder / "site").mkdir()
    with Preview(folder) as running:
        yield running


class Table:
    """A code of its own, called from an address of its own."""

    def __init__(self, preview, sockets):
        self.preview, self.sockets, number = preview, sockets, next(NUMBERS)
        self.code, self.address = f"T{number:05}", f"192.0.2.{number}"

    def call(self, key=None, code=None, address=None):
        url = f"ws://127.0.0.1:{self.preview.port}/relay/{code or self.code}"
        # Cloudflare sets this header. Nothing stands before workerd, so a test can.
        headers = {"CF-Connecting-IP": address or self.address}
        options = {"additional_headers": headers, "proxy": None, "close_timeout": 0}
        return self.sockets.enter_context(connect(url, subprotocols=key and [key], **options))

    def outcome(self, *args, **more):
        return refusal(self.call(*args, **more))


@pytest.fixture
def table(preview):
    with ExitStack() as sockets:
        yield Table(preview, sockets)


def refusal(socket):
    """Why it is closed, or None if it still answers."""
    try:
        socket.send("ping")
        while socket.recv(30) != "pong":
            pass
    except ConnectionClosed as closed:
        return closed.rcvd.reason
    return None


def closed_for(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(30)
    return closed.value.rcvd.reason


def heard(socket):
    return json.loads(socket.recv(30))


def test_each_guest_gets_only_what_is_meant_for_them(table):
    host, ben, cy = table.call(KEY), table.call(), table.call()
    names = {}
    for guest, text in (ben, "I am Ben"), (cy, '{"name": "Ben"}'):
        guest.send(text)
        said = heard(host)
        assert said["text"] == text
        assert table.address not in str(said)
        names[guest] = said["name"]
    host.send(json.dumps([[names[cy], "for Cy"], ["nobody", "lost"], [names[ben], "for Ben"]]))
    assert (ben.recv(30), cy.recv(30)) == ("for Ben", "for Cy")
    ben.close()
    assert heard(host).items() >= {"name": names[ben], "text": None}.items()


def test_only_the_key_that_made_a_code_hosts_it_also_after_a_restart(table, preview):
    assert table.outcome() == "no_such_table"
    host = table.call(KEY)
    assert refusal(host) is None
    host.close()
    preview.kill()
    preview.start()
    assert (table.outcome(OTHER_KEY), table.outcome("short")) == ("code_taken", "code_taken")
    early = table.call()
    assert (refusal(early), table.outcome(KEY), heard(early)) == (None, None, NEW_HOST)


def test_it_stores_no_key_address_or_word(table, preview):
    host, guest = table.call(KEY), table.call()
    guest.send("Grandma")
    host.send(json.dumps([[heard(host)["name"], "red-7"]]))
    assert guest.recv(30) == "red-7"
    files = [path for path in (preview.folder / "state").rglob("*") if path.is_file()]
    stored = b"".join(path.read_bytes() for path in files)
    assert b"hash" in stored
    assert [w for w in (KEY, table.address, "Grandma", "red-7") if w.encode() in stored] == []


def test_the_latest_tab_serves_everyone_and_the_one_before_takes_over(table):
    first, guest = table.call(KEY), table.call()
    guest.send("one")
    name = heard(first)["name"]
    second = table.call(KEY)
    assert (heard(first), heard(guest)) == (NEW_HOST, NEW_HOST)
    first.send(json.dumps([[name, "from the old tab"]]))
    guest.send("two")
    assert heard(second)["text"] == "two"
    second.close()
    assert heard(guest) == NEW_HOST
    guest.send("three")
    assert heard(first)["text"] == "three"


def test_a_guest_who_sends_too_much_is_closed_and_the_others_go_on(table):
    host, wordy, binary, quick, calm = table.call(KEY), *(table.call() for _ in range(4))
    wordy.send("x" * 200_001)
    binary.send(b"x")
    try:
        for _ in range(8):
            quick.send("x" * 200_000)
    except ConnectionClosed:
        pass
    assert [*map(closed_for, (wordy, binary, quick))] == ["too_large", "too_large", "slow_down"]
    calm.send("still here")
    assert "still here" in (heard(host)["text"] for _ in range(20))


def test_a_table_takes_sixty_guests_and_half_of_them_from_one_address(table):
    table.call(KEY)
    for address in "198.51.100.1", "2001:db8:0:1::":
        for number in range(30):
            here = address + f"{number + 1:x}" * (":" in address)
            assert table.outcome(address=here) is None
        assert table.outcome(address=here) == "too_many_guests"
    assert table.outcome() == "too_many_guests"


def test_past_thirty_wrong_codes_a_right_one_is_refused_too_but_not_its_host(table):
    table.call(KEY)
    assert {table.outcome(code=f"WRONG{n}") for n in range(30)} == {"no_such_table"}
    assert (table.outcome(code="WRONG0"), table.outcome()) == ("too_many_wrong_codes",) * 2
    assert (table.outcome(KEY), table.outcome(address="198.51.100.2")) == (None, None)


def test_an_address_makes_sixty_tables_an_hour(table):
    assert {table.outcome(KEY, f"{table.code}{n}") for n in range(60)} == {None}
    assert table.outcome(KEY) == "too_many_tables"
    assert table.outcome(KEY, f"{table.code}0") is None


def test_an_address_that_connects_without_end_is_refused(table):
    table.call(KEY)
    began, outcomes = time.monotonic(), []
    while "too_many_connections" not in outcomes and time.monotonic() - began < 130:
        with table.call() as guest:
            outcomes.append(refusal(guest))
    assert outcomes[:239] == [None] * 239
    assert outcomes[-1] == "too_many_connections"


def test_a_build_keeps_the_files_of_the_last_three_for_tables_that_began_with_them(tmp_path):
    build, versions = runpy.run_path(CLONE / "scripts" / "build_site.py"), []
    pages = ["join.html", *(f"join.{code}.html" for code in ("en", "de", "es"))]
    for number in 1, 2, 3, 4, 5, 5:
        files = dict.fromkeys([*pages, f"{build['VERSION']}/js/serverless/offline.js"], b"")
        build["write"](files | {f"{build['VERSION']}/js/a.js": b"%d" % number}, tmp_path)
        versions.append((tmp_path / "versions.txt").read_text().split()[-1])
    kept = {path.parts[-3]: path.read_text() for path in tmp_path.glob("v-*/js/a.js")}
    assert kept == dict(zip(versions[1:5], "2345", strict=True))
    assert {path.name.split(".")[2] for path in tmp_path.glob("join.de.*.html")} == set(kept)
    assert "join." not in (tmp_path / "offline.js").read_text()
