"""The end of a round: its record is put away, and each profile gets its due."""

from drawfour.players import _archive as archive
from drawfour.players import _profiles as profiles
from drawfour.players import _ratings as ratings
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import advanced, earned
from drawfour.players._profiles import Details, Profile, Tally
from drawfour.players._ratings import Rating
from drawfour.players._story import Deeds, Story
from drawfour.players.solo._ladder import note_meeting
from drawfour.store import Sql
from drawfour.table import FinishedRound

_DAY = 86400
_MEETINGS_A_DAY = 5


def settle(sql: Sql, finished: FinishedRound, round_id: str = "") -> None:
    found = [profiles.find(sql, p.badge.profile) if p.badge else None for p in finished.players]
    for each in filter(None, found):
        each.details.today.note(finished)
        # A puzzle is no round: it began part-way, with every hand open.
        if finished.puzzle is not None:
            profiles.save(sql, each, finished.at)
    if finished.puzzle is not None or not any(found):
        return
    body = archive.pack(as_stored(finished))
    round_id = archive.put(sql, finished.code, finished.at, body, round_id, rated=finished.rated)
    before = [
        profile.details.rating if profile else ratings.of_bot(player.bot or "normal")
        for player, profile in zip(finished.players, found, strict=True)
    ]
    story = Story(finished.steps)
    for seat, profile in enumerate(found):
        if profile is not None:
            outcome = _award(finished, story, seat, profile.details)
            if finished.rated:
                familiar = _too_familiar(sql, finished, profile)
                profile.details.rating = _rated(finished, seat, before, familiar)
                profile.rated_rounds += 1
                outcome.rating = profile.details.rating.shown
                outcome.rating_change = outcome.rating - before[seat].shown
            profiles.save(sql, profile, finished.at)
            player = finished.players[seat]
            archive.put_result(sql, round_id, profile.id, seat, player.name, finished.at, outcome)


def as_stored(finished: FinishedRound) -> archive.Round:
    seats = [archive.Seat(player.look, player.name, player.bot) for player in finished.players]
    for seat, player in zip(seats, finished.players, strict=True):
        if badge := player.badge:
            # A profile's name is kept with its result, and goes when the profile does.
            seat.name = player.name if badge.guest else None
            seat.back, seat.theme = badge.back, badge.theme
    steps = finished.steps, finished.automatic, finished.countdown
    return archive.Round(finished.number, finished.rules, seats, *steps)


def _award(finished: FinishedRound, story: Story, seat: int, details: Details) -> archive.Outcome:
    won, walked_away = finished.won(seat), finished.walked_away(seat)
    level, had, had_unlocked = details.level, earned(details.progress), details.unlocked
    # A lesson's deal is staged, and one person could play every hand on a shared device. So these
    # count as a first round, and as nothing more.
    for_fun = finished.lesson or details.today.is_practice(finished) or finished.shared_device(seat)
    # A host could end each round while ahead, so that counts for nothing at all.
    void = finished.ended_by_host
    if for_fun and not void:
        details.progress["first_round"] = 1
    elif not void:
        details.overall.count(won=won)
        details.editions.setdefault(finished.rules["edition"], Tally()).count(won=won)
        if not walked_away:
            editions_won = sum(tally.wins > 0 for tally in details.editions.values())
            deeds = Deeds(finished, story, seat, details.overall.streak, editions_won)
            details.progress = advanced(details.progress, deeds)
    if won and not void and (rival := finished.rival) and rival not in details.beaten:
        details.beaten.append(rival)
    news = [name for name in earned(details.progress) if name not in had]
    xp = unlocks.XP_FOR_ACHIEVEMENT * len(news)
    if not (walked_away or void):
        xp += unlocks.XP_FOR_ROUND + unlocks.XP_FOR_WIN * (won and not for_fun)
    details.xp += xp
    unlocked = [u for u in details.unlocked if u not in had_unlocked]
    unlocked.sort(key=lambda unlock: not unlock.rival)
    outcome = archive.Outcome(
        player=finished.players[seat].id,
        edition=finished.rules["edition"],
        players=len(finished.players),
        won=won,
        stand_in=walked_away,
        xp=xp,
        new_level=details.level if details.level > level else None,
        achievements=news,
        unlocks=[unlocks.Item(unlock.kind, unlock.item) for unlock in unlocked],
        place=1 if won else story.place(seat),
        winner_look=finished.players[story.end["round_winner"]].look,
        for_fun=for_fun or void,
        teams=finished.partners[seat] != seat,
    )
    if not outcome.for_fun and sum(not player.bot for player in finished.players) == 1:
        note_meeting(Deeds(finished, story, seat), details, outcome)
    return outcome


def _too_familiar(sql: Sql, finished: FinishedRound, profile: Profile) -> set[int]:
    """The seats of those whom it has met so often today that they could be trading wins."""
    met = sql(
        "SELECT other.profile FROM results own JOIN results other ON other.round = own.round"
        " WHERE own.profile = ? AND own.rating IS NOT NULL AND own.ended > ? AND own.ended < ?"
        f" GROUP BY other.profile HAVING count(*) >= {_MEETINGS_A_DAY}",
        profile.id,
        finished.at - _DAY,
        finished.at,
    )
    return {n for n, p in enumerate(finished.players) if p.badge and (p.badge.profile,) in met}


def _rated(finished: FinishedRound, seat: int, before: list[Rating], familiar: set[int]) -> Rating:
    place = finished.place(seat)
    others = [(finished.place(n), each) for n, each in enumerate(before) if n not in familiar]
    beaten = [rating for other, rating in others if other > place == 0]
    lost_to = [rating for other, rating in others if other < place]
    if place > 0 and not lost_to:
        # A stand-in went out, or all walked away. It is still a loss, as if to an equal.
        lost_to = [before[seat]]
    return ratings.after_round(before[seat], beaten, lost_to)
