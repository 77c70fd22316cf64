"""Back to one's seat from another browser, and what was missed meanwhile."""

import re

import pytest
from browser.playing import hand, open_table
from browser.visiting import CUT_OFF, PHONE, REFUSED, Wire, dialog, from_menu, join, press, say
from playwright.sync_api import expect
from serving import ServerBesideBrowsers


def seated(new_page, server, **more):
    """Ada hosts, Ben holds cards, and it is Ada's turn."""
    ada, ben = new_page(viewport=PHONE, **more), new_page(viewport=PHONE, **more)
    ada.wire = Wire(ada)
    rules = {"opening": "number", "shuffle_hands": False}
    link = f"{server}/t/{open_table(ada, server, rules=rules, bots=[])}"
    join(ben, link, "Ben")
    press(ada, "Deal the cards")
    expect(hand(ben)).to_have_count(7)
    return ada, ben, link


def cards(page):
    expect(hand(page)).to_have_count(7)
    return hand(page).evaluate_all("all => all.map((card) => card.getAttribute('aria-label'))")


def test_a_seat_follows_its_player_by_cookie_by_link_and_by_consent(new_page, server, check):
    ada, ben, link = seated(new_page, server)
    his = cards(ben)
    ben.evaluate("localStorage.clear()")
    ben.reload()
    assert cards(ben) == his

    from_menu(ben, "Move to another device")
    once = ben.get_by_label("Link to your seat").input_value()
    check(ben)
    tablet, other = new_page(viewport=PHONE), new_page(viewport=PHONE, tolerate=REFUSED)
    tablet.goto(once)
    assert (cards(tablet), tablet.url) == (his, link)
    tablet.close()
    other.goto(once)
    expect(other.get_by_text("That link has been used")).to_be_in_viewport()

    press(other, "I am Ben")
    press(dialog(ada, "Is this Ben?"), "No")
    expect(other.get_by_text("You were not let in.")).to_be_attached()
    press(other, "Take a seat")
    other.get_by_label("Your name").fill("ben")
    other.get_by_label("Your name").press("Enter")
    press(other, "Yes, my seat")
    number = dialog(other, "Back to my seat").get_by_text(re.compile(r"^\d{4}$")).inner_text()
    expect(dialog(ada, "Is this Ben?")).to_contain_text(number)
    check(ada)
    ada.wait_for_timeout(800)
    press(ada, "Yes, let them in")
    assert cards(other) == his


@pytest.fixture
def impatient(tmp_path):
    with ServerBesideBrowsers(tmp_path, DRAWFOUR_STAND_IN_SECONDS="1") as server:
        yield server


def test_someone_who_returns_is_told_what_they_missed(new_page, impatient):
    ada, ben, link = seated(new_page, impatient.url, tolerate=CUT_OFF)
    ben.goto("about:blank")
    ada.get_by_role("button", name=re.compile("^Draw")).first.click()
    ada.wire.until(lambda wire: wire.state["view"]["counts"][1] != 7)
    press(ada, "Chat")
    impatient.kill()
    say(ada, "Where are you?")
    log = ada.get_by_role("log", name="Messages")
    expect(log).to_have_text("Where are you? Sending…")
    impatient.start()
    expect(log).to_have_text("Ada Where are you?")
    ben.goto(link)
    expect(ben.get_by_role("log")).to_contain_text("A bot played your cards while you were away.")
    press(ben, "Chat, 1 new message")
