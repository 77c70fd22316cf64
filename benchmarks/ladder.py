"""The figures in docs/ladder.md: how hard each rung is, and what its feats and its habit are worth.

python benchmarks/ladder.py [ROUNDS] [RIVAL...]

Bots sit in the person's seat. For the feats and the habits, `hard` stands in for an `expert` rival.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable
from math import sqrt

from msgspec.structs import replace

from drawfour import Game, Move, View
from drawfour.bots.fast import table_bot
from drawfour.bots.habits import by_habit
from drawfour.players._story import Deeds, Story
from drawfour.players.solo._feats import FEATS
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


def _near_the_end(view: View, move: Move, held: str) -> bool | None:
    """On coming down to two cards: whether one of them matches."""
    if move.face is None or len(view.hand) != 3:
        return None
    left = Counter(view.hand) - Counter([move.face])
    return any(re.search(held, face) for face in left)


def _bluff(view: View, move: Move) -> bool | None:
    big = move.face == "wild-draw4" and len(view.hand) >= 5
    return any(face.startswith(f"{view.color}-") for face in view.hand) if big else None


def _kept_bigger(view: View, move: Move) -> bool | None:
    sizes = {face: int(n[1]) for face in view.hand if (n := re.search(r"draw(\d+)", face))}
    return sizes[move.face] < max(sizes.values()) if move.face in sizes else None


def _flipped_back(view: View, move: Move) -> bool | None:
    faces = {each.face.endswith("flip") for each in view.moves if each.face}
    return "flip" in str(move) if view.side == "dark" and len(faces) == 2 else None


# What a player can rely on, asked of each of the rival's moves; `None` where it does not apply.
SIGNS: dict[str, tuple[str, Callable[[View, Move], bool | None]]] = {
    "Pip": ("forgets Uno", lambda v, m: not m.uno if m.face and len(v.hand) == 2 else None),
    "Waffles": ("has a draw card among his last two", lambda v, m: _near_the_end(v, m, "draw")),
    "Bongo": ("has a Skip among his last two", lambda v, m: _near_the_end(v, m, "skip")),
    "Otto": (
        "swaps for a bigger hand",
        lambda v, m: None if m.target is None else v.counts[m.target] >= len(v.hand) > 1,
    ),
    "Sprocket": ("has a special among its last two", lambda v, m: _near_the_end(v, m, r"d$|-\D")),
    "Luna": ("flips back when she has a choice", _flipped_back),
    "Billy": ("has green among his last two", lambda v, m: _near_the_end(v, m, "green")),
    "Slick": ("bluffs with a Draw Four from five cards or more", _bluff),
    "Gnash": ("keeps a bigger draw card than he plays", _kept_bigger),
    "Duchess": (
        "challenges when she may",
        lambda v, m: m.action == "challenge" if "challenge" in v.moves else None,
    ),
}


def play(
    rival: Character,
    levels: list[str],
    seed: int,
    trick: Trick | None = None,
    signs: Counter[bool | None] | None = None,
) -> Deeds:
    """The person starts, as at a new table. Whoever can move out of turn does so first."""
    bots = [table_bot(level, seed * 10 + seat) for seat, level in enumerate(levels)]
    game = Game(rival.rules, len(bots), seed=seed)
    while (turn := game.turn) is not None:
        for seat in [*(seat for seat in range(len(bots)) if seat != turn), turn]:
            if not game.legal_moves(seat):
                continue
            view, its = game.view(seat), rival.habit if seat == 1 else None
            move = (trick and seat == 0 and trick(view)) or by_habit(its, bots[seat], view, None)
            if move and seat == turn == 1 and signs is not None:
                signs[SIGNS[rival.name][1](view, move)] += 1
            if move:
                game.apply(move, seat=seat)
                break
    record = Record(game.rules)
    record.add(game)
    steps, seats = record.rounds[0].steps, list(range(len(bots)))
    players = [Player(seat, "", 0, levels[seat] if seat else None) for seat in seats]
    return Deeds(FinishedRound("", 0, 1, {}, steps, players, seats), Story(steps), 0)


def share(hits: int, rounds: int) -> str:
    rate = hits / rounds
    return f"{rate:.1%} ±{196 * sqrt(rate * (1 - rate) / rounds):.1f}"


def habit(rival: Character, rounds: int) -> None:
    levels = ["normal", *(level.replace("expert", "hard") for level in rival.bots)]
    for name, who in ("with", rival), ("without", replace(rival, habit=None)):
        signs: Counter[bool | None] = Counter()
        for seed in range(rounds):
            play(who, levels, seed, signs=signs)
        chances = signs[True] + signs[False]
        print(f"  {SIGNS[rival.name][0]}, {name} the habit: {share(signs[True], chances)}")


def measure(rival: Character, rounds: int) -> None:
    count = rounds // EXPERT_SHARE if "expert" in rival.bots else rounds
    wins = sum(play(rival, ["normal", *rival.bots], seed).won for seed in range(count))
    print(f"{rival.name}: normal wins {share(wins, count)}")
    habit(rival, rounds // 4)
    others = [level.replace("expert", "hard") for level in rival.bots]
    earned: Counter[tuple[str, str]] = Counter()
    for level in "hard", "random":
        for seed in range(rounds):
            deeds = play(rival, [level, *others], seed)
            earned.update((level, feat) for feat in rival.feats if FEATS[feat](deeds))
    for feat in rival.feats:
        hard, anyone = earned["hard", feat], earned["random", feat]
        verdict = "" if hard >= 2 * anyone else ": LESS THAN TWICE"
        print(f"  {feat}: hard {share(hard, rounds)}, random {share(anyone, rounds)}{verdict}")
    if rival.name in TRICKS:
        level, rule = TRICKS[rival.name]
        without, using = (
            sum(play(rival, [level, *others], seed, trick).won for seed in range(rounds))
            for trick in (None, rule)
        )
        print(f"  {level} wins {share(without, rounds)}, using the habit {share(using, rounds)}")


if __name__ == "__main__":
    for name in sys.argv[2:] or RIVALS:
        measure(RIVALS[name], int(sys.argv[1]) if sys.argv[1:] else 2000)
