import pytest

from drawfour import Game, Rules
from drawfour.bots import LEVELS, make_bot


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("edition", ["classic", "flip", "attack", "all-wild"])
def test_a_bot_plays_a_round_out(level, edition):
    game = Game(Rules(edition, "official"), 3, seed=1)
    bot = make_bot(level, 1)
    for _ in range(2000):
        if game.turn is not None:
            game.apply(bot.choose(game.view(game.turn)))
    assert game.round_winner is not None
