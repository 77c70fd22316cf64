"""Runs the unit tests of the page's logic, which need Node and no browser."""

import shutil
import subprocess
from pathlib import Path

import pytest
from needs import lacking

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_under_node(file):
    node = shutil.which("node") or lacking("Node is not installed")
    run = subprocess.run([node, "--test", file], capture_output=True, text=True, timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
