"""Rulings T1 to T6 and U1 to U4. A test's name begins with the ruling that it shows."""

import pytest
from engine.staging import counts, exposed, hand, make, of_type, official, position, refusal

from drawfour import Rules


def test_t1_a_number_that_matches_by_number_brings_its_color():
    game = position(Rules(), "green-5 blue-9 red-1")
    assert refusal(game, "play blue-9") == "no_match"
    make(game, "play green-5")
    assert (game.color, game.turn) == ("green", 1)


def test_t1_a_wild_takes_a_color_of_the_side_in_play():
    game = position(Rules("flip"), "wild red-1")
    assert refusal(game, "play wild") == "color_needed"
    assert refusal(game, "play wild teal") == "wrong_color"
    assert refusal(game, "play red-1 blue") == "color_not_needed"
    make(game, "play wild red")
    assert game.color == "red"


def test_t1_the_color_does_not_stay_with_a_wild_that_is_drawn_again():
    game = position(Rules(), "wild red-1 red-2", "blue-1 blue-2", players=2, top="red-5", draw="")
    make(game, "play wild blue", "play blue-1", "draw", "draw")
    if "wild" not in game.hands[0]:
        make(game, "draw")
    wilds = [move.color for move in game.legal_moves() if move.face == "wild"]
    assert wilds == ["red", "yellow", "green", "blue"]


def test_t2_under_a_wild_an_official_special_needs_the_named_color():
    game = position(official(), "green-skip blue-skip red-1", top="wild", color="blue")
    assert game.legal_moves() == ["play blue-skip", "draw"]


def test_t2_only_a_special_that_matched_nothing_is_marked():
    for card, marked in [("green-skip", True), ("red-skip", False)]:
        played = make(position(Rules(), f"{card} red-1"), f"play {card}")[0]
        assert played.get("unmatched", False) is marked


def test_t3_without_voluntary_draw_you_draw_only_when_you_cannot_play():
    game = position(Rules(voluntary_draw=False), "red-1 blue-9 blue-8")
    assert refusal(game, "draw") == "must_play"
    make(game, "play red-1")
    assert game.legal_moves() == ["play blue-1"]
    assert position(Rules(voluntary_draw=False), "blue-9 blue-8").legal_moves() == ["draw"]


def test_t4_the_drawn_card_is_the_one_played_although_its_twin_is_held():
    game = position(official(), "red-1 red-2 blue-9", draw="red-1")
    assert refusal(game, "pass") == "draw_first"
    make(game, "draw")
    assert refusal(game, "play red-2") == refusal(game, "play red-1#1") == "only_drawn_card"
    assert refusal(game, "draw") == "already_drawn"
    make(game, "play red-1")
    assert hand(game, 0) == "red-1 red-2 blue-9"


def test_t4_must_play():
    game = position(Rules(after_draw="must-play"), "blue-9 blue-8", draw="red-1 green-3")
    make(game, "draw")
    assert refusal(game, "pass") == "must_play_drawn"
    make(game, "play red-1", "draw")
    assert (game.turn, game.legal_moves()) == (1, ["pass"])


@pytest.mark.parametrize(
    ("wild_draw", "held", "actions"),
    [
        ("free", "red-1", {"play"}),
        ("challenge", "red-1", {"play", "pass"}),
        ("challenge", "blue-9", {"play"}),
        ("strict", "red-1", {"pass"}),
        ("strict", "blue-9", {"play"}),
    ],
)
def test_t4_must_play_and_a_drawn_draw_four(wild_draw, held, actions):
    game = position(Rules(after_draw="must-play", wild_draw=wild_draw), held, draw="wild-draw4")
    make(game, "draw")
    assert {move.action for move in game.legal_moves()} == actions


def test_t4_playable_respects_the_last_card_rule():
    rules = Rules(after_draw="must-play", last_card="number", voluntary_draw=False)
    game = position(rules, "red-skip", draw="red-reverse")
    make(game, "draw")
    assert game.legal_moves() == ["play red-reverse"]


def test_t5_the_pile_is_made_again_only_when_a_card_is_needed():
    game = position(Rules(), "blue-9", top="green-1 green-2 red-5", draw="green-3")
    make(game, "draw")
    assert (game.draw_pile, len(game.discards)) == ([], 3)
    make(game, "draw")
    assert game.discards == ["red-5"]
    assert {game.hands[1][-1], *game.draw_pile} == {"green-1", "green-2"}


def test_t5_with_no_card_left_the_launcher_is_not_pressed():
    game = position(Rules("attack"), "red-hit2 red-1", draw="", presses=[8, 8])
    events = make(game, "play red-hit2")
    assert (len(of_type(events, "press")), counts(game)) == (1, [1, 3, 2])
    assert not of_type(make(game, "draw"), "press")


def test_t5_drawing_until_a_color_stops_when_the_cards_run_out():
    cards = {"top": "pink-5", "draw": "pink-1", "side": "dark", "players": 2}
    game = position(Rules("flip"), "wild-drawcolor pink-2", "teal-1", **cards)
    make(game, "play wild-drawcolor orange")
    assert (counts(game), game.turn) == ([1, 3], 0)


def test_t6_a_dry_draw_ends_the_turn_without_asking():
    game = position(official(), "blue-9", draw="")
    assert of_type(make(game, "draw"), "dry")
    assert (game.turn, game.view(1).decision) == (1, "turn")


def test_t6_a_play_starts_the_count_of_dry_draws_again():
    game = position(Rules(), "blue-9", "blue-8", "red-1 red-2", draw="")
    make(game, "draw", "draw", "play red-1", "draw", "draw", "draw")
    assert game.round_winner is None
    assert make(game, "draw")[-1]["reason"] == "blocked"


def test_u1_the_mark_is_harmless_at_other_times():
    game = position(Rules(), "red-1 red-2 red-3", players=2)
    assert not of_type(make(game, "play red-1 uno"), "uno")
    make(game, "draw", "play red-2")
    assert exposed(game) == [0]


def test_u1_exposure_is_judged_after_the_effect():
    game = position(Rules("attack"), "red-discardall red-1 red-2 blue-9")
    make(game, "play red-discardall")
    assert exposed(game) == [0]
    game = position(Rules("attack"), "red-trade red-1")
    make(game, "play red-trade @2")
    assert exposed(game) == [2]


def test_u1_the_mark_protects_only_its_player():
    game = position(Rules(seven_zero=True), "red-7 red-1", "blue-1")
    make(game, "play red-7 @1 uno")
    assert exposed(game) == [1]


def test_u1_a_pass_or_shuffle_exposes_whoever_is_handed_one_card():
    game = position(Rules(seven_zero=True), "red-0 red-1 red-2", "blue-1")
    make(game, "play red-0")
    assert exposed(game) == [2]
    game = position(Rules(), "wild-shuffle red-1", "blue-1")
    make(game, "play wild-shuffle red")
    assert (counts(game), exposed(game)) == ([1, 2, 1], [0, 2])


def test_u1_a_seat_that_merely_still_holds_one_card_is_not_exposed():
    game = position(Rules(seven_zero=True), "red-7 red-1 red-2", "blue-1")
    make(game, "play red-7 @2")
    assert exposed(game) == []


def test_u1_without_a_penalty_nobody_is_exposed():
    game = position(Rules(uno_penalty=0), "red-1 red-2")
    make(game, "play red-1")
    assert (refusal(game, "catch @0"), refusal(game, "0: uno")) == ("not_exposed", "no_uno_due")


def test_u2_whichever_comes_first_ends_only_that_exposure():
    game = position(Rules(seven_zero=True, uno_penalty=3), "red-7 red-1", "blue-1 blue-2", "blue-3")
    make(game, "play red-7 @2", "2: catch @0")
    assert (exposed(game), counts(game), game.turn) == ([2], [4, 2, 1], 1)
    assert (refusal(game, "0: uno"), refusal(game, "catch @0")) == ("no_uno_due", "not_exposed")
    make(game, "2: uno")
    assert (refusal(game, "catch @2"), game.turn) == ("not_exposed", 1)


def test_u2_cards_from_a_catch_do_not_make_a_bluff():
    game = position(official(), "wild-draw4 blue-9", draw="red-1 red-2 red-3 red-4")
    make(game, "play wild-draw4 green", "2: catch @0")
    assert (hand(game, 0), game.turn) == ("blue-9 red-1 red-2", 1)
    assert make(game, "challenge")[0]["bluff"] is False


@pytest.mark.parametrize(
    ("first", "then"),
    [
        ("red-1", "play blue-1"),
        ("red-1", "draw"),
        ("red-1", "2: play red-1"),
        ("wild-draw4 red", "accept"),
        ("wild-draw4 red", "challenge"),
    ],
)
def test_u3_the_next_real_move_ends_exposure(first, then):
    hands = f"{first.split()[0]} blue-9", "blue-1 blue-2 blue-3", "red-1 red-2 red-3"
    game = position(official(jump_in=True), *hands)
    make(game, f"play {first}")
    assert exposed(game) == [0]
    make(game, then)
    assert exposed(game) == []


def test_u3_naming_a_color_does_not_end_exposure():
    game = position(Rules("flip"), "red-flip red-1", top="red-skip/wild")
    make(game, "play red-flip", "color teal")
    assert exposed(game) == [0]


def test_u4_a_wrong_call_is_refused_and_costs_nothing():
    game = position(Rules(), "red-1 red-2")
    assert (refusal(game, "uno"), refusal(game, "catch @1")) == ("no_uno_due", "not_exposed")
    make(game, "play red-1")
    assert refusal(game, "0: catch @0") == "not_exposed"
    assert refusal(game, "catch @3") == "no_such_seat"
