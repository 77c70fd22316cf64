"""The ladder's page."""

from browser.visiting import Wire, press
from playwright.sync_api import expect

from drawfour.table import RIVALS


def test_every_rival_is_introduced_and_the_first_deals(new_page, server, axe):
    page = new_page(viewport={"width": 360, "height": 640})
    wire = Wire(page)
    page.goto(f"{server}/ladder")
    first, *others = RIVALS
    for below, name in zip(RIVALS, others, strict=False):
        press(page, f"{name}, locked")
        expect(page.get_by_role("region", name=name)).to_contain_text(f"Beat {below} first.")
    axe(page)
    press(page, first)
    press(page, f"Play {first}")
    expect(page.get_by_label("Your hand").get_by_role("button")).to_have_count(7)
    assert wire.table["rival"] == first
