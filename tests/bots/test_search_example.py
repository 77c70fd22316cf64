import runpy
from pathlib import Path

from drawfour import Game, Rules
from drawfour.bots import make_bot

EXAMPLE = Path(__file__).parents[2] / "examples" / "search_bot.py"
SearchBot = runpy.run_path(str(EXAMPLE))["SearchBot"]


def test_it_finds_a_chain_that_wins_at_once():
    hands = ["red-1 red-skip red-draw2", "red-7"]
    game = Game.from_position(Rules("classic", "official"), hands=hands, discards="red-9")
    bot = SearchBot(1, playouts=60)
    while game.turn == 0:
        game.apply(bot.choose(game.view(0)))
    assert game.round_winner == 0


def test_it_plays_whole_rounds_and_answers_out_of_turn():
    for rules in Rules("no-mercy"), Rules("flip", "official", jump_in=True, hand_size=3):
        game, bots = Game(rules, 2, seed=1), [SearchBot(1, playouts=2), make_bot("easy", 1)]
        while (turn := game.turn) is not None:
            seat = 1 - turn if bots[1 - turn].choose(game.view(1 - turn)) == "catch @1" else turn
            game.apply(bots[seat].choose(game.view(seat)), seat)
        assert bots[0].choose(game.view(0)) is None
