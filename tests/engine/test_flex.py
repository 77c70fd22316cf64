"""Flex's rulings. Most of their positions are in cases/flex.toml."""

from collections import Counter

import pytest
from engine.staging import counts, make, of_type, position, refusal

from drawfour import Game, Rules, RulesError, View

FLEX = Rules("flex")
PILE = "green-1 green-3 green-5 green-7 yellow-4 yellow-6 yellow-8 blue-6"


def table(*hands, rules=FLEX, **more):
    return position(rules, *hands, **{"draw": PILE, **more})


def power(game):
    return game.view(None).power


def test_the_deck_and_its_one_rulebook():
    points = Counter(card.light.points for card in FLEX.deck)
    assert points == dict.fromkeys(range(1, 9), 8) | {20: 24, 50: 16}
    assert len({card.name for card in FLEX.deck}) == 92
    official = Rules("classic", "official", opening="number", shuffle_hands=False).to_dict()
    assert FLEX.to_dict() == official | {"edition": "flex", "rulebook": "casual"}


@pytest.mark.parametrize(
    "options", [{"opening": "apply"}, {"jump_in": True}, {"cards": {"1": {"copies": 2}}}]
)
def test_what_it_refuses(options):
    with pytest.raises(RulesError, match=next(iter(options))):
        Rules("flex", **options)


def test_p1_power_is_public_stays_with_the_seat_and_comes_back_for_all():
    assert (power(Game(FLEX, 3, seed=1)), power(Game(Rules(), 3, seed=1))) == ([True] * 3, None)
    assert Game(Rules(), 2).view(0).to_dict()["power"] is None
    rules = Rules("flex", seven_zero=True)
    game = table("red-7 red-1", "red-2 red-3", rules=rules, power=[False, True, False])
    make(game, "play red-7 @2")
    assert power(game) == [False, True, False]
    events = of_type(make(game, "play red-2"), "mark")
    assert [(e["why"], e["on"]) for e in events] == [
        ("turned", [False] * 3),
        ("renewed", [True] * 3),
    ]


def test_p1_a_seat_that_is_out_has_no_power_and_is_not_counted():
    game = table(
        "red-1", "red-2 red-3", rules=Rules("flex", play_on=True), power=[True, False, False]
    )
    make(game, "play red-1")
    assert power(game) == [False, True, True]


@pytest.mark.parametrize(
    ("rules", "given", "cause"),
    [
        (FLEX, [True], "for each of the 3 seats"),
        (FLEX, [False] * 3, "cannot be off for every seat"),
        (Rules(), [True] * 3, "has no power"),
    ],
)
def test_a_power_that_cannot_be_is_refused(rules, given, cause):
    with pytest.raises(ValueError, match=cause):
        table("red-1", rules=rules, power=given)


def test_p2_a_flex_side_needs_the_power_and_spends_it():
    game = table("red-flexskip red-flexdraw2 red-1")
    assert refusal(game, "play red-1 flex") == "no_flex_side"
    make(game, "play red-flexskip flex")
    assert (game.turn, power(game)) == (0, [False, True, True])
    assert refusal(game, "play red-flexdraw2 flex") == "mark_off"
    view = View.from_dict(game.view(0).to_dict())
    assert power(Game.from_view(view, seed=1)) == [False, True, True]


def test_p3_a_flex_number_fits_its_second_color_and_brings_its_own():
    game = table("blue-flex1 blue-flex4 red-1")
    assert refusal(game, "play blue-flex1") == "no_match"
    assert refusal(game, "play blue-flex4 flex") == "flex_mismatch"
    (played,) = of_type(make(game, "play blue-flex1 flex"), "play")
    assert (played["flex"], game.color) == (True, "blue")


def test_p3_draws_on_a_flex_side_cost_no_turn_and_await_no_answer():
    game = table("wild-flexdraw4 red-1 red-3", rules=Rules("flex", stacking="any"))
    make(game, "play wild-flexdraw4 blue @1 flex")
    assert (counts(game), game.turn, game.view(1).decision) == ([2, 6, 2], 1, "turn")


def test_p4_another_wild_makes_a_plain_draw_four_a_bluff():
    game = table("wild-flexdraw4 wild-allflip green-2")
    (challenge,) = of_type(make(game, "play wild-flexdraw4 blue", "challenge"), "challenge")
    assert challenge["bluff"]
    strict = table("wild-flexdraw4 wild-allflip", rules=Rules("flex", wild_draw="strict"))
    assert refusal(strict, "play wild-flexdraw4 blue") == "other_wild"


def test_p5_nobody_is_made_to_spend_their_power_and_answers_are_plain():
    game = table("blue-flex1 green-2", rules=Rules("flex", voluntary_draw=False))
    assert game.legal_moves() == ["play blue-flex1 flex", "draw"]
    game = table(
        "red-draw2 red-1 red-7", "blue-flexdraw2 red-3", rules=Rules("flex", stacking="same")
    )
    make(game, "play red-draw2")
    assert game.legal_moves() == ["play blue-flexdraw2", "accept"]
    assert refusal(game, "play blue-flexdraw2 flex") == "plain_only"
