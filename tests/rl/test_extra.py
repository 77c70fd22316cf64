import subprocess
import sys

import pytest


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("package", ["gymnasium", "numpy", "pettingzoo"])
def test_without_the_extra_the_error_says_how_to_install_it(package):
    error = run(f"import sys; sys.modules[{package!r}] = None; import drawfour.rl").stderr
    assert error.endswith(f'needs {package}. Install it with: pip install "drawfour[rl]"\n')


def test_the_library_needs_no_numpy_and_the_environments_no_torch():
    loaded = run(
        "import sys, drawfour, drawfour.bots, drawfour.cli; print('numpy' in sys.modules);"
        "import drawfour.rl; print('torch' in sys.modules)"
    )
    assert loaded.stdout.split() == ["False", "False"]
