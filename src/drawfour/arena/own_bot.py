"""A bot of one's own at a table with people. Internal."""

import random
from collections.abc import Callable

from drawfour import Game, Move, View
from drawfour.arena._bot_process import Entrant
from drawfour.arena._by_views import BotError, make_move
from drawfour.arena._entrants import entered
from drawfour.arena._plan import SimulationError
from drawfour.bots.fast import table_bot


class OwnBot:
    """It plays as in a tournament, but with no clock, and a fault does not end the game."""

    def __init__(self, bot: str, seed: int | None, tell: Callable[[str], object]) -> None:
        (self.name,), sources = entered([bot])
        self._entrant = Entrant(self.name, sources.get(self.name, bot))
        self._seeds, self._tell = random.Random(seed), tell
        self._deal: object = None
        if cause := self._entrant.load():
            raise SimulationError(f"{self.name} cannot be loaded. {cause}")

    def choose(self, view: View) -> Move | None:
        seat, seed = view.seat or 0, self._seeds.getrandbits(32)
        try:
            if self._deal != view.events[:1]:
                self._deal = view.events[:1]
                self._entrant.sit_down(seat, seed)
            if (move := self._entrant.choose(view)) is not None or view.turn == seat:
                make_move(Game.from_view(view), move, seat)
            return None if move is None else Move.parse(move)
        except BotError as error:
            self._deal = None
            self._tell(f"{error.trace}{self.name} {error.cause}. normal makes this move for it.")
            return table_bot("normal", seed).choose(view)
