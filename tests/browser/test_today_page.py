"""The page for today, a daily deal and a puzzle, on a small phone."""

import pytest
from browser.playing import hand, play_round, score_screen
from browser.visiting import press
from playwright.sync_api import expect

from drawfour.today import puzzles

# Late on the first day there, and already the second in UTC.
EVENING = {"timezone_id": "America/Los_Angeles", "viewport": {"width": 360, "height": 640}}


@pytest.fixture
def today(new_page, server):
    page = new_page(**EVENING)
    page.clock.set_fixed_time("2026-12-03T07:00:00Z")
    page.add_init_script("localStorage['drawfour.choices'] = '{\"pace\": \"instant\"}'")
    page.goto(server)
    page.get_by_role("link", name="Today").click()
    return page


def test_the_daily_deal_is_come_back_to_and_its_result_is_shared(today, axe):
    page, url = today, today.url
    expect(page.get_by_role("heading", name="The daily deal: Flip")).to_be_visible()
    axe(page)
    press(page, "Play this deal")
    expect(hand(page).first).to_be_visible()
    table = page.url
    page.goto(url)
    press(page, "Back to the game")
    expect(page).to_have_url(table)
    play_round(page)
    results = (
        score_screen(page).get_by_role("list", name="From the same seat").get_by_role("listitem")
    )
    expect(results).to_have_count(3)
    expect(score_screen(page).get_by_role("button", name="Change the game")).to_have_count(0)
    press(page, "Share")
    shared = page.get_by_role("textbox", name="Your result").input_value().splitlines()
    assert (shared[0], len(shared), shared[-1]) == ("drawfour · Dec 2, 2026", 5, url)


def test_a_wrong_move_is_answered_and_undone_and_the_right_ones_solve_a_puzzle(today, axe):
    page, first = today, next(iter(puzzles().values()))
    assert first.game().hands[0] == ["yellow-2/teal-8", "green-2/teal-skipall"]
    page.get_by_text("Shutting them out").click()
    page.get_by_role("button", name="Puzzle 1", exact=True).click()
    panel = page.get_by_role("region", name="Puzzle")
    expect(panel).to_contain_text("Go out in 2 turns, whatever they do. No drawing by choice")
    expect(panel.get_by_role("group").first).to_contain_text("Yellow 8")
    axe(page)
    hand(page).and_(page.get_by_label("Yellow 2")).click()
    expect(panel).to_contain_text("plays Yellow 8.")
    expect(panel).to_contain_text("is out first.")
    press(page, "Undo")
    hand(page).and_(page.get_by_label("Green 2")).click()
    expect(panel).to_contain_text("Good. 1 turn left.")
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    hand(page).click()
    expect(panel).to_contain_text("Solved!")
    table = page.url
    press(page, "Next puzzle")
    expect(page).not_to_have_url(table)
    page.go_back()
    page.get_by_role("link", name="All puzzles").click()
    expect(page.get_by_role("heading", name=f"1 of {len(puzzles())}")).to_be_visible()
