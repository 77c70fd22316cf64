"""Plays at the table as a person does: by finding controls by their names and clicking them."""

import contextlib
import json
import time

from playwright.sync_api import TimeoutError as Timeout

# In order of preference. A picker or a challenged hand is dealt with before the next card.
CONTROLS = (
    ".picker[open] .picker-options button",
    ".peek:not([hidden]) .peek-close",
    '.hand button[aria-disabled="false"]',
    ".actions .answer:not([aria-disabled='true'])",
)
# A Classic deck in which every card matches, so that luck cannot make a round long.
_LEFT_OUT = [*"012345689", "skip", "reverse", "draw2", "wild-draw4", "wild-shuffle"]
SEVENS = {"7": {"copies": 12}} | {symbol: {"copies": 0} for symbol in _LEFT_OUT}


def open_table(page, server, *, rules=None, bots=("normal",), settings=None, **more):
    """Makes a table through the API and opens it as its host, Ada. Returns the table's code."""
    body = {"name": "Ada", **more}
    if "lesson" not in more:
        body |= {"rules": rules or {}, "bots": list(bots)}
        body["settings"] = {"pace": "instant"} | (settings or {})
    reply = page.request.post(f"{server}/api/tables", data=body)
    assert reply.status == 201, reply.text()
    made = reply.json()
    sit(page, server, made["code"], made["token"])
    return made["code"]


def sit(page, server, code, token):
    """Opens a table's page as the player who has that token."""
    key, seat = json.dumps(f"drawfour.seat.{code}"), json.dumps(json.dumps({"token": token}))
    page.add_init_script(f"localStorage.setItem({key}, {seat})")
    page.goto(f"{server}/t/{code}")


def hand(page):
    """The cards in the player's hand."""
    return page.get_by_role("region", name="Your hand").get_by_role("button")


def score_screen(page):
    return page.locator("dialog.scores[open]")


def take_turn(page):
    """Makes one click, if the table asks for any. Says whether it did."""
    selector = page.evaluate(
        """(controls) => document.querySelector("game-table:not([data-busy])")
             && controls.find((control) => document.querySelector(control))""",
        CONTROLS,
    )
    if not selector:
        return False
    # The table may move on first: a decision can answer itself, and a bot can jump in.
    with contextlib.suppress(Timeout):
        page.locator(selector).first.click(timeout=1500)
        return True
    return False


def play_round(*pages, seconds=150):
    """Plays for everyone until all of them see the score screen."""
    deadline = time.monotonic() + seconds
    while not all(score_screen(page).count() for page in pages):
        assert time.monotonic() < deadline, "The round did not end"
        clicked = [take_turn(page) for page in pages]
        if not any(clicked):
            pages[0].wait_for_timeout(30)
