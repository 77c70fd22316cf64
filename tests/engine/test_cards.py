"""Rulings C, W, F and A. A test's name begins with the ruling that it shows."""

from collections import Counter

import pytest
from engine.staging import counts, hand, make, of_type, official, position, refusal, seen

from drawfour import Game, Rules
from drawfour.engine.play._chance import seeded

DARK = {"top": "pink-5", "side": "dark", "draw": "teal-1 wild teal-2 orange-1 teal-3 teal-4 pink-9"}
DARK_HANDS = "purple-1 purple-2", "purple-3 purple-4"


def all_wild(card, players, **more):
    hands = [f"{card} wild wild", *["wild wild"] * (players - 1)]
    return position(
        Rules("all-wild"), *hands, top="wild", draw="wild " * 8, players=players, **more
    )


@pytest.mark.parametrize(
    ("card", "players", "direction", "turn"),
    [
        ("wild-skip", 2, 1, 0),
        ("wild-skip", 5, 1, 2),
        ("wild-skip", 5, -1, 3),
        ("wild-skip2", 3, 1, 0),
        ("wild-skip2", 5, -1, 2),
    ],
)
def test_c1_skips_follow_the_direction(card, players, direction, turn):
    game = all_wild(card, players, direction=direction)
    make(game, f"play {card}")
    assert game.turn == turn


@pytest.mark.parametrize(("players", "turn"), [(2, 0), (4, 1)])
def test_c2_a_wild_reverse_turns_play_back_to_clockwise(players, turn):
    game = all_wild("wild-reverse", players, direction=-1)
    make(game, "play wild-reverse")
    assert (game.direction, game.turn) == (1, turn)


@pytest.mark.parametrize(("card", "held"), [("wild-draw2", 4), ("wild-draw4", 6)])
def test_c3_the_next_seat_in_the_direction_of_play_draws(card, held):
    game = all_wild(card, 4, direction=-1)
    make(game, f"play {card}")
    assert (counts(game), game.turn) == ([2, 2, 2, held], 2)


def test_c3_a_victim_with_a_choice_is_asked_whatever_it_holds():
    game = position(Rules(stacking="same"), "red-draw2 red-1 red-2")
    assert refusal(game, "accept") == "no_penalty"
    make(game, "play red-draw2")
    assert game.legal_moves() == ["accept"]
    assert refusal(game, "draw") == refusal(game, "pass") == "answer_penalty"
    assert refusal(game, "challenge") == "cannot_challenge"
    make(game, "accept")
    assert (counts(game), game.turn) == ([2, 4, 2], 2)


def test_c4_hands_are_dealt_clockwise_whatever_the_direction():
    game = position(Rules(), "wild-shuffle red-1 red-2 red-3", direction=-1)
    pool = Counter(card for cards in game.hands for card in cards if card != "wild-shuffle")
    make(game, "play wild-shuffle blue")
    assert (counts(game), game.turn, game.color) == ([2, 3, 2], 2, "blue")
    assert Counter(card for cards in game.hands for card in cards) == pool


def test_c5_trade_needs_another_seat_and_the_next_seat_plays():
    game = position(Rules("attack"), "red-trade red-1 red-2 red-3")
    assert refusal(game, "play red-trade") == "target_needed"
    assert refusal(game, "play red-trade @0") == "target_self"
    assert refusal(game, "play red-1 @1") == "target_not_needed"
    make(game, "play red-trade @2")
    assert (hand(game, 0), hand(game, 2)) == ("yellow-1 yellow-2", "red-1 red-2 red-3")
    assert game.turn == 1


def test_c6_cards_under_a_discard_all_do_nothing_and_wilds_stay():
    game = position(Rules("attack", seven_zero=True), "red-7 wild red-discardall red-hit2 blue-5")
    make(game, "play red-discardall")
    assert game.discards == ["red-5", "red-7", "red-hit2", "red-discardall"]
    assert (hand(game, 0), counts(game), game.turn) == ("wild blue-5", [2, 2, 2], 1)


def test_w1_strict_covers_both_of_flips_wild_draws():
    rules = Rules("flip", wild_draw="strict")
    assert refusal(position(rules, "wild-draw2 red-1"), "play wild-draw2 red") == "bluff_barred"
    game = position(rules, "wild-drawcolor pink-1", *DARK_HANDS, **DARK)
    assert refusal(game, "play wild-drawcolor teal") == "bluff_barred"


def test_w1_a_named_color_counts_as_the_color_in_force():
    game = position(Rules(wild_draw="strict"), "wild-draw4 blue-9", top="wild", color="blue")
    assert refusal(game, "play wild-draw4 red") == "bluff_barred"


def test_w2_the_victim_must_accept_or_challenge():
    game = position(official(), "wild-draw4 red-1 red-2", "wild-draw4 blue-1")
    make(game, "play wild-draw4 blue")
    assert game.legal_moves() == ["accept", "challenge"]
    assert refusal(game, "play wild-draw4 red") == "answer_penalty"
    assert refusal(game, "2: challenge") == "not_your_turn"
    make(game, "accept")
    assert (counts(game), game.turn) == ([2, 6, 2], 2)


def test_w2_the_challenger_alone_sees_the_hand_as_it_was_after_the_card():
    game = position(official(), "wild-draw4 red-1")
    make(game, "play wild-draw4 blue", "catch @0", "challenge")
    assert seen(game, 1, "challenge")["shown"] == ["red-1"]
    assert not any("shown" in seen(game, seat, "challenge") for seat in (0, 2, None))


def test_w3_after_a_bluff_the_card_and_color_stay_and_the_challenger_plays():
    game = position(official(), "wild-draw4 red-1 red-2", direction=-1)
    make(game, "play wild-draw4 yellow", "challenge")
    assert (counts(game), game.view(2).top, game.color) == ([6, 2, 2], "wild-draw4", "yellow")
    assert (game.turn, game.legal_moves()) == (2, ["play yellow-1", "play yellow-2", "draw"])


def test_w3_a_match_by_number_or_another_wild_is_no_bluff():
    game = position(official(), "wild-draw4 blue-5 wild")
    make(game, "play wild-draw4 blue", "challenge")
    assert (counts(game), game.turn) == ([2, 8, 2], 2)


def test_w3_a_bluffed_draw_color_falls_on_its_player():
    game = position(official("flip"), "wild-drawcolor pink-1 pink-2", *DARK_HANDS, **DARK)
    make(game, "play wild-drawcolor orange", "challenge")
    assert (hand(game, 0), game.turn) == ("pink-1 pink-2 teal-1 wild teal-2 orange-1", 1)


def test_f1_who_sees_which_face():
    hands = "red-1/pink-3 red-2/orange-reverse", "blue-3/teal-2 blue-2/pink-6"
    cards = {"top": "red-5/teal-5", "draw": "green-4/teal-9 green-5/orange-7", "players": 2}
    game = position(Rules("flip"), *hands, **cards)
    mine, watchers = game.view(0), game.view(None)
    assert (mine.hand, mine.backs) == (["red-1", "red-2"], [[], ["pink-6", "teal-2"]])
    assert (watchers.hand, watchers.backs) == ([], None)
    assert mine.pile_back == watchers.pile_back == "teal-9"
    for hidden in "pink-3", "blue-3", "teal-5", "green-4", "orange-7":
        assert hidden not in repr(mine) + repr(watchers)


def test_f2_a_flip_turns_hands_over_too_and_the_next_seat_plays():
    game = position(Rules("flip"), "red-flip/pink-8 red-1/pink-3", top="red-5/teal-5")
    pile = game.draw_pile
    make(game, "play red-flip")
    assert (game.side, game.color, hand(game, 0), game.turn) == ("dark", "teal", "pink-3", 1)
    assert (game.discards, game.draw_pile) == (["red-flip/pink-8", "red-5/teal-5"], pile[::-1])


def test_f2_a_wild_draw_that_comes_up_only_needs_a_color():
    game = position(official("flip"), "red-flip red-1 red-2", top="red-3/wild-drawcolor")
    make(game, "play red-flip")
    assert (game.turn, game.color) == (0, None)
    make(game, "color pink")
    assert (game.turn, game.view(1).decision, counts(game)) == (1, "turn", [2, 2, 2])


def test_a1_draw_ends_the_turn_even_when_a_playable_card_comes():
    game = position(official("attack"), "blue-9", draw="red-1 red-2", presses=[2])
    make(game, "draw")
    assert (hand(game, 0), game.turn) == ("blue-9 red-1 red-2", 1)


def test_a2_the_launchers_odds():
    chance, presses = seeded(1), 40_000
    bursts = Counter(chance.press() for _ in range(presses))
    odds = [0.65, *(0.35 * weight / 100 for weight in (20, 25, 20, 14, 9, 6, 4, 2))]
    assert set(bursts) == set(range(9))
    chi_square = sum((bursts[n] - p * presses) ** 2 / (p * presses) for n, p in enumerate(odds))
    assert chi_square < 26.1  # The 99.9th percentile, with 8 degrees of freedom.


def test_a2_chance_takes_over_when_the_given_presses_run_out():
    drawn = set()
    for seed in range(40):
        game = Game(Rules("attack", opening="number"), 2, seed=seed, presses=[3])
        make(game, "draw", "draw")
        assert counts(game)[0] == 10
        drawn.add(counts(game)[1] - 7)
    assert {0, 1, 2} <= drawn


def test_a3_all_hit_goes_clockwise_whatever_the_direction():
    game = position(Rules("attack"), "wild-allhit red-1 red-2", direction=-1, presses=[1, 2])
    events = make(game, "play wild-allhit red")
    assert [press["seat"] for press in of_type(events, "press")] == [1, 2]
    assert (counts(game), game.turn) == ([2, 3, 4], 2)


def test_a3_hit_two_costs_the_turn_even_when_nothing_comes():
    game = position(Rules("attack"), "red-hit2 red-1 red-2", presses=[0, 0])
    make(game, "play red-hit2")
    assert (counts(game), game.turn) == ([2, 2, 2], 2)
