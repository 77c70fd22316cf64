"""Play at an online table. The table's news and the player's lines arrive in one queue."""

import queue
import threading
import time
from typing import Any

from drawfour import Move, Rules
from drawfour.cli._rules import heading
from drawfour.cli._terminal import _keyboard as keyboard
from drawfour.cli._terminal._interface import Interface, forced
from drawfour.cli._terminal._screen import Screen
from drawfour.cli.words._text import written
from drawfour.client import TableError
from drawfour.client.connection import OFFLINE, Line, Link, Message, State

_COMMANDS = {
    "say": "chat, as in: say good game",
    "start": "deal, if you are the host",
    "pause": "stop the game for everyone, or let it go on",
    "quit": "give up your seat; Ctrl-C keeps it",
}
_NOTICES = {
    "chat": "{name}: {text}",
    "reaction": "{name} reacts: {reaction}",
    "joined": "{name} joins the table.",
    "left": "{name} leaves the table.",
    "removed": "{name} is removed from the table.",
    "stand_in": "A bot plays for {name}, who is away.",
    "back": "{name} is back.",
    "host": "{name} is now the host.",
    "timeout": "{name} ran out of time.",
    "paused": "{name} pauses the game.",
    "resumed": "{name} lets the game go on.",
    "time_added": "{name} adds a minute.",
    "redealt": "The round could not be carried on, so it is dealt again.",
    "too_long": "The round has gone on too long, so time is called.",
    "round_ended": "{name} ends the round.",
    "skipped": "{name} skips to the end of the round.",
    "seat_moved": "{name} has moved to another device.",
}
# A decision with one answer is made after this pause, since haste would give the hand away.
_NATURAL_PAUSE = 1.0
# A number that comes this soon after another player has changed the choices meant the old ones.
_REACTION_SECONDS = 0.6


class OnlineSeat:
    def __init__(self, link: Link, token: str | None, screen: Screen) -> None:
        self._screen = screen
        self._watching = token is None
        self._person = keyboard.is_person()
        self._keys = keyboard.open_input()
        self._interface = Interface(screen, _COMMANDS)
        self._state = State()
        self._inbox = queue.SimpleQueue[Message | BaseException | list[str | None]]()
        self._line = Line(link, token, self._inbox.put)
        # Lines are held until their time has come, and at most one of a pipe's is read ahead.
        self._held: list[str | None] = []
        self._wants_line = threading.Semaphore(0)
        # The id of a message that has had no answer, and whether its state is still to come.
        self._waiting_for: str | None = None
        self._behind = True
        self._offline = False
        self._leaving = False
        self._forced: Move | None = None
        self._lobby: object = None
        self._overtaken_until = 0.0

    def run(self) -> bool:
        """Until the player stops. True if they still have their seat."""
        try:
            with self._keys.beside_output(self._read_lines):
                while not self._is_done():
                    self._take_next()
        except TableError as error:
            if not (self._leaving and error.code in ("left", "bad_token")):
                raise
        finally:
            self._line.close()
        return not (self._leaving or self._watching)

    def _read_lines(self) -> None:
        try:
            while (line := self._keys.read_line()) is not None:
                self._inbox.put([line])
                if not self._person:
                    self._wants_line.acquire()
            self._inbox.put([None])
        except KeyboardInterrupt as interrupt:
            self._inbox.put(interrupt)

    def _is_done(self) -> bool:
        if self._leaving:
            return self._waiting_for is None or self._offline
        settled = self._offline or not (self._waiting_for or self._behind)
        if self._held == [None]:
            # A watcher needs no input, and through a pipe sees the match out.
            return settled and (self._person or not self._watching or self._match_over())
        return settled and not self._person and self._match_over() and not self._is_host()

    def _match_over(self) -> bool:
        view = self._state.view
        return bool(view and view.winner is not None and self._watching == (view.seat is None))

    def _is_host(self) -> bool:
        return self._state.you is not None and self._state.about["host"] == self._state.you

    def _is_asked(self) -> bool:
        view = self._state.view
        if view is None or view.turn is None:
            return self._is_host()
        return view.turn == view.seat and self._forced is None and not self._state.about["paused"]

    def _take_next(self) -> None:
        settled = bool(self._state.about) and not (self._waiting_for or self._behind)
        line = self._held[0] if self._held else None
        if line is not None and self._state.about:
            # What a person types is meant for now. A pipe's moves wait until they are asked for.
            command = self._interface.command_in(line)
            if self._person or (settled and (self._is_asked() or command not in (None, "hint"))):
                del self._held[0]
                self._wants_line.release()
                if not self._person:
                    self._screen.echo(line)
                self._hear(line)
                return
        patience = None
        if self._forced and settled:
            patience = 0 if self._state.about["settings"]["pace"] == "instant" else _NATURAL_PAUSE
        try:
            item = self._inbox.get(timeout=patience)
        except queue.Empty:
            assert self._forced is not None
            self._move(self._forced)
            return
        if isinstance(item, BaseException):
            raise item
        if isinstance(item, list):
            self._held += item
        else:
            self._receive(item)

    def _send(self, kind: str, **keys: Any) -> None:
        self._waiting_for = self._line.send({"type": kind, **keys})

    def _move(self, move: Move) -> None:
        self._forced = None
        self._send("move", prompt=self._state.prompt, move=str(move))

    def _hear(self, line: str) -> None:
        if self._person and line[:1].isdigit() and time.monotonic() < self._overtaken_until:
            self._screen.say("The choices changed just then, so that was not played.")
            return
        meant = self._interface.hear(line)
        if isinstance(meant, Move):
            self._move(meant)
        elif meant == "quit":
            self._leaving = True
            self._waiting_for = None
            if not self._watching:
                self._send("leave")
        elif meant == "say":
            self._send("chat", text=line.partition(" ")[2])
        elif meant == "pause":
            self._send("pause", paused=not self._state.about["paused"])
        elif meant in ("hint", "skip", "start", ""):
            self._send(meant or "start")
        elif meant == "table":
            self._show_lobby()

    def _receive(self, message: Message) -> None:
        kind = message["type"]
        if message.get("id") == self._waiting_for:
            self._waiting_for = None
        if kind == "ack":
            # A state follows only if something changed, so a pong is what shows that all has come.
            self._behind = True
            self._line.ping()
        elif kind == "pong":
            self._behind = False
        elif kind == "state":
            self._see(message)
        elif kind == "hint":
            self._interface.show_hint(Move.parse(message["move"]), message["reason"])
        elif kind == "error":
            self._interface.refused(message["code"], message.get("params", {}), message["message"])
        elif kind == OFFLINE:
            self._offline = True
            self._screen.say("The connection is lost. Trying again...")

    def _see(self, message: Message) -> None:
        state, again, was_host = self._state, bool(self._state.about), self._is_host()
        could_play = state.view is not None and any(move.face for move in state.view.moves)
        by_another = not (self._waiting_for or self._behind)
        state.update(message)
        if not again:
            self._screen.say("You can type at any time. Try help.")
        if self._offline:
            self._screen.say("Connected again.")
        if message["fresh"]:
            self._offline = self._behind = False
        for notice in [] if message["fresh"] and again else message["notices"]:
            if notice["type"] in _NOTICES:
                words = {key: written(value) for key, value in notice.items()}
                self._screen.say(_NOTICES[notice["type"]].format_map(words))
        view = state.view
        if view is None:
            self._interface.to_lobby(Rules.from_dict(state.about["rules"]))
            self._forced = None
            lobby = state.about["host"], state.about["rules"], self._names()
            if self._lobby != lobby:
                self._lobby = lobby
                self._show_lobby()
            return
        self._lobby = None
        bots = {player["id"]: player["bot"] for player in state.about["players"]}
        levels = [bots.get(player) for player in state.about["seats"]]
        news = self._interface.see(view, state.names, state.about["round"], levels)
        if news and could_play and by_another:
            self._overtaken_until = time.monotonic() + _REACTION_SECONDS
        self._forced = None if state.about["paused"] else forced(view)
        if not again and state.about["paused"]:
            self._screen.say("The game is paused. Type pause to let it go on.")
        if not again and view.seat is None and not self._watching:
            self._screen.say("You will be dealt in next. Until then you are watching.")
        if view.turn is None and (news or was_host != self._is_host()):
            self._await_deal("next round" if view.winner is None else "play again")
        elif news and self._forced is None:
            self._interface.offer()
            if view.turn == view.seat and (left := message["clock"]["turn_ms"]) is not None:
                self._screen.say(f"You have {round(left / 1000)} seconds.", "dim")

    def _names(self) -> list[str]:
        here = [player for player in self._state.about["players"] if not player["left"]]
        return [written(p["name"]) + (f" ({p['bot']})" if p["bot"] else "") for p in here]

    def _show_lobby(self) -> None:
        game = heading(Rules.from_dict(self._state.about["rules"]))
        self._screen.say(f"{game}. At the table: {', '.join(self._names())}.")
        self._await_deal("deal")

    def _await_deal(self, label: str) -> None:
        if self._is_host():
            self._interface.offer(label)
        else:
            self._screen.say("Waiting for the host to deal.", "dim")
