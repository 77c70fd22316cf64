"""Plays a round through `Game` and views, asking the seats in the same order as the fast path."""

import traceback
from collections.abc import Callable, Sequence
from typing import TypeVar

from drawfour import Game, IllegalMove
from drawfour.arena._entrants import maker_for
from drawfour.arena._plan import Fault, Plan
from drawfour.bots import Bot
from drawfour.bots.fast import has_run_on
from drawfour.engine import Move, quoted
from drawfour.game import Referee

T = TypeVar("T")


class BotError(Exception):
    """`cause` goes on from the bot's name, as in "raised KeyError()"."""

    def __init__(self, seat: int, cause: str, trace: str = "") -> None:
        self.seat, self.cause, self.trace = seat, cause, trace

    def fault(self, number: int, game: Game, names: Sequence[str]) -> Fault:
        # Imported late: it is slow to load, and most runs never need it.
        from drawfour.record import Record

        record = Record(game.rules)
        record.add(game, names=[f"{name[:80]} (seat {n})" for n, name in enumerate(names)])
        who = {"game": number + 1, "bot": names[self.seat], "seat": self.seat}
        return who | {"cause": self.cause, "traceback": self.trace, "record": record.dumps()}


def guarded(seat: int, failed: str, call: Callable[..., T], argument: object) -> T:
    """Runs a bot's code, and turns whatever it raises into a `BotError`."""
    try:
        return call(argument)
    except BotError:
        raise
    except (Exception, SystemExit) as error:
        # The first frame is our own.
        frames = error.__traceback__ and error.__traceback__.tb_next
        lines = traceback.format_exception(type(error), error, frames)
        raise BotError(seat, f"{failed} {error!r}", "".join(lines)) from None


def new_bot(name: str, seat: int, seed: int) -> Bot:
    return guarded(seat, "could not be made: it raised", maker_for(name), seed)


def bots_for(plan: Plan, number: int) -> list[Bot]:
    names = enumerate(plan.names(number))
    return [new_bot(name, seat, plan.seed_for(number, seat)) for seat, name in names]


class RoundByViews:
    def __init__(self, game: Game, most_turns: int) -> None:
        self.game, self._most_turns = game, most_turns
        self.turns = self.moves = 0

    def play(self, bots: Sequence[Bot]) -> None:
        """To the end, or until the round is cut off. Raises `BotError`."""
        game, referee = self.game, Referee(self.game)
        while (turn := game.turn) is not None and not has_run_on(self.moves, self._most_turns):
            if referee.exposed or referee.jump_in:
                others = referee.others(turn)
                if any(game.legal_moves(seat) and self._ask(bots[seat], seat) for seat in others):
                    continue
            if referee.decision == "turn" and self.turns >= self._most_turns:
                return
            if not self._ask(bots[turn], turn):
                raise BotError(turn, "returned None on its turn")

    def _ask(self, bot: Bot, seat: int) -> bool:
        view = self.game.view(seat)
        starts_turn = view.turn == seat and view.decision == "turn"
        move = guarded(seat, "raised", bot.choose, view)
        if move is None:
            return False
        try:
            self.game.apply(move, seat)
        except IllegalMove as error:
            cause = f"made the illegal move {quoted(str(move))}: {str(error).rstrip('.')}"
            raise BotError(seat, cause) from None
        self.moves += 1
        self.turns += starts_turn and Move.parse(str(move)).action in ("play", "draw")
        return True
