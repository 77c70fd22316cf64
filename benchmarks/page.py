"""Long frames in Chromium during a deal and a Flip, with its processor slowed four times.

Needs the `dev` extra and Chromium.
"""

import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from drawfour import Game, Rules
from drawfour.bots import make_bot

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import chromium_path
from browser.staging import Staged
from serving import ServerProcess

Scene = Callable[[Page, ServerProcess, int], Callable[[], None]]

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


def before_a_flip(seed: int) -> tuple[Game, str]:
    """A four-seat round in which somebody is about to turn the cards over."""
    for offset in range(1000):
        game = Game(FLIP, 4, seed=seed * 1000 + offset)
        game.apply(make_bot("random", offset).choose(game.view(game.turn)))
        for move in game.view(game.turn).moves:
            if str(move).endswith("-flip"):
                return game, str(move)
    raise SystemExit("Nobody was dealt a Flip.")


def deal(page: Page, server: ServerProcess, seed: int) -> Callable[[], None]:
    game = Game(FLIP, 4, seed=seed)
    game.call_time()
    table = Staged(server, page, game, seat=1, settings={"pace": "normal"})
    return lambda: table.do(0, "start")


def flip(page: Page, server: ServerProcess, seed: int) -> Callable[[], None]:
    game, move = before_a_flip(seed)
    table = Staged(server, page, game, seat=0 if game.turn else 1, settings={"pace": "normal"})
    return lambda: table.move(move)


def gaps_during(
    browser: Browser,
    server: ServerProcess,
    stage: Scene,
    seed: int,
) -> list[float]:
    page = browser.new_page(viewport={"width": 360, "height": 640}, locale="en-US")
    begin = stage(page, server, seed)
    page.wait_for_timeout(WATCHED_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(WATCH)
    begin()
    page.wait_for_timeout(WATCHED_MS)
    gaps = page.evaluate("gaps")
    page.close()
    return gaps


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for stage in deal, flip:
            runs = [gaps_during(browser, server, stage, seed) for seed in range(RUNS)]
            frames = statistics.median(map(len, runs))
            long = [sum(gap > LONG_MS + 1 for gap in gaps) for gaps in runs]
            longest = [round(max(gaps)) for gaps in runs]
            print(f"{stage.__name__}: {frames} frames; long ones {long}; the longest {longest} ms")


if __name__ == "__main__":
    main()
