"""The profile, Find a game and the replay, on a server that already has some history."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from browser.playing import hand, open_table, play_round
from browser.visiting import PHONE, REFUSED, dialog, press
from msgspec.structs import asdict
from players.club import Club
from playwright.sync_api import expect
from serving import ServerBesideBrowsers

from drawfour.engine import EDITIONS
from drawfour.players._achievements import ACHIEVEMENTS
from drawfour.players._unlocks import UNLOCKS
from drawfour.server._call import COOKIE

MARKUP = "<img src=x> WWWWWWWW"
PILE = "green-3 green-4 green-6 green-8 green-9 yellow-3 yellow-4 yellow-6 yellow-8 yellow-9"


def make_history(path):
    club = Club(path)
    club.now = time.time() - 3600
    ada, bo, cy = club.person("Ada"), club.person(MARKUP), club.person("Cy")
    for winner in 0, 1, 2, 3, 0:
        club.finish(*club.match(ada, bo), winner=winner)
    host = ada.host(bots=["easy"])
    for _ in range(20):
        club.finish(host)
    rounds = {}
    for name, other in ("blunder", bo), ("with_cy", cy):
        host, guest = ada.host(), other.join()
        club.stage("red-skip red-1", "red-9", draw=PILE)
        assert host.move("play red-1 uno") == guest.move("play red-9") == "ack"
        rounds[name] = ada.rounds[0]["id"]
        club.now += 1
    host = ada.host(rules={"edition": "flip"}, bots=["normal"] * 9)
    host.send("start")
    club.play_out(host)
    club.now += 1
    rounds["crowded"] = ada.rounds[0]["id"]
    for edition in EDITIONS:
        host = ada.host(rules={"edition": edition, "rulebook": "official"}, bots=["normal"] * 2)
        host.send("start")
        club.play_out(host)
        club.now += 1
        rounds[edition] = ada.rounds[0]["id"]
    club.close()
    return SimpleNamespace(ada=ada.token, bo=bo.token, cy=cy.token, **rounds)


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    server = ServerBesideBrowsers(
        tmp_path_factory.mktemp("past"), DRAWFOUR_MATCH_WAIT_SECONDS="600"
    )
    server.data.mkdir()
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        past = thread.submit(make_history, server.data / "drawfour.sqlite3").result()
    with server:
        past.url = server.url
        yield past


@pytest.fixture
def visit(new_page, past):
    def visit(token, path, **options):
        page = new_page(**options)
        if token:
            page.context.add_cookies([{"name": COOKIE, "value": token, "url": past.url}])
        page.goto(past.url + path)
        return page

    return visit


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        page.keyboard.press("Tab")
        if target.evaluate("(control) => control === document.activeElement"):
            return
    raise AssertionError("The Tab key never reaches it")


def test_the_profile_on_a_phone_in_german_by_keyboard(visit, past, check):
    page = visit(past.bo, "/profile", viewport=PHONE, locale="de-DE")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_role("img", name="Deine Wertung ging von 1000")).to_be_visible()
    expect(page.locator(".rounds li")).to_have_count(6)
    check(page)
    tab_to(page, page.get_by_role("radio", name="Ergebnisse"))
    page.keyboard.press("ArrowRight")
    expect(page.locator(".achievements li")).to_have_count(len(ACHIEVEMENTS))
    check(page)
    page.keyboard.press("ArrowRight")
    check(page)
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".portrait card-face").first).to_have_attribute("back", "sunrise")
    expect(page.get_by_role("radio", name="Morgenrot")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")
    check(page)
    for _ in "first code", "second code":
        tab_to(page, page.get_by_role("button", name="Code erstellen", exact=True))
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        check(page)
        page.keyboard.press("Escape")


def test_back_from_a_replay_is_the_same_place_in_the_history(visit, past):
    page = visit(past.ada, "/profile", viewport=PHONE)
    press(page, "Show earlier rounds")
    oldest = page.locator(".rounds a").nth(30)
    oldest.click()
    page.get_by_role("link", name="Profile").click()
    expect(oldest).to_be_in_viewport()


def test_two_devices_of_one_profile(visit, past):
    laptop, phone = (visit(None, "/profile#data", tolerate=REFUSED) for _ in range(2))
    made = []
    laptop.on("request", lambda request: made.extend([1] * ("recovery-code" in request.url)))
    laptop.get_by_role("button", name="Get a recovery code").dblclick()
    phone.get_by_label("Recovery code").fill(laptop.locator("[readonly]").input_value())
    press(phone, "Recover my profile")
    expect(phone.get_by_text("Welcome back")).to_be_visible()
    assert made == [1]

    def rename(page, name):
        page.goto(f"{past.url}/profile")
        press(page, "Change my name")
        page.get_by_label("Your name").fill(name)
        press(page, "Save")
        expect(page.get_by_role("heading", level=1)).to_have_text(name)

    rename(phone, "Old")
    phone.goto(f"{past.url}/find")
    expect(phone.get_by_label("Your name")).to_have_value("Old")
    rename(laptop, "New")
    press(phone, "Find a game")
    press(phone, "Cancel")
    assert laptop.request.get(f"{past.url}/api/profile").json()["name"] == "New"

    laptop.request.post(f"{past.url}/api/profile/delete", data={"sure": True})
    phone.goto(f"{past.url}/profile")
    expect(phone.get_by_text("This device was signed out")).to_be_visible()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Player")


def test_every_achievement_and_unlock_has_words_and_a_picture_of_its_own(visit, past):
    page = visit(past.ada, "/profile")
    words, pictures = page.evaluate(
        """async ([names, items]) => {
          const script = document.querySelector("script[type=module]").src;
          const words = await import(new URL("words.js", script));
          const { achievement } = await import(new URL("achievements.js", script));
          const { draw } = await import(new URL("../ui/view.js", script));
          const drawn = items.map(async (item) => {
            const place = document.body.appendChild(document.createElement("p"));
            draw(place, words.itemPicture(item));
            const picture = place.firstChild;
            // What is earned is fetched first.
            while (picture.matches(":empty:not(.swatch)")) await new Promise(requestAnimationFrame);
            return picture.innerHTML + getComputedStyle(picture).backgroundImage;
          });
          const named = items.map((item) => words.itemName(item) !== String(item.item));
          const tasks = names.map((name) => achievement(name).task);
          return [[...tasks, ...named], await Promise.all(drawn)];
        }""",
        [[a.name for a in ACHIEVEMENTS], [asdict(unlock) for unlock in UNLOCKS]],
    )
    assert all(words)
    assert len(set(pictures)) == len(UNLOCKS)


def test_find_a_game_on_a_phone_in_spanish(visit, past, check):
    page = visit(past.ada, "/find", viewport=PHONE, locale="es-ES")
    expect(page.get_by_role("listitem").filter(has_text=MARKUP)).to_be_visible()
    tab_to(page, page.get_by_label("Tu nombre"))
    check(page)
    page.keyboard.type("Ada\n")
    expect(page.get_by_text("Los bots ocuparán")).to_be_visible()
    check(page)
    page.keyboard.press("Escape")
    expect(page.get_by_label("Tu nombre")).to_be_focused()


def test_a_replay_is_stepped_by_keyboard_from_any_seat_and_with_open_hands(visit, past, check):
    page = visit(past.ada, f"/r/{past.blunder}", viewport=PHONE)
    expect(hand(page)).to_have_count(2)
    check(page)
    page.keyboard.press("ArrowRight")
    expect(hand(page)).to_have_accessible_name("Red Skip")
    expect(page.get_by_role("log")).to_contain_text("You play Red 1.")
    expect(page.locator('.seat [face="red-9"]')).to_have_count(0)
    press(page, "Seat and hands")
    page.get_by_label("Show all hands").check()
    expect(page.locator('.seat [face="red-9"]')).to_have_count(1)
    page.get_by_role("radio", name=MARKUP).check()
    check(page)
    press(page, "Done")
    expect(hand(page)).to_have_accessible_name("Red 9")
    expect(page.locator(".status .latest")).to_have_text("Ada calls Uno!")
    press(page, "Play")
    expect(page.locator(".status .prompt")).to_have_text(f"{MARKUP} wins the round!")
    press(page, "Previous move")
    expect(hand(page)).to_have_count(1)


@pytest.mark.parametrize("edition", ["flip", "attack", "no-mercy"])
def test_stepping_with_animation_ends_where_scrubbing_does(visit, past, edition):
    page = visit(past.ada, f"/r/{vars(past)[edition]}", reduced_motion="no-preference")
    expect(hand(page).first).to_be_visible()
    stepped, dealt, scrubbed = page.evaluate(
        """async () => {
          const slider = document.querySelector("[type=range]");
          const scrub = (step) => {
            slider.value = step;
            slider.dispatchEvent(new Event("input"));
          };
          const cards = ".hand button card-face, .discard-pile > :last-child card-face";
          const look = () => [
            ...[...document.querySelectorAll(cards)].map((card) => card.getAttribute("face")),
            ...[...document.querySelectorAll(".seat-count")].map((count) => count.textContent),
          ];
          const last = Number(slider.max);
          const first = Math.max(last - 30, 0);
          for (let step = first; step <= last; step++) scrub(step);
          const busy = () => document.querySelector(".stage > *");
          for (let waited = 0, calm = 0; calm < 5 && waited < 200; waited++) {
            await new Promise((resolve) => setTimeout(resolve, 100));
            calm = busy() ? 0 : calm + 1;
          }
          const stepped = look();
          scrub(0);
          const dealt = look();
          scrub(last);
          return [stepped, dealt, look()];
        }"""
    )
    assert stepped == scrubbed != dealt
    assert any(part.endswith("cards") for part in stepped)


BOXES = """() => [...document.querySelectorAll(
  ".seat, .draw-pile, .discard-pile, .hand, .top-bar h1, .tools :is(a, button), .replay-bar > *")]
  .filter((part) => part.checkVisibility() && !part.matches(".keys"))
  .map((part) => ({ name: part.className, ...part.getBoundingClientRect().toJSON() }))"""


def test_a_replay_of_ten_fits_every_screen(visit, past):
    page = visit(past.ada, f"/r/{past.crowded}", locale="de-DE")
    expect(page.locator(".seat")).to_have_count(10)
    for width, height in (360, 640), (640, 360), (768, 1024), (1280, 720), (1920, 1080):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))")
        boxes = page.evaluate(BOXES)
        for index, a in enumerate(boxes):
            assert min(a["left"], a["top"], width - a["right"], height - a["bottom"]) >= 0, (
                width,
                a,
            )
            for b in boxes[:index]:
                across = min(a["right"], b["right"]) - max(a["left"], b["left"])
                down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
                assert min(across, down) <= 1, (width, a, b)


def test_the_review_shows_a_blunder_and_praises_a_round_without_one(visit, past, check):
    page = visit(past.ada, f"/r/{past.blunder}#review", viewport=PHONE)
    review = dialog(page, "Review")
    expect(review.locator(".better")).to_contain_text("Play Red Skip.", timeout=120_000)
    expect(review.locator(".better")).to_contain_text("close to winning")
    expect(review.get_by_role("img", name=f"{MARKUP}: 1 card")).to_be_visible()
    check(page)
    # Flip's dark side recolors every dialog.
    page.evaluate("document.documentElement.dataset.side = 'dark'")
    check(page)
    press(review, "See it at the table")
    expect(page.get_by_text("Better: Play Red Skip.")).to_be_visible()

    page = visit(past.bo, f"/r/{past.blunder}#review", viewport=PHONE, locale="de-DE")
    expect(page.get_by_text("Nichts zu verbessern.")).to_be_visible(timeout=120_000)
    check(page)


def test_a_shared_replay_outlasts_the_other_players_profile(visit, past, check):
    ada = visit(past.ada, f"/r/{past.with_cy}", viewport=PHONE)
    visitor = visit(None, f"/r/{past.with_cy}", tolerate=REFUSED)
    expect(visitor.get_by_role("heading")).to_contain_text("have not shared it")
    press(ada, "Share or download")
    ada.get_by_label("Anyone with the link can watch").click()
    expect(ada.get_by_label("Link to this replay")).to_be_visible()
    check(ada)
    visitor.goto(ada.get_by_label("Link to this replay").input_value())
    expect(visitor.locator("li.seat .name")).to_have_text("Cy")
    expect(visitor.get_by_role("button", name="Review")).to_have_count(0)
    expect(visitor.get_by_text("Seat of Ada")).to_be_visible()
    ada.get_by_label("Anyone with the link can watch").click()
    expect(ada.get_by_label("Link to this replay")).to_be_hidden()
    press(visitor, "Share or download")
    visitor.get_by_role("link", name="Download the record").click()
    expect(visitor.get_by_text("have not shared it")).to_be_visible()
    ada.get_by_label("Anyone with the link can watch").click()

    cy = visit(past.cy, "/profile#data")
    with cy.expect_download() as download:
        cy.get_by_role("link", name="Download my data").click()
    assert past.with_cy in download.value.path().read_text(encoding="utf-8")
    press(cy, "Delete my profile")
    press(cy, "Delete it")
    cy.wait_for_url(f"{past.url}/")
    assert COOKIE not in [cookie["name"] for cookie in cy.context.cookies()]
    assert cy.evaluate("localStorage.getItem('drawfour.name')") is None
    visitor.reload()
    visitor.get_by_role("slider").press("End")
    expect(visitor.locator(".status .prompt")).to_have_text("Player 2 wins the round!")


def test_the_rewards_on_the_score_screen(new_page, past, check):
    page = new_page(viewport=PHONE, locale="de-DE")
    open_table(page, past.url, rules={"edition": "all-wild", "hand_size": 2}, profile={})
    press(page, "Karten geben")
    play_round(page)
    expect(page.get_by_role("link", name="Analyse")).to_be_in_viewport()
    expect(page.get_by_text("Neuer Kartenrücken: Morgenrot")).to_be_visible()
    check(page)
