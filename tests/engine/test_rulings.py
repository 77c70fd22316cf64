"""docs/rules.md and the tests cite the same rulings."""

import re
from pathlib import Path

HERE = Path(__file__).parent


def test_every_ruling_has_a_test_and_every_test_cites_a_real_one():
    page = (HERE.parents[1] / "docs" / "rules.md").read_text(encoding="utf-8")
    rulings = re.findall(r"^- \*\*([A-Z][0-9]+)\*\*", page, re.MULTILINE)
    tests = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py"))
    cases = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("cases/*.toml"))
    tested = {name.upper() for name in re.findall(r"^def test_([a-z][0-9]+)_", tests, re.MULTILINE)}
    assert sorted(tested) == sorted(rulings)
    assert set(re.findall(r'^name = "(\w+)', cases, re.MULTILINE)) <= tested
