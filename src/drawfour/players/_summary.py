"""A profile as its owner is shown it."""

from typing import Any

from drawfour.engine._editions import EDITIONS
from drawfour.players import _archive as archive
from drawfour.players import _ratings as ratings
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import ACHIEVEMENTS, earned
from drawfour.players._profiles import Profile, Tally
from drawfour.store._store import Sql


def summary(sql: Sql, profile: Profile) -> dict[str, Any]:
    details, level = profile.details, profile.level
    done = earned(details.progress)
    shown = details.rating.shown
    return {
        "name": profile.name,
        "hidden": profile.hidden,
        "has_recovery_code": profile.has_recovery_code,
        "look": details.look,
        "back": details.back,
        "theme": details.theme,
        "level": level,
        "xp": details.xp,
        "level_xp": [unlocks.xp_for(level), unlocks.xp_for(level + 1)],
        "overall": details.overall,
        "editions": {name: Tally() for name in EDITIONS} | details.editions,
        "rating": shown,
        "rated_rounds": profile.rated_rounds,
        "rank": ratings.rank_of(sql, shown, profile.rated_rounds),
        "ratings": archive.rating_chart(sql, profile.id),
        "achievements": [
            {"name": a.name, "goal": a.goal, "progress": details.progress.get(a.name, 0)}
            for a in ACHIEVEMENTS
        ],
        "unlocks": [u._asdict() | {"open": u.is_open(level, done)} for u in unlocks.UNLOCKS],
    }
