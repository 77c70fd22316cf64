"""Worker processes that leave Ctrl-C to their parent, and end when it does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


def _start(niceness: int) -> None:
    # Ctrl-C reaches the whole group of processes.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A new process inherits this, which covers it until it gets to `_start`."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Pool(ProcessPoolExecutor):
    def __init__(self, count: int, niceness: int = 0) -> None:
        # Spawned, since a fork would inherit threads and open sockets.
        super().__init__(count, multiprocessing.get_context("spawn"), _start, (niceness,))
        self._started: set[BaseProcess] = set()

    def submit(self, work: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> Future[T]:
        with _ctrl_c_held():
            others = set(multiprocessing.active_children())
            try:
                return super().submit(work, *args, **named)
            finally:
                self._started |= set(multiprocessing.active_children()) - others

    def stop(self) -> None:
        """Waits for no job, only for the pool's thread, which would race with Python's exit."""
        for process in self._started:
            process.kill()
        self.shutdown()
