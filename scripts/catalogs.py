"""Brings the translation catalogs up to date with the texts in the sources.

Name a language, as in `python scripts/catalogs.py fr`, to start a catalog for it too.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

import drawfour.web
from drawfour.engine import EDITIONS, OPTIONS, Rules, describe
from drawfour.table import CAST
from drawfour.web._rulings import texts

WEB = Path(drawfour.web.__file__).parent
LOCALES = WEB / "locales"

_METHODS = {".js": "javascript", ".html": "jinja2.ext:babel_extract"}
_OPTIONS = {"parse_template_string": "true", "silent": "false"}


def sources() -> list[Path]:
    return sorted(path for path in WEB.rglob("*") if path.suffix in _METHODS)


def shown_in(table: dict) -> Iterator[str]:
    """The texts among the guide's data."""
    yield from table.get("advice", {}).values()
    for key, value in table.items():
        if key in ("title", "says", "asks", "words"):
            yield value
        elif isinstance(value, list):
            yield from (text for each in value if isinstance(each, dict) for text in shown_in(each))


def extract() -> Catalog:
    """Every text that the browser shows, each with the files that use it."""
    template = Catalog()
    for path in sources():
        source = path.relative_to(WEB).as_posix()
        found = extract_from_file(
            _METHODS[path.suffix],
            path,
            keywords={"t": None, "tn": (1, 2), "tc": ((1, "c"), 2)},
            options=_OPTIONS,
        )
        for _line, text, _comments, context in found:
            # Line numbers would change the catalogs with every edit.
            template.add(text, locations=[(source, 0)], context=context)
    # Only a template shows these, so they are not sent to scripts.
    for text in [*shown_in(texts("guide")), *shown_in(texts("quarrels"))]:
        template.add(text, locations=[("templates/guide.html", 0)])
    for option in OPTIONS.values():
        template.add(option.summary, locations=[("../engine/rules/_options.py", 0)])
    for each in CAST.values():
        for text in [*each.words.values(), *each.feats.values(), *each.says.values()]:
            template.add(text, locations=[("../table/solo/cast.toml", 0)])
    place = [("../engine/editions", 0)]
    for rules in [*map(Rules, EDITIONS), Rules(blanks=["plain"] * OPTIONS["blanks"].high)]:
        deck = describe(rules)
        template.add(deck["title"], locations=place, context="edition")
        template.add(deck["summary"], locations=place)
        for mark in deck["marks"]:
            template.add(mark["label"], locations=place, context="mark")
        for card in (card for side in deck["sides"] for card in side["cards"]):
            if not card["label"].isdigit():
                template.add(card["label"], locations=place, context="card")
    return template


def update(language: str, template: Catalog) -> int:
    """Rewrites one catalog, and returns how many texts it lacks."""
    path = LOCALES / f"{language}.po"
    if path.exists():
        with path.open("rb") as file:
            catalog = read_po(file, locale=language, abort_invalid=True)
    else:
        comment = f"# drawfour in {Locale.parse(language).english_name}."
        catalog = Catalog(language, project="drawfour", header_comment=comment, fuzzy=False)
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    forms = ((m.string if m.pluralizable else [m.string]) or [""] for m in catalog if m.id)
    return sum(not all(strings) for strings in forms)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", metavar="LANGUAGE", help="such as fr or pt-BR")
    new = []
    for language in parser.parse_args().languages:
        try:
            new.append(str(Locale.parse(language.replace("-", "_"))))
        except (ValueError, UnknownLocaleError):
            parser.error(f"{language!r} is not a language code")
    template = extract()
    for language in sorted({path.stem for path in LOCALES.glob("*.po")}.union(new)):
        print(f"{language}: {update(language, template)} of {len(template)} texts untranslated")


if __name__ == "__main__":
    main()
