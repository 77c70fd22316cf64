"""Playing by typed lines, from staged positions."""

import io
import random

import pytest
from editions import carnival
from engine.conformance.games import EDITIONS, random_game
from engine.staging import official, position
from rich.console import Console

from drawfour import Game, Move, Rules
from drawfour.bots import make_bot
from drawfour.cli._terminal._interface import Interface
from drawfour.cli._terminal._local import LocalMatch
from drawfour.cli._terminal._screen import Screen
from drawfour.record import Record

NAMES = ["Me", "Ada", "Bo Jo", "[bold]Cy", *"EFGHIJ"]


class Plain:
    """Makes its first legal move, never calls Uno, and catches whenever it can."""

    def choose(self, view):
        catches = [move for move in view.moves if move.action == "catch"]
        return next((move for move in catches + view.moves if move != "uno"), None)


def session(game, *lines, bot=Plain):
    """Gives the moves that were made, as SEAT: MOVE, and what the screen showed."""
    out, typed, record = io.StringIO(), iter(lines), Record(game.rules)
    record.add(game, names=NAMES[: game.players])
    bots = {seat: bot() for seat in range(1, game.players)}
    screen = Screen(Console(file=out, width=80, force_terminal=False))
    LocalMatch(game, record, 0, bots, screen, lambda: next(typed, None)).run()
    steps = record.rounds[0].steps[1:]
    return [f"{step['seat']}: {step['move']}" for step in steps], out.getvalue()


def roomy(rules, hand, **more):
    others = "blue-1 blue-2 blue-3 blue-4", "yellow-1 yellow-2 yellow-8 yellow-9"
    return position(rules, hand, *others, **more)


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["1"], "play red-1"),
        (["PLAY  red-1"], "play red-1"),
        (["Red 1"], "play red-1"),
        (["r1"], "play red-1"),
        (["R 1 u"], "play red-1 uno"),
        (["red one"], "play red-1"),
        (["one"], "play red-1"),
        (["w g"], "play wild green"),
        (["red-1#2 uno"], "play red-1#2 uno"),
        (["1 u"], "play red-1 uno"),
        (["uno", "1"], "play red-1 uno"),
        (["uno red 1"], "play red-1 uno"),
        (["5"], "draw"),
        (["d"], "draw"),
        (["3", "4"], "play wild blue"),
        (["3 uno", "g"], "play wild green uno"),
        (["3", "", "1"], "play red-1"),
        (["3", "red 1"], "play red-1"),
        (["3", "teal", "wild y"], "play wild yellow"),
        (["2", "2"], "play red-7 @2"),
        (["2", "bo"], "play red-7 @2"),
        (["2 uno", "@1"], "play red-7 @1 uno"),
        (["red 7 bo jo uno"], "play red-7 @2 uno"),
        (["4", "1", "1"], "play wild-blank1 red @1"),
        (["4", "red ada uno"], "play wild-blank1 red @1 uno"),
        (["4 @2", "blue"], "play wild-blank1 blue @2"),
        (["wild blank 1 blue @2"], "play wild-blank1 blue @2"),
    ],
)
def test_ways_to_type_a_move(lines, move):
    game = roomy(Rules(seven_zero=True, blanks=["swap"]), "wild red-7 red-1 wild-blank1 red-1")
    assert session(game, *lines)[0][0] == f"0: {move}"


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("drwa", "Did you mean draw?"),
        ("hnit", "Did you mean hint?"),
        ("rde 1", "Did you mean red 1?"),
        ("7", "Choose a number from 1 to 3."),
        ("blue 9", "Blue 9 matches neither the color in force, red, nor the top card, Red 5."),
        ("green skip", "You have no Green Skip."),
        ("wild gren", "Did you mean green?"),
        ("wild teal", "teal is not in play"),
        ("pass", "only after drawing"),
        ("catch", "Nobody else is down to one card."),
        ("catch ada", "Ada cannot be caught."),
        ("catch @7", "no seat 7"),
        ("play", "Write a play as"),
        ("help", "catch NAME"),
        ("rules", "Classic, casual rules: 109 cards"),
        ("hint", "Hint: play Red 1."),
        ("[red]\x1b[2J", "'[red]\\x1b[2J' is not a move"),
    ],
)
def test_a_typo_or_a_question_is_answered_and_costs_nothing(line, answer):
    moves, shown = session(roomy(Rules(), "red-1 blue-9 wild"), line, "1")
    assert answer in shown
    assert moves[0] == "0: play red-1"


def test_the_table_shows_counts_backs_and_numbers_on_playable_cards_only():
    hands = "red-1/pink-3 blue-9/orange-5", "blue-3/teal-2 blue-2/pink-6", "blue-4", "blue-5"
    game = position(Rules("flip"), *hands, draw="green-4/teal-9", scores=[0, 12, 0, 0])
    shown = " ".join(session(game)[1].split())
    assert "@1 Ada 2 cards 12 points Backs: Pink 6, Teal 2" in shown
    assert "@3 [bold]Cy 1 card" in shown
    assert "showing Teal 9. Top card: Red 5 (light side) Your hand: [1] Red 1 Blue 9" in shown
    for secret in "Pink 3", "Orange 5", "Blue 3", "Green 4":
        assert secret not in shown


@pytest.mark.parametrize("line", ["red +2", "r+2", "rd2", "red draw 2", "Red Draw Two", "+2"])
def test_ways_to_name_a_draw_card(line):
    moves, _ = session(roomy(Rules(), "red-draw2 wild-draw4 red-1"), "draw 2", line)
    assert moves[0] == "0: play red-draw2"


def test_a_short_name_that_fits_two_cards_in_the_hand_is_not_guessed():
    hands = [["red-1/pink-3", "red-1/purple-2", "red-2/purple-draw5"], ["blue-3/teal-2"]]
    cards = {str(card.dark): card for card in Rules("flip").deck}
    hands[0].append(cards["pink-2"])
    game = Game.from_position(
        Rules("flip"), hands=hands, discards=[cards["pink-9"]], side="dark", draw=[cards["teal-9"]]
    )
    moves, shown = session(game, "p2", "p 3")
    assert "'p2' could be any of Pink 2, Purple 2." in shown
    assert moves[0] == "0: play pink-3"


def test_a_choice_that_cannot_matter_is_not_asked():
    assert session(position(Rules(), "wild"), "1")[0] == ["0: play wild red"]
    game = position(Rules(seven_zero=True), "red-7 red-1 red-2", players=2)
    assert session(game, "red 7")[0][0] == "0: play red-7 @1"
    assert session(roomy(official(), "blue-9"), "1")[0][:2] == ["0: draw", "0: pass"]


def test_a_forgotten_call_is_caught_and_a_made_one_is_not():
    assert session(roomy(Rules(), "red-1 red-2"), "1")[0][1].endswith("catch @0")
    assert "catch" not in str(session(roomy(Rules(), "red-1 red-2"), "1 uno")[0])


@pytest.mark.parametrize("players", [2, 3])
def test_the_person_can_catch_before_any_bot_does(players):
    game = position(Rules(), "blue-9 blue-8", "red-1 red-2", players=players, turn=1)
    moves, shown = session(game, "catch")
    assert moves[:2] == ["1: play red-1", "0: catch @1"]
    assert "You catch Ada! Ada draws 4 cards for not calling Uno." in shown


def test_being_asked_does_not_give_away_who_forgot():
    game = position(Rules(), "blue-9 blue-8", "red-1 red-2", turn=1)
    moves, shown = session(game, "catch", bot=lambda: make_bot("random", 1))
    assert moves == ["1: play red-1 uno"]
    assert "go on (Enter)" in shown
    assert "Ada cannot be caught." in shown


def test_a_person_who_is_handed_one_card_gets_to_call():
    game = position(Rules(seven_zero=True), "blue-9 blue-8 blue-7", "red-7 red-2", turn=1)
    assert session(game.copy(), "uno")[0][:2] == ["1: play red-7 @0", "0: uno"]
    assert session(game, "")[0][:2] == ["1: play red-7 @0", "1: catch @0"]


@pytest.mark.parametrize(("line", "move"), [("1", "0: play red-1"), ("2", "2: play yellow-1")])
def test_jumping_in_or_letting_it_go(line, move):
    game = position(Rules(jump_in=True), "red-1 blue-8 blue-9", "red-1 red-2 red-3", turn=1)
    moves, shown = session(game, line)
    assert "You can jump in with [1] Red 1." in shown
    assert moves[1] == move


def test_a_call_by_another_does_not_change_what_a_number_means():
    game = position(Rules(), "wild red-3 red-4", "blue-1", "red-1 red-2", turn=2)
    game.apply("play red-1")
    interface = Interface(Screen(Console(file=io.StringIO())), {})
    assert interface.see(game.view(0), NAMES, 1)
    interface.offer()
    assert interface.hear("3") is None
    game.apply("uno", 2)
    assert not interface.see(game.view(0), NAMES, 1)
    assert interface.hear("2") == "play wild yellow"


def test_naming_a_color_and_answering_a_penalty():
    game = roomy(Rules("flip"), "red-flip red-1 red-2", top="red-skip/wild")
    assert session(game, "red flip", "pu")[0][1] == "0: color purple"
    game = position(official(), "blue-9 blue-8", "blue-1", "wild-draw4 blue-3 blue-4", turn=2)
    moves, shown = session(game, "2")
    assert "You face 4 cards." in shown
    assert moves[1] == "0: challenge"
    assert "The hand: Blue 3, Blue 4." in " ".join(shown.split())


@pytest.mark.parametrize("runs", [20])
def test_any_typing_under_any_rules_stays_within_80_columns(runs):
    rng, made = random.Random(1), []
    words = "1 1 1 1 1 2 3 0 uno u catch play color red wild 5 @1 @ # #2 g ada"
    words += " table hint skip r5 \0 ² back"
    for run in range(runs):
        game = random_game(rng, EDITIONS[run % len(EDITIONS)])
        lines = [
            " ".join(rng.choices(words.split(), k=rng.choice([0, 1, 1, 1, 2, 4])))
            for _ in range(60)
        ]
        moves, shown = session(game, *lines, bot=lambda: make_bot("random", 1))
        assert max(map(len, shown.splitlines())) <= 80
        made += [Move.parse(move[3:]).action for move in moves if move.startswith("0")]
    assert {"play", "draw"} <= set(made)


def test_an_edition_that_the_terminal_never_heard_of_is_shown_typed_and_explained():
    with carnival.added():
        game = roomy(Rules("carnival"), "red-merrygoroundride red-boomerang wild-pie red-1")
        moves, shown = session(game.copy(), "rules", "red merry-go-round")
        assert session(game.copy(), "wild pie blue bo")[0][0] == "0: play wild-pie blue @2"
        assert session(game, "red-merrygoroundride")[0][0] == moves[0]
    assert moves[0] == "0: play red-merrygoroundride"
    assert max(map(len, shown.splitlines())) <= 80
    for words in (
        "Round 1: Carnival, casual rules",
        "[3] Red Merry-go-round",
        "You play Red Merry-go-round.",
        "Wild Pie 4 50 A player of your choice draws 3 cards. Everyone else misses a turn",
    ):
        assert words in " ".join(shown.split())


def words_of(shown):
    return " ".join(shown.split())


def test_a_roulette_is_played_without_a_color_and_its_victim_names_one():
    rules = Rules("no-mercy")
    assert session(roomy(rules, "wild-roulette red-1"), "roulette")[0][0] == "0: play wild-roulette"
    game = position(rules, "blue-9 blue-8", "blue-1", "wild-roulette blue-3 blue-4", turn=2)
    moves, shown = session(game, "y")
    assert moves[1] == "0: color yellow"
    assert "Name a color, and draw until it comes" in shown
    assert "Green 9, Yellow 3, face up." in words_of(shown)


def test_reverse_draw_four_warns_only_when_two_are_left():
    for players in 2, 3:
        game = position(Rules("no-mercy"), "wild-reversedraw4 red-1", players=players)
        assert ("Wild Reverse Draw Four hits you." in session(game)[1]) == (players == 2)


def knocked_out(*lines):
    held = " ".join(f"blue-{n} green-{n}" for n in (1, 2, 3, 4, 5, 6, 8))
    game = position(
        Rules(mercy=15, stacking="same", target=0),
        held,
        "red-1 red-2 red-3",
        "red-draw2 yellow-8",
        turn=2,
    )
    return session(game, *lines, bot=lambda: make_bot("random", 1))


def test_a_player_who_is_knocked_out_watches_on_or_skips_to_the_end():
    moves, watched = knocked_out("accept", "")
    skipped_moves, skipped = knocked_out("accept", "skip")
    assert moves == skipped_moves
    for shown in words_of(watched), words_of(skipped):
        assert "You are knocked out, with 15 cards!" in shown
        assert "You: total 0. Knocked out." in shown
        assert "type catch" not in shown.partition("knocked out")[2]


def test_a_hand_near_the_limit_is_warned():
    held = "blue-draw2 " + " ".join(f"blue-{n} green-{n}" for n in (1, 2, 3, 4, 5, 6))
    game = position(
        Rules(mercy=15, stacking="same"), held, "red-1", "red-draw2 red-4 red-6", turn=2
    )
    shown = words_of(session(game)[1])
    assert "@0 You 13 cards 0 points Out at 15!" in shown
    assert "You face 2 cards. Taking them knocks you out." in shown


def test_playing_on_ends_with_the_places():
    game = position(Rules(play_on=True, uno_penalty=0), "red-1", "red-2", "blue-9 blue-8")
    shown = words_of(session(game, "1", "table", "")[1])
    assert "You go out!" in shown
    assert "@0 You out" in shown
    assert "Went out 1st. Ada: total 0. Went out 2nd. Bo Jo: total 0. Left with Blue" in shown


def test_a_run_of_one_number_and_a_deflection():
    game = roomy(Rules(same_number=True), "red-6 blue-6 yellow-6 red-9 red-8")
    moves, shown = session(game, "r6", "r9", "b6", "pass")
    assert moves[:3] == ["0: play red-6", "0: play blue-6", "0: pass"]
    for words in "play no more of that number", "of the same number, or pass", "You stop there.":
        assert words in words_of(shown)
    game = position(
        Rules(deflect=True), "red-skip red-1 red-2", "blue-1", "red-draw2 red-4 red-6", turn=2
    )
    assert "You deflect it with Red Skip. Ada faces 2 cards." in words_of(session(game, "skip")[1])


@pytest.mark.parametrize("symbol", ["storm", "red", "uno", "five", "a" * 16])
def test_a_card_of_ones_own_is_played_whatever_its_name_and_its_words_stay_text(symbol):
    card = {"copies": 2, "effect": "all-draw-2", "words": "[b]Boo\x1b[2J"}
    game = roomy(Rules(cards={f"wild-{symbol}": card}), f"wild wild-{symbol} blue-9")
    moves, shown = session(game.copy(), "2", "red")
    assert moves[0] == f"0: play wild-{symbol} red"
    assert '("[b]Boo?[2J") and name red.' in words_of(shown)
    assert session(game, "1 uno", "red")[0][0] == "0: play wild red uno"
