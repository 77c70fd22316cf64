"""What can be played, as a script that every page has before its modules run."""

import json
from dataclasses import asdict
from functools import lru_cache

from drawfour import Rules, RulesError
from drawfour.bots import LEVELS
from drawfour.engine import EDITIONS, OPTIONS, PRESETS, RULEBOOKS, Option, describe
from drawfour.web._languages import languages


def offer_script() -> bytes:
    return _script(tuple(EDITIONS))


@lru_cache(maxsize=1)
def _script(editions: tuple[str, ...]) -> bytes:
    offer = {
        "decks": [describe(Rules(edition)) for edition in editions],
        "rulebooks": list(RULEBOOKS),
        "bots": LEVELS,
        "default_names": [language.t("Player") for language in languages().values()],
        "presets": PRESETS,
        "options": [asdict(option) for option in OPTIONS.values()],
        "usual": {
            edition: {rulebook: Rules(edition, rulebook).to_dict() for rulebook in RULEBOOKS}
            for edition in editions
        },
        "barred": {
            edition: {name: _barred(edition, option) for name, option in OPTIONS.items()}
            for edition in editions
        },
    }
    return f"globalThis.drawfourOffer={json.dumps(offer, separators=(',', ':'))};\n".encode()


def _barred(edition: str, option: Option) -> list[str | bool]:
    """The choices that an edition refuses, or for any other kind whether it refuses on and off."""
    on: dict[str, object] = {
        "switch": True,
        "number": option.high,
        "list": [*option.values][:1],
        "cards": {"wild-own": {"copies": 1, "effect": "plain"}},
    }
    off = False if option.kind == "switch" else 0
    trials: dict[str | bool, object] = {value: value for value in option.values}
    if option.kind != "choice":
        trials = {True: on[option.kind], False: off}
    barred = []
    for stance, value in trials.items():
        try:
            Rules.from_dict({"edition": edition, option.name: value})
        except RulesError as error:
            if error.reason == "not_in_edition":
                barred.append(stance)
    return barred
