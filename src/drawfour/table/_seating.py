"""Giving out places at a table, to people and to bots."""

import hashlib
import secrets
from itertools import count

from msgspec.structs import replace

from drawfour.bots import LEVELS
from drawfour.engine import MAX_PLAYERS, nearest, quoted
from drawfour.protocol import Refusal
from drawfour.table._setup import Member, Player, Setup

_BOT_NAMES = ("Mango", "Pixel", "Tango", "Biscuit", "Comet", "Pepper", "Ziggy", "Nimbus", "Echo")
# The avatars that need no unlocking.
LOOKS = 12


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # A token has 192 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(token.encode()).hexdigest()


def holder_of(setup: Setup, token: str) -> Player:
    wanted = hashed(token)
    for player in setup.players:
        if player.token_hash is not None and secrets.compare_digest(player.token_hash, wanted):
            if player.gone is not None:
                raise Refusal(player.gone)
            return player
    raise Refusal("bad_token")


def checked_level(level: str) -> str:
    if level not in LEVELS:
        advice = nearest(level, list(LEVELS))
        message = f"A bot's level is one of {', '.join(LEVELS)}, not {quoted(level)}.{advice}"
        raise Refusal("bad_request", message)
    return level


def unlike_others(setup: Setup, name: str, own_id: int = 0) -> str:
    """Two people called Sam become Sam and Sam 2."""
    taken = {p.name.casefold() for p in setup.staying if p.id != own_id}
    choices = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(choice for choice in choices if choice.casefold() not in taken)


def with_person(
    setup: Setup, name: str, token: str, now: float, member: Member | None = None
) -> Setup:
    # A second seat taken from the same browser is somebody else's.
    if member is None or setup.wearing(member.badge) is not None:
        member = Member(name)
    return seated(setup, member, hashed(token), now)


def seated(setup: Setup, member: Member, token_hash: str, now: float) -> Setup:
    name = unlike_others(setup, member.name)
    person = Player(0, name, 0, token_hash=token_hash, since=now, badge=member.badge)
    return _with(setup, replace(person, stranger=setup.listed), member.look)


def with_bot(setup: Setup, level: str) -> Setup:
    taken = {p.name for p in setup.players}
    name = next((name for name in _BOT_NAMES if name not in taken), _BOT_NAMES[0])
    return _with(setup, Player(0, unlike_others(setup, name), 0, bot=checked_level(level)))


def _with(setup: Setup, player: Player, look: int | None = None) -> Setup:
    if len(setup.staying) >= MAX_PLAYERS:
        raise Refusal("table_full")
    taken = {p.look for p in setup.staying}
    # An avatar that was earned is worn whoever else has it.
    if look is None or (look < LOOKS and look in [p.look for p in setup.people]):
        look = secrets.choice([free for free in range(LOOKS) if free not in taken])
    player = replace(player, id=setup.last_id + 1, look=look)
    return replace(setup, players=(*setup.players, player), last_id=player.id)


def without(setup: Setup, seats: list[int]) -> Setup:
    """Forgets those who have gone, unless they still hold one of these seats."""
    players = tuple(p for p in setup.players if p.gone is None or p.id in seats)
    settings = setup.settings
    if settings.first not in [p.id for p in setup.staying]:
        settings = replace(settings, first=None)
    return replace(setup, players=players, settings=settings)
