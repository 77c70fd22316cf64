"""Jobs that never end."""

import collections
import itertools
import os
from pathlib import Path


def deaf(*_):
    """Inside one call, as compiled code is, where no other thread or signal handler runs."""
    collections.deque(itertools.repeat(None), 0)


def noted(*_):
    """Leaves its process's id in the current folder first."""
    Path(f"stalled-{os.getpid()}").touch()
    deaf()


def plain(*_):
    while True:
        try:
            while True:
                abs(0)
        except Exception:
            pass
