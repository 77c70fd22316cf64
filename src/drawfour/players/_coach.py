"""The coach. It is given one seat's views and nothing else, so it cannot judge by hidden cards.

First every option of every decision is tried in imagined rounds. The best of many noisy figures
flatters itself, so each suspect is then measured again on fresh rounds, and only those count.
"""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from math import hypot
from statistics import fmean, stdev

from msgspec import Struct

from drawfour import Move, Rules, View
from drawfour.bots.advice import hint, outcomes, reason_for, sheds_more
from drawfour.engine import Step
from drawfour.game import Referee

MOST_MISTAKES = 3
# Of a longer round, only the last so many are looked at.
MOST_DECISIONS = 200
# A mistake costs at least this much of an even share of wins, and this many standard errors.
_LEAST_SHARE, _ERRORS = 0.06, 3
# Turns played out before the bots' judge estimates the rest.
_TURNS = 12
_SURVEY_BATCH, _SURVEY_PASSES, _SURVEY_SHARE = 16, 8, 0.6
_SUSPECTS, _CHECK_BATCH, _CHECK_PASSES = 6, 96, 8
# Fewer needless draws than this are no habit.
_HABIT = 3


class Estimate(Struct):
    step: int
    chance: float
    margin: float


class Mistake(Struct):
    step: int
    played: str
    better: str
    chance: float
    better_chance: float
    # For the better move: a hint's code, or none if only the figures speak for it.
    reason: str = ""


class MissedUno(Struct):
    step: int
    caught: bool = False


class Review(Struct):
    """Stored, so fields may only be added."""

    chances: list[Estimate]
    mistakes: list[Mistake]
    noise: float
    choices: int
    caught: int
    complete: bool
    missed_unos: list[MissedUno] = []
    # Moves that the timer or a stand-in made, which are not judged.
    automatic: int = 0
    # Draws where a card should have been played, if there were enough of them to be a habit.
    needless_draws: int = 0


@dataclass
class Decision:
    """`moves` has the one that was played first, and `results` a row for each."""

    step: int
    moves: list[Move]
    view: View
    results: list[list[float]] = field(default_factory=list)
    turns_left: int | None = None

    def sample(self, samples: int, seed: int) -> None:
        more = outcomes(
            self.view, self.moves, samples, seed, turns=_TURNS, turns_left=self.turns_left
        )
        before = self.results or [[] for _ in more]
        self.results = [old + new for old, new in zip(before, more, strict=True)]

    def chance(self, option: int = 0) -> float:
        return fmean(self.results[option])

    def best_other(self) -> int:
        return max(range(1, len(self.moves)), key=self.chance)

    def cost(self, option: int | None = None) -> tuple[float, float]:
        """What that move gains, or the best other one, and the standard error of that."""
        other = self.results[self.best_other() if option is None else option]
        gains = [better - played for better, played in zip(other, self.results[0], strict=True)]
        return fmean(gains), _error(gains)


def _error(values: list[float]) -> float:
    return float(stdev(values) / len(values) ** 0.5)


def _go_over(
    rules: Rules, steps: list[Step], seat: int, judged: Collection[int], automatic: Collection[int]
) -> tuple[list[Decision], list[MissedUno]]:
    """Raises `MismatchError` for a round that today's rules do not bear out."""
    referee = Referee.replay(rules, steps[0])
    decisions: list[Decision] = []
    missed: list[MissedUno] = []
    exposed = False
    for number, step in enumerate(steps[1:], start=1):
        if number in judged and referee.game.turn == seat:
            view = referee.game.view(seat)
            options = [move for move in view.moves if move.action not in ("uno", "catch")]
            if (played := Move.parse(step["move"]).marked(None, False)) in options:
                moves = [played, *(move for move in options if move != played)]
                decisions.append(Decision(number, moves, view))
        referee.follow(step)
        if exposed and step["move"] == "uno" and step["seat"] == seat:
            missed.pop()
        elif exposed and step["move"] == f"catch @{seat}":
            missed[-1].caught = True
        exposed = exposed and seat in referee.exposed
        own_play = step["seat"] == seat and step["move"].startswith("play")
        if own_play and number not in automatic and seat in referee.exposed:
            exposed = True
            missed.append(MissedUno(number))
    return decisions, missed


def study(
    rules: Rules,
    steps: list[Step],
    seat: int,
    spent: Callable[[], float],
    automatic: Collection[int] = (),
    countdown: Sequence[int] = (),
) -> Generator[float, None, Review]:
    """Yields its progress and returns the review. It stops short when `spent` reaches 1."""
    moved = [number for number, step in enumerate(steps) if step.get("seat") == seat]
    own = [number for number in moved if number not in automatic]
    made, missed = _go_over(rules, steps, seat, set(own[-MOST_DECISIONS:]), automatic)
    for decision in made if countdown else ():
        decision.turns_left = countdown[decision.step - 1]
    least = _LEAST_SHARE / len(steps[0]["events"][0]["counts"])
    seeds = count()
    survey = made * _SURVEY_PASSES
    for done, decision in enumerate(survey):
        if spent() >= _SURVEY_SHARE:
            break
        decision.sample(_SURVEY_BATCH, next(seeds))
        yield _SURVEY_SHARE * done / len(survey)

    seen = [decision for decision in made if decision.results]
    choices = [decision for decision in seen if len(decision.moves) > 1]
    # The chances are those of the round, which may rightly be given up for the match.
    open_to_blame = [
        d for d in choices if not sheds_more(d.view, d.moves[0], d.moves[d.best_other()])
    ]
    suspects = [
        replace(d, moves=[d.moves[0], d.moves[d.best_other()]], results=[])
        for d in sorted(open_to_blame, key=lambda d: -sum(d.cost()))[:_SUSPECTS]
    ]
    checks = suspects * _CHECK_PASSES
    for done, suspect in enumerate(checks):
        if spent() >= 1:
            break
        if not suspect.results or _most_cost(suspect) >= least:
            suspect.sample(_CHECK_BATCH, next(seeds))
        yield _SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(checks)

    checked = [suspect for suspect in suspects if suspect.results]
    bars = [max(least, _ERRORS * decision.cost()[1]) for decision in checked]
    proven = [d for d, bar in zip(checked, bars, strict=True) if d.cost()[0] > bar]
    worst = sorted(proven, key=lambda decision: -decision.cost()[0])[:MOST_MISTAKES]
    whole = len(own) <= MOST_DECISIONS
    return Review(
        chances=[_estimate(d) for d in {d.step: d for d in seen + worst}.values()],
        mistakes=[_mistake(decision) for decision in sorted(worst, key=lambda d: d.step)],
        noise=round(max(bars, default=least), 3),
        choices=sum(len(decision.moves) > 1 for decision in made),
        caught=sum(step.get("move") == f"catch @{seat}" for step in steps),
        complete=whole and len(seen) == len(made) and len(checked) == len(suspects),
        missed_unos=missed,
        automatic=len(moved) - len(own),
        needless_draws=_needless_draws(choices),
    )


def _most_cost(decision: Decision) -> float:
    cost, error = decision.cost()
    return cost + _ERRORS * error


def _needless_draws(choices: list[Decision]) -> int:
    """One who is far behind loses little by each, so they are weighed together.

    Each is compared with the hint, which was not picked for its figures and so does not flatter.
    """
    costs = []
    for decision in choices:
        advised = (
            hint(decision.view, decision.turns_left) if decision.moves[0].action == "draw" else None
        )
        if advised is not None and advised[0].action == "play" and advised[0] in decision.moves:
            costs.append(decision.cost(decision.moves.index(advised[0])))
    proven = sum(cost for cost, _ in costs) > _ERRORS * hypot(*(error for _, error in costs))
    return len(costs) if proven and len(costs) >= _HABIT else 0


def _estimate(d: Decision) -> Estimate:
    return Estimate(d.step, round(d.chance(), 3), round(2 * _error(d.results[0]), 3))


def _mistake(d: Decision) -> Mistake:
    played, better = d.moves
    chances = round(d.chance(), 3), round(d.chance(1), 3)
    reason = reason_for(d.view, better, d.turns_left, instead_of=played)
    return Mistake(d.step, str(played), str(better), *chances, reason)
