"""A finished round as a table would have shown it. It needs no rules, so it outlives them."""

from collections.abc import Iterator
from typing import Any, cast

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from drawfour import Move, Rules, RulesError
from drawfour.engine import DeckInfo, Event, describe, face_of, parts_of, seen_by
from drawfour.players._archive import KeptRound, Round, Seat, pack
from drawfour.players.coach._coach import Review
from drawfour.players.coach._reviews import ReviewProgress
from drawfour.protocol import Refusal
from drawfour.record import Forfeit, Position, Record

_RESULT = ("reason", "hands", "values", "gains")
_MOST_STEPS = 20_000


class Frame(Struct):
    """After the deal or a move: one seat's view and events, and everyone's hand."""

    seat: int | None
    move: str | None
    view: dict[str, Any]
    events: list[Event]
    hands: list[list[str]]
    # Whether the timer or a stand-in made the move.
    automatic: bool


class RecordFile(Struct):
    rounds: int
    forfeit: Forfeit | None


class Replay(Struct):
    ended: float
    rated: bool
    number: int
    rules: dict[str, Any]
    players: list[Seat]
    you: int | None
    won: bool
    shared: bool
    shared_by_others: bool
    seat: int
    frames: list[Frame]
    # The options that differ from the rulebook's, and the cards, unless they are refused today.
    changes: dict[str, Any]
    deck: DeckInfo | None
    # The replay's page, and whether that address works on the server's machine only.
    url: str
    loopback: bool
    # Under `drawfour replay --browser`.
    file: RecordFile | None


def kept_from(record: Record) -> list[KeptRound]:
    """Each round as the archive would give it to an onlooker. A culprit's seat comes first."""
    kept = []
    for r in record.rounds:
        if len(r.steps) > _MOST_STEPS:
            raise ValueError(f"The viewer shows rounds of under {_MOST_STEPS:,} moves.")
        seats = [Seat(look, name, r.bots[look]) for look, name in enumerate(r.names)]
        body = pack(Round(r.number, record.options, seats, r.steps))
        seat = r.forfeit["seat"] if r.forfeit else 0
        kept.append(KeptRound(body, 0, False, {}, None, False, False, seat, won=False))
    return kept


def told_so_far(progress: float, review: str | None) -> ReviewProgress:
    """Of what a `ReviewJob` gives."""
    if (done := decode(review or "null", type=Review | None)) is None and review:
        raise Refusal("no_review")
    named = [move for m in done.mistakes for move in (m.played, m.better)] if done else []
    return ReviewProgress(progress, done, {move: parts_of(Move.parse(move)) for move in named})


def replay(
    kept: KeptRound, wanted: str | None, url: str, loopback: bool, file: RecordFile | None = None
) -> bytes:
    stored = kept.opened()
    seats = [str(seat) for seat in range(len(stored.seats))]
    if wanted is not None and wanted not in seats:
        raise Refusal("bad_request", f"seat must be from 0 to {seats[-1]}.")
    seat = kept.first_seat if wanted is None else int(wanted)
    # Each is encoded as it comes, so that a long round is never in memory twice.
    frames = cast(list[Frame], [Raw(encode(frame)) for frame in _frames(stored, seat)])
    round_ = kept.ended, kept.rated, stored.number, stored.rules, stored.seats
    reader = kept.seat, kept.won, kept.shared, kept.shared_by_others, seat
    return encode(Replay(*round_, *reader, frames, *_described(stored), url, loopback, file))


def _described(stored: Round) -> tuple[dict[str, Any], DeckInfo | None]:
    try:
        rules = Rules.from_dict(stored.rules)
    except RulesError:
        return {}, None
    return rules.to_dict(full=False), describe(rules)


def _frames(stored: Round, seat: int) -> Iterator[Frame]:
    owed: Event = {}
    out: list[int] = []
    penalty, automatic = None, set(stored.automatic)
    positions = zip(stored.steps, stored.recorded.positions(), strict=True)
    for number, (step, position) in enumerate(positions):
        for event in step["events"]:
            if event["type"] == "penalty":
                penalty = {key: event[key] for key in ("by", "count", "unit")}
            elif event["type"] == "out":
                out = [*out, event["seat"]]
            elif event["type"] in ("turn", "round_end"):
                owed = event
        decision = owed.get("decision")
        view = _view(position, seat, two_sided="/" in position.discards[-1])
        view["decision"], view["out"] = decision, out
        view["penalty"] = penalty if decision == "penalty" else None
        view["result"] = None if decision else {key: owed[key] for key in _RESULT}
        events = [seen_by(event, seat) for event in step["events"]]
        hands = [[face_of(card, position.side) for card in hand] for hand in position.hands]
        yield Frame(step.get("seat"), step.get("move"), view, events, hands, number in automatic)


def _view(p: Position, seat: int, *, two_sided: bool) -> dict[str, Any]:
    other_side = "light" if p.side == "dark" else "dark"
    backs = [sorted(face_of(card, other_side) for card in hand) for hand in p.hands]
    backs[seat] = []
    return {
        "seat": seat,
        "hand": [face_of(card, p.side) for card in p.hands[seat]],
        "counts": [len(hand) for hand in p.hands],
        "backs": backs if two_sided else None,
        "pile_back": face_of(p.draw_pile[0], other_side) if two_sided and p.draw_pile else None,
        "draw_count": len(p.draw_pile),
        "discard_count": len(p.discards),
        "top": face_of(p.discards[-1], p.side),
        "color": p.color,
        "side": p.side,
        "direction": p.direction,
        "turn": p.turn,
        "scores": p.scores,
        "round_winner": p.round_winner,
        "winner": p.winner,
        **p.marks,
    }
