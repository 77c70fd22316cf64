"""Takes the screenshots in docs/images. Needs the dev extra and Chromium."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from drawfour import Game, Rules
from drawfour.bots import make_bot

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browser.chromium import chromium_path  # noqa: E402
from browser.staging import Staged  # noqa: E402
from serving import ServerProcess  # noqa: E402

NAMES = ("Player 1", "Player 2", "Mango", "Player 4", "Player 5")
# The edition, the side showing, the number of players and the window.
SHOTS = {
    "desktop": ("classic", "light", 5, (1180, 680)),
    "phone": ("attack", "light", 4, (375, 680)),
    "dark-side": ("flip", "dark", 4, (1180, 680)),
}


def telling_moment(edition: str, side: str, players: int) -> Game:
    """Lets bots play until seat 0 has a full hand and a real choice."""
    scores = [142, 67, 210, 38, 95][:players]
    for seed in range(1000):
        game, bot = Game(Rules(edition), players, seed=seed, scores=scores), make_bot("easy", seed)
        for moves in range(40):
            if game.turn is None:
                break
            view = game.view(game.turn)
            faces = {str(move).split()[1] for move in view.moves if str(move).startswith("play")}
            choice = len(view.hand) == 7 and len(faces) == 4 and "wild" in faces
            if moves > 2 * players and game.turn == 0 and choice and str(game.side) == side:
                return game
            game.apply(bot.choose(view))
    raise SystemExit(f"No game of {edition} came to a moment worth showing.")


def shoot(browser: Browser, server: ServerProcess, name: str) -> None:
    edition, side, players, (width, height) = SHOTS[name]
    page = browser.new_page(
        viewport={"width": width, "height": height}, locale="en-US", reduced_motion="reduce"
    )
    table = Staged(server, page, telling_moment(edition, side, players), names=NAMES, number=3)
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
    table.close()
    page.close()


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for name in SHOTS:
            shoot(browser, server, name)


if __name__ == "__main__":
    main()
