import subprocess
import sys

# In a process of its own, since it changes how the whole interpreter collects.
SCRIPT = """
import gc, sys, weakref
from drawfour.server._garbage import Sweeper

class Knot:
    def __init__(self):
        self.me = self

gc.disable()
sweeper, old = Sweeper(), Knot()
young, aged = weakref.ref(Knot()), weakref.ref(old)
sweeper.sweep()
del old
sweeper.sweep()
print(young() is None, aged() is None)
ballast = [object() for _ in range(2 * sys.getallocatedblocks())]
sweeper.sweep()
print(aged() is None)
"""


def test_young_cycles_go_at_once_and_old_ones_when_memory_has_doubled():
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert output.splitlines() == ["True False", "True"]
