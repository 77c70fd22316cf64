"""Users' text that reads from the right, in the terminal's sentences."""

import io
import re
import sys

import pytest
from cli.test_interface import Plain
from engine.staging import position
from rich.console import Console

from drawfour import Rules
from drawfour.cli._terminal._local import LocalMatch
from drawfour.cli._terminal._screen import Screen
from drawfour.cli.words._text import plain, written
from drawfour.record import Record

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows is sent no marks")


def test_names_and_own_cards_are_set_apart_on_every_line_and_can_still_be_typed():
    card = {"copies": 1, "effect": "swap", "name": "סערה", "words": "שיר"}
    game = position(Rules(cards={"storm": card}), "red-storm red-1", "red-2", "blue-1 blue-2")
    out, typed, record = io.StringIO(), iter(["red-storm مريم", "1"]), Record(game.rules)
    record.add(game, names=["Me", "مريم", "ד" * 40])
    screen = Screen(Console(file=out, width=100, force_terminal=False))
    LocalMatch(game, record, 0, {1: Plain(), 2: Plain()}, screen, lambda: next(typed, None)).run()
    assert record.rounds[0].steps[1]["move"] == "play red-storm @1"
    assert "\u2068مريم\u2069: total" in out.getvalue()
    outside = re.sub("\u2068[^\u2068\u2069\n]*\u2069", "", out.getvalue())
    assert re.findall("[\u0590-\u06ff\u2068\u2069]+", outside) == []


def test_a_name_cannot_end_its_own_isolate_or_leave_one_open():
    assert written("א\u2069ב\u2067") == "\u2068א?ב?\u2069"
    assert plain(f"{written('א')}: \u2068") == "\u2068א\u2069: ?"
    assert written("Ada") == "Ada"
