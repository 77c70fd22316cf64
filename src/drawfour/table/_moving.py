"""Moves at a table: whose they are, whether they come in time, and what a won round adds."""

from typing import Any

from drawfour import IllegalMove, Move
from drawfour.bots._hints import hint as best_move
from drawfour.engine._legal import check
from drawfour.engine._scoring import partner
from drawfour.protocol import _messages as m
from drawfour.protocol._refusal import Refusal
from drawfour.table import _pace as pace
from drawfour.table._entries import Entry
from drawfour.table._play import Play
from drawfour.table._setup import Player, Setup
from drawfour.table._table import Table


class Wait(Exception):
    """The move is legal, but others must first have their chance to catch.

    Try it again at `until`, or once the table has changed from `seq`.
    """

    def __init__(self, until: float, seq: int) -> None:
        super().__init__(until, seq)
        self.until = until
        self.seq = seq


def _seat(table: Table, player: Player) -> tuple[Play, int]:
    if table.play is None:
        raise Refusal("not_started")
    seat = table.play.seat_of(player.id)
    if seat is None:
        raise Refusal("not_seated")
    return table.play, seat


def move(table: Table, player: Player, message: m.Move, now: float) -> Entry:
    play, seat = _seat(table, player)
    wanted = Move.parse(message.move)
    # A late call may have left before the answer to its play came back.
    oldest = {"uno": play.prompt_before, "catch": play.exposed_prompt}.get(wanted.action)
    if not (oldest or play.prompt) <= message.prompt <= play.prompt:
        raise Refusal("stale")
    if table.setup.paused:
        raise Refusal("paused")
    if wanted.action == "catch":
        _check_catch(table, play, player, seat, wanted, now)
    elif wanted.action not in ("uno", "color") and play.game._round.is_exposed(seat):
        check(play.game._round, seat, wanted)
        until = play.exposed_at + pace.open_window(table.setup.settings.pace)
        if now < until:
            raise Wait(until, table.seq)
    setup = table.setup.changing(player, held=False) if player.held else table.setup
    return make(table, play, seat, wanted, setup)


def _check_catch(
    table: Table, play: Play, player: Player, seat: int, wanted: Move, now: float
) -> None:
    settings = table.setup.settings
    if now < table.catch_after.get(player.id, 0.0):
        raise Refusal("too_early")
    try:
        check(play.game._round, seat, wanted)
        if settings.auto_uno:
            raise IllegalMove("not_exposed", seat=wanted.target)
        if now < play.exposed_at + pace.grace(settings.pace):
            raise Refusal("too_early")
    except (IllegalMove, Refusal):
        # With this rest, hammering is on average no quicker than one well-timed tap.
        table.catch_after[player.id] = now + pace.catch_rest(settings.pace)
        raise


def make(table: Table, play: Play, seat: int, wanted: Move, setup: Setup | None = None) -> Entry:
    play.game.apply(wanted.with_uno() if table.setup.settings.auto_uno else wanted, seat)
    return _entry_for_step(table, play, setup or table.setup)


def call_time(table: Table, play: Play) -> Entry:
    play.game.call_time()
    return _entry_for_step(table, play, table.setup)


def _entry_for_step(table: Table, play: Play, setup: Setup) -> Entry:
    game = play.game
    if game.round_winner is not None:
        setup = _credit(setup, play, game.round_winner, "rounds_won")
    if game.winner is not None:
        setup = _credit(setup, play, game.winner, "matches_won")
    return Entry(setup=None if setup is table.setup else setup, step=game._log.steps[-1])


def _credit(setup: Setup, play: Play, seat: int, tally: str) -> Setup:
    team = {play.deal.seats[seat], play.deal.seats[partner(play.game._round, seat)]}
    for player in setup.players:
        if player.id in team:
            setup = setup.changing(player, **{tally: getattr(player, tally) + 1})
    return setup


def hint(table: Table, player: Player) -> dict[str, Any]:
    play, seat = _seat(table, player)
    if not table.setup.hints:
        raise Refusal("no_hints")
    if play.over:
        raise IllegalMove("round_over")
    found = best_move(play.game.view(seat))
    if found is None:
        raise IllegalMove("not_your_turn")
    return {"prompt": play.prompt, "move": str(found[0]), "reason": found[1]}
