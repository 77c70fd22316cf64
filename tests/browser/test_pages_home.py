import json
import re

from browser.playing import hand
from browser.visiting import (
    PHONE,
    REFUSED,
    Wire,
    dialog,
    from_menu,
    host_table,
    open_page,
    player_names,
    press,
)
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
    expect(page.get_by_role("region", name="Deine Hand").get_by_role("button")).to_have_count(7)

    print(f"The first visit took {sum(sizes):.0f} bytes")
    assert 50_000 < sum(sizes) < 250_000
    assert bots(wire.table) == ["normal"] * 3
    assert (wire.table["rules"]["edition"], wire.table["rules"]["rulebook"]) == (
        "classic",
        "casual",
    )
    assert (wire.table["rules"]["target"], wire.table["settings"]["round_seconds"]) == (0, 180)
    assert re.fullmatch(rf"{server}/t/\w{{6}}", page.url)


def test_choices_are_remembered_and_dealt_alone_and_with_friends(page, server):
    wire = Wire(page)
    page.goto(server)
    expect(page.get_by_text("Not affiliated with or endorsed by Mattel")).to_be_visible()
    expect(page.get_by_role("link", name="Find a game")).to_have_count(0)
    page.get_by_role("radio", name="Attack").check()
    page.get_by_role("radio", name="Official").check()
    open_page(page, "Your game")
    for name in ("Single round", "Easy"):
        page.get_by_role("radio", name=name).check()
    page.get_by_role("spinbutton", name="Rivals").press("ArrowDown")
    page.reload()
    expect(page.get_by_role("radio", name="Official")).to_be_checked()
    expect(page.get_by_text("2 rivals · Single round")).to_be_visible()

    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.get_by_role("button", name="Play now").evaluate("(b) => { b.click(); b.click(); }")
    wire.until(lambda wire: wire.state["view"])
    assert posts == [f"{server}/api/tables"]
    chosen = Rules("attack", "official", target=0).to_dict()
    assert wire.table["rules"] == chosen
    assert (bots(wire.table), wire.table["settings"]["round_seconds"]) == (["easy"] * 2, 0)

    expect(page.get_by_role("button", name="Chat")).to_have_count(0)
    press(page, "Menu")
    guide = page.get_by_role("link", name="How to play")
    expect(guide).to_have_attribute("href", "/how-to-play/attack/official")
    page.get_by_role("radio", name="Slow").check()
    code = host_table(page, server)[-6:]
    wire.until(lambda wire: wire.table["code"] == code)
    assert (wire.table["rules"], wire.table["settings"]["pace"]) == (chosen, "slow")


def test_every_unfinished_game_is_listed_on_one_screen_of_a_phone(new_page, server):
    page = new_page(viewport=PHONE, tolerate=REFUSED)
    expired = {"seat.ZZZZZZ": {"token": "x"}, "unfinished": [{"code": "ZZZZZZ", "edition": "flip"}]}
    store(page, server, expired)

    def cards():
        expect(hand(page)).to_have_count(7)
        return hand(page).evaluate_all("cards => cards.map((card) => card.ariaLabel)")

    press(page, "Play now")
    dealt, address = cards(), page.url
    friends = host_table(page, server)[-6:]
    page.goto(server)
    ways_back = page.get_by_role("link", name="Back to the game")
    expect(ways_back).to_contain_text([f"· Table {friends}", "Classic"])
    expect(ways_back).to_have_count(2)
    expect(page.get_by_role("link", name="Next rival")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight") == PHONE["height"]

    ways_back.last.click()
    assert (cards(), page.url) == (dealt, address)
    from_menu(page, "Leave the table")
    press(dialog(page, "Leave this table?"), "Leave")
    expect(ways_back).to_have_count(1)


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
    open_page(page, "Your game")
    expect(page.get_by_label("With my house rules")).to_have_accessible_description("Jump-in")
    press(page, "House rules and seats")
    expect(player_names(page).first).to_have_text("Ada")
    assert wire.table["rules"] == Rules("flip", "official", jump_in=True).to_dict()
    assert bots(wire.table) == ["easy"] * 2

    open_page(page, "Saved rule sets").get_by_text("Sundays").click()
    wire.until(lambda wire: wire.table["rules"] == Rules(blanks=["swap"]).to_dict())
    assert wire.table["settings"]["blank_words"] == ["Sing!"]

    last = {"code": wire.table["code"], "edition": "flip", "alone": True}
    store(page, server, {"unfinished": None, "last_table": last})
    expect(page.get_by_role("link", name="Back to the game Flip")).to_be_visible()


def test_a_game_without_the_house_rules_does_not_forget_them(page, server):
    wire = Wire(page)
    store(page, server, STORED_BY_0_1)
    open_page(page, "Your game").get_by_label("With my house rules").uncheck()
    press(page, "House rules and seats")
    page.get_by_role("radio", name="Single round").check()
    wire.until(lambda wire: wire.table["rules"] == Rules("flip", "official", target=0).to_dict())
    page.goto(server)
    switch = open_page(page, "Your game").get_by_label("With my house rules")
    expect(switch).not_to_be_checked()
    expect(switch).to_have_accessible_description("Jump-in")


def test_a_code_leads_to_its_table_and_a_wrong_one_to_another_try(new_page, server):
    code = host_table(new_page(), server)[-6:]
    guest = new_page(tolerate=REFUSED)
    guest.goto(server)
    press(guest, "Join")
    guest.get_by_label("Table code").fill("zzzzzz")
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("heading", name="No such table")).to_be_visible()
    guest.get_by_label("Table code").fill(f"{code[:3]} {code[3:]}".lower())
    press(guest, "Join")
    expect(guest.get_by_role("heading", name="Ada's table")).to_be_visible()

    guest.goto(server)
    press(guest, "Join")
    guest.get_by_label("Table code").fill(code)
    press(guest, "Use this as the TV")
    expect(guest.get_by_role("heading", name="Let phones join")).to_be_visible()


def test_the_guide_explains_each_card_and_leads_to_a_lesson(page, server):
    wire = Wire(page)
    page.goto(f"{server}/how-to-play/flip")
    card = page.get_by_role("listitem").filter(has=page.get_by_role("heading", name="Draw Five"))
    expect(card).to_contain_text("draws 5 cards and misses a turn. 20 points · 8 in the deck")
    press(page, "Learn by playing")
    expect(hand(page).first).to_be_visible()
    assert wire.table["lesson"] == "flip"


def test_the_language_follows_the_browser_and_the_default_name_the_language(new_page, server):
    page = new_page(locale="es-MX")
    wire = Wire(page)
    page.goto(server)
    press(page, "Jugar ya")
    press(page, "Menú")
    assert wire.table["players"][0]["name"] == "Jugador"
    page.get_by_role("link", name="Deutsch").click()
    wire.until(lambda wire: wire.table["players"][0]["name"] == "Spieler")
    assert "lang" not in page.url
    page.goto(server)
    press(page, "Mit Freunden")
    expect(page.get_by_label("Dein Name")).to_have_value("")


def test_forced_dark_mode_changes_nothing_or_else_leaves_the_buttons_legible(new_page, server):
    page = new_page(viewport=PHONE, color_scheme="dark")
    page.goto(server, wait_until="networkidle")
    before = page.screenshot()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page.reload(wait_until="networkidle")
    assert page.screenshot() == before

    # With this, Chromium inverts text whatever the page says.
    page.emulate_media(color_scheme="light")
    page.reload()
    play = page.get_by_role("button", name="Play now")
    expect(play).to_have_css("background-color", "rgb(168, 93, 0)")
