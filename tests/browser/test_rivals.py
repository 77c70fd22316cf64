"""What the bots say at the table and on the score screen."""

import pytest
from browser.playing import hand, score_screen, sit
from browser.staging import position
from browser.visiting import PHONE, dialog, press
from playwright.sync_api import expect

from drawfour.table import RIVALS

# Notes each line as it appears, with the cards, faces and buttons that it lies over.
LISTEN = """new MutationObserver(() => {
  const said = document.querySelector("game-table > q");
  const line = said?.getBoundingClientRect();
  const parts = document.querySelectorAll("card-face, .seat .body, .seat-count, .tools ui-icon");
  const covers = (part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const across = Math.min(right, line.right) - Math.max(left, line.left);
    return Math.min(across, Math.min(bottom, line.bottom) - Math.max(top, line.top)) > 1;
  };
  if (said) window.heard = [said.textContent, [...parts].filter(covers).map((p) => p.outerHTML)];
}).observe(document, { childList: true, subtree: true })"""
SKIPS = "red-skip red-skip blue-skip blue-skip green-skip green-skip yellow-skip"
LAPTOP = {"width": 1280, "height": 720}
HAND = "blue-1 blue-2 blue-3 blue-4 blue-6 blue-7 blue-8 blue-9"


@pytest.mark.parametrize(
    ("name", "viewport"), [("Pip", PHONE), ("Duchess", PHONE), ("Duchess", LAPTOP)]
)
def test_a_greeting_covers_nothing_and_is_read_out(new_page, stage, name, viewport):
    rival, page = RIVALS[name], new_page(viewport=viewport, locale="de-DE")
    hands = [HAND.replace("blue", color) for color in ("red", "blue", "green", "yellow")]
    options = rival.rules.to_dict(full=False)
    kind = {key: options.pop(key) for key in ("edition", "rulebook")}
    game = position(hands[: len(rival.bots) + 1], options=options, draw=["wild"], **kind)
    bots = {seat: {"bot": level} for seat, level in enumerate(rival.bots, 1)}
    bots[1] |= {"name": name, "look": rival.look}
    page.add_init_script(LISTEN)
    stage(page, game, players=bots)
    spoken = page.locator(".voice p", has_text=f"{name}: ").text_content()
    line, covered = page.evaluate("window.heard")
    assert (covered, spoken) == ([], f"{name}: {line}")
    assert line not in rival.says.values()


def test_beating_a_rival_is_its_moment_and_it_can_be_asked_to_be_quiet(
    new_page, shared_server, check
):
    page, says = new_page(viewport=PHONE), RIVALS["Pip"].says
    shared_server.deals(SKIPS, HAND.removesuffix(" blue-9"))
    body = {"name": "Ada", "rival": "Pip", "profile": {}, "settings": {"pace": "instant"}}
    made = page.request.post(f"{shared_server.url}/api/tables", data=body).json()
    sit(page, shared_server.url, made["code"], made["token"])

    def win(deal):
        press(page, deal)
        for left in range(7, 0, -1):
            expect(hand(page)).to_have_count(left)
            hand(page).first.click()
        expect(score_screen(page)).to_contain_text("You beat Pip!")

    win("Deal the cards")
    expect(score_screen(page)).to_contain_text(says["lost"])
    expect(score_screen(page).get_by_role("img", name="Earned", exact=True)).to_have_count(1)
    expect(score_screen(page).get_by_role("link", name="Next rival")).to_be_in_viewport()
    check(page)
    press(page, "Menu")
    dialog(page, "Menu").get_by_label("The bots talk").uncheck()
    page.keyboard.press("Escape")
    win("Play again")
    expect(score_screen(page)).to_contain_text("Wins: you 2, Pip 0")
    expect(page.locator("q")).to_have_count(0)
