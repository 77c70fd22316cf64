"""What each tap sends, and what the table says about it."""

import pytest
from browser.playing import hand, score_screen
from browser.staging import position, shuffled
from playwright.sync_api import expect

from drawfour import Game, Rules

OTHERS = ["blue-1 blue-2", "yellow-1 yellow-2"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def names(cards):
    return cards.evaluate_all("(cards) => cards.map((card) => card.ariaLabel)")


def holds(table):
    return [message["held"] for message in table.sent("hold")]


def test_the_hand_is_sorted_and_a_card_that_cannot_be_played_says_why(page, stage):
    stage(page, position(["wild blue-3 red-skip red-9 blue-5", *OTHERS]))
    assert names(hand(page)) == ["Red 9", "Red Skip", "Blue 3", "Blue 5", "Wild"]
    assert names(page.locator('.hand [aria-disabled="true"]')) == ["Blue 3"]
    button(page, "Blue 3").click(force=True)
    expect(page.locator(".bubble")).to_contain_text("Blue 3 matches neither the color (Red)")


def test_a_picker_can_be_cancelled_and_uno_armed_while_it_is_open(page, stage):
    table = stage(page, position(["wild red-1", *OTHERS]))
    button(page, "Wild").click()
    page.keyboard.press("Escape")
    expect(button(page, "Wild")).to_be_focused()
    button(page, "Wild").click()
    button(page, "Cancel").click()
    assert table.moves() == []
    button(page, "Wild").click()
    button(page, "Uno!").click()
    button(page, "Green").click()
    assert table.moves() == ["play wild green uno"]
    expect(page.locator(".color-in-force")).to_contain_text("Green")
    expect(button(page, "Uno!")).to_have_count(0)


@pytest.mark.parametrize(
    ("hands", "card", "move"),
    [
        (["wild", *OTHERS], "Wild", "play wild red"),
        (["red-7", *OTHERS], "Red 7", "play red-7 @1"),
        (["red-7 red-1 red-2", OTHERS[0]], "Red 7", "play red-7 @1"),
    ],
)
def test_a_choice_that_cannot_matter_is_not_asked(page, stage, hands, card, move):
    table = stage(page, position(hands, options={"seven_zero": True}))
    button(page, card).click()
    assert table.moves() == [move]


def test_the_twin_that_was_tapped_is_played_and_a_double_click_plays_one_card(page, stage):
    table = stage(page, position(["red-skip red-1 red-skip wild", OTHERS[0]]))
    button(page, "Red Skip").last.dblclick(delay=150)
    assert table.moves() == ["play red-skip#2"]


def test_uno_can_be_called_late_and_only_one_who_forgot_is_offered_to_be_caught(page, stage):
    table = stage(page, position(["red-1 red-2", "red-3 red-4", "red-6 red-7"]))
    button(page, "Red 1").click()
    button(page, "Uno!").click()
    assert table.moves() == ["play red-1", "uno"]
    table.move("play red-3 uno")
    expect(page.locator(".prompt")).to_have_text("Bolt\u2019s turn")
    assert page.locator(".catch, .forgot").count() == 0
    table.move("play red-6")
    button(page, "Catch Bolt").click()
    expect(page.get_by_role("log")).to_contain_text("You catch Bolt")
    assert table.view["counts"] == [1, 1, 5]


def test_uno_is_offered_at_two_cards_and_a_second_press_does_not_take_it_back(page, stage):
    table = stage(page, position(["red-skip red-1 red-2", OTHERS[0]]))
    assert button(page, "Uno!").count() == 0
    button(page, "Red Skip").click()
    button(page, "Uno!").click()
    page.keyboard.press("u")
    button(page, "Red 1").click()
    assert table.moves() == ["play red-skip", "play red-1 uno"]


def test_a_card_is_played_by_a_flick_and_explained_by_a_long_press(page, stage):
    words = "<b>Sing</b>"
    game = position(["red-1 red-2 wild-blank1", *OTHERS], options={"blanks": ["skip-all"]})
    table = stage(page, game, settings={"blank_words": [words]})
    button(page, "Wild Blank 1").hover()
    page.mouse.down()
    peek = page.get_by_role("complementary", name="Wild Blank 1")
    expect(peek).to_contain_text(f"“{words}” Everyone else misses a turn")
    page.mouse.up()
    assert page.locator(".picker[open]").count() == 0
    box = button(page, "Red 1").bounding_box()
    for rise, sent in (30, []), (120, ["play red-1"]):
        x, y = box["x"] + 30, box["y"] + 60
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x, y - rise)
        page.mouse.up()
        assert table.moves() == sent
    assert holds(table) == [True, False]


def test_a_tap_on_the_table_hurries_the_bots_and_draws_no_card(lively, stage):
    bots = {seat: {"bot": "easy"} for seat in (1, 2)}
    game = position(["red-1 red-2 red-3", *OTHERS])
    table = stage(lively, game, players=bots, settings={"pace": "slow"})
    button(lively, "Red 1").click()
    lively.get_by_text("Tap the table to hurry").wait_for()
    lively.locator(".draw-pile").click(force=True)
    table.wire.until(lambda wire: wire.state["view"]["turn"] == 0)
    assert (len(table.sent("hurry")), table.moves()) == (1, ["play red-1"])


def test_a_reaction_is_thrown_at_the_player_who_is_tapped(page, stage):
    table = stage(page, position(["red-1", *OTHERS]))
    button(page, "React to Bolt").click()
    button(page, "Wow").click()
    expect(page.locator(".pop.reaction ui-icon")).to_have_attribute("name", "wow")
    assert [(sent["reaction"], sent["target"]) for sent in table.sent("react")] == [("wow", 3)]


def test_a_forced_pass_answers_itself_and_the_drawn_card_is_marked(page, stage):
    table = stage(page, position(["blue-3 blue-4", *OTHERS], rulebook="official"))
    button(page, "Draw").click()
    expect(page.locator(".prompt")).to_have_text("Mika\u2019s turn")
    assert table.moves() == ["draw", "pass"]
    assert names(page.locator(".hand .fresh")) == ["Green 9"]


def test_a_forced_accept_waits_while_someone_can_be_caught(page, stage):
    options = {"stacking": "same", "uno_penalty": 1}
    game = position(["blue-3 blue-4", "red-draw2 red-1"], turn=1, options=options)
    table = stage(page, game)
    table.move("play red-draw2")
    expect(page.locator(".stack-total")).to_contain_text("+2")
    page.wait_for_timeout(300)
    assert table.moves() == []
    button(page, "Catch Mika").click()
    expect(hand(page)).to_have_count(4)
    assert table.moves() == ["catch @1", "accept"]


def test_a_challenge_shows_the_hand(page, stage):
    game = position(["blue-3 blue-4", "wild-draw4 red-1 blue-9"], rulebook="official", turn=1)
    table = stage(page, game)
    table.move("play wild-draw4 green")
    button(page, "Challenge").click()
    shown = page.get_by_role("complementary", name="It was a bluff!")
    expect(shown.get_by_role("listitem")).to_have_text(["Blue 9", "Red 1"])


def test_nothing_gives_a_challenge_away_before_its_verdict(lively, stage):
    game = position(["green-3 blue-4", "wild-draw4 red-1 blue-9"], rulebook="official", turn=1)
    lively.clock.install()
    table = stage(lively, game, settings={"pace": "normal"})
    table.move("play wild-draw4 green")
    expect(lively.locator(".prompt")).to_have_text("Accept, or challenge?")
    lively.clock.pause_at(lively.evaluate("Date.now() / 1000") + 3)
    button(lively, "Challenge").dispatch_event("click")
    table.wire.until(lambda wire: wire.state["view"]["penalty"] is None)
    lit = lively.locator('.hand [aria-disabled="false"]')
    expect(lively.locator("div.actions")).to_have_css("opacity", "0")
    lively.clock.run_for(800)
    assert (lit.count(), lively.locator(".prompt").text_content()) == (0, "Accept, or challenge?")
    lively.clock.run_for(1500)
    assert (names(lit), lively.locator(".prompt").text_content()) == (["Green 3"], "Your turn")


def test_the_color_that_an_opening_wild_asks_for_has_the_focus(page, stage):
    games = (Game(Rules(), 2, seed=seed) for seed in range(100))
    table = stage(page, next(game for game in games if game.view(0).decision == "color"))
    expect(button(page, "Red")).to_be_focused()
    expect(page.get_by_text("The first card is a wild")).to_be_visible()
    page.keyboard.press("Enter")
    assert table.moves() == ["color red"]
    expect(page.get_by_role("region", name="Your hand")).to_be_focused()


def test_the_first_casual_surprise_is_explained_once_and_a_game_alone_waits(new_page, stage, check):
    page = new_page(newcomer=True, viewport={"width": 360, "height": 640})
    game = position(["red-9 blue-1 blue-2", "green-skip green-1 green-2"], "red-5")
    table = stage(page, game, players={1: {"bot": "normal"}}, settings={"pace": "slow"})
    page.get_by_role("button", name="Red 9").click()
    question = page.get_by_role("dialog", name="These are the casual rules")
    expect(question).to_contain_text("Green Skip does not match Red 9")
    table.wire.until(lambda wire: not wire.state["clock"]["running"])
    assert table.view["top"] == "green-skip"
    check(page)
    button(page, "Play as in the box").click()
    table.wire.until(lambda wire: wire.table["rules"]["rulebook"] == "official")

    game = position(["red-9 blue-1", "green-skip green-1"], "red-5", turn=1)
    stage(page, game).move("play green-skip uno")
    expect(page.get_by_role("img", name="Top card: Green Skip")).to_be_visible()
    assert question.count() == 0
    page.get_by_role("heading", level=1).get_by_role("button").click()
    expect(page.get_by_role("dialog", name="Rules in force")).to_contain_text("need not match")


def test_a_dare_stops_the_table_and_names_who_must_do_it(page, stage, check):
    cards = {"cluck": {"copies": 1, "effect": "plain", "words": "<b>Cluck!", "dare": "next"}}
    game = position(["red-cluck red-1 red-2", "red-3 red-4 red-6"], options={"cards": cards})
    table = stage(page, game, seat=1)
    table.move("play red-cluck")
    dare = page.get_by_role("dialog", name="A dare for you")
    expect(dare).to_contain_text("<b>Cluck!")
    check(page)
    page.wait_for_timeout(700)
    button(dare, "Got it").click()
    expect(dare).to_have_count(0)
    assert table.wire.until(lambda wire: "dare" not in wire.state["clock"]).state["clock"][
        "running"
    ]


def test_one_who_is_out_backs_a_player_and_is_mentioned(page, stage):
    table = stage(page, position(["red-1", "red-3", "blue-7 blue-8"], options={"play_on": True}))
    page.get_by_role("button", name="Red 1").click()
    button(page, "Back a player").click()
    page.get_by_role("dialog").get_by_role("button", name="Mika").click()
    expect(page.get_by_text("You are backing Mika.")).to_be_visible()
    table.move("play red-3")
    expect(page.locator("dialog.scores")).to_contain_text("Ada was right to back Mika.")


def test_the_last_half_minute_shows_the_hands_points(page, stage):
    stage(page, position(["red-9 blue-skip wild", "red-3"]), settings={"round_seconds": 30})
    expect(page.locator("div.status")).to_contain_text("You hold 79 points. Fewest wins.")


def test_a_hint_names_a_move_with_its_reason_and_points_at_it(page, stage):
    stage(page, position(["blue-3 red-9 blue-4", *OTHERS]))
    button(page, "Hint").click()
    expect(page.locator(".bubble")).to_contain_text("Play Red 9. It ")
    assert names(page.locator(".suggested")) == ["Red 9"]


def test_flip_shows_the_backs_and_turns_the_room_dark(page, stage):
    games = (shuffled(Rules("flip"), [7, 7], seed=seed) for seed in range(99))
    game = next(game for game in games if "play red-flip" in map(str, game.legal_moves()))
    stage(page, game)
    view = game.view(0)
    faces = page.locator('.seat[data-seat="1"] card-face').evaluate_all(
        "(cards) => cards.map((card) => card.getAttribute('face'))"
    )
    assert sorted(faces) == sorted(view.to_dict()["backs"][1])
    expect(page.locator(".draw-pile card-face")).to_have_attribute("face", str(view.pile_back))
    button(page, "Red Flip").first.click()
    expect(page.locator("html")).to_have_attribute("data-side", "dark")


def test_the_clock_counts_down_stops_with_the_server_and_can_be_lengthened(page, stage):
    bots = {seat: {"bot": "easy"} for seat in (1, 2)}
    table = stage(page, position(["red-1", *OTHERS]), players=bots, settings={"round_seconds": 50})
    clock = page.locator(".clock")
    expect(clock).not_to_have_text(clock.inner_text())
    clock.click()
    expect(clock).to_contain_text("1:")
    button(page, "Menu").click()
    table.wire.until(lambda wire: not wire.state["clock"]["running"])
    stopped = clock.inner_text()
    page.wait_for_timeout(1300)
    assert clock.inner_text() == stopped


def test_absences_and_a_blank_cards_words_show_as_text(page, stage):
    words = "<b>Sing</b> a song"
    game = position(["red-1", "wild-blank1 red-2", "red-3"], turn=1, options={"blanks": ["plain"]})
    table = stage(page, game, settings={"blank_words": [words], "pace": "slow"})
    table.do(2, "leave")
    expect(page.locator('.seat[data-seat="2"]')).to_contain_text("Bot plays")
    table.move("play wild-blank1 blue")
    expect(page.locator(".pop.words")).to_have_text(words)
    button(page, "Game log").click()
    log = page.get_by_role("dialog", name="Game log").get_by_role("listitem")
    played = f"Mika plays Wild Blank 1. It says: “{words}” The color is Blue."
    expect(log).to_contain_text([played, "Bolt has left the table."])


def test_a_card_can_be_played_while_others_fly(lively, stage):
    game = position(["red-1 red-2", "red-3 red-4"], turn=1)
    table = stage(lively, game, settings={"pace": "slow"})
    table.move("play red-3")
    lively.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    button(lively, "Red 1").click()
    assert table.moves() == ["play red-1"]


def test_only_the_host_deals_again_and_everyone_sees_the_night_so_far(page, stage):
    game = position(["red-1", "blue-skip wild", "blue-4"], scores=[490, 0, 0])
    table = stage(page, game, seat=1, players={0: {"matches_won": 1}})
    table.move("play red-1")
    scores = score_screen(page)
    expect(scores.get_by_role("heading")).to_have_text("Ada wins the match!")
    expect(scores).to_contain_text("score 74 points")
    expect(scores).to_contain_text("Waiting for Ada to deal.")
    expect(scores.get_by_role("listitem").first).to_contain_text("2 wins tonight")
    expect(scores.get_by_role("button")).to_have_text(["Home"])
    table.do(0, "leave")
    button(page, "Play again").click()
    expect(hand(page)).to_have_count(7)


def test_changing_the_game_in_mid_match_asks_first(page, stage):
    table = stage(page, position(["red-1", *OTHERS]))
    button(page, "Red 1").click()
    button(page, "Change the game").click()
    button(page, "Cancel").click()
    assert table.sent("lobby") == []
    button(page, "Change the game").click()
    button(page, "End the match").click()
    table.wire.until(lambda wire: wire.table["phase"] == "lobby")


def test_a_roulette_asks_its_victim_for_a_color_and_after_a_knockout_one_can_skip(lively, stage):
    full = [
        f"{color}-{n}" for color in ("blue", "yellow", "green") for n in (1, 2, 3, 4, 5, 6, 8, 9)
    ]
    hands = [" ".join(full[:23]), "red-1 red-2 red-3", "wild-roulette red-4 red-6"]
    game = position(hands, edition="no-mercy", turn=2, draw=["red-8", "red-9", "blue-9"])
    game.apply("play wild-roulette")
    bots = {seat: {"bot": "easy"} for seat in (1, 2)}
    table = stage(lively, game, players=bots, settings={"pace": "slow"})
    expect(lively.locator(".danger")).to_contain_text(["23/25", "2 more cards, and you are out."])
    lively.get_by_role("dialog", name="Choose a color").get_by_role("button", name="Blue").click()
    button(lively, "Skip to the end").click()
    expect(lively.get_by_role("log")).to_contain_text("You are knocked out!")
    mine = score_screen(lively).get_by_role("listitem").filter(has_text="Knocked out")
    expect(mine.last).to_contain_text("250 points")
    assert table.moves() == ["color blue"]


def test_a_reverse_draw_four_between_two_warns_first(page, stage):
    table = stage(page, position(["wild-reversedraw4 red-1 red-2", OTHERS[0]], edition="no-mercy"))
    for answer in "Cancel", "Play it anyway":
        button(page, "Wild Reverse Draw Four").click()
        expect(page.get_by_role("dialog", name="Careful!")).to_contain_text("this card hits you")
        button(page, answer).click()
    button(page, "Red").click()
    table.wire.until(lambda wire: wire.state["view"]["counts"] == [6, 2])


def test_a_card_that_fits_two_ways_offers_both_and_each_seat_shows_its_power(new_page, stage, axe):
    page = new_page(viewport={"width": 360, "height": 640}, locale="en-US")
    hands = ["wild-flexdraw4 blue-flex2 red-1", "blue-1 blue-2", "green-1 green-2"]
    game = position(
        hands, edition="flex", draw=[f"green-{n}" for n in range(3, 9)], power=[True, False, True]
    )
    table = stage(page, game)
    expect(page.locator(".seat .marks")).to_contain_text(["power off", "power on", "power on"])
    page.get_by_role("button", name="Blue Flex 2, second color Red").click()
    expect(page.locator(".picker-options button")).to_have_text(["Flex side"])
    page.get_by_role("button", name="Wild Flex Draw Four").click()
    plain = page.get_by_role("button", name="Plain")
    expect(plain).to_have_accessible_description("You name the color. Mika faces 4 cards.")
    axe(page)
    assert table.moves() == []
    plain.click()
    page.locator(".picker").get_by_role("button", name="Blue").click()
    assert table.moves() == ["play wild-flexdraw4 blue"]
