"""Every page and dialog: clean under axe-core, and whole on a small phone in any language."""

from browser.playing import hand, open_table
from browser.visiting import PHONE, REFUSED, dialog, from_menu, join, press, say
from playwright.sync_api import expect

LONG_NAMES = [
    "M" * 40,
    "Maximiliane von Hohenzollern-Sigmaringen",
    "李" * 40,
    "مريم عبد الرحمن " * 2 + "الطويلة",
    "Z" + "\u0301\u0316" * 4,
    "﷽" * 40,
]


def unfold_all(page):
    page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")


def test_the_documents(new_page, server, check):
    page = new_page(viewport=PHONE, locale="de-DE", tolerate=REFUSED)
    for path in ["/how-to-play/flip/official", "/how-to-play/no-mercy", "/nothing", "/"]:
        page.goto(server + path, wait_until="networkidle")
        unfold_all(page)
        check(page)
    for button in "Dein Spiel", "Mit Freunden", "Beitreten":
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        check(page)
        page.keyboard.press("Escape")


def test_the_lobby(new_page, server, check):
    host = new_page(viewport=PHONE, locale="de-DE")
    rules = {"teams": True, "blanks": ["all-draw-2"]}
    code = open_table(host, server, rules=rules, bots=["easy", "normal"], name="W" * 40)
    expect(host.get_by_role("button", name="Karten geben")).to_be_visible()
    check(host)
    for opener in [*host.locator(".opener").all(), host.locator(".roster button").first]:
        opener.click()
        expect(host.get_by_role("dialog")).to_be_visible()
        unfold_all(host)
        check(host)
        host.keyboard.press("Escape")
        expect(host.locator("dialog")).to_have_count(0)
    press(host, "Einladen")
    press(host, "Für mein Heimnetz öffnen")
    check(host)

    guest = new_page(viewport=PHONE, locale="es-ES")
    guest.goto(f"{server}/t/{code}")
    guest.get_by_label("Tu nombre").fill("Bea")
    check(guest)
    press(guest, "Sentarme")
    expect(guest.get_by_text("Esperando a que")).to_be_visible()
    unfold_all(guest)
    check(guest)

    for name in LONG_NAMES:
        assert guest.request.post(f"{server}/api/tables/{code}/seats", data={"name": name}).ok
    check(guest)
    guest.set_viewport_size({"width": 1280, "height": 720})
    guest.goto(f"{server}/t/{code}/screen")
    expect(guest.locator(".roster bdi")).to_have_count(10)
    check(guest)
    assert guest.evaluate("document.documentElement.scrollHeight") == 720


def test_the_dialogs_of_a_game(new_page, server, check):
    ada = new_page(viewport=PHONE)
    code = open_table(ada, server, bots=[])
    ben = join(new_page(viewport=PHONE), f"{server}/t/{code}", "M" * 40)
    press(ada, "Deal the cards")
    expect(hand(ada).first).to_be_visible()

    press(ada, "Menu")
    check(ada)
    ada.keyboard.press("Escape")
    for item in ["Rules in force", "Invite friends", "Table settings", "Name and face", "Players"]:
        from_menu(ada, item)
        expect(dialog(ada, item)).to_be_visible()
        unfold_all(ada)
        check(ada)
        ada.keyboard.press("Escape")
        expect(ada.get_by_role("button", name="Menu")).to_be_focused()

    press(ada, "Chat")
    say(ada, "a" * 120)
    unfold_all(ada)
    check(ada)
    # Flip's dark side recolors every dialog.
    ada.evaluate("document.documentElement.dataset.side = 'dark'")
    check(ada)

    from_menu(ben, "Pause")
    expect(dialog(ben, "Paused")).to_be_visible()
    check(ben)
    ben.context.new_page().goto(ben.url)
    expect(ben.get_by_role("button", name="Play here")).to_be_visible()
    check(ben)


def test_a_keyboard_gets_from_the_home_page_to_the_deal(page, server):
    def tab_to(name):
        target = page.get_by_role("button", name=name, exact=True)
        expect(target).to_be_visible()
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("(button) => button === document.activeElement"):
                return page.keyboard.press("Enter")
        raise AssertionError(f"The Tab key never reaches {name}")

    page.goto(server)
    tab_to("With friends")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ada\n")
    tab_to("Add a bot")
    tab_to("Deal the cards")
    expect(hand(page)).to_have_count(7)
    expect(page.locator("game-table :focus")).to_have_count(1)
