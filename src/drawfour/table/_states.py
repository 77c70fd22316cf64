"""The `state` message: a table as one connection may see it."""

from typing import Any

from msgspec.structs import replace

from drawfour import Rules
from drawfour.engine._sight import seen_by
from drawfour.engine._view import view_of
from drawfour.table._entries import Notice
from drawfour.table._play import Play
from drawfour.table._setup import Player
from drawfour.table._table import Table
from drawfour.table._timers import turn_deadline


class Viewer:
    """How far one connection has been told."""

    __slots__ = ("dealt_seq", "events", "player_id", "seq")

    def __init__(self, player_id: int | None) -> None:
        self.player_id = player_id
        self.seq = 0
        self.dealt_seq = 0
        self.events = 0

    def next_state(self, table: Table, clock: dict[str, Any]) -> dict[str, Any]:
        fresh = self.seq == 0
        notices = _history(table) if fresh else [n for seq, n in table.notices if seq > self.seq]
        state: dict[str, Any] = {
            "type": "state",
            "seq": table.seq,
            "prompt": 0,
            "view": None,
            "moves": [],
            "events": [],
            "fresh": fresh,
            "you": self.player_id,
            "notices": [n for n in notices if self.player_id is not None or n["type"] != "chat"],
            "clock": clock,
        }
        if table.about_seq > self.seq:
            state["table"] = about(table, self.player_id)
        if table.play is not None:
            self._add_round(state, table.play)
        self.seq = table.seq
        return state

    def _add_round(self, state: dict[str, Any], play: Play) -> None:
        if play.dealt_seq != self.dealt_seq:
            self.dealt_seq, self.events = play.dealt_seq, 0
        game = play.game
        seat = play.seat_of(self.player_id)
        events = game._log.events
        # Not `game.view`, which would keep every seat's copy of the round's events in memory.
        last = [seen_by(events[-1], seat)] if play.over else []
        view = view_of(game._round, game.rules, seat, last).to_dict()
        news = [seen_by(event, seat) for event in events[self.events :]]
        state.update(prompt=play.prompt, view=view, moves=view["moves"], events=news)
        self.events = len(events)


def _history(table: Table) -> list[Notice]:
    """A round is dealt again as its table is opened, so before anyone is there to be told."""
    dealt = table.play and table.play.dealt_seq
    return [
        *(() if table.setup.among_strangers else table.chat),
        *(n for seq, n in table.notices if seq == dealt and n["type"] == "redealt"),
    ]


def _milliseconds(seconds: float | None) -> int | None:
    return None if seconds is None else round(max(seconds, 0.0) * 1000)


def clock_of(table: Table, now: float) -> dict[str, Any]:
    clock = {"running": False, "turn_ms": None, "round_ms": None, "round_floor_ms": 0}
    play = table.play
    if play is not None:
        elapsed = table.elapsed(now)
        deadline = turn_deadline(table, play)
        clock["running"] = table.running and not play.over
        clock["turn_ms"] = _milliseconds(None if deadline is None else deadline - elapsed)
        clock["round_ms"] = _milliseconds(play.clock(elapsed))
        clock["round_floor_ms"] = _milliseconds(play.clock_floor)
    return clock


def _shown(player: Player) -> dict[str, Any]:
    badge = player.badge
    return {
        "id": player.id,
        "name": player.name,
        "look": player.look,
        "bot": player.bot,
        "here": player.bot is not None or player.connection is not None,
        "stand_in": player.stand_in,
        "left": player.gone is not None,
        "rounds_won": player.rounds_won,
        "matches_won": player.matches_won,
        "profile": badge and {"level": badge.level, "back": badge.back, "theme": badge.theme},
    }


def about(table: Table, reader: int | None = None) -> dict[str, Any]:
    setup, play = table.setup, table.play
    host, settings = setup.host, setup.settings
    if setup.among_strangers and (host is None or host.id != reader):
        settings = replace(settings, blank_words=())
    return {
        "code": table.code,
        "host": host and host.id,
        "locked": setup.locked,
        "paused": setup.paused,
        "phase": table.phase,
        "round": 0 if play is None else play.deal.number,
        "players": [_shown(player) for player in setup.players],
        "seats": [] if play is None else play.deal.seats,
        "rules": setup.rules,
        "changes": Rules.from_dict(setup.rules).to_dict(full=False),
        "settings": settings,
        "hints": setup.hints,
        "lesson": setup.lesson,
        "listed": setup.listed,
        "rated": setup.matched,
        "chat": not setup.among_strangers,
    }
