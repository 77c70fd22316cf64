"""What the server can say is described once, and both clients have words for all of it.

The page's half is `tsc`'s to check: its tables of sentences are typed by the generated codes.
"""

import re
import runpy
from dataclasses import fields
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints, is_typeddict

import pytest

from drawfour import engine, protocol
from drawfour.cli.words._sentences import Cards, Teller, explained
from drawfour.engine.events import GameEvent

ROOT = Path(__file__).parents[1]
# The screen shows these by itself.
UNSPOKEN = {"turn", "pile_back"}
EVENTS = {
    name: kind for kind in get_args(GameEvent) for name in get_args(get_type_hints(kind)["type"])
}


def test_the_pages_types_are_the_servers():
    script = runpy.run_path(str(ROOT / "scripts" / "page_types.py"))
    written = script["TARGET"].read_text(encoding="utf-8")
    assert written == script["generate"](), "run `python scripts/page_types.py`"


def example(kind):
    if is_typeddict(kind):
        return {key: example(value) for key, value in get_type_hints(kind).items()}
    if get_origin(kind) is list:
        return [example(get_args(kind)[0])] * 2
    if get_origin(kind) is Literal:
        return get_args(kind)[0]
    return example(get_args(kind)[0]) if get_args(kind) else {str: "red-1"}.get(kind, kind(1))


@pytest.mark.parametrize("name", sorted(EVENTS.keys() - UNSPOKEN))
def test_the_terminal_has_words_for_an_event(name):
    event = example(EVENTS[name]) | {"type": name} | ({"why": "spent"} if name == "mark" else {})
    assert Teller(Cards(), ["Ada", "Bo"]).tell([event])


@pytest.mark.parametrize("name", get_args(get_type_hints(engine.EffectInfo)["type"]))
def test_the_terminal_has_words_for_an_effect(name):
    assert explained({"effects": [example(engine.EffectInfo) | {"type": name}], "with_two": None})


@pytest.mark.parametrize("option", engine.OPTIONS.values(), ids=lambda option: option.name)
def test_an_option_is_a_field_of_rules_and_has_a_name_on_the_page_and_in_the_docs(option):
    # Rules that differ in anything but a field are equal, and would share one deck.
    assert option.name in {field.name for field in fields(engine.Rules)}, "add it to Rules"
    words = (ROOT / "src/drawfour/web/static/js/words/option-words.js").read_text(encoding="utf-8")
    named = set(re.findall(r'([\w-]+)"?: t\(', words))
    assert {option.name, *option.values} - named == set(), "name it in js/words/option-words.js"
    assert f"`{option.name}`" in (ROOT / "docs/rules.md").read_text(encoding="utf-8")


def test_every_refusal_has_a_message_and_is_documented():
    """The terminal shows the message."""
    sources = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    raised = set(re.findall(r'\bRefusal\(\s*"(\w+)"', sources))
    assert len(raised) > 20
    assert raised - protocol.REFUSALS.keys() == set()
    docs = "".join((ROOT / "docs" / f).read_text("utf-8") for f in ("protocol.md", "views.md"))
    first_cells = "".join(re.findall(r"^\|([^|]+)\|", docs, re.MULTILINE))
    assert {*engine.REFUSALS, *protocol.REFUSALS} - {*re.findall(r"`(\w+)`", first_cells)} == set()


def test_the_page_has_words_for_every_reason_that_rules_are_refused_for():
    def text(*paths):
        return "".join(path.read_text(encoding="utf-8") for path in paths)

    raised = r'(?:RulesError|_refuse)\(\s*[^,]+,\s*"(\w+)"|bad_file\(\s*"(\w+)"'
    found = re.findall(raised, text(*(ROOT / "src/drawfour/engine").rglob("*.py")))
    reasons, scripts = {"".join(pair) for pair in found}, ROOT / "src/drawfour/web/static/js/words"
    words = text(scripts / "rule-errors.js", scripts / "option-words.js")
    assert len(reasons) > 25
    assert reasons - set(re.findall(r'(?:^  |case ")(\w+)"?:', words, re.MULTILINE)) == set()
