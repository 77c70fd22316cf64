"""Guests at a table in somebody's browser, as the relay brings them to its worker."""

import asyncio
import base64
import json
import re
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from players.club import Club
from server.test_serverless import Phone, asking
from table.sitting import Device

from drawfour.server import serverless
from drawfour.server._routes import guests


class Guest:
    def __init__(self, phone, secret, household="home"):
        self.phone, self.who = phone, (phone.code, secret, household)

    def ask(self, path, **body):
        """The body, or a refusal's code."""
        path = path if path.startswith("/") else f"/api/tables/{self.phone.code}/{path}"
        status, reply = self.phone.run(
            asking(self.phone.site, path, json.dumps(body).encode(), *self.who)
        )
        return reply if status < 400 else reply["code"]

    def join(self, name, **more):
        return Device(self.phone, self.ask("seats", name=name, **more)["token"])


def select(phone, statement):
    return phone.run(phone.tables.node.store.select(statement))


@pytest.fixture
def host(tmp_path):
    with closing(Phone(tmp_path / "host")) as phone:
        made = phone.ask("/api/tables", name="Ada", profile={"rename": True})
        phone.code, phone.token = made["code"], made["token"]
        yield phone


@pytest.fixture
def own(tmp_path):
    """A guest's own phone."""
    with closing(Phone(tmp_path / "own")) as phone:
        yield phone


def test_a_guest_reaches_no_other_route_and_no_other_table(host):
    before = host.download()
    other = host.ask("/api/tables", name="Ada", profile={})["code"]
    allowed = {("POST", route.path) for route in guests.router}
    assert {path.removeprefix("/api/tables/{code}/") for _, path in allowed} == {
        "/healthz", "seats", "return", "transfer", "rounds", "/api/rules", "/api/rules/length"
    }  # fmt: skip
    with closing(Club()) as server:
        routes = [*host.site._http.routes, *server.app._http.routes]
    tried = {(m, r.path) for r in routes for m in getattr(r, "methods", ()) if m != "HEAD"}
    assert {("POST", "/api/profile/delete"), ("GET", "/api/profile/export")} < tried

    def answer(number, method, path):
        # The device's own cookie, as a guest's secret.
        who = host.code, serverless._DEVICE + " " * number, "home"
        body = b'{"sure": true, "name": "Eve"}' if method == "POST" else None
        return host.run(asking(host.site, path, body, *who))[1].get("code")

    paths = [(m, re.sub(r"{.*?}", host.code, path)) for m, path in sorted(tried - allowed)]
    paths += [(m, path.replace("{code}", other)) for m, path in allowed if "{" in path]
    paths += [("POST", f"/api/tables/{host.code}/{up}/{other}/seats") for up in ("..", "%2e%2e")]
    paths += [("POST", f"/api/%74ables/{other}/seats")]
    assert {answer(n, *asked) for n, asked in enumerate(paths)} == {"not_found"}
    assert Guest(host, serverless._DEVICE).ask("return") == {"token": None}
    assert host.download() == before


def test_a_guests_socket_leads_to_their_table_whatever_it_names(host):
    other = host.ask("/api/tables", name="Ada", profile={})["code"]

    async def greet():
        heard, said = asyncio.Queue(), asyncio.Queue()
        path, who = f"/api/tables/{other}/socket", Guest(host, "ben").who
        task = asyncio.create_task(host.site.socket(path, heard.get, said.put_nowait, *who))
        heard.put_nowait('{"type": "hello"}')
        state = json.loads(await said.get())
        heard.put_nowait(None)
        await task
        return state["table"]["code"], state["you"]

    assert host.run(greet()) == (host.code, None)


def test_each_guest_has_a_seat_and_allowances_of_their_own(host):
    ben, cy = Guest(host, "ben"), Guest(host, "cy")
    first = ben.join("Ben", look=13, outfit={"level": 8, "back": "waves", "theme": "<b>"})
    assert (ben.join("Ben").id, cy.join("Cy").id) == (first.id, first.id + 1)
    shown = first.table["players"][1]
    assert shown["look"] == 13
    assert shown["profile"] == {"level": 8, "back": "waves", "theme": "classic"}
    assert Device(host, cy.ask("return")["token"]).id == first.id + 1
    assert "slow_down" in [ben.ask("/healthz") for _ in range(200)]
    assert cy.ask("/healthz")["app"] == host.ask("/healthz")["app"] == "drawfour"
    assert select(host, "SELECT name FROM profiles") == [("Ada",)]


def test_new_identities_do_not_bring_new_seats_without_end(host):
    for number in range(30):
        Guest(host, f"eve {number}").join("Eve").send("leave")
    assert Guest(host, "eve").ask("seats", name="Eve") == "slow_down"
    assert Guest(host, "ben", "elsewhere").join("Ben").id == 32


def test_a_guest_who_keeps_changing_the_table_stores_only_so_much(host):
    token, stored = Guest(host, "eve").ask("seats", name="Eve")["token"], []
    host.tables.allowances.messages._size = 10**6

    async def fidget():
        heard, said = asyncio.Queue(), asyncio.Queue()
        who = Guest(host, "eve").who
        task = asyncio.create_task(host.site.socket("", heard.get, said.put_nowait, *who))
        heard.put_nowait(json.dumps({"type": "hello", "token": token}))
        allowance = host.tables.allowances.change_bytes[serverless.Guest(*who).device]
        stored.append(allowance.left())
        allowance.owe(allowance.left() - 20_000)
        for number in range(100):
            heard.put_nowait(json.dumps({"type": "hold", "held": number % 2 == 0, "id": number}))
            while (answer := json.loads(await said.get()))["type"] == "state":
                pass
            stored.append(answer.get("code"))
        heard.put_nowait(None)
        await task

    host.run(fidget())
    assert stored[0] == 2_000_000
    assert stored.count("slow_down") > 50
    assert Device(host, host.token).send("add_bot") == "ack"


def test_only_the_tables_host_has_rules_tried_and_not_during_a_round(host):
    host.code = host.ask("/api/tables", name=None)["code"]
    ben, cy = Guest(host, "ben"), Guest(host, "cy")
    first, second = ben.join("Ben"), cy.join("Cy")
    assert second.table["host"] == first.id
    assert ben.ask("/api/rules", rules={"jump_in": True})["changes"]["jump_in"]
    assert cy.ask("/api/rules") == cy.ask("/api/rules/length", rules={}) == "host_only"
    assert first.send("start") == "ack"
    assert ben.ask("/api/rules/length", rules={}) == "round_in_progress"


@pytest.fixture
def played(host):
    """Ben, a guest, has won a round against Ada."""
    ben = Guest(host, "ben")
    host.finish(Device(host, host.token), ben.join("Ben", look=3), winner=1)
    return ben


def test_a_guests_round_counts_once_on_their_own_phone_as_on_a_server(host, own, played):
    with closing(Club()) as server:
        people = server.person("Ada"), server.person("Ben")
        server.finish(people[0].host(), people[1].join(look=3), winner=1)
        expected = people[1].profile
    (brought,), own.now = played.ask("rounds"), host.now
    own.ask("/api/profile/delete", sure=True)
    for _ in range(2):
        assert own.ask("/api/guest-rounds", brought) == {}
        assert own.ask("/api/profile") == expected
    for phone, round_id in (
        (own, brought["id"]),
        (host, select(host, "SELECT id FROM rounds")[0][0]),
    ):
        replay = phone.ask(f"/api/rounds/{round_id}/record")
        assert b'"Ada"' in replay
        assert b'"Ben"' in replay
    assert played.ask("rounds", after=brought["ended"]) == Guest(host, "eve").ask("rounds") == []


def unpacked(brought):
    return json.loads(zlib.decompress(base64.b64decode(brought["packed"])))


def test_no_guest_is_given_a_round_that_is_on_or_a_way_to_a_seat(host, played):
    host.stage("red-1 red-2", "blue-7 blue-8")
    (brought,) = played.ask("rounds")
    players = unpacked(brought)["players"]
    assert {key for player in players for key in player} == {"id", "name", "look", "badge"}
    assert {player["badge"]["profile"] for player in players} == {""}
    assert host.download()["games"] == []
    host.ask("/api/profile/delete", sure=True)
    assert played.ask("rounds") == []


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda r: r["steps"].pop(), "damaged_export"),
        (lambda r: r["players"].pop(), "damaged_export"),
        (lambda r: r.update(partners=[]), "damaged_export"),
        (lambda r: r.update(steps=[]), "damaged_export"),
        (lambda r: r.update(code="<script>"), "damaged_export"),
        (lambda r: r.update(padding=" " * 5_000_000), "damaged_export"),
        (lambda r: r["rules"].update(edition="next-year"), "newer_export"),
        (lambda r: r.update(rated=True), None),
    ],
)
def test_a_round_from_another_device_is_checked(own, played, change, code):
    (brought,) = played.ask("rounds")
    change(finished := unpacked(brought))
    brought["packed"] = base64.b64encode(zlib.compress(json.dumps(finished).encode())).decode()
    assert own.ask("/api/guest-rounds", brought).get("code") == code
    profile = own.ask("/api/profile")
    assert (profile["overall"]["rounds"], profile["rated_rounds"]) == (code is None, 0)


@pytest.mark.parametrize("by_message", [False, True])
def test_time_that_the_host_slept_through_runs_no_clock_and_seats_no_bot(host, by_message):
    ada, ben, cy = Device(host, host.token), *(Guest(host, n).join(n) for n in ("Ben", "Cy"))
    ada.send("configure", settings={"turn_seconds": 20, "round_seconds": 60})
    ada.send("start")
    cy.drop()
    before = ben.state
    host.now = host.tables.node.woke = host.now + 600
    if by_message:
        assert ben.send("chat", text="Hello?") == "ack"
    host.wait(1)
    assert (ben.state["view"], ben.state["clock"]) == (before["view"], before["clock"])
    assert ben.notices("timeout") + ben.notices("stand_in") == []
    host.wait(31)
    assert ben.notices("timeout")
    assert ben.notices("stand_in")


def test_a_gap_in_the_workers_time_is_sleep(host, monkeypatch):
    node, start = host.tables.node, host.tables.node._now()
    for later, woke in (1, 0), (2, 0), (60, start + 60), (61, start + 60):
        node.woke *= later > 1
        monkeypatch.setattr(serverless.time, "time", lambda later=later: start + later)
        assert (node._now(), node.woke) == (start + later, woke)


def test_a_table_with_guests_and_a_guests_rounds_of_format_4_still_open(tmp_path, own):
    frozen = Path(__file__).parents[1] / "players" / "format-4"
    expected = json.loads((frozen / "expected.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "host")) as db:
        db.executescript((frozen / "database.sql").read_text(encoding="utf-8"))
    with closing(Phone(tmp_path / "host")) as host:
        host.code = expected["code"]
        ben = Guest(host, expected["secret"])
        assert Device(host, ben.ask("return")["token"]).view["round_winner"] == 1
        assert ben.ask("rounds") == expected["guest_rounds"]
    assert own.ask("/api/guest-rounds", expected["guest_rounds"][0]) == {}
    assert own.ask("/api/profile")["overall"]["wins"] == 1
