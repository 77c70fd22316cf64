"""The coach. It is given one seat's views and nothing else, so it cannot judge by hidden cards.

First every option of every decision is tried in imagined rounds. The best of many noisy figures
flatters itself, so each suspect is then measured again on fresh rounds, and only those count.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import count
from statistics import fmean, stdev

from msgspec import Struct

from drawfour import Move, Rules, View
from drawfour.bots.advice import outcomes
from drawfour.engine import Referee, Step

MOST_MISTAKES = 3
# A mistake costs at least this much of a win, and this many standard errors.
LEAST_COST, _ERRORS = 0.03, 3
# Turns played out before the bots' judge estimates the rest.
_TURNS = 12
_SURVEY_BATCH, _SURVEY_PASSES, _SURVEY_SHARE = 16, 8, 0.6
_SUSPECTS, _CHECK_BATCH, _CHECK_PASSES = 6, 96, 8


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


class Review(Struct):
    chances: list[Estimate]
    mistakes: list[Mistake]
    noise: float
    choices: int
    caught: int
    complete: bool


@dataclass
class Decision:
    """`moves` has the one that was played first, and `results` a row for each."""

    step: int
    view: View
    moves: list[Move]
    results: list[list[float]] = field(default_factory=list)

    def sample(self, samples: int, seed: int) -> None:
        more = outcomes(self.view, self.moves, samples, seed, turns=_TURNS)
        before = self.results or [[] for _ in more]
        self.results = [old + new for old, new in zip(before, more, strict=True)]

    def chance(self, option: int = 0) -> float:
        return fmean(self.results[option])

    def best_other(self) -> int:
        return max(range(1, len(self.moves)), key=self.chance)

    def cost(self) -> tuple[float, float]:
        """What the best other move gains, and the standard error of that."""
        pairs = zip(self.results[self.best_other()], self.results[0], strict=True)
        gains = [other - played for other, played in pairs]
        return fmean(gains), _error(gains)


def _error(values: list[float]) -> float:
    return float(stdev(values) / len(values) ** 0.5)


def decisions(rules: Rules, steps: list[Step], seat: int) -> Iterator[Decision]:
    """Raises `MismatchError` for a round that today's rules do not bear out."""
    referee = Referee.replay(rules, steps[0])
    game = referee.game
    for number, step in enumerate(steps[1:], start=1):
        if step["seat"] == seat == game.turn:
            view = game.view(seat)
            options = [move for move in view.moves if move.action not in ("uno", "catch")]
            words = [word.partition("#")[0] for word in step["move"].split() if word != "uno"]
            played = [move for move in options if str(move) == " ".join(words)]
            if played:
                yield Decision(number, view, played + [m for m in options if m not in played])
        referee.follow(step)


def study(
    rules: Rules, steps: list[Step], seat: int, spent: Callable[[], float]
) -> Generator[float, None, Review]:
    """Yields its progress and returns the review. It stops short when `spent` reaches 1."""
    made = list(decisions(rules, steps, seat))
    seeds = count()
    survey = made * _SURVEY_PASSES
    for done, decision in enumerate(survey):
        if spent() >= _SURVEY_SHARE:
            break
        decision.sample(_SURVEY_BATCH, next(seeds))
        yield _SURVEY_SHARE * done / len(survey)

    seen = [decision for decision in made if decision.results]
    choices = [decision for decision in seen if len(decision.moves) > 1]
    suspects = [
        Decision(d.step, d.view, [d.moves[0], d.moves[d.best_other()]])
        for d in sorted(choices, key=lambda d: -sum(d.cost()))[:_SUSPECTS]
    ]
    checks = suspects * _CHECK_PASSES
    for done, suspect in enumerate(checks):
        if spent() >= 1:
            break
        if not suspect.results or _most_cost(suspect) >= LEAST_COST:
            suspect.sample(_CHECK_BATCH, next(seeds))
        yield _SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(checks)

    checked = [suspect for suspect in suspects if suspect.results]
    events = (event for step in steps for event in step["events"])
    proven = [decision for decision in checked if decision.cost()[0] > _bar(decision)]
    worst = sorted(proven, key=lambda decision: -decision.cost()[0])[:MOST_MISTAKES]
    return Review(
        chances=[_estimate(d) for d in {d.step: d for d in seen + worst}.values()],
        mistakes=[_mistake(decision) for decision in sorted(worst, key=lambda d: d.step)],
        noise=round(max(map(_bar, checked), default=LEAST_COST), 3),
        choices=sum(len(decision.moves) > 1 for decision in made),
        caught=sum(event["type"] == "catch" and event["target"] == seat for event in events),
        complete=len(seen) == len(made) and len(checked) == len(suspects),
    )


def _most_cost(decision: Decision) -> float:
    cost, error = decision.cost()
    return cost + _ERRORS * error


def _bar(decision: Decision) -> float:
    return max(LEAST_COST, _ERRORS * decision.cost()[1])


def _estimate(d: Decision) -> Estimate:
    return Estimate(d.step, round(d.chance(), 3), round(2 * _error(d.results[0]), 3))


def _mistake(d: Decision) -> Mistake:
    played, better = map(str, d.moves)
    return Mistake(d.step, played, better, round(d.chance(), 3), round(d.chance(1), 3))
