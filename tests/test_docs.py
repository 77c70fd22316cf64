"""Runs and type-checks the Python examples of the README and the docs, and follows links.

A page's `python` and `pycon` blocks run in order and share their names. A `python` block that
follows `<!-- from PATH -->` must be that file, which has a test of its own, and is not run here.
"""

import doctest
import importlib
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Formatter
from typing import get_args, get_type_hints

import pytest

import drawfour
from drawfour.engine import REFUSALS
from drawfour.engine.events import GameEvent

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^(?:<!-- from (\S+) -->\n+)?```(python|pycon)\n(.*?)^```", re.M | re.S)
LINK = re.compile(r"\]\((?!https?:)([^)]+)\)")
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
OPTIONS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def having(pattern, paths):
    found = [path for path in sorted(paths) if re.search(pattern, path.read_text(encoding="utf-8"))]
    assert found
    return [path.relative_to(ROOT).as_posix() for path in found]


def run_session(test):
    runner = doctest.DocTestRunner(optionflags=OPTIONS)
    assert runner.run(test, clear_globs=False).failed == 0


@pytest.mark.parametrize("page", having(BLOCK, PAGES))
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = (ROOT / page).read_text(encoding="utf-8"), {"__name__": "example"}
    for block in BLOCK.finditer(text):
        source, language, code = block.groups()
        line = text.count("\n", 0, block.start(3))
        if source:
            assert code == (ROOT / source).read_text(encoding="utf-8")
        elif language == "python":
            exec(compile("\n" * line + code, ROOT / page, "exec"), names)
        else:
            test = doctest.DocTestParser().get_doctest(code, names, page, page, line)
            run_session(test)
            names = test.globs


def as_module(page):
    """The page's examples as one program, each line where it is on the page."""
    text = (ROOT / page).read_text(encoding="utf-8")
    lines = [""] * (text.count("\n") + 1)
    for block in BLOCK.finditer(text):
        source, language, code = block.groups()
        for number, line in enumerate(code.splitlines(), text.count("\n", 0, block.start(3))):
            if language == "pycon":
                lines[number] = line[4:] if line.startswith((">>> ", "... ")) else ""
            elif not source:
                lines[number] = line
    return "\n".join(lines)


# The checks do not install PyTorch, so what `train_ppo.py` takes from it has no types here.
WITHOUT_PYTORCH = """
[mypy]
[mypy-torch.*,sb3_contrib.*,stable_baselines3.*]
ignore_missing_imports = True
[mypy-train_ppo]
disallow_subclassing_any = False
"""


def test_every_example_passes_strict_mypy(tmp_path):
    for page in having(BLOCK, PAGES):
        (tmp_path / (re.sub(r"\W", "_", page) + ".py")).write_text(as_module(page), "utf-8")
    (tmp_path / "mypy.ini").write_text(WITHOUT_PYTORCH)
    flags = ["--strict", "--follow-imports=silent", f"--cache-dir={ROOT / '.mypy_cache' / 'docs'}"]
    done = subprocess.run(
        [sys.executable, "-m", "mypy", *flags, ".", *ROOT.glob("examples/*.py")],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(ROOT / "src")},
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("path", having(">>> ", ROOT.glob("src/drawfour/**/*.py")))
def test_docstrings(path):
    name = path.removeprefix("src/").removesuffix(".py").removesuffix("/__init__")
    module = importlib.import_module(name.replace("/", "."))
    # Read from the source, since a compiled module has lost its docstrings.
    source = (ROOT / path).read_text(encoding="utf-8")
    for docstring in re.findall(r'"""(.*?)"""', source, re.S):
        names = vars(drawfour) | vars(module)
        run_session(doctest.DocTestParser().get_doctest(docstring, names, path, path, 0))


def rows_of_views(heading):
    """For each row of that table in views.md: the names in its first cell."""
    section = (ROOT / "docs/views.md").read_text(encoding="utf-8").split(f"## {heading}\n")[1]
    cells = re.findall(r"^\|([^|]+)\|", section.split("\n## ")[0], re.M)[2:]
    return [set(re.findall(r"`(\w+)`", cell)) for cell in cells]


def test_views_md_has_every_key_of_a_view_and_no_other():
    keys = drawfour.Game(drawfour.Rules(), 2).view(0).to_dict().keys()
    assert set().union(*rows_of_views("The view")) == keys


def test_views_md_has_every_event_with_the_keys_that_everyone_gets():
    rows, result = rows_of_views("Events"), {"reason", "hands", "values", "gains"}
    for kind in get_args(GameEvent):
        for name in get_args(get_type_hints(kind)["type"]):
            wanted = {name, *kind.__required_keys__} - {"type"} - result
            assert any(wanted <= first for first in rows), name


def test_views_md_has_every_refusal_with_the_params_in_its_message():
    rows = rows_of_views("Refusals")
    for code, message in REFUSALS.items():
        wanted = {code, *(name for _, name, _, _ in Formatter().parse(message) if name)}
        assert any(wanted <= first for first in rows), code


def prose(path):
    return re.sub(r"^```.*?^```", "", path.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(path):
    """As GitHub makes them of the headings."""
    headings = re.findall(r"^#+ (.*)", prose(path), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", having(LINK, PAGES))
def test_links(page):
    for link in LINK.findall(prose(ROOT / page)):
        name, _, anchor = link.partition("#")
        target = (ROOT / page).parent / name if name else ROOT / page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
