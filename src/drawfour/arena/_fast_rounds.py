"""Plays a run of rounds on the fast path."""

from mypy_extensions import i64

from drawfour.bots.fast import Lineup
from drawfour.engine.fast import NOBODY, Box, Round, Seeded, deal


def play_rounds(
    box: Box, lineups: list[Lineup], seed: int, start: i64, stop: i64, most_turns: i64
) -> tuple[list[int], list[int], int]:
    """Gives each round's winning seat or -1, each finished round's turns, and the count of moves.

    Rounds take the lineups in turn. The seeds are those of `Plan.seed_for`, word by word.
    """
    low: i64 = seed & 0xFFFFFFFF
    high: i64 = seed >> 32
    players: i64 = len(lineups[0].policies)
    period: i64 = len(lineups)
    chance = Seeded(0, 0, 0, 0)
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
        deal(r)
        lineup.play(r, most_turns)
        winners.append(r.round_winner)
        if r.round_winner != NOBODY:
            lengths.append(lineup.turns)
        moves += lineup.moves
    return winners, lengths, moves
