"""A round in Firefox and in WebKit, what older browsers are told, and staying awake."""

import pytest
from browser import engines
from browser.by_name import WATCH, press, take_turn, until

from drawfour.client import join

IS_OVER = """() => [...document.querySelectorAll("dialog[open], [role=dialog]")]
  .some((dialog) => dialog.textContent.includes("Waiting for"))"""


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("engine", [engines.firefox, engines.webkit])
def test_a_guest_joins_by_the_link_and_plays_a_round(shared_server, engine, tmp_path):
    rules = {"hand_size": 4, "opening": "number", "uno_penalty": 0}
    # However the cards fall, the clock then brings the round to an end.
    made = shared_server.make_table(rules=rules, settings={"pace": "instant", "round_seconds": 20})
    link = f"{shared_server.url}/t/{made['code']}"
    with engine(tmp_path) as guest, join(link, token=made["token"]) as host:

        def catch_up():
            with pytest.raises(TimeoutError):
                list(host.views(timeout=0.05))

        def take_turns():
            catch_up()
            if host.view.turn == 0:
                host.move(host.view.moves[0])
            take_turn(guest)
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
