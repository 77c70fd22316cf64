"""Joins a file's progress to a profile's, so that a round which both have counts once.

Either may have counted rounds that it no longer lists, since a server's expire. So each side's
totals are raised by the rounds that it surely lacks, and the higher result stands.
"""

from collections import Counter
from copy import deepcopy
from typing import NamedTuple

import msgspec

from drawfour.players import _archive as archive
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import earned
from drawfour.players._profiles import Details, Tally, own, save
from drawfour.players.export._reading import Brought
from drawfour.store import Sql

_COUNTED_AT_ONCE = 500

# When a round ended, and its table's code. Its id is each database's own.
Key = tuple[float, str]
# All that rounds add up to, by what it is and whose, such as ("wins", "flip").
Counted = Counter[tuple[str, str]]
# Of rounds alone, since each achievement pays once.
_XP = "xp", ""


def counted(outcome: archive.Outcome) -> Counted:
    xp = max(outcome.xp - unlocks.XP_FOR_ACHIEVEMENT * len(outcome.achievements), 0)
    # A win that was only for fun shows in its XP, also in older rounds.
    won, lost = outcome.won and xp > unlocks.XP_FOR_ROUND, not (outcome.won or outcome.for_fun)
    return Counter({_XP: xp, ("wins", outcome.edition): won, ("losses", outcome.edition): lost})


def _totals(details: Details) -> Counted:
    xp = details.xp - unlocks.XP_FOR_ACHIEVEMENT * len(earned(details.progress))
    totals = Counter({_XP: max(xp, 0)})
    for name, tally in details.editions.items():
        totals["wins", name], totals["losses", name] = tally.wins, tally.rounds - tally.wins
    return totals


class Account(NamedTuple):
    details: Details
    rounds: dict[Key, Counted]

    def listed_since(self, now: float) -> float:
        """Every round that it has counted from this time on is among its `rounds`."""
        if sum(each[_XP] for each in self.rounds.values()) == _totals(self.details)[_XP]:
            return 0.0
        return max(self.details.listed_since, min(self.rounds, default=(now, ""))[0])

    def tally(self, edition: str | None) -> Tally:
        details = self.details
        return details.overall if edition is None else details.editions.get(edition, Tally())

    def last_played(self, edition: str | None) -> float:
        keys = (key for key, of in self.rounds.items() if not edition or ("wins", edition) in of)
        return max(keys, default=(0.0, ""))[0]


def account_of(sql: Sql, device: str) -> Account:
    """Its rounds are still to be added, by `counted_page`."""
    return Account(own(sql, device).details, {})


def counted_page(sql: Sql, device: str, before: float) -> dict[Key, Counted]:
    rows = sql(
        "SELECT results.ended, code, outcome FROM results JOIN rounds ON rounds.id = round"
        " WHERE profile = ? AND results.ended < ? ORDER BY results.ended DESC LIMIT ?",
        own(sql, device).id,
        before,
        _COUNTED_AT_ONCE,
    )
    decode = msgspec.json.Decoder(archive.Outcome).decode
    return {(ended, code): counted(decode(outcome)) for ended, code, outcome in rows}


def _raised(one: Account, other: Account, now: float) -> Counted:
    """One's totals, with the other's rounds added."""
    # An older round that was lost for fun looks like any loss. So all that can be told is how
    # much of the other's totals is left over for the new rounds.
    since, left_over, new = one.listed_since(now), _totals(other.details), Counted()
    for key, each in other.rounds.items():
        if key in one.rounds or key[0] < since:
            left_over.subtract(each)
        else:
            new.update(each)
    return _totals(one.details) + (new & left_over)


def joined(mine: Account, file: Account, now: float) -> Details:
    """It keeps the profile's rating. What is worn is from the one that has come further."""
    totals = _raised(mine, file, now) | _raised(file, mine, now)
    wins, losses = (
        Counter({name: n for (what, name), n in totals.items() if what == wanted})
        for wanted in ("wins", "losses")
    )

    def tally(edition: str | None, won: int, lost: int) -> Tally:
        """The streak is that of a side which has all the rounds, or else of the one played last."""
        sides = [(side.tally(edition), side.last_played(edition)) for side in (mine, file)]
        latest, _ = max(sides, key=lambda side: (side[0].rounds == won + lost, side[1]))
        best = max(side[0].best_streak for side in sides)
        return Tally(won + lost, won, min(latest.streak, won), min(best, won))

    details, theirs = deepcopy(mine.details), file.details
    details.editions = {name: tally(name, wins[name], losses[name]) for name in wins + losses}
    details.overall = tally(None, wins.total(), losses.total())
    details.progress = dict(Counter(details.progress) | Counter(theirs.progress))
    details.beaten += [name for name in theirs.beaten if name not in details.beaten]
    details.today = details.today.joined(theirs.today)
    details.xp = totals[_XP] + unlocks.XP_FOR_ACHIEVEMENT * len(earned(details.progress))
    details.listed_since = max(mine.listed_since(now), file.listed_since(now))
    if is_further(file, mine):
        for kind, item in theirs.worn.items() & {unlock[:2] for unlock in details.unlocked}:
            setattr(details, kind, item)
    return details


def is_further(file: Account, mine: Account) -> bool:
    return file.details.xp > mine.details.xp or mine.details.xp == 0


def merge(
    sql: Sql, device: str, before: Details, after: Details, name: str | None, now: float
) -> bool:
    """False if the profile has changed since `before`. Until `note_listed_since`, the totals hold
    rounds that are not yet stored, so none is counted again should this be cut short.
    """
    profile = own(sql, device)
    if profile.details != before:
        return False
    profile.name = name or profile.name
    profile.details = msgspec.structs.replace(after, listed_since=now)
    save(sql, profile, now)
    return True


def put_rounds(sql: Sql, device: str, rounds: list[Brought]) -> int:
    """Each as a new round, unrated, unshared and this profile's alone. Says how many were new."""
    profile, added = own(sql, device).id, 0
    known = (
        "SELECT 1 FROM results JOIN rounds ON rounds.id = round"
        " WHERE profile = ? AND results.ended = ? AND code = ?"
    )
    for table, ended, seat, outcome, name, body in rounds:
        if not sql(known, profile, ended, table):
            round_id = archive.put(sql, table, ended, body, rated=False)
            archive.put_result(sql, round_id, profile, seat, name, ended, outcome)
            added += 1
    return added


def note_listed_since(sql: Sql, device: str, since: float, now: float) -> None:
    profile = own(sql, device)
    profile.details.listed_since = since
    save(sql, profile, now)
