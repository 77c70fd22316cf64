import json
import posixpath
import re
import runpy
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from starlette.requests import Request

from drawfour.web import _languages
from drawfour.web._assets import STATIC, lean
from drawfour.web._languages import _LATER, FIRST_PAGES, choose_language, languages, text_number

ROOT = Path(__file__).parents[2]
script = runpy.run_path(str(ROOT / "scripts" / "catalogs.py"))
ADVICE = "run `python scripts/catalogs.py` and fill in the blanks"


@pytest.fixture(scope="module")
def template():
    return script["extract"]()


@pytest.fixture(params=sorted(script["LOCALES"].glob("*.po")), ids=lambda path: path.stem)
def catalog(request):
    with request.param.open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{[^}]*\}?", text))


def test_there_are_three_languages():
    names = {code: language.name for code, language in languages().items()}
    assert names.items() >= {"en": "English", "es": "Español", "de": "Deutsch"}.items()


def test_a_language_may_have_a_region(tmp_path, monkeypatch, template):
    monkeypatch.setitem(script["main"].__globals__, "LOCALES", tmp_path)
    monkeypatch.setitem(script["main"].__globals__, "extract", lambda: template)
    monkeypatch.setattr(sys, "argv", ["catalogs.py", "pt-BR", "es", "es-mx"])
    script["main"]()
    monkeypatch.setattr(_languages, "LOCALES", tmp_path)
    known = languages.__wrapped__()
    monkeypatch.setattr(_languages, "languages", lambda: known)

    def chosen(wish):
        headers = [(b"accept-language", wish.encode())]
        return choose_language(Request({"type": "http", "query_string": b"", "headers": headers}))

    wishes = ["pt-BR", "pt-PT,es", "pt", "es-MX", "es-AR", "es"]
    assert [chosen(wish).code for wish in wishes] == ["pt-BR"] * 3 + ["es-MX", "es", "es"]
    assert chosen("pt-br").name == "Português (Brasil)"


def test_no_translation_is_missing(template, catalog):
    done = {(m.context, m.id) for m in catalog if all(forms(m.string)) and not m.fuzzy}
    assert [m.id for m in template if m.id and (m.context, m.id) not in done] == [], ADVICE


def reached_from(*paths):
    """By any import, at once or later."""
    paths = list(paths)
    for path in paths:
        targets = re.findall(
            r'(?:from |import[ (])"(\.[^"]+)"', lean((STATIC / path).read_text(encoding="utf-8"))
        )
        paths += {posixpath.normpath(f"{path}/../{target}") for target in targets} - {*paths}
    return {f"static/{path}" for path in paths}


def test_the_browser_is_sent_every_text_that_scripts_use(template, catalog):
    scripts = languages()[str(catalog.locale).replace("_", "-")].scripts
    early = reached_from(*FIRST_PAGES, "js/serverless/start.js", "js/relay/guest.js")
    early -= {place for place in early if place.removeprefix("static/").startswith(_LATER)}
    for part, uses in {
        "all": lambda place: ".html" not in place,
        "first": early.__contains__,
    }.items():
        sent = json.loads(scripts[part].decode().partition("=")[2][:-2])
        used = {
            "\x04".join(filter(None, [message.context, forms(message.id)[0]]))
            for message in template
            if any(uses(place) for place, _ in message.locations)
        }
        assert len(used) > 900
        assert {text for text in used if text_number(text) not in sent[0]} == set(), ADVICE


def test_placeholders_agree(catalog):
    for message in catalog:
        wanted = placeholders(forms(message.id)[-1])
        for text in filter(None, forms(message.string) if message.id else []):
            # A language may spell out "one".
            spelled = {"{count}"} if message.pluralizable and text == message.string[0] else set()
            assert placeholders(text) | (spelled & wanted) == wanted, message.id


def test_extraction_misses_no_call(template):
    """Babel reads JavaScript only roughly, so a plain search checks it."""
    known = {forms(message.id)[0] for message in template}
    call = re.compile(r'(?<![\w.])(?:tn?\(|tc\(\s*"[^"]*",)\s*("(?:[^"\\]|\\.)*")')
    called = {
        json.loads(literal)
        for path in script["sources"]()
        for literal in call.findall(path.read_text(encoding="utf-8"))
    }
    assert len(called) > 300
    assert called - known == set()


def test_plurals_follow_the_language():
    german = languages()["de"]
    assert [german.tn("{count} point", "{count} points", n) for n in (0, 1, 2)] == [
        "0 Punkte",
        "1 Punkt",
        "2 Punkte",
    ]


def test_a_template_sets_a_right_to_left_name_apart():
    assert languages()["en"].t("{name}: {n}", name="مريم", n=3) == "\u2068مريم\u2069: 3"


def test_experience_points_have_one_name(catalog):
    texts = [message.string for message in catalog if "XP" in forms(message.id)[0]]
    assert len({name for text in texts for name in re.findall(r"\b[A-Z]{2}\b", str(text))}) == 1


def test_no_two_texts_share_a_number():
    for language in languages().values():
        assert len(set(map(text_number, language.translations))) == len(language.translations)
