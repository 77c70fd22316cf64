"""Tables among strangers, and what a profile changes at any table."""

import secrets
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from drawfour import Rules
from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Action, Entry, notice
from drawfour.table.log._recorded import Recorded
from drawfour.table.log._setup import NAMELESS, Member, Player, Setup
from drawfour.table.log._state import TableState
from drawfour.table.rounds._dealing import start
from drawfour.table.seats._own_cards import unnamed, wordless
from drawfour.table.seats._seating import seated, unlike_others, with_bot

MATCH_SEATS = 4
_MATCH_SETTINGS = m.Settings(turn_seconds=20, hints=False)
# Long enough for a phone to find its network again, or for a server to restart.
FORFEIT_SECONDS = 600


def matched_table(
    table: TableState, rules: Rules, members: Mapping[str, Member], level: str, now: float
) -> list[Recorded]:
    """Seats `members`, given by their tokens' hashes, and bots of that level. Then it deals."""
    setup = Setup(rules.to_dict(), _MATCH_SETTINGS, locked=True, matched=True)
    for token_hash, member in members.items():
        setup = seated(setup, member, token_hash, now)
    while len(setup.players) < MATCH_SEATS:
        setup = with_bot(setup, level)
    setup = replace(setup, players=tuple(secrets.SystemRandom().sample(setup.players, MATCH_SEATS)))
    return [table.record(Entry(setup=setup), now), table.record(start(table), now)]


def forfeit(table: TableState, now: float) -> Action | None:
    """Ends a matched round that everyone has walked away from, or a loss could be dodged so."""
    setup, play = table.setup, table.play
    if play is None or play.over or not setup.matched or setup.attended:
        return None
    if any(now - person.since < FORFEIT_SECONDS for person in setup.people):
        return None
    for person in setup.people:
        setup = setup.changing(person, absent=True)
    return Action(None, None, Entry(setup=setup))


def publish(table: TableState, host: Player, message: m.Publish) -> Entry | None:
    if message.listed == table.setup.listed:
        return None
    if table.setup.lesson is not None:
        raise Refusal("table_locked")
    if message.listed and any(p.beside for p in table.setup.staying):
        raise Refusal("one_each")
    if message.listed and table.play and unnamed(table.play.game.rules) != table.play.game.rules:
        raise Refusal("own_cards_on_show")
    said = notice("listed" if message.listed else "unlisted", host)
    setup = table.setup
    if not message.listed and host.stranger and setup.writer is None:
        # Or they could leave, come back as a friend, and read them.
        setup = wordless(setup)
    return Entry(setup=replace(setup, listed=message.listed), notices=[said])


def dress(table: TableState, before: Member, after: Member) -> Entry | None:
    """Shows at the table what has just changed in a profile."""
    setup = table.setup
    player = setup.wearing(after.badge)
    if player is None:
        return None
    name = player.name
    if after.name != before.name and not setup.among_strangers:
        name = unlike_others(setup, after.name, player.id)
    look = player.look if after.look == before.look else after.look
    setup = setup.changing(player, name=name, look=look, badge=after.badge)
    return None if setup == table.setup else Entry(setup=setup)


def nameless(setup: Setup, ids: Collection[int]) -> Setup:
    def scrubbed(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(p, name=NAMELESS, badge=None) if p.id in ids else p for p in players)

    tokens = (replace(t, browser=None) if t.sender in ids else t for t in setup.tokens)
    return replace(
        setup,
        players=scrubbed(setup.players),
        departed=scrubbed(setup.departed),
        tokens=tuple(tokens),
        removed=tuple(removed for removed in setup.removed if removed.id not in ids),
    )


def forget(table: TableState, ids: list[int]) -> Entry:
    """Their seats stay theirs, but no later entry will name them or repeat their chat."""
    return Entry(setup=nameless(table.setup, ids), forgotten=ids)
