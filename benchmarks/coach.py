"""The coach's figures in docs/profiles.md: its reasons, and its tips for the score screen.

python benchmarks/coach.py [ROUNDS]

`random`, `easy` and `normal` take turns in the person's seat, in every edition, against one to
three `normal` bots. The reviews have no limit of time.
"""

import sys
from collections import Counter

from drawfour import Game, Rules
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS, Step
from drawfour.players._archive import KeptRound, Round, pack
from drawfour.players.coach._coach import Review, study
from drawfour.players.coach._tips import tip_for
from drawfour.record import Record

STUDENTS = ("random", "easy", "normal")


def played(seed: int, level: str) -> tuple[Rules, list[Step]]:
    rules = Rules([*EDITIONS][seed // 3 % len(EDITIONS)], target=0)
    game = Game(rules, 2 + seed // 18 % 3, seed=seed)
    bots = [make_bot("normal" if seat else level, seed + seat) for seat in range(game.players)]
    while (turn := game.turn) is not None:
        game.apply(bots[turn].choose(game.view(turn)))
    record = Record(rules)
    record.add(game)
    return rules, record.rounds[0].steps


def review_of(rules: Rules, steps: list[Step]) -> Review:
    work = study(rules, steps, 0, lambda: 0)
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def tips(level: str, rounds: int) -> None:
    kinds: Counter[str] = Counter()
    doubts = choices = 0
    for seed in range(rounds):
        rules, steps = played(3 * seed, level)
        body = pack(Round(1, rules.to_dict(), [], steps))
        tip = tip_for(KeptRound(body, 0, False, {}, 0, False, False, 0, False))
        kinds["advice" if tip.instead_of else "praise" if tip.move else "nothing"] += 1
        doubts, choices = doubts + tip.doubts, choices + tip.choices
    print(f"{level}: {doubts / choices:.0%} of {choices} choices doubted; tips: {dict(kinds)}")


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 108
    reviews = (review_of(*played(seed, STUDENTS[seed % 3])) for seed in range(rounds))
    reasons = Counter(mistake.reason for review in reviews for mistake in review.mistakes)
    print(f"{1 - reasons[''] / reasons.total():.0%} of {reasons.total()} have a reason: {reasons}")
    for level in *STUDENTS, "hard":
        tips(level, rounds // 3)


if __name__ == "__main__":
    main()
