"""Legal rules under which a round need never end. Whatever plays it stops all the same."""

import pytest

from drawfour import Game, Rules
from drawfour.arena import simulate
from drawfour.bots.advice import outcomes

ENDLESS = {
    "storms": (Rules(jump_in=True, cards={"storm": {"copies": 2, "effect": "all-draw-10"}}), 4),
    "flip": (Rules("flip", "official", jump_in=True, draw_until_playable=True), 10),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_simulation_counts_every_move_against_its_limit(name):
    rules, players = ENDLESS[name]
    results = simulate(["normal"] * players, rules, rounds=30, seed=1, max_turns=50)
    assert results["moves"] <= 30 * (50 + 50) * 4
    assert results["cut_off"] > 0


@pytest.mark.parametrize("name", ENDLESS)
def test_playouts_and_searches_end(name, monkeypatch):
    monkeypatch.setattr("drawfour.game._playout.MOST_TURNS", 100)
    rules, players = ENDLESS[name]
    for seed in range(20):
        game = Game(rules, players, seed=seed)
        assert (
            len(outcomes(game.view(game.turn), game.legal_moves()[:1], 1, seed, turns=40)[0]) == 1
        )
        assert game.playout("normal") in range(players)


def test_an_rl_step_returns_though_the_bots_skip_the_agent_for_ever():
    rl = pytest.importorskip("drawfour.rl")
    env = rl.RoundEnv(Rules("classic", "official", draw_until_playable=True), ["normal"] * 2)
    # The agent hoards the deck, and the bots hand the same few Skips back and forth.
    _, info = env.reset(seed=110)
    for _ in range(100):
        _, _, ended, cut_off, info = env.step(info["action_mask"].argmax())
        if ended or cut_off:
            break
    assert (ended, cut_off) == (False, True)
