"""A table's connections in this venue, and how they agree with its log."""

from dataclasses import dataclass
from itertools import count
from typing import Protocol

from drawfour.protocol import Refusal
from drawfour.protocol.messages import Hello
from drawfour.protocol.states import ServerMessage
from drawfour.table._state_message import Snapshot, Viewer
from drawfour.table._venue import Venue
from drawfour.table.log._entries import Entry
from drawfour.table.log._setup import Player, Setup, Token
from drawfour.table.log._state import TableState
from drawfour.table.seats import _people
from drawfour.table.seats._tokens import checked_token, find_token, opened_by

# A venue that has just started, or woken, is not known to the others until their next beat.
_NEW_VENUE_SECONDS = 3.0
_NUMBERS = count(1)


class Recipient(Protocol):
    """The far end of a connection. It never makes the table wait."""

    def put(self, message: ServerMessage) -> None: ...

    def end(self, refusal: Refusal) -> None: ...


@dataclass(slots=True, eq=False, repr=False)
class Connection:
    name: str
    token: Token | None
    viewer: Viewer
    recipient: Recipient
    _followed: Setup
    # Whether the log has ever had this connection as its people's.
    announced: bool = False

    def people(self, setup: Setup) -> list[int]:
        """Those whom its token opens, but for any who have since connected from elsewhere.

        Whose hand it is sent and whom it may act for both come from here, and from nowhere else.
        """
        viewer = self.viewer
        if setup is not self._followed and self.token is not None:
            self._followed, token = setup, find_token(setup, self.token.hash)
            opened = [] if token is None else opened_by(setup, token)
            self.token, viewer.people = token or self.token, [p.id for p in opened if self._has(p)]
            viewer.player_id = viewer.people[0] if viewer.people else viewer.player_id
        return viewer.people

    def _has(self, player: Player) -> bool:
        if player.connection == self.name:
            return True
        return player.id in self.viewer.people and not (self.announced and player.connection)

    def player(self, setup: Setup, player_id: int | None) -> Player:
        """The one of its people whom a message names, or else the first."""
        people = self.people(setup)
        player = setup.player((self.viewer.player_id or 0) if player_id is None else player_id)
        if player.id not in people:
            raise Refusal("not_your_player")
        return player


class Connections(dict[str, Connection]):
    """By name."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        # A setup known to need no correction, until somebody comes or goes.
        self._agreed: Setup | None = None

    def add(
        self, setup: Setup, token: str | None, recipient: Recipient, hello: Hello
    ) -> Connection:
        name = f"{self._venue.name}/{next(_NUMBERS)}"
        known = None if token is None else checked_token(setup, token)
        ids = [] if known is None else [p.id for p in opened_by(setup, known)]
        first, others = next(iter(ids), None), list(self.values())
        connection = Connection(name, known, Viewer(ids, first, first, hello), recipient, setup)
        if known is not None:
            for other in others:
                if (people := other.people(setup)) and {*people} <= {*connection.people(setup)}:
                    self._end(other, Refusal("replaced"))
        elif sum(other.token is None for other in others) >= self._venue.limits.watchers:
            raise Refusal("too_many_watchers")
        self[name] = connection
        self._agreed = None
        return connection

    def remove(self, connection: Connection) -> bool:
        self._agreed = None
        return self.pop(connection.name, None) is not None

    def end_all(self, why: Refusal) -> None:
        for connection in list(self.values()):
            self._end(connection, why)

    def _end(self, connection: Connection, why: Refusal) -> None:
        connection.recipient.end(why)
        self.remove(connection)

    def presence(self, table: TableState, now: float) -> Entry | None:
        """What makes the log agree with the connections that exist about who is here."""
        if table.setup is self._agreed:
            return None
        if entry := _people.drop(table, lambda name, since: self._lost(name, now - since), now):
            if entry.setup is not None and not entry.setup.attended:
                # Nobody could play while the server was down.
                entry.elapsed = table.last_elapsed
            return entry
        for connection in self.values():
            if not (people := connection.people(table.setup)):
                continue
            here = [p for p in table.setup.players if p.connection == connection.name]
            if not {*people} <= {p.id for p in here}:
                dares = connection.viewer.hello.dares
                return _people.arrive(table, people, connection.name, now, dares=dares)
            connection.announced = True
            for player in here:
                if player.id not in people:
                    return Entry(setup=_people.apart(table.setup, player, now))
        # A connection to another venue can be lost at any time, so it must always be looked at.
        if all(p.connection is None or p.connection in self for p in table.setup.players):
            self._agreed = table.setup
        return _people.drop(table, lambda name, since: self._closed(name), now)

    def _lost(self, name: str, age: float) -> bool:
        venue = self._venue
        too_soon_to_say = venue.shared and age < _NEW_VENUE_SECONDS
        return name.partition("/")[0] not in venue.alive and not too_soon_to_say

    def _closed(self, name: str) -> bool:
        return name not in self and name.startswith(self._venue.name)

    def tell(self, table: TableState, now: float) -> None:
        """Sends a state to each connection that has not had this one."""
        behind = [c for c in self.values() if c.viewer.seq != table.seq]
        if table.skipping and table.running:
            # The rest of the round comes in one state, at its end.
            behind = [c for c in behind if table.about_seq > c.viewer.seq]
        if not behind:
            return
        snapshot = Snapshot(table, now)
        for connection in behind:
            if table.about_seq > connection.viewer.seq and (why := _unwelcome(table, connection)):
                self._end(connection, why)
            else:
                connection.recipient.put(connection.viewer.next_state(snapshot))


def _unwelcome(table: TableState, connection: Connection) -> Refusal | None:
    if connection.token is None or connection.people(table.setup):
        return None
    last = connection.viewer.player_id
    player = table.setup.find(last)
    if player is None:
        said = [n["type"] for _, n in table.notices if n["player"] == last]
        return Refusal("left" if "left" in said else "removed")
    token = find_token(table.setup, connection.token.hash)
    return Refusal(
        player.gone or ("replaced" if token and player.id in token.people else "bad_token")
    )
