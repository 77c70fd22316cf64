"""With nothing but its own file, an edition works in every part of the library."""

import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest
from editions import carnival
from engine.conformance.properties import check_round

from drawfour import Game, Rules, View
from drawfour.bots import LEVELS, make_bot
from drawfour.bots.advice import hint
from drawfour.engine import describe
from drawfour.engine.editions import Edition, Print, effects


@pytest.fixture(autouse=True)
def _carnival():
    with carnival.added():
        yield


def run(*words, typed=""):
    command = [sys.executable, carnival.__file__, *words]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_it_is_past_what_the_printed_editions_need():
    rules = Rules("carnival")
    cards = describe(rules)["sides"][0]["cards"]
    assert (len(rules.deck), len(cards)) == (224, 22)
    assert max(len(card["symbol"]) for card in cards) == 16


def test_it_passes_the_conformance_suite():
    tally = Counter()
    for seed in range(40):
        check_round(seed, tally, thorough=seed < 5, edition="carnival")
    assert tally["ending out"] > 20


def test_effects_take_place_in_order_and_a_penalty_knows_its_source():
    hands = ["red-boomerang red-1", "blue-1 blue-2", "blue-3 blue-4"]
    rules = Rules("carnival", stacking="same")
    game = Game.from_position(rules, hands=hands, discards="red-5", draw="green-1 green-2")
    events = game.apply("play red-boomerang")
    assert [event["type"] for event in events] == ["play", "reverse", "penalty", "turn"]
    assert (game.turn, game.view(None).penalty) == (2, {"by": 0, "count": 2, "unit": "cards"})


def test_its_own_mark_is_in_views_samples_and_copies_and_pays_for_its_own_second_way():
    hands = ["red-booth red-ride red-1", "red-2 blue-2 blue-3"]
    game = Game.from_position(Rules("carnival"), hands=hands, discards="red-5")
    assert "play red-ride @1 flex" not in game.legal_moves()
    game.apply("play red-booth")
    game.apply("play red-2")
    view = View.from_dict(game.view(0).to_dict(), game.view(0).events)
    for twin in game.copy(), pickle.loads(pickle.dumps(game)), Game.from_view(view, seed=1), game:
        assert twin.view(1).to_dict()["ticket"] == [True, False]
        twin.apply("play red-ride @1 flex")
        assert (twin.view(1).marks, twin.view(1).hand) == ({"ticket": [False, False]}, ["red-1"])


def test_two_prints_of_one_name_are_refused():
    with pytest.raises(ValueError, match="twice: wild is printed twice"):
        Edition("twice", "Twice", "", [Print("wild", "Wild", 4, 50), Print("wild", "Wild", 2, 9)])


def test_an_effect_that_asks_a_question_must_come_last():
    with pytest.raises(ValueError, match="zap: an effect that may ask a question must come last"):
        Print("zap", "Zap", 1, 20, [effects.Penalty(2), effects.Skip(1)])


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_and_the_hints_use_its_second_way(level):
    hands = ["blue-ride green-1 green-2 green-3 green-4 yellow-1 yellow-2", "red-2", "red-3 red-4"]
    draw = "blue-1 blue-2 blue-3 blue-4"
    marks = {"ticket": [True, False, False]}
    rules = Rules("carnival", "official")
    game = Game.from_position(rules, hands=hands, discards="blue-5", draw=draw, marks=marks)
    seeds = range(1 if level == "expert" else 12)
    assert "play blue-ride @1 flex uno" in [make_bot(level, n).choose(game.view(0)) for n in seeds]
    assert hint(game.view(0)) == ("play blue-ride @1 flex", "swap_hands")


def test_hard_plays_cards_that_it_was_never_tuned_on_sensibly():
    wins = Counter()
    for seed in range(150):
        game = Game(Rules("carnival", "official"), 2, seed=seed, first=seed % 2)
        bots = [make_bot("hard", seed), make_bot("random", seed)]
        while game.turn is not None:
            game.apply(bots[game.turn].choose(game.view(game.turn)))
        wins[game.round_winner] += 1
    assert wins[0] > 1.5 * wins[1]


def test_rules_carry_their_edition_to_a_process_that_has_never_heard_of_it():
    code = "import pickle, sys; print(len(pickle.load(sys.stdin.buffer).draw_pile))"
    game = pickle.dumps(Game(Rules("carnival"), 2, seed=1))
    done = subprocess.run([sys.executable, "-c", code], input=game, capture_output=True, timeout=60)
    assert done.stdout.split() == [b"209"]


def test_rl_encodes_it():
    rl = pytest.importorskip("drawfour.rl")
    env, rng = rl.env(Rules("carnival", stacking="higher"), 3, max_steps=150), random.Random(1)
    assert (env.encoding.version, len(env.encoding.faces)) == (3, 79)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, ended, cut_off, _ = env.last()
        if ended or cut_off:
            break
        assert env.observation_space(agent).contains(seen)
        assert (seen["observation"] == env.encoding.observe(env.view(agent))).all()
        assert (seen["action_mask"] == env.encoding.action_mask(env.view(agent))).all()
        env.step(rng.choice(seen["action_mask"].nonzero()[0]))


def test_the_simulator_plays_it():
    assert "normal" in run(
        "simulate",
        "--edition",
        "carnival",
        "--bots",
        "normal,hard",
        "--rounds",
        "20",
        "--workers",
        "1",
    )


def test_the_terminal_explains_and_plays_it():
    told = " ".join(run("rules", "--edition", "carnival").split())
    assert "Everyone's ticket starts off." in told
    assert "Flex side, for your ticket: Swap hands with a player of your choice." in told
    played = run("play", "--edition", "carnival", "--seed", "1", typed="1\n" * 400)
    assert all(words in played for words in ("Ticket off", "Ticket ON", "Your ticket comes on."))
