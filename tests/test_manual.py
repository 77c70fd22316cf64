"""Where the manual repeats the code, the two agree. And the manual stays short."""

import argparse
import re
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import get_args, get_type_hints

import msgspec
import pytest

from drawfour import Rules
from drawfour.cli import _serve
from drawfour.engine import EDITIONS, OPTIONS, RULEBOOKS, describe
from drawfour.protocol import REFUSALS, Limits, messages, states
from drawfour.server._routes import ROUTES, inviting, matching
from drawfour.table.solo._lessons import LESSONS

ROOT = Path(__file__).parents[1]
PAGES = sorted(ROOT.glob("docs/*.md"))
MOST_WORDS = 31_000


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def section(page, heading):
    """Up to the next heading of any level."""
    return re.search(rf"^#+ {heading}\n(.*?)(?=^#|\Z)", read(f"docs/{page}.md"), re.M | re.S)[1]


def names(text):
    return re.findall(r"`([^`]+)`", text)


def tables(text):
    """Each table's rows of cells, without its header."""
    return [
        [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
        for table in re.findall(r"(?:^\|.*\n)+", text, re.M)
    ]


def rows(text):
    return [row for table in tables(text) for row in table]


def listed(text):
    """The names with which the items of a list begin."""
    return names("".join(re.findall(r"^- ((?:`\w+`(?:, )?)+)", text, re.M)))


def written(value):
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def test_the_manual_is_short():
    words = sum(len(read(page).split()) for page in ["README.md", *PAGES])
    assert words <= MOST_WORDS


def test_the_index_lists_every_page():
    linked = set(re.findall(r"\]\(([\w-]+\.md)\)", read("docs/README.md")))
    assert {page.name for page in PAGES} - linked == {"README.md"}


def test_every_edition_has_the_lesson_that_its_guide_offers():
    assert LESSONS.keys() == EDITIONS.keys()


def test_the_flags_of_serve():
    parser = argparse.ArgumentParser()
    _serve.add_flags(parser)
    flags = re.findall(r"\[(--[\w-]+)", parser.format_usage())
    documented = [name for row in rows(section("hosting", "Flags")) for name in names(row[0])]
    assert sorted(documented) == sorted(flags)


def test_the_limits_and_their_defaults():
    documented = {
        name.lower(): int(default)
        for row in rows(section("hosting", "Limits"))
        for name, default in zip(names(row[0]), row[1].split(", "), strict=True)
    }
    limits, profiles = asdict(Limits()), read("docs/profiles.md")
    assert documented == {name: limits[name] for name in documented}
    assert [name for name in limits.keys() - documented if name.upper() not in profiles] == []


def test_the_routes():
    def routes_in(text):
        return set(re.findall(r"`((?:GET|POST) /[\w./-]+)", text))

    served = {
        f"{method} {route.path.format(code='CODE', id='ID', day='DAY')}"
        for route in [*ROUTES, *inviting.router, *matching.router]
        for method in route.methods - {"HEAD"}
    }
    assert routes_in(read("docs/protocol.md")) - served == set()
    paths = {route.split()[1] for route in routes_in("".join(map(read, PAGES)))}
    assert [route for route in served if route.split()[1] not in paths] == []


def test_the_messages_their_keys_and_who_may_send_them():
    def keys_of(base):
        kinds = set(base.__subclasses__()) - {messages.HostMessage, messages.Hello, messages.Ping}
        return {
            kind.__struct_config__.tag: set(kind.__struct_fields__) - {"id", "by"} for kind in kinds
        }

    documented = [
        {row[0].strip("`"): set(names(row[1])) for row in table}
        for table in tables(section("protocol", "The socket"))
    ]
    assert documented == [keys_of(messages.Message), keys_of(messages.HostMessage)]


def test_the_keys_of_hello_and_the_values_that_messages_take():
    mentioned = set(re.findall(r'[`"](\w+)[`"]', section("protocol", "The socket")))
    values = {*get_args(messages.Reaction), *get_args(messages.Help)}
    assert {*messages.Hello.__struct_fields__, *values} - mentioned == {"by"}


def test_the_settings_and_their_defaults():
    documented = {
        row[0].strip("`"): row[2].strip("`") for row in rows(section("protocol", "Settings"))
    }
    defaults = msgspec.structs.asdict(messages.Settings())
    assert documented == {name: written(value) for name, value in defaults.items()}


@pytest.mark.parametrize(
    ("heading", "keys"),
    [
        ("State", get_type_hints(states.State).keys() - {"type"}),
        ("`clock`", get_type_hints(states.Clock)),
        ("`table`", get_type_hints(states.TableInfo)),
        ("`notices`", get_args(states.NoticeType)),
    ],
)
def test_the_parts_of_a_state(heading, keys):
    assert sorted(listed(section("protocol", heading))) == sorted(keys)


def test_the_keys_of_a_player():
    item = re.search(r"^- `players` .*", section("protocol", "`table`"), re.M)[0]
    assert get_type_hints(states.PlayerInfo).keys() - names(item) == set()


def test_the_errors():
    documented = [name for row in rows(section("protocol", "Errors")) for name in names(row[0])]
    assert sorted(documented) == sorted(REFUSALS)


def test_the_options_and_their_values():
    found = {name: row[1] for row in rows(section("rules", "Options")) for name in names(row[0])}
    assert found.keys() == OPTIONS.keys()
    for name, option in OPTIONS.items():
        if option.kind == "choice":
            assert names(found[name]) == list(option.values)
        elif option.kind == "number":
            assert found[name].endswith(f"{option.low} to {option.high}")
        else:
            assert (found[name] == "") == (option.kind == "switch")


@pytest.mark.parametrize("rulebook", RULEBOOKS)
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_defaults_of_options(edition, rulebook):
    text = section("rules", "Options")
    has_one_rulebook = edition in ("flex", "no-mercy")
    column = 2 if rulebook == "casual" and not has_one_rulebook else -1
    documented = {}
    for row in rows(text):
        usual, _, exception = row[column].replace("`", "").rstrip(")").partition(" (")
        where, _, other = exception.partition(": ")
        applies = edition != "classic" if where == "outside classic" else edition in where
        documented |= dict.fromkeys(names(row[0]), other if applies else usual)
    if has_one_rulebook:
        both, more = re.search(r"covers neither (.*?) also has(.*?)\n\n", text, re.S).groups()
        documented |= re.findall(r"`(\w+)=([\w-]+)`", both + more * (edition == "no-mercy"))
    values = {name: getattr(Rules(edition, rulebook), name) for name in OPTIONS}
    assert documented == {
        name: written(value) if isinstance(value, str | int) or value else "none"
        for name, value in values.items()
    }


def symbols(cell):
    """Spells out ranges such as `flex1` to `flex8`."""

    def spelled(found):
        return "".join(f"`{found[1]}{n}`" for n in range(int(found[2]), int(found[3]) + 1))

    return names(re.sub(r"`([a-z]*)(\d)` to `[a-z]*(\d)`", spelled, cell))


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_decks(edition):
    text = section("rules", "Decks").split(f"**{edition}**")[1]
    rules = Rules(edition, blanks=["plain"] * 3 * (edition == "classic"))
    assert f"has {len(rules.deck)} cards" in text.partition("\n")[0]
    for number, side in enumerate(describe(rules)["sides"]):
        documented = Counter()
        for *faces, count, points in tables(text)[0]:
            for symbol in symbols(faces[number]):
                worth = symbol[-1] if points == "value" else (points.split(", ") * 2)[number]
                colors = 1 if symbol.startswith("wild") else len(side["colors"])
                documented[symbol, int(worth)] += int(count) * colors
        dealt = Counter()
        for card in side["cards"]:
            dealt[card["symbol"], card["points"]] += card["copies"] * len(card["faces"])
        assert documented == dealt


def test_the_letter_keys():
    cells = ", ".join(cell for row in rows(section("playing", "By keyboard")) for cell in row[::2])
    script = read("src/drawfour/web/static/js/table/keys.js")
    handled = re.findall(r"^  ([a-z]): \[", script, re.M)
    assert sorted(re.findall(r"\b[a-z]\b", cells.lower())) == sorted(handled)
