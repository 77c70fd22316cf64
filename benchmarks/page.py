"""In Chromium at a phone's size: the longest frames, slowed four times, and the cost of waiting.

Needs the `dev` extra and Chromium. Give parts of names to measure only those.
"""

import statistics
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from drawfour import Game, Rules

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import chromium_path
from browser.staging import Staged, position
from browser.visiting import KNOWS_THE_RULES, PHONE, host_table, press
from serving import ServerProcess

RUNS = 5
WATCHED_MS = 3500
SETTLING_SECONDS, RESTING_SECONDS = 10, 5
FLIP = Rules("flip", opening="number")
NORMAL = {"pace": "normal"}
# From the frame before the first state with cards in it, or from when `gaps` is emptied.
WATCH = """{
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) window.gaps?.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => /"top"/.test(data) && (window.gaps ??= []));
    }
  };
}"""


def slow(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})


def from_the_lobby(page, server, seed):
    host_table(page, server.url)
    for _ in range(3):
        press(page, "Add a bot")
    page.wait_for_timeout(WATCHED_MS)
    slow(page)
    page.get_by_role("button", name="Deal the cards").dispatch_event("click")


def from_play_now(page, server, seed):
    page.goto(server.url)
    page.wait_for_timeout(1000)
    slow(page)
    press(page, "Play now")
    page.wait_for_url("**/t/*")


def staged(game, act, page, server):
    """As seat 1 sees it, on whom a penalty falls."""
    with closing(Staged(server, page, game, seat=1, settings=NORMAL)) as table:
        table.sent("move")
        page.wait_for_timeout(WATCHED_MS)
        slow(page)
        page.evaluate("gaps = []")
        act(table)


def later_deal(page, server, seed):
    game = Game(FLIP, 4, seed=seed)
    game.call_time()
    staged(game, lambda table: table.do(0, "start"), page, server)


def playing(rules, symbol, page, server, seed):
    for offset in range(1000):
        game = Game(rules, 4, seed=seed * 1000 + offset)
        if move := next((str(move) for move in game.legal_moves() if symbol in str(move)), None):
            return staged(game, partial(Staged.move, move=move), page, server)
    raise SystemExit(f"Nobody was dealt a {symbol}.")


def last_card():
    colors = "blue", "green", "yellow"
    return position(["red-1", *(" ".join(f"{color}-{n}" for n in range(1, 6)) for color in colors)])


MOMENTS = {
    "the first deal, from the lobby": from_the_lobby,
    "the first deal, from Play now": from_play_now,
    "a later deal": later_deal,
    "a Draw Four": partial(playing, Rules(), "wild-draw4"),
    "a Flip": partial(playing, FLIP, "-flip"),
    "the launcher": partial(playing, Rules("attack"), "hit2"),
    "a round's end": lambda page, server, _: staged(
        last_card(), partial(Staged.move, move="play red-1"), page, server
    ),
}


def ended():
    game = last_card()
    game.apply("play red-1")
    return game


def showing(game, page, server, **how):
    return Staged(server, page, game, settings=NORMAL | {"turn_seconds": 60}, **how)


WAITS = {
    "waiting on turn": partial(showing, Game(Rules(opening="number"), 4, seed=1)),
    "waiting at the score screen": partial(showing, ended()),
    "waiting on the TV": partial(showing, Game(Rules(), 4, seed=1), seat=None, screen=True),
    "waiting in the lobby": lambda page, server: host_table(page, server.url),
    "waiting on the home page": lambda page, server: page.goto(server.url),
}


def longest_frame(browser, server, moment, seed):
    with closing(browser.new_context(viewport=PHONE, locale="en-US")) as context:
        context.add_init_script(KNOWS_THE_RULES + WATCH)
        page = context.new_page()
        moment(page, server, seed)
        # Not `wait_for_function`, whose own script would be the longest frame.
        for _ in range(60):
            if page.evaluate("'gaps' in window"):
                break
            page.wait_for_timeout(500)
        page.wait_for_timeout(WATCHED_MS)
        return round(max(page.evaluate("gaps")))


def share_of_a_core(browser, server, wait):
    """Of all the browser's processes, with the sound switched on by a key."""
    session = browser.new_browser_cdp_session()

    def seconds():
        return sum(p["cpuTime"] for p in session.send("SystemInfo.getProcessInfo")["processInfo"])

    with closing(browser.new_context(viewport=PHONE, locale="en-US")) as context:
        page = context.new_page()
        _held = wait(page, server)
        page.keyboard.press("0")
        page.wait_for_timeout(SETTLING_SECONDS * 1000)
        before = seconds()
        page.wait_for_timeout(RESTING_SECONDS * 1000)
        return (seconds() - before) / RESTING_SECONDS


def wanted(named):
    return {k: v for k, v in named.items() if any(part in k for part in sys.argv[1:] or [""])}


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for name, moment in wanted(MOMENTS).items():
            longest = [longest_frame(browser, server, moment, seed) for seed in range(RUNS)]
            print(f"{name}: the longest frame {statistics.median(longest)} ms, of {longest}")
        for name, wait in wanted(WAITS).items():
            print(f"{name}: {share_of_a_core(browser, server, wait):.1%} of a core")


if __name__ == "__main__":
    main()
