"""Takes a player's message to the code that answers it."""

from collections.abc import Callable
from typing import Any

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table._connections import Connection
from drawfour.table.log._entries import Change, Entry
from drawfour.table.log._setup import Player
from drawfour.table.log._state import TableState
from drawfour.table.rounds import _dealing, _moves
from drawfour.table.seats import _hosting, _people, _returning, _strangers

_HANDLERS: dict[type[m.Message], Callable[[TableState, Player, Any], Change | None]] = {
    m.Chat: _people.chat,
    m.React: _people.react,
    m.Rename: _people.rename,
    m.Pause: _people.pause,
    m.Hold: _people.hold,
    m.Hurry: _people.hurry,
    m.Skip: _people.skip,
    m.DareDone: _moves.dare_done,
    m.Back: _moves.back,
    m.Leave: _people.leave,
    m.Start: _dealing.start,
    m.Undo: _dealing.undo,
    m.Lobby: _hosting.lobby,
    m.Configure: _hosting.configure,
    m.AddBot: _hosting.add_bot,
    m.SetBot: _hosting.set_bot,
    m.SetHelp: _hosting.set_help,
    m.Remove: _hosting.remove,
    m.LetIn: _hosting.let_in,
    m.Arrange: _hosting.arrange,
    m.Lock: _hosting.lock,
    m.Publish: _strangers.publish,
    m.EndRound: _hosting.end_round,
    m.AddTime: _hosting.add_time,
}

# At a daily deal or a puzzle, which must be the same for everyone.
_HARMLESS = m.Move, m.Chat, m.React, m.Rename, m.Pause, m.Hold, m.Hurry, m.Skip, m.Start, m.Undo


def _changes_the_game(message: m.Message) -> bool:
    if isinstance(message, m.Configure):
        return message.rules is not None or not message.settings.keys() <= {"pace"}
    if isinstance(message, m.SetHelp):
        return message.help != "large_cards"
    return not isinstance(message, _HARMLESS)


def request_key(sender: Connection, message: m.Message) -> str | None:
    if message.id is None or sender.token is None:
        return None
    # As a repr, since PostgreSQL's text cannot hold every character.
    return f"{message.by or sender.token.sender}:{message.id!a}"


def answer(
    sender: Connection, message: m.Message, key: str | None, table: TableState, now: float
) -> Change | None:
    """The change that a player asks for. `None` if there is nothing to change."""
    if key in table.requests:
        return None
    player = sender.player(table.setup, message.by)
    if (table.setup.day or table.setup.puzzle) and _changes_the_game(message):
        raise Refusal("set_table")
    if isinstance(message, m.Move):
        return _moves.move(table, player, message, now)
    if isinstance(message, m.Admit):
        return _returning.admit(table, player, message, now)
    if isinstance(message, m.AddPerson):
        assert sender.token is not None
        return _people.add_person(table, player, sender.token, message)
    if isinstance(message, m.HostMessage) and player != table.setup.host:
        raise Refusal("rated_table" if table.setup.matched else "host_only")
    entry = _HANDLERS[type(message)](table, player, message)
    if entry is not None and entry != Entry(setup=table.setup):
        return entry
    # Only the id is kept: sent again later, the same message might change something.
    return None if key is None else Entry()
