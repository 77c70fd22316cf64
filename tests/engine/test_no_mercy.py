"""No Mercy, and seats that leave a round."""

import pytest
from engine.staging import counts, exposed, make, of_type, official, position, refusal, seen

from drawfour import Rules

NO_MERCY = Rules("no-mercy", mercy=15)
FOURTEEN = " ".join(f"blue-{n} green-{n}" for n in (1, 2, 3, 4, 6, 8, 9))


def test_n1_the_big_penalties_stack():
    game = position(NO_MERCY, "red-draw4 red-1", "wild-draw6 red-2", "wild-draw10 red-3")
    make(game, "play red-draw4 uno", "play wild-draw6 red uno", "play wild-draw10 red uno")
    assert game.view(0).penalty == {"by": 2, "count": 20, "unit": "cards"}


def test_n2_at_two_seats_the_penalty_is_by_and_for_one_player():
    game = position(NO_MERCY, "wild-reversedraw4 red-1 red-2", players=2)
    make(game, "play wild-reversedraw4 red")
    assert (game.turn, game.view(1).penalty["by"], game.direction) == (0, 0, -1)


def test_n3_everyone_sees_the_roulettes_cards_in_order():
    game = position(NO_MERCY, "wild-roulette red-1", draw="green-3 wild-draw6 yellow-3 red-9")
    assert refusal(game, "play wild-roulette red") == "color_not_needed"
    make(game, "play wild-roulette")
    assert (game.view(1).decision, refusal(game, "draw")) == ("roulette", "name_color")
    make(game, "color yellow")
    for seat in 0, 1, 2, None:
        assert seen(game, seat, "draw")["faces"] == ["green-3", "wild-draw6", "yellow-3"]
    assert exposed(game) == [0], "naming a color ends nobody's exposure"


def test_n3_the_color_stands_and_the_turn_is_missed_when_the_cards_run_out():
    game = position(NO_MERCY, "wild-roulette red-1 red-2", draw="green-3")
    make(game, "play wild-roulette", "color blue")
    assert (counts(game), game.color, game.turn) == ([2, 4, 2], "blue", 2)


@pytest.mark.parametrize("move", ["wild-roulette", "red-draw4", "wild-reversedraw4 red"])
def test_n4_a_last_card_asks_nothing_and_hits_nobody(move):
    game = position(NO_MERCY, move.split()[0])
    make(game, f"play {move}")
    assert (game.round_winner, counts(game)) == (0, [0, 2, 2])


def test_h10_the_hand_is_shown_to_all_and_goes_under_the_discards():
    game = position(NO_MERCY, FOURTEEN, "red-1 red-2", "red-3 red-4", draw="yellow-1 yellow-2")
    make(game, "draw")
    assert game.discards == [*FOURTEEN.split(), "yellow-1", "red-5"]
    assert seen(game, None, "out") == {
        "type": "out",
        "seat": 0,
        "knocked_out": True,
        "faces": sorted([*FOURTEEN.split(), "yellow-1"]),
    }
    assert (game.view(None).out, game.hands[0], game.draw_pile) == ([0], [], ["yellow-2"])


def test_h10_the_others_still_draw_and_play_goes_on_from_the_cards_player():
    rules = Rules(mercy=15, blanks=["all-draw-2"])
    hands = "wild-blank1 red-1 red-2", FOURTEEN, "red-3 red-4"
    game = position(rules, *hands, draw="yellow-1 yellow-2 yellow-3 yellow-4")
    make(game, "play wild-blank1 red")
    assert (counts(game), game.turn) == ([2, 0, 4], 2)


@pytest.mark.parametrize(("scoring", "gains"), [("winner", [257, 0, 0]), ("lowest", [0, 250, 7])])
def test_h10_a_last_card_can_knock_out_and_that_seat_counts_250(scoring, gains):
    rules = Rules(mercy=15, scoring=scoring)
    game = position(rules, "red-draw2", FOURTEEN, "red-3 red-4", draw="yellow-1 yellow-2")
    make(game, "play red-draw2")
    assert [game.view(0).result[key] for key in ("reason", "gains")] == ["out", gains]


def test_h10_a_wrong_challenger_who_is_knocked_out_owes_no_more():
    game = position(
        official(mercy=15), "wild-draw4 yellow-1", FOURTEEN, draw="red-1 red-2", players=2
    )
    make(game, "play wild-draw4 red uno", "challenge")
    assert (game.view(0).result["reason"], game.round_winner) == ("last_in", 0)
    assert game.draw_pile == ["red-2"]


def test_h10_a_position_cannot_begin_at_the_limit():
    with pytest.raises(ValueError, match="fewer than 15 cards"):
        position(NO_MERCY, f"{FOURTEEN} red-1", "red-2", "red-3", draw="")


def test_x1_a_seat_that_is_out_has_no_moves_and_is_back_at_the_next_deal():
    game = position(NO_MERCY, FOURTEEN, "red-7 red-1", "red-3 red-4", draw="yellow-1 yellow-2")
    make(game, "draw")
    assert refusal(game, "play red-7 @0") == "target_out"
    make(game, "play red-1")
    assert (game.legal_moves(0), refusal(game, "0: catch @1")) == ([], "you_are_out")
    game.call_time()
    assert game.round_winner == 1, "an empty hand that is out does not win by the clock"
    game.next_round()
    assert (game.view(0).out, counts(game)) == ([], [7, 7, 7])


def test_x1_hands_are_shuffled_and_draws_run_dry_among_those_still_in():
    rules = Rules(play_on=True)
    game = position(rules, "red-1", "wild-shuffle blue-1 blue-2", "blue-3 blue-4", draw="")
    make(game, "play red-1", "play wild-shuffle green")
    assert counts(game) == [0, 2, 2]
    make(game, "draw", "draw", "draw")
    assert of_type(make(game, "draw"), "round_end")[0]["reason"] == "blocked"


def test_h9_places_are_the_order_of_going_out():
    game = position(Rules(play_on=True), "red-draw2", "blue-1", "red-2", "red-3", players=4)
    make(game, "play red-draw2")
    assert (game.turn, seen(game, None, "out")["knocked_out"]) == (2, False)
    make(game, "play red-2", "play red-3")
    assert (game.view(0).out, game.round_winner, game.scores) == ([0, 2, 3], 0, [8, 0, 0, 0])


def test_h9_a_served_last_penalty_can_be_jumped_in_on():
    rules = Rules(play_on=True, jump_in=True, stacking="same")
    game = position(rules, "red-draw2", "red-draw2 blue-1", "blue-3")
    make(game, "play red-draw2", "1: play red-draw2")
    assert game.view(2).penalty == {"by": 1, "count": 2, "unit": "cards"}


def test_h9_after_a_last_flip_that_turns_up_a_wild_the_next_seat_names_and_plays():
    game = position(Rules("flip", play_on=True), "red-flip", top="red-skip/wild", draw="")
    make(game, "play red-flip")
    assert (game.turn, game.view(1).decision) == (1, "color")
    make(game, "color teal")
    assert (game.turn, game.view(1).decision) == (1, "turn")
