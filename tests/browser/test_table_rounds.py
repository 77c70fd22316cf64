"""Whole rounds against the real server, played as a person plays them."""

import re
import time
from contextlib import closing

import pytest
from browser.playing import hand, open_table, play_round, score_screen
from browser.staging import Staged, position
from editions import carnival
from playwright.sync_api import expect
from serving import ServerBesideBrowsers

from drawfour import Game, Rules, View
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS

SHORT = {"hand_size": 3, "target": 10_000}
# However the cards fall, the clock then brings the round to an end.
BOUNDED = {"round_seconds": 40}


def deal(page, server, rules, **table):
    open_table(page, server, rules=SHORT | rules, **{"settings": BOUNDED} | table)
    page.get_by_role("button", name="Deal").click()
    page.locator("game-table").wait_for()


@pytest.mark.parametrize("edition", list(EDITIONS)[1:])
def test_a_round_is_played_to_its_scores_by_clicking(page, server, edition):
    deal(page, server, {"edition": edition}, bots=["normal", "easy"])
    play_round(page)
    scores = score_screen(page)
    expect(scores.get_by_role("heading")).to_contain_text("the round!")
    left = scores.locator("li:not(.won) .left > b [aria-hidden]").all_inner_texts()
    assert int(scores.locator(".gain").inner_text()) == sum(map(int, left))


def test_an_edition_that_the_page_has_never_heard_of_is_played_with_its_own_names(page, tmp_path):
    server = ServerBesideBrowsers(tmp_path, module=carnival.__name__)
    with server, carnival.added():
        hands = ["red-boomerang blue-merrygoroundride", "blue-1 blue-2", "blue-3 blue-4"]
        game = position(hands, edition="carnival", draw=["green-1", "green-2"])
        with closing(Staged(server, page, game)) as table:
            hand(page).first.click(button="right")
            expect(page.get_by_role("complementary", name="Red Boomerang")).to_contain_text(
                "Play changes direction. The next player draws 2 cards"
            )
            hand(page).first.click()
            table.move("draw")
            expect(hand(page)).to_have_accessible_name("Blue Merry-go-round")
            play_round(page)
        hands = ["red-ride red-1 red-2", "blue-1", "blue-3 blue-4"]
        game = position(hands, edition="carnival", marks={"ticket": [True, False, False]})
        with closing(Staged(server, page, game)) as table:
            expect(page.locator(".seat.mine")).to_contain_text("ticket on")
            page.get_by_role("button", name="Red Ride").click()
            flex = page.get_by_role("button", name="Flex side")
            expect(flex).to_have_accessible_description(re.compile("Swap hands.*uses your ticket"))
            flex.click()
            page.locator(".picker").get_by_role("button", name="Mika").click()
            expect(page.locator(".seat.mine")).to_contain_text("ticket off")
            assert table.moves() == ["play red-ride @1 flex"]
        page.close()


def test_a_round_with_house_rules_leads_to_the_next(page, server):
    rules = {"rulebook": "official", "stacking": "higher", "seven_zero": True, "jump_in": True}
    rules |= {"same_number": True, "deflect": True}
    deal(page, server, rules | {"teams": True}, bots=["normal"] * 3)
    play_round(page)
    expect(score_screen(page).locator(".won")).to_have_count(2)
    page.get_by_role("button", name="Next round").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 2")


@pytest.mark.parametrize("edition", ["attack", "no-mercy"])
def test_the_table_ends_up_as_the_view_has_it_when_moments_overtake_each_other(
    lively, stage, edition
):
    game = Game(Rules(edition, "official"), 3, seed=3)
    table, bot = stage(lively, game, seat=None, settings={"pace": "fast"}), make_bot("random", 3)
    for _ in range(25):
        if (turn := table.view["turn"]) is not None:
            client = table.others[turn]
            client.until(lambda state: state["seq"] >= table.wire.state["seq"])
            table.move(str(bot.choose(View.from_dict(client.state["view"]))))
    view = table.view
    expect(lively.locator(".discard-pile card-face").last).to_have_attribute("face", view["top"])
    expect(lively.locator("game-table.hushed, .stage > *")).to_have_count(0)
    counts = [str(count) for seat, count in enumerate(view["counts"]) if seat not in view["out"]]
    shown = lively.locator(".seat-count [aria-hidden]").all_text_contents()
    assert [text.split("/")[0] for text in shown] == counts


def test_a_reload_returns_to_the_same_hand(page, server):
    deal(page, server, {"hand_size": 7}, settings={})
    expect(hand(page)).to_have_count(7)
    names = "(cards) => cards.map((card) => card.ariaLabel)"
    before = hand(page).evaluate_all(names)
    page.reload()
    expect(hand(page)).to_have_count(7)
    assert hand(page).evaluate_all(names) == before


NEXT_KEY = """() => {
  const has = (selector) => document.querySelector(selector);
  const focused = (selector) => document.activeElement.matches(selector);
  if (document.activeElement === document.body) return "lost";
  if (has("dialog.scores[open]")) return "done";
  if (has("game-table[data-busy]")) return null;
  if (has(".picker[open]")) return focused(".picker-options button") ? "Enter" : "lost";
  if (has(".peek:not([hidden])")) return "Escape";
  const card = '.hand button[aria-disabled="false"]';
  if (has(card)) {
    if (has('.uno.due[aria-pressed="false"]')) return "u";
    return focused(card) ? "Enter" : focused(".hand, .hand *") ? "ArrowDown" : "p";
  }
  return has('.answer[aria-disabled="false"]') ? "d" : null;
}"""


def play_by_keyboard(page):
    deadline = time.monotonic() + 120
    while (key := page.evaluate(NEXT_KEY)) != "done":
        assert key != "lost"
        assert time.monotonic() < deadline
        if key:
            page.keyboard.press(key)
        else:
            page.wait_for_timeout(20)


def tab_to(page, name):
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.textContent.trim()").startswith(name):
            return
    pytest.fail(f"Tab never reaches {name}")


def test_rounds_are_played_by_keyboard_alone_and_the_focus_is_never_lost(page, server):
    rules = SHORT | {"rulebook": "official", "seven_zero": True}
    open_table(page, server, rules=rules, bots=["easy", "easy"], settings=BOUNDED)
    page.get_by_role("button", name="Deal").wait_for()
    for button in ("Deal", "Next round"):
        tab_to(page, button)
        page.keyboard.press("Enter")
        page.locator("game-table:not(.scored, [data-busy])").wait_for()
        play_by_keyboard(page)
        expect(score_screen(page).get_by_role("heading")).to_be_focused()


@pytest.mark.parametrize("edition", EDITIONS)
def test_doing_what_the_lesson_points_at_wins_it(new_page, server, edition):
    page = new_page(viewport={"width": 360, "height": 640})
    open_table(page, server, lesson=edition)
    page.get_by_role("button", name="Deal").click()
    page.locator("game-table").evaluate(
        "(table) => table.send({ type: 'configure', settings: { pace: 'instant' } })"
    )
    lesson, said = page.get_by_role("region", name="Lesson"), set()
    deadline = time.monotonic() + 60
    while not score_screen(page).count():
        assert time.monotonic() < deadline
        pointed = page.locator("game-table:not([data-busy]) .suggested:visible")
        if pointed.count():
            said.add(lesson.inner_text())
            pointed.click()
        page.wait_for_timeout(30)
    assert len(said) >= 4
    assert any("Press Uno first" in text for text in said)
    expect(score_screen(page)).to_contain_text("You win the round!")
