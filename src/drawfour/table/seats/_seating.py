"""Giving out places at a table, to people and to bots."""

import hashlib
import secrets
from itertools import count

from msgspec.structs import replace

from drawfour.bots import LEVELS
from drawfour.engine import nearest, quoted
from drawfour.protocol import Refusal, look_alike
from drawfour.table.log._setup import Member, Player, Setup

# By look, so that a bot is the same character at every table.
_BOT_NAMES = (
    "Tango", "Pickle", "Biscuit", "Echo", "Comet", "Mango",
    "Truffle", "Pixel", "Maple", "Pepper", "Ziggy", "Nimbus",
)  # fmt: skip
# The avatars that need no unlocking.
LOOKS = 12
FILL_IN_LEVEL = "normal"
_DEPARTED_KEPT = 10


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # A token has 192 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(token.encode()).hexdigest()


def opened_by(setup: Setup, wanted: str) -> Player | None:
    """The player who has the token with this hash."""
    for player in setup.players:
        known = (player.token_hash or "", *player.spare_hashes)
        if any(secrets.compare_digest(token_hash, wanted) for token_hash in known):
            return player
    return None


def holder_of(setup: Setup, token: str) -> Player:
    player = opened_by(setup, hashed(token))
    if player is None:
        raise Refusal("bad_token")
    if player.gone is not None:
        raise Refusal(player.gone)
    return player


def checked_level(level: str) -> str:
    if level not in LEVELS:
        advice = nearest(level, list(LEVELS))
        message = f"A bot's level is one of {', '.join(LEVELS)}, not {quoted(level)}.{advice}"
        raise Refusal("bad_request", message)
    return level


def unlike_others(setup: Setup, name: str, own_id: int = 0) -> str:
    """Two people called Sam become Sam and Sam 2."""
    taken = [p.name for p in setup.staying if p.id != own_id]
    choices = (name if n == 1 else f"{name} {n}" for n in count(1))
    return next(choice for choice in choices if not any(look_alike(choice, n) for n in taken))


def with_person(
    setup: Setup, name: str, token: str | None, now: float, member: Member | None, look: int | None
) -> Setup:
    """`look` is one that they have just picked, and keep whoever else has it."""
    if look is not None and not (0 <= look < LOOKS or (member and member.look == look)):
        raise Refusal("still_locked")
    # A second seat taken from the same browser is somebody else's.
    if member is None or setup.wearing(member.badge) is not None:
        member = Member(name)
    return seated(setup, member, token and hashed(token), now, look)


def seated(
    setup: Setup, member: Member, token_hash: str | None, now: float, look: int | None = None
) -> Setup:
    # An avatar that was earned is worn whoever else has it.
    if look is None and member.look not in [p.look for p in setup.people if p.look < LOOKS]:
        look = member.look
    name = unlike_others(setup, member.name)
    person = Player(0, name, 0, token_hash=token_hash, since=now, badge=member.badge)
    setup = _with(setup, replace(person, stranger=setup.listed), look)
    for bot in [p for p in setup.staying if p.bot and p.look == look and p.look < LOOKS]:
        setup = setup.changing(bot, look=_free_look(setup))
    return _with_old_wins(setup, setup.players[-1])


def _with_old_wins(setup: Setup, person: Player) -> Setup:
    """Someone who left and is back, by profile or by name, has their standing again."""
    for old in setup.gone_winners:
        same = old.badge and person.badge and old.badge.profile == person.badge.profile
        if same or (not setup.among_strangers and look_alike(old.name, person.name)):
            setup = setup.changing(person, rounds_won=old.rounds_won, matches_won=old.matches_won)
            setup = setup.changing(old, rounds_won=0, matches_won=0)
            return replace(setup, departed=tuple(p for p in setup.departed if p.id != old.id))
    return setup


def with_bot(setup: Setup, level: str, name: str | None = None, look: int | None = None) -> Setup:
    look = _free_look(setup) if look is None else look
    name = name or _BOT_NAMES[look]
    return _with(setup, Player(0, unlike_others(setup, name), 0, bot=checked_level(level)), look)


def _with(setup: Setup, player: Player, look: int | None) -> Setup:
    if setup.full:
        raise Refusal("table_full")
    player = replace(player, id=setup.last_id + 1, look=_free_look(setup) if look is None else look)
    return replace(setup, players=(*setup.players, player), last_id=player.id)


def _free_look(setup: Setup) -> int:
    taken = {p.look for p in setup.staying}
    return secrets.choice([look for look in range(LOOKS) if look not in taken])


def without(setup: Setup, seats: list[int]) -> Setup:
    """Those who have gone lose their places, unless they still hold one of these seats."""
    players = tuple(p for p in setup.players if p.gone is None or p.id in seats)
    winners = (p for p in setup.gone_winners if p.id not in seats)
    best = sorted(winners, key=lambda p: p.standing, reverse=True)[:_DEPARTED_KEPT]
    departed = tuple(replace(p, token_hash=None, spare_hashes=()) for p in best)
    settings = setup.settings
    if settings.first not in [p.id for p in setup.staying]:
        settings = replace(settings, first=None)
    return replace(setup, players=players, settings=settings, departed=departed)
