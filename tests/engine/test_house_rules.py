"""Rulings H1 to H6. A test's name begins with the ruling that it shows."""

import pytest
from engine.staging import counts, exposed, hand, make, official, position, refusal

from drawfour import Rules

JUMP = Rules(jump_in=True)


def test_h1_an_answer_may_be_of_any_color_even_when_specials_must_match():
    game = position(
        official("flip", stacking="higher"), "wild-draw2 blue-9", "wild-draw2 red-draw1"
    )
    make(game, "play wild-draw2 red")
    assert refusal(game, "play red-draw1") == "cannot_stack"
    game = position(official(stacking="same"), "red-draw2 red-1", "blue-draw2 blue-1")
    make(game, "play red-draw2", "play blue-draw2")
    assert (game.color, game.view(2).penalty) == ("blue", {"by": 1, "count": 4, "unit": "cards"})


@pytest.mark.parametrize("wild_draw", ["strict", "challenge"])
def test_h1_an_answer_is_never_a_bluff(wild_draw):
    rules = Rules(stacking="higher", wild_draw=wild_draw)
    game = position(rules, "wild-draw4 blue-9 blue-8", "wild-draw4 green-1 green-2")
    make(game, "play wild-draw4 green", "play wild-draw4 red")
    assert refusal(game, "challenge") == "cannot_challenge"
    make(game, "accept")
    assert (counts(game), game.turn) == ([2, 2, 10], 0)


def test_h1_hit_two_stacks_presses():
    rules = Rules("attack", stacking="same")
    game = position(rules, "red-hit2 red-1", "blue-hit2 blue-1", presses=[1, 0, 0, 2, 8])
    make(game, "play red-hit2", "play blue-hit2", "accept")
    assert counts(game) == [1, 1, 5]


def test_h1_penalties_without_an_amount_neither_answer_nor_are_answered():
    rules = Rules("attack", stacking="higher")
    game = position(rules, "red-hit2 red-1", "wild-hitfire blue-1")
    make(game, "play red-hit2")
    assert refusal(game, "play wild-hitfire red") == "cannot_stack"
    cards = {"top": "pink-5", "side": "dark", "draw": "teal-1", "players": 2}
    rules = official("flip", stacking="higher")
    game = position(rules, "wild-drawcolor teal-2 teal-3", "teal-draw5 wild-drawcolor", **cards)
    make(game, "play wild-drawcolor teal")
    assert game.legal_moves() == ["accept", "challenge"]


def test_h2_a_seven_swaps_on_flips_dark_side_too():
    cards = {"top": "pink-5", "side": "dark", "draw": "", "players": 2}
    game = position(Rules("flip", seven_zero=True), "pink-7 teal-1", "teal-2 teal-3", **cards)
    make(game, "play pink-7 @1")
    assert (hand(game, 0), hand(game, 1), game.turn) == ("teal-2 teal-3", "teal-1", 1)


def test_h2_a_zero_passes_hands_clockwise():
    game = position(Rules(seven_zero=True), "red-0 red-1 red-2")
    make(game, "play red-0")
    assert (hand(game, 1), hand(game, 2), game.turn) == ("red-1 red-2", "blue-1 blue-2", 1)


def test_h3_the_cards_own_player_may_jump_in():
    game = position(JUMP, "red-1 red-1 red-2 blue-1")
    make(game, "play red-1")
    assert game.legal_moves(0) == ["play red-1"]
    assert refusal(game, "0: play red-2") == refusal(game, "0: play blue-1") == "jump_in_mismatch"
    make(game, "0: play red-1")
    assert game.turn == 1


def test_h3_the_first_cards_effect_stands():
    game = position(JUMP, "red-draw2 red-1 red-2", "red-draw2 blue-1", players=4)
    make(game, "play red-draw2", "1: play red-draw2")
    assert (counts(game), game.turn) == ([2, 3, 4, 2], 3)


def test_h3_no_jump_in_on_a_wild_a_flip_or_a_card_that_was_not_played():
    game = position(JUMP, "wild red-1", "blue-1", "wild red-5")
    assert refusal(game, "2: play red-5") == "not_your_turn"
    make(game, "play wild red")
    assert refusal(game, "2: play wild red") == "not_your_turn"
    hands = "red-flip red-1", "blue-1", "red-5/teal-5 blue-2"
    game = position(Rules("flip", jump_in=True), *hands, top="yellow-9/teal-5")
    make(game, "play red-flip")
    assert refusal(game, "2: play teal-5") == "not_your_turn"


def test_h3_calls_leave_the_chance_open_and_a_jump_in_can_go_out():
    game = position(JUMP, "red-1 red-2", "blue-1", "red-1")
    make(game, "play red-1", "catch @0", "2: play red-1")
    assert game.round_winner == 2


def test_h3_a_jump_in_exposes_like_any_play():
    game = position(JUMP, "red-1 red-2", "blue-1", "red-1 blue-9")
    make(game, "play red-1", "2: play red-1")
    assert (exposed(game), game.turn) == ([2], 0)


def test_h4_drawing_stops_when_no_card_is_left():
    game = position(Rules(draw_until_playable=True), "blue-9", draw="green-3 green-4")
    make(game, "draw")
    assert (counts(game)[0], game.legal_moves()) == (3, ["pass"])


def test_h4_goes_past_a_barred_bluff_and_leaves_after_draw_to_decide():
    rules = Rules(draw_until_playable=True, wild_draw="strict", after_draw="pass")
    game = position(rules, "red-9", draw="wild-draw4 green-5 red-1")
    make(game, "draw")
    assert (hand(game, 0), game.turn) == ("red-9 wild-draw4 green-5", 1)


def test_h5_each_partner_scores_all_the_other_teams():
    game = position(Rules(teams=True, target=40), "red-1", players=6)
    make(game, "play red-1")
    assert (game.scores, game.winner) == ([37, 0, 0, 37, 0, 0], None)


@pytest.mark.parametrize(
    ("effect", "target", "after", "turn"),
    [
        ("plain", "", [3, 2, 2], 2),
        ("swap", "@1", [2, 3, 2], 2),
        ("pass-hands", "", [2, 2, 3], 2),
        ("skip-all", "", [3, 2, 2], 0),
        ("all-draw-2", "", [3, 4, 4], 2),
        ("target-draw-4", "@2", [3, 2, 6], 2),
    ],
)
def test_h6_each_effect_with_stacking_on_and_play_anticlockwise(effect, target, after, turn):
    rules = official(blanks=["plain", effect], stacking="higher")
    game = position(rules, "wild-blank2 red-1 red-2 red-3", direction=-1)
    make(game, f"play wild-blank2 blue {target}")
    assert (counts(game), game.turn, game.color) == (after, turn, "blue")
    assert game.view(turn).decision == "turn"


def test_h6_all_draw_two_goes_clockwise():
    game = position(Rules(blanks=["all-draw-2"]), "wild-blank1 red-1", direction=-1)
    make(game, "play wild-blank1 red")
    assert game.hands[1][2:] == ["green-3", "green-4"]


def test_h7_a_run_may_follow_a_drawn_card_and_is_jumped_in_on_only_once_it_ends():
    rules = official(same_number=True, jump_in=True)
    game = position(rules, "blue-3 blue-9 green-9", "blue-1", "blue-3 blue-4", draw="red-3")
    make(game, "draw", "play red-3", "play blue-3")
    assert (game.view(0).decision, game.legal_moves(2)) == ("more", [])
    assert refusal(game, "play blue-9") == refusal(game, "draw") == "same_number"
    assert [event["type"] for event in make(game, "pass")] == ["stop", "turn"]
    make(game, "2: play blue-3")
    assert (game.turn, game.view(2).decision) == (2, "more")


def test_h8_a_deflection_is_marked_and_a_last_card_serves_the_penalty():
    game = position(official(deflect=True), "red-draw2 red-1 red-2", "red-reverse")
    play, reverse, draw, _ = make(game, "play red-draw2", "play red-reverse")
    assert (play["deflect"], reverse["direction"]) == (True, -1)
    assert (draw["seat"], draw["count"], game.round_winner) == (0, 2, 1)


def test_h8_only_a_penalty_that_could_be_stacked_is_deflected():
    rules = Rules("attack", deflect=True)
    game = position(rules, "wild-hitfire red-1 red-2", "red-skip blue-1", presses=[1])
    make(game, "play wild-hitfire red")
    assert (game.turn, counts(game)) == (2, [2, 3, 2])
