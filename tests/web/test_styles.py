"""Sheets share one namespace, so a block's name must not be another's word for a state."""

import re
from pathlib import Path

from drawfour import web

SHEETS = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.S)
    for path in (Path(web.__file__).parent / "static" / "css").glob("*.css")
}
SHARED = ("theme.css", "site.css", "cards.css")


def test_no_block_is_named_like_a_state_in_another_sheet():
    blocks = {
        (name, sheet)
        for sheet, text in SHEETS.items()
        for name in re.findall(r"^\.([a-z-]+) \{", text, re.M)
        if sheet not in SHARED
    }
    states = {
        (name, sheet)
        for sheet, text in SHEETS.items()
        for name in re.findall(r"(?<=[a-z])\.([a-z-]+)", text)
    }
    # The art has no blocks of its own but its elements, so every class there is a part or a state.
    states |= {(name, "cards.css") for name in re.findall(r"\.([a-z-]+)", SHEETS["cards.css"])}
    assert ("pop", "table-effects.css") in blocks
    assert [
        (name, sheet, other)
        for name, sheet in sorted(blocks)
        for state, other in states
        if state == name and other != sheet
    ] == []
