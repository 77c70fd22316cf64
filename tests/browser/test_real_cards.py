"""The guide's quarrels and the score pad, as a table with real cards uses them."""

import re

from browser.by_name import until
from browser.file_host import FileHost
from browser.visiting import PHONE, dialog, press
from playwright.sync_api import expect

IS_IN_CHARGE = "() => navigator.serviceWorker.controller?.state === 'activated'"


def begin(page, *names):
    for number, name in enumerate(names, start=1):
        page.get_by_label(f"Player {number}", exact=True).fill(name)
    press(page, "Start scoring")


def totals(page):
    return page.get_by_role("list", name="Scores").locator(".figure")


def test_a_quarrel_is_settled_and_linked_and_the_rules_print(new_page, server):
    page = new_page(viewport=PHONE)
    page.goto(f"{server}/how-to-play")
    page.get_by_label("Settle a quarrel").fill("pick up")
    answer = page.locator("#drawn-card")
    expect(answer.locator("dt")).to_have_text(
        ["As in the box", "Casual rules", "House rule · After drawing: Must play it"]
    )
    answer.get_by_role("link", name="Link to this answer").click()
    page.reload()
    expect(answer.get_by_text("Drawing ends your turn.")).to_be_in_viewport()

    def ask(card, top):
        page.get_by_label("Your card").select_option(label=card)
        page.get_by_label("The top card").select_option(label=top)
        return expect(page.locator("#fits dd"))

    page.get_by_text("Can I play this on that?").click()
    ask("Green Skip", "Red 5").to_contain_text(["No. Green Skip matches neither", "on anything"])
    ask("Blue 3", "Wild: Blue").to_have_text(["Yes. The color matches."])
    ask("Red 0", "Red 0").to_have_text(["The deck has only one."])
    ask("Blue Draw Two", "Red Draw Two").to_have_text(
        ["If the penalty is yours: No.", "Once it has been taken: Yes. The symbol matches."]
    )
    page.goto(f"{server}/how-to-play/flex?lang=de")
    expect(page.get_by_role("heading", name="Flex-Zahlen")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) <= 2


def test_the_pad_keeps_a_match_through_a_reload_a_correction_and_a_second_tab(
    new_page, server, check
):
    page = new_page(viewport=PHONE)
    page.goto(f"{server}/how-to-play/flip")
    page.get_by_role("link", name="Score pad").click()
    page.get_by_label("Target score").fill("100")
    check(page)
    begin(page, "Ada", "<b>Ben", "M" * 40)
    expect(page.get_by_role("heading", name="Ada deals, and <b>Ben starts.")).to_be_focused()

    press(page, "Score a round")
    page.get_by_role("radio", name="The dark side").check()
    press(page, "Ada")
    for card in "Skip Everyone: 30 points", "7: 7 points", "7: 7 points":
        press(page, card)
    page.reload()
    press(page, "Score a round")
    page.get_by_role("button", name="Remove 7").first.click()
    expect(page.get_by_label("Points that <b>Ben holds")).to_have_value("37")
    page.get_by_label("Points that <b>Ben holds").press("Enter")
    page.keyboard.type("2o\n")
    expect(page.get_by_text("“2o” is not a whole number of points.")).to_be_in_viewport()
    check(page)
    page.keyboard.press("Backspace")
    page.keyboard.type("0\n")
    expect(totals(page)).to_have_text(["57", "0", "0"])
    expect(page.get_by_role("heading", name="<b>Ben deals")).to_be_focused()
    check(page)

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_text("New game").click()
    expect(other.get_by_label("Player 2", exact=True)).to_have_value("<b>Ben")
    press(other, "Start scoring")
    expect(dialog(other, "Erase the saved game?")).to_be_visible()
    page.get_by_role("button", name="Round 1").click()
    page.get_by_label("Points that <b>Ben holds").fill("80")
    press(page, "Save round")
    for tab in page, other:
        expect(tab.get_by_role("heading", name="Ada wins the match!")).to_be_visible()
    page.get_by_role("button", name="Round 1").click()
    press(page, "Undo this round")
    press(page, "Undo it")
    expect(totals(other)).to_have_text(["0", "0", "0"])


def test_each_of_ten_hands_comes_into_view_above_the_cards_to_tap(new_page, server):
    page = new_page(viewport=PHONE, locale="es")
    page.goto(f"{server}/score-pad#no-mercy")
    for seat, box in enumerate(page.locator(".names input").all()):
        box.fill(f"N{seat}")
    for name in "Empezar a anotar", "Anotar una ronda", "N0":
        page.get_by_role("button", name=name).press("Enter")
    for seat in range(1, 7):
        expect(page.get_by_role("button", name=f"N{seat}")).to_be_focused()
        hand, keys = (page.locator(it).bounding_box() for it in (".current", ".sheet-actions"))
        assert 0 < hand["y"] < keys["y"] - hand["height"]
        page.get_by_label("Fuera de juego").press("Space")
        page.get_by_role("button", name="Siguiente mano").press("Enter")
    page.get_by_role("button", name="Guardar ronda").press("Enter")
    expect(page.get_by_role("heading", name="¡N0 gana la partida!")).to_be_focused()
    expect(page.get_by_text("1500", exact=True)).to_be_visible()


def test_on_the_site_they_need_no_python_work_offline_and_keep_copies_apart(page, site, tmp_path):
    for name in "one", "two":
        (tmp_path / name).symlink_to(site)
    page.add_init_script("delete window.Worker; delete window.SharedWorker")
    with FileHost(tmp_path) as host:
        page.goto(f"{host.url}one/score-pad.en.html")
        begin(page, "Ada", "Ben")
        until("the site to be kept", lambda: page.evaluate(IS_IN_CHARGE))
        page.goto(f"{host.url}two/score-pad.en.html")
        expect(page.get_by_label("Player 1", exact=True)).to_have_value("")
    page.goto(f"{host.url}one/how-to-play.en.html#stacking")
    expect(page.get_by_text("Not to escape it.")).to_be_visible()
    page.get_by_role("link", name="Score pad").click()
    expect(totals(page)).to_have_text(["0", "0"])
