"""A guest at a table in somebody's browser: the round is played there, and counts on their own."""

import base64
import secrets
import zlib
from dataclasses import replace
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from drawfour.engine import EDITIONS
from drawfour.players import _archive as archive
from drawfour.players._profiles import Arrival, arrive, on_device
from drawfour.players._ratings import BOT_RATINGS
from drawfour.players._settling import as_stored, settle
from drawfour.players._unlocks import ITEMS, USUAL
from drawfour.protocol import Refusal, one_line
from drawfour.protocol.messages import AsProfile
from drawfour.record import Record, RecordError
from drawfour.store import Sql
from drawfour.table import LOOKS, NAMELESS, Badge, FinishedRound, Player

# Of one table. A guest fetches each as it ends, or on coming back.
ROUNDS_KEPT = 20
_UNPACKED_BYTES = 4 * 1024 * 1024
_NAME_LENGTH = 50


class Outfit(Struct):
    """What a guest says that their profile has. It is only for show, so it is taken on trust."""

    level: Annotated[int, Meta(ge=1, le=9999)] = 1
    back: str = USUAL
    theme: str = USUAL

    def badge(self, profile: str) -> Badge:
        back = self.back if ("back", self.back) in ITEMS else USUAL
        theme = self.theme if ("theme", self.theme) in ITEMS else USUAL
        return Badge(profile, self.level, back, theme, guest=True)


class GuestRound(Struct):
    """A guest's browser stores it until its own worker runs, so fields may only be added."""

    id: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{16}\Z")]
    ended: float
    seat: Annotated[int, Meta(ge=0)]
    # A `FinishedRound`, by zlib and base64.
    packed: str


def known_look(look: int | None) -> int | None:
    return look if ("look", look) in ITEMS else None


def _shown(player: Player) -> Player:
    """What a replay shows of a player, and so nothing that leads to a seat or a profile."""
    badge = player.badge and Outfit(1, player.badge.back, player.badge.theme).badge("")
    name = one_line(player.name)[:_NAME_LENGTH] or NAMELESS
    bot = player.bot if player.bot in BOT_RATINGS else None
    look = known_look(player.look) or 0
    return Player(player.id, name, look, bot, badge=badge, beside=player.beside)


def keep_for_guests(sql: Sql, finished: FinishedRound) -> None:
    profiles = " ".join(p.badge.profile if p.badge else "-" for p in finished.players)
    public = replace(finished, players=[*map(_shown, finished.players)])
    packed = base64.b64encode(zlib.compress(msgspec.json.encode(public))).decode()
    row = secrets.token_urlsafe(archive.ID_BYTES), finished.code, finished.at, profiles, packed
    sql("INSERT INTO guest_rounds VALUES (?, ?, ?, ?, ?)", *row)
    latest = "SELECT id FROM guest_rounds WHERE code = ? ORDER BY ended DESC LIMIT ?"
    older = f"DELETE FROM guest_rounds WHERE code = ? AND id NOT IN ({latest})"
    sql(older, finished.code, finished.code, ROUNDS_KEPT)


def rounds_of_guest(sql: Sql, code: str, profile: str, after: float) -> list[GuestRound]:
    """The oldest first."""
    found = "SELECT id, ended, profiles, packed FROM guest_rounds WHERE code = ? AND ended > ?"
    return [
        GuestRound(round_id, ended, profiles.split().index(profile), packed)
        for round_id, ended, profiles, packed in sql(f"{found} ORDER BY ended", code, after)
        if profile in profiles.split()
    ]


def credit(sql: Sql, device: str, brought: GuestRound, now: float) -> None:
    """Counts it once for this device's profile, which is made if there is none."""
    if sql("SELECT 1 FROM rounds WHERE id = ?", brought.id):
        return
    try:
        finished = _unpacked(brought.packed)
        players = [*map(_shown, finished.players)]
        own = players[brought.seat]
        if on_device(sql, device) is None:
            look = own.look if own.look < LOOKS else None
            arrive(sql, device, Arrival(own.name, AsProfile(), "", may_make=True, look=look), now)
        profile = on_device(sql, device)
        assert profile is not None
        players[brought.seat] = msgspec.structs.replace(own, badge=profile.member.badge)
        # The host's clock may be wrong, and nothing here is rated.
        at = finished.at if 0 < finished.at < now else now
        settle(sql, replace(finished, players=players, at=at, rated=False), brought.id)
    except (ValueError, LookupError, TypeError, zlib.error, RecordError) as error:
        raise Refusal("damaged_export", cause=one_line(str(error)[:300])) from None


def _unpacked(packed: str) -> FinishedRound:
    """It was written on somebody else's device, so it is checked as a record is."""
    text = zlib.decompressobj().decompress(base64.b64decode(packed), _UNPACKED_BYTES)
    finished = msgspec.json.decode(text, type=FinishedRound)
    if finished.rules["edition"] not in EDITIONS:
        raise Refusal("newer_export")
    (played,) = Record.loads(as_stored(finished).as_record()).rounds
    code = finished.code
    if not (played.finished and len(code) == 6 and code.isascii() and code.isalnum()):
        raise ValueError("It is not one whole round of a table.")
    timed = len(finished.countdown) == len(finished.steps) - 1
    return finished if timed else replace(finished, countdown=[])
