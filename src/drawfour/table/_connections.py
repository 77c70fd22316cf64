"""A table's connections in this venue, and how they agree with its log."""

from itertools import count
from typing import Protocol

from drawfour.protocol import Refusal
from drawfour.protocol.states import ServerMessage
from drawfour.table._state_message import Snapshot, Viewer
from drawfour.table._venue import Venue
from drawfour.table.log._entries import Entry
from drawfour.table.log._setup import Setup
from drawfour.table.log._state import TableState
from drawfour.table.seats import _people
from drawfour.table.seats._seating import hashed, holder_of, opened_by

# A venue that has just started, or woken, is not known to the others until their next beat.
_NEW_VENUE_SECONDS = 3.0
_NUMBERS = count(1)


class Recipient(Protocol):
    """The far end of a connection. It never makes the table wait."""

    def put(self, message: ServerMessage) -> None: ...

    def end(self, refusal: Refusal) -> None: ...


class Connection:
    __slots__ = ("announced", "name", "player_id", "recipient", "token_hash", "viewer")

    def __init__(self, name: str, player_id: int | None, recipient: Recipient) -> None:
        self.name = name
        self.player_id = player_id
        self.viewer = Viewer(player_id)
        self.recipient = recipient
        self.token_hash: str | None = None
        # Whether the log has ever had this connection as its player's.
        self.announced = False


class Connections:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._by_name: dict[str, Connection] = {}
        # A setup known to need no correction, until somebody comes or goes.
        self._agreed: Setup | None = None
        self._followed: Setup | None = None

    def __len__(self) -> int:
        return len(self._by_name)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def add(self, setup: Setup, token: str | None, recipient: Recipient) -> Connection:
        player_id = None if token is None else holder_of(setup, token).id
        self._follow_tokens(setup)
        alike = [c for c in self._by_name.values() if c.player_id == player_id]
        if player_id is not None:
            for other in alike:
                self._end(other, Refusal("replaced"))
        elif len(alike) >= self._venue.limits.watchers:
            raise Refusal("too_many_watchers")
        connection = Connection(f"{self._venue.name}/{next(_NUMBERS)}", player_id, recipient)
        connection.token_hash = token and hashed(token)
        self._by_name[connection.name] = connection
        self._agreed = None
        return connection

    def _follow_tokens(self, setup: Setup) -> None:
        """A shared device's tokens pass on when their keeper goes, and so does its connection."""
        if setup is self._followed:
            return
        self._followed = setup
        for connection in self._by_name.values():
            if connection.token_hash and (keeper := opened_by(setup, connection.token_hash)):
                connection.player_id = connection.viewer.player_id = keeper.id

    def remove(self, connection: Connection) -> bool:
        self._agreed = None
        return self._by_name.pop(connection.name, None) is not None

    def end_all(self, why: Refusal) -> None:
        for connection in list(self._by_name.values()):
            self._end(connection, why)

    def _end(self, connection: Connection, why: Refusal) -> None:
        connection.recipient.end(why)
        self.remove(connection)

    def presence(self, table: TableState, now: float) -> Entry | None:
        """What makes the log agree with the connections that exist about who is here."""
        if table.setup is self._agreed:
            return None
        self._follow_tokens(table.setup)
        if entry := _people.drop(table, lambda name, since: self._lost(name, now - since), now):
            if entry.setup is not None and not entry.setup.attended:
                # Nobody could play while the server was down.
                entry.elapsed = table.last_elapsed
            return entry
        for connection in self._by_name.values():
            player = table.setup.find(connection.player_id)
            if player is None or player.gone is not None:
                continue
            if player.connection == connection.name:
                connection.announced = True
            elif not connection.announced or player.connection is None:
                return _people.arrive(table, player, connection.name, now)
        # A connection to another venue can be lost at any time, so it must always be looked at.
        if all(p.connection is None or p.connection in self for p in table.setup.players):
            self._agreed = table.setup
        return _people.drop(table, lambda name, since: self._closed(name), now)

    def _lost(self, name: str, age: float) -> bool:
        venue = self._venue
        too_soon_to_say = venue.shared and age < _NEW_VENUE_SECONDS
        return name.partition("/")[0] not in venue.alive and not too_soon_to_say

    def _closed(self, name: str) -> bool:
        return name not in self._by_name and name.startswith(self._venue.name)

    def tell(self, table: TableState, now: float) -> None:
        """Sends a state to each connection that has not had this one."""
        behind = [c for c in self._by_name.values() if c.viewer.seq != table.seq]
        if table.skipping and table.running:
            # The rest of the round comes in one state, at its end.
            behind = [c for c in behind if table.about_seq > c.viewer.seq]
        if not behind:
            return
        self._follow_tokens(table.setup)
        snapshot = Snapshot(table, now)
        for connection in behind:
            if table.about_seq > connection.viewer.seq and (why := _unwelcome(table, connection)):
                self._end(connection, why)
            else:
                connection.recipient.put(connection.viewer.next_state(snapshot))


def _unwelcome(table: TableState, connection: Connection) -> Refusal | None:
    if connection.player_id is None:
        return None
    player = table.setup.find(connection.player_id)
    if player is None:
        said = [n["type"] for _, n in table.notices if n["player"] == connection.player_id]
        return Refusal("left" if "left" in said else "removed")
    if player.gone is not None:
        return Refusal(player.gone)
    if connection.announced and player.connection not in (None, connection.name):
        return Refusal("replaced")
    return None
