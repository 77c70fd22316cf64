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
from drawfour.bots.levels._challenges import plain_answer
from drawfour.bots.levels._hard import GOING_OUT, Candidate, Hard
from drawfour.bots.levels._points import counts_in_match, usual_points
from drawfour.bots.levels._policies import Policy
from drawfour.bots.training._features import Weight
from drawfour.bots.training._judge import Judge
from drawfour.engine.fast import (
    CHALLENGE,
    NOBODY,
    Deck,
    Knowledge,
    Offer,
    Pairing,
    Round,
    Seeded,
    call_time,
    sampler_for,
)

# Tries for one decision, at most. It is a count and not a time, so that a seed repeats a game.
_BUDGET: Final = 3600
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
        pairing = Pairing(known, decks[0], decks[1]) if len(decks) == 2 else None
        self._pairing: Final = pairing
        self._sampler: Final = (
            sampler_for(known, decks[0], True) if pairing is None else pairing.in_play
        )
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
        if self._pairing is None:
            self._round = self._sampler.sample(self._chance)
        else:
            self._round = self._pairing.sample(self._chance)
        careless = self._judge.careless = self._sampler.careless
        for seat in range(self._sight.players):
            self._lineup.policies[seat] = self._careless if careless >> seat & 1 else self._careful
        self._luck = self._chance.word()
        if self.timed:
            # The turns left are a guess, so the clock gives up to a quarter more or less.
            turns = self._sight.turns_left
            self._time_at = turns - turns // 4 + self._chance.below(turns // 4 * 2 + 1)

    def _play(self, offer: Offer, turns: i64) -> Round:
        assert self._round is not None
        r = self._round.copy()
        self._dice.restart(self._luck, 0, 0, 0)
        self._lineup.sit_down(r, self._sight)
        self._lineup.take(r, self._sight.seat, offer, True)
        self._lineup.play(r, self._time_at if self.timed else turns)
        if self.timed and r.turn != NOBODY:
            call_time(r)
        return r

    def attempt(self, offer: Offer, turns: i64) -> float:
        """The seat's chance of winning, as judged that many turns on; 1 or 0 if the round ends."""
        return self._judge.chance(self._play(offer, turns), self._sight.seat)

    def attempt_for_points(self, offer: Offer, turns: i64) -> float:
        """The seat's lead in points, on the scale of `hard`'s scores."""
        lead = self._judge.standing(self._play(offer, turns), self._sight.seat, self._usual)
        return lead * _A_POINT


class _Runner:
    def __init__(self, candidate: Candidate) -> None:
        self.offer: Final = candidate.offer
        self.score: Final = candidate.score
        self.results: Final[list[float]] = []


def _lead(runner: _Runner, other: _Runner) -> tuple[float, float]:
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


def _thin_out(runners: list[_Runner]) -> list[_Runner]:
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


def _worst_last(candidate: Candidate) -> float:
    return -candidate.score


class Expert(Hard):
    def __init__(self, chance: Seeded, weights: list[Weight], decks: list[Deck]) -> None:
        super().__init__(chance, weights)
        # The whole deck, or one for each side if it does not know the pairs.
        self.decks = decks
        # What the sight was made from.
        self.known: Knowledge | None = None
        # By `time.monotonic`, when it makes do with the tries that it has had.
        self.deadline = math.inf

    def decide(self, s: Sight) -> Offer:
        answer = plain_answer(s) if s.allows(CHALLENGE) else None
        if answer is not None:
            return answer
        ranked = sorted(self.candidates(s), key=_worst_last)[:_MOST_MOVES]
        runners = [_Runner(c) for c in ranked if c.score >= ranked[0].score - _HOPELESS]
        if len(runners) == 1 or ranked[0].score >= GOING_OUT:
            return ranked[0].offer

        assert self.known is not None
        rehearsal = Rehearsal(self.known, s, self.decks, self.weights, self.chance)
        turns = _TURNS + s.players
        budget = _BUDGET * turns // max(turns, s.turns_left) if rehearsal.timed else _BUDGET
        for_points = counts_in_match(s.box)
        spent: i64 = 0
        while len(runners) > 1 and spent < budget:
            for _ in range(_DEALS_AT_A_TIME):
                rehearsal.deal()
                for runner in runners:
                    if for_points:
                        runner.results.append(rehearsal.attempt_for_points(runner.offer, turns))
                    else:
                        runner.results.append(rehearsal.attempt(runner.offer, turns))
                if time.monotonic() > self.deadline:
                    return _thin_out(runners)[0].offer
            spent += _DEALS_AT_A_TIME * len(runners)
            runners = _thin_out(runners)
        return runners[0].offer
