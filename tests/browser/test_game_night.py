import time

from browser.playing import hand, play_round, score_screen, take_turn
from browser.visiting import CUT_OFF, Wire, host_table, join, open_page, player_names, press, unfold
from playwright.sync_api import expect


def test_three_people_and_a_bot_finish_a_match_through_a_reload_and_a_crash(new_page, own_server):
    phone = {"viewport": {"width": 360, "height": 640}}
    ada, ben, cy = pages = [new_page(tolerate=CUT_OFF, **phone) for _ in range(3)]
    wires = [Wire(page) for page in pages]
    link = host_table(ada, own_server.url)
    join(ben, link, "Ben")
    join(cy, link, "Cy")
    press(ada, "Add a bot")
    expect(player_names(cy)).to_have_count(4)
    # Everyone can always play, so no round drags on for hundreds of moves.
    ada.get_by_role("radio", name="All Wild").check()
    open_page(ada, "Table settings").get_by_role("radio", name="Instant").check()
    press(ada, "Done")
    open_page(ada, "House rules")
    unfold(ada, "The fine print")
    ada.get_by_role("spinbutton", name="Hand size").fill("4")
    press(ada, "Done")
    ada.get_by_role("radio", name="Match").check()
    ada.get_by_role("spinbutton", name="Points to win").fill("200")
    press(ada, "Deal the cards")

    def move_on():
        """Plays until the game has moved on and waits for a person, and returns the views then."""
        prompt = wires[0].until(lambda wire: wire.state["view"]).state["prompt"]

        def settled(_):
            if wires[0].state["prompt"] == prompt:
                any(take_turn(page) for page in pages)
                return False
            agreed = len({wire.state["seq"] for wire in wires}) == 1
            return agreed and wires[0].state["view"]["turn"] != 3

        wires[0].until(settled)
        return [wire.state["view"] for wire in wires]

    views = move_on()
    ben.reload()
    expect(hand(ben)).to_have_count(len(views[1]["hand"]))
    assert wires[1].state["view"] == views[1]

    views = move_on()
    for page in pages:
        page.evaluate("window.neverReloaded = true")
    own_server.kill()
    lost = [page.get_by_text("Connection lost") for page in pages]
    for banner in lost:
        expect(banner).to_be_visible()
    for wire in wires:
        wire.state = None
    own_server.start()
    for banner in lost:
        expect(banner).to_have_count(0)
    assert [wire.until(lambda wire: wire.state).state["view"] for wire in wires] == views

    play_round(*pages)
    deadline = time.monotonic() + 300
    while wires[0].state["view"]["winner"] is None:
        assert time.monotonic() < deadline, "The match did not end"
        press(ada, "Next round")
        for page in pages:
            expect(score_screen(page)).to_have_count(0)
        play_round(*pages)

    final = [wire.state["view"] for wire in wires]
    assert final[0]["scores"][final[0]["winner"]] >= 200
    assert [view["scores"] for view in final] == [final[0]["scores"]] * 3
    assert [view["seat"] for view in final] == [0, 1, 2]
    assert all(page.evaluate("window.neverReloaded") for page in pages)
    expect(ada.get_by_role("button", name="Play again")).to_be_visible()
