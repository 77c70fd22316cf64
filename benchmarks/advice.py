"""Checks the guide's advice on when each special is worth playing. See docs/real-cards.md.

python benchmarks/advice.py [ROUNDS] [EDITION...]

Four `normal` bots play by the official rules. Where one could play either a special or a plain
card, both lines are played out by `hard` bots. The figures are the points of win rate that the
special gains: when the guide advises it, and otherwise, each with its 95% interval.
"""

import sys
from collections import Counter, defaultdict
from math import sqrt
from statistics import fmean, stdev

from drawfour import Game, Rules
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS, describe
from drawfour.web._guide import advice_for

SEATS, PLAYOUTS, NEARLY_OUT = 4, 12, 2


def is_advised(advice: str, game: Game, same_color: int) -> bool:
    mine, after, across, before = (
        len(game.hands[(game.turn + step * game.direction) % SEATS]) for step in range(SEATS)
    )
    fewest = min(after, across, before)
    return {
        **dict.fromkeys(["skip", "penalty", "roulette"], after <= NEARLY_OUT),
        **dict.fromkeys(["others_draw", "target_draws"], fewest <= NEARLY_OUT),
        "reverse": after <= NEARLY_OUT < before,
        "skip_all": mine <= 3,
        "swap": fewest <= NEARLY_OUT < mine - 1,
        "shuffle_hands": mine - 1 > max(after, across, before),
        "discard_all": same_color >= 3,
        "flip": True,
        "wild": False,
    }[advice]


def wins(game: Game, move: object, seed: int) -> float:
    """Over deals of the cards that its player cannot see."""
    view, won = game.view(game.turn), 0
    for n in range(PLAYOUTS):
        line = Game.from_view(view, seed=seed * PLAYOUTS + n)
        line.apply(f"{move} uno")
        won += line.playout("hard") == game.turn
    return won / PLAYOUTS


def gains(rules: Rules, seed: int) -> dict[tuple[str, bool], float]:
    """From one round: the first position of each kind, so that the samples are independent."""
    sides = {side["name"]: side for side in describe(rules)["sides"]}
    cards = {(s, face): card for s in sides for card in sides[s]["cards"] for face in card["faces"]}
    game, bot, found = Game(rules, SEATS, seed=seed), make_bot("normal", seed), {}
    for _ in range(2000):
        if game.turn is None:
            break
        faces = [getattr(card, game.side).name for card in game.hands[game.turn]]
        color_of = {face: cards[game.side, face]["faces"][face] for face in faces}
        colors = Counter(filter(None, map(color_of.get, faces)))
        # The likeliest way to play each: for the longest color, and against the shortest hand.
        plays = sorted(
            (move for move in game.legal_moves() if move.face),
            key=lambda move: (
                -colors[move.color or color_of[move.face]],
                0 if move.target is None else len(game.hands[move.target]),
            ),
        )
        plain, specials = [], {}
        for move in plays:
            card = cards[game.side, move.face]
            if card["number"] or not (card["effects"] or colors):
                plain += [move] * (move.target is None and not move.flex)
            elif move.flex == bool(card["flex"]) and not (
                card["restricted"] and colors[game.color]
            ):
                specials.setdefault(advice_for(card, sides[game.side]), move)
        for advice, move in specials.items() if plain else ():
            kind = advice, is_advised(advice, game, colors[color_of[move.face]])
            if kind not in found:
                found[kind] = wins(game, move, seed) - wins(game, plain[0], seed)
        game.apply(bot.choose(game.view(game.turn)))
    return found


def figure(sample: list[float]) -> str:
    if len(sample) < 2:
        return "-"
    margin = 1.96 * stdev(sample) / sqrt(len(sample))
    return f"{100 * fmean(sample):+.1f} ±{100 * margin:.1f} ({len(sample)})"


def main() -> None:
    rounds, *editions = sys.argv[1:] or ["2000"]
    print("| edition | advice | when advised | otherwise |\n|---|---|---|---|")
    for edition in editions or EDITIONS:
        samples = defaultdict(list)
        for seed in range(int(rounds)):
            for kind, gain in gains(Rules(edition, "official"), seed).items():
                samples[kind].append(gain)
        for advice in sorted({advice for advice, _ in samples}):
            both = " | ".join(figure(samples[advice, advised]) for advised in (True, False))
            print(f"| {edition} | {advice} | {both} |", flush=True)


if __name__ == "__main__":
    main()
