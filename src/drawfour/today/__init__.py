"""The daily deal and the puzzles. `scripts/pick_days.py` and `find_puzzles.py` make their data."""

from drawfour.today._deals import FIRST_DAY, Daily, Result, deal_of, result_of
from drawfour.today._puzzles import Puzzle, puzzle_of, puzzles
from drawfour.today._search import best_move, wins

__all__ = [
    "FIRST_DAY", "Daily", "Puzzle", "Result", "best_move", "deal_of", "puzzle_of", "puzzles",
    "result_of", "wins",
]  # fmt: skip
