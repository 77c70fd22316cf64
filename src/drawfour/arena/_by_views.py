"""Plays a round through `Game` and views, asking the seats in the same order as the fast path."""

import random
import traceback

from drawfour import Game, IllegalMove
from drawfour.arena._entrants import maker_for
from drawfour.arena._plan import Fault, Plan
from drawfour.bots import LEVELS, Bot
from drawfour.engine import Move, Referee, quoted


class BotError(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class RoundByViews:
    def __init__(self, plan: Plan, number: int) -> None:
        self._plan = plan
        self._number = number
        self._names = [plan.bots[plan.entrant(number, seat)] for seat in range(len(plan.bots))]
        self.game = Game(plan.rules, len(plan.bots), seed=plan.seed_for(number))
        self.turns = 0
        self.moves = 0

    def play(self) -> None:
        """To the end, or until the round is cut off. Raises `BotError`."""
        if not set(self._names) <= set(LEVELS):
            # So that a bot which uses `random` plays the same whichever worker has the round.
            random.seed(self._plan.seed_for(self._number))
        bots = [self._seat(seat) for seat in range(len(self._names))]
        game, referee = self.game, Referee(self.game)
        while (turn := game.turn) is not None:
            if referee.exposed or referee.jump_in:
                others = referee.others(turn)
                if any(game.legal_moves(seat) and self._ask(bots[seat], seat) for seat in others):
                    continue
            if referee.decision == "turn" and self.turns >= self._plan.most_turns:
                return
            if not self._ask(bots[turn], turn):
                raise self._fault(turn, "returned None on its turn")

    def _seat(self, seat: int) -> Bot:
        make = maker_for(self._names[seat])
        try:
            return make(self._plan.seed_for(self._number, seat))
        except (Exception, SystemExit) as error:
            raise self._fault(seat, f"could not be made: it raised {error!r}", error) from None

    def _ask(self, bot: Bot, seat: int) -> bool:
        view = self.game.view(seat)
        starts_turn = view.turn == seat and view.decision == "turn"
        try:
            move = bot.choose(view)
        except (Exception, SystemExit) as error:
            raise self._fault(seat, f"raised {error!r}", error) from None
        if move is None:
            return False
        try:
            self.game.apply(move, seat)
        except IllegalMove as error:
            cause = f"made the illegal move {quoted(str(move))}: {str(error).rstrip('.')}"
            raise self._fault(seat, cause) from None
        self.moves += 1
        self.turns += starts_turn and Move.parse(str(move)).action in ("play", "draw")
        return True

    def _fault(self, seat: int, cause: str, error: BaseException | None = None) -> BotError:
        # Imported late: it is slow to load, and most runs never need it.
        from drawfour.record import Record

        record = Record(self._plan.rules)
        record.add(
            self.game, names=[f"{name[:80]} (seat {n})" for n, name in enumerate(self._names)]
        )
        lines = []
        if error is not None and error.__traceback__ is not None:
            # The first frame is our own.
            lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next)
        name = self._names[seat]
        return BotError(Fault(self._number, seat, name, cause, "".join(lines), record.dumps()))
