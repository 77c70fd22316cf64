"""The coach's one sentence for the score screen, found in about a second.

There is no time to try every move, so each choice is held against the hint. Imagined rounds then
say which difference mattered most, or which good move did.
"""

import time

import msgspec
from msgspec import Struct

from drawfour import Move, Rules, RulesError
from drawfour.engine import OfferInfo, parts_of
from drawfour.game import MismatchError
from drawfour.players._archive import KeptRound, Outcome
from drawfour.players._profiles import id_on
from drawfour.players.coach._coach import Decision, go_over
from drawfour.protocol import Refusal
from drawfour.store import Sql

_SECONDS = 1.0
_TRIED, _BATCH, _PASSES = 5, 4, 32


class Tip(Struct):
    # How many choices the coach looked at, and would have made otherwise for a reason.
    choices: int
    doubts: int
    # The move that it advises, or with no `instead_of`, the player's own that it praises.
    move: OfferInfo | None = None
    reason: str = ""
    instead_of: OfferInfo | None = None


def tip_for(kept: KeptRound) -> Tip:
    until, stored = time.process_time() + _SECONDS, kept.opened()
    try:
        round_ = Rules.from_dict(stored.rules), stored.steps, kept.first_seat
        made, missed = go_over(*round_, set(stored.automatic), stored.countdown)
    except (MismatchError, RulesError):
        raise Refusal("no_review") from None
    choices, doubted, agreed = 0, list[Decision](), list[Decision]()
    for d in reversed(made):
        if len(d.moves) > 1 and time.process_time() < until:
            choices += 1
            if (pair := d.against(d.advised())).reason(1):
                doubted.append(pair)
            elif d.moves[0].face:
                others = (d.against(m) for m in d.moves if m.face not in (None, d.moves[0].face))
                agreed += [other for other in others if other.reason(0, 1)][:1]
    tip = Tip(choices, len(doubted))
    if any(uno.caught for uno in missed):
        tip.move, tip.reason = parts_of(Move("uno")), "uno"
    elif found := _clearest([d for d in doubted if d.moves[1].face], 1, until):
        tip.instead_of, tip.move = map(parts_of, found.moves)
        tip.reason = found.reason(1)
    elif found := _clearest(agreed, -1, until + _SECONDS / 4):
        tip.move, tip.reason = parts_of(found.moves[0]), found.reason(0, 1)
    return tip


def _clearest(pairs: list[Decision], sign: int, until: float) -> Decision | None:
    """Where the other move surely gained most, or with a `sign` of -1, lost most."""
    for seed, pair in enumerate(pairs[:_TRIED] * _PASSES):
        if time.process_time() < until:
            pair.sample(_BATCH, seed)
    costs = [(pair.cost(), pair) for pair in pairs if pair.results]
    sure = [(sign * cost - error, pair) for (cost, error), pair in costs if sign * cost > error]
    return max(sure, key=lambda each: each[0])[1] if sure else None


def note_tip(sql: Sql, device: str, round_id: str, tip: Tip) -> None:
    """For the profile's trend."""
    own, key = "WHERE round = ? AND profile = ?", (round_id, id_on(sql, device))
    for (stored,) in sql(f"SELECT outcome FROM results {own}", *key):
        outcome = msgspec.json.decode(stored, type=Outcome)
        outcome.choices, outcome.doubts = tip.choices, tip.doubts
        sql(f"UPDATE results SET outcome = ? {own}", msgspec.json.encode(outcome).decode(), *key)
