"""From a new guest to a recovered profile, as people get there."""

import re
import threading

import pytest
from browser.playing import hand, play_round, score_screen
from browser.visiting import REFUSED, dialog, from_menu, host_table, open_page, press
from playwright.sync_api import expect
from serving import ServerBesideBrowsers

from drawfour.record import Record

PUBLIC = "--trusted-proxies", "127.0.0.1"


def search(page, url, name):
    page.goto(url)
    page.get_by_role("link", name="Find a game").click()
    page.get_by_label("Your name").fill(name)
    press(page, "Find a game")
    expect(dialog(page, "Finding a game")).to_be_visible()


def tab(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def make_up_the_four(server):
    """Two more people, since bots would take their time over every move."""

    def play(token):
        code = server.request("POST", "/api/queue/wait", json={"token": token}).json()["code"]
        with server.connect(code, token) as client:
            while client.state["view"]["turn"] is not None:
                state = client.state
                if state["view"]["turn"] == state["view"]["seat"]:
                    move = state["moves"][0]
                    client.move(f"{move} uno" if move.startswith("play") else move)
                client.until(lambda latest, state=state: latest is not state)

    tickets = [server.request("POST", "/api/queue", json={"name": name}) for name in ("Cy", "Di")]
    for ticket in tickets:
        threading.Thread(target=play, args=[ticket.json()["token"]], daemon=True).start()


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    limits = {"DRAWFOUR_MATCH_WAIT_SECONDS": "600", "DRAWFOUR_REVIEW_SECONDS": "2"}
    with ServerBesideBrowsers(tmp_path_factory.mktemp("server"), *PUBLIC, **limits) as server:
        yield server


def test_from_a_new_guest_to_a_recovered_profile(new_page, patient):
    ada, bo = new_page(), new_page()
    search(ada, patient.url, "Ada")
    search(bo, patient.url, "Bo")
    expect(ada.get_by_text("You and 1 other player are waiting.")).to_be_visible()
    make_up_the_four(patient)
    for page in ada, bo:
        expect(hand(page).first).to_be_visible()
    assert ada.url == bo.url
    expect(ada.get_by_role("button", name="Hint")).to_be_hidden()
    play_round(ada, bo, seconds=400)

    scores = score_screen(ada)
    expect(scores.get_by_role("list", name="Just earned")).to_contain_text("Good company")
    expect(scores.get_by_text(re.compile(r"Rating \d+ \([+-]\d+\)"))).to_be_visible()
    press(scores, "Use it: New card back: Sunrise")
    press(scores, "Use it: New table: Picnic")
    expect(scores.get_by_role("button", pressed=True)).to_have_count(2)
    expect(bo.locator("game-table")).to_have_attribute("data-theme", "picnic")
    expect(ada.locator(".draw-pile card-face")).to_have_attribute("back", "sunrise")

    press(score_screen(bo), "Find another game")
    expect(dialog(bo, "Finding a game")).to_be_visible()
    press(bo, "Cancel")

    headline = scores.get_by_role("heading").inner_text()
    scores.get_by_role("link", name="Replay").click()
    expect(hand(ada)).to_have_count(7)
    ada.get_by_role("slider", name="Move").press("End")
    expect(ada.locator(".status .prompt")).to_have_text(headline)
    press(ada, "Share or download")
    with ada.expect_download() as download:
        ada.get_by_role("link", name="Download the record").click()
    record = Record.load(download.value.path())
    record.verify()
    assert sorted(record.rounds[0].names) == ["Ada", "Bo", "Cy", "Di"]
    ada.keyboard.press("Escape")
    press(ada, "Review")
    expect(ada.get_by_role("img", name="Your chance of winning")).to_be_visible(timeout=120_000)
    ada.keyboard.press("Escape")

    ada.get_by_role("link", name="Profile").click()
    tab(ada, "Your data")
    press(ada, "Get a recovery code")
    code = dialog(ada, "Your recovery code").get_by_label("Recovery code").input_value()
    phone = new_page(tolerate=REFUSED)
    phone.goto(f"{patient.url}/profile#data")
    phone.get_by_label("Recovery code").fill(code[:-1])
    press(phone, "Recover my profile")
    expect(phone.get_by_role("alert")).to_contain_text("No profile has that recovery code")
    phone.get_by_label("Recovery code").fill(code.lower())
    press(phone, "Recover my profile")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Ada")
    expect(phone.get_by_role("link", name="4 players")).to_have_count(1)
    tab(phone, "Wardrobe")
    expect(phone.get_by_role("radio", name="Sunrise")).to_be_checked()

    # At her next table the others see the name and the back that came with her.
    phone.goto(patient.url)
    press(phone, "Play now")
    expect(hand(phone).first).to_be_visible()
    bo.goto(phone.url)
    back = bo.locator(".seat", has_text="Ada").locator("card-face").first
    expect(back).to_have_attribute("back", "sunrise")


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with ServerBesideBrowsers(
        tmp_path_factory.mktemp("server"), *PUBLIC, DRAWFOUR_MATCH_WAIT_SECONDS="6"
    ) as server:
        yield server.url


def test_alone_in_the_queue_one_gets_labelled_bots_and_can_give_up_before(new_page, impatient):
    page = new_page()
    search(page, impatient, "Ada")
    with page.expect_response("**/api/queue/leave"):
        press(page, "Cancel")
    assert page.request.get(f"{impatient}/api/games").json()["queues"] == []
    press(page, "Find a game")
    expect(page.get_by_text("Bots take the empty seats in")).to_be_visible()
    expect(page.locator(".seat player-avatar[bot]")).to_have_count(3)
    press(page, "Menu")
    expect(dialog(page, "Menu").get_by_role("button", name="Pause")).to_have_count(0)
    page.keyboard.press("Escape")
    from_menu(page, "Leave the table")
    expect(page.get_by_text("counts as a loss")).to_be_visible()
    table = page.url
    page.goto(f"{impatient}/find")
    page.get_by_role("link", name="Back to your game").click()
    page.wait_for_url(table)


def test_a_stranger_finds_a_listed_table_and_gets_reactions_only(new_page, impatient):
    host, stranger = new_page(), new_page()
    link = host_table(host, impatient)
    stranger.goto(f"{impatient}/find")
    expect(stranger.get_by_text("None just now.")).to_be_visible()
    open_page(host, "Table settings")
    host.get_by_label("List this table publicly").click()
    host.keyboard.press("Escape")
    stranger.get_by_role("link", name="Not started yet").click()
    stranger.get_by_label("Your name").fill("Sam")
    press(stranger, "Take a seat")
    press(stranger, "Chat")
    assert stranger.url == link
    expect(stranger.get_by_label("Message", exact=True)).to_be_hidden()
    press(stranger, "Applause")
    expect(host.get_by_role("img", name="Applause")).to_be_visible()
