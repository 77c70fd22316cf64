"""Plays a run of rounds on the fast path."""

from mypy_extensions import i64

from drawfour.bots._table import Table
from drawfour.engine._box import Box
from drawfour.engine._chance import Seeded
from drawfour.engine._dealing import deal
from drawfour.engine._round import NOBODY, Round


def sprint(
    box: Box, tables: list[Table], seed: int, start: i64, stop: i64, most_turns: i64
) -> tuple[list[int], list[int], int]:
    """Gives each round's winning seat or -1, each finished round's turns, and the count of moves.

    Rounds take the tables in rotation. The seeds are those of `Plan.seed_for`, word by word.
    """
    low: i64 = seed & 0xFFFFFFFF
    high: i64 = seed >> 32
    players: i64 = len(tables)
    chance = Seeded(0, 0, 0, 0)
    scores = [0] * players
    winners: list[int] = []
    lengths: list[int] = []
    moves: i64 = 0
    for number in range(start, stop):
        table = tables[number % players]
        chance.restart(low, high, number, 0)
        for seat in range(players):
            table.policies[seat].chance.restart(low, high, number, seat + 1)
        r = Round(box, chance, None, 0, scores)
        table.sit_down(r)
        deal(r)
        table.play(r, most_turns)
        winners.append(r.round_winner)
        if r.round_winner != NOBODY:
            lengths.append(table.turns)
        moves += table.moves
    return winners, lengths, moves
