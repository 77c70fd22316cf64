"""The table in docs/ladder.md: how often a bot in the person's seat beats each rival.

python benchmarks/ladder.py [ROUNDS] [RIVAL...]
"""

import sys
from math import sqrt

from drawfour import Game
from drawfour.bots import make_bot
from drawfour.table import RIVALS

# A round with `expert` takes about a hundred times as long.
EXPERT_SHARE = 10


def wins(name: str, level: str, seed: int) -> bool:
    """The person starts, as at a new table. Whoever can move out of turn does so first."""
    rival = RIVALS[name]
    bots = [make_bot(bot, seed * 10 + seat) for seat, bot in enumerate([level, *rival.bots])]
    game = Game(rival.rules, len(bots), seed=seed)
    while (turn := game.turn) is not None:
        for seat in [*(seat for seat in range(len(bots)) if seat != turn), turn]:
            if game.legal_moves(seat) and (move := bots[seat].choose(game.view(seat))):
                game.apply(move, seat=seat)
                break
    return game.round_winner == 0


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 2000
    for name in sys.argv[2:] or RIVALS:
        count = rounds // EXPERT_SHARE if "expert" in RIVALS[name].bots else rounds
        rate = sum(wins(name, "normal", seed) for seed in range(count)) / count
        margin = 1.96 * sqrt(rate * (1 - rate) / count)
        print(f"| {name} | {rate:.0%} ±{margin * 100:.0f} |", flush=True)


if __name__ == "__main__":
    main()
