"""Rulings S1 to S6. A test's name begins with the ruling that it shows."""

import pytest
from engine.staging import counts, hand, make, official, opening, refusal

from drawfour import Game, Rules


def test_s1_seat_0_starts_clockwise_unless_another_is_picked():
    assert (opening(Rules(), "red-5").turn, opening(Rules(), "red-5").direction) == (0, 1)
    assert opening(Rules(), "red-5", first=2).turn == 2


def test_s1_each_round_starts_one_seat_further_left_and_clockwise():
    game = opening(official(target=10000), "red-reverse", first=1)
    assert game.direction == -1
    assert [(game.call_time(), game.next_round())[1][0]["first"] for _ in range(3)] == [2, 0, 1]
    game = opening(Rules(target=10000), "red-5", "red-reverse", players=2)
    make(game, "draw", "draw", "play red-reverse")
    game.call_time()
    game.next_round()
    assert (game.turn, game.direction) == (1, 1)


def test_s2_cards_go_out_one_at_a_time_from_the_starter():
    deck = [f"red-{n}" for n in range(1, 9)]
    game = Game(Rules(hand_size=2), 3, deck=deck, first=1)
    assert [hand(game, s) for s in range(3)] == ["red-3 red-6", "red-1 red-4", "red-2 red-5"]
    assert (game.discards, game.draw_pile[0]) == (["red-7"], "red-8")


def test_s2_every_round_of_flip_starts_on_the_light_side():
    game = opening(Rules("flip"), "red-5", "red-flip/pink-8", players=2)
    make(game, "draw", "draw", "play red-flip")
    assert game.side == "dark"
    game.call_time()
    game.next_round()
    assert game.side == "light"


@pytest.mark.parametrize("card", ["red-skip", "red-reverse", "red-draw1", "red-flip"])
def test_s3_an_ignored_opening_card_does_nothing(card):
    game = opening(Rules("flip"), card)
    assert (game.turn, game.direction, game.side, counts(game)) == (0, 1, "light", [2, 2, 2])


def test_s4_skip_skips_the_starter():
    assert opening(official(), "red-skip", first=2).turn == 0


@pytest.mark.parametrize("players", [2, 4])
def test_s4_reverse_lets_the_dealer_start(players):
    game = opening(official(), "red-reverse", players=players)
    assert (game.turn, game.direction) == (players - 1, -1)


@pytest.mark.parametrize(
    ("edition", "card", "held"),
    [("classic", "red-draw2", 4), ("flip", "red-draw1", 3), ("attack", "red-hit2", 5)],
)
def test_s4_a_penalty_hits_the_starter_at_once_even_with_stacking(edition, card, held):
    game = opening(official(edition, stacking="same"), card, presses=[0, 3])
    assert (game.turn, counts(game), game.view(1).decision) == (1, [held, 2, 2], "turn")


def test_s4_flip_turns_everything_over_and_the_starter_plays():
    game = opening(official("flip"), "red-flip/pink-8", "red-7/orange-1")
    assert (game.side, game.color, game.turn) == ("dark", "pink", 0)
    assert game.draw_pile[-1] == "red-7/orange-1"


@pytest.mark.parametrize(
    ("edition", "card"),
    [
        ("classic", "wild-draw4"),
        ("flip", "wild-draw2"),
        ("attack", "red-trade"),
        ("attack", "wild-allhit"),
        ("attack", "wild-hitfire"),
    ],
)
def test_s4_some_cards_go_under_the_pile(edition, card):
    game = opening(official(edition), card, "red-5")
    assert (str(game.draw_pile[-1].light), game.view(0).top) == (card, "red-5")
    assert (game.turn, counts(game), len(game.discards)) == (0, [2, 2, 2], 1)


@pytest.mark.parametrize(
    ("rules", "card"),
    [
        (official("attack"), "blue-discardall"),
        (official(seven_zero=True), "red-0"),
        (official(seven_zero=True), "red-7"),
        (official(), "wild-shuffle"),
        (official(blanks=["all-draw-2"]), "wild-blank1"),
    ],
)
def test_s4_other_faces_have_no_effect(rules, card):
    game = opening(rules, card)
    assert (game.view(0).top, game.turn) == (card, 0)
    assert game.hands == opening(rules, "red-5").hands


def test_s5_specials_go_under_until_a_number_shows():
    game = opening(Rules(opening="number"), "red-skip", "wild", "green-0")
    assert (game.discards, game.draw_pile[-2:]) == (["green-0"], ["red-skip", "wild"])


def test_s5_with_no_number_left_the_first_card_stands_without_effect():
    rules = Rules(opening="number", hand_size=8)
    deck = sorted(map(str, rules.deck), key=lambda name: not name.partition("-")[2].isdigit())
    game = Game(rules, 10, deck=deck)
    assert not deck[80].startswith("wild")
    assert (game.discards, game.draw_pile) == (deck[80:81], deck[81:])
    assert (game.turn, game.direction, counts(game)) == (0, 1, [8] * 10)


@pytest.mark.parametrize("card", ["wild", "wild-draw4"])
def test_s6_the_starter_names_the_color_and_then_takes_the_turn(card):
    game = opening(Rules(), card, first=1)
    assert game.color is None
    assert game.legal_moves() == ["color red", "color yellow", "color green", "color blue"]
    assert refusal(game, "draw") == refusal(game, f"play {game.hands[1][0]}") == "name_color"
    assert refusal(game, "0: color red") == "not_your_turn"
    make(game, "color green")
    assert (game.turn, game.color, counts(game)) == (1, "green", [2, 2, 2])
    assert refusal(game, "color red") == "no_color_due"


def test_s6_an_opening_flip_can_bring_up_a_wild():
    game = opening(official("flip"), "green-flip/wild-drawcolor")
    assert refusal(game, "color red") == "wrong_color"
    make(game, "color teal")
    assert (game.turn, game.color, counts(game)) == (0, "teal", [2, 2, 2])


def test_s6_nobody_names_a_color_in_all_wild():
    game = Game(Rules("all-wild"), 3, seed=1)
    assert (game.color, game.view(0).decision) == (None, "turn")
