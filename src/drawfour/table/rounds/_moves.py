"""Moves at a table: whose they are, and whether they come in time."""

from drawfour import IllegalMove, Move, View
from drawfour.bots.advice import hint as best_move
from drawfour.bots.advice import reason_for
from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.protocol.states import Advice
from drawfour.table.clocks import _pace as pace
from drawfour.table.log._entries import Action, Entry
from drawfour.table.log._setup import Player
from drawfour.table.log._state import TableState
from drawfour.table.rounds._play import Play
from drawfour.table.solo._lessons import LESSONS


class Wait(Exception):
    """The move is legal, but others must first have their chance to catch, or finish a dare.

    Try it again at `until`, or once the table has changed from `seq`.
    """

    def __init__(self, until: float, seq: int) -> None:
        super().__init__(until, seq)
        self.until = until
        self.seq = seq


def _seat(table: TableState, player: Player) -> tuple[Play, int]:
    if table.play is None:
        raise Refusal("not_started")
    seat = table.play.seat_of(player.id)
    if seat is None:
        raise Refusal("not_seated")
    return table.play, seat


def move(table: TableState, player: Player, message: m.Move, now: float) -> Action:
    play, seat = _seat(table, player)
    wanted = Move.parse(message.move)
    # A late call may have left before the answer to its play came back.
    oldest = {"uno": play.prompt_before, "catch": play.exposed_prompt}.get(wanted.action)
    if not (oldest or play.prompt) <= message.prompt <= play.prompt:
        raise Refusal("stale")
    if table.setup.paused:
        raise Refusal("paused")
    if play.attempt is not None and play.attempt.out_of_turns:
        raise Refusal("no_win")
    if play.stands_until is not None and wanted.action != "uno":
        play.referee.check(seat, wanted)
        raise Wait(max(play.stands_until, now) + 1, table.seq)
    if wanted.action == "catch":
        _check_catch(table, play, player, seat, wanted, now)
    elif seat in play.exposed and play.ends_exposure(wanted.action):
        play.referee.check(seat, wanted)
        until = play.exposed_at + pace.open_window(table.setup.settings.pace)
        if now < until:
            raise Wait(until, table.seq)
    setup = table.setup.changing_device(player, held=False) if player.held else None
    return Action(seat, wanted, Entry(setup=setup))


def catchable_at(table: TableState, play: Play, seat: int) -> float:
    """The grace is for a call on its way, and a bot that has played without one sends none."""
    forgot = seat == play.exposed_by and table.seated(seat).bot is not None
    return play.exposed_at + (0.0 if forgot else pace.grace(table.pace))


def _check_catch(
    table: TableState, play: Play, player: Player, seat: int, wanted: Move, now: float
) -> None:
    if now < table.catch_after.get(player.id, 0.0):
        raise Refusal("too_early")
    try:
        play.referee.check(seat, wanted)
        assert wanted.target is not None
        if table.calls_uno_for(wanted.target):
            raise IllegalMove("not_exposed", seat=wanted.target)
        if now < catchable_at(table, play, wanted.target):
            raise Refusal("too_early")
    except (IllegalMove, Refusal):
        # With this rest, hammering is on average no quicker than one well-timed tap.
        table.catch_after[player.id] = now + pace.catch_rest(table.setup.settings.pace)
        raise


def dare_done(table: TableState, player: Player, message: m.DareDone) -> Entry | None:
    play, setup = table.play, table.setup
    if play is None or play.dare is None or not play.stands_until or message.prompt != play.prompt:
        return None
    dared = [table.seated(seat) for seat in play.dare.seats]
    if not any(p in dared or p == setup.host for p in setup.device_of(player)):
        raise Refusal("host_only")
    return Entry(dare_done=True)


def back(table: TableState, player: Player, message: m.Back) -> Entry:
    """Once in a round, by a seat that is out, of one that is in."""
    play, seat = _seat(table, player)
    out = play.referee.out
    if play.over or seat not in out or seat in play.backers or message.seat in out:
        raise Refusal("stale")
    if not 0 <= message.seat < play.game.players:
        raise Refusal("no_such_player", player=message.seat)
    return Entry(backs=(seat, message.seat))


def hint(table: TableState, player: Player, message: m.Hint, now: float) -> Advice:
    play, seat = _seat(table, player)
    if not table.setup.hints_for(player.id):
        raise Refusal("no_hints")
    view, lesson = play.game.view(seat), table.setup.lesson
    found = None
    if play.attempt is not None and play.turn == seat:
        if play.attempt.lost:
            raise Refusal("no_win")
        found = play.attempt.best_move(), ""
    elif not play.over:
        turns_left = play.turns_left(table.elapsed(now))
        found = best_move(view, turns_left) if lesson is None else _taught(lesson, view)
    if found is None:
        raise Refusal.of(IllegalMove("round_over" if play.over else "not_your_turn"))
    best, why = str(found[0]), found[1]
    return {"type": "hint", "id": message.id, "prompt": play.prompt, "move": best, "reason": why}


def _taught(lesson: str, view: View) -> tuple[Move, str] | None:
    if (planned := LESSONS[lesson].next_play(view.moves)) is not None:
        return planned, reason_for(view, planned)
    if any(move.action == "play" for move in view.moves):
        # Holding a card back is no thing for a first game.
        view.moves = [move for move in view.moves if move.action != "draw"]
    return best_move(view)
