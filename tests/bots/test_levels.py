"""Every level plays every rule set, and has the habits that the manual gives it."""

import dataclasses
import json
import pickle
import random

import pytest
from engine.conformance.games import random_game, random_move

from drawfour import Game, Rules, View
from drawfour.bots import LEVELS, Bot, make_bot
from drawfour.bots.knowledge._sight import Reader
from drawfour.engine import EDITIONS
from drawfour.engine.fast import Knowledge

OFFICIAL = Rules("classic", "official")


def position(*hands, rules=OFFICIAL, top="red-9", **more):
    draw = more.pop("draw", "green-1 green-2 green-3 green-4 green-6 yellow-1 yellow-2 yellow-3")
    return Game.from_position(rules, hands=hands, discards=[top], draw=draw, seed=1, **more)


def moves_of(level, view, tries=40):
    return [str(make_bot(level, seed).choose(view)) for seed in range(tries)]


def latest_events(view):
    return View.from_dict(view.to_dict(), view.events[-9:])


def without_events(view):
    return View.from_dict(json.loads(json.dumps(view.to_dict())))


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_under_any_rules_with_or_without_events(level, edition):
    rng = random.Random(f"{level} {edition}")
    searches = level == "expert"
    made = 0
    for _ in range(3 if searches else 8):
        game = random_game(rng, edition)
        for step in range(60):
            if game.turn is None:
                break
            for seat in {game.turn, rng.randrange(game.players)}:
                if searches and step % 50 != 3:
                    continue
                view = game.view(seat)
                move = make_bot(level, step).choose(
                    rng.choice([view, view, without_events(view), latest_events(view)])
                )
                assert move is not None or seat != game.turn
                if move is not None:
                    game.copy().apply(move, seat)
                    made += 1
            seat, move = random_move(rng, game)
            game.apply(move, seat)
    assert made >= 2


@pytest.mark.parametrize("level", LEVELS)
def test_a_watcher_a_waiting_seat_and_a_finished_round_get_no_move(level):
    game, bot = Game(Rules(), 2, seed=1), make_bot(level)
    assert isinstance(bot, Bot)
    assert bot.choose(game.view(None)) is None
    assert bot.choose(game.view(1)) is None
    game.call_time()
    assert bot.choose(game.view(0)) is None


@pytest.mark.parametrize("level", LEVELS)
def test_only_the_moves_that_a_view_offers_are_made(level):
    view = position("red-1 red-2 red-skip wild", "blue-1 blue-2").view(0)
    narrowed = dataclasses.replace(view, moves=[m for m in view.moves if m.face == "red-2"])
    assert set(moves_of(level, narrowed, 5)) == {"play red-2"}


def test_one_bot_can_play_any_seats_of_any_games():
    bot = make_bot("hard")
    games = [Game(Rules(edition, "official"), 3, seed=4) for edition in ("flip", "classic")]
    for _ in range(40):
        for game in games:
            if game.turn is not None:
                view = game.view(game.turn)
                move = bot.choose(view)
                assert move == make_bot("hard").choose(view)
                game.apply(move)


def test_a_pickled_bot_goes_on_as_it_would_have():
    view, bot = position("wild red-1 red-2", "blue-1").view(0), make_bot("random", 3)
    bot.choose(view)
    twin = pickle.loads(pickle.dumps(bot))
    assert [bot.choose(view) for _ in range(20)] == [twin.choose(view) for _ in range(20)]


def test_mistakes_are_named():
    with pytest.raises(ValueError, match=r"no bot .*hrad.*hard"):
        make_bot("hrad")
    with pytest.raises(ValueError, match="seed must be a whole number"):
        make_bot("hard", "one")
    with pytest.raises(TypeError, match="A View is needed"):
        make_bot("hard").choose(Game(Rules(), 2))


def test_random_is_uniform_over_cards_not_moves():
    view = position("red-1 red-1 wild blue-2", "blue-1").view(0)
    moves = moves_of("random", view, 900)
    assert 550 < moves.count("play red-1") < 650
    colors = ("red", "yellow", "green", "blue")
    assert set(moves) == {"play red-1", *(f"play wild {color}" for color in colors)}


@pytest.mark.parametrize(
    ("level", "fewest", "most"), [("random", 0, 0), ("easy", 10, 30), ("normal", 0, 0)]
)
def test_only_easy_forgets_uno(level, fewest, most):
    moves = moves_of(level, position("red-1 blue-2", "blue-1").view(0), 200)
    assert fewest <= moves.count("play red-1") <= most
    assert moves.count("play red-1") + moves.count("play red-1 uno") == len(moves)


@pytest.mark.parametrize("level", LEVELS)
def test_out_of_turn_moves(level):
    rules = Rules(jump_in=True)
    game = position("red-1 blue-2", "blue-1 blue-3", "red-1 blue-5 blue-6", rules=rules)
    game.apply("play red-1")
    alert = level not in ("random", "easy")
    assert make_bot(level, 0).choose(game.view(2)) == ("catch @0" if alert else None)
    assert "uno" in moves_of(level, game.view(0))
    game.apply("uno", 0)
    assert make_bot(level, 0).choose(game.view(2)) == ("play red-1" if alert else None)


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
class TestGoodSense:
    def test_keeps_a_wild(self, level):
        game = position("wild red-1 red-2 blue-4", "blue-1 blue-2 blue-3 blue-5 blue-6")
        assert make_bot(level, 0).choose(game.view(0)).face != "wild"

    def test_names_its_own_color(self, level):
        game = position("wild blue-7", "green-7 green-8 green-9")
        view = game.view(0)
        view.moves.remove("draw")
        assert make_bot(level, 0).choose(view) == "play wild blue uno"

    def test_attacks_a_player_who_is_nearly_out(self, level):
        game = position("red-1 red-draw2 red-3 blue-4", "blue-1", "blue-2 blue-3 blue-5 blue-6")
        assert make_bot(level, 0).choose(game.view(0)) == "play red-draw2"

    def test_swaps_for_the_shortest_hand(self, level):
        hands = "red-trade blue-7 blue-8 blue-4 green-8", "blue-2 blue-3 blue-5 blue-6", "blue-1"
        game = position(*hands, rules=Rules("attack", "official"))
        assert make_bot(level, 0).choose(game.view(0)) == "play red-trade @2 uno"

    def test_does_not_catch_its_partner(self, level):
        game = position("red-1 blue-2", "blue-1", "blue-3", "blue-4", rules=Rules(teams=True))
        game.apply("play red-1")
        assert make_bot(level, 0).choose(game.view(2)) is None
        assert make_bot(level, 0).choose(game.view(3)) == "catch @0"


def test_normal_sometimes_challenges_and_random_never_does():
    game = position("wild-draw4 blue-1 blue-2 blue-3 blue-4 blue-5 blue-6", "blue-7 blue-8")
    game.apply("play wild-draw4 blue")
    assert set(moves_of("normal", game.view(1))) == {"accept", "challenge"}
    assert set(moves_of("random", game.view(1))) == {"accept"}


class TestChallenges:
    """Seat 0 ends by playing a Draw Four on red, with numbers of other colors left."""

    def answer(self, before, left, *moves, other="red-1 red-2 red-3 red-4 red-6"):
        rest = " ".join(f"blue-{n}" for n in range(1, left + 1))
        game = position(
            f"{before} wild-draw4 {rest}",
            other,
            draw="green-1 green-2 green-3 green-4 green-6 yellow-1 yellow-2 yellow-3 yellow-4",
        )
        for move in *moves, "play wild-draw4 blue uno":
            game.apply(move)
        return make_bot("hard").choose(game.view(1))

    def test_a_long_hand_is_doubted_and_a_short_one_is_not(self):
        assert [self.answer("", left) for left in (1, 2, 6)] == ["accept", "accept", "challenge"]

    def test_a_hand_that_has_just_drawn_on_the_color_is_believed(self):
        assert self.answer("", 6, "draw", "pass", "play red-1") == "accept"

    def test_one_who_has_played_a_wild_with_the_color_in_hand_is_doubted(self):
        loose = "play wild red", "play red-1", "play red-8", "play red-2"
        careful = "play red-8", "play red-1", "play wild red", "play red-2"
        assert self.answer("wild red-8", 3, *loose) == "challenge"
        assert self.answer("wild red-8", 3, *careful) == "accept"

    def test_one_who_was_challenged_in_vain_is_believed(self):
        moves = "play wild-draw4 red", "challenge", "play red-8", "play red-1"
        game = position("wild-draw4 wild-draw4 red-8 blue-1 blue-2", "red-1 red-2", top="green-9")
        for move in *moves, "play wild-draw4 blue":
            game.apply(move)
        view = game.view(1)
        known = Knowledge(view)
        assert Reader(known).sight(known, True, None).tally.cleared == 0b01
        assert make_bot("hard").choose(view) == "accept"


@pytest.mark.parametrize("level", ["hard", "expert"])
class TestMemory:
    @pytest.mark.parametrize(("given", "played"), [("blue", "green-5"), ("green", "blue-5")])
    def test_remembers_the_card_it_passed_in_a_swap(self, level, given, played):
        game = position(
            f"red-7 red-5 {given}-8",
            "green-5 blue-5 yellow-9",
            rules=Rules("classic", "official", seven_zero=True),
            draw=[
                f"{color}-{n}" for color in ("red", "yellow", "green", "blue") for n in (1, 2, 3)
            ],
        )
        game.apply("play red-7 @1")
        game.apply("play red-5 uno")
        assert make_bot(level, 0).choose(game.view(0)).face == played

    @pytest.mark.parametrize(("held", "bluff"), [("red-2", True), ("blue-2", False)])
    def test_challenges_a_bluff_that_it_knows_of(self, level, held, bluff):
        rules = Rules("classic", "official", seven_zero=True)
        game = position(f"red-7 wild-draw4 {held} blue-3", "green-5 blue-5 yellow-9", rules=rules)
        game.apply("play red-7 @1")
        game.apply("play wild-draw4 blue")
        assert make_bot(level, 0).choose(game.view(0)) == ("challenge" if bluff else "accept")

    @pytest.mark.parametrize(
        ("last", "played"), [("yellow-2/teal-8", "pink-5"), ("green-4/pink-8", "teal-5")]
    )
    def test_remembers_the_backs_that_it_saw_before_a_flip(self, level, last, played):
        rules = Rules("flip", "official")
        hands = [
            ["red-flip/purple-3", "red-5/teal-5", "green-6/pink-5", "blue-9/purple-flip"],
            ["green-1/orange-5", last],
        ]
        discards = ["red-6/orange-9"]
        used = [*hands[0], *hands[1], *discards]
        draw = [card for card in rules.deck if card not in used]
        game = Game.from_position(rules, hands=hands, discards=discards, draw=draw)
        game.apply("play red-flip")
        game.apply("play orange-5 uno")
        assert make_bot(level, 0).choose(game.view(0)).face == played


def test_expert_finds_a_chain_that_wins_at_once():
    game = position("red-skip red-draw2 blue-skip blue-4", "green-7 green-8")
    bot = make_bot("expert", 0)
    while game.turn == 0:
        game.apply(bot.choose(game.view(0)))
    assert game.round_winner == 0
