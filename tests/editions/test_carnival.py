"""With nothing but its own file, an edition works in every part of the library."""

import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest
from editions import carnival
from engine.conformance.properties import check_round

from drawfour import Game, Rules
from drawfour.bots import LEVELS, make_bot
from drawfour.bots.advice import hint
from drawfour.engine import describe
from drawfour.engine.editions import Print, effects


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
    assert (len(rules.deck), len(cards)) == (200, 20)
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


def test_an_effect_that_asks_a_question_must_come_last():
    with pytest.raises(ValueError, match="zap: an effect that may ask a question must come last"):
        Print("zap", "Zap", 1, 20, [effects.Penalty(2), effects.Skip(1)])


def test_all_five_bots_and_hints_play_it():
    game = Game(Rules("carnival", "official", hand_size=3), 5, seed=3)
    bots = [make_bot(level, 1) for level in LEVELS]
    searches = 0
    while game.turn is not None:
        view = game.view(game.turn)
        move, _ = hint(view)
        assert move in view.moves
        # Searching is slow in plain Python.
        searches += LEVELS[game.turn] == "expert" and len(view.moves) > 2
        game.apply(move if searches > 2 and game.turn == 4 else bots[game.turn].choose(view))
    assert searches >= 2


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
    assert done.stdout.split() == [b"185"]


def test_rl_encodes_it():
    rl = pytest.importorskip("drawfour.rl")
    env, rng = rl.env(Rules("carnival", stacking="higher"), 3, max_steps=150), random.Random(1)
    assert (env.encoding.version, len(env.encoding.faces)) == (2, 71)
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
