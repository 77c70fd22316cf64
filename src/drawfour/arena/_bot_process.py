"""An entrant in a process of its own, where its crash or hang harms nobody else.

Questions go down pickled, and answers come up as lines of JSON.
"""

import contextlib
import json
import os
import pickle
import queue
import random
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from typing import IO, Any

from drawfour import Move, View
from drawfour.arena._by_views import BotError, guarded, new_bot
from drawfour.arena._entrants import maker_for
from drawfour.arena._plan import SimulationError
from drawfour.engine import Event

LOAD_SECONDS = 120
_LONGEST_TEXT = 10_000
_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import answer; answer()"


class Entrant:
    """Plays one seat at a time, as a `Bot`. Its process starts when needed, and after a death."""

    def __init__(self, name: str, move_seconds: float) -> None:
        self.name = name
        self.cpu_seconds = 0.0
        self._move_seconds = move_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._seat = self._told = 0

    def load(self) -> None:
        if self._process is None:
            self._answers = queue.SimpleQueue()
            command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
            # In a session of its own, Ctrl-C does not reach it and pass for a crash.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
            pipe = self._process.stdout
            threading.Thread(target=_hand_on, args=(pipe, self._answers), daemon=True).start()
            try:
                self._ask(LOAD_SECONDS, "load", self.name)
            except BotError:
                self.close()
                raise

    def sit_down(self, seat: int, seed: int) -> None:
        """A new instance of the bot, for a new round."""
        self._seat, self._told = seat, 0
        self.load()
        self._ask(self._move_seconds, "new", seed)

    def choose(self, view: View) -> Any:
        news, self._told = view.events[self._told :], len(view.events)
        return self._ask(self._move_seconds, "choose", replace(view, events=news))

    def _ask(self, seconds: float, *question: object) -> object:
        process = self._process
        assert process is not None
        assert process.stdin is not None
        # If it has died, the missing answer says so.
        with contextlib.suppress(OSError):
            process.stdin.write(pickle.dumps(question))
            process.stdin.flush()
        try:
            reply = json.loads(self._answers.get(timeout=seconds))
        except queue.Empty:
            self.close()
            raise BotError(self._seat, f"took more than {seconds:g} s") from None
        except ValueError:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(1)
            self.close()
            cause = f"ended its process with status {process.returncode}"
            raise BotError(self._seat, cause) from None
        self.cpu_seconds += reply["seconds"]
        if "cause" in reply:
            raise BotError(self._seat, reply["cause"], reply["trace"])
        return reply["move"]

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None and process.stdin is not None:
            if sys.platform != "win32":
                # With whatever the bot has started, which would go on thinking.
                with contextlib.suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                process.stdin.close()


def _hand_on(pipe: IO[bytes], answers: queue.SimpleQueue[bytes]) -> None:
    with pipe:
        for line in pipe:
            answers.put(line)
    answers.put(b"")


def answer() -> None:
    """The entrant's process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    down, up = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    # What the bot prints or reads must not touch the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    questions: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(down, questions), daemon=True).start()
    seated = _Seated()
    while True:
        kind, argument = questions.get()
        began = time.process_time()
        try:
            reply: dict[str, object] = {"move": getattr(seated, kind)(argument)}
        except BotError as error:
            reply = {"cause": error.cause[:_LONGEST_TEXT], "trace": error.trace[-_LONGEST_TEXT:]}
        reply["seconds"] = 0 if kind == "load" else time.process_time() - began
        print(json.dumps(reply), file=up, flush=True)


def _listen(pipe: IO[bytes], questions: queue.SimpleQueue[tuple[str, Any]]) -> None:
    """On a thread, so that even a bot that hangs ends with its tournament."""
    try:
        while True:
            questions.put(pickle.load(pipe))
    finally:
        os._exit(0)


class _Seated:
    def load(self, name: str) -> None:
        self._name = name
        try:
            maker_for(name)
        except SimulationError as error:
            raise BotError(0, f"cannot be loaded. {str(error).removesuffix('.')}") from None

    def new(self, seed: int) -> None:
        random.seed(seed)
        self._events: list[Event] = []
        self._bot = new_bot(self._name, 0, seed)

    def choose(self, view: View) -> str | None:
        self._events += view.events
        move = guarded(0, "raised", self._bot.choose, replace(view, events=self._events.copy()))
        if move is None:
            return None
        return (str(move) if isinstance(move, Move | str) else repr(move))[:_LONGEST_TEXT]
