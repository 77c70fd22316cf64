"""Ways back to a seat from a browser that lacks its token. Each gives the seat one more token."""

import secrets

from drawfour.protocol import Refusal
from drawfour.protocol import messages as m
from drawfour.table.log._entries import Entry, notice
from drawfour.table.log._setup import Claim, Player, Setup, Transfer
from drawfour.table.log._state import TableState
from drawfour.table.seats._devices import apart, on_device
from drawfour.table.seats._seating import hashed, holder_of

TRANSFER_SECONDS = 600
# Beside the token that the seat was taken with, which always works.
_SPARE_TOKENS = 4


def _with_token(setup: Setup, player: Player, token_hash: str) -> Setup:
    spares = (*player.spare_hashes, token_hash)[-_SPARE_TOKENS:]
    return setup.changing(player, spare_hashes=spares, transfer=None, claim=None)


def return_by_profile(profile: str, token: str, table: TableState, now: float) -> Entry | None:
    player = table.setup.of_profile(profile)
    return None if player is None else Entry(setup=_with_token(table.setup, player, hashed(token)))


def offer_transfer(asked: m.SeatToMove, key: str, table: TableState, now: float) -> Entry:
    """The key travels in a link, so it works only once, and not for long."""
    setup = table.setup
    player = on_device(setup, holder_of(setup, asked.token).id, asked.player)
    transfer = Transfer(hashed(key), now + TRANSFER_SECONDS, alone=asked.player is not None)
    return Entry(setup=setup.changing(player, transfer=transfer))


def return_by_key(key: str, token: str, table: TableState, now: float) -> Entry:
    for player in table.setup.people:
        offered = player.transfer
        if offered and now < offered.until and secrets.compare_digest(offered.hash, hashed(key)):
            if offered.alone and table.setup.shares(player):
                return Entry(setup=apart(table.setup, player, hashed(token), now))
            return Entry(setup=_with_token(table.setup, player, hashed(token)))
    raise Refusal("link_used")


def claim_seat(player_id: int, number: int, token: str, table: TableState, now: float) -> Entry:
    """The token works once someone consents, who tells claims apart by their numbers."""
    setup, player = table.setup, table.setup.player(player_id)
    if setup.locked:
        raise Refusal("table_locked")
    if (
        setup.among_strangers
        or player.bot
        or not any(may_admit(setup, p.id, player) for p in setup.people)
    ):
        raise Refusal("nobody_to_ask")
    return Entry(setup=setup.changing(player, claim=Claim(hashed(token), number)))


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
    said = notice("seat_moved", player)
    # A keeper whose device is gone takes the others on it along.
    if player.beside or (player.connection and setup.shares(player)):
        return Entry(setup=apart(setup, player, player.claim.hash, now), notices=[said])
    return Entry(setup=_with_token(setup, player, player.claim.hash), notices=[said])
