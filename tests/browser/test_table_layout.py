"""The layout at each size, measured from the elements' boxes."""

from itertools import combinations

import pytest
from browser.playing import hand
from browser.staging import NAMES, position, shuffled

from drawfour import Rules

SIZES = [(360, 640), (640, 360), (768, 1024), (1280, 720), (1920, 1080)]
LONG_NAMES = [f"{name} Wolfeschlegelsteinhausen"[:20] for name in NAMES]
CLOCKS = {"settings": {"round_seconds": 170, "turn_seconds": 90}}
PARTS = """.table-title > *, .tools button:not(.keys), .stamp, .seat, .draw-pile, .discard-pile,
  .pile-count, .color-in-force, .status p, .coach, .actions button, .hand"""
TARGET = 44

BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility())
  .map((element) => ({
    ...element.getBoundingClientRect().toJSON(),
    name: `${element.className} ${element.textContent}`.slice(0, 40),
    spills: element.matches("button, .seat") && element.scrollWidth > element.clientWidth + 3,
  }))"""

# What a finger would hit in each corner of each playable card, once it is scrolled into view.
MISSES = """(size) => [...document.querySelectorAll('.hand button[aria-disabled="false"]')]
  .filter((card) => {
    card.scrollIntoView({ block: "nearest" });
    const { left, top } = card.getBoundingClientRect();
    return [6, size - 6].some((x) => [6, size - 6].some((y) =>
      document.elementFromPoint(left + x, top + y)?.closest("button") !== card));
  })
  .map((card) => card.ariaLabel)"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 0.5 and down > 0.5


def within(box, frame):
    near, far = ("left", "top"), ("right", "bottom")
    return all(box[edge] >= frame[edge] - 0.5 for edge in near) and all(
        box[edge] <= frame[edge] + 0.5 for edge in far
    )


def check_table(page, counts=()):
    size = page.viewport_size
    screen = {"left": 0, "top": 0, "right": size["width"], "bottom": size["height"]}
    parts = page.evaluate(BOXES, PARTS)
    assert [part["name"] for part in parts if part["spills"] or not within(part, screen)] == []
    assert [(a["name"], b["name"]) for a, b in combinations(parts, 2) if overlap(a, b)] == []
    for button in page.evaluate(BOXES, "game-table button:not(.hand *, .draw-pile:disabled)"):
        assert min(button["width"], button["height"]) >= TARGET - 0.5, button["name"]
    plates = [part for part in parts if part["name"].startswith("seat")]
    numbers = page.evaluate(BOXES, ".seat-count")
    assert all(
        within(n, plate) and n["height"] >= 16 for n, plate in zip(numbers, plates, strict=True)
    )
    if counts:
        shown = page.locator(".seat-count [aria-hidden]").all_inner_texts()
        assert sorted(map(int, shown)) == sorted(counts)


def check_hand(page, count):
    assert hand(page).count() == count
    [frame] = page.evaluate(BOXES, ".hand")
    cards = page.evaluate(BOXES, ".hand button")
    assert all(frame["left"] <= card["left"] <= card["right"] <= frame["right"] for card in cards)
    assert [(a, b) for a, b in combinations(cards, 2) if overlap(a, b)] == []
    playable = page.evaluate(BOXES, '.hand button[aria-disabled="false"]')
    assert all(min(card["width"], card["height"]) >= TARGET for card in playable)
    # If a playable card must be scrolled to, then all that show can be played too.
    if not all(within(card, frame) for card in playable):
        assert cards[: len(playable)] == playable
    assert page.evaluate(MISSES, TARGET) == []


def crowds():
    for players, sizes in ((2, (1, 35)), (4, (7,)), (10, (1, 35))):
        for cards in sizes:
            for edition in ("flip", "all-wild" if cards == 35 else "attack"):
                yield edition, [cards, *[12, 1, 3, 7, 7, 2, 9, 4, 5][: players - 1]]


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce")


def each_size(page, sizes=SIZES):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        yield


def test_nothing_overlaps_or_is_cut_off_and_playable_cards_are_targets(page, stage):
    for edition, counts in crowds():
        game = shuffled(Rules(edition, "official"), counts, scores=[499] * len(counts))
        stage(page, game, names=LONG_NAMES, **CLOCKS)
        for _ in each_size(page):
            check_table(page, counts)
            check_hand(page, counts[0])


def test_the_other_numbers_of_players_fit_and_so_does_a_watchers_table(page, stage):
    for players, seat in [*((count, 1) for count in (3, 5, 6, 7, 8, 9)), (3, None), (10, None)]:
        stage(page, shuffled(Rules("flip"), [7] * players), seat=seat, names=LONG_NAMES)
        for _ in each_size(page):
            check_table(page, [7] * players)


def test_the_fullest_row_of_buttons_and_the_coach_fit(page, stage):
    game = position(["red-1 red-2", "wild-draw4 red-3"], rulebook="official", turn=1, direction=-1)
    table = stage(page, game, lesson="classic")
    table.move("play wild-draw4 yellow")
    page.get_by_role("button", name="Challenge").wait_for()
    for _ in each_size(page):
        check_table(page)


def test_pickers_show_every_choice_and_leave_the_uno_button_free(page, stage):
    others = [f"{color}-{n}" for color in ("blue", "yellow") for n in range(1, 6)][:9]
    game = position(["wild-blank1 red-1", *others], options={"blanks": ["swap"]})
    stage(page, game, names=LONG_NAMES)
    page.get_by_role("button", name="Wild Blank 1").click()
    for choices in (4, 9):
        for _ in each_size(page):
            options = page.evaluate(BOXES, ".picker-options button")
            [picker], [uno] = (page.evaluate(BOXES, selector) for selector in (".picker", ".uno"))
            assert len(options) == choices
            assert all(within(box, picker) and box["height"] >= TARGET for box in options)
            assert not overlap(picker, uno)
        page.locator(".picker-options button").first.click()


def test_the_shared_screen_fits_ten_players_and_shows_no_hand(page, stage):
    game = shuffled(Rules("flip"), [7] * 10)
    stage(page, game, seat=None, screen=True, names=LONG_NAMES, **CLOCKS)
    for _ in each_size(page, SIZES[-2:]):
        check_table(page, [7] * 10)
    assert page.locator(".seat card-face[face]").count() == 0
    assert page.get_by_role("region", name="Your hand").count() == 0


def test_scrolling_the_hand_plays_no_card(new_page, stage):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    table = stage(page, shuffled(Rules("all-wild"), [35, 7]))
    touch = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
        points = [] if kind == "touchEnd" else [{"x": 100, "y": 610 - 12 * step}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_function("() => document.querySelector('.hand-scroller').scrollTop > 0")
    assert table.moves() == []
