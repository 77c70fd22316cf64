"""The server's own routes, rooms and store in this process, on a clock that the test winds."""

import httpx
from table.sitting import Device, Sitting

from drawfour.server import Config
from drawfour.server._app import App
from drawfour.server._call import COOKIE
from drawfour.server._tables import do_chores
from drawfour.server.reach._addresses import Addresses, Origins

INSTANT = {"pace": "instant"}


class Club(Sitting):
    """With a `url`, on PostgreSQL."""

    def __init__(self, path=":memory:", url=None, **limits):
        super().__init__(path, **limits)
        if url is not None:
            from drawfour.store.postgres import PostgresStore

            async def open_store():
                await self.store.close()
                return PostgresStore(url)

            self.store = self.run(open_store())
            self.restart()

    def restart(self):
        super().restart()
        self.addresses = Addresses()
        self.app = App(self.tables, self.addresses, Origins(Config(None, host="0.0.0.0")))

    def person(self, name, address="127.0.0.1"):
        return Person(self, name, address)

    def chores(self):
        self.run(do_chores(self.tables))

    def select(self, statement, *values):
        return self.run(self.store.select(statement, *values))

    def everything(self):
        """All that the database holds, with its rounds unpacked, as one text."""
        from drawfour.players._archive import unpack

        tables = "tables entries profiles devices seatings rounds results waiting matches listings"
        rows = [self.select(f"SELECT * FROM {table}") for table in [*tables.split(), "signed_out"]]
        return repr([rows, [unpack(body) for (body,) in self.select("SELECT body FROM rounds")]])

    def finish(self, *devices, winner=0):
        """Stages a round that the seat wins with its first card."""
        hands = [f"blue-{seat + 1} green-{seat + 1}" for seat in range(len(self.players))]
        hands[winner] = "red-1"
        self.stage(*hands, draw="yellow-1 yellow-2", turn=winner)
        mover = next((device for device in devices if device.view["seat"] == winner), None)
        if mover is not None:
            assert mover.move("play red-1") == "ack"
        assert self.wait(600, lambda: self.game.turn is None) < 600
        self.now += 1

    @property
    def players(self):
        return self.room._log.table.setup.players

    def match(self, *people, **wish):
        """Puts them in the queue, and connects each to the table that they get."""
        tickets = [person.queue(**wish) for person in people]
        for _ in range(self._limits.match_wait_seconds + 1):
            codes = [
                p.post("/api/queue/wait", token=t)["code"]
                for p, t in zip(people, tickets, strict=True)
            ]
            if all(codes):
                (self.code,) = set(codes)
                return [Device(self, ticket) for ticket in tickets]
            self.now += 1
        raise AssertionError("Nobody was seated.")


class Person:
    """A browser, with its cookie."""

    def __init__(self, club, name, address):
        self.club, self.name, self.address = club, name, address
        self.token = None

    async def sending(self, method, path, **options):
        headers = {"Cookie": f"{COOKIE}={self.token}"} if self.token else {}
        transport = httpx.ASGITransport(self.club.app, client=(self.address, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://club.test") as client:
            reply = await client.request(method, path, headers=headers, **options)
        if "set-cookie" in reply.headers:
            self.token = reply.cookies.get(COOKIE)
        return reply

    def request(self, method, path, **options):
        return self.club.run(self.sending(method, path, **options))

    def _answer(self, reply):
        """The body, or a refusal's code."""
        return reply.json() if reply.is_success else reply.json()["code"]

    def get(self, path, **params):
        return self._answer(self.request("GET", path, params=params))

    def post(self, path, **body):
        return self._answer(self.request("POST", path, json=body))

    @property
    def profile(self):
        return self.get("/api/profile")

    @property
    def rounds(self):
        return self.get("/api/profile/rounds")["rounds"]

    @property
    def progress(self):
        return {a["name"]: a["progress"] for a in self.profile["achievements"] if a["progress"]}

    def host(self, **body):
        made = self.post(
            "/api/tables", **{"name": self.name, "profile": {}, "settings": INSTANT, **body}
        )
        self.club.code = made["code"]
        return Device(self.club, made["token"])

    def join(self, **body):
        body = {"name": self.name, "profile": {}, **body}
        return Device(self.club, self.post(f"/api/tables/{self.club.code}/seats", **body)["token"])

    def queue(self, **wish):
        return self.post("/api/queue", name=self.name, **wish)["token"]
