"""Ways back to a seat from a browser that lacks its token. Each gives out one more token."""

import secrets
from collections.abc import Callable, Iterable
from typing import NamedTuple

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Entry, notice
from drawfour.table.log._setup import Claim, Player, Setup, Transfer
from drawfour.table.log._state import TableState
from drawfour.table.seats._people import apart
from drawfour.table.seats._seating import check_welcome, without_claims_of
from drawfour.table.seats._tokens import checked_token, hashed, opened_by, with_token, withdrawn

TRANSFER_SECONDS = 600


class Caller(NamedTuple):
    """A browser, by the hash of its cookie, and the id of its profile if it has one."""

    browser: str | None = None
    profile: str = ""


def _granted(setup: Setup, ids: Iterable[int], token_hash: str, browser: str | None) -> Setup:
    """Whoever else was on the way to these seats is too late."""
    people = [p for p in setup.people if p.id in ids]
    for player in people:
        setup = setup.changing(player, transfer=None, claim=None)
    return with_token(setup, token_hash, (p.id for p in people), browser)


def _parted(setup: Setup, player: Player, now: float) -> Setup:
    """With this player on no device that others use."""
    parted = withdrawn(setup, player, lambda token: len(opened_by(setup, token)) > 1)
    return apart(parted, player, now) if setup.shares(player) else parted


def seats_of(setup: Setup, browser: str | None) -> list[list[Player]]:
    """Whose hands each of that browser's tokens opens, the newest first."""
    tokens = (t for t in reversed(setup.tokens) if browser and t.browser == browser)
    return [people for token in tokens if (people := opened_by(setup, token))]


def return_by_cookie(caller: Caller, token: str, table: TableState, now: float) -> Entry | None:
    """A browser gets back what it had. A profile's other browsers get its seat, and no other."""
    had = seats_of(table.setup, caller.browser)
    if own := table.setup.of_profile(caller.profile):
        had = [people for people in had if own in people] or [[own]]
    if not had:
        return None
    return Entry(setup=_granted(table.setup, [p.id for p in had[0]], hashed(token), caller.browser))


def offer_transfer(asked: m.SeatToMove, key: str, table: TableState, now: float) -> Entry:
    """The key travels in a link, so it works only once, and not for long."""
    setup, alone = table.setup, asked.player is not None
    people = opened_by(setup, checked_token(setup, asked.token))
    if asked.player is not None:
        if setup.player(asked.player) not in people:
            raise Refusal("not_your_player")
        people = [setup.player(asked.player)]
    transfer = Transfer(hashed(key), now + TRANSFER_SECONDS, alone, tuple(p.id for p in people))
    return Entry(setup=setup.changing(people[0], transfer=transfer))


def return_by_key(key: str, caller: Caller, token: str, table: TableState, now: float) -> Entry:
    setup = table.setup
    for player in setup.people:
        offered = player.transfer
        if offered and now < offered.until and secrets.compare_digest(offered.hash, hashed(key)):
            check_welcome(setup, *caller)
            setup = _parted(setup, player, now) if offered.alone else setup
            return Entry(setup=_granted(setup, offered.people, hashed(token), caller.browser))
    raise Refusal("link_used")


def claim_seat(
    player_id: int, number: int, caller: Caller, token: str, table: TableState, now: float
) -> Entry:
    """The token works once someone consents, who tells claims apart by their numbers."""
    setup, player = table.setup, table.setup.player(player_id)
    if setup.locked:
        raise Refusal("table_locked")
    check_welcome(setup, *caller)
    judged = any(may_admit(setup, p.id, player) for p in setup.people)
    if setup.among_strangers or player.bot or not judged:
        raise Refusal("nobody_to_ask")
    claim = Claim(hashed(token), number, caller.browser)
    return Entry(setup=without_claims_of(setup, caller.browser).changing(player, claim=claim))


def may_admit(setup: Setup, judge_id: int | None, claimed: Player) -> bool:
    """The seat's own player may, and the host while that player is not connected."""
    judge = setup.find(judge_id)
    if judge is None or judge.connection is None:
        return False
    return judge.keeper == claimed.keeper or (judge == setup.host and claimed.connection is None)


def admit(table: TableState, judge: Player, message: m.Admit, now: float) -> Entry:
    setup, player = table.setup, table.setup.player(message.player)
    if not may_admit(setup, judge.id, player):
        raise Refusal("host_only")
    if player.claim is None or player.claim.number != message.number:
        raise Refusal("stale")
    if not message.allowed:
        return Entry(setup=setup.changing(player, claim=None))
    # A keeper whose device is gone takes the others on it along.
    if player.beside or player.connection:
        setup, ids = _parted(setup, player, now), [player.id]
    else:
        ids = [p.id for p in setup.device_of(player)]
    setup = _granted(setup, ids, player.claim.hash, player.claim.browser)
    return Entry(setup=setup, notices=[notice("seat_moved", player)])


def sign_out(
    profile: str, is_out: Callable[[str | None], bool], table: TableState, now: float
) -> Entry | None:
    """Such browsers lose the profile's seat. Others who play on one of them stay there."""
    player = table.setup.of_profile(profile)
    if player is None:
        return None
    setup = withdrawn(table.setup, player, lambda token: is_out(token.browser))
    if player.claim and is_out(player.claim.browser):
        setup = setup.changing(player, claim=None)
    return None if setup == table.setup else Entry(setup=setup)
