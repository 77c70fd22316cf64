import subprocess
import sys

# In a process of its own, since it changes how the whole interpreter collects.
SCRIPT = """
import gc, weakref
from drawfour.server._garbage import Sweeper

class Knot:
    def __init__(self):
        self.me = self

gc.disable()
# The first pass takes a second, which puts the next full one off for a thousand.
sweeper, old = Sweeper(iter([0, 0, 1, 999, 1001, 1002]).__next__), Knot()
young, aged = weakref.ref(Knot()), weakref.ref(old)
sweeper.sweep()
del old
sweeper.sweep()
print(young() is None, aged() is None)
sweeper.sweep()
print(aged() is None)
"""


def test_young_cycles_go_at_once_and_old_ones_in_a_rare_full_pass():
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True)
    assert output.splitlines() == ["True False", "True"]
