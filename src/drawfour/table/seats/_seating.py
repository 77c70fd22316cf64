"""Giving out places at a table, to people and to bots."""

import secrets
from itertools import count

from msgspec.structs import replace

from drawfour.bots import LEVELS
from drawfour.engine import nearest, quoted
from drawfour.protocol import Refusal, look_alike
from drawfour.table.log._setup import Member, Player, Setup
from drawfour.table.seats._tokens import hashed, with_token
from drawfour.table.solo._cast import CAST

# The avatars that need no unlocking.
LOOKS = 12
FILL_IN_LEVEL = "normal"
_DEPARTED_KEPT = 10
# Each level has three regulars, so that Play now brings the same company every time.
_FIRST_REGULAR = {"easy": 3, "hard": 6, "expert": 9}


def check_welcome(setup: Setup, *marks: str | None) -> None:
    if any(mark in removed.marks for removed in setup.removed for mark in marks):
        raise Refusal("kept_out")


def without_claims_of(setup: Setup, browser: str | None) -> Setup:
    """A browser holds one seat, so what it asked for before would be granted to nobody."""
    for player in setup.people:
        if browser and player.claim and player.claim.browser == browser:
            setup = setup.changing(player, claim=None)
    return setup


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
    if member is None or member.badge is None or setup.wearing(member.badge) is not None:
        member = Member(name, browser=member.browser if member else None)
    return seated(setup, member, token and hashed(token), now, look)


def seated(
    setup: Setup, member: Member, token_hash: str | None, now: float, look: int | None = None
) -> Setup:
    # An avatar that was earned is worn whoever else has it.
    if look is None and member.look not in [p.look for p in setup.people if p.look < LOOKS]:
        look = member.look
    name = unlike_others(setup, member.name)
    look = secrets.choice(_free_looks(setup)) if look is None else look
    person = Player(0, name, look, since=now, badge=member.badge, stranger=setup.listed)
    setup = _with(setup, person)
    person = setup.players[-1]
    if token_hash is not None:
        setup = with_token(setup, token_hash, [person.id], member.browser)
    return _with_old_wins(with_look(setup, person, person.look), person)


def with_look(setup: Setup, person: Player, look: int) -> Setup:
    """A bot gives up its face to a person."""
    setup = setup.changing(person, look=look)
    for bot in [p for p in setup.staying if p.bot and p.look == look and look < LOOKS]:
        other = _free_looks(setup, bot.bot)[0]
        setup = setup.changing(bot, look=other, name=unlike_others(setup, CAST[other].name, bot.id))
    return setup


def _with_old_wins(setup: Setup, person: Player) -> Setup:
    """Someone who left and is back, by profile or by name, has their standing again."""
    for old in setup.gone_winners:
        same = old.badge and person.badge and old.badge.profile == person.badge.profile
        if same or (not setup.among_strangers and look_alike(old.name, person.name)):
            setup = setup.changing(person, rounds_won=old.rounds_won, matches_won=old.matches_won)
            setup = setup.changing(old, rounds_won=0, matches_won=0)
            return replace(setup, departed=tuple(p for p in setup.departed if p.id != old.id))
    return setup


def with_bot(setup: Setup, level: str, look: int | None = None) -> Setup:
    look = _free_looks(setup, level)[0] if look is None else look
    name = unlike_others(setup, CAST[look].name)
    return _with(setup, Player(0, name, look, bot=checked_level(level)))


def _with(setup: Setup, player: Player) -> Setup:
    if setup.full:
        raise Refusal("table_full")
    player = replace(player, id=setup.last_id + 1)
    return replace(setup, players=(*setup.players, player), last_id=player.id)


def _free_looks(setup: Setup, level: str | None = None) -> list[int]:
    taken, first = {p.look for p in setup.staying}, _FIRST_REGULAR.get(level or "", 0)
    return [look % LOOKS for look in range(first, first + LOOKS) if look % LOOKS not in taken]


def without(setup: Setup, seats: list[int]) -> Setup:
    """Those who have gone lose their places, unless they still hold one of these seats."""
    players = tuple(p for p in setup.players if p.gone is None or p.id in seats)
    winners = (p for p in setup.gone_winners if p.id not in seats)
    best = sorted(winners, key=lambda p: p.standing, reverse=True)[:_DEPARTED_KEPT]
    tokens = tuple(t for t in setup.tokens if any(p.id in t.people for p in players))
    settings = setup.settings
    if settings.first not in [p.id for p in setup.staying]:
        settings = replace(settings, first=None)
    return replace(setup, players=players, settings=settings, departed=tuple(best), tokens=tokens)
