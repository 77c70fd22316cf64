import json
import re

import pytest
from browser.playing import hand
from browser.visiting import REFUSED, Wire, dialog, from_menu, host_table, player_names, press
from playwright.sync_api import expect

from drawfour import Rules

# What the first release left in a browser. Later ones must still read it.
STORED_BY_0_1 = {
    "name": "Ada",
    "choices": {
        "edition": "flip",
        "rulebook": "official",
        "bots": 2,
        "level": "easy",
        "length": "match",
        "house_rules": True,
    },
    "house_rules.flip": {"options": {"jump_in": True}, "words": []},
    "rule_sets": [
        {
            "name": "Sundays",
            "rules": {"edition": "classic", "rulebook": "casual", "blanks": ["swap"]},
            "words": ["Sing!"],
        }
    ],
}


def store(page, server, values):
    page.goto(server)
    texts = {f"drawfour.{key}": json.dumps(value) for key, value in values.items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    page.reload()


def bots(table):
    return [player["bot"] for player in table["players"] if player["bot"]]


def test_play_now_deals_a_quick_round_in_under_250_kb(new_page, server):
    # German, because its catalog comes on top of all that English needs.
    page = new_page(locale="de-DE")
    wire = Wire(page)
    sizes = []
    network = page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"])),
    )
    network.send("Network.enable")

    page.goto(server)
    press(page, "Jetzt spielen")
    expect(page.locator("game-table .hand button")).to_have_count(7)

    print(f"The first visit took {sum(sizes):.0f} bytes")
    assert 50_000 < sum(sizes) < 250_000
    assert bots(wire.table) == ["normal"] * 3
    assert (wire.table["rules"]["edition"], wire.table["rules"]["rulebook"]) == (
        "classic",
        "casual",
    )
    assert (wire.table["rules"]["target"], wire.table["settings"]["round_seconds"]) == (0, 180)
    assert re.fullmatch(rf"{server}/t/\w{{6}}", page.url)


def test_choices_are_remembered_and_dealt(page, server):
    wire = Wire(page)
    page.goto(server)
    expect(page.get_by_text("not affiliated with or endorsed by Mattel")).to_be_visible()
    for name in ("Attack", "Official", "Match to 500"):
        page.get_by_role("radio", name=name).check()
    page.get_by_label("Opponents").select_option("2 bots")
    page.get_by_label("Level").select_option("Easy")
    page.reload()
    expect(page.get_by_role("radio", name="Official")).to_be_checked()

    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.get_by_role("button", name="Play now").evaluate("(b) => { b.click(); b.click(); }")
    wire.until(lambda wire: wire.state["view"])
    assert posts == [f"{server}/api/tables"]
    assert wire.table["rules"] == Rules("attack", "official").to_dict()
    assert (bots(wire.table), wire.table["settings"]["round_seconds"]) == (["easy"] * 2, 0)


def test_a_reload_and_the_home_page_lead_back_to_the_same_game(page, server):
    page.goto(server)
    press(page, "Play now")
    expect(hand(page)).to_have_count(7)
    address = page.url

    def cards():
        expect(hand(page)).to_have_count(7)
        return (
            hand(page).locator("card-face").evaluate_all("c => c.map(c => c.getAttribute('face'))")
        )

    dealt = cards()
    page.reload()
    assert cards() == dealt
    page.goto(server)
    page.get_by_role("link", name="Back to the game").click()
    assert (cards(), page.url) == (dealt, address)

    from_menu(page, "Leave the table")
    press(dialog(page, "Leave this table?"), "Leave")
    expect(page.get_by_role("radio", name="Classic")).to_be_visible()
    expect(page.get_by_role("link", name="Back to the game")).to_have_count(0)


def test_it_plays_where_storage_is_forbidden(page, server):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
             get() { throw new DOMException("Forbidden", "SecurityError"); } });"""
    )
    wire = Wire(page)
    page.goto(server)
    page.get_by_role("radio", name="Flip").check()
    press(page, "Play now")
    expect(hand(page)).to_have_count(7)
    page.reload()
    expect(hand(page)).to_have_count(7)
    assert wire.table["rules"]["edition"] == "flip"


def test_what_the_first_release_stored_still_works(page, server):
    wire = Wire(page)
    store(page, server, STORED_BY_0_1)
    expect(page.get_by_label("With my house rules: Jump-in")).to_be_checked()
    press(page, "House rules and seats")
    expect(player_names(page).first).to_have_text("Ada")
    assert wire.table["rules"] == Rules("flip", "official", jump_in=True).to_dict()
    assert bots(wire.table) == ["easy"] * 2

    page.get_by_text("Saved rule sets").click()
    press(page, "Sundays")
    wire.until(lambda wire: wire.table["rules"] == Rules(blanks=["swap"]).to_dict())
    assert wire.table["settings"]["blank_words"] == ["Sing!"]


def test_a_game_without_the_house_rules_does_not_forget_them(page, server):
    wire = Wire(page)
    store(page, server, STORED_BY_0_1)
    page.get_by_label("With my house rules").uncheck()
    press(page, "House rules and seats")
    expect(player_names(page)).to_have_count(3)
    page.get_by_role("radio", name="Casual").check()
    press(page, "Deal the cards")
    assert wire.until(lambda wire: wire.state["view"]).table["rules"] == Rules("flip").to_dict()
    page.goto(server)
    expect(page.get_by_label("With my house rules: Jump-in")).not_to_be_checked()


def test_stored_nonsense_gives_way_to_the_defaults(page, server):
    choices = {"edition": "poker", "rulebook": 3, "bots": -1, "level": "god", "length": "x"}
    nonsense = {"choices": choices, "name": [], "last_table": 7}
    store(page, server, nonsense | {"house_rules.classic": {"options": None, "words": 3}})
    expect(page.get_by_role("radio", name="Classic")).to_be_checked()
    press(page, "Play now")
    expect(hand(page)).to_have_count(7)


def test_a_code_leads_to_its_table_and_a_wrong_one_to_another_try(new_page, server):
    code = host_table(new_page(), server)[-6:]
    guest = new_page(tolerate=REFUSED)
    guest.goto(server)
    guest.get_by_label("Got a table code?").fill("zzzzzz")
    press(guest, "Join")
    expect(guest.get_by_role("heading", name="No such table")).to_be_visible()
    guest.get_by_label("Got a table code?").fill(f"{code[:3]} {code[3:]}".lower())
    press(guest, "Join")
    expect(guest.get_by_role("heading", name="Ada's table")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "button", "lesson"),
    [("/", "Learn Classic", "classic"), ("/how-to-play/flip/casual", "Learn by playing", "flip")],
)
def test_a_guided_game_is_one_tap_away(page, server, path, button, lesson):
    wire = Wire(page)
    page.goto(server + path)
    press(page, button)
    expect(hand(page).first).to_be_visible()
    assert wire.table["lesson"] == lesson


def test_the_guide_explains_each_card(page, server):
    page.goto(f"{server}/how-to-play")
    skip = page.get_by_role("listitem").filter(has=page.get_by_role("heading", name="Skip"))
    expect(skip).to_contain_text("The next player misses a turn. 20 points 8 in the deck")


def test_the_language_follows_the_browser_until_it_is_switched(new_page, server):
    page = new_page(locale="es-MX")
    page.goto(server)
    press(page, "Jugar ya")
    press(page, "Menú")
    page.get_by_role("link", name="Deutsch").click()
    expect(page.get_by_role("button", name="Menü")).to_be_visible()
    assert "lang" not in page.url
    page.goto(server)
    expect(page.get_by_role("radio", name="Offiziell")).to_be_visible()


def test_both_rulebooks_are_on_a_phones_first_screen(new_page, server):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(server)
    for name in "Casual", "Official":
        expect(page.get_by_role("radio", name=re.compile(f"^{name}"))).to_be_in_viewport(ratio=0.8)
