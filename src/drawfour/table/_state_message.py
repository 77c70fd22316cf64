"""The `state` message: a table as one connection may see it."""

from dataclasses import dataclass

from msgspec.structs import replace

from drawfour.engine import DeckInfo, Rules, describe, seen_by
from drawfour.protocol.messages import Hello
from drawfour.protocol.states import Clock, Notice, PlayerInfo, State, TableInfo
from drawfour.table.clocks._timers import least_turn_seconds, turn_deadline
from drawfour.table.log._setup import Player
from drawfour.table.log._state import TableState
from drawfour.table.rounds._dealing import pairs
from drawfour.table.rounds._moves import catchable_at
from drawfour.table.rounds._play import Play
from drawfour.table.seats._people import awaited
from drawfour.table.seats._returning import may_admit
from drawfour.table.solo._rivals import rival_at

# A device changes hands at every turn, so it is not told the whole round each time.
_EVENTS_RETOLD = 200


class Snapshot:
    """What is the same for everyone at a table just now, so that it is worked out once."""

    def __init__(self, table: TableState, now: float) -> None:
        self.table = table
        self.clock = _clock(table, now)
        self.watched = {} if table.play is None else table.play.referee.watched()
        self.events = [] if table.play is None else table.play.referee.events
        # Made when the first connection needs it.
        self.about: TableInfo | None = None


@dataclass(slots=True)
class Viewer:
    """How far one connection has been told."""

    # The ids of those who play on this connection, and of the first, or who was so last.
    people: list[int]
    player_id: int | None
    # Whose hand the connection is sent. On a shared device, nobody's until one asks.
    holder: int | None
    hello: Hello
    seq: int = 0
    dealt_seq: int = 0
    events: int = 0
    deck: DeckInfo | None = None
    shared: bool = False

    def show(self, player_id: int | None) -> None:
        """Begins afresh, as one of those who share this device sees the round, or as a watcher."""
        if self.shared and player_id != self.holder:
            self.holder, self.seq = player_id, 0
            self.events = max(self.events - _EVENTS_RETOLD, 0)

    def _follow_device(self, table: TableState) -> None:
        same_round = table.play is not None and table.play.dealt_seq == self.dealt_seq
        # When the last but one has gone, the device may well be in their hands still.
        was_shared = self.shared and same_round
        self.shared = was_shared or len(self.people) > 1
        if not self.shared:
            self.holder = self.player_id
        elif not (was_shared and self.holder in self.people):
            self.holder = None

    def next_state(self, snapshot: Snapshot) -> State:
        """To be encoded at once: it shares parts with the table and with others' states."""
        table = snapshot.table
        state: State = {
            "type": "state",
            "seq": table.seq,
            "prompt": 0,
            "view": None,
            "moves": [],
            "offers": [],
            "events": [],
            "fresh": self.seq == 0,
            "you": self.player_id,
            "notices": self._notices(table),
            "clock": snapshot.clock,
        }
        if table.about_seq > self.seq:
            self._follow_device(table)
            snapshot.about = snapshot.about or _about(table)
            state["table"] = _as_read_by(snapshot.about, table, self.player_id, self.holder)
            deck = describe(
                table.play.game.rules if table.play else _rules_for(table, self.player_id)
            )
            if deck is not self.deck and deck != self.deck:
                self.deck, edition = deck, deck["edition"]
                if edition in self.hello.decks and deck == describe(Rules(edition)):
                    state["known_deck"] = edition
                else:
                    state["deck"] = deck
        if self.shared:
            state["holder"] = self.holder
        if table.play is not None:
            self._add_round(state, table.play, snapshot)
        self.seq = table.seq
        return state

    def _notices(self, table: TableState) -> list[Notice]:
        if self.seq == 0:
            notices = _history(table, self.player_id)
        elif table.notices and table.notices[-1][0] > self.seq:
            notices = [notice for seq, notice in table.notices if seq > self.seq]
        else:
            return []
        return [n for n in notices if self.player_id is not None or n["type"] != "chat"]

    def _add_round(self, state: State, play: Play, snapshot: Snapshot) -> None:
        if play.dealt_seq != self.dealt_seq:
            self.dealt_seq, self.events = play.dealt_seq, 0
            # A puzzle is laid out, not dealt, and may be part-way.
            state["fresh"] |= play.attempt is not None
        if play.attempt is not None:
            state["puzzle"] = play.attempt.shown()
        seat = play.seat_of(self.holder)
        view, events = snapshot.watched, snapshot.events
        if seat is not None:
            view = view | play.referee.beyond_watching(seat)
        state["prompt"], state["view"], state["moves"] = play.prompt, view, view["moves"]
        if seat is not None and view["moves"] and self.hello.offers:
            state["offers"] = play.referee.offers(seat)
        if play.backers:
            state["backers"] = list(play.backers.items())
        news = state["events"]
        for event in events[self.events :]:
            news.append(seen_by(event, seat) if "secret" in event else event)
        self.events = len(events)


def _history(table: TableState, reader: int | None) -> list[Notice]:
    """The chat, and what happened as the reader came, before they could be told."""
    dealt = table.play and table.play.dealt_seq
    return [
        *(() if table.setup.among_strangers else table.chat),
        *(n for seq, n in table.notices if seq == dealt and n["type"] == "redealt"),
        *(
            n
            for seq, n in table.notices
            if (seq, n["type"], n["player"]) == (table.seq, "back", reader)
        ),
    ]


def _milliseconds(seconds: float) -> int:
    return round(max(seconds, 0.0) * 1000)


def _clock(table: TableState, now: float) -> Clock:
    play = table.play
    clock: Clock = {
        "running": table.running and table.phase == "playing",
        "turn_ms": None,
        "round_ms": None,
        "round_floor_ms": 0,
        "catch_ms": None,
        "away": [],
        "hurried": play is not None and play.hurry is not None,
        "skippable": table.only_bots_are_in and not table.skipping,
    }
    for at, player in awaited(table):
        clock["away"].append({"player": player.id, "ms": _milliseconds(at - now)})
    if play is None:
        return clock
    if (dare := play.dare) is not None:
        ms = 0 if dare.until is None else max(_milliseconds(dare.until - now), 1)
        clock["dare"] = {"face": dare.face, "seats": dare.seats, "ms": ms}
    elapsed = table.elapsed(now)
    if (deadline := turn_deadline(table, play)) is not None:
        clock["turn_ms"] = _milliseconds(deadline - elapsed)
    if (left := play.clock(elapsed)) is not None:
        clock["round_ms"] = _milliseconds(left)
        clock["round_floor_ms"] = _milliseconds(play.clock_floor)
    if play.exposed and (exposed := [s for s in play.exposed if not table.calls_uno_for(s)]):
        clock["catch_ms"] = _milliseconds(max(catchable_at(table, play, s) for s in exposed) - now)
    return clock


def _shown(table: TableState, player: Player) -> PlayerInfo:
    b = player.badge
    return {
        "id": player.id,
        "name": player.name,
        "look": player.look,
        "bot": player.bot,
        "here": player.bot is not None or player.connection is not None,
        "stand_in": player.stand_in,
        "stood_in": table.play is not None and player.id in table.play.stood_in,
        "claimed": player.claim is not None,
        "left": player.gone is not None,
        "rounds_won": player.rounds_won,
        "matches_won": player.matches_won,
        "profile": {"level": b.level, "back": b.back, "theme": b.theme} if b else None,
        "beside": player.beside,
        "help": list(player.help),
    }


def _teams(table: TableState) -> list[list[int | None]] | None:
    if not table.rules.teams:
        return None
    seats = table.match.deal.seats if table.match else [p.id for p in table.setup.staying]
    return [[n or None for n in team] for team in pairs(seats + [0] * (len(seats) % 2))]


def _rules_for(table: TableState, reader: int | None) -> Rules:
    return table.rules if table.setup.shows_words_to(reader) else table.public_rules


def _as_read_by(
    about: TableInfo, table: TableState, reader: int | None, holder: int | None
) -> TableInfo:
    setup, about = table.setup, about.copy()
    about["hints"] = setup.hints_for(holder)
    about["claims"] = [
        {"player": p.id, "number": p.claim.number}
        for p in setup.players
        if p.claim is not None and may_admit(setup, reader, p)
    ]
    if setup.removed and setup.host is not None and setup.host.id == reader:
        about["removed"] = [{"id": r.id, "name": r.name, "look": r.look} for r in setup.removed]
    if setup.words_hidden and setup.shows_words_to(reader):
        about["rules"], about["changes"] = table.rules.to_dict(), table.rules.to_dict(full=False)
        about["settings"] = setup.settings
    return about


def _about(table: TableState) -> TableInfo:
    """As a watcher is told it."""
    setup, play = table.setup, table.play
    host, settings, rules = setup.host, setup.settings, table.public_rules
    if setup.words_hidden:
        settings = replace(settings, blank_words=())
    ranked = sorted(setup.staying + setup.gone_winners, key=lambda p: p.standing, reverse=True)
    return {
        "code": table.code,
        "host": host.id if host else None,
        "locked": setup.locked,
        "full": setup.full,
        "paused": setup.paused,
        "phase": table.phase,
        "round": 0 if play is None else play.deal.number,
        "players": [_shown(table, player) for player in setup.players],
        "seats": [] if play is None else play.deal.seats,
        "teams": _teams(table),
        "teams_fixed": table.match is not None and table.rules.teams,
        "standings": [_shown(table, player) for player in ranked],
        "claims": [],
        "removed": [],
        "least_turn_seconds": least_turn_seconds(table),
        "stopped": play is not None and play.stopped is not None,
        "rules": rules.to_dict(),
        "changes": rules.to_dict(full=False),
        "settings": settings,
        "hints": setup.hints,
        "lesson": setup.lesson,
        "rival": rival_at(setup.rules, setup.players),
        "day": setup.day.isoformat() if setup.day else None,
        "puzzle": setup.puzzle,
        "listed": setup.listed,
        "rated": setup.matched,
        "chat": not setup.among_strangers,
    }
