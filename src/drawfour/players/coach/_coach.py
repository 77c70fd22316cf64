"""The coach. It is given one seat's views and nothing else, so it cannot judge by hidden cards.

First every option of every decision is tried in imagined rounds. The best of many noisy figures
flatters itself, so each suspect is then measured again on fresh rounds, and only those count.
"""

from collections.abc import Callable, Collection, Generator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice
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
    results: list[list[float]]
    turns_left: int | None

    def against(self, move: Move) -> "Decision":
        return replace(self, moves=[self.moves[0], move], results=[])

    def advised(self) -> Move:
        found = hint(self.view, self.turns_left)
        return found[0] if found and found[0] in self.moves else self.moves[0]

    def reason(self, option: int, instead_of: int = 0) -> str:
        return reason_for(self.view, self.moves[option], self.turns_left, self.moves[instead_of])

    def best_explained(self) -> Move:
        """Advice with a reason teaches more, so it need gain only half as much as the best."""
        others = sorted(range(1, len(self.moves)), key=self.chance, reverse=True)
        near = (n for n in others if self.cost(n)[0] >= self.cost()[0] / 2 and self.reason(n))
        return self.moves[next(near, others[0])]

    def sample(self, samples: int, seed: int) -> None:
        more = outcomes(
            self.view, self.moves, samples, seed, turns=_TURNS, turns_left=self.turns_left
        )
        before = self.results or [[] for _ in more]
        self.results = [old + new for old, new in zip(before, more, strict=True)]

    def chance(self, option: int = 0) -> float:
        return fmean(self.results[option])

    def cost(self, option: int | None = None) -> tuple[float, float]:
        """What that move gains, or the best other one, and the standard error of that."""
        other = self.results[option or max(range(1, len(self.moves)), key=self.chance)]
        gains = [better - played for better, played in zip(other, self.results[0], strict=True)]
        return fmean(gains), _error(gains)


def _error(values: list[float]) -> float:
    return float(stdev(values) / len(values) ** 0.5)


def go_over(
    rules: Rules, steps: list[Step], seat: int, automatic: Collection[int], countdown: Sequence[int]
) -> tuple[list[Decision], list[MissedUno]]:
    """Raises `MismatchError` for a round that today's rules do not bear out."""
    own = [n for n, step in enumerate(steps) if step.get("seat") == seat and n not in automatic]
    judged = set(own[-MOST_DECISIONS:])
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
                turns_left = countdown[number - 1] if countdown else None
                decisions.append(Decision(number, moves, view, [], turns_left))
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
    skipped = sum(number in automatic for number in moved)
    made, missed = go_over(rules, steps, seat, automatic, countdown)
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
    worst = sorted(choices, key=lambda d: -sum(d.cost()))
    pairs = (d.against(d.best_explained()) for d in worst)
    suspects = [*islice((d for d in pairs if not sheds_more(d.view, *d.moves)), _SUSPECTS)]
    checks = suspects * _CHECK_PASSES
    for done, suspect in enumerate(checks):
        if spent() >= 1:
            break
        cost, error = suspect.cost() if suspect.results else (least, 0)
        if cost + _ERRORS * error >= least:
            suspect.sample(_CHECK_BATCH, next(seeds))
        yield _SURVEY_SHARE + (1 - _SURVEY_SHARE) * done / len(checks)

    checked = [suspect for suspect in suspects if suspect.results]
    bars = [max(least, _ERRORS * decision.cost()[1]) for decision in checked]
    proven = [d for d, bar in zip(checked, bars, strict=True) if d.cost()[0] > bar]
    proven.sort(key=lambda decision: -decision.cost()[0])
    # Figures alone teach little, so they are shown only where there is nothing else.
    worst = [decision for decision in proven if decision.reason(1)][:MOST_MISTAKES] or proven[:1]
    tried = {d.step: d.results[0] for d in seen + worst}.items()
    whole = len(moved) - skipped <= MOST_DECISIONS
    return Review(
        chances=[Estimate(step, round(fmean(r), 3), round(2 * _error(r), 3)) for step, r in tried],
        mistakes=[_mistake(decision) for decision in sorted(worst, key=lambda d: d.step)],
        noise=round(max(bars, default=least), 3),
        choices=sum(len(decision.moves) > 1 for decision in made),
        caught=sum(step.get("move") == f"catch @{seat}" for step in steps),
        complete=whole and len(seen) == len(made) and len(checked) == len(suspects),
        missed_unos=missed,
        automatic=skipped,
        needless_draws=_needless_draws(choices),
    )


def _needless_draws(choices: list[Decision]) -> int:
    """One who is far behind loses little by each, so they are weighed together.

    Each is compared with the hint, which was not picked for its figures and so does not flatter.
    """
    costs = []
    for decision in choices:
        if decision.moves[0].action == "draw" and (advised := decision.advised()).face:
            costs.append(decision.cost(decision.moves.index(advised)))
    proven = sum(cost for cost, _ in costs) > _ERRORS * hypot(*(error for _, error in costs))
    return len(costs) if proven and len(costs) >= _HABIT else 0


def _mistake(d: Decision) -> Mistake:
    played, better = map(str, d.moves)
    return Mistake(d.step, played, better, round(d.chance(), 3), round(d.chance(1), 3), d.reason(1))
