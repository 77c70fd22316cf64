"""A page that waits must cost nothing, so nothing on it may move for ever."""

import re

from drawfour.web._assets import STATIC


def test_no_animation_is_endless():
    endless = re.compile(r"animation[^;]*\binfinite\b|iterations: Infinity")
    files = [*STATIC.rglob("*.css"), *STATIC.rglob("*.js")]
    found = {path.name for path in files if endless.search(path.read_text(encoding="utf-8"))}
    assert (len(files) > 100, found) == (True, set())
