"""The figures in docs/ladder.md: how hard each rung is, and what its feats and its habit are worth.

python benchmarks/ladder.py [ROUNDS] [RIVAL...]

Bots sit in the person's seat. For the feats and the habits, `hard` stands in for an `expert` rival.
"""

import sys
from collections import Counter
from collections.abc import Callable
from math import sqrt

from drawfour import Game, Move, View
from drawfour.bots.fast import table_bot
from drawfour.bots.habits import HABITS, by_habit
from drawfour.players._feats import FEATS
from drawfour.players._story import Deeds, Story
from drawfour.record import Record
from drawfour.table import RIVALS, Character, FinishedRound, Player

# A round with `expert` takes about a hundred times as long.
EXPERT_SHARE = 10

Trick = Callable[[View], Move | None]


def _first(view: View, wanted: Callable[[Move], bool]) -> Move | None:
    return next((move.with_uno() for move in view.moves if wanted(move)), None)


def _catch(view: View) -> Move | None:
    return _first(view, lambda move: move.action == "catch")


def _doubt_slick(view: View) -> Move | None:
    if view.penalty is None or view.penalty["by"] != 1:
        return None
    action = "challenge" if view.counts[1] >= 4 else "accept"
    return _first(view, lambda move: move.action == action)


def _bluff_duchess(view: View) -> Move | None:
    due = view.direction == 1 and view.counts[1] <= 3
    color = Counter(face.split("-")[0] for face in view.hand if "wild" not in face).most_common(1)
    return _first(view, lambda m: due and m.face == "wild-draw4" and m.color in dict(color))


# Where a habit can be used by one simple rule: the level that lacks the rule, and the rule.
TRICKS: dict[str, tuple[str, Trick]] = {
    "Pip": ("easy", _catch),
    "Slick": ("normal", _doubt_slick),
    "Duchess": ("normal", _bluff_duchess),
}


def play(
    rival: Character, levels: list[str], seed: int, trick: Trick | None = None
) -> tuple[Deeds, int]:
    """Also says how many of the rival's moves its habit changed.

    The person starts, as at a new table. Whoever can move out of turn does so first.
    """
    bots = [table_bot(level, seed * 10 + seat) for seat, level in enumerate(levels)]
    plain = table_bot("hard" if levels[1] == "expert" else levels[1], seed)
    game, changed, rating = Game(rival.rules, len(bots), seed=seed), 0, HABITS[rival.habit or ""]
    while (turn := game.turn) is not None:
        for seat in [*(seat for seat in range(len(bots)) if seat != turn), turn]:
            if not game.legal_moves(seat):
                continue
            view, habit = game.view(seat), rival.habit if seat == 1 else None
            move = (trick and seat == 0 and trick(view)) or by_habit(habit, bots[seat], view, None)
            if habit and move and levels[0] == "normal" and (other := plain.choose(view)):
                changed += rating(view, move) > rating(view, other)
            if move:
                game.apply(move, seat=seat)
                break
    record = Record(game.rules)
    record.add(game)
    steps, seats = record.rounds[0].steps, list(range(len(bots)))
    players = [Player(seat, "", 0, levels[seat] if seat else None) for seat in seats]
    return Deeds(FinishedRound("", 0, 1, {}, steps, players, seats), Story(steps), 0), changed


def share(hits: int, rounds: int) -> str:
    rate = hits / rounds
    return f"{rate:.1%} ±{196 * sqrt(rate * (1 - rate) / rounds):.1f}"


def measure(rival: Character, rounds: int) -> None:
    count = rounds // EXPERT_SHARE if "expert" in rival.bots else rounds
    wins = changed = 0
    for seed in range(count):
        deeds, moves = play(rival, ["normal", *rival.bots], seed)
        wins, changed = wins + deeds.won, changed + moves
    print(f"{rival.name}: normal wins {share(wins, count)}")
    print(f"  the habit changes {changed / count:.2f} moves a round", flush=True)

    others = [level.replace("expert", "hard") for level in rival.bots]
    earned: Counter[tuple[str, str]] = Counter()
    for level in "hard", "random":
        for seed in range(rounds):
            deeds, _ = play(rival, [level, *others], seed)
            earned.update((level, feat) for feat in rival.feats if FEATS[feat](deeds))
    for feat in rival.feats:
        hard, anyone = earned["hard", feat], earned["random", feat]
        verdict = "" if hard >= 2 * anyone else ": LESS THAN TWICE"
        print(f"  {feat}: hard {share(hard, rounds)}, random {share(anyone, rounds)}{verdict}")
    if rival.name in TRICKS:
        level, rule = TRICKS[rival.name]
        without, using = (
            sum(play(rival, [level, *others], seed, trick)[0].won for seed in range(rounds))
            for trick in (None, rule)
        )
        print(f"  {level} wins {share(without, rounds)}, using the habit {share(using, rounds)}")


if __name__ == "__main__":
    for name in sys.argv[2:] or RIVALS:
        measure(RIVALS[name], int(sys.argv[1]) if sys.argv[1:] else 2000)
