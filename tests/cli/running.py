import contextlib
import os
import subprocess
import sys
import threading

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
