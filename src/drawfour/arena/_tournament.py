"""Every line-up of some bots, on the same deals, and the ranking that follows."""

import hashlib
import math
import secrets
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, combinations, compress
from typing import Any, NamedTuple, TypeVar

from drawfour import Game, Rules, __version__
from drawfour.arena._bot_process import Entrant, Hear
from drawfour.arena._by_views import BotError, RoundByViews, recorded
from drawfour.arena._entrants import entered
from drawfour.arena._plan import Fault, SimulationError, check_version, seating
from drawfour.arena._running import dask, in_order
from drawfour.arena._simulate import rate
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS, Ring, check_players, quoted, whole_number
from drawfour.pool import cores

T = TypeVar("T")

MOST_TURNS = 5000
MOST_ROUNDS = 2000
MOST_BOTS = 100
MOST_LINEUPS = 100_000
FAULTS_KEPT = 100
_USUAL_ROUNDS = 200
# Each worker keeps a process for each bot.
_USUAL_PROCESSES = 64
# Games for each worker that go on while an earlier one waits for a slow bot.
_AHEAD = 50


@dataclass(frozen=True)
class Schedule:
    """A game depends on this and its own number alone."""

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


Outcomes = Generator[Outcome, None, None]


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


def tournament(
    bots: Iterable[object],
    rules: Rules | None = None,
    *,
    rounds: int | None = None,
    matches: int | None = None,
    seats: int = 2,
    move_seconds: float = 5.0,
    seed: int | None = None,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Callable[[int, int], object] | None = None,
    on_game: Callable[[dict[str, Any]], object] | None = None,
    on_print: Hear | None = None,
) -> dict[str, Any]:
    """What `drawfour tournament --json` prints, but a forfeit's `record` is its text, not a path.

    It is no sandbox: a bot's code can do all that its user can.
    """
    (names, sources), rules = entered(bots, unpack=True), Rules() if rules is None else rules
    if rounds is not None and matches is not None:
        raise SimulationError("Give either rounds or matches, not both.")
    unit, each = ("rounds", rounds) if matches is None else ("matches", matches)
    each = _USUAL_ROUNDS if each is None else whole_number(unit, each, 1, 2**32 - 1)
    if not (isinstance(move_seconds, int | float) and 0 < move_seconds <= 3600):
        raise SimulationError(f"A move has above 0 and up to 3600 s, not {quoted(move_seconds)}.")
    # Too many for a bot to try them all, and few enough for any reader of JSON.
    seed = secrets.randbits(53) if seed is None else whole_number("seed", seed, 0, 2**64 - 1)
    check_players(rules, seats := whole_number("seats", seats, MIN_PLAYERS, MAX_PLAYERS))
    _lineups(len(names), seats)
    if workers is None:
        workers = max(1, min(cores(), _USUAL_PROCESSES // len(names)))
    workers = whole_number("workers", workers, 1, 256)
    results: dict[str, Any] = {"bots": [], "games": 0, "unit": unit, "seats": seats, "forfeits": []}
    with ExitStack() as stack:

        def new_entrants(hear: Hear | None) -> list[Entrant]:
            made = (Entrant(name, sources.get(name, name), move_seconds, hear) for name in names)
            return [*map(stack.enter_context, made)]

        loaded, results["not_loaded"] = _admitted(new_entrants(on_print), seats)
        names, lineups = tuple(entrant.name for entrant in loaded), _lineups(len(loaded), seats)
        schedule = Schedule(rules, lineups, bool(matches), seed, records=on_game is not None)
        total, counts = each * len(lineups), [Counter[Any]() for _ in names]
        if cluster is None:
            others = [new_entrants(on_print) for _ in range(1, min(workers, total))]
            outcomes = _on_threads(schedule, [*others, loaded], total)
        else:
            outcomes = _on_cluster(schedule, new_entrants(None), total, cluster)
        try:
            for outcome in stack.enter_context(closing(outcomes)):
                results["forfeits"] += _count(counts, outcome)
                results["games"] += 1
                if on_game is not None:
                    on_game(outcome.told)
                if progress is not None:
                    progress(results["games"], total)
        except KeyboardInterrupt:
            pass
        except SimulationError as error:
            error.results = results
            raise
        finally:
            results |= {"bots": _ranking(names, counts), "interrupted": results["games"] < total}
            results |= {"seed": seed, "rules": rules.to_dict()}
    return results


def _admitted(entrants: list[Entrant], seats: int) -> tuple[list[Entrant], list[dict[str, str]]]:
    """Those that can be loaded, and the name and cause of each of the others."""
    causes = list(_threaded(max(cores(), 4), (entrant.load for entrant in entrants)))
    loaded = [entrant for entrant, cause in zip(entrants, causes, strict=True) if not cause]
    failed = [{"name": e.name, "cause": c} for e, c in zip(entrants, causes, strict=True) if c]
    if len(loaded) < seats:
        listed = "\n".join("{name} cannot be loaded. {cause}".format_map(bot) for bot in failed)
        raise SimulationError(f"Too few bots are left for {seats} seats.\n{listed}")
    return loaded, failed


def _lineups(bots: int, seats: int) -> tuple[tuple[int, ...], ...]:
    if not seats <= bots <= MOST_BOTS:
        raise SimulationError(
            f"{seats} seats need from {seats} to {MOST_BOTS} bots, not {bots}."
            " A folder with a bot.py is one bot. A bot may be named more than once."
        )
    if (count := math.comb(bots, seats)) > MOST_LINEUPS:
        raise SimulationError(
            f"{bots} bots in {seats} seats make {count:,} line-ups; the most is {MOST_LINEUPS:,}."
        )
    return tuple(combinations(range(bots), seats))


def _threaded(count: int, jobs: Iterator[Callable[[], T]]) -> Generator[T, None, None]:
    """Threads will do, since the thinking goes on in the bots' processes."""
    threads = ThreadPoolExecutor(count)
    try:
        yield from in_order(jobs, threads, _AHEAD * count)
    except OSError as error:
        raise SimulationError(f"A bot's process cannot be started: {error}") from None
    finally:
        threads.shutdown(wait=False, cancel_futures=True)


def _on_threads(schedule: Schedule, idle: list[list[Entrant]], total: int) -> Outcomes:
    """`idle` has a set of entrants for each thread."""

    def play(number: int) -> Outcome:
        entrants = idle.pop()
        try:
            return play_game(schedule, entrants, number)
        finally:
            idle.append(entrants)

    return _threaded(len(idle), (partial(play, number) for number in range(total)))


def _on_cluster(schedule: Schedule, entrants: list[Entrant], total: int, address: str) -> Outcomes:
    with dask(address) as (executor, threads):
        # Each batch starts the bots' processes anew, so there are few.
        size, games = math.ceil(total / (8 * threads)), range(total)
        jobs = (partial(play_games, schedule, entrants, games[n : n + size]) for n in games[::size])
        yield from chain.from_iterable(in_order(jobs, executor, total))


def _count(counts: list[Counter[Any]], outcome: Outcome) -> Iterator[Fault]:
    """Yields a fault that is to be kept. Wins against another entrant go under its number."""
    entrants, won, seconds, told = outcome
    for seat, entrant in enumerate(entrants):
        counts[entrant].update(games=1, wins=int(won[seat]), micros=round(seconds[seat] * 1e6))
        counts[entrant].update(n for s, n in enumerate(entrants) if won[seat] and not won[s])
        if told["forfeit"] and told["forfeit"]["seat"] == seat:
            counts[entrant]["faults"] += 1
            if counts[entrant]["faults"] <= FAULTS_KEPT:
                yield told["forfeit"]


def _ranking(names: Sequence[str], counts: list[Counter[Any]]) -> list[dict[str, Any]]:
    rates = [rate(own["wins"], own["games"]) for own in counts]
    ranked = sorted(range(len(names)), key=lambda n: (-rates[n]["win_rate"], counts[n]["faults"]))
    return [
        {
            "name": names[n],
            "games": counts[n]["games"],
            **rates[n],
            "faults": counts[n]["faults"],
            "cpu_seconds": counts[n]["micros"] / 1e6,
            "beat": [counts[n][other] for other in ranked],
        }
        for n in ranked
    ]
