"""OpenSpiel's own search, which asserts that every sample has its root's information state."""

import os
import random
import runpy
from pathlib import Path

import pytest

from drawfour import Game, Rules
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS


@pytest.fixture(scope="module")
def example():
    if not os.environ.get("CI"):
        pytest.importorskip("pyspiel")
    return runpy.run_path(str(Path(__file__).parents[1] / "examples" / "open_spiel_bot.py"))


def test_it_finds_a_chain_that_wins_at_once(example):
    hands = ["red-1 red-skip red-draw2", "red-7"]
    game = Game.from_position(Rules("classic", "official"), hands=hands, discards="red-9")
    bot = example["IsmctsBot"](1, simulations=100)
    while game.turn == 0:
        game.apply(bot.choose(game.view(0)))
    assert game.round_winner == 0


@pytest.mark.parametrize("edition", EDITIONS)
def test_it_searches_from_a_real_game_part_way_through(example, edition):
    game, rival = Game(Rules(edition, "official"), 3, seed=1), make_bot("normal", 1)
    bot, searched = example["IsmctsBot"](1, simulations=12), 0
    for step in range(16):
        view = game.view(game.turn)
        move = (bot if step >= 8 else rival).choose(view)
        assert move.marked(None, False) in view.moves
        searched += step >= 8 and len(view.moves) > 1
        game.apply(move)
    assert searched

    # The root is the real game here, where the bot's own is a sample already.
    spiel, rng = example["SpielGame"](game.rules, 3), random.Random(1)
    root = example["State"](spiel, Game(game.rules, 3, seed=1))
    while len(root.history()) < 8 or len(root.legal_actions()) == 1:
        root.apply_action(root.legal_actions()[-1])
    search = example["ismcts"].ISMCTSBot(spiel, example["Playouts"](), 1.0, 12)
    search.set_resampler(
        lambda state, seat: example["State"](
            spiel, Game.from_view(state.game.view(seat), seed=rng.getrandbits(32))
        )
    )
    assert search.step(root) in root.legal_actions()
