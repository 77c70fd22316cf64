"""The fast path: policies play rounds with no views and no events."""

from typing import Final

from mypy_extensions import i64

from drawfour.bots.knowledge._sight import UNTIMED, Sight, Tally
from drawfour.bots.levels._policies import Policy
from drawfour.engine import fast
from drawfour.engine.fast import DRAWING, DRAWN, NOBODY, PLAY, TURN, Offer, Round, make


def has_run_on(moves: i64, most_turns: i64) -> bool:
    """Jump-ins and answers are no turns, and some rules let them go on for ever."""
    return (moves >> 2) - 50 >= most_turns


class Lineup:
    """One policy a seat, for any number of rounds."""

    def __init__(self, box: fast.Box, policies: list[Policy]) -> None:
        players = len(policies)
        self.policies: Final = policies
        self._tally: Final = Tally(players)
        self._listeners: Final[list[fast.Listener]] = [self._tally]
        self._blank: Final = Tally(players)
        self.sights: Final = [Sight(box, seat, players, self._tally) for seat in range(players)]
        for seat in range(players):
            if policies[seat].remembers:
                self._tally.keep_for(self.sights[seat].recall)
        # A draw and the play or pass after it are one turn.
        self.turns: i64 = 0
        self.moves: i64 = 0
        # After how many turns the policies expect time to be called.
        self.time_at: i64 = UNTIMED

    def sit_down(self, r: Round, known: Sight | None = None) -> None:
        """Starts on a round: before its deal, or part-way with what one seat remembers."""
        self.turns = self.moves = 0
        if self._tally.seats:
            r.listeners = self._listeners
            self._tally.become(self._blank if known is None else known.tally)
            for recall in self._tally.recalls:
                if known is not None and recall.seat == known.seat:
                    recall.become(known.recall)
                else:
                    recall.forget()

    def play(self, r: Round, most_turns: i64) -> None:
        """Plays to the end of the round, or stops before a turn when that many have been taken."""
        while r.turn != NOBODY and not has_run_on(self.moves, most_turns):
            if (r.exposed or r.jump_in) and self._interrupt(r):
                continue
            if r.decision == TURN and self.turns >= most_turns:
                return
            self.ask(r, r.turn)

    def play_out(self, r: Round, seed: int, most_turns: i64) -> None:
        """From part-way, with no memory of what went before. The policies share one generator."""
        self.policies[0].chance.restart(seed & 0xFFFFFFFF, seed >> 32 & 0xFFFFFFFF, 0, 0)
        before = r.listeners
        self.sit_down(r)
        self._tally.in_force = r.color
        self.play(r, most_turns)
        r.listeners = before

    def _interrupt(self, r: Round) -> bool:
        """Asks those not on turn, in the order of play, until one of them moves."""
        seat = r.after(r.turn)
        while seat != r.turn:
            if self.ask(r, seat):
                return True
            seat = r.after(seat)
        return False

    def ask(self, r: Round, seat: i64) -> bool:
        """Makes the move that this seat's policy chooses, and says whether there was one."""
        s = self.sights[seat]
        s.fill(r)
        if not s.options and not r.exposed and seat == r.turn and r.decision <= DRAWN:
            # Two moves in five leave a policy nothing to choose, so it is not asked.
            self.take(r, seat, s.decline(), False)
            return True
        policy = self.policies[seat]
        s.glance(r)
        if policy.studies and s.has_choice() and not s.one_plain_play():
            s.study(r, policy.remembers)
            s.turns_left = self.time_at - self.turns
        offer = policy.choose(s)
        if offer is not None:
            self.take(r, seat, offer, policy.calls_uno(s, offer))
        return offer is not None

    def take(self, r: Round, seat: i64, offer: Offer, uno: bool) -> None:
        self.moves += 1
        if r.decision == TURN and seat == r.turn and offer.kind in (PLAY, DRAWING):
            self.turns += 1
        make(r, seat, offer, uno, 0)


def play_rounds(
    box: fast.Box, lineups: list[Lineup], seed: int, start: i64, stop: i64, most_turns: i64
) -> tuple[list[int], list[int], int]:
    """Gives each round's winning seat or -1, each finished round's turns, and the count of moves.

    Rounds take the lineups in turn. The seeds are those of `Plan.seed_for`, word by word.
    """
    low: i64 = seed & 0xFFFFFFFF
    high: i64 = seed >> 32
    players: i64 = len(lineups[0].policies)
    period: i64 = len(lineups)
    chance = fast.Seeded(0, 0, 0, 0)
    scores = [0] * players
    winners: list[int] = []
    lengths: list[int] = []
    moves: i64 = 0
    for number in range(start, stop):
        lineup = lineups[(number - start) % period]
        chance.restart(low, high, number, 0)
        for seat in range(players):
            lineup.policies[seat].chance.restart(low, high, number, seat + 1)
        r = Round(box, chance, None, 0, scores)
        lineup.sit_down(r)
        fast.deal(r)
        lineup.play(r, most_turns)
        winners.append(r.round_winner)
        if r.round_winner != NOBODY:
            lengths.append(lineup.turns)
        moves += lineup.moves
    return winners, lengths, moves
