"""The parts of the file. Players keep it, so keys may only be added."""

from msgspec.json import encode
from msgspec.structs import asdict

from drawfour.players._archive import KeptRound, Played
from drawfour.players._profiles import own
from drawfour.players._summary import summary
from drawfour.store import Sql

FORMAT, VERSION = "drawfour-profile", 1
# Of the details, what the owner's summary does not show.
_BESIDE_PROFILE = "listed_since", "today", "feats", "wins_over", "losses_to"


def beginning(sql: Sql, device: str) -> bytes:
    """All before the first round."""
    details = asdict(own(sql, device).details)
    head = {"format": FORMAT, "version": VERSION, "profile": summary(sql, device)}
    return encode(head | {key: details[key] for key in _BESIDE_PROFILE})[:-1] + b',"rounds":['


def round_entry(played: Played, kept: KeptRound) -> bytes:
    """The record, and beside it what a replay and the coach need that no record has."""
    stored = kept.opened()
    seats = [{"look": s.look, "back": s.back, "theme": s.theme} for s in stored.seats]
    more = {"seats": seats, "automatic": stored.automatic, "countdown": stored.countdown}
    return encode(asdict(played) | more | {"record": stored.as_record()})
