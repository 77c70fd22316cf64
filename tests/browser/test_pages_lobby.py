import codecs
import tomllib
from pathlib import Path

import pytest
from browser.playing import hand
from browser.visiting import (
    REFUSED,
    Wire,
    dialog,
    host_table,
    join,
    player_names,
    press,
    unfold,
)
from playwright.sync_api import expect

from drawfour import Rules

RULES_FILE = '# Für Oma\nedition = "flip"\nhand_size = {size}\n'


@pytest.fixture
def host(new_page, server):
    page = new_page(tolerate=REFUSED)
    page.wire = Wire(page)
    page.link = host_table(page, server)
    return page


def rules_become(host, *args, **options):
    host.wire.until(lambda wire: wire.table["rules"] == Rules(*args, **options).to_dict())


def upload(page, content):
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_the_host_picks_the_game_and_a_guest_sees_it(host, new_page, server):
    guest = join(new_page(), host.link, "Ben")
    host.get_by_role("radio", name="Official").check()
    host.get_by_role("radio", name="Party").check()
    unfold(host, "All options")
    host.get_by_label("Last card", exact=True).select_option("Numbers only")
    unfold(host, "Blank cards")
    host.get_by_label("Blank 1").select_option("Skip Everyone")
    host.get_by_label("Words on blank card 1").fill("Do the <b>dishes</b>")
    unfold(host, "Table settings")
    host.get_by_label("Turn timer").select_option("30 seconds")
    host.get_by_label("Who starts").select_option("Ben")

    for text in ("Classic · Official", "Jump-in", "Numbers only", "Do the <b>dishes</b>", "30 sec"):
        expect(guest.get_by_text(text).first).to_be_visible()
    expect(guest.get_by_role("button", name="Deal the cards")).to_have_count(0)

    # Dealing straight after typing a number must not leave that number behind.
    host.get_by_label("Hand size", exact=True).fill("4")
    press(host, "Deal the cards")
    expect(hand(guest).first).to_be_visible()
    party = {"stacking": "same", "seven_zero": True, "jump_in": True}
    chosen = Rules(
        "classic", "official", **party, last_card="number", blanks=["skip-all"], hand_size=4
    )
    assert host.wire.until(lambda wire: wire.state["view"]).table["rules"] == chosen.to_dict()
    assert host.wire.table["settings"]["first"] == host.wire.table["players"][1]["id"]

    host.goto(server)
    expect(host.get_by_label("With my house rules:")).to_be_checked()


def test_every_option_of_the_engine_is_offered_and_explained(host, server):
    options = host.request.get(f"{server}/api/options").json()["options"]
    assert {option["name"] for option in options} == set(Rules().to_dict()) - {
        "edition",
        "rulebook",
    }
    unfold(host, "All options")
    unfold(host, "Blank cards")
    for option in options:
        expect(host.get_by_text(option["summary"])).to_be_visible()
    words = host.locator(".editor").text_content()
    assert [
        option["name"] for option in options if "_" in option["name"] and option["name"] in words
    ] == []


def test_conflicts_are_explained_and_change_nothing(host):
    host.get_by_role("radio", name="Party").check()
    host.get_by_role("radio", name="All Wild").check()
    rules_become(host, "all-wild", stacking="same")
    explained = host.get_by_role("alert").filter(has_text="Jump-in")
    expect(explained).to_contain_text("no colors and no numbers")

    unfold(host, "All options")
    host.get_by_label("Teams", exact=True).check()
    host.get_by_label("Scoring").select_option("Lowest wins")
    expect(host.get_by_text("Teams cannot be combined")).to_be_visible()
    expect(host.get_by_label("Scoring")).to_have_value("Winner scores")
    host.get_by_label("Hand size", exact=True).fill("21")
    host.get_by_label("Hand size", exact=True).press("Enter")
    expect(host.get_by_text("Enter a whole number from 2 to 20.")).to_be_visible()
    expect(host.get_by_label("Hand size", exact=True)).to_have_value("7")
    rules_become(host, "all-wild", stacking="same", teams=True)


def test_a_change_builds_on_the_last_although_its_state_lags_behind_its_ack(page, server):
    page.add_init_script(
        """const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
           Object.defineProperty(WebSocket.prototype, "onmessage", { set(handle) {
             set.call(this, handle && ((event) => {
               const { type } = JSON.parse(event.data);
               if (type === "state") return setTimeout(handle, 150, event);
               handle(event);
               if (type === "ack") setTimeout(() => dispatchEvent(new Event("acked")));
             }));
           } });"""
    )
    page.wire = Wire(page)
    host_table(page, server)
    official = page.get_by_role("radio", name="Official")
    official.evaluate("(radio) => addEventListener('acked', () => radio.click(), { once: true })")
    page.get_by_role("radio", name="Flip").check()
    rules_become(page, "flip", "official")


def test_the_host_arranges_seats_and_bots(host):
    press(host, "Deal the cards")
    expect(host.get_by_text("A game needs at least two players")).to_be_visible()
    for count in (2, 3, 4):
        press(host, "Add a bot")
        expect(player_names(host)).to_have_count(count)
    ada, first, second, third = player_names(host).all_text_contents()
    host.get_by_label(f"Level of {second}").select_option("Easy")
    press(host, f"Move {first} up one seat")
    expect(player_names(host)).to_have_text([first, ada, second, third])
    press(host, f"Move {third} up one seat")
    expect(player_names(host)).to_have_text([first, ada, third, second])
    expect(host.get_by_role("button", name=f"Move {third} up one seat")).to_be_focused()
    host.get_by_role("radio", name="Partners").check()
    expect(host.get_by_text("Team ", exact=False).filter(has_not_text="Teams")).to_have_text(
        ["Team A", "Team B", "Team A", "Team B"]
    )
    press(host, f"Remove {third}")
    expect(player_names(host)).to_have_count(3)
    assert [player["bot"] for player in host.wire.table["players"]] == ["normal", None, "easy"]


def test_rule_sets_are_saved_and_exported(host):
    host.get_by_role("radio", name="Cutthroat").check()
    unfold(host, "Saved rule sets")
    host.get_by_label("Name for these rules").fill("<i>Ours</i>")
    press(host, "Save")
    saved = host.wire.until(lambda wire: wire.table["changes"]).table["rules"]
    with host.expect_download() as download:
        press(host, "Export a file")
    exported = tomllib.loads(Path(download.value.path()).read_text(encoding="utf-8"))
    assert Rules.from_dict(exported).to_dict() == saved

    host.get_by_role("radio", name="None").check()
    rules_become(host)
    host.reload()
    unfold(host, "Saved rule sets")
    press(host, "<i>Ours</i>")
    rules_become(host, **saved)
    press(host, "Delete “<i>Ours</i>”")
    press(dialog(host, "Delete “<i>Ours</i>”?"), "Delete")
    expect(host.get_by_role("button", name="<i>Ours</i>")).to_have_count(0)


def test_rules_files_are_read_as_people_save_them(host):
    savers = [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").strip().encode(),
        lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-16-be"),
    ]
    unfold(host, "Saved rule sets")
    for size, save in enumerate(savers, start=2):
        upload(host, save(RULES_FILE.format(size=size)))
        rules_become(host, "flip", hand_size=size)

    for content, cause in [
        (b"", "It is empty."),
        (b"\x89PNG" * 20_000, "too large"),
        (b'edition = "flip"\nstacking = = 3', "Line 2"),
        (b"jumpin = true", "jump_in"),
    ]:
        upload(host, content)
        expect(host.get_by_text("ours.toml could not be imported.")).to_contain_text(cause)
    rules_become(host, "flip", hand_size=size)


def test_a_loopback_link_says_so_until_the_host_opens_it(new_page, server):
    page = new_page()
    # As on a home network, where there is no HTTPS.
    page.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
    link = host_table(page, server)
    warning = page.get_by_text("This link works only on this computer.")
    expect(warning).to_be_visible()
    expect(page.get_by_alt_text("QR code")).to_have_count(0)

    # The server's side is faked, so that the test listens on nothing but loopback.
    opened = []
    shared = f"http://192.0.2.7:8000/t/{link[-6:]}"
    invitation = {"code": link[-6:], "url": shared, "screen_url": f"{shared}/screen"}
    page.route("**/api/lan", lambda route: (opened.append(1), route.fulfill(json={"url": shared})))
    page.route("**/invitation", lambda route: route.fulfill(json=invitation | {"loopback": False}))
    press(page, "Open to my home network")
    press(page, "Cancel")
    press(page, "Open to my home network")
    assert opened == []
    press(page, "Open it")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    expect(warning).to_have_count(0)
    assert opened == [1]

    press(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    press(page, "Chat")
    page.get_by_label("Message", exact=True).press("ControlOrMeta+v")
    expect(page.get_by_label("Message", exact=True)).to_have_value(shared)
