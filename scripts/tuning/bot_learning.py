"""Tunes `hard` and the judge together by playing rounds (actor and critic).

The judge learns each position's chances from the positions that follow it. `hard` tries moves
near its best, and learns how much better than the judge expected each one turned out.

It extends compiled classes, so it is compiled with them: `DRAWFOUR_TUNING=1 pip install .`
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots._lineup import Lineup
from drawfour.bots.knowledge._sight import Sight
from drawfour.bots.levels._hard import GOING_OUT, Hard
from drawfour.bots.levels._policies import Normal, Policy
from drawfour.bots.training._features import Weight
from drawfour.bots.training._judge import Judge, grow
from drawfour.engine.fast import NOBODY, Box, Offer, Round, Seeded, deal

# How much of a position's target comes from beyond the next position (the lambda of TD).
_FORESIGHT: Final = 0.85
_JUDGE_PACE: Final = 12.0
_MOST_TURNS: Final = 400


class _Trial:
    """A decision: each candidate's score, weights and share of tries, and the one that was made."""

    def __init__(
        self,
        s: Sight,
        scores: list[float],
        read: list[list[Weight]],
        shares: list[float],
        made: i64,
    ) -> None:
        self.seat: Final = s.seat
        self.partner: Final = s.ally
        self.scores: Final = scores
        self.looked_up: Final = read
        self.shares: Final = shares
        self.made: Final = made


class _NotingJudge(Judge):
    def __init__(self, weights: list[Weight]) -> None:
        super().__init__(weights)
        self.looked_up: list[Weight] = []

    def _add(self, index: i64) -> None:
        super()._add(index)
        self.looked_up.append(self.weights[index])


class _Turn:
    """The judge's verdict at the start of a turn, and the decisions made before the next."""

    def __init__(self, r: Round, judge: _NotingJudge) -> None:
        self.chances: Final[list[float]] = [0.0] * r.players
        self.looked_up: Final[list[list[Weight]]] = [[] for _ in range(r.players)]
        self.trials: Final[list[_Trial]] = []
        total = 0.0
        seat = r.turn
        for place in range(r.seats_in()):
            judge.looked_up = self.looked_up[seat]
            self.chances[seat] = judge.odds(r, seat, place)
            total += self.chances[seat]
            seat = r.after(seat)
        for seat in range(r.players):
            self.chances[seat] /= total


class _Pupil(Hard):
    def __init__(self, chance: Seeded, weights: list[Weight], daring: float) -> None:
        super().__init__(chance, weights)
        self.daring: Final = daring
        self.trials: list[_Trial] = []
        # For each candidate so far, and the one in hand.
        self._looked_up: list[list[Weight]] = [[]]

    def _add(self, index: i64) -> None:
        super()._add(index)
        self._looked_up[-1].append(self.weights[index])

    def _rate(self, offer: Offer) -> None:
        super()._rate(offer)
        self._looked_up.append([])

    def decide(self, s: Sight) -> Offer:
        self._looked_up = [[]]
        if s.one_plain_play():
            return super().decide(s)
        candidates = self.candidates(s)
        if len(candidates) == 1:
            return candidates[0].offer
        best = candidates[0]
        for candidate in candidates:
            if candidate.score > best.score:
                best = candidate
        if best.score >= GOING_OUT:
            return best.offer
        shares = [grow((candidate.score - best.score) / self.daring) for candidate in candidates]
        total = 0.0
        for share in shares:
            total += share
        roll = float(self.chance.word()) / 4294967296.0
        made: i64 = 0
        for index in range(len(shares)):
            shares[index] /= total
            if roll >= 0.0:
                made = index
            roll -= shares[index]
        scores = [candidate.score for candidate in candidates]
        self.trials.append(_Trial(s, scores, self._looked_up, shares, made))
        return candidates[made].offer


def _nudge(weights: list[Weight], step: float) -> None:
    for weight in weights:
        weight.value += step


def _learn_move(trial: _Trial, gain: float, pace: float) -> None:
    usual = 0.0
    for index in range(len(trial.shares)):
        usual += trial.shares[index] * trial.scores[index]
    step = pace * (gain - (trial.scores[trial.made] - usual))
    for index in range(len(trial.shares)):
        part = (1.0 if index == trial.made else 0.0) - trial.shares[index]
        if abs(part) > 0.002:
            _nudge(trial.looked_up[index], step * part)


def _learn_round(turns: list[_Turn], winner: i64, pace: float) -> None:
    target = [1.0 if seat == winner else 0.0 for seat in range(len(turns[0].chances))]
    while turns:
        turn = turns.pop()
        for trial in turn.trials:
            gain = target[trial.seat] - turn.chances[trial.seat]
            if trial.partner != trial.seat:
                gain += target[trial.partner] - turn.chances[trial.partner]
            _learn_move(trial, gain, pace)
        for seat in range(len(target)):
            error = target[seat] - turn.chances[seat]
            _nudge(turn.looked_up[seat], _JUDGE_PACE * pace * error)
            target[seat] = turn.chances[seat] + _FORESIGHT * error


def train(
    weights: list[Weight],
    box: Box,
    seats: list[str],
    chance: Seeded,
    rounds: i64,
    pace: float,
    daring: float,
) -> None:
    """Plays rounds and changes the weights. Each seat is `hard`, `normal` or `random`."""
    judge = _NotingJudge(weights)
    pupil = _Pupil(chance, weights, daring)
    kinds: dict[str, Policy] = {"hard": pupil, "normal": Normal(chance), "random": Policy(chance)}
    lineup = Lineup(box, [kinds[name] for name in seats])
    for seat in range(len(seats)):
        if seats[seat] == "random":
            judge.careless |= 1 << seat
    for _ in range(rounds):
        r = Round(box, chance, None, chance.below(len(seats)), [0] * len(seats))
        lineup.sit_down(r)
        deal(r)
        lineup.play(r, 0)
        turns: list[_Turn] = []
        while r.turn != NOBODY and len(turns) < _MOST_TURNS:
            turns.append(_Turn(r, judge))
            pupil.trials = turns[-1].trials
            lineup.play(r, lineup.turns + 1)
        pupil.trials = []
        if turns and r.turn == NOBODY:
            _learn_round(turns, r.round_winner, pace)
