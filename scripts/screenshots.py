"""Makes the pictures in docs/images, from a real server. Needs the dev extra and Chromium.

python scripts/screenshots.py [NAME...]
"""

import io
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from drawfour import Game, Move, Rules
from drawfour.bots import make_bot

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browser.chromium import chromium_path  # noqa: E402
from browser.playing import hand  # noqa: E402
from browser.staging import Staged  # noqa: E402
from browser.visiting import KNOWS_THE_RULES  # noqa: E402
from serving import ServerProcess  # noqa: E402

IMAGES = ROOT / "docs" / "images"
CAST = {"Chick": 10, "Fox": 0, "Owl": 3, "Frog": 1, "Lion": 5, "Rabbit": 4}
PHONE = (375, 720)
# The edition, the side showing, the number of players, the window, and whether it is the TV.
SHOTS = {
    "phone": ("attack", "light", 4, PHONE, False),
    "dark-side": ("flip", "dark", 4, PHONE, False),
    "tv": ("classic", "light", 6, (1280, 720), True),
}
FRAME_MS = 83

# The browser's animations keep real time, so they are stopped and moved on by hand.
ADVANCE = """(ms) => {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === "paused" ? animation.currentTime + ms : 0;
    if (time >= animation.effect.getComputedTiming().endTime) animation.finish();
    else {
      animation.pause();
      animation.currentTime = time;
    }
  }
}"""


def window(browser: Browser, size: tuple[int, int], *, still: bool) -> Page:
    return browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        locale="en-US",
        reduced_motion="reduce" if still else "no-preference",
    )


def staged(server: ServerProcess, page: Page, game: Game, *, tv: bool = False) -> Staged:
    page.add_init_script(KNOWS_THE_RULES)
    return Staged(
        server,
        page,
        game,
        seat=None if tv else 0,
        screen=tv,
        names=list(CAST),
        players={seat: {"look": look} for seat, look in enumerate(CAST.values())},
        settings={"pace": "normal", "hints": False},
    )


def picture(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def played(game: Game, seed: int) -> Iterator[Move]:
    """Lets bots play, and gives each move before it is made."""
    bot = make_bot("normal", seed)
    while game.turn is not None:
        move = bot.choose(game.view(game.turn))
        assert move is not None
        yield move
        game.apply(move)


def telling_moment(edition: str, side: str, players: int) -> Game:
    """Seat 0 has a full hand and a real choice."""
    for seed in count():
        game = Game(
            Rules(edition), players, seed=seed, scores=[142, 67, 210, 38, 95, 171][:players]
        )
        for moves, _ in enumerate(played(game, seed)):
            view = game.view(0)
            faces = {str(move).split()[1] for move in view.moves if move.action == "play"}
            choice = len(view.hand) == 7 and len(faces) == 4 and "wild" in faces
            if moves > 2 * players and game.turn == 0 and choice and str(game.side) == side:
                return game
    raise AssertionError


def shoot(browser: Browser, server: ServerProcess, name: str) -> None:
    edition, side, players, size, tv = SHOTS[name]
    with (
        window(browser, size, still=True) as page,
        closing(staged(server, page, telling_moment(edition, side, players), tv=tv)),
    ):
        page.evaluate("document.fonts.ready")
        picture(page).save(IMAGES / f"{name}.png", optimize=True)


def short_round() -> tuple[Game, list[tuple[int, Move]]]:
    """A deal, and the few moves in which seat 0 plays a Draw Four and wins."""
    rules = Rules(hand_size=5, target=0, specials_match=True, shuffle_hands=False)
    for seed in count():
        game = Game(rules, 4, seed=seed)
        moves = [(game.turn or 0, move) for move in played(game, seed)]
        own = " ".join(str(move) for seat, move in moves[:-1] if seat == 0)
        if len(moves) <= 13 and game.round_winner == 0 and "draw4" in own and "skip" in own:
            return Game(rules, 4, seed=seed), moves
    raise AssertionError


def film(browser: Browser, server: ServerProcess) -> None:
    """Frame by frame on a clock that stands still, so that a slow machine makes the same film."""
    game, moves = short_round()
    frames = []
    page = window(browser, (820, 560), still=False)
    page.clock.install()

    def roll(seconds: float) -> None:
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            page.clock.run_for(FRAME_MS)
            page.evaluate(ADVANCE, FRAME_MS)
            frames.append(picture(page).resize((615, 420), Image.Resampling.LANCZOS))

    def tap(name: str) -> None:
        page.get_by_role("button", name=name, exact=True).dispatch_event("click")

    with page, closing(staged(server, page, game)) as table:
        page.wait_for_timeout(3000)
        page.clock.pause_at(time.time() + 5)
        roll(0.6)
        for seat, move in moves:
            words = str(move).split()
            if seat:
                table.move(str(move))
            else:
                if "uno" in words:
                    tap("Uno!")
                card = page.locator(f'card-face[face="{words[1]}"]')
                hand(page).filter(has=card).first.dispatch_event("click")
                if words[1].startswith("wild"):
                    roll(0.5)
                    tap(words[2].title())
                table.sent("move")
            roll(1.7 if "draw" in words[-1] or "draw4" in str(move) or "uno" in words else 0.8)
        roll(4.2)
    first, *others = frames
    # Without frequent whole frames, the encoder leaves blocks behind wherever light fades.
    options = {"duration": FRAME_MS, "loop": 0, "quality": 60, "kmin": 3, "kmax": 5}
    first.save(IMAGES / "round.webp", save_all=True, append_images=others, **options)


def main() -> None:
    known = [*SHOTS, "round"]
    names = sys.argv[1:] or known
    if unknown := set(names) - set(known):
        raise SystemExit(f"There is no picture {min(unknown)!r}. There are: {', '.join(known)}.")
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path())
        for name in names:
            if name in SHOTS:
                shoot(browser, server, name)
            else:
                film(browser, server)


if __name__ == "__main__":
    main()
