"""The library's public names, as docs/library.md gives them."""

import copy
import json
import pickle
import random
import subprocess
import sys

import pytest
from engine.staging import hand, make, position, refusal

from drawfour import Game, IllegalMove, MalformedMove, Move, Rules, RulesError, View


def play_on(game, moves=10**6):
    events = []
    while game.turn is not None and moves:
        events += game.apply(game.legal_moves()[0])
        moves -= 1
    return events


def test_importing_the_library_loads_the_engine_alone():
    code = "import sys; old = set(sys.modules); import drawfour; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).split()
    ours = {name.split(".")[1] for name in loaded if name.startswith("drawfour.")}
    others = {name.split(".")[0] for name in loaded if "mypyc" not in name}
    assert {name for name in ours if "mypyc" not in name} == {"engine", "game"}
    assert others - sys.stdlib_module_names <= {"drawfour", "mypy_extensions"}


def test_rules_are_immutable_values():
    effects = ["swap"]
    rules = Rules(blanks=effects)
    effects.append("plain")
    assert (rules.edition, rules.rulebook, rules.blanks) == ("classic", "casual", ("swap",))
    with pytest.raises(AttributeError):
        rules.jump_in = True
    assert {rules, pickle.loads(pickle.dumps(rules)), eval(repr(rules))} == {
        Rules(blanks=("swap",))
    }
    assert issubclass(RulesError, ValueError)
    assert issubclass(IllegalMove, ValueError)


def test_other_seeds_and_no_seed_give_other_games_and_leave_random_alone():
    state = random.getstate()
    piles = {tuple(Game(Rules(), 2, seed=seed).draw_pile) for seed in (0, 1, -1, 2**64, None, None)}
    assert (len(piles), random.getstate()) == (6, state)


def test_below_the_named_cards_the_rest_lie_shuffled():
    one, two = (Game(Rules(hand_size=2), 2, deck=["wild"] * 4, seed=seed) for seed in (1, 2))
    assert one.hands == two.hands == [["wild", "wild"]] * 2
    assert one.draw_pile != two.draw_pile
    assert len(one.draw_pile) == 104


def test_a_position_has_only_the_named_cards_until_the_next_round():
    hands = [["red-1"], ["blue-2", "blue-1"]]
    game = Game.from_position(Rules(), hands=hands, discards=["wild", "red-5"], draw=["green-2"])
    assert (game.hands, game.discards, game.draw_pile) == (hands, ["wild", "red-5"], ["green-2"])
    assert (game.color, game.side, game.direction, game.scores) == ("red", "light", 1, [0, 0])
    assert (game.view(1).exposed, game.round_winner, game.winner) == ([], None, None)
    game.apply("play red-1")
    game.next_round()
    assert (len(game.draw_pile), game.scores, game.round_winner) == (94, [3, 0], None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"hands": [["red-10"], ["red-2"]]}, "no card 'red-10'"),
        ({"hands": [["red-0"], ["red-0"]]}, "only 1 of red-0"),
        ({"hands": [["red-1"], []]}, "at least one card"),
        ({"hands": [["red-1"]]}, "from 2 to 10"),
        ({"draw": ["wild-blank1"]}, "no card 'wild-blank1'"),
        ({"discards": []}, "at least the top card"),
        ({"discards": ["wild"]}, "color must be one of red"),
        ({"discards": ["wild"], "color": "teal"}, "color must be one of red"),
        ({"color": "blue"}, "cannot be 'blue'"),
        ({"turn": 2}, "from 0 to 1"),
        ({"direction": 0}, "1 or -1"),
        ({"side": "dark"}, "side must be light"),
        ({"scores": [1]}, "each of the 2 seats"),
        ({"scores": [1, -1]}, "at least 0"),
        ({"presses": [9]}, "from 0 to 8"),
        ({"seed": "7"}, "seed must be a whole number"),
        ({"rules": Rules("flip")}, "named whole"),
    ],
)
def test_a_bad_position_is_refused_by_its_cause(change, message):
    good = {"rules": Rules(), "hands": [["red-1"], ["red-2"]], "discards": ["red-5"]}
    with pytest.raises(ValueError, match=message):
        Game.from_position(**good | change)


def test_bad_arguments_to_a_deal_are_refused_by_their_cause():
    with pytest.raises(TypeError, match="must be a Rules"):
        Game("flip", 2)
    with pytest.raises(ValueError, match="players must be a whole number"):
        Game(Rules(), "2")
    with pytest.raises(ValueError, match="from 0 to 2, not -1"):
        Game(Rules(), 3, first=-1)
    with pytest.raises(ValueError, match="only 4 of wild"):
        Game(Rules(), 3, deck=["wild"] * 5)


@pytest.mark.parametrize("scoring", ["winner", "lowest"])
def test_huge_scores_do_not_overflow_a_compiled_build(scoring):
    game = Game(Rules(scoring=scoring), 2, scores=[10**30, 10**31], seed=1)
    game.call_time()
    assert game.winner is not None


@pytest.mark.parametrize("seat", [-1, 3, 10**30, "0", 1.0])
def test_a_seat_that_is_not_there_is_refused(seat):
    game = Game(Rules(), 3, seed=1)
    for call in game.view, game.legal_moves, lambda seat: game.apply("draw", seat):
        with pytest.raises(IllegalMove) as caught:
            call(seat)
        assert caught.value.code == "no_such_seat"


def test_moves_are_listed_once_each_with_plays_first_and_calls_last():
    game = position(Rules(), "red-1 red-2", "red-3 blue-9 red-3")
    make(game, "play red-1")
    assert game.legal_moves() == game.legal_moves(1) == ["play red-3", "draw", "catch @0"]
    assert (game.legal_moves(0), game.legal_moves(2)) == (["uno"], ["catch @0"])


def test_a_refusal_has_words_and_a_code_with_parameters():
    with pytest.raises(IllegalMove, match="blue-9 matches neither the color") as caught:
        position(Rules(), "blue-9").apply("play blue-9")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, str(error)) == ("no_match", str(caught.value))
    assert error.params == {"face": "blue-9", "color": "red", "top": "red-5"}


def test_the_clock_and_the_next_round_are_refused_at_the_wrong_time():
    game = Game(Rules(), 2, seed=1)
    with pytest.raises(IllegalMove, match="still being played"):
        game.next_round()
    game.call_time()
    with pytest.raises(IllegalMove, match="round is over"):
        game.call_time()


def test_a_mark_picks_the_second_card_with_a_face():
    cards = "red-1/pink-3 red-2/purple-draw5 red-1/purple-2"
    for move, gone in [("play red-1", "red-1/pink-3"), ("play red-1#2", "red-1/purple-2")]:
        game = position(Rules("flip"), cards)
        assert refusal(game, "play red-1#3") == refusal(game, "play red-9") == "not_in_hand"
        make(game, move)
        assert game.discards[-1] == gone


def test_letter_case_and_spaces_are_ignored():
    move = Move.parse("  PLAY\tWild-Blank1 #2  Green   @2 UNO\r\n")
    assert str(move) == "play wild-blank1#2 green @2 uno"
    parts = move.action, move.face, move.nth, move.color, move.target, move.uno
    assert parts == ("play", "wild-blank1", 2, "green", 2, True)


@pytest.mark.parametrize(
    "move",
    [
        *["", "play", "jump", "draw 2", "draw uno", "color", "color black", "catch", "catch 1"],
        *["catch @-1", "play red-5#0", "play wild @1 red", "uno @1", "play red-5 " + " " * 999],
        *[None, 5, b"draw", Move("play"), Move("catch", target=-1)],
    ],
)
def test_what_is_not_a_move_is_malformed(move):
    with pytest.raises(MalformedMove, match="is not a move"):
        Game(Rules(), 2, seed=1).apply(move)


def garbled_move(rng):
    words = "play draw pass accept challenge color uno catch red-5 wild teal red @1 @ # #2 - 0"
    odd = ["\0", "\ud800", "\x1b[2J", "\u0663", "\u212a", "{face}", "9" * 50]
    return rng.choice([" ", " ", ""]).join(rng.choices(words.split() + odd, k=rng.randint(1, 5)))


@pytest.mark.parametrize("runs", [5000])
def test_any_text_is_a_move_that_reads_back_or_is_malformed(runs):
    rng, game, read = random.Random(1), position(Rules(), "red-5 wild"), 0
    for _ in range(runs):
        text = garbled_move(rng)
        try:
            move = Move.parse(text)
            read += 1
            assert Move.parse(str(move)) == move
            game.copy().apply(text)
        except IllegalMove as error:
            assert str(error).isprintable()  # noqa: PT017
    assert read > runs / 50


@pytest.mark.parametrize(
    "copied", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_goes_on_alike(copied):
    game = Game(Rules("attack"), 3, seed=5, presses=[1, 2, 3, 4, 5, 6])
    play_on(game, 5)
    before, twin = game.view(0), copied(game)
    events = play_on(twin) + twin.next_round()
    assert game.view(0) == before
    assert play_on(game) + game.next_round() == events


def test_changing_what_a_game_hands_out_does_not_change_it():
    game = position(Rules(), "red-1 red-2")
    before, view = copy.deepcopy(game.view(0)), game.view(0)
    handed = game.hands[0], game.draw_pile, game.discards, game.scores, game.legal_moves()
    for things in *handed, view.hand, view.scores, view.moves, view.events:
        things.clear()
    assert game.view(0) == before


def test_a_view_stays_as_it_was_and_a_hand_is_in_the_order_it_came():
    game = position(Rules(), "red-2 red-1")
    view = game.view(0)
    events = len(view.events)
    make(game, "draw")
    assert (view.hand, len(view.events)) == (["red-2", "red-1"], events)
    assert hand(game, 0) == "red-2 red-1 green-3"


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_view_survives_json_and_pickle(seat):
    game = Game(Rules("flip", "official", jump_in=True), 2, seed=3)
    play_on(game, 9)
    view = game.view(seat)
    data, events = json.loads(json.dumps([view.to_dict(), view.events]))
    assert {"counts", "top", "color", "turn", "direction", "scores", "round_winner"} < set(data)
    assert bool(data["hand"]) == (seat is not None)
    assert View.from_dict(data, events) == view == pickle.loads(pickle.dumps(view))
    assert View.from_dict(data).events == []
    with pytest.raises(ValueError, match="lacks seat, rules"):
        View.from_dict({"hand": []})


@pytest.mark.parametrize("kind", [Rules, View])
def test_json_that_is_still_text_is_refused_as_such(kind):
    with pytest.raises(TypeError, match=r"read from a dictionary, not '\{\}'"):
        kind.from_dict("{}")


@pytest.mark.parametrize(
    ("edition", "name", "parts"),
    [
        ("classic", "red-5", ("red", "5", 5, "5")),
        ("classic", "wild-draw4", (None, "wild-draw4", 50, "Draw Four")),
        ("flip", "teal-skipall", ("teal", "skipall", 30, "Skip Everyone")),
        ("flex", "blue-flex3", ("blue", "flex3", 3, "Flex 3")),
    ],
)
def test_a_face_tells_its_parts(edition, name, parts):
    rules = Rules(edition)
    on_a_card = next(f for card in rules.deck for f in (card.light, card.dark) if f.name == name)
    for face in rules.face(name), on_a_card, pickle.loads(pickle.dumps(on_a_card)):
        assert (face.color, face.symbol, face.points, face.label) == parts


def test_a_face_that_the_deck_lacks_is_refused():
    with pytest.raises(ValueError, match=r"no face 'red-skipp'\. Did you mean red-skip"):
        Rules().face("red-skipp")


def test_none_does_nothing_out_of_turn_and_is_refused_on_turn():
    game = Game(Rules(), 2, seed=1)
    before = game.view(0)
    assert game.apply(None, 1) == []
    for seat in 0, None:
        with pytest.raises(MalformedMove):
            game.apply(None, seat)
    assert game.view(0) == before
