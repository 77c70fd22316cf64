"""What only a browser shows of the table's controls: its own clicks, and what covers what."""

import pytest
from browser.staging import position
from playwright.sync_api import expect

COVERED = """(buttons) => buttons.filter((button) => {
  const { left, right, top, height } = button.getBoundingClientRect();
  return [left + 8, right - 8].some(
    (x) => !button.contains(document.elementFromPoint(x, top + height / 2)));
}).map((button) => button.className)"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_card_that_is_put_back_stays_in_the_hand_and_a_held_enter_plays_one(page, stage):
    table = stage(page, position(["red-skip red-reverse red-1 red-2", "blue-1 blue-2"]))
    box = button(page, "Red 1").bounding_box()
    x, y = box["x"] + 30, box["y"] + 60
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x, y - 150, steps=3)
    page.mouse.move(x, y, steps=3)
    page.mouse.up()
    assert table.moves() == []
    button(page, "Red Skip").focus()
    page.keyboard.down("Enter")
    expect(button(page, "Red Reverse")).to_be_focused()
    page.keyboard.down("Enter")
    assert table.moves() == ["play red-skip"]


@pytest.mark.parametrize(
    ("hands", "move", "rules"),
    [
        (["red-3 red-4", "wild-draw4 red-7"], "play wild-draw4 red", {"rulebook": "official"}),
        (["red-3", "red-9 red-7"], "play red-7 @1", {"options": {"seven_zero": True}}),
    ],
    ids=["a challenge", "two to catch"],
)
def test_on_a_phone_catching_covers_no_other_button(new_page, stage, hands, move, rules):
    page = new_page(viewport={"width": 360, "height": 640})
    game = position(["red-1 red-2 blue-3", *hands], turn=2, **rules)
    game.apply(move)
    stage(page, game)
    expect(button(page, "Catch Bolt")).to_be_visible()
    expect(button(page, "Hint")).to_be_visible()
    assert page.locator("div.actions button, .catches button").evaluate_all(COVERED) == []
