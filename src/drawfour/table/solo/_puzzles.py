"""A puzzle at a table: the turns that are left, the open cards, and taking moves back."""

from drawfour import Move
from drawfour.engine import Step, quoted
from drawfour.game import Referee
from drawfour.protocol import Refusal
from drawfour.protocol.states import PuzzleInfo
from drawfour.today import Puzzle, best_move, puzzles, wins


def puzzle_named(name: str) -> Puzzle:
    if name not in puzzles():
        raise Refusal("bad_request", f"There is no puzzle {quoted(name)}.")
    return puzzles()[name]


def _owes_turn(step: Step) -> bool:
    last = step["events"][-1]
    return (last["type"], last.get("seat"), last.get("decision")) == ("turn", 0, "turn")


class Attempt:
    """The player is in seat 0."""

    def __init__(self, puzzle: Puzzle, referee: Referee) -> None:
        self._puzzle, self._referee, self._game = puzzle, referee, referee.game

    @property
    def turns_left(self) -> int:
        return self._puzzle.turns - sum(map(_owes_turn, self._referee.steps[:-1]))

    @property
    def out_of_turns(self) -> bool:
        return self.turns_left <= 0 and _owes_turn(self._referee.steps[-1])

    @property
    def lost(self) -> bool:
        return not wins(self._game, self.turns_left)

    def best_move(self) -> Move:
        """For whoever is on turn."""
        return best_move(self._game, self.turns_left)

    def taken_back(self) -> list[Step]:
        """The moves before the player's last choice from which there was still a win."""
        position, *moves = self._referee.steps
        earlier = Attempt(self._puzzle, Referee.replay(self._game.rules, position))
        kept = 0
        for made, step in enumerate(moves):
            if step["seat"] == 0 and len(earlier._game.legal_moves()) > 1:
                if earlier.lost:
                    break
                kept = made
            earlier._referee.follow(step)
        return moves[:kept]

    def shown(self) -> PuzzleInfo:
        """Every card is open, so anyone may be sent this."""
        game, puzzle = self._game, self._puzzle
        return {
            "name": puzzle.name,
            "idea": puzzle.idea,
            "turns": puzzle.turns,
            "turns_left": self.turns_left,
            "moves": len(self._referee.steps) - 1,
            "lost": self.lost,
            "hands": [list(map(str, hand)) for hand in game.hands],
            "pile": list(map(str, game.draw_pile)),
            "bottom": str(game.discards[0]),
        }
