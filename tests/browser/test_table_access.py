"""The table for those who do not see it, or not its colors, or want it to keep still."""

import pytest
from browser.staging import position, shuffled
from playwright.sync_api import expect

from drawfour import Rules

PHONE = {"width": 360, "height": 640}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("side", ["light", "dark"])
def test_axe_finds_nothing_on_a_crowded_table_or_its_sheets(new_page, stage, axe, side):
    page = new_page(viewport=PHONE) if side == "dark" else new_page()
    game = shuffled(Rules("flip", teams=True), [35, 1, 3, 7], side=side)
    players = {0: {"rounds_won": 3}, 3: {"absent": True}}
    stage(page, game, players=players, settings={"round_seconds": 20, "turn_seconds": 600})
    axe(page)
    for opening in (lambda: page.keyboard.press("l"), lambda: page.keyboard.press("?")):
        opening()
        page.get_by_role("dialog").wait_for()
        axe(page)
        page.keyboard.press("Escape")
    button(page, "The backs of Bolt\u2019s cards").click()
    axe(page)
    page.keyboard.press("Escape")
    game.call_time()
    stage(page, game, players=players)
    page.get_by_role("group", name="Scores").wait_for()
    axe(page)


def test_axe_finds_nothing_in_pickers_a_challenged_hand_or_the_coach(page, stage, axe):
    hands = ["wild-blank1 red-1 red-2", "wild-draw4 red-3", "red-4 red-6"]
    options = {"blanks": ["target-draw-4"], "wild_draw": "challenge"}
    stage(page, position(hands, options=options))
    for choice in ("Wild Blank 1", "Green"):
        button(page, choice).click()
        page.locator(".picker[open]").wait_for()
        axe(page)
    table = stage(page, position(hands, options=options, turn=1, direction=-1), lesson="classic")
    table.move("play wild-draw4 blue")
    axe(page)
    button(page, "Challenge").click()
    page.get_by_text("Only you see").first.wait_for()
    axe(page)
    stage(page, position(hands, options=options), seat=None)
    axe(page)


def test_events_are_announced_and_keys_speak_the_table(page, stage):
    game = position(["red-1 blue-2", "red-3 red-4 red-6"], turn=1, scores=[1, 40])
    table = stage(page, game)
    spoken = page.locator('game-table [aria-live="polite"] p')
    table.move("play red-3")
    expect(spoken).to_have_text(["Mika plays Red 3.", "Your turn. You can play Red 1."])
    for key, answer in {
        "t": "Top card: Red 3. The color is Red. Play goes clockwise. Your turn.",
        "n": "You: 2 cards. Mika: 2 cards.",
        "s": "You: 1 point. Mika: 40 points.",
        "h": "You hold Red 1 and Blue 2. You can play Red 1.",
    }.items():
        page.keyboard.press(key)
        expect(spoken.last).to_have_text(answer)


def test_the_letter_keys_can_be_turned_off(page, stage):
    table = stage(page, position(["red-1", "red-3"]))
    button(page, "Keyboard and speech").click()
    page.get_by_label("Use the letter keys").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("d")
    assert table.moves() == []


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(new_page, stage, motion, flies):
    page = new_page(reduced_motion=motion)
    stage(page, position(["red-1 red-2", "red-3"]), settings={"pace": "normal"})
    page.evaluate(
        """() => new MutationObserver(() => {
             window.flew ||= !!document.querySelector(".stage card-face");
           }).observe(document.querySelector(".stage"), { childList: true })"""
    )
    button(page, "Red 1").click()
    expect(page.get_by_role("log")).to_contain_text("You play Red 1")
    assert page.evaluate("window.flew === true") == flies


def test_a_hidden_tab_signals_the_turn_in_its_title(page, stage):
    table = stage(page, position(["red-1", "red-3 red-4"], turn=1))
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    usual = page.title()
    page.evaluate(hide, True)
    table.move("play red-3")
    assert "Your turn" in page.title()
    page.evaluate(hide, False)
    assert page.title() == usual
