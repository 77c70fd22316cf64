"""Joins a file's progress to a profile's, so that a round which both have counts once.

Either may have counted rounds that it no longer lists, since a server's expire. So each side's
totals are raised by the rounds that it surely lacks, and the higher result stands.
"""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from typing import NamedTuple

import msgspec

from drawfour.players import _archive as archive
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import earned
from drawfour.players._profiles import Details, Tally, own, save
from drawfour.players.export._reading import Brought
from drawfour.protocol import Refusal
from drawfour.store import Sql

_COUNTED_AT_ONCE = 500

# When a round ended, and its table's code. Its id is each database's own.
Key = tuple[float, str]


class Counted(NamedTuple):
    """What a round added to the totals. The XP of achievements is apart, since each pays once."""

    edition: str
    xp: int
    won: bool
    lost: bool

    @classmethod
    def of(cls, outcome: archive.Outcome) -> "Counted":
        xp = max(outcome.xp - unlocks.XP_FOR_ACHIEVEMENT * len(outcome.achievements), 0)
        # A win that was only for fun shows in its XP, also in older rounds.
        won = outcome.won and xp > unlocks.XP_FOR_ROUND
        return cls(outcome.edition, xp, won, lost=not (outcome.won or outcome.for_fun))


class Account(NamedTuple):
    details: Details
    rounds: dict[Key, Counted]

    def listed_since(self, now: float) -> float:
        """Every round that it has counted from this time on is among its `rounds`."""
        if sum(counted.xp for counted in self.rounds.values()) == _xp_of_rounds(self.details):
            return 0.0
        return max(self.details.listed_since, min(self.rounds, default=(now, ""))[0])

    def tally(self, edition: str | None) -> Tally:
        details = self.details
        return details.overall if edition is None else details.editions.get(edition, Tally())

    def last_played(self, edition: str | None) -> float:
        times = (key[0] for key, of in self.rounds.items() if edition in (None, of.edition))
        return max(times, default=0.0)


def _xp_of_rounds(details: Details) -> int:
    return max(details.xp - unlocks.XP_FOR_ACHIEVEMENT * len(earned(details.progress)), 0)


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
    return {(ended, code): Counted.of(decode(outcome)) for ended, code, outcome in rows}


def _raised(one: Account, other: Account, now: float) -> tuple[int, Counter[str], Counter[str]]:
    """One's XP from rounds, and its wins and losses by edition, with the other's rounds added."""
    since, xp = one.listed_since(now), _xp_of_rounds(one.details)
    wins, losses = _wins_and_losses(one.details)
    # An older round that was lost for fun looks like any loss. So all that can be told is how
    # many of the other's losses are left over for the new rounds.
    left_over, new_losses = _wins_and_losses(other.details)[1], Counter[str]()
    for key, counted in other.rounds.items():
        if key in one.rounds or key[0] < since:
            left_over[counted.edition] -= counted.lost
        else:
            xp += counted.xp
            wins[counted.edition] += counted.won
            new_losses[counted.edition] += counted.lost
    return xp, wins, losses + (new_losses & left_over)


def _wins_and_losses(details: Details) -> tuple[Counter[str], Counter[str]]:
    wins = Counter({name: tally.wins for name, tally in details.editions.items()})
    return wins, Counter({name: of.rounds - of.wins for name, of in details.editions.items()})


def joined(mine: Account, file: Account, now: float) -> Details:
    """It keeps the profile's rating. What is worn is from the one that has come further."""
    (xp, wins, losses), other = _raised(mine, file, now), _raised(file, mine, now)
    xp, wins, losses = max(xp, other[0]), wins | other[1], losses | other[2]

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
    details.xp = xp + unlocks.XP_FOR_ACHIEVEMENT * len(earned(details.progress))
    details.listed_since = max(mine.listed_since(now), file.listed_since(now))
    if is_further(file, mine):
        level, feats = unlocks.level_of(details.xp), [*earned(details.progress), *details.beaten]
        for kind in "look", "back", "theme":
            with suppress(Refusal):
                unlocks.check(kind, getattr(theirs, kind), level, feats)
                setattr(details, kind, getattr(theirs, kind))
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
