"""A round in Firefox and in WebKit, what older browsers are told, and staying awake."""

import time

import pytest
from browser import engines

from drawfour.client import join

# Controls by their accessible names, in a way that needs nothing of the driver but scripts.
FIND = """([within, pattern]) => {
  const nameOf = (node) => {
    const label = document.getElementById(node.getAttribute("aria-labelledby")) ?? node.labels?.[0];
    return (label?.textContent ?? node.getAttribute("aria-label") ?? node.textContent).trim();
  };
  const OFF = ":disabled, [aria-disabled=true]";
  const named = [...document.querySelectorAll("[aria-label], [aria-labelledby]")];
  const scopes = within ? named.filter((node) => nameOf(node) === within) : [document];
  const modal = [...document.querySelectorAll(":modal")].at(-1) ?? document;
  for (const node of scopes.flatMap((scope) => [...scope.querySelectorAll("button, input")])) {
    const { x, y, width, height } = node.getBoundingClientRect();
    if (!width || !modal.contains(node) || node.matches(OFF)) continue;
    if (!new RegExp(pattern).test(nameOf(node))) continue;
    node.focus();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }
  return null;
}"""
WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""
IS_OVER = """() => [...document.querySelectorAll("dialog[open], [role=dialog]")]
  .some((dialog) => dialog.textContent.includes("Waiting for"))"""


def press(browser, pattern, within=None):
    point = browser.run(FIND, [within, pattern])
    if point and within == "Your hand":
        # Other cards cover the middle of one in a fan.
        browser.type(engines.ENTER)
    elif point:
        browser.click(*point)
    return bool(point)


def until(what, is_done, seconds=120):
    deadline = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_guest_joins_by_the_link_and_plays_a_round(shared_server, engine, tmp_path):
    made = shared_server.make_table(rules={"hand_size": 4, "opening": "number", "uno_penalty": 0})
    link = f"{shared_server.url}/t/{made['code']}"
    with engine(tmp_path) as guest, join(link, token=made["token"]) as host:

        def catch_up():
            with pytest.raises(TimeoutError):
                list(host.views(timeout=0.05))

        def take_turns():
            catch_up()
            if host.view.turn == 0:
                host.move(host.view.moves[0])
            for control in ("^Got it",), ("", "Choose a color"), ("", "Your hand"), ("^Draw",):
                if press(guest, *control):
                    break
            return host.view.round_winner is not None

        guest.open(link)
        guest.run(WATCH)
        until("the name's field", lambda: press(guest, "^Your name"))
        guest.type("Zoë")
        assert press(guest, "^Take a seat")
        until("the guest to sit down", lambda: catch_up() or len(host.about["players"]) == 2)
        host.send("start")
        until("the end of the round", take_turns)
        assert host.names == ["Host", "Zoë"]
        until("the scores", lambda: guest.run(IS_OVER))
        assert {"play", "draw"} & {e["type"] for e in host.view.events if e.get("seat") == 1}
        assert guest.run("() => faults") == []


@pytest.mark.parametrize("is_old", [False, True])
def test_a_browser_that_is_too_old_is_told_so(page, server, is_old):
    told = []
    page.on("dialog", lambda dialog: told.append(dialog.message) or dialog.dismiss())
    if is_old:
        page.add_init_script("delete AbortSignal.timeout")
    page.goto(f"{server}/how-to-play")
    assert ["Safari 16.4" in message for message in told] == [True] * is_old


def test_a_table_asks_to_stay_awake_and_without_a_wake_lock_plays_a_video(new_page, shared_server):
    link = f"{shared_server.url}/t/{shared_server.make_table()['code']}"
    secure, plain = new_page(), new_page()
    secure.add_init_script("navigator.wakeLock.request = async () => (window.asked = {})")
    plain.add_init_script("delete Navigator.prototype.wakeLock")
    secure.goto(link)
    secure.wait_for_function("() => window.asked")
    plain.goto(f"{link}/screen")
    plain.wait_for_function("() => document.querySelector('video')?.videoWidth")
    assert plain.evaluate("document.querySelector('video').paused") is False
    assert secure.locator("video").count() == 0
