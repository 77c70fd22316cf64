"""Several people on one device, and help for one seat."""

import re
import time

from browser.playing import hand, score_screen, take_turn
from browser.staging import position
from browser.visiting import PHONE, Wire, dialog, join, open_page, player_names, press, unfold
from playwright.sync_api import expect

CALM_PHONE = {"viewport": PHONE, "reduced_motion": "reduce"}
# Gives what is still on show before the server can have answered.
HIDE_AND_SLIP = """(hide) => {
  const secrets = [...document.querySelectorAll(".hand button, .voice, .status")];
  hide.click();
  document.querySelector(".lift").click();
  return secrets.filter((part) => part.checkVisibility({ visibilityProperty: true }));
}"""


def curtain(page, name=""):
    return page.get_by_role("region", name=re.compile(f"^(Pass the device to|Next on).* {name}"))


def test_two_share_a_phone_beside_a_third_through_a_round(new_page, server, check):
    sofa, cy = new_page(**CALM_PHONE), new_page(**CALM_PHONE)
    wire = Wire(sofa)
    sofa.goto(server)
    press(sofa, "With friends")
    sofa.get_by_role("radio", name="On this device").check()
    sofa.get_by_label("Your name").fill("Ada")
    press(sofa, "Make a table")
    dialog(sofa, "Add a player on this device").get_by_label("Your name").fill("Ben")
    press(sofa, "Take a seat")
    join(cy, sofa.url, "Cy")
    expect(player_names(cy)).to_have_text(["Ada", "Ben", "Cy"])
    assert sofa.evaluate("localStorage['drawfour.name']") == '"Ada"'

    open_page(sofa, "Ben").get_by_label("Uno is called").check()
    expect(cy.get_by_role("img", name="Gets help: Uno is called")).to_be_visible()
    check(sofa)
    press(sofa, "Close")
    # Everyone can always play, so the round is short.
    sofa.get_by_role("radio", name="All Wild").check()
    open_page(sofa, "House rules")
    unfold(sofa, "The fine print")
    sofa.get_by_role("spinbutton", name="Hand size").fill("3")
    press(sofa, "Done")
    sofa.get_by_role("radio", name="Single round").check()
    press(sofa, "Deal the cards")

    deadline, lifted = time.monotonic() + 300, set()
    # A short round can skip somebody altogether.
    while lifted != {0, 1}:
        while not (score_screen(sofa).count() and score_screen(cy).count()):
            assert time.monotonic() < deadline, "The round did not end"
            view = wire.until(lambda wire: wire.state["view"]).state["view"]
            if view["turn"] in (0, 1) and view["seat"] is None:
                expect(curtain(sofa, ("Ada", "Ben")[view["turn"]])).to_be_visible()
                expect(hand(sofa)).to_have_count(0)
                press(sofa, "Show my cards")
                wire.until(lambda wire, seat=view["turn"]: wire.state["view"]["seat"] == seat)
                lifted.add(view["turn"])
            elif not (take_turn(sofa) or take_turn(cy)):
                sofa.wait_for_timeout(50)
        expect(score_screen(sofa).get_by_role("heading")).to_have_text(re.compile(r"^\w+ wins"))
        press(sofa, "Play again")
        expect(curtain(sofa)).to_be_visible()
        expect(hand(sofa)).to_have_count(0)


def test_the_curtain_leaves_no_trace_of_a_hand_and_no_slip_lifts_it(new_page, stage, check):
    page = new_page(**CALM_PHONE)
    game = position(["blue-1 blue-2", "red-7 yellow-2", "red-3 red-4"], draw=["green-9"] * 2)
    table = stage(page, game, players={1: {"beside": 1, "help": ["large_cards"]}})

    def is_closed_for(name):
        expect(curtain(page, name).get_by_role("heading")).to_be_focused()
        expect(page.get_by_role("button", name="Show my cards")).to_be_enabled()
        assert re.findall(r"(?i)(?:blue|green|yellow)[ -]\d\b", page.content()) == []
        assert table.view["seat"] is None

    is_closed_for("Ada")
    check(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(hand(page)).to_have_count(2)
    usual = hand(page).last.bounding_box()["width"]
    check(page)
    press(page, "Draw")
    expect(page.get_by_role("button", name="Green 9")).to_be_visible()
    is_closed_for("Mika")

    page.get_by_role("button", name="Show my cards").dblclick()
    expect(hand(page)).to_have_count(2)
    assert page.get_by_role("button", name=re.compile("^Hide Mika")).evaluate(HIDE_AND_SLIP) == []
    is_closed_for("Mika")
    assert table.moves() == ["draw"]
    press(page, "Show my cards")
    expect(hand(page)).to_have_count(2)
    page.reload()
    is_closed_for("Mika")
    press(page, "Someone else")
    press(dialog(page, "Who is looking?"), "Mika")
    assert hand(page).last.bounding_box()["width"] > usual * 1.2

    # Mika forgets to call, and the curtain closes by itself.
    press(page, "Red 7")
    is_closed_for("Ada")
    expect(page.get_by_role("button", name="Mika: Uno!")).to_be_visible()
    press(page, "Catch Mika")
    table.wire.until(lambda wire: wire.state["view"]["counts"][1] > 1)
    is_closed_for("Ada")
