"""A profile as its owner is shown it, and the leaderboard."""

from typing import Any

import msgspec

from drawfour.engine._editions import EDITIONS
from drawfour.players import _unlocks as unlocks
from drawfour.players._achievements import ACHIEVEMENTS, earned
from drawfour.players._profiles import Tally, id_on, own
from drawfour.store import Sql

# Fewer would put a lucky newcomer on top. The index on `rating` has the same number.
_ROUNDS_TO_BE_RANKED = 5
_RANKED = f"FROM profiles WHERE rated_rounds >= {_ROUNDS_TO_BE_RANKED}"
_BOARD_LENGTH, _CHART_LENGTH = 50, 100


def summary(sql: Sql, device: str) -> dict[str, Any]:
    profile = own(sql, device)
    details, level = profile.details, profile.level
    done = earned(details.progress)
    shown, ranked = details.rating.shown, profile.rated_rounds >= _ROUNDS_TO_BE_RANKED
    rated = "SELECT ended, rating FROM results WHERE profile = ? AND rating IS NOT NULL"
    chart = sql(f"{rated} ORDER BY ended DESC LIMIT ?", profile.id, _CHART_LENGTH)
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
        "rank": sql(f"SELECT count(*)+1 {_RANKED} AND rating > ?", shown)[0][0] if ranked else None,
        "ratings": [{"ended": ended, "rating": rating} for ended, rating in reversed(chart)],
        "achievements": [
            {"name": a.name, "goal": a.goal, "progress": details.progress.get(a.name, 0)}
            for a in ACHIEVEMENTS
        ],
        "unlocks": [u._asdict() | {"open": u.is_open(level, done)} for u in unlocks.UNLOCKS],
    }


def leaderboard(sql: Sql, device: str) -> dict[str, Any]:
    columns, reader = "id, name, hidden, details, rating, rated_rounds", id_on(sql, device)
    rows = sql(f"SELECT {columns} {_RANKED} ORDER BY rating DESC, id LIMIT ?", _BOARD_LENGTH)
    ratings = [row[4] for row in rows]
    players = [
        {
            "rank": ratings.index(rating) + 1,
            "name": None if hidden else name,
            "look": msgspec.json.decode(details)["look"],
            "rating": rating,
            "rounds": rounds,
            "you": profile == reader,
        }
        for profile, name, hidden, details, rating, rounds in rows
    ]
    return {"players": players, "rounds_needed": _ROUNDS_TO_BE_RANKED}
