"""What a table does by itself: bots' moves, timers, and giving up on waiting for somebody.

Nothing here is stored. Every deadline follows from the log, so any process can fire it.
"""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from drawfour import Move, View
from drawfour.bots.fast import hurried_expert, table_bot
from drawfour.bots.habits import by_habit
from drawfour.engine import seeded
from drawfour.table.clocks import _pace as pace
from drawfour.table.log._entries import Action, Change, Entry, notice
from drawfour.table.log._setup import STAND_IN_LEVEL, Player
from drawfour.table.log._state import TableState
from drawfour.table.rounds._dealing import deal_afresh
from drawfour.table.rounds._play import Play
from drawfour.table.seats._people import awaited, mark_absent
from drawfour.table.solo._puzzles import Attempt
from drawfour.table.solo._rivals import character_of

log = logging.getLogger("drawfour")

# A timed round among people always has a turn timer, or one of them could hold it up for ever.
TIMED_ROUND_TURN_SECONDS = 30
# One who has let the timer draw a card is not given the whole time again to pass.
_AFTER_TIMEOUT_SECONDS = 2
# At a matched table no host can remove somebody who has stopped playing.
_DOZING_SECONDS = 6
# Added to a turn that begins with a device changing hands.
_PASSING_SECONDS = 10
# By themselves `normal` never forgets Uno and `easy` seldom, so people would hardly get to catch.
_SLIPS_ONE_IN = 5
_REFLEXES = ("uno", "catch", "play")


@dataclass(frozen=True)
class BotTurn:
    """A bot's chance to move. `wanted` is `uno`, `catch` or `play` out of turn, else `None`."""

    seat: int
    wanted: str | None
    level: str
    seed: int
    prompt: int
    steps: int
    # Time that is added while a bot thinks does not make it another turn.
    turns_left: int | None = field(default=None, compare=False)
    habit: str | None = None

    @property
    def searches(self) -> bool:
        return self.level == "expert" and self.wanted is None

    def choose(self, view: View, seconds: float) -> Move | str | None:
        """For a turn that `searches`."""
        return by_habit(self.habit, hurried_expert(self.seed, seconds), view, self.turns_left)

    def choose_quickly(self, view: View) -> Move | str | None:
        level = "hard" if self.level == "expert" else self.level
        try:
            return by_habit(self.habit, table_bot(level, self.seed), view, self.turns_left)
        except Exception:
            # Its seed would bring the same fault at every try, and the table would never go on.
            log.exception("A bot failed.")
            return view.moves[0] if self.wanted is None else None


@dataclass(frozen=True)
class Due:
    """The next thing to happen, at a wall time: an entry to make, or a bot to ask."""

    at: float
    what: Callable[[], Change] | BotTurn


def next_due(table: TableState, now: float, asked: set[BotTurn]) -> Due | None:
    """`asked` holds the bots that are thinking, or have let their chance go."""
    if table.unsound is not None:
        return Due(now, partial(deal_afresh, table, table.unsound))
    first: Due | None = None
    for at, player in awaited(table):
        if first is None or at < first.at:
            first = Due(at, partial(mark_absent, table, player))
    play = table.play
    if play is not None and (until := play.stands_until) and (first is None or until < first.at):
        first = Due(until, partial(Entry, dare_done=True))
    if play is not None and not play.over and table.running:
        for elapsed, what in _in_play(table, play):
            at = elapsed + (now - table.elapsed(now))
            if what not in asked and (first is None or at < first.at):
                first = Due(at, what)
    return first


def _in_play(
    table: TableState, play: Play
) -> Iterator[tuple[float, Callable[[], Change] | BotTurn]]:
    """By the table's clock. Of two at the same time, the earlier listed comes first."""
    referee, exposed = play.referee, play.exposed
    for seat in filter(table.calls_uno_for, exposed):
        yield play.exposed_since, partial(Action, seat, Move.parse("uno"), Entry())
        return
    if play.steps > table.limits.round_moves:
        yield 0.0, partial(Action, None, None, Entry(notices=[notice("too_long", None)]))
    # Among people the clock runs out only between decisions, so waiting for it wins nothing.
    runs_out = not (play.among_people or play.opens_on_wild)
    if play.clock_left is not None and (play.clock_left <= 0 or runs_out):
        yield play.decision_since + play.clock_left, partial(Action, None, None, Entry())
    # A move ends the chance to catch, so it waits until people have had theirs.
    held_until = play.exposed_since + pace.open_window(table.pace) if exposed else 0.0
    if referee.jump_in and any(_passes_device(table, play, p) for p in table.setup.people):
        held_until = max(held_until, play.decision_since + pace.reaching(table.pace))

    if exposed or referee.jump_in:
        yield from _reflexes(table, play, held_until)
    if turn := _bot_turn(table, play, play.turn, None):
        events = referee.steps[-1]["events"]
        thought = pace.thinking(table.pace, events, turn.seed, hurried=bool(play.hurry))
        answer = turn if play.attempt is None else partial(_defend, turn.seat, play.attempt)
        yield max(play.last_step_since + thought, held_until), answer
    elif (deadline := turn_deadline(table, play)) is not None:
        yield max(deadline, held_until), partial(_time_out, table, play)


def _defend(seat: int, attempt: Attempt) -> Action:
    return Action(seat, attempt.best_move(), Entry())


def _passes_device(table: TableState, play: Play, player: Player) -> bool:
    return play.is_in(player.id) and not player.stand_in and table.setup.shares(player)


def _reflexes(table: TableState, play: Play, held_until: float) -> Iterator[tuple[float, BotTurn]]:
    at_bot = all(table.seated(seat).bot for seat in play.exposed)
    for seat in range(play.game.players):
        if table.bot_level(seat) is None:
            continue
        actions = {move.action for move in play.game.legal_moves(seat)}
        if seat == play.turn:
            actions.discard("play")
        for wanted in _REFLEXES:
            if wanted in actions and (turn := _bot_turn(table, play, seat, wanted)):
                forgot = seat == play.exposed_by
                wait = pace.reflex(table.pace, wanted, forgot, turn.seed, at_bot=at_bot)
                if wanted == "play":
                    yield max(play.decision_since + wait, held_until), turn
                else:
                    yield play.exposed_since + wait, turn


def _bot_turn(table: TableState, play: Play, seat: int, wanted: str | None) -> BotTurn | None:
    level = table.bot_level(seat)
    if level is None:
        return None
    seed, turns_left = play.bot_seed(seat), play.turns_left(play.decision_since)
    habit = who.habit if (who := character_of(table.seated(seat))) else None
    return BotTurn(seat, wanted, level, seed, play.prompt, play.steps, turns_left, habit)


def bot_moved(table: TableState, turn: BotTurn, chosen: Move | str | None) -> Action | None:
    """The bot's move, unless it let the chance go or the table has changed while it thought."""
    play = table.play
    if play is None or not table.running or play.over:
        return None
    if chosen is None or turn != _bot_turn(table, play, turn.seat, turn.wanted):
        return None
    move = Move.parse(str(chosen).removesuffix(" uno") if _slips(table, turn) else str(chosen))
    return Action(turn.seat, move, Entry()) if turn.wanted in (None, move.action) else None


def _slips(table: TableState, turn: BotTurn) -> bool:
    """Never for a person who is away, where a rating is at stake, or too quickly to be caught."""
    level = table.seated(turn.seat).bot
    if level not in ("easy", "normal") or table.setup.matched or table.pace == "instant":
        return False
    return int(seeded(turn.seed ^ 0xFF).below(_SLIPS_ONE_IN)) == 0


def least_turn_seconds(table: TableState) -> int:
    """The turn timer where the host has set none: of the round that is on, or else of the next."""
    play, setup = table.play, table.setup
    if play is None or play.over:
        timed = setup.settings.round_seconds > 0 and len(setup.people) > 1
    else:
        timed = play.clock_left is not None and play.among_people
    return TIMED_ROUND_TURN_SECONDS if timed else 0


def turn_deadline(table: TableState, play: Play) -> float | None:
    """When the timer plays for the person on turn, by the table's clock."""
    if play.over:
        return None
    seconds = table.setup.settings.turn_seconds or least_turn_seconds(table)
    if table.setup.matched and play.dozing >> play.turn & 1:
        seconds = _DOZING_SECONDS
    if not seconds or table.bot_level(play.turn) is not None:
        return None
    if play.referee.decision in ("drawn", "more"):
        seconds = min(seconds, _AFTER_TIMEOUT_SECONDS) if play.timed_out else seconds
    elif table.setup.shares(table.seated(play.turn)):
        seconds += _PASSING_SECONDS
    return play.decision_since + seconds


def _time_out(table: TableState, play: Play) -> Action:
    """Does the least that the rules allow, so that no good card is spent for nothing."""
    seat = play.turn
    view = play.game.view(seat)
    view.moves = [move for move in view.moves if move.action not in ("uno", "catch")]
    view.exposed = []
    plays = [move for move in view.moves if move.action == "play"]
    owed = 0 if view.penalty is None else view.penalty["count"]
    if plays and (len(view.hand) == 1 or 0 < view.rules.mercy <= len(view.hand) + owed):
        # It wins, or it is all that keeps the seat in.
        view.moves = plays
    least = next((m for m in view.moves if m.action in ("draw", "pass", "accept")), None)
    stand_in = table_bot(STAND_IN_LEVEL, play.deal.bot_seed)
    move = least or Move.parse(str(stand_in.choose(view, play.turns_left(play.decision_since))))
    said = notice("timeout", table.seated(seat))
    return Action(seat, move, Entry(timed_out=True, notices=[said]))
