"""Joins a file's progress to a profile's, so that a round which both have counts once.

Either may have counted rounds that it no longer lists, since a server's expire. So each side's
totals are raised by the rounds that it surely lacks, and the higher result stands.
"""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

import msgspec

from drawfour.players import _archive as archive
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import earned
from drawfour.players._profiles import Details, Tally, id_on, own, save
from drawfour.players.export._reading import Brought
from drawfour.store import Sql

_AT_ONCE = 500

# When a round ended, and its table's code. Its id is each database's own.
Key = tuple[float, str]
# All that rounds add up to, by what it is and whose, such as ("wins", "flip").
Counted = Counter[tuple[str, str]]
# Of rounds alone, since each achievement pays once.
_XP = "xp", ""


def _counted(outcome: archive.Outcome) -> Counted:
    xp = max(outcome.xp - unlocks.XP_FOR_ACHIEVEMENT * len(outcome.achievements), 0)
    # A win that was only for fun shows in its XP, also in older rounds.
    won, lost = outcome.won and xp > unlocks.XP_FOR_ROUND, not (outcome.won or outcome.for_fun)
    sums = {_XP: xp, ("wins", outcome.edition): won, ("losses", outcome.edition): lost}
    sums |= {("wins_over", name): won for name in outcome.met}
    return Counter(sums | {("losses_to", outcome.lost_to or ""): 1})


def _totals(details: Details) -> Counted:
    xp = details.xp - unlocks.XP_FOR_ACHIEVEMENT * len(earned(details.progress))
    totals = Counter({_XP: max(xp, 0)})
    totals.update({("wins_over", name): wins for name, wins in details.wins_over.items()})
    totals.update({("losses_to", name): losses for name, losses in details.losses_to.items()})
    for name, tally in details.editions.items():
        totals["wins", name], totals["losses", name] = tally.wins, tally.rounds - tally.wins
    return totals


@dataclass
class Account:
    """A profile's or a file's. Of the file's `rounds`, those `unkept` will have no replay."""

    details: Details
    rounds: dict[Key, Counted] = field(default_factory=dict)
    unkept: set[Key] = field(default_factory=set)

    @classmethod
    def of(cls, sql: Sql, device: str) -> "Account":
        """Its rounds are still to be added, by `read_on`."""
        return cls(own(sql, device).details)

    def read_on(self, sql: Sql, device: str, before: float) -> float:
        """Adds a page of the history, and says when its oldest round ended, or 0."""
        page = archive.latest(sql, id_on(sql, device), "results.ended < ?", before, most=_AT_ONCE)
        self.rounds |= {(each.ended, each.table): _counted(each) for each in page}
        return page[-1].ended if page else 0

    def add(self, rounds: list[Brought]) -> None:
        self.rounds |= {(r.ended, r.table): _counted(r.outcome) for r in rounds}
        self.unkept |= {(r.ended, r.table) for r in rounds if not r.body}

    def is_further_than(self, other: "Account") -> bool:
        return self.details.xp > other.details.xp or other.details.xp == 0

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
    wins, losses, wins_over, losses_to = (
        Counter({name: n for (what, name), n in totals.items() if what == wanted})
        for wanted in ("wins", "losses", "wins_over", "losses_to")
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
    details.feats += [name for name in theirs.feats if name not in details.feats]
    details.wins_over, details.losses_to = dict(wins_over), dict(losses_to)
    details.today = details.today.joined(theirs.today)
    details.xp = totals[_XP] + unlocks.XP_FOR_ACHIEVEMENT * len(earned(details.progress))
    details.listed_since = max(mine.listed_since(now), file.listed_since(now))
    if file.is_further_than(mine):
        for kind, item in theirs.worn.items() & {(u.kind, u.item) for u in details.unlocked}:
            setattr(details, kind, item)
    return details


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
    for table, ended, seat, outcome, name, body in rounds:
        if not archive.latest(sql, profile, "results.ended = ? AND code = ?", ended, table):
            round_id = archive.put(sql, table, ended, body, rated=False)
            archive.put_result(sql, round_id, profile, seat, name, ended, outcome)
            added += 1
    return added


def note_listed_since(sql: Sql, device: str, since: float, now: float) -> None:
    profile = own(sql, device)
    profile.details.listed_since = since
    save(sql, profile, now)
