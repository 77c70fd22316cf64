"""Worker processes, which Ctrl-C passes by and which end when their parent does.

Compiled code lets no other thread or signal handler run, so a worker is always ended from outside.
"""

import importlib
import io
import os
import pickle
import queue
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from threading import Lock, Thread
from typing import IO, Any, ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

# Where the system counts a job's CPU time, the clock on the wall is only for one that sleeps.
_WALL_FACTOR = 12 if hasattr(signal, "SIGPROF") else 3
_WORKER = """
import sys
_, module, name, *sys.path[:] = sys.argv
from drawfour.pool import serve
serve(module, name)
"""
# Told of each worker's start and end. When our pipe closes, however we end, it kills the rest.
_MINDER = """
import os, sys
living = set()
for pid in map(int, sys.stdin):
    living.add(pid) if pid > 0 else living.discard(-pid)
for pid in living:
    try:
        getattr(os, "killpg", os.kill)(pid, 9)
    except OSError:
        pass
"""
_minding = Lock()


class WorkerError(Exception):
    """A worker could not be started, or has ended."""


class OverdueError(WorkerError):
    """A job has missed its deadline, and was stopped."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_python(*arguments: str, **options: Any) -> "subprocess.Popen[bytes]":
    """In a group of its own. In a session of its own, Linux might ignore how nice it is."""
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["process_group"] = 0
    return subprocess.Popen([sys.executable, *arguments], stdin=subprocess.PIPE, **options)


@cache
def _minder(parent: int) -> "subprocess.Popen[bytes]":
    """One for each parent, since we may have been forked."""
    silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return _start_python("-I", "-S", "-c", _MINDER, bufsize=0, **silent)


def _tell_minder(pid: int) -> None:
    with _minding, suppress(OSError):
        pipe = _minder(os.getpid()).stdin
        assert pipe is not None
        pipe.write(b"%d\n" % pid)


def _write(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(4) + message)
    pipe.flush()


def _read(pipe: IO[bytes]) -> bytes:
    """Empty at the end."""
    size = int.from_bytes(pipe.read(4))
    return message if len(message := pipe.read(size)) == size else b""


def _pump(pipe: Any, read: Callable[[Any], bytes], hear: Callable[[bytes], object]) -> Thread:
    """Hands on all that comes, and an empty text at the end."""

    def work() -> None:
        with pipe:
            while part := read(pipe):
                hear(part)
        hear(b"")

    (thread := Thread(target=work, daemon=True)).start()
    return thread


class Worker:
    """A process in which `answer`, a module's function, is asked one question at a time.

    What it prints goes to `hear`, on another thread, or else to our standard error.
    """

    def __init__(
        self, answer: Callable[[bytes], bytes], hear: Callable[[bytes], object] | None = None
    ) -> None:
        arguments = answer.__module__, answer.__name__, *map(str, sys.path)
        # So that a set of texts has the same order in every worker.
        env = os.environ | {"PYTHONHASHSEED": "0"} | ({"PYTHONIOENCODING": "utf-8"} if hear else {})
        pipes = {"stdout": subprocess.PIPE, "stderr": hear and subprocess.PIPE}
        self._process = _start_python("-u", "-c", _WORKER, *arguments, env=env, **pipes)
        self._hearing = hear and _pump(self._process.stderr, io.BufferedReader.read1, hear)
        _tell_minder(self._process.pid)
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._open = Lock()
        _pump(self._process.stdout, _read, self._answers.put)

    def ask(self, question: bytes, seconds: float | None) -> bytes:
        """After a `WorkerError` the process is gone."""
        process = self._process
        assert process.stdin is not None
        # If it has died, the missing answer says so.
        with suppress(OSError, ValueError):
            _write(process.stdin, question)
        try:
            if answer := self._answers.get(timeout=seconds):
                return answer
        except queue.Empty:
            self.close()
            raise OverdueError(f"took more than {seconds:g} s") from None
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        self.close()
        if hasattr(signal, "SIGPROF") and process.returncode == -signal.SIGPROF:
            raise OverdueError("used up its CPU time")
        raise WorkerError(f"ended its process with status {process.returncode}")

    def close(self) -> None:
        """From any thread, and as often as you like."""
        process = self._process
        if self._open.acquire(blocking=False):
            if sys.platform != "win32":
                # With whatever it has started, which would go on thinking.
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.kill()
            _tell_minder(-process.pid)
            assert process.stdin is not None
            with suppress(OSError):
                process.stdin.close()
        process.wait()
        if self._hearing:
            self._hearing.join(1)


def serve(module: str, name: str) -> None:
    """All that a worker's process does."""
    down, up = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a job prints or reads must not touch the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    answer = getattr(importlib.import_module(module), name)
    with suppress(BrokenPipeError):
        while question := _read(down):
            _write(up, answer(question))
    os._exit(0)


@cache
def _be_nice(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


def _end_after(seconds: float | None) -> None:
    """Of CPU time. The timer's signal has no handler, so the system ends the process."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds or 0)


def _do_job(question: bytes) -> bytes:
    niceness, seconds, pickled = pickle.loads(question)
    _be_nice(niceness)
    try:
        job = pickle.loads(pickled)
        _end_after(seconds)
        return pickle.dumps([job(), False])
    except Exception as error:
        error.add_note(f"In a worker: {traceback.format_exc()}")
        return pickle.dumps([error, True])
    finally:
        _end_after(None)


class Pool(Executor):
    """Each job has `seconds` of CPU time. One that fails in any way harms no other.

    Python's own pool can stop no job, loses all of them with one worker, and on Windows has no
    more than 61.
    """

    def __init__(self, count: int, niceness: int = 0, seconds: float | None = None) -> None:
        self._niceness, self._seconds = niceness, seconds
        self._threads = ThreadPoolExecutor(count)
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._changing = Lock()
        self._stopped = False

    def submit(self, work: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> Future[T]:
        return self._threads.submit(self._run, partial(work, *args, **named))

    def _take(self) -> Worker:
        with self._changing:
            if self._stopped:
                raise WorkerError("was stopped")
            if self._idle:
                return self._idle.pop()
            try:
                worker = Worker(_do_job)
            except OSError as error:
                raise WorkerError(f"could not start a process: {error}") from None
            self._workers.add(worker)
            return worker

    def _run(self, job: Callable[[], T]) -> T:
        question = pickle.dumps((self._niceness, self._seconds, pickle.dumps(job)))
        worker = self._take()
        try:
            answer = worker.ask(question, self._seconds and self._seconds * _WALL_FACTOR)
        except WorkerError:
            with self._changing:
                self._workers.discard(worker)
            raise
        self._idle.append(worker)
        outcome: list[Any] = pickle.loads(answer)
        # An error that had a name here would be in a cycle with this frame.
        if outcome.pop():
            raise outcome.pop()
        result: T = outcome[0]
        return result

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Waits for no job: each that is unfinished fails with `WorkerError`."""
        with self._changing:
            self._stopped = True
            workers, self._workers = self._workers, set()
        for worker in workers:
            worker.close()
        self._threads.shutdown()
