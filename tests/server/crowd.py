"""Tables of clients that play on through any trouble, and an audit of what they were promised."""

import itertools
import json
import threading
import time
from collections import Counter, defaultdict

from websockets.exceptions import WebSocketException

from drawfour import Rules
from drawfour.engine import EDITIONS
from drawfour.game import Referee
from drawfour.table import decode

# As the browser does: with no answer for this long, it pings, and then tries another connection.
PATIENCE = 1.5


class Player(threading.Thread):
    """Like a client behind a load balancer, it gets the next server at each reconnection."""

    def __init__(self, servers, code, token, stop):
        super().__init__(daemon=True)
        self.servers, self.code, self.token, self.stop = itertools.cycle(servers), code, token, stop
        self.acked = {}
        self.faults = []
        self.state = self.table = self.pending = None
        self._ids = itertools.count()

    def run(self):
        while not self.stop.is_set():
            try:
                with next(self.servers).socket(self.code, open_timeout=PATIENCE) as socket:
                    self._play(socket)
            except (OSError, WebSocketException):
                time.sleep(0.1)
            except Exception as error:
                self.faults.append(repr(error))
                return

    def _play(self, socket):
        socket.send(json.dumps({"type": "hello", "token": self.token}))
        pinged = False
        while not self.stop.is_set():
            try:
                frame = json.loads(socket.recv(PATIENCE))
            except TimeoutError:
                if pinged:
                    raise
                pinged = True
                socket.send('{"type": "ping"}')
                continue
            pinged = False
            if message := self._respond(frame):
                time.sleep(0.02)
                socket.send(json.dumps(message))

    def _respond(self, frame):
        if frame["type"] == "state":
            if self.state and frame["seq"] < self.state["seq"] + (not frame["fresh"]):
                self.faults.append(f"seq went from {self.state['seq']} to {frame['seq']}")
            self.state, self.table = frame, frame.get("table", self.table)
            if self.pending:
                return self.pending if frame["fresh"] else None
        elif frame["type"] == "ack":
            self.acked[frame["id"]] = self.pending.get("move")
            self.pending = None
            return None
        elif frame["type"] == "error":
            if frame["code"] == "not_saved":
                return None if "fatal" in frame else self.pending
            if frame["code"] not in ("stale", "round_in_progress"):
                self.faults.append(frame)
            self.pending = None
        elif self.pending:
            return None
        self.pending = self._next()
        return self.pending

    def _next(self):
        if self.state is None:
            return None
        view, message = self.state["view"], {"id": f"k{next(self._ids)}"}
        if self.table["phase"] != "playing":
            return message | {"type": "start"} if self.table["host"] == self.state["you"] else None
        if view["turn"] != view["seat"]:
            return None
        move = self.state["moves"][0]
        move += " uno" if move.startswith("play") else ""
        return message | {"type": "move", "prompt": self.state["prompt"], "move": move}


class Crowd:
    """Tables of two people and a bot, the people starting on different servers if there are two."""

    def __init__(self, servers, tables):
        self.stop = threading.Event()
        self.players = []
        for edition in itertools.islice(itertools.cycle(EDITIONS), tables):
            rules = {"edition": edition, "rulebook": "official", "hand_size": 3}
            # One who is handed a last card can be caught, and the move on its way be refused.
            rules["seven_zero"] = False
            made = servers[0].make_table(rules=rules, bots=["normal"])
            guest = servers[-1].take_seat(made["code"])
            for token, order in (made["token"], servers), (guest["token"], servers[::-1]):
                self.players.append(Player(order, made["code"], token, self.stop))

    def __enter__(self):
        for player in self.players:
            player.start()
        return self

    def __exit__(self, *error):
        self.stop.set()
        for player in self.players:
            player.join(PATIENCE)

    def plays_on(self, moves=3):
        """Waits until every player has made more moves, and says how long that took."""
        start = time.monotonic()
        wanted = {player: len(player.acked) + moves for player in self.players}
        while behind := [player for player, count in wanted.items() if len(player.acked) < count]:
            assert not (faults := [p.faults for p in self.players if p.faults]), faults
            assert time.monotonic() - start < 90, [(p.state, p.pending) for p in behind]
            time.sleep(0.02)
        return time.monotonic() - start

    def audit(self, rows):
        """Given every (code, seq, body): each acknowledged move is there once, and all verifies."""
        logs = defaultdict(list)
        for code, seq, body in sorted(rows):
            assert seq == len(logs[code]) + 1
            logs[code].append(decode(body))
        for player in self.players:
            assert not player.faults
            log = logs[player.code]
            assert max(Counter(entry.request for entry in log if entry.request).values()) == 1
            stored = {entry.request: entry.step and entry.step["move"] for entry in log}
            for message_id, move in player.acked.items():
                assert stored[f"{player.state['you']}:{message_id!a}"] == move
        for entry in itertools.chain(*logs.values()):
            if entry.deal is not None:
                game = Referee.replay(Rules.from_dict(entry.deal.rules), entry.deal.step).game
            elif entry.step is not None:
                Referee(game).follow(entry.step)
