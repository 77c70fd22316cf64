"""An information-set search: try each move in many deals that fit the view, and keep the best.

cd examples && drawfour simulate --bots search_bot:SearchBot,normal --rounds 200
"""

import random

from drawfour import Game, Move, View


class SearchBot:
    def __init__(self, seed: int | None = None, playouts: int = 2000) -> None:
        self.random = random.Random(seed)
        self.playouts = playouts

    def choose(self, view: View) -> Move | None:
        for move in view.moves:
            if move.action in ("uno", "catch"):
                return move
        if view.turn != view.seat:
            return None
        # Sequential halving: the worse half drops out, and the rest get more deals.
        moves = view.moves
        wins = dict.fromkeys(moves, 0)
        halvings = (len(moves) - 1).bit_length()
        while len(moves) > 1:
            for _ in range(self.playouts // halvings // len(moves) + 1):
                # All moves meet the same deal and the same luck, so that luck mostly cancels.
                seed = self.random.getrandbits(64)
                deal = Game.from_view(view, seed=seed)
                for move in moves:
                    game = deal.copy()
                    game.apply(move.with_uno())
                    wins[move] += game.playout("hard", seed=seed) == view.seat
            moves = sorted(moves, key=wins.__getitem__, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0].with_uno()
