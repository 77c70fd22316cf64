"""Plays a round through `Game` and views, asking the seats in the same order as the fast path."""

import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial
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
        # A bot's own words may be no valid text.
        self.seat, self.cause, self.trace = seat, cause.encode(errors="replace").decode(), trace

    def fault(self, number: int, game: Game, names: Sequence[str]) -> Fault:
        who = {"game": number + 1, "bot": names[self.seat], "seat": self.seat}
        record = recorded([game], names, self)
        return who | {"cause": self.cause, "traceback": self.trace, "record": record}


def recorded(games: Sequence[Game], names: Sequence[str], error: BotError | None) -> str:
    # Imported late: it is slow to load, and most runs never need it.
    from drawfour.record import Record

    record = Record(games[0].rules)
    told_apart = [f"{n} (seat {seat})" if names.count(n) > 1 else n for seat, n in enumerate(names)]
    for game in games:
        record.add(game, names=told_apart)
    if error is not None:
        record.rounds[-1].forfeit = {"seat": error.seat, "cause": error.cause[:300]}
    return record.dumps()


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


def new_bot(source: object, seat: int, seed: int) -> Bot:
    return guarded(seat, "could not be made: it raised", maker_for(source), seed)


def bots_for(plan: Plan, number: int, apart: Mapping[int, Callable[..., Bot]] = {}) -> list[Bot]:
    """Those who play `apart` are seated by a function of their own."""
    here = [partial(new_bot, plan.sources.get(name, name)) for name in plan.bots]
    seated = enumerate(plan.entrants(number))
    return [apart.get(n, here[n])(seat, plan.seed_for(number, seat)) for seat, n in seated]


def make_move(game: Game, move: Move | str | None, seat: int) -> None:
    if move is None:
        raise BotError(seat, "returned None on its turn")
    try:
        game.apply(move, seat)
    except IllegalMove as error:
        cause = f"made the illegal move {quoted(str(move))}: {str(error).rstrip('.')}"
        raise BotError(seat, cause) from None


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
            self._ask(bots[turn], turn)

    def _ask(self, bot: Bot, seat: int) -> bool:
        view = self.game.view(seat)
        starts_turn = view.turn == seat and view.decision == "turn"
        move = guarded(seat, "raised", bot.choose, view)
        if move is None and view.turn != seat:
            return False
        make_move(self.game, move, seat)
        self.moves += 1
        self.turns += starts_turn and Move.parse(str(move)).action in ("play", "draw")
        return True
