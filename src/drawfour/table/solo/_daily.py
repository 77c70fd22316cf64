"""The daily deal: one table for each date, the same for everyone."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from drawfour.engine import quoted
from drawfour.protocol import Refusal
from drawfour.table.log._setup import Setup
from drawfour.table.seats._seating import LOOKS, with_bot
from drawfour.today import FIRST_DAY, deal_of

# No time zone is further ahead of UTC.
_EARLIEST_ZONE = timedelta(hours=14)


def checked_day(text: str, now: float) -> date:
    """A date that has begun somewhere."""
    last = (datetime.fromtimestamp(now, UTC) + _EARLIEST_ZONE).date()
    with suppress(ValueError):
        day = date.fromisoformat(text)
        if day.isoformat() == text and FIRST_DAY <= day <= last:
            return day
    raise Refusal("no_such_day", day=quoted(text), first=str(FIRST_DAY), last=str(last))


def with_daily_bots(setup: Setup, day: date) -> Setup:
    looks = [(day.toordinal() + 5 * n) % LOOKS for n in range(LOOKS)]
    free = [look for look in looks if look != setup.players[0].look]
    for level, look in zip(deal_of(day).bots, free, strict=False):
        setup = with_bot(setup, level, look=look)
    return setup
