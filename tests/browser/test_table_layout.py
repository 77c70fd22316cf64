"""The layout at each size, measured from the elements' boxes."""

import re
from itertools import combinations

from browser.playing import hand, score_screen
from browser.staging import NAMES, position, shuffled

from drawfour import Game, Rules

SIZES = [(360, 640), (640, 360), (768, 1024), (1280, 720), (1920, 1080)]
LONG_NAMES = [f"{name} Wolfeschlegelsteinhausenbergerdorff"[:40] for name in NAMES]
CLOCKS = {"settings": {"round_seconds": 170, "turn_seconds": 90}}
PARTS = """.top-bar h1 > *, .tools button:not(.keys), .stamp, .seat, .draw-pile,
  .discard-pile, .color-in-force, div.status p, .lesson, .actions button, .catch,
  .hand"""
TARGET = 44

BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility({ opacityProperty: true }))
  .map((element) => ({
    ...element.getBoundingClientRect().toJSON(),
    name: `${element.className} ${element.textContent}`.slice(0, 40),
    spills: element.matches(".button") && element.scrollWidth > element.clientWidth + 3,
  }))"""

SMALL_TEXT = """() => [...document.querySelectorAll("game-table *:not(svg *)")]
  .filter((element) => [...element.childNodes].some((node) => node.data?.trim()))
  .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 14)
  .map((element) => element.outerHTML.slice(0, 80))"""

# What a finger would hit in each corner of each playable card, once it is scrolled into view.
MISSES = """(size) => [...document.querySelectorAll('.hand button[aria-disabled="false"]')]
  .filter((card) => {
    if (card.closest(".scrolls")) card.scrollIntoView({ block: "nearest" });
    const dot = card.appendChild(document.createElement("i"));
    dot.style.position = "absolute";
    const missed = [6, size - 6].some((x) => [6, size - 6].some((y) => {
      Object.assign(dot.style, { left: `${x}px`, top: `${y}px` });
      const { left, top } = dot.getBoundingClientRect();
      return document.elementFromPoint(left, top)?.closest("button") !== card;
    }));
    dot.remove();
    return missed;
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
    assert all(within(number, screen) for number in page.evaluate(BOXES, ".seat-count"))
    assert page.evaluate(SMALL_TEXT) == []
    if counts:
        shown = page.locator(".seat-count [aria-hidden]").all_inner_texts()
        assert sorted(map(int, shown)) == sorted(counts)


def check_hand(page, count):
    assert hand(page).count() == count
    [frame] = page.evaluate(BOXES, ".hand")
    cards = page.evaluate(BOXES, ".hand card-face")
    assert all(frame["left"] <= card["left"] <= card["right"] <= frame["right"] for card in cards)
    assert page.evaluate(MISSES, TARGET) == []


CROWDS = [
    ("attack", [1, 12]),
    ("all-wild", [35, 12]),
    ("classic", [7, 12, 1, 3]),
    ("flip", [1, 12, 1, 3, 7, 7, 2, 9, 4, 5]),
    ("flip", [35, 12, 1, 3, 7, 7, 2, 9, 4, 5]),
]


def each_size(page, sizes=SIZES):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        yield


def test_nothing_overlaps_or_is_cut_off_and_playable_cards_are_targets(page, stage):
    for edition, counts in CROWDS:
        game = shuffled(Rules(edition, "official"), counts, scores=[499] * len(counts))
        stage(page, game, names=LONG_NAMES, **CLOCKS)
        for _ in each_size(page):
            check_table(page, counts)
            check_hand(page, counts[0])


def test_a_watchers_table_fits_and_so_does_one_with_house_rules(page, stage):
    stage(page, shuffled(Rules("flip"), [7] * 10), seat=None, names=LONG_NAMES)
    for _ in each_size(page):
        check_table(page, [7] * 10)
    rules = Rules(stacking="higher", seven_zero=True, jump_in=True, draw_until_playable=True)
    stage(page, Game(rules, 4, seed=1))
    for _ in each_size(page):
        check_table(page, [7] * 4)


def test_a_table_of_ten_keeps_its_seats_under_every_house_rule(new_page, stage):
    switches = "seven_zero jump_in draw_until_playable same_number deflect teams specials_match"
    options = dict.fromkeys(switches.split(), True) | {"stacking": "higher", "hand_size": 5}
    options |= {"after_draw": "must-play", "wild_draw": "strict", "uno_penalty": 7}
    options |= {
        "last_card": "number",
        "opening": "apply",
        "blanks": ["swap"],
        "shuffle_hands": False,
    }
    page = new_page(locale="de-DE")
    stage(page, shuffled(Rules(**options), [7] * 10))
    for _ in each_size(page):
        check_table(page, [7] * 10)
    assert re.search(r"1\d Hausregeln", page.get_by_role("heading", level=1).inner_text())


def test_characters_are_large_at_a_phones_table_of_four(page, stage):
    stage(page, shuffled(Rules(stacking="same"), [7] * 4))
    for _ in each_size(page, SIZES[:2]):
        assert min(box["width"] for box in page.evaluate(BOXES, "li.seat .body")) >= 64


def test_the_end_of_a_round_shows_every_score_of_four_and_fits_ten_on_a_television(page, stage):
    for players, sizes, more in (
        (4, SIZES[:2], {}),
        (10, SIZES[-2:], {"seat": None, "screen": True}),
    ):
        game = shuffled(Rules(), [1, *[9] * (players - 1)], scores=[499] * players)
        game.call_time()
        stage(page, game, names=LONG_NAMES, **more)
        score_screen(page).wait_for()
        # All who lost are level, and it was their hands' points that decided.
        assert page.locator(".podium > div").count() == 1
        assert page.locator(".score-rows .left > b:not(.spent)").count() == players
        for _ in each_size(page, sizes):
            [screen], [tally] = (page.evaluate(BOXES, part) for part in ("game-table", ".tally"))
            rows = page.evaluate(BOXES, ".score-rows li")
            assert [within(row, tally) for row in rows] == [True] * players
            parts = page.evaluate(BOXES, ".podium, .scores h2, .tally, .foot")
            assert all(within(part, screen) for part in parts)
            assert [(a, b) for a, b in combinations(parts, 2) if overlap(a, b)] == []
            assert page.evaluate(SMALL_TEXT) == []


def test_the_fullest_row_of_buttons_and_the_lesson_fit(page, stage):
    game = position(["red-1 red-2", "wild-draw4 red-3"], rulebook="official", turn=1, direction=-1)
    table = stage(page, game, lesson="classic")
    table.move("play wild-draw4 yellow")
    page.get_by_role("button", name="Challenge").wait_for()
    for _ in each_size(page):
        check_table(page)


def test_the_catch_button_covers_nothing_beside_the_longest_buttons(new_page, stage):
    page = new_page(locale="de-DE")
    hands = ["blue-3 wild-draw4", "red-3 red-4", "blue-1 blue-2", "wild-draw4 red-1"]
    table = stage(page, position(hands, rulebook="official", turn=3, options={"stacking": "same"}))
    table.move("play wild-draw4 green")
    page.locator(".catch").wait_for()
    for _ in each_size(page):
        check_table(page)


def test_pickers_show_every_choice_and_leave_the_uno_button_free(page, stage):
    others = [f"{color}-{n}" for color in ("blue", "yellow") for n in range(1, 6)][:9]
    game = position(["wild-blank1 red-1", *others], options={"blanks": ["swap"]})
    stage(page, game, names=LONG_NAMES)
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("button", name="Wild Blank 1").click()
    for choices in (4, 9):
        for _ in each_size(page):
            options = page.evaluate(BOXES, ".picker-options button")
            [screen], [uno] = (page.evaluate(BOXES, part) for part in ("game-table", ".uno"))
            assert len(options) == choices
            assert all(within(box, screen) and box["height"] >= TARGET for box in options)
            assert not any(overlap(box, uno) for box in options)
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
    page.wait_for_function("() => document.querySelector('.hand').scrollTop > 0")
    assert table.moves() == []


def test_on_its_side_a_phone_has_a_large_top_card_and_two_rows_in_sight(page, stage):
    stage(page, shuffled(Rules(), [15, 5, 5, 5], turn=1))
    for _ in each_size(page, [(640, 360)]):
        assert page.evaluate(BOXES, ".discard-pile")[0]["width"] >= 75
        assert max(card["top"] for card in page.evaluate(BOXES, ".hand card-face")) < 360 - TARGET


def test_the_table_and_the_scores_come_to_rest(lively, stage):
    endless = "document.getAnimations().map((each) => each.effect.getComputedTiming().endTime)"
    game = position(["red-1 wild", "red-3", "blue-7 blue-8"], turn=1)
    table = stage(lively, game, settings={"pace": "normal"})
    assert max(lively.evaluate(endless), default=0) < 10_000
    table.move("play red-3")
    score_screen(lively).wait_for()
    assert 0 < max(lively.evaluate(endless)) < 10_000
