"""A host opens the game to the internet, and a guest plays through the stand-in for the tunnel."""

import os
import re
import signal

import tunneling
from browser.playing import SEVENS, open_table, play_round
from browser.visiting import CUT_OFF, PHONE, dialog, join, press
from playwright.sync_api import expect
from serving import ServerBesideBrowsers


def test_a_guest_plays_through_the_tunnel(new_page, check, tmp_path):
    def invite():
        press(host, "Invite over the internet")
        press(dialog(host, "Open to the internet?"), "Open it")

    host, guest, programs = new_page(), new_page(viewport=PHONE, tolerate=CUT_OFF), tmp_path / "bin"
    with ServerBesideBrowsers(tmp_path, PATH=str(programs)) as server:
        open_table(host, server.url, bots=[], rules={"hand_size": 2, "cards": SEVENS})
        press(host, "Invite")
        invite()
        expect(host.get_by_text("Install it, and try again")).to_be_visible()
        tunneling.installed(programs)
        invite()
        expect(host.get_by_text("The link is new each time")).to_be_visible()
        check(host)
        link = host.get_by_label("Invitation link", exact=True).input_value()
        assert not link.startswith(server.url)
        press(host, "Close")
        join(guest, link, "Bo")
        expect(guest.get_by_text("Waiting for").first).to_be_visible()
        expect(guest.get_by_text("to the internet")).to_have_count(0)
        press(host, "Deal the cards")
        play_round(host, guest)
        os.kill(int((programs / "pid").read_text()), signal.SIGKILL)
        expect(host.get_by_text("The internet link has stopped working")).to_be_visible()
        for page in host, guest:
            page.close()


def test_a_page_that_is_refused_two_of_its_modules_loads_itself_again(new_page, server):
    page, refused = new_page(tolerate=["429"]), []

    def at_first(route):
        refused.append(route.request.url)
        route.fulfill(status=429)

    page.route(re.compile(r"/(scene|connection)\.js"), at_first, times=2)
    open_table(page, server)
    expect(page.get_by_role("button", name="Deal the cards")).to_be_visible()
    assert len(refused) == 2
