"""Fails unless the installed drawfour is compiled, and plays every edition as plain Python does."""

import os
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src"
PLAY = """
from drawfour import Game, Rules
from drawfour.engine import EDITIONS
for edition in EDITIONS:
    game = Game(Rules(edition), 3, seed=1)
    print(game.playout("hard", seed=1), game.scores)
"""


def python(*arguments: str, **variables: str) -> str:
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, env=os.environ | variables, text=True)


version = python("-m", "drawfour", "--version")
assert "(compiled)" in version, version
assert python("-c", PLAY) == python("-c", PLAY, PYTHONPATH=str(SOURCE))
print(version)
