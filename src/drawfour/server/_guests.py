"""A table's connections in this process, and how they square with its log."""

from drawfour.protocol._refusal import Refusal
from drawfour.server._node import Node
from drawfour.server._outbox import Outbox
from drawfour.table import _people
from drawfour.table._entries import Entry
from drawfour.table._setup import Setup
from drawfour.table._states import Moment, Viewer
from drawfour.table._table import Table

# A node that has just started, or woken, is not known to the others until their next beat.
_NEW_NODE_SECONDS = 3.0


class Guest:
    """One connection."""

    __slots__ = ("announced", "name", "outbox", "player_id", "viewer")

    def __init__(self, name: str, player_id: int | None, outbox: Outbox) -> None:
        self.name = name
        self.player_id = player_id
        self.viewer = Viewer(player_id)
        self.outbox = outbox
        # Whether the log has ever had this connection as its player's.
        self.announced = False


class Guests:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._by_name: dict[str, Guest] = {}
        # A setup known to need no correction, until somebody comes or goes.
        self._square: Setup | None = None

    def __len__(self) -> int:
        return len(self._by_name)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def admit(self, player_id: int | None, outbox: Outbox) -> Guest:
        alike = [guest for guest in self._by_name.values() if guest.player_id == player_id]
        if player_id is not None:
            for other in alike:
                self._show_out(other, Refusal("replaced"))
        elif len(alike) >= self._node.limits.watchers:
            raise Refusal("too_many_watchers")
        guest = Guest(self._node.new_connection(), player_id, outbox)
        self._by_name[guest.name] = guest
        self._square = None
        return guest

    def forget(self, guest: Guest) -> bool:
        self._square = None
        return self._by_name.pop(guest.name, None) is not None

    def show_all_out(self, why: Refusal) -> None:
        for guest in list(self._by_name.values()):
            self._show_out(guest, why)

    def _show_out(self, guest: Guest, why: Refusal) -> None:
        guest.outbox.end(why)
        self.forget(guest)

    def correction(self, table: Table, now: float) -> Entry | None:
        """What brings the log's idea of who is connected into line with the sockets that exist."""
        if table.setup is self._square:
            return None
        if entry := _people.drop(table, lambda name, since: self._lost(name, now - since), now):
            if entry.setup is not None and not entry.setup.attended:
                # Nobody could play while the server was down.
                entry.elapsed = table.stopped_clock()
            return entry
        for guest in self._by_name.values():
            player = None if guest.player_id is None else table.setup.find(guest.player_id)
            if player is None or player.gone is not None:
                continue
            if player.connection == guest.name:
                guest.announced = True
            elif not guest.announced or player.connection is None:
                return _people.arrive(table, player, guest.name, now)
        # A connection to another node can be lost at any time, so it must always be looked at.
        if all(p.connection is None or p.connection in self for p in table.setup.players):
            self._square = table.setup
        return _people.drop(table, lambda name, since: self._closed(name), now)

    def _lost(self, connection: str, age: float) -> bool:
        node = self._node
        too_soon_to_say = node.store.shared and age < _NEW_NODE_SECONDS
        return connection.partition("/")[0] not in node.alive and not too_soon_to_say

    def _closed(self, connection: str) -> bool:
        return connection not in self._by_name and connection.startswith(self._node.name)

    def tell(self, table: Table, now: float) -> None:
        """Sends a state to each guest who has not had this one."""
        behind = [guest for guest in self._by_name.values() if guest.viewer.seq != table.seq]
        if not behind:
            return
        moment = Moment(table, now)
        for guest in behind:
            if table.about_seq > guest.viewer.seq and (why := _unwelcome(table, guest)):
                self._show_out(guest, why)
            else:
                guest.outbox.put(guest.viewer.next_state(moment))


def _unwelcome(table: Table, guest: Guest) -> Refusal | None:
    if guest.player_id is None:
        return None
    player = table.setup.find(guest.player_id)
    if player is None:
        said = [
            notice["type"] for _, notice in table.notices if notice["player"] == guest.player_id
        ]
        return Refusal("left" if "left" in said else "removed")
    if player.gone is not None:
        return Refusal(player.gone)
    if guest.announced and player.connection not in (None, guest.name):
        return Refusal("replaced")
    return None
