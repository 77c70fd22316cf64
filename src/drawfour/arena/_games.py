"""A tournament's games. Each depends on the schedule and its own number alone."""

import hashlib
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from drawfour import Game, Rules, __version__
from drawfour.arena._bot_process import Entrant
from drawfour.arena._by_views import BotError, RoundByViews
from drawfour.arena._plan import Fault, check_version
from drawfour.arena._seating import seating
from drawfour.engine import Ring

MOST_TURNS = 5000
MOST_ROUNDS = 2000


@dataclass(frozen=True)
class Schedule:
    rules: Rules
    bots: tuple[str, ...]
    lineups: tuple[tuple[int, ...], ...]
    matches: bool
    move_seconds: float
    seed: int
    version: str = __version__

    def seed_for(self, *parts: object) -> int:
        """Hashed, so that the seed that a bot is given does not tell it the cards."""
        return int.from_bytes(hashlib.sha256(repr((self.seed, *parts)).encode()).digest()[:16])


class Outcome(NamedTuple):
    """All but `fault` are by seat."""

    entrants: list[int]
    won: list[bool]
    cpu_seconds: list[float]
    fault: Fault | None


class Umpire:
    """Plays games one after another, and keeps each entrant's process between them."""

    def __init__(self, schedule: Schedule) -> None:
        check_version(schedule.version)
        self._schedule = schedule
        self.entrants = [Entrant(name, schedule.move_seconds) for name in schedule.bots]

    def close(self) -> None:
        for entrant in self.entrants:
            entrant.close(for_good=True)

    def play(self, number: int) -> Outcome:
        # The line-ups take turns, so that a tournament that is stopped early is still even.
        schedule = self._schedule
        nth, which = divmod(number, len(schedule.lineups))
        lineup = schedule.lineups[which]
        seats = range(len(lineup))
        seated = [lineup[n] for n in seating(len(lineup), nth)]
        bots = [self.entrants[n] for n in seated]
        partner = Ring(len(bots), schedule.rules.teams).partner
        before, deal, scores, fault = [b.cpu_seconds for b in bots], nth // len(bots), None, None
        try:
            for round_ in range(MOST_ROUNDS):
                seed, first = schedule.seed_for(deal, round_), round_ % len(bots)
                game = Game(schedule.rules, len(bots), seed=seed, first=first, scores=scores)
                for seat, bot in enumerate(bots):
                    bot.sit_down(seat, schedule.seed_for(deal, round_, seat) % 2**32)
                RoundByViews(game, MOST_TURNS).play(bots)
                if game.turn is not None:
                    game.call_time()
                winner, scores = game.winner if schedule.matches else game.round_winner, game.scores
                if winner is not None:
                    break
            else:
                winner = _leader(game, list(seats))
        except BotError as error:
            fault = error.fault(number, game, [bot.name for bot in bots])
            winner = _leader(game, [s for s in seats if error.seat not in (s, partner(s))])
        won = [winner in (seat, partner(seat)) for seat in seats]
        return Outcome(seated, won, [bots[s].cpu_seconds - before[s] for s in seats], fault)


def _leader(game: Game, seats: list[int]) -> int:
    """By the match's score, and then by the fewest cards."""
    scores, counts = game.scores, [len(hand) for hand in game.hands]
    sign = 1 if game.rules.scoring == "lowest" else -1
    if game.rules.mercy:
        # An empty hand is then one that was knocked out.
        counts = [count or game.rules.mercy for count in counts]
    return min(seats, key=lambda seat: (sign * scores[seat], counts[seat]))


def play_games(schedule: Schedule, numbers: range) -> list[Outcome]:
    with closing(Umpire(schedule)) as umpire:
        return [umpire.play(number) for number in numbers]
