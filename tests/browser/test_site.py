"""The site with no server, as built, from a folder of a file host."""

import gzip
import hashlib
import json
import re
import shutil

import pytest
from browser import engines
from browser.by_name import FIND, WATCH, clear_the_way, press, take_turn, until
from browser.chromium import chromium_path
from browser.file_host import FOLDER, FileHost
from browser.playing import SEVENS
from needs import lacking
from playwright.sync_api import expect

SLOW = {"timeout": 120_000}
SHORT_ROUNDS = """([hand_size, cards]) => Object.assign(localStorage, {
  "drawfour.choices": JSON.stringify({ bots: 1, pace: "instant", length: "round" }),
  "drawfour.house_rules": JSON.stringify({ options: { hand_size, opening: "number" }, cards }),
}) && null"""
# Not by the page's controller: WebKit sometimes gives the worker only the pages opened later.
IS_KEPT = "async () => Boolean((await navigator.serviceWorker.getRegistration())?.active)"
IS_IN_CHARGE = "() => navigator.serviceWorker.controller?.state === 'activated'"
HAS_UPDATE = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"
# Then each page starts a Python of its own, from what is stored, as in Safari.
OWN_WORKERS = "delete window.SharedWorker"


@pytest.fixture
def host(site):
    with FileHost(site) as host:
        yield host
    assert [asked for asked in host.asked if asked[1] >= 400 and "favicon" not in asked[0]] == []


def driven(page):
    def keys(text):
        page.keyboard.press("Enter" if text == engines.ENTER else text)

    return engines.Browser(page.goto, page.evaluate, page.mouse.click, keys)


def play_a_round(browser, url):
    browser.open(url)
    browser.run(SHORT_ROUNDS, [3, {"classic": SEVENS}])
    until("the home page", lambda: press(browser, "^Play now"))
    until("the table", lambda: "?id=" in ask(browser, "() => location.href", ""))
    browser.run(WATCH)
    until("the round's end", lambda: not take_turn(browser) and is_over(browser))
    assert browser.run("() => faults") == []


def ask(browser, code, meanwhile):
    """While one page gives way to the next, a script has nowhere to run."""
    try:
        return browser.run(code)
    except Exception:
        return meanwhile


def is_over(browser):
    return browser.run(FIND, [None, "^Play again"])


def deal(page, url):
    page.goto(url)
    page.evaluate(SHORT_ROUNDS, [7, {}])
    page.get_by_role("button", name="Play now").click()


def hand_on_turn(page):
    """The names of the cards, once it is this player's turn and so nothing changes."""
    cards = page.get_by_role("region", name="Your hand").get_by_role("button")
    cards.first.wait_for(**SLOW)
    browser = driven(page)
    until("a turn", lambda: not clear_the_way(browser) and browser.run(FIND, [None, "^Draw"]))
    return sorted(cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)"))


def test_it_is_small_and_every_link_leads_to_one_of_its_files(site):
    files = [path for path in site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 8_000_000
    pages = [page.read_text(encoding="utf-8") for page in site.glob("*.html")]
    links = {link for page in pages for link in re.findall(r'(?:href|src)="([^"#]+)', page)}
    assert {"index.de.html", "how-to-play.flip.official.es.html"} < links
    assert [link for link in links if link[0] == "/" or not (site / link).is_file()] == []


def pass_the_device(page, url):
    page.goto(url)
    page.get_by_role("button", name="With friends, on this device").click()
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Make a table").click()
    adding = page.get_by_role("dialog", name="Add a player on this device")
    adding.get_by_label("Your name").fill("Ben", **SLOW)
    page.get_by_role("button", name="Take a seat").click()
    page.get_by_role("button", name="Deal the cards").click()
    cards = page.get_by_role("region", name="Your hand").get_by_role("button")
    for name in "Ada", "Ben":
        expect(page.get_by_role("heading", name=f"Pass the device to {name}")).to_be_visible(**SLOW)
        expect(cards).to_have_count(0)
        page.get_by_role("button", name="Show my cards").click()
        expect(cards.and_(page.get_by_label(re.compile("7|Wild")))).to_have_count(3, **SLOW)
        page.get_by_role("button", name="Draw", exact=True).click()


def test_it_plays_a_round_and_more_with_the_host_stopped(page, host):
    play_a_round(driven(page), host.url)
    until("the site to be kept", lambda: page.evaluate(IS_KEPT))
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    host.stop()
    pass_the_device(page, host.url)
    page.goto(f"{host.url}today.de.html")
    page.get_by_role("button", name="Lösen").click(**SLOW)
    expect(page.get_by_role("region", name="Rätsel")).to_contain_text("Zügen fertig", **SLOW)
    page.goto(f"{host.url}index.en.html")
    page.add_init_script(OWN_WORKERS)
    play_a_round(driven(page), host.url)

    page.goto(f"{host.url}profile.en.html#data")
    with page.expect_download(**SLOW) as download:
        page.get_by_role("link", name="Download").click(**SLOW)
    assert len(json.loads(download.value.path().read_bytes())["rounds"]) == 2


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_the_same_in_webkit(host, tmp_path):
    with engines.webkit(tmp_path, reduced_motion=True) as browser:
        play_a_round(browser, host.url)
        until("the site to be kept", lambda: browser.run(IS_KEPT))
        host.stop()
        play_a_round(browser, host.url)


def next_version(site, folder):
    (old,) = (path.name for path in site.glob("v-*"))
    newer = shutil.copytree(site, folder)
    (newer / old).rename(newer / "v-newer")
    worker = (newer / "offline.js").read_bytes()
    for path in filter(lambda path: path.is_file(), newer.iterdir()):
        was = path.read_bytes()
        path.write_bytes(now := was.replace(old.encode(), b"v-newer"))
        worker = worker.replace(
            *(hashlib.sha256(it).hexdigest()[:16].encode() for it in (was, now))
        )
    (newer / "offline.js").write_bytes(worker.replace(old.encode(), b"v-newer"))
    return old, newer


def test_an_update_that_is_half_uploaded_is_not_taken_and_a_spoilt_copy_mends_itself(
    new_page, host, site, tmp_path
):
    # The home page fetches the table's modules ahead, and meets the spoilt one first.
    page = new_page(tolerate=["Failed to load module script"])
    update = """async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      while (worker.state === "installing") await new Promise((go) => setTimeout(go, 50));
      return worker.state;
    }"""
    kept = "async (url) => (await caches.match(url))?.text()"
    old, newer = next_version(site, tmp_path / "newer")
    page.goto(host.url)
    until("the site to be kept", lambda: page.evaluate(IS_IN_CHARGE))
    # As a host that answers a missing file with its home page.
    script = newer / "v-newer/js/home/home.js"
    whole = script.read_bytes()
    script.write_bytes((newer / "index.html").read_bytes())
    host.site = newer
    assert page.evaluate(update) == "redundant"

    host.site, spoilt = site, f"{host.url}{old}/js/room/room.js"
    spoil = "async ([name, url]) => (await caches.open(name)).put(url, new Response('<html>'))"
    page.evaluate(spoil, [f"drawfour {host.url} {old}", spoilt])
    page.reload()
    until("the copy to be mended", lambda: "class Room" in (page.evaluate(kept, spoilt) or ""))
    script.write_bytes(whole)
    host.site = newer
    assert page.evaluate(update) == "installed"


def test_a_webassembly_that_does_not_start_is_said(new_page, host, site, tmp_path):
    host.site = shutil.copytree(site, tmp_path / "broken")
    (module,) = host.site.rglob("*.wasm")
    module.write_bytes(b"\0asm\1\0\0\0\xff")
    page = new_page(tolerate=["WebAssembly"], service_workers="block")
    page.add_init_script(OWN_WORKERS)
    page.goto(host.url)
    expect(page.get_by_text("It needs WebAssembly")).to_be_visible(**SLOW)


def test_a_second_copy_on_the_host_is_apart_and_takes_in_the_first_ones_file(page, site, tmp_path):
    for name in "one", "two":
        (tmp_path / name).symlink_to(site)
    with FileHost(tmp_path) as host:
        one, two = f"{host.url}one/", f"{host.url}two/"
        play_a_round(driven(page), one)
        deal(page, one)
        hand = hand_on_turn(page)
        page.goto(f"{one}profile.en.html#data")
        with page.expect_download(**SLOW) as download:
            page.get_by_role("link", name="Download").click(**SLOW)

        page.goto(f"{two}profile.en.html")
        for gained in "1 finished round1 unfinished game", "Your progress is here":
            page.get_by_text("Your data", exact=True).click(**SLOW)
            page.get_by_label("Restore from a file").first.set_input_files(
                download.value.path(), **SLOW
            )
            expect(page.get_by_role("dialog")).to_contain_text(gained, **SLOW)
            page.get_by_role("button", name="Got it").click()
        for url in two, one:
            page.goto(url)
            page.get_by_role("link", name="Back to the game").click()
            assert hand_on_turn(page) == hand


def test_a_game_moves_to_a_second_tab_and_outlasts_an_update(page, host, site, tmp_path):
    old, newer = next_version(site, tmp_path / "newer")
    page.context.add_init_script(OWN_WORKERS)
    deal(page, host.url)
    hand = hand_on_turn(page)
    until("the site to be kept", lambda: page.evaluate(IS_IN_CHARGE))
    host.site = newer
    host.asked.clear()
    page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    until("the update to be fetched", lambda: page.evaluate(HAS_UPDATE))
    assert not any("pyodide" in path for path, _ in host.asked)

    second = page.context.new_page()
    second.goto(host.url)
    second.get_by_role("link", name="Back to the game").click()
    assert hand_on_turn(second) == hand
    expect(page.get_by_role("region", name="Your hand")).to_be_hidden(**SLOW)
    assert old in second.content()

    page.goto("about:blank")
    second.goto(host.url)
    assert old in second.content()
    # A page that is still loading would ask for its old files as it gives way.
    expect(second.get_by_text("Getting the cards ready")).to_be_hidden(**SLOW)
    second.reload()
    second.get_by_role("link", name="Back to the game").click()
    assert hand_on_turn(second) == hand
    assert old not in second.content()
    assert second.evaluate("caches.keys()") == [f"drawfour {host.url} v-newer"]


def test_with_storage_blocked_it_says_so_and_plays(browser, host, tmp_path):
    # The headless shell has no settings.
    if chromium_path() is None:
        lacking("Chromium is not installed")
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(settings))
    with browser.browser_type.launch_persistent_context(
        tmp_path,
        executable_path=chromium_path(),
        args=["--disable-gpu"],
        locale="de-AT",
        reduced_motion="reduce",
    ) as context:
        (page,) = context.pages
        page.goto(host.url)
        page.wait_for_url(f"**{FOLDER}index.de.html")
        page.goto(f"{host.url}index.en.html")
        expect(page.get_by_text("This browser blocks storage")).to_be_visible(**SLOW)
        page.get_by_role("button", name="Got it").click()
        page.get_by_role("button", name="Play now").click()
        assert len(hand_on_turn(page)) >= 7
        expect(page.get_by_text("This browser blocks storage")).to_be_hidden()


def test_with_storage_full_it_says_so_and_saves_once_there_is_room(page, host):
    def set_quota(**size):
        session.send("Storage.overrideQuotaForOrigin", {"origin": host.url, **size})

    session = page.context.new_cdp_session(page)
    page.add_init_script(OWN_WORKERS)
    set_quota(quotaSize=1)
    deal(page, host.url)
    page.wait_for_url("**?id=*", **SLOW)
    expect(page.get_by_text("storage is full")).to_be_visible(**SLOW)
    hand = hand_on_turn(page)
    set_quota()
    page.reload()
    assert hand_on_turn(page) == hand
    until("the game to be saved", lambda: page.evaluate("window.name") == "")
