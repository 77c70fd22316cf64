"""Life at a table: chat, pauses, people who come and go, and connections that fail."""

import json

import pytest
from browser.playing import hand, open_table, play_round, score_screen
from browser.visiting import (
    REFUSED,
    Wire,
    dialog,
    from_menu,
    host_table,
    join,
    player_names,
    press,
    say,
    unfold,
)
from playwright.sync_api import expect

from drawfour.engine import EDITIONS

SHORT_ROUND = {"edition": "all-wild", "hand_size": 2, "target": 0}


@pytest.fixture
def pair(new_page, server):
    """Ada, the host, and Ben, in the lobby of a game that is soon over."""
    ada = new_page()
    ada.wire = Wire(ada)
    code = open_table(ada, server, rules=SHORT_ROUND, bots=[])
    return ada, join(new_page(), f"{server}/t/{code}", "Ben")


def deal(host, *others):
    press(host, "Deal the cards")
    for page in (host, *others):
        expect(hand(page).first).to_be_visible()


def test_names_and_chat_stay_text(new_page, server):
    names = ["<img/src=x>{name}", "李 مريم 👩‍👩‍👧 &amp;"]
    line = '<script>alert(1)</script><a href="//x">$& {count}</a> 🎉'
    ada, ben = new_page(), new_page()
    join(ben, host_table(ada, server, names[0]), names[1])
    expect(ben.get_by_role("heading", level=1)).to_have_text(f"{names[0]}'s table")
    expect(player_names(ada)).to_have_text(names)
    deal(ada, ben)
    expect(ben.locator("game-table").get_by_text(names[0], exact=True).first).to_be_visible()

    press(ada, "Chat")
    say(ada, line)
    expect(ben.locator(".toast")).to_have_text([f"{names[0]} {line}"])
    press(ben, "Chat, 1 new message")
    expect(ben.get_by_role("log", name="Messages")).to_have_text(f"{names[0]} {line}")
    ben.reload()
    press(ben, "Chat")
    expect(ben.get_by_role("log", name="Messages")).to_have_text(f"{names[0]} {line}")
    for page in (ada, ben):
        assert page.locator("body script, img[src=x], a[href='//x']").count() == 0


def test_a_muted_player_is_not_heard(pair):
    ada, ben = pair
    press(ada, "Chat")
    log = ada.get_by_role("log", name="Messages")
    press(ben, "Chat")
    press(ben, "Applause")
    expect(log.get_by_role("img", name="Applause")).to_be_visible()
    unfold(ada, "Mute")
    ada.get_by_label("Mute Ben").check()
    press(ben, "Chat")
    say(ben, "psst")
    expect(ben.get_by_role("log", name="Messages")).to_contain_text("psst")
    say(ada, "quiet here")
    expect(log).to_have_text("Ada quiet here")
    ada.get_by_label("Mute Ben").uncheck()
    expect(log).to_contain_text("Ben psst")


def test_a_refused_name_or_message_is_explained_and_kept(pair, new_page):
    ada, _ = pair
    cy = new_page(tolerate=REFUSED)
    cy.goto(ada.url)
    cy.get_by_label("Your name").fill("C" * 41)
    press(cy, "Take a seat")
    expect(cy.get_by_role("alert")).to_have_text("A name needs 1 to 40 characters.")
    press(ada, "Chat")
    say(ada, "x" * 1000)
    expect(ada.get_by_text("A text needs 1 to 300 characters.")).to_be_visible()
    expect(ada.get_by_label("Message", exact=True)).to_have_value("x" * 1000)


def test_anyone_pauses_and_anyone_resumes(pair):
    ada, ben = pair
    deal(ada, ben)
    from_menu(ben, "Pause")
    expect(dialog(ada, "Paused")).to_be_visible()
    for _ in range(3):
        ada.keyboard.press("Escape")
    press(dialog(ada, "Paused"), "Resume")
    expect(dialog(ben, "Paused")).to_have_count(0)
    expect(dialog(ada, "Paused")).to_have_count(0)


def test_the_host_removes_a_player_and_locks_the_table(pair):
    ada, ben = pair
    deal(ada, ben)
    from_menu(ada, "Table settings")
    ada.get_by_label("Lock the table").check()
    ada.keyboard.press("Escape")
    from_menu(ada, "Players")
    player_names(ada).last.click()
    press(ada, "Remove")
    press(dialog(ada, "Remove Ben?"), "Remove")
    expect(ben.get_by_role("heading", name="The host has removed you")).to_be_visible()
    expect(player_names(ada)).to_have_text(["Ada"])
    ben.reload()
    expect(ben.get_by_text("You are watching")).to_be_visible()
    expect(ben.get_by_role("button", name="Take a seat")).to_have_count(0)


def test_a_guest_takes_over_when_the_host_leaves(pair):
    ada, ben = pair
    from_menu(ada, "Leave the table")
    press(ada, "Leave")
    expect(ben.get_by_role("heading", name="Ben's table")).to_be_visible()
    expect(ben.get_by_role("button", name="Deal the cards")).to_be_visible()


def test_a_latecomer_is_dealt_in_next_and_the_night_has_standings(pair, new_page):
    ada, ben = pair
    deal(ada, ben)
    cy = new_page()
    cy.goto(ada.url)
    press(dialog(cy, "Join this game?"), "Just watch")
    expect(hand(cy)).to_have_count(0)
    play_round(ada, ben)

    cy.get_by_label("Your name").fill("Cy")
    press(dialog(cy, "Join this game?"), "Take a seat")
    from_menu(ada, "Change the game")
    expect(player_names(ben)).to_have_text(["Ada", "Ben", "Cy"])
    expect(ben.locator(".standings li").first).to_contain_text("1 match 1 round")
    ada.get_by_role("radio", name="Flip").check()
    deal(ada, cy)
    expect(hand(cy)).to_have_count(2)
    expect(score_screen(ben)).to_have_count(0)


def test_the_shared_screen_has_the_code_and_no_hand(pair):
    ada, ben = pair
    # In the host's own browser, which holds her token.
    screen = ada.context.new_page()
    wire = Wire(screen)
    screen.goto(f"{ada.url}/screen")
    expect(player_names(screen)).to_have_text(["Ada", "Ben"])
    deal(ada, ben)
    expect(screen.locator("game-table").get_by_text(ada.url[-6:])).to_be_visible()
    assert (wire.sent[0], wire.state["view"]["hand"]) == (
        {"type": "hello", "decks": list(EDITIONS), "offers": True, "dares": True},
        [],
    )


def test_a_second_tab_takes_over_and_the_first_can_take_it_back(pair):
    ada, _ = pair
    second = ada.context.new_page()
    second.goto(ada.url)
    expect(ada.get_by_text("in another tab")).to_be_visible()
    ada.evaluate("dispatchEvent(new Event('online'))")
    press(second, "Add a bot")
    expect(player_names(second)).to_have_count(3)
    press(ada, "Play here")
    expect(player_names(ada)).to_have_count(3)
    expect(second.get_by_text("in another tab")).to_be_visible()


def test_a_new_table_shows_nothing_of_the_last(pair, server):
    ada, ben = pair
    press(ben, "Chat")
    say(ben, "old news")
    deal(ada)
    host_table(ada, server, "Zoe")
    expect(player_names(ada)).to_have_text(["Zoe"])
    join(ben, ada.url, "Ben")
    press(ada, "Chat")
    expect(ada.get_by_role("log", name="Messages")).to_be_empty()
    expect(hand(ada)).to_have_count(0)


@pytest.mark.parametrize(("event", "seconds"), [(None, 9), ("online", 3)])
def test_a_dead_socket_is_noticed_and_a_lost_reply_does_no_harm(page, server, event, seconds):
    sockets, sent = [], []

    def relay(browser):
        behind = browser.connect_to_server()
        sockets.append(browser)
        browser.on_message(lambda text: (sent.append(json.loads(text)), behind.send(text)))

        def pass_on(text):
            # The first socket goes silent, without closing, as soon as a bot is asked for.
            if len(sockets) > 1 or all(message["type"] != "add_bot" for message in sent):
                browser.send(text)

        behind.on_message(pass_on)

    page.route_web_socket("**/socket", relay)
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    open_table(page, server, bots=[])
    press(page, "Add a bot")
    if event:
        page.evaluate("(type) => dispatchEvent(new Event(type))", event)
    page.clock.run_for(seconds * 1000)
    expect(player_names(page)).to_have_count(2)
    from_menu(page, "Name and face")
    page.get_by_label("Your name").fill("Ada L.")
    press(dialog(page, "Name and face"), "Save")
    expect(player_names(page).first).to_have_text("Ada L.")

    first, again = [message for message in sent if message["type"] == "add_bot"]
    assert (first, len(sockets), player_names(page).count()) == (again, 2, 2)


def test_the_clock_waits_while_the_menu_is_open_or_the_tab_is_hidden(page, server):
    wire = Wire(page)
    open_table(page, server, settings={"round_seconds": 180})
    press(page, "Deal the cards")

    def clock_runs(running):
        wire.until(lambda wire: wire.state["clock"]["running"] == running)

    def hide(hidden):
        page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    clock_runs(True)
    from_menu(page, "Rules in force")
    expect(dialog(page, "Rules in force")).to_be_visible()
    clock_runs(False)
    page.keyboard.press("Escape")
    clock_runs(True)
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    hide(True)
    clock_runs(False)
    hide(False)
    clock_runs(True)


def test_the_official_rulebook_applies_at_once_when_alone(new_page, shared_server):
    page = new_page(newcomer=True)
    wire = Wire(page)
    shared_server.deals("red-1 red-2", "red-3 red-4", "red-6 red-7", top="red-skip")
    code = open_table(page, shared_server.url, rules={"hand_size": 2}, bots=["easy", "normal"])
    deal(page)
    press(page, "Play as in the box")
    wire.until(lambda wire: wire.table["code"] != code and wire.state["view"])
    assert (wire.table["rules"]["rulebook"], wire.table["rules"]["hand_size"]) == ("official", 2)
    assert [player["bot"] for player in wire.table["players"]] == [None, "easy", "normal"]
    page.goto(shared_server.url)
    expect(page.get_by_role("radio", name="Official")).to_be_checked()


def test_the_official_rulebook_waits_for_the_rounds_end_among_friends(new_page, shared_server):
    ada = new_page(newcomer=True)
    ada.wire = Wire(ada)
    shared_server.deals("red-1 red-2", "red-3 red-4", top="red-skip")
    code = open_table(ada, shared_server.url, rules={"hand_size": 2, "target": 0}, bots=[])
    ben = join(new_page(), f"{shared_server.url}/t/{code}", "Ben")
    deal(ada, ben)
    press(ada, "Play as in the box")
    expect(ada.get_by_text("After this round")).to_be_visible()
    assert ada.wire.table["rules"]["rulebook"] == "casual"
    play_round(ada, ben)
    ada.wire.until(lambda wire: wire.table["rules"]["rulebook"] == "official")
