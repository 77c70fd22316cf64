"""Shows the real page any position: a stand-in for the table's socket, over a real `Game`."""

import json
import random
from itertools import islice

from browser.playing import open_table

from drawfour import Game, IllegalMove, Rules
from drawfour.bots._hints import hint

NAMES = ("Ada", "Mika", "Bolt", "Grandpa Joe", "Noor", "Pixel", "Zoë", "Ravi", "Lena", "Tom")
SETTINGS = {
    "pace": "instant",
    "turn_seconds": 0,
    "round_seconds": 0,
    "auto_uno": False,
    "hints": None,
    "first": None,
    "blank_words": [],
}


def position(hands, top="red-5", *, edition="classic", rulebook="casual", options=None, **more):
    """A game in which each hand is a string of cards, and seat 0 is on turn unless told."""
    more = {"draw": ["green-9", "green-8", "green-7", "green-6", "yellow-9", "yellow-8"]} | more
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
    return Game.from_position(rules, hands=hands, discards=[top], draw=list(cards), **more)


class StagedTable:
    """Nobody moves but the page, and the test through `move`. `sent` has what the page said."""

    def __init__(self, page, server, game, *, seat=0, screen=False, names=NAMES, **changes):
        self.page, self.sent, self.seq, self.prompt = page, [], 0, 0
        self.socket = None
        self._set(game, seat=seat, names=names, **changes)
        page.route_web_socket("**/socket", self._connect)
        code = open_table(page, server)
        if screen:
            page.goto(f"{server}/t/{code}/screen")
        page.locator("game-table .seat").first.wait_for()

    def _set(self, game, *, seat=0, names=NAMES, settings=None, clock=None, **table):
        self.game, self.seat = game, seat
        count = len(game.scores)
        person = {"bot": None, "here": True, "stand_in": False, "left": False}
        players = [
            {"id": i, "name": name, "look": i, "rounds_won": 0, "matches_won": 0}
            | person
            | ({"bot": "normal"} if i % 3 == 2 else {})
            for i, name in enumerate(names[:count])
        ]
        self.table = {
            "code": "STAGED",
            "host": 0,
            "locked": True,
            "paused": False,
            "round": 1,
            "players": players,
            "seats": list(range(count)),
            "rules": game.rules.to_dict(),
            "changes": {},
            "settings": SETTINGS | (settings or {}),
            "hints": True,
            "lesson": None,
        } | table
        self.clock = {"running": True, "turn_ms": None, "round_ms": None, "round_floor_ms": None}
        self.clock |= clock or {}

    def restage(self, game, *, fresh=True, **changes):
        """Puts another game on the same page."""
        self._set(game, **changes)
        self.prompt += 1
        self.told = 0
        self.push(fresh=fresh)

    def move(self, move, seat=None):
        """Makes a move for any seat."""
        self._apply(move, seat)
        self.push()

    def push(self, *notices, fresh=False):
        """Sends the state, and waits until the page has drawn it."""
        self.page.evaluate(
            """() => {
              const table = document.querySelector("game-table");
              window.drawn = new Promise((resolve) => {
                table.show = (state) => {
                  delete table.show;
                  table.show(state);
                  requestAnimationFrame(() => setTimeout(resolve));
                };
              });
            }"""
        )
        self._send_state(notices, fresh)
        self.page.evaluate("drawn")

    def moves(self):
        """The moves that the page has sent, once all of them are answered."""
        self.page.locator("game-table:not([data-busy])").wait_for()
        return [message["move"] for message in self.sent if message["type"] == "move"]

    def _apply(self, move, seat):
        self.game.apply(move, seat)
        self.prompt += not move.startswith(("uno", "catch"))

    def _connect(self, socket):
        self.socket = socket
        socket.on_message(lambda text: self._receive(json.loads(text)))

    def _receive(self, message):
        self.sent.append(message)
        reply = {"type": "ack", "id": message.get("id")}
        if message["type"] == "hello":
            self.told = 0
            self._send_state((), fresh=True)
        elif message["type"] == "hint":
            move, reason = hint(self.game.view(self.seat))
            reply |= {"type": "hint", "prompt": self.prompt, "move": str(move), "reason": reason}
        elif message["type"] == "move":
            try:
                self._apply(message["move"], self.seat)
            except IllegalMove as error:
                reply |= {"type": "error", "code": error.code, "params": error.params}
            else:
                self._send_state((), fresh=False)
        self.socket.send(json.dumps(reply))

    def _send_state(self, notices, fresh):
        view = self.game.view(self.seat)
        shown, events = view.to_dict(), list(view.events)
        self.seq += 1
        state = {
            "type": "state",
            "seq": self.seq,
            "prompt": self.prompt,
            "view": shown,
            "moves": shown["moves"],
            "events": events[self.told :],
            "fresh": fresh,
            "you": self.seat,
            "table": self.table | {"phase": "scores" if shown["result"] else "playing"},
            "notices": notices,
            "clock": self.clock,
        }
        self.told = len(events)
        self.socket.send(json.dumps(state))
