"""Shows a page any position, by storing a table's log where a real server will find it."""

import hashlib
import json
import random
import secrets
import sqlite3
import time
from contextlib import closing
from itertools import islice

from browser.playing import sit
from browser.visiting import Wire

from drawfour import Game, Rules
from drawfour.record import Record

NAMES = ("Ada", "Mika", "Bolt", "Grandpa Joe", "Noor", "Pixel", "Zoë", "Ravi", "Lena", "Tom")


def position(hands, top="red-5", *, edition="classic", rulebook="casual", options=None, **more):
    """A game in which each hand is a string of cards, and seat 0 is on turn unless told."""
    draw = ["green-9", "green-8", "green-7", "green-6", "yellow-9", "yellow-8"]
    more = {"draw": draw, "seed": 0} | more
    rules = Rules(edition, rulebook, **options or {})
    return Game.from_position(rules, hands=[hand.split() for hand in hands], discards=[top], **more)


def shuffled(rules, counts, *, seed=0, **more):
    """A game with hands of those sizes."""
    deck = [str(card) for card in rules.deck]
    random.Random(seed).shuffle(deck)
    top = next((card for card in deck if "wild" not in card), deck[0])
    deck.remove(top)
    cards = iter(deck)
    hands = [list(islice(cards, count)) for count in counts]
    more |= {"draw": list(cards), "seed": seed}
    return Game.from_position(rules, hands=hands, discards=[top], **more)


def _log(game, players, settings, number, setup):
    """The entries of a table that has played this game so far, in the stored format."""
    record = Record(game.rules)
    record.add(game)
    first, *steps = record.rounds[-1].steps
    rules, seats = game.rules.to_dict(), [player["id"] for player in players]
    deal = {"number": number, "seats": seats, "rules": rules, "step": first, "whim": 1}
    deal["clock_seconds"] = settings.get("round_seconds", 0)
    setup = {"rules": rules, "settings": settings, "players": players, "last_id": seats[-1]} | setup
    opening = {"memory": {"chat": [], "requests": []}, "setup": setup, "deal": deal}
    stamp = {"at": time.time(), "elapsed": 0}
    return [stamp | entry for entry in (opening, *({"step": step} for step in steps))]


def _store(process, code, entries):
    rows = [(code, seq, json.dumps(entry).encode()) for seq, entry in enumerate(entries, 1)]
    with closing(sqlite3.connect(process.data / "drawfour.sqlite3", timeout=30)) as db, db:
        db.execute(
            "INSERT INTO tables (code, checkpoint, used) VALUES (?, 1, ?)", (code, time.time())
        )
        db.executemany("INSERT INTO entries (code, seq, body) VALUES (?, ?, ?)", rows)


class Staged:
    """The page plays `seat`, or watches if that is `None`. The other people move only by `move`.

    `players` has stored fields by seat, such as `{2: {"bot": "normal"}, 3: {"absent": True}}`, and
    further keywords are fields of the table's setup, such as `lesson`. Seat 0 is the host.
    """

    def __init__(
        self,
        process,
        page,
        game,
        *,
        seat=0,
        screen=False,
        names=NAMES,
        players=None,
        settings=None,
        number=1,
        **setup,
    ):
        self.page, self.seat, self.code = page, seat, secrets.token_hex(3).upper()
        self.tokens = [secrets.token_urlsafe(24) for _ in game.scores]
        seated = [
            {"id": i + 1, "name": names[i], "look": i, "since": time.time()}
            | {"token_hash": hashlib.sha256(token.encode()).hexdigest()}
            | (players or {}).get(i, {})
            for i, token in enumerate(self.tokens)
        ]
        settings = {"pace": "instant", "hints": True} | (settings or {})
        _store(process, self.code, _log(game, seated, settings, number, {"locked": True} | setup))
        self.others = {
            i: process.connect(self.code, self.tokens[i])
            for i, player in enumerate(seated)
            if i != seat and not any(map(player.get, ("bot", "absent", "beside")))
        }
        self.wire = Wire(page)
        if seat is None:
            page.goto(f"{process.url}/t/{self.code}{'/screen' * screen}")
        else:
            sit(page, process.url, self.code, self.tokens[seat])
        page.locator("game-table .seat").first.wait_for(state="attached")
        self.wire.until(lambda wire: wire.state)

    def close(self):
        for client in self.others.values():
            client.close()

    @property
    def view(self):
        """What the page was last sent."""
        return self.wire.state["view"]

    def do(self, seat, kind, **keys):
        """Sends a message as another person, and waits until the page has drawn the outcome."""
        self.sent("move")
        client = self.others[seat]
        client.until(lambda state: state["seq"] >= self.wire.state["seq"])
        if kind == "move":
            keys["prompt"] = client.state["prompt"]
        if kind == "leave":
            # It is answered by closing the socket.
            client.send(type=kind)
            seq = client.state["seq"] + 1
        else:
            seq = client.do(kind, **keys)["seq"]
        self.wire.until(lambda wire: wire.state["seq"] >= seq)

    def move(self, move, seat=None):
        """Makes a move as another person: the one on turn, unless told."""
        self.sent("move")
        self.do(self.view["turn"] if seat is None else seat, "move", move=move)

    def sent(self, kind):
        """The page's messages of one type, once all that it has sent is answered."""
        self.page.locator("game-table:not([data-busy])").wait_for()
        return [message for message in self.wire.sent if message["type"] == kind]

    def moves(self):
        return [message["move"] for message in self.sent("move")]
