"""Gets about the pages around the table as a person does."""

import json
import re
import time

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}

# Chromium logs every 4xx reply, and every socket that fails, as a console error.
REFUSED = ("status of 4",)
CUT_OFF = ("WebSocket connection", "net::ERR_")

# Or a dialog would explain the first casual rule that any test meets.
KNOWS_THE_RULES = (
    """try { localStorage["drawfour.rules.understood"] ??= '["opening"]'; } catch {}"""
)

# Only a test that fails waits this long.
PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def from_menu(page, item):
    press(page, "Menu")
    press(dialog(page, "Menu"), item)


def open_page(page, name):
    """Opens one of the lobby's dialogs, whose button goes on to say what is set there."""
    page.get_by_role("button", name=re.compile(f"^{name}")).click()
    return dialog(page, name)


def unfold(page, summary):
    page.locator("summary", has_text=summary).click()


def host_table(page, server, name="Ada"):
    """Makes a table from the home page, and returns its link."""
    page.goto(server)
    press(page, "With friends")
    page.get_by_label("Your name").fill(name)
    press(page, "Make a table")
    expect(page.get_by_role("button", name="Invite", exact=True)).to_be_visible()
    return page.url


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    expect(page.get_by_label("Your name")).to_have_count(0)
    return page


def player_names(page):
    return page.get_by_role("list", name="Players in seat order").locator("bdi")


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    press(page, "Send")


class Wire:
    """What a page's sockets have carried, from the time that this is made."""

    def __init__(self, page):
        self.page, self.sent, self.table, self.state = page, [], None, None
        page.on("websocket", self._listen)

    def _listen(self, socket):
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))
        socket.on("framereceived", lambda text: self._receive(json.loads(text)))

    def _receive(self, message):
        if message["type"] == "state":
            self.state, self.table = message, message.get("table") or self.table

    def until(self, holds):
        """Waits until `holds(self)`, once there is a table."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            if self.table and holds(self):
                return self
            self.page.wait_for_timeout(50)
        raise AssertionError(f"It never came true. The table is {self.table}")
