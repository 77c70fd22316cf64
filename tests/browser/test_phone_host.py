"""A table in the host's browser, with guests who come through the relay of `make preview`."""

import os
import re
import shutil
import signal
import time
from contextlib import contextmanager

import pytest
from browser import by_name, engines
from browser.chromium import lightest_chromium_path
from browser.file_host import FileHost, build_site
from browser.playing import hand, play_round, score_screen
from browser.visiting import CUT_OFF, PHONE, dialog, from_menu, join, player_names, press, say
from playwright.sync_api import expect
from previewing import Preview

# Three hands of three are then nine different red numbers.
THREE_CARDS = """if (location.host) {
  localStorage["drawfour.house_rules"] ??= '{"options": {"hand_size": 3}}';
  localStorage["drawfour.choices"] ??= '{"pace": "instant", "clock_picked": true}';
}"""
OWN_WORKERS = "delete window.SharedWorker"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("built") / "site", "--relay=./")


@pytest.fixture
def preview(built, tmp_path):
    shutil.copytree(built, tmp_path / "site")
    with Preview(tmp_path) as running:
        yield running


@pytest.fixture
def phone(new_page):
    def make(**options):
        page = new_page(viewport=PHONE, tolerate=CUT_OFF, **options)
        page.context.add_init_script(THREE_CARDS)
        return page

    return make


@pytest.fixture
def hosts_browser(browser):
    """A second one, so that it can be frozen alone."""
    path, flags = lightest_chromium_path(), ["--disable-gpu", "--disable-quic"]
    with browser.browser_type.launch(executable_path=path, args=flags) as second:
        yield second


@contextmanager
def frozen(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    try:
        for process in processes:
            os.kill(process["id"], signal.SIGSTOP)
        yield
    finally:
        for process in processes:
            os.kill(process["id"], signal.SIGCONT)


def make_table(page, url):
    page.goto(url)
    press(page, "With friends")
    page.get_by_label("Your name").fill("Ada")
    press(page, "Make a table")
    press(page, "Invite")
    expect(dialog(page, "Invite friends")).to_contain_text("holds all the cards")
    link = page.get_by_label("Invitation link").input_value()
    press(page, "Close")
    return link


def type_code(page, url, link, button):
    page.goto(url)
    press(page, "Join")
    code = re.search(r"id=(\w+)", link)[1].lower()
    page.get_by_label("Table code").fill(f" {code[:3]}-{code[3:]}")
    press(dialog(page, "Join a table"), button)


def cards(page):
    expect(hand(page).first).to_be_visible()
    return sorted(hand(page).evaluate_all("(cards) => cards.map((card) => card.ariaLabel)"))


def banner(page):
    return page.locator("#banner")


def first_card(page):
    page.locator('game-table:not([data-busy]) .hand button[aria-disabled="false"]').first.click()


class Heard:
    """All that a page fetches, and all that the relay passes to it."""

    def __init__(self, page):
        self.requests, self.texts = [], []
        page.context.on("requestfinished", lambda request: self.requests.append(request))
        page.on("websocket", lambda s: s.on("framereceived", lambda text: self.texts.append(text)))

    def bytes(self):
        sizes = [request.sizes() for request in self.requests]
        return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)

    def faces(self):
        return set(re.findall(r"red-\d", "".join(self.texts)))


def test_a_round_outlasts_a_frozen_host_a_reload_and_a_dead_relay(
    preview, hosts_browser, phone, new_page, check
):
    host, ben, cy = phone(on=hosts_browser), phone(), phone()
    tv, late = new_page(tolerate=CUT_OFF), phone()
    host.context.add_init_script(OWN_WORKERS)
    heard = {page: Heard(page) for page in (ben, cy, tv)}
    link = make_table(host, preview.url)
    check(host)
    ben.goto(link)
    type_code(cy, preview.url, link, "Join")
    for page, name in (ben, "Ben"), (cy, "Cy"):
        page.get_by_label("Your name").fill(name)
        assert heard[page].bytes() < 300_000
        press(page, "Take a seat")
        expect(page.get_by_text("Waiting for Ada to deal")).to_be_visible()
    type_code(tv, preview.url, link, "Use this as the TV")
    expect(player_names(tv)).to_have_text(["Ada", "Ben", "Cy"])
    press(host, "Deal the cards")
    first_card(host)
    players = host, ben, cy
    for page, count in zip(players, (2, 3, 3), strict=True):
        expect(hand(page)).to_have_count(count)
    hands = [cards(page) for page in players]

    def all_are_back():
        for page in *players, tv:
            expect(banner(page)).to_be_empty()
        assert [cards(page) for page in players] == hands

    # It is Ben's turn, and after 30 seconds the timer would draw for him.
    with frozen(hosts_browser):
        began = time.monotonic()
        for page in ben, cy, tv:
            expect(banner(page)).to_have_text("Waiting for Ada's phone")
        late.goto(link)
        late.get_by_label("Your name").fill("Dot")
        check(late)
        press(late, "Take a seat")
        expect(late.get_by_text("You get your seat as soon as")).to_be_visible()
        ben.wait_for_timeout((began + 60 - time.monotonic()) * 1000)
    all_are_back()
    expect(late.get_by_role("button", name="Chat")).to_be_visible()
    expect(ben.get_by_role("button", name=re.compile(r"^2:[345]\d left"))).to_be_visible()
    late.close()
    # The timer is not what is tested from here on, however slow this machine is.
    from_menu(host, "Table settings")
    timer = host.get_by_label("Turn timer")
    timer.wait_for()
    timer.select_option(index=timer.locator("option").count() - 1)
    press(host, "Close")

    warnings = []
    host.on("dialog", lambda asked: (warnings.append(asked.type), asked.accept()))
    host.reload()
    expect(hand(host)).to_have_count(2)
    all_are_back()
    assert warnings == ["beforeunload"]

    preview.kill()
    for page in players:
        expect(banner(page)).to_contain_text("cannot be reached")
    # A move made meanwhile is sent once there is a way, and counts once.
    first_card(ben)
    preview.start()
    expect(cy.locator('.hand button[aria-disabled="false"]').first).to_be_visible()
    expect(hand(ben)).to_have_count(2)
    hands[1] = cards(ben)
    all_are_back()

    held = [{name.lower().replace(" ", "-") for name in names} for names in hands]
    assert len(held[0] | held[1] | held[2]) == 7
    for page, own in (ben, held[1]), (cy, held[2]), (tv, set()):
        assert heard[page].faces() & (held[0] | held[1] | held[2]) == own
    play_round(*players)
    expect(score_screen(tv)).to_contain_text("Ada wins")
    assert [r.url for each in heard.values() for r in each.requests if "pyodide" in r.url] == []

    with ben.context.expect_page() as opened:
        score_screen(ben).get_by_role("link", name="Replay").click()
    press(opened.value, "Download")
    expect(opened.value.get_by_role("slider")).to_be_visible()
    opened.value.goto(f"{preview.url}profile.en.html")
    expect(opened.value.get_by_role("heading", name="Ben")).to_be_visible()
    assert ben.evaluate("JSON.parse(localStorage['drawfour./profile_copy']).name") == "Ben"
    assert ben.evaluate("localStorage['drawfour./guest_rounds']") is None


def test_a_phone_out_of_sight_a_second_tab_and_a_moved_seat(preview, phone):
    host, ben, tablet = phone(has_touch=True, is_mobile=True), phone(), phone()
    host.context.add_init_script(OWN_WORKERS)
    link = make_table(host, preview.url)
    host.evaluate(HIDE, True)
    ben.goto(link)
    expect(banner(ben)).to_have_text("Waiting for Ada's phone")
    ben.get_by_label("Your name").fill("Ben")
    host.evaluate(HIDE, False)
    expect(ben.get_by_role("heading", name="Ada's table")).to_be_visible()
    press(ben, "Take a seat")
    expect(player_names(host)).to_have_text(["Ada", "Ben"])
    press(host, "Deal the cards")
    first_card(host)
    expect(hand(host)).to_have_count(2)
    hands = cards(host), cards(ben)

    from_menu(host, "Home")
    press(dialog(host, "Leave while others play?"), "Cancel")
    second = host.context.new_page()
    second.goto(link)
    assert cards(second) == hands[0]
    expect(host.get_by_role("button", name="Play here")).to_be_visible()
    press(ben, "Chat")
    say(ben, "Which tab?")
    press(ben, "Close")
    expect(second.get_by_text("Which tab?").first).to_be_attached()
    second.close()
    press(host, "Play here")

    from_menu(ben, "Move to another device")
    tablet.goto(ben.get_by_label("Link to your seat").input_value())
    assert (cards(host), cards(tablet)) == hands
    play_round(host, tablet)
    expect(score_screen(tablet)).to_contain_text("This round is kept for your profile")


def test_a_tv_holds_the_table_and_the_first_to_sit_is_host(preview, phone, new_page, tmp_path):
    tv, ben = new_page(tolerate=CUT_OFF), phone()
    tv.context.add_init_script(THREE_CARDS)
    tv.goto(preview.url)
    press(tv, "With friends")
    press(tv, "Use this as the TV")
    expect(tv.get_by_alt_text("QR code")).to_be_visible()
    link = f"{preview.url}join.html?id={tv.locator('.table-code b').inner_text()}"
    join(ben, link, "Ben")
    (home := tmp_path / "webkit").mkdir()
    with engines.webkit(home, reduced_motion=True) as webkit:
        webkit.open(link)
        by_name.until("the door", lambda: by_name.press(webkit, "^Your name"))
        webkit.type(f"Cy{engines.ENTER}")
        expect(player_names(ben)).to_have_text(["Ben", "Cy"])
        press(ben, "Deal the cards")
        first_card(ben)
        by_name.until("a card", lambda: by_name.press(webkit, "", "Your hand"))
        first_card(ben)
    expect(hand(ben)).to_have_count(1)

    tv.on("dialog", lambda asked: asked.accept())
    tv.goto(preview.url)
    expect(banner(ben)).to_have_text("Waiting for the device that holds this table")
    tv.get_by_role("link", name="Back to the game").click()
    expect(banner(ben)).to_be_empty()


def test_a_guest_on_another_version_is_brought_into_line_or_told(preview, phone, tmp_path):
    """The site is on another file host, which is given a newer version while a table is open."""
    site = build_site(tmp_path / "elsewhere", f"--relay={preview.url}")
    with FileHost(site) as files:
        host, ben, cy, dot = phone(), phone(), phone(), phone()
        link = make_table(host, files.url)
        (old,) = (path.name for path in site.glob("v-*"))
        shutil.copytree(site / old, site / "v-newer")
        page = site / "join.en.html"
        page.write_text(page.read_text().replace(old, "v-newer"))
        join(ben, link, "Ben")
        assert ben.url.startswith(f"{files.url}join.en.html")

        page.write_text(page.read_text().replace('"protocol" content="', '"protocol" content="2'))
        join(cy, link, "Cy")
        assert f"join.en.{old}.html" in cy.url
        (site / f"join.en.{old}.html").write_text("A file host's home page")
        dot.goto(link)
        expect(dot.get_by_text("The host has another version")).to_be_visible()
        expect(player_names(host)).to_have_text(["Ada", "Ben", "Cy"])

        dot.goto(f"{files.url}join.html?id=ZZZZZZ")
        expect(dot.get_by_text("There is no table with that code")).to_be_visible()
