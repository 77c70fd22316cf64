"""A tournament's games. Each depends on the schedule and its own number alone."""

import hashlib
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import compress
from typing import Any, NamedTuple

from drawfour import Game, Rules, __version__
from drawfour.arena._bot_process import Entrant
from drawfour.arena._by_views import BotError, RoundByViews, recorded
from drawfour.arena._plan import check_version
from drawfour.arena._seating import seating
from drawfour.engine import Ring

MOST_TURNS = 5000
MOST_ROUNDS = 2000


@dataclass(frozen=True)
class Schedule:
    rules: Rules
    lineups: tuple[tuple[int, ...], ...]
    matches: bool
    seed: int
    records: bool
    version: str = __version__

    def seed_for(self, *parts: object) -> int:
        """Hashed, so that the seed that a bot is given does not tell it the cards."""
        return int.from_bytes(hashlib.sha256(repr((self.seed, *parts)).encode()).digest()[:16])


class Outcome(NamedTuple):
    """The lists are by seat. `told` is for `on_game`."""

    entrants: list[int]
    won: list[bool]
    cpu_seconds: list[float]
    told: dict[str, Any]


def play_game(schedule: Schedule, entrants: list[Entrant], number: int) -> Outcome:
    # The line-ups take turns, so that a tournament that is stopped early is still even.
    nth, which = divmod(number, len(schedule.lineups))
    lineup = schedule.lineups[which]
    seats, seated = range(len(lineup)), [lineup[n] for n in seating(len(lineup), nth)]
    bots, names = [entrants[n] for n in seated], [entrants[n].name for n in seated]
    partner = Ring(len(bots), schedule.rules.teams).partner
    before, deal, scores, error = [b.cpu_seconds for b in bots], nth // len(bots), None, None
    games: deque[Game] = deque(maxlen=MOST_ROUNDS if schedule.records else 1)
    try:
        for round_ in range(MOST_ROUNDS):
            seed, first = schedule.seed_for(deal, round_), round_ % len(bots)
            game = Game(schedule.rules, len(bots), seed=seed, first=first, scores=scores)
            games.append(game)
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
    except BotError as failure:
        error = failure
        winner = _leader(game, [s for s in seats if failure.seat not in (s, partner(s))])
    won = [winner in (seat, partner(seat)) for seat in seats]
    seconds = [bots[seat].cpu_seconds - before[seat] for seat in seats]
    told: dict[str, Any] = {"game": number + 1, "bots": names, "winners": [*compress(names, won)]}
    told["forfeit"] = error and error.fault(number, game, names)
    told["record"] = recorded(games, names, error) if schedule.records else None
    return Outcome(seated, won, seconds, told)


def _leader(game: Game, seats: list[int]) -> int:
    """By the match's score, and then by the fewest cards."""
    scores, counts = game.scores, [len(hand) for hand in game.hands]
    sign = 1 if game.rules.scoring == "lowest" else -1
    if game.rules.mercy:
        # An empty hand is then one that was knocked out.
        counts = [count or game.rules.mercy for count in counts]
    return min(seats, key=lambda seat: (sign * scores[seat], counts[seat]))


def play_games(schedule: Schedule, entrants: list[Entrant], numbers: range) -> list[Outcome]:
    """On a cluster."""
    check_version(schedule.version)
    with ExitStack() as stack:
        own = [*map(stack.enter_context, entrants)]
        return [play_game(schedule, own, number) for number in numbers]
