"""Rulings E1 to E6. A test's name begins with the ruling that it shows."""

import pytest
from engine.staging import counts, hand, make, official, position, refusal

from drawfour import Game, IllegalMove, Rules

HAND_MOVERS = [
    ({}, "wild-shuffle red"),
    ({"edition": "attack"}, "red-trade @1"),
    ({"seven_zero": True}, "red-7 @1"),
    ({"seven_zero": True}, "red-0"),
    ({"blanks": ["swap"]}, "wild-blank1 red @1"),
    ({"blanks": ["pass-hands"]}, "wild-blank1 red"),
]


def test_e1_a_last_card_is_played_with_the_same_choices():
    game = position(Rules(blanks=["target-draw-4"]), "wild-blank1")
    assert refusal(game, "play wild-blank1 @2") == "color_needed"
    assert refusal(game, "play wild-blank1 red") == "target_needed"
    make(game, "play wild-blank1 red @2")
    assert (game.round_winner, game.turn, game.scores) == (0, None, [6 + 3 + 4 + 6 + 7, 0, 0])
    assert (game.legal_moves(), game.legal_moves(1)) == ([], [])
    assert refusal(game, "1: draw") == "round_over"


@pytest.mark.parametrize(
    ("card", "after"), [("wild-allhit red", [0, 2, 4]), ("wild-hitfire red", [0, 4, 2])]
)
def test_e1_a_last_card_makes_others_press(card, after):
    game = position(Rules("attack"), card.split()[0], presses=[0, 2])
    make(game, f"play {card}")
    assert (counts(game), game.scores[0]) == (after, 6 + 3 + 4)


@pytest.mark.parametrize(("options", "play"), HAND_MOVERS)
def test_e2_a_last_card_moves_no_hands(options, play):
    game = position(Rules(**options), play.split()[0])
    make(game, f"play {play}")
    assert game.round_winner == 0
    assert (hand(game, 1), hand(game, 2)) == ("blue-1 blue-2", "yellow-1 yellow-2")


def test_e2_no_color_is_named_after_a_last_flip():
    game = position(Rules("flip"), "red-flip", top="red-skip/wild")
    make(game, "play red-flip")
    assert (game.round_winner, game.side, game.color) == (0, "dark", None)


@pytest.mark.parametrize(("options", "play"), HAND_MOVERS)
def test_e3_no_swap_bars_a_hand_mover_only_as_the_last_card(options, play):
    rules, card = Rules(last_card="no-swap", **options), play.split()[0]
    assert refusal(position(rules, card), f"play {play}") == "last_card_swap"
    assert f"play {play}" in position(rules, f"{card} blue-9").legal_moves()


def test_e3_number_bars_any_other_play_that_empties_the_hand():
    rules = Rules("attack", last_card="number", seven_zero=True)
    assert refusal(position(rules, "red-skip"), "play red-skip") == "last_card_number"
    game = position(rules, "red-discardall red-1")
    assert refusal(game, "play red-discardall") == "last_card_number"
    assert "play red-discardall" in position(rules, "red-discardall red-1 wild").legal_moves()
    assert "play red-7 @1" in position(rules, "red-7").legal_moves()


def test_e3_holds_for_a_stack_and_a_jump_in():
    game = position(Rules(last_card="number", stacking="same"), "red-draw2 red-1", "blue-draw2")
    make(game, "play red-draw2")
    assert refusal(game, "play blue-draw2") == "last_card_number"
    game = position(Rules(last_card="number", jump_in=True), "red-skip red-skip")
    make(game, "play red-skip")
    assert refusal(game, "0: play red-skip") == "last_card_number"


@pytest.mark.parametrize(
    ("hands", "winner"),
    [(["red-1 red-3", "blue-9", "blue-4"], 2), (["blue-9", "blue-4", "red-4"], 1)],
)
def test_e4_ties_go_to_fewer_cards_and_then_to_the_lower_seat(hands, winner):
    game = position(Rules(), *hands, turn=2)
    game.call_time()
    assert (game.round_winner, game.scores[winner]) == (winner, 13)


def test_e4_a_penalty_not_yet_taken_lapses():
    game = position(official(), "wild-draw4 red-9 red-8")
    make(game, "play wild-draw4 red")
    game.call_time()
    assert (game.round_winner, counts(game), game.view(1).penalty) == (1, [2, 2, 2], None)


def test_e4_with_teams_one_hand_wins_for_its_team():
    game = position(Rules(teams=True), "red-1", "red-2", "wild", "red-3")
    game.call_time()
    assert (game.round_winner, game.scores) == (0, [5, 0, 5, 0])


@pytest.mark.parametrize(("had", "winner"), [(93, None), (94, 0)])
def test_e5_the_first_to_reach_the_target_wins(had, winner):
    game = position(Rules(target=100), "red-1", scores=[had, 99, 0])
    make(game, "play red-1")
    assert (game.scores, game.winner) == ([had + 6, 99, 0], winner)


def test_e5_a_tie_for_lowest_plays_another_round():
    game = position(Rules(scoring="lowest"), "red-1", scores=[13, 10, 497])
    make(game, "play red-1")
    assert (game.scores, game.winner) == ([13, 13, 500], None)
    game.next_round()
    assert game.scores == [13, 13, 500]


@pytest.mark.parametrize("scoring", ["winner", "lowest"])
def test_e5_with_no_target_the_rounds_winner_wins_the_match(scoring):
    game = position(Rules(target=0, scoring=scoring), "red-1", scores=[50, 0, 900])
    make(game, "play red-1")
    assert game.winner == 0
    with pytest.raises(IllegalMove, match="match is over"):
        game.next_round()


def test_e5_all_hands_are_shown_at_the_end():
    game = position(Rules(), "red-1")
    make(game, "play red-1")
    assert game.view(None).result["hands"] == [[], ["blue-1", "blue-2"], ["yellow-1", "yellow-2"]]


def test_e6_a_match_goes_on_with_a_new_line_up():
    """Who sits where, and what a newcomer starts with, is the table's part of this ruling."""
    game = Game(Rules(), 4, scores=[120, 499, 30, 30], first=1, seed=1)
    assert (game.scores, game.winner) == ([120, 499, 30, 30], None)
    end = game.call_time()[-1]
    assert game.scores == [a + b for a, b in zip([120, 499, 30, 30], end["gains"], strict=True)]
