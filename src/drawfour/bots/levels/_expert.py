"""`expert`: tries `hard`'s best few moves in made-up rounds, and makes the one that fares best.

Each try plays a few turns on, and then asks the judge. All moves are tried in the same rounds, so
luck mostly cancels. `hard`'s scores count as evidence too, and a move is dropped as soon as it
has little hope, so the budget goes to the close calls.
"""

import math
import time
from typing import Final

from mypy_extensions import i64

from drawfour.bots._lineup import Lineup
from drawfour.bots.knowledge._sight import Sight
from drawfour.bots.levels._hard import GOING_OUT, Candidate, Hard, plain_answer
from drawfour.bots.levels._points import counts_in_match, usual_points
from drawfour.bots.levels._policies import Policy
from drawfour.bots.training._features import Weight
from drawfour.bots.training._judge import Judge
from drawfour.engine import fast
from drawfour.engine.fast import Deck, Knowledge, Offer, Pairing, Round, Seeded

# Tries for one decision. It is a count and not a time, so that a seed repeats a game.
BUDGET: Final = 3600
_MOST_MOVES: Final = 10
_DEALS_AT_A_TIME: Final = 24
# A try goes once round the table and this many turns more.
_TURNS: Final = 10
# With no more than this many such tries' turns left, a try goes on until time is called.
_TO_THE_BELL: Final = 2
# The rest are in chances of winning. A move that scores this far below the best is not tried.
_HOPELESS: Final = 0.2
# A point of lead where the lowest total wins.
_A_POINT: Final = 0.015
# How far off a difference of scores tends to be.
_SCORE_ERROR: Final = 0.04
# A move stays in while this many standard errors would put it more than a trifle ahead.
_HOPE: Final = 1.8
_TRIFLE: Final = 0.002
# Keeps a few tries that happen to agree from passing for certainty.
_LEAST_SPREAD: Final = 0.15


class Rehearsal:
    """Tries out a seat's moves in made-up rounds."""

    def __init__(
        self, known: Knowledge, s: Sight, decks: list[Deck], weights: list[Weight], chance: Seeded
    ) -> None:
        self._sight: Final = s
        self._chance: Final = chance
        self._pairing: Final = Pairing(known, *decks)
        self._judge: Final = Judge(weights)
        self._judge.places_taken = len(known.round.gone)
        self._dice: Final = Seeded(0, 0, 0, 0)
        self._careful: Final[Policy] = Hard(self._dice, weights)
        self._careless: Final = Policy(self._dice)
        self._lineup: Final = Lineup(s.box, [self._careful] * s.players)
        self._lineup.time_at = s.turns_left
        # Whether tries go on until time is called, and after how many turns it is in this deal.
        self.timed: Final = s.turns_left <= _TO_THE_BELL * (_TURNS + s.players)
        self._time_at: i64 = 0
        self._usual: Final = usual_points(s.box, s.dark)
        self._luck: i64 = 0
        self._round: Round | None = None

    def deal(self) -> None:
        """Makes up the round, and the luck, that every attempt gets until the next call."""
        self._round = self._pairing.sample(self._chance)
        careless = self._judge.careless = self._pairing.in_play.careless
        for seat in range(self._sight.players):
            self._lineup.policies[seat] = self._careless if careless >> seat & 1 else self._careful
        self._luck = self._chance.word()
        if self.timed:
            # The turns left are a guess, so the clock gives up to a quarter more or less.
            turns = self._sight.turns_left
            self._time_at = turns - turns // 4 + self._chance.below(turns // 4 * 2 + 1)

    def attempt(self, offer: Offer, turns: i64, for_points: bool = False) -> float:
        """The seat's chance of winning, as judged that many turns on; 1 or 0 if the round ends.

        Or `for_points` its lead in points, on the scale of `hard`'s scores.
        """
        assert self._round is not None
        r, seat = self._round.copy(), self._sight.seat
        self._dice.restart(self._luck, 0, 0, 0)
        self._lineup.sit_down(r, self._sight)
        self._lineup.take(r, seat, offer, True)
        self._lineup.play(r, self._time_at if self.timed else turns)
        if self.timed and r.turn != fast.NOBODY:
            fast.call_time(r)
        if for_points:
            return self._judge.standing(r, seat, self._usual) * _A_POINT
        return self._judge.chance(r, seat)


def _lead(runner: Candidate, other: Candidate) -> tuple[float, float]:
    """How much better the first move is thought to be, and the standard error of that."""
    tries = float(len(runner.results))
    total = squares = 0.0
    for index in range(len(runner.results)):
        difference = runner.results[index] - other.results[index]
        total += difference
        squares += difference * difference
    variance = (squares - total * total / tries + _LEAST_SPREAD) / tries
    # The scores are worth as much as this many tries.
    worth = variance / (_SCORE_ERROR * _SCORE_ERROR)
    lead = (total + worth * (runner.score - other.score)) / (tries + worth)
    return lead, math.sqrt(variance / (tries + worth))


def _thin_out(runners: list[Candidate]) -> list[Candidate]:
    """The leader, and then those that might still beat it by more than a trifle."""
    leader = runners[0]
    for runner in runners[1:]:
        if _lead(runner, leader)[0] > 0.0:
            leader = runner
    left = [leader]
    for runner in runners:
        if runner is not leader:
            lead, error = _lead(runner, leader)
            if lead + _HOPE * error > _TRIFLE:
                left.append(runner)
    return left


class Expert(Hard):
    """For one decision. `decks` is the whole deck, or each side's if it does not know the pairs."""

    def __init__(
        self, chance: Seeded, weights: list[Weight], known: Knowledge, decks: list[Deck]
    ) -> None:
        super().__init__(chance, weights)
        self._known: Final = known
        self._decks: Final = decks
        self.budget: int = BUDGET
        # By `time.monotonic`, when it makes do with the tries that it has had.
        self.deadline = math.inf

    def chances(self, s: Sight, offers: list[Offer]) -> list[float]:
        """Of winning the round after each move, with the budget shared equally."""
        rehearsal = Rehearsal(self._known, s, self._decks, self.weights, self.chance)
        totals, deals = [0.0] * len(offers), 0
        while not deals or (
            deals < self.budget // len(offers) and time.monotonic() < self.deadline
        ):
            rehearsal.deal()
            deals += 1
            for index, offer in enumerate(offers):
                totals[index] += rehearsal.attempt(offer, _TURNS + s.players)
        return [total / deals for total in totals]

    def decide(self, s: Sight) -> Offer:
        answer = plain_answer(s) if s.allows(fast.CHALLENGE) else None
        if answer is not None:
            return answer
        ranked = sorted(self.candidates(s), key=lambda c: -c.score)[:_MOST_MOVES]
        runners = [c for c in ranked if c.score >= ranked[0].score - _HOPELESS]
        if len(runners) == 1 or ranked[0].score >= GOING_OUT:
            return ranked[0].offer

        rehearsal = Rehearsal(self._known, s, self._decks, self.weights, self.chance)
        turns = _TURNS + s.players
        budget = self.budget
        if rehearsal.timed:
            budget = max(budget * int(turns) // int(max(turns, s.turns_left)), 1)
        deals = max(min(_DEALS_AT_A_TIME, budget // len(runners)), 1)
        for_points = counts_in_match(s.box)
        spent = 0
        while len(runners) > 1 and spent < budget:
            for _ in range(deals):
                rehearsal.deal()
                for runner in runners:
                    runner.results.append(rehearsal.attempt(runner.offer, turns, for_points))
                if time.monotonic() > self.deadline:
                    return _thin_out(runners)[0].offer
            spent += deals * len(runners)
            runners = _thin_out(runners)
        return runners[0].offer
