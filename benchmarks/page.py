"""Long frames in Chromium during a deal, a Draw Four and a Flip, slowed four times.

Needs the `dev` extra and Chromium.
"""

import statistics
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from drawfour import Game, Rules

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import chromium_path
from browser.staging import Staged
from serving import ServerProcess

Act = Callable[[Staged], None]

RUNS = 5
LONG_MS = 50
WATCHED_MS = 2500
FLIP = Rules("flip", opening="number")
WATCH = """() => {
  window.gaps = [];
  let last;
  requestAnimationFrame(function frame(now) {
    if (last) gaps.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}"""


def deal(seed: int) -> tuple[Game, Act]:
    game = Game(FLIP, 4, seed=seed)
    game.call_time()
    return game, lambda table: table.do(0, "start")


def playing(rules: Rules, symbol: str, seed: int) -> tuple[Game, Act]:
    """A fresh round of four in which seat 0 plays such a card."""
    for offset in range(1000):
        game = Game(rules, 4, seed=seed * 1000 + offset)
        if move := next((str(move) for move in game.legal_moves() if symbol in str(move)), None):
            return game, partial(Staged.move, move=move)
    raise SystemExit(f"Nobody was dealt a {symbol}.")


MOMENTS = {
    "a deal": deal,
    "a Draw Four": partial(playing, Rules(), "wild-draw4"),
    "a Flip": partial(playing, FLIP, "-flip"),
}


def gaps_during(browser: Browser, server: ServerProcess, game: Game, act: Act) -> list[float]:
    """As seat 1 sees it, on whom a Draw Four falls."""
    page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en-US")
    with closing(Staged(server, page, game, seat=1, settings={"pace": "normal"})) as table:
        page.wait_for_timeout(WATCHED_MS)
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.evaluate(WATCH)
        act(table)
        page.wait_for_timeout(WATCHED_MS)
    gaps: list[float] = page.evaluate("gaps")
    page.close()
    return gaps


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for name, moment in MOMENTS.items():
            runs = [gaps_during(browser, server, *moment(seed)) for seed in range(RUNS)]
            frames = statistics.median(map(len, runs))
            long = [sum(gap > LONG_MS + 1 for gap in gaps) for gaps in runs]
            longest = [round(max(gaps)) for gaps in runs]
            print(f"{name}: {frames} frames; long ones {long}; the longest {longest} ms")


if __name__ == "__main__":
    main()
