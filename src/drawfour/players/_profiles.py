"""A profile, and the secrets that lead to it: a token for each device, and a recovery code."""

import re
import secrets
from collections.abc import Collection
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Struct

from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import earned
from drawfour.players._ratings import Rating
from drawfour.players.solo._days import Days
from drawfour.protocol import Refusal, look_alike
from drawfour.protocol.messages import AsProfile
from drawfour.protocol.profiles import Changes
from drawfour.store import Sql, Store
from drawfour.table import LOOKS, NAMELESS, Badge, Member, hashed

# No vowels, so no words; and nothing that looks like something else. Twenty make 95 bits.
_CODE_SIGNS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 20
DEVICES_KEPT = 20
# How long a device keeps its token: the most that browsers allow a cookie. Each game renews it.
DEVICE_SECONDS = 400 * 86400

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]


class Tally(Struct):
    rounds: Count = 0
    wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0

    def __post_init__(self) -> None:
        if max(self.wins, self.streak, self.best_streak) > self.rounds:
            raise ValueError("More rounds are won than played")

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
    # The names of the ladder's rivals.
    beaten: list[str] = []
    # Before this time, a file has brought it rounds that count but are not in its history.
    listed_since: float = 0.0
    today: Days = msgspec.field(default_factory=Days)
    # The ladder's further stars, and the rounds that it and each character took from each other.
    feats: list[str] = []
    wins_over: dict[str, int] = {}
    losses_to: dict[str, int] = {}

    def __post_init__(self) -> None:
        # Some were beaten before anyone kept count.
        self.wins_over = dict.fromkeys(self.beaten, 1) | self.wins_over

    @property
    def level(self) -> int:
        return unlocks.level_of(self.xp)

    @property
    def level_xp(self) -> tuple[int, int]:
        return unlocks.xp_for(self.level), unlocks.xp_for(self.level + 1)

    @property
    def unlocked(self) -> list[unlocks.Unlock]:
        level, done = self.level, {None, *earned(self.progress), *self.beaten}
        return [u for u in unlocks.UNLOCKS if level >= u.level and {u.achievement, u.rival} <= done]

    @property
    def worn(self) -> dict[str, str | int]:
        return {"look": self.look, "back": self.back, "theme": self.theme}

    def check(self, kind: str, item: str | int) -> None:
        if (kind, item) not in unlocks.ITEMS:
            raise Refusal("bad_request", f"There is no such {kind}.")
        if not any((unlock.kind, unlock.item) == (kind, item) for unlock in self.unlocked):
            raise Refusal("still_locked")


class Profile(Struct):
    id: str
    name: str
    details: Details
    rated_rounds: int = 0
    hidden: bool = False
    has_recovery_code: bool = False

    @property
    def member(self) -> Member:
        """How it appears at a table."""
        details = self.details
        badge = Badge(self.id, details.level, details.back, details.theme)
        return Member(NAMELESS if self.hidden else self.name, details.look, badge)


class Arrival(NamedTuple):
    name: str
    asked: AsProfile
    # The code of the table that they are about to sit at, or "".
    table: str
    may_make: bool
    # A face that they have just picked.
    look: int | None = None
    # The faces of those who sit there.
    taken: Collection[int] = ()


def on_device(sql: Sql, device: str) -> Profile | None:
    return find(sql, id_on(sql, device))


def id_on(sql: Sql, device: str) -> str:
    """For a device without a profile, an id that none has."""
    rows = sql("SELECT profile FROM devices WHERE token = ?", hashed(device))
    return rows[0][0] if rows else ""


def own(sql: Sql, device: str) -> Profile:
    profile = on_device(sql, device)
    if profile is None:
        raise Refusal("no_profile")
    return profile


def find(sql: Sql, value: str, by: str = "id") -> Profile | None:
    columns = "id, name, details, rated_rounds, hidden, recovery"
    rows = sql(f"SELECT {columns} FROM profiles WHERE {by} = ?", value)
    if not rows:
        return None
    profile_id, name, stored, rated_rounds, hidden, recovery = rows[0]
    details = msgspec.json.decode(stored, type=Details)
    return Profile(profile_id, name, details, rated_rounds, bool(hidden), recovery is not None)


def arrive(sql: Sql, device: str, wish: Arrival, now: float) -> tuple[Member, bool]:
    """The device's profile as a table shows it, and whether it had to be made."""
    profile = on_device(sql, device)
    made = profile is None
    # Told once, so that it does not go on under the old name unawares. A refusal is committed.
    if made and sql("DELETE FROM signed_out WHERE token = ? RETURNING token", hashed(device)):
        raise Refusal("signed_out")
    if made and not wish.may_make:
        raise Refusal("slow_down", what="new profiles")
    if wish.look is not None:
        (profile.details if profile else Details(0)).check("look", wish.look)
    if profile is None:
        profile = Profile(secrets.token_hex(8), wish.name, Details(look=secrets.randbelow(LOOKS)))
        sql("INSERT INTO profiles (id, name, details, used) VALUES (?, '', '', 0)", profile.id)
        save(sql, profile, now)
        sql("INSERT INTO devices VALUES (?, ?, ?)", hashed(device), profile.id, now)
    # A second seat taken from the same browser is somebody else's, and so are its name and face.
    seated = "SELECT 1 FROM seatings WHERE profile = ? AND code = ?"
    # A face that stands in for the profile's own is worn at this table only.
    for_good = made or not (wish.asked.keep_look or profile.details.look in wish.taken)
    look = profile.details.look if wish.look is None else wish.look
    if (wish.asked.rename or wish.look is not None) and not sql(seated, profile.id, wish.table):
        profile.name = wish.name if wish.asked.rename else profile.name
        profile.details.look = look if for_good else profile.details.look
        save(sql, profile, now)
    return profile.member._replace(look=look), made


def change(sql: Sql, device: str, asked: Changes, now: float) -> tuple[Member, Member, list[str]]:
    """Gives how it appeared before, how it does now, and its tables."""
    profile = own(sql, device)
    before, profile.name = profile.member, asked.name or profile.name
    for kind in profile.details.worn:
        if (item := getattr(asked, kind)) is not None:
            profile.details.check(kind, item)
            setattr(profile.details, kind, item)
    save(sql, profile, now)
    return before, profile.member, tables_of(sql, profile.id)


def tables_of(sql: Sql, profile: str) -> list[str]:
    """Those whose logs may name it, the one last used first."""
    found = "SELECT code FROM seatings JOIN tables USING (code) WHERE profile = ?"
    return [code for (code,) in sql(f"{found} ORDER BY used DESC", profile)]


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


def new_recovery_code(sql: Sql, device: str, now: float, *, alone: bool) -> str:
    """Only its hash is kept, so it can be shown just this once. The last one stops working."""
    profile = own(sql, device)
    code = "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
    sql("UPDATE profiles SET recovery = ? WHERE id = ?", hashed(code), profile.id)
    if alone:
        sign_out_others(sql, profile.id, device, now)
        # A ticket would become a seat.
        sql("DELETE FROM waiting WHERE profile = ? AND code IS NULL", profile.id)
    return "-".join(re.findall(".{4}", code))


def sign_out_others(
    sql: Sql, profile: str, device: str, now: float, *, spared: int = 0
) -> list[str]:
    """But for so many of the newest. Gives the hashes of their tokens."""
    others = "SELECT token FROM devices WHERE profile = ? AND token <> ? ORDER BY added DESC"
    tokens = [token for (token,) in sql(others, profile, hashed(device))[spared:]]
    for token in tokens:
        sql("DELETE FROM devices WHERE token = ?", token)
        sql("INSERT INTO signed_out VALUES (?, ?) ON CONFLICT DO NOTHING", token, now)
    return tokens


def recover(sql: Sql, device: str, code: str, now: float) -> list[str]:
    """Gives the code's profile one more device, and says which were signed out to make room."""
    profile = find(sql, hashed(re.sub(r"[\W_]", "", code).upper()), by="recovery")
    if profile is None:
        raise Refusal("bad_recovery_code")
    sql("INSERT INTO devices VALUES (?, ?, ?)", hashed(device), profile.id, now)
    save(sql, profile, now)
    return sign_out_others(sql, profile.id, device, now, spared=DEVICES_KEPT - 1)


async def hide_name(store: Store, name: str, *, hidden: bool) -> int:
    """Says how many profiles have that name. The search holds up no writer."""
    everyone = await store.select("SELECT id, name FROM profiles")
    found = [profile for profile, known in everyone if look_alike(known, name)]
    mark = "UPDATE profiles SET hidden = ? WHERE id = ?"
    await store.transact(lambda sql: [sql(mark, int(hidden), profile) for profile in found])
    return len(found)
