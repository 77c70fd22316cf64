"""What can be played, as a script that every page has before its modules run."""

import json
from functools import lru_cache

from drawfour.engine import EDITIONS, Rules, describe


def offer_script() -> bytes:
    return _script(tuple(EDITIONS))


@lru_cache(maxsize=1)
def _script(editions: tuple[str, ...]) -> bytes:
    offer = {"decks": [describe(Rules(edition)) for edition in editions]}
    return f"globalThis.drawfourOffer={json.dumps(offer, separators=(',', ':'))};\n".encode()
