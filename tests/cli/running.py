import contextlib
import os
import re
import select
import subprocess
import sys
import threading

import httpx
import pytest

from drawfour.cli import main

COMMAND = [sys.executable, "-m", "drawfour"]
_DISPLAY = ("NO_COLOR", "FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS", "TERM", "COLORTERM")


def environment(**variables):
    return (
        {k: v for k, v in os.environ.items() if k not in _DISPLAY} | {"PYTHONUTF8": "1"} | variables
    )


def piped(*args, typed=b"", **variables):
    """Runs the command in a process of its own. Gives its status, output and errors."""
    done = subprocess.run(
        [*COMMAND, *map(str, args)],
        input=typed.encode() if isinstance(typed, str) else typed,
        capture_output=True,
        env=environment(**variables),
        timeout=120,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@contextlib.contextmanager
def started(command, *, seconds=120, **options):
    """A process that is killed when its time is up, so that no read from it waits for ever."""
    with subprocess.Popen(command, **{"env": environment()} | options) as process:
        deadline = threading.Timer(seconds, process.kill)
        deadline.start()
        try:
            yield process
        finally:
            deadline.cancel()
            process.kill()


def called(capsys, *args):
    """The same, in this process, for commands that read no input."""
    try:
        status = main([str(arg) for arg in args])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


@contextlib.contextmanager
def opened(folder, *args):
    """Gives the link. The settings of the user's own server must count for nothing."""
    own = {"DRAWFOUR_DATA": str(folder / "own"), "DRAWFOUR_LAN": "1", "DRAWFOUR_NO_BROWSER": "1"}
    env = environment(**own, TMPDIR=str(folder))
    with started(
        [*COMMAND, *map(str, args)], env=env, stdout=subprocess.PIPE, text=True
    ) as process:
        link = process.stdout.readline().split()[-1]
        base = re.match(r"http://127\.0\.0\.1:\d+", link)[0]
        with httpx.Client(base_url=base, trust_env=False, timeout=60) as http:
            yield link, http
        process.terminate()
        assert process.wait(60) == 0
    assert not [path for path in folder.iterdir() if path.is_dir()]


class Terminal:
    def __init__(self, process, line):
        self.process, self.line = process, line
        self._bytes, self._seen = b"", 0

    @property
    def shown(self):
        return self._bytes.decode(errors="replace")

    def wait_for(self, text):
        while (found := self._bytes.find(text.encode(), self._seen)) < 0:
            assert select.select([self.line], [], [], 60)[0], self.shown
            self._bytes += os.read(self.line, 4096)
        self._seen = found + len(text.encode())

    def type_at_prompt(self, keys):
        self.wait_for("1m>")
        os.write(self.line, keys.encode())


@contextlib.contextmanager
def in_a_terminal(*args, **variables):
    ours, theirs = pytest.importorskip("pty").openpty()
    env = environment(TERM="xterm-256color", **variables)
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    try:
        with started([*COMMAND, *map(str, args)], env=env, **streams) as process:
            yield Terminal(process, ours)
    finally:
        os.close(ours)
        os.close(theirs)
