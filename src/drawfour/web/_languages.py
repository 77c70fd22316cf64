"""The catalogs, and the choice among them."""

import json
import re
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.messages.pofile import read_po
from starlette.requests import Request

from drawfour.bidi import isolated
from drawfour.web._assets import modules

LOCALES = Path(__file__).parent / "locales"
COOKIE = "drawfour_language"
# The pages on the way to a first game. They are spared the words of the others.
FIRST_PAGES = ("js/home/home.js", "js/room/room.js")
_OTHER_PAGES = ("js/find/", "js/guide/", "js/ladder/", "js/profile/", "js/replay/")
# Whoever imports one of these on such a page first awaits `moreWords`.
_LATER = (
    "js/pad/", "js/rivals/", "js/today/", "js/profile/achievements.js", "js/profile/rewards.js",
    "../table/solo/cast.toml",
)  # fmt: skip

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ACCEPTED = re.compile(r"\s*([a-z][\w-]*)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII)

# A text, or its forms by the plural categories that browsers know too.
_Translation = str | dict[str, str]


def _fill(text: str, params: dict[str, object]) -> str:
    return _PLACEHOLDER.sub(lambda match: isolated(str(params.get(match[1], match[0]))), text)


def text_number(text: str) -> int:
    """As in js/words/i18n.js. The English is in the scripts already, so a catalog leaves it out."""
    number = 0
    for character in text:
        number = (number * 131 + ord(character)) % 999_999_937
    return number


@dataclass(frozen=True)
class Language:
    """Templates translate with `t`, `tc` and `tn`, as scripts do with js/words/i18n.js."""

    code: str
    translations: dict[str, _Translation]
    # The modules that use each text.
    users: dict[str, list[str]]

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @property
    def name(self) -> str:
        name = self.locale.get_display_name() or self.code
        return name[0].upper() + name[1:]

    @cached_property
    def scripts(self) -> dict[str, bytes]:
        """What the browser's modules need of the catalog: on `all` pages, or the `first` ones."""
        early = {module for page in FIRST_PAGES for module in modules(page, later=True)}
        early -= {module for module in early if module.startswith(_LATER)}
        used = {key: users for key, users in self.users.items() if users}
        first = [
            key
            for key, users in used.items()
            if any(user in early or not user.startswith(_OTHER_PAGES + _LATER) for user in users)
        ]
        return {"all": self._script([*used]), "first": self._script(first)}

    def _script(self, keys: list[str]) -> bytes:
        both = [list(map(text_number, keys)), [self.translations[key] for key in keys]]
        text = json.dumps(both, ensure_ascii=False, separators=(",", ":"))
        return f"globalThis.drawfourCatalog={text};\n".encode()

    def t(self, text: str, /, **params: object) -> str:
        found = self.translations.get(text)
        return _fill(found if isinstance(found, str) else text, params)

    def tc(self, context: str, text: str, /, **params: object) -> str:
        found = self.translations.get(f"{context}\x04{text}")
        return _fill(found if isinstance(found, str) else text, params)

    def tn(self, one: str, many: str, count: int, /, **params: object) -> str:
        forms = self.translations.get(one)
        if isinstance(forms, dict):
            text = forms.get(self.locale.plural_form(count), forms["other"])
        else:
            text = one if count == 1 else many
        return _fill(text, {"count": count, **params})


def _read(path: Path) -> Language:
    with path.open("rb") as file:
        catalog = read_po(file, locale=path.stem)
    # gettext numbers the plural forms, where browsers name them.
    name_of, number_of = Locale.parse(path.stem).plural_form, c2py(catalog.plural_expr)
    numbers = {"other": -1} | {name_of(count): number_of(count) for count in range(200)}
    translations: dict[str, _Translation] = {}
    users = {}
    for message in catalog:
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if not message.id or message.fuzzy or not forms or not all(forms):
            continue
        key = message.id if isinstance(message.id, str) else message.id[0]
        if message.context:
            key = f"{message.context}\x04{key}"
        if message.pluralizable:
            translations[key] = {name: forms[number] for name, number in numbers.items()}
        else:
            translations[key] = forms[0]
        places = (place.removeprefix("static/") for place, _ in message.locations)
        users[key] = [place for place in places if not place.endswith(".html")]
    return Language(path.stem.replace("_", "-"), translations, users)


@cache
def languages() -> dict[str, Language]:
    """English, in which the sources are written, and a language for each catalog."""
    translated = {each.code: each for each in map(_read, sorted(LOCALES.glob("*.po")))}
    return {"en": Language("en", {}, {}), **translated}


def choose_language(request: Request) -> Language:
    """The switch just used, else the one used before, else the browser's best, else English."""
    ranges = map(_ACCEPTED.fullmatch, request.headers.get("accept-language", "").lower().split(","))
    weights = [(match[1], float(match[2] or 1)) for match in ranges if match]
    accepted = [code for code, weight in sorted(weights, key=lambda pair: -pair[1]) if weight > 0]
    wishes = [request.query_params.get("lang", ""), request.cookies.get(COOKIE, ""), *accepted]
    # A wish for pt-PT is met by pt, or else by pt-BR.
    known = {code.lower(): language for code, language in languages().items()}
    known = {code.split("-")[0]: language for code, language in known.items()} | known
    codes = (code for wish in wishes for code in (wish.lower(), wish.lower().split("-")[0]))
    return next((known[code] for code in codes if code in known), known["en"])
