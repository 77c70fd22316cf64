"""A profile, and the secrets that lead to it: a token for each device, and a recovery code."""

import re
import secrets
from typing import Any

import msgspec
from msgspec import Struct

from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import earned
from drawfour.players._ratings import Rating
from drawfour.protocol._refusal import Refusal
from drawfour.store._store import Sql
from drawfour.table._seating import LOOKS, hashed
from drawfour.table._setup import NAMELESS, Badge, Member

# No vowels, so no words; and nothing that looks like something else. Twenty make 95 bits.
_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 20
DEVICES_KEPT = 20


class Tally(Struct):
    rounds: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0

    def count(self, *, won: bool) -> None:
        self.rounds += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)


class Details(Struct):
    """All of a profile that nothing is looked up by. Stored, so fields may only be added."""

    look: int
    back: str = unlocks.USUAL
    theme: str = unlocks.USUAL
    xp: int = 0
    overall: Tally = msgspec.field(default_factory=Tally)
    editions: dict[str, Tally] = {}
    # By achievement, never beyond its goal.
    progress: dict[str, int] = {}
    rating: Rating = msgspec.field(default_factory=Rating)


class Profile(Struct):
    id: str
    name: str
    details: Details
    rated_rounds: int = 0
    hidden: bool = False
    has_recovery_code: bool = False

    @property
    def level(self) -> int:
        return unlocks.level_of(self.details.xp)

    @property
    def member(self) -> Member:
        """How it appears at a table."""
        details = self.details
        badge = Badge(self.id, self.level, details.back, details.theme)
        return Member(NAMELESS if self.hidden else self.name, details.look, badge)

    def wear(self, kind: unlocks.Kind, item: str | int) -> None:
        unlocks.check(kind, item, self.level, earned(self.details.progress))
        setattr(self.details, kind, item)


def find(sql: Sql, profile_id: str) -> Profile | None:
    return _one(sql, "id = ?", profile_id)


def on_device(sql: Sql, token: str) -> Profile | None:
    return _one(sql, "id = (SELECT profile FROM devices WHERE token = ?)", hashed(token))


def _one(sql: Sql, condition: str, value: str) -> Profile | None:
    columns = "id, name, details, rated_rounds, hidden, recovery"
    rows: list[Any] = sql(f"SELECT {columns} FROM profiles WHERE {condition}", value)
    if not rows:
        return None
    profile_id, name, stored, rated_rounds, hidden, recovery = rows[0]
    details = msgspec.json.decode(stored, type=Details)
    return Profile(profile_id, name, details, rated_rounds, bool(hidden), recovery is not None)


def make(sql: Sql, token: str, name: str, now: float) -> Profile:
    profile = Profile(secrets.token_hex(8), name, Details(look=secrets.randbelow(LOOKS)))
    sql(
        "INSERT INTO profiles (id, name, details, used) VALUES (?, ?, '', ?)", profile.id, name, now
    )
    save(sql, profile, now)
    sql("INSERT INTO devices VALUES (?, ?, ?)", hashed(token), profile.id, now)
    return profile


def save(sql: Sql, profile: Profile, now: float) -> None:
    details = profile.details
    sql(
        "UPDATE profiles SET name = ?, details = ?, xp = ?, rating = ?, rated_rounds = ?, used = ?"
        " WHERE id = ?",
        profile.name,
        msgspec.json.encode(details).decode(),
        details.xp,
        details.rating.shown,
        profile.rated_rounds,
        now,
        profile.id,
    )


def new_recovery_code(sql: Sql, profile: Profile, token: str, *, sign_out_others: bool) -> str:
    """Only its hash is kept, so it can be shown just this once. The last one stops working."""
    code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
    sql("UPDATE profiles SET recovery = ? WHERE id = ?", hashed(code), profile.id)
    if sign_out_others:
        sql("DELETE FROM devices WHERE profile = ? AND token <> ?", profile.id, hashed(token))
    return "-".join(re.findall(".{4}", code))


def recover(sql: Sql, code: str, token: str, now: float) -> Profile:
    """Gives the code's profile one more device."""
    profile = _one(sql, "recovery = ?", hashed(re.sub(r"[\W_]", "", code).upper()))
    if profile is None:
        raise Refusal("bad_recovery_code")
    sql("INSERT INTO devices VALUES (?, ?, ?)", hashed(token), profile.id, now)
    newest = "SELECT token FROM devices WHERE profile = ? ORDER BY added DESC LIMIT ?"
    too_old = f"DELETE FROM devices WHERE profile = ? AND token NOT IN ({newest})"
    sql(too_old, profile.id, profile.id, DEVICES_KEPT)
    save(sql, profile, now)
    return profile


def hide(sql: Sql, profile_ids: list[str], *, hidden: bool) -> None:
    for profile_id in profile_ids:
        sql("UPDATE profiles SET hidden = ? WHERE id = ?", int(hidden), profile_id)


def has_sat_at(sql: Sql, profile: Profile, code: str) -> bool:
    found = "SELECT 1 FROM seatings WHERE profile = ? AND code = ?"
    return bool(code and sql(found, profile.id, code))
