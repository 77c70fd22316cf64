"""Runs the Python examples of the README, the docs and the docstrings, and follows links.

A page's `python` and `pycon` blocks run in order and share their names. A `python` block that
follows `<!-- from PATH -->` must be that file, which has a test of its own, and is not run here.
"""

import doctest
import importlib
import re
from pathlib import Path

import pytest

import drawfour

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


@pytest.mark.parametrize("path", having(">>> ", ROOT.glob("src/drawfour/**/*.py")))
def test_docstrings(path):
    name = path.removeprefix("src/").removesuffix(".py").removesuffix("/__init__")
    module = importlib.import_module(name.replace("/", "."))
    # Read from the source, since a compiled module has lost its docstrings.
    source = (ROOT / path).read_text(encoding="utf-8")
    for docstring in re.findall(r'"""(.*?)"""', source, re.S):
        names = vars(drawfour) | vars(module)
        run_session(doctest.DocTestParser().get_doctest(docstring, names, path, path, 0))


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
