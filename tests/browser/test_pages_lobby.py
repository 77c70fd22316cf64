import codecs
import re
import time
from pathlib import Path

import pytest
from browser.playing import hand
from browser.visiting import (
    PHONE,
    REFUSED,
    Wire,
    dialog,
    host_table,
    open_page,
    player_names,
    press,
    unfold,
)
from playwright.sync_api import expect

from drawfour import Rules

RULES_FILE = '# Für Oma\nedition = "flip"\nhand_size = {size}\n'


@pytest.fixture
def host(new_page, server):
    page = new_page(tolerate=REFUSED, viewport=PHONE)
    page.wire = Wire(page)
    page.link = host_table(page, server)
    page.get_by_role("radio", name="Match").check()
    rules_become(page)
    return page


def rules_become(host, *args, **options):
    host.wire.until(lambda wire: wire.table["rules"] == Rules(*args, **options).to_dict())


def upload(page, content):
    file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def switch(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def number(page, name):
    return page.get_by_role("spinbutton", name=name, exact=True)


def preset(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name} "))


def write_on_a_blank(host, words):
    open_page(host, "The deck")
    host.get_by_role("button", name=re.compile("Blank 1")).click()
    host.get_by_label("What it does").select_option("Skip Everyone")
    host.get_by_label("Words on blank card 1").fill(words)
    press(host, "Save")
    press(host, "Done")
    host.wire.until(lambda wire: wire.table["settings"]["blank_words"] == [words])


def test_the_host_picks_the_game_and_a_guest_sees_it(host, new_page, server):
    guest = new_page()
    guest.goto(host.link)
    taken = host.wire.table["players"][0]["look"]
    faces = guest.get_by_role("group", name="Pick a face").get_by_role("radio")
    expect(faces.nth(taken)).to_be_disabled()
    faces.nth((taken + 1) % 12).check()
    guest.get_by_label("Your name").fill("Ben")
    press(guest, "Take a seat")

    open_page(host, "House rules")
    preset(host, "Party").click()
    host.get_by_role("radio", name="Official").check()
    unfold(host, "The fine print")
    for option in host.request.get(f"{server}/api/options").json()["options"]:
        if option["name"] not in (
            "target",
            "blanks",
            "cards",
            "shuffle_hands",
            "stacking",
            "mercy",
        ):
            expect(host.get_by_text(option["summary"])).to_be_visible()
    assert "_" not in dialog(host, "House rules").inner_text()
    host.get_by_label("Last card", exact=True).select_option("Numbers only")
    number(host, "Hand size").fill("4")
    press(host, "Done")
    write_on_a_blank(host, "Do the <b>dishes</b>")
    open_page(host, "Table settings")
    host.get_by_label("Turn timer").select_option("30 seconds")
    host.get_by_label("Who starts").select_option("Ben")
    press(host, "Done")

    for text in ("Official", "Jump-in", "Go out on a number", "Do the <b>dishes</b>", "30 sec"):
        expect(guest.get_by_text(text).first).to_be_visible()
    expect(guest.get_by_role("button", name="Deal the cards")).to_have_count(0)

    # Dealing straight after typing a number must not leave that number behind.
    number(host, "Points to win").fill("120")
    press(host, "Deal the cards")
    expect(hand(guest).first).to_be_visible()
    party = {"stacking": "same", "seven_zero": True, "jump_in": True, "target": 120}
    chosen = Rules(
        "classic", "official", **party, last_card="number", blanks=["skip-all"], hand_size=4
    )
    table = host.wire.until(lambda wire: wire.state["view"]).table
    assert table["rules"] == chosen.to_dict()
    ben = table["players"][1]
    assert (table["settings"]["first"], ben["look"]) == (ben["id"], (taken + 1) % 12)


def test_rules_combine_and_nothing_is_forgotten(host):
    write_on_a_blank(host, "Sing!")
    open_page(host, "House rules")
    for name in "Party", "Kids", "Partners":
        preset(host, name).click()
    everywhere = {"stacking": "same", "hand_size": 5, "uno_penalty": 0, "teams": True}
    ours = everywhere | {"seven_zero": True, "jump_in": True, "blanks": ["skip-all"]}
    rules_become(host, **ours)

    unfold(host, "The fine print")
    host.get_by_label("Scoring").select_option("Lowest wins")
    expect(host.get_by_text("Teams cannot be combined")).to_be_visible()
    expect(host.get_by_label("Scoring")).to_have_value("winner")
    number(host, "Hand size").fill("21")
    host.keyboard.press("Enter")
    said = number(host, "Hand size").evaluate("(box) => box.validationMessage")
    assert said == "Enter a whole number from 2 to 20."
    press(host, "Done")

    host.get_by_role("radio", name="All Wild").check()
    rules_become(host, "all-wild", **everywhere)
    host.reload()
    expect(host.get_by_text("Set aside in All Wild: 7-0 · Jump-in · 1 blank card")).to_be_visible()
    open_page(host, "House rules")
    expect(switch(host, "Jump-in")).to_be_disabled()
    press(host, "Done")
    host.get_by_role("radio", name="Classic").check()
    rules_become(host, **ours)
    assert host.wire.table["settings"]["blank_words"] == ["Sing!"]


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
    match = page.get_by_role("radio", name="Match")
    match.evaluate("(radio) => addEventListener('acked', () => radio.click(), { once: true })")
    page.get_by_role("radio", name="Flip").check()
    rules_become(page, "flip")


def test_the_host_arranges_seats_and_bots(host):
    press(host, "Deal the cards")
    expect(host.get_by_text("A game needs at least two players")).to_be_visible()
    for count in (2, 3, 4):
        press(host, "Add a bot")
        expect(player_names(host)).to_have_count(count)
    ada, first, second, third = player_names(host).all_text_contents()
    player_names(host).nth(2).click()
    host.get_by_role("radio", name="Easy").check()
    press(host, "One seat later")
    expect(host.get_by_text("Seat 4 of 4")).to_be_visible()
    expect(host.get_by_role("button", name="One seat later")).to_be_focused()
    press(host, "Close")
    expect(player_names(host)).to_have_text([ada, first, third, second])
    open_page(host, "House rules")
    switch(host, "Teams").check()
    press(host, "Done")
    expect(host.get_by_text(re.compile("^Team "))).to_have_text(["Team A", "Team B"] * 2)
    player_names(host).nth(2).click()
    press(host, "Remove")
    expect(player_names(host)).to_have_count(3)
    assert [player["bot"] for player in host.wire.table["players"]] == [None, "normal", "easy"]


def test_a_double_tap_does_what_one_tap_does(new_page, server):
    page = new_page(viewport=PHONE, has_touch=True)
    wire = Wire(page)
    host_table(page, server)
    touch = page.context.new_cdp_session(page)

    def tap_twice(target):
        """At times of its own, so that a slow machine does not make two taps of it."""
        target.evaluate("(target) => target.scrollIntoView({block: 'center'})")
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        page.wait_for_timeout(600)
        start = time.time()
        for step, points in enumerate([[point], [], [point], []]):
            kind = "touchStart" if points else "touchEnd"
            event = {"type": kind, "touchPoints": points, "timestamp": start + step * 0.05}
            touch.send("Input.dispatchTouchEvent", event)

    page.get_by_role("button", name="Add a bot").dblclick()
    page.get_by_role("radio", name=re.compile("min")).check()
    tap_twice(page.get_by_role("button", name="More"))
    # The second tap would land on the backdrop of the dialog that the first has opened.
    tap_twice(page.get_by_role("button", name="Menu"))
    press(dialog(page, "Menu"), "Close")
    open_page(page, "House rules")
    tap_twice(switch(page, "Jump-in"))
    switch(page, "7-0").check()
    wanted = {"jump_in": True, "seven_zero": True, "target": 0}
    wire.until(lambda wire: wire.table["changes"].items() >= wanted.items())
    assert (len(wire.table["players"]), wire.table["settings"]["round_seconds"]) == (2, 300)


def test_a_card_is_designed_and_the_whole_set_is_saved_exported_and_imported(host, check):
    write_on_a_blank(host, "Sing!")
    open_page(host, "The deck")
    press(host, "7 \N{MULTIPLICATION SIGN}8")
    number(host, "How many of each color").fill("4")
    press(dialog(host, "7"), "Done")
    press(host, "Design a card")
    host.get_by_role("radio", name="In every color").check()
    host.get_by_role("radio", name="Next draws").check()
    switch(host, "Change direction first").check()
    expect(host.get_by_text("Play changes direction. The next player draws 2")).to_be_visible()
    host.get_by_label("Name", exact=True).fill("Oma's Rache")
    host.get_by_label("Words on the card").fill("x" * 121)
    press(host, "Add to the deck")
    expect(host.get_by_role("alert").filter(has_text="Oma's Rache")).to_contain_text("120")
    expect(host.get_by_label("Words on the card")).to_have_value("x" * 121)
    check(host)
    host.get_by_label("Words on the card").fill("<b>Zap</b>")
    expect(host.locator(".preview card-face").first).to_contain_text("<b>Zap</b>")
    press(host, "Add to the deck")
    own = {"effect": "draw-2", "reverse": True, "copies": 2, "points": 20, "words": "<b>Zap</b>"}
    ours = {
        "blanks": ["skip-all"],
        "cards": {"7": {"copies": 4}, "omasrache": own | {"name": "Oma's Rache", "dare": "next"}},
    }
    rules_become(host, **ours)
    expect(host.get_by_text("126 cards")).to_be_visible()
    expect(host.get_by_text("Rounds take about")).to_be_visible()
    check(host)
    press(host, "Done")

    open_page(host, "Saved rule sets")
    host.get_by_label("Name for these rules").fill("<i>Ours</i>")
    press(host, "Save")
    with host.expect_download() as download:
        press(host, "Export a file")
    exported = Path(download.value.path()).read_bytes()
    for bring_back in (
        lambda: upload(host, exported),
        lambda: host.get_by_text("<i>Ours</i>", exact=True).click(),
    ):
        upload(host, b'blanks = ["swap"]')
        rules_become(host, blanks=["swap"])
        assert host.wire.table["settings"]["blank_words"] == []
        bring_back()
        rules_become(host, **ours)
        assert host.wire.table["settings"]["blank_words"] == ["Sing!"]
    press(host, "Delete “<i>Ours</i>”")
    press(dialog(host, "Delete “<i>Ours</i>”?"), "Delete")
    expect(host.get_by_text("<i>Ours</i>", exact=True)).to_be_hidden()
    unfold(host, "Earlier versions")
    expect(host.get_by_text("<i>Ours</i>", exact=True)).to_be_visible()


def test_a_table_without_the_house_rules_leaves_them_be_and_a_replacement_is_undone(host, server):
    write_on_a_blank(host, "Sing!")
    host.goto(server)
    open_page(host, "Your game").get_by_label("With my house rules").uncheck()
    press(host, "House rules and seats")
    open_page(host, "House rules")
    switch(host, "Jump-in").check()
    press(host, "Done")
    expect(host.get_by_text("Your house rules are kept as they were")).to_be_visible()
    press(host, "Make these my house rules")
    expect(host.get_by_text("Your house rules are kept as they were")).to_be_hidden()
    host.reload()
    open_page(host, "Saved rule sets")
    press(host, "Undo")
    host.wire.until(lambda wire: wire.table["settings"]["blank_words"] == ["Sing!"])
    assert host.wire.table["rules"]["jump_in"] is False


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
    open_page(host, "Saved rule sets")
    for size, save in enumerate(savers, start=2):
        upload(host, save(RULES_FILE.format(size=size)))
        rules_become(host, "flip", hand_size=size)

    for content, cause in [
        (b"", "It is empty."),
        (b"\x89PNG" * 20_000, "too large"),
        (b'edition = "flip"\nstacking = = 3', "Line 2"),
        (b"jumpin = true", "no option called “jumpin”"),
    ]:
        upload(host, content)
        expect(host.get_by_text("ours.toml could not be imported.")).to_contain_text(cause)
    rules_become(host, "flip", hand_size=size)


def test_a_loopback_link_says_so_until_the_host_opens_it(new_page, server):
    page = new_page()
    # As on a home network, where there is no HTTPS.
    page.add_init_script("delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID")
    link = host_table(page, server)
    press(page, "Invite")
    expect(page.get_by_label("Invitation link", exact=True)).to_have_value(link)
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
    press(page, "Close")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    box = open_page(page, "Saved rule sets").get_by_label("Name for these rules")
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(shared)
