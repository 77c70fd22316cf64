"""The end of a round: its record is put away, and each profile gets its due."""

from drawfour.players import _archive as archive
from drawfour.players import _profiles as profiles
from drawfour.players import _ratings as ratings
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import Deeds, Story, advanced, earned
from drawfour.players._profiles import Profile, Tally
from drawfour.store import Sql
from drawfour.table import FinishedRound, Player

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
            outcome = _award(finished, story, seat, profile)
            if finished.rated:
                _rate(finished, seat, profile, before, _too_familiar(sql, finished, profile))
                outcome.rating = profile.details.rating.shown
                outcome.rating_change = outcome.rating - before[seat].shown
            profiles.save(sql, profile, finished.at)
            player = finished.players[seat]
            archive.put_result(sql, round_id, profile.id, seat, player.name, finished.at, outcome)


def as_stored(finished: FinishedRound) -> archive.Round:
    seats = [_seat(player) for player in finished.players]
    steps = finished.steps, finished.automatic, finished.countdown
    return archive.Round(finished.number, finished.rules, seats, *steps)


def _seat(player: Player) -> archive.Seat:
    badge = player.badge
    if badge is None:
        return archive.Seat(player.look, player.name, player.bot)
    # A profile's name is kept with its result, and goes when the profile does.
    name = player.name if badge.guest else None
    return archive.Seat(player.look, name, back=badge.back, theme=badge.theme)


def _award(finished: FinishedRound, story: Story, seat: int, profile: Profile) -> archive.Outcome:
    details, player, won = profile.details, finished.players[seat], finished.won(seat)
    walked_away = finished.walked_away(seat)
    level, had = profile.level, profile.feats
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
            details.progress = advanced(details.progress, _deeds(finished, story, seat, profile))
    if won and not void and (rival := finished.rival) and rival not in details.beaten:
        details.beaten.append(rival)
    has = profile.feats
    news = [name for name in earned(details.progress) if name not in had]
    xp = unlocks.XP_FOR_ACHIEVEMENT * len(news)
    if not (walked_away or void):
        xp += unlocks.XP_FOR_ROUND + unlocks.XP_FOR_WIN * (won and not for_fun)
    details.xp += xp
    unlocked = [u for u in unlocks.opened(profile.level, has) if not u.is_open(level, had)]
    return archive.Outcome(
        player=player.id,
        edition=finished.rules["edition"],
        players=len(finished.players),
        won=won,
        stand_in=walked_away,
        xp=xp,
        new_level=profile.level if profile.level > level else None,
        achievements=news,
        unlocks=[archive.Item(unlock.kind, unlock.item) for unlock in unlocked],
        place=1 if won else story.place(seat),
        winner_look=finished.players[story.end["round_winner"]].look,
        for_fun=for_fun or void,
    )


def _deeds(finished: FinishedRound, story: Story, seat: int, profile: Profile) -> Deeds:
    team = seat, finished.partners[seat]
    return Deeds(
        seat=seat,
        won=finished.won(seat),
        rules=finished.rules,
        story=story,
        bots=[p.bot for n, p in enumerate(finished.players) if p.bot and n not in team],
        other_people=sum(p.bot is None for p in finished.players) - 1,
        rated=finished.rated,
        streak=profile.details.overall.streak,
        editions_won=sum(tally.wins > 0 for tally in profile.details.editions.values()),
    )


def _too_familiar(sql: Sql, finished: FinishedRound, profile: Profile) -> set[int]:
    """The seats of those whom it has met so often today that they could be trading wins."""
    met = sql(
        "SELECT other.profile FROM results own JOIN results other ON other.round = own.round"
        " WHERE own.profile = ? AND own.rating IS NOT NULL AND own.ended > ? AND own.ended < ?"
        " GROUP BY other.profile HAVING count(*) >= ?",
        profile.id,
        finished.at - _DAY,
        finished.at,
        _MEETINGS_A_DAY,
    )
    return {n for n, p in enumerate(finished.players) if p.badge and (p.badge.profile,) in met}


def _rate(
    finished: FinishedRound,
    seat: int,
    profile: Profile,
    before: list[ratings.Rating],
    familiar: set[int],
) -> None:
    place = finished.place(seat)
    others = [
        (finished.place(n), rating)
        for n, rating in enumerate(before)
        if n != seat and n not in familiar
    ]
    beaten = [rating for other, rating in others if other > place == 0]
    lost_to = [rating for other, rating in others if other < place]
    if place > 0 and not lost_to:
        # A stand-in went out, or all walked away. It is still a loss, as if to an equal.
        lost_to = [before[seat]]
    profile.details.rating = ratings.after_round(before[seat], beaten, lost_to)
    profile.rated_rounds += 1
