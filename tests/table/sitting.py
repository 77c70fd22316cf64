"""A table in the server's own rooms and store, on a clock that the test winds by hand."""

import asyncio
import itertools
import json
from pathlib import Path

from drawfour import Game, Rules
from drawfour.protocol import Limits, messages
from drawfour.server._node import Node
from drawfour.server._tables import Tables
from drawfour.server.sockets._socket import Outbox
from drawfour.store import SqliteStore
from drawfour.table.log._entries import Deal, Entry

PILE = "green-3 green-4 green-6 green-8 green-9 yellow-3 yellow-4 yellow-6 yellow-8 yellow-9 " * 2
DEADLINE_SECONDS = 180
_IDS = itertools.count()


class Frames(list):
    """A wire that keeps what it is sent."""

    def send(self, texts):
        self.extend(map(json.loads, texts))

    def close(self, code):
        pass


class Device(Outbox):
    """One connection's end: every frame that it was sent."""

    def __init__(self, sitting, token, **hello):
        self.frames = Frames()
        super().__init__(self.frames)
        self.sitting, self.token = sitting, token
        self.room = sitting.room
        self.connection = sitting.run(self.room.connect(token, self, messages.Hello(**hello)))

    @property
    def states(self):
        return [frame for frame in self.frames if frame["type"] == "state"]

    @property
    def state(self):
        return self.states[-1]

    @property
    def view(self):
        return self.state["view"]

    @property
    def table(self):
        return next(state["table"] for state in reversed(self.states) if "table" in state)

    @property
    def id(self):
        return self.state["you"]

    def events(self, kind):
        return [e for state in self.states for e in state["events"] if e["type"] == kind]

    def notices(self, kind):
        return [n for state in self.states for n in state["notices"] if n["type"] == kind]

    def answers(self, message_id):
        """`ack` or the error's code, for each answer to that id."""
        answers = [frame for frame in self.frames if frame.get("id") == message_id]
        return [frame.get("code", frame["type"]) for frame in answers]

    def sending(self, kind, **keys):
        message = messages.read_message(json.dumps({"type": kind, **keys}).encode())
        return self.room.handle(self.connection, message)

    def send(self, kind, **keys):
        """Gives the answer, or `None` while there is none."""
        message_id = keys.setdefault("id", f"m{next(_IDS)}")
        self.sitting.run(self.sending(kind, **keys))
        return next(reversed(self.answers(message_id)), None)

    def move(self, move, **keys):
        return self.send("move", **{"move": move, "prompt": self.state["prompt"], **keys})

    def drop(self):
        self.room.disconnect(self.connection)
        self.sitting.wait(0)

    def again(self, **hello):
        """The same player on a new connection."""
        return Device(self.sitting, self.token, **hello)


class Sitting:
    def __init__(self, path=":memory:", **limits):
        self.now = 1_800_000_000.0
        self._runner = asyncio.Runner()
        self._limits = Limits(**limits)
        self.code = None

        async def open_store():
            return SqliteStore(Path(path))

        self.store = self.run(open_store())
        self.restart()

    def run(self, work):
        return self._runner.run(asyncio.wait_for(work, DEADLINE_SECONDS))

    def together(self, *works):
        async def gathered():
            await asyncio.gather(*works)

        self.run(gathered())

    def close(self):
        self.run(self.tables.node.close())
        self._runner.close()

    def restart(self):
        """As after a crash: nothing is left but the store."""
        node = Node(self.store, self._limits, lambda: self.now)
        self._wakings = {}
        node.wake = self._wakings.__setitem__
        self.tables = Tables(node)

    @property
    def room(self):
        return self.run(self.tables.open(self.code, "here"))

    @property
    def game(self):
        return self.room._log.table.play.game

    def seat(self, people=2, *, bots=(), rules=None, lesson=None, **settings):
        """Makes the table. The host is in seat 0, then come the bots, then the guests."""
        asked = messages.NewTable("Ann", rules or {}, list(bots), settings, lesson)
        self.code, token = self.run(self.tables.make_table(asked, "here"))
        return [Device(self, token), *(self.join(f"Guest {n}") for n in range(1, people))]

    def join(self, name, **more):
        return Device(self, self.run(self.room.join(messages.NewSeat(name, **more)))[1])

    def watch(self):
        return Device(self, None)

    def stage(self, *hands, discards="red-5", draw=PILE, bot_seed=1, **position):
        """Deals this position, as `start` deals a shuffled one."""

        def change(table, now):
            setup = table.setup
            rules = Rules.from_dict(setup.rules)
            piles = {"hands": hands, "discards": discards, "draw": draw}
            game = Game.from_position(rules, **piles, **{"seed": 0} | position)
            seats = [player.id for player in setup.players]
            deal = Deal(
                1, seats, setup.rules, game._log.steps[0], bot_seed, setup.settings.round_seconds
            )
            return Entry(deal=deal)

        self.run(self.room.change(change))

    @property
    def wake_at(self):
        return self._wakings.get(self.tables.live[self.code].tick)

    def wait(self, seconds, until=lambda: False):
        """Lets that much time pass, or less if the condition comes true. Gives the time taken."""
        start, room = self.now, self.room
        for _ in range(100_000):
            if until():
                return self.now - start
            if self.wake_at is None or self.wake_at > start + seconds:
                self.now = start + seconds
                return seconds
            self.now = max(self.now, self.wake_at)
            self.run(room.tick())
        raise AssertionError("The table never comes to rest.")

    def play_out(self, *devices):
        """Each person makes the first legal move until the round is over."""
        for _ in range(20_000):
            if devices[0].view["turn"] is None:
                return
            mover = next((d for d in devices if d.view["seat"] == d.view["turn"]), None)
            prompt = devices[0].state["prompt"]
            if mover is not None:
                assert mover.move(mover.state["moves"][0]) in ("ack", None)
            assert self.wait(600, lambda old=prompt: devices[0].state["prompt"] != old) < 600
        raise AssertionError("The round never ends.")
