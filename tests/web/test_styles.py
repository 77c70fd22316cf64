"""Each style has one home: a component's sheet reaches nothing outside that component."""

import re
from pathlib import Path

import pytest

from drawfour import web

SCRIPTS = Path(web.__file__).parent / "static" / "js"
SHEETS = sorted(SCRIPTS.rglob("*.css"))


def strays(css, roots):
    """The selectors that name none of the roots, and the animations not named after one."""
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.S)
    names = tuple(root.lstrip(".") for root in roots)
    found = [name for name in re.findall(r"@keyframes (\S+)", css) if not name.startswith(names)]
    css = re.sub(r"@keyframes[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}", "", css)
    root = "|".join(re.escape(root) if root[0] == "." else rf"(?<![\w.-]){root}" for root in roots)
    for rule in re.findall(r"([^{};]+)\{", css):
        while "(" in rule:
            rule = re.sub(r"\([^()]*\)", "", rule)
        if not rule.strip().startswith("@"):
            found += [s.strip() for s in rule.split(",") if not re.search(rf"({root})(?![\w-])", s)]
    return found


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.stem)
def test_a_sheet_styles_only_its_own_component(sheet):
    module = sheet.with_suffix(".js").read_text(encoding="utf-8")
    tags = re.findall(r'(?:customElements\.define|defineArt)\(\s*"([\w-]+)"', module)
    assert strays(sheet.read_text(encoding="utf-8"), [f".{sheet.stem}", *tags]) == []
    assert [other for other in SHEETS if other.stem == sheet.stem] == [sheet]


def test_strays_are_found():
    css = """
        .seat, [data-side] .seat :is(b, i), seat-ring > b { top: 0 }
        @media (width < 1px) { .seat b, .seats, p:not(.seat) { top: 0 } }
        @keyframes seat-pop { from { top: 0 } } @keyframes pop { 0%, 50% { top: 0 } }
    """
    assert strays(css, [".seat", "seat-ring"]) == ["pop", ".seats", "p:not"]
