"""Writes the referee's events where a round keeps a log, and tells its listeners."""

from typing import Final, Literal

from mypy_extensions import i64

from drawfour.engine import events
from drawfour.engine.cards._effects import COUNTED, UNTIL_COLOR
from drawfour.engine.cards._faces import MARK_BITS, NO_COLOR, Card, Face, Way, color_name, names
from drawfour.engine.events import Direction, MarkWhy, Secret, Unit, Why
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DECISIONS, Penalty, Round
from drawfour.engine.views._log import Log

_MOVES_THE_PILE: Final = frozenset(["deal", "position", "draw", "flip"])


def hand(r: Round, seat: int) -> list[str]:
    return [r.face(card).name for card in r.hands[seat]]


def backs(r: Round, seat: int) -> list[list[str]]:
    """Of the others' cards, sorted so that their order says nothing."""
    return [
        [] if other == seat else sorted([r.back(card).name for card in cards])
        for other, cards in enumerate(r.hands)
    ]


def counts(r: Round) -> list[int]:
    return [len(hand) for hand in r.hands]


def pile_back(r: Round) -> str | None:
    return r.back(r.pile[-1]).name if r.box.two_sided and r.pile else None


def unit_of(until: i64, launcher: bool) -> Unit:
    if until == COUNTED:
        return "presses" if launcher else "cards"
    return "color" if until == UNTIL_COLOR else "fired"


def owed(r: Round, p: Penalty) -> events.Penalty:
    return {"by": p.by, "count": p.amount, "unit": unit_of(p.way.until, r.box.launcher)}


def _faces(r: Round, cards: list[Card]) -> list[Face]:
    return [r.face(card) for card in cards]


def _direction(r: Round) -> Direction:
    return 1 if r.direction == 1 else -1


def _secret(r: Round, secret: Secret) -> Secret:
    if r.box.two_sided:
        secret["side"] = r.side()
    return secret


def _hands(r: Round) -> Secret:
    return _secret(r, {"hands": [names(hand) for hand in r.hands]})


def shuffled(r: Round, cards: list[Card]) -> None:
    if r.log is not None:
        r.log.add_chance(names(cards))


def dealt(r: Round) -> None:
    if r.log is not None:
        secret, scores = _hands(r), r.scores.copy()
        secret["pile"] = names(r.pile)[::-1]
        r.log.add({"type": "deal", "first": r.first, "counts": counts(r), "scores": scores}, secret)
        marked(r, -1, "start")


def marked(r: Round, changed: i64, why: MarkWhy) -> None:
    """`changed` has a bit set for each of the round's `marks` that has."""
    if r.log is not None:
        for n, (name, on) in enumerate(r.marks_by_name().items()):
            seats = [seat for seat in range(len(on)) if changed >> (MARK_BITS * n + seat) & 1]
            if seats:
                r.log.add({"type": "mark", "mark": name, "on": on, "changed": seats, "why": why})


def turned_up(r: Round, card: Card, buried: bool) -> None:
    for listener in [] if buried else r.listeners:
        listener.turn_up(card.light, card.light.color_id)
    if r.log is not None:
        color = color_name(card.light.color_id)
        r.log.add({"type": "turn_up", "face": card.light.name, "color": color, "buried": buried})


def played(r: Round, seat: i64, card: Card, index: i64, way: Way, color: i64, target: i64) -> None:
    """Called while the table is still as the player found it."""
    for listener in r.listeners:
        listener.play(seat, way, color)
    if r.log is None:
        return
    event = events.PlayEvent(type="play", seat=seat, face=way.name, color=color_name(color))
    if target != NOBODY:
        event["target"] = target
    if way.flexed:
        event["flex"] = True
    if seat != r.turn:
        event["jump_in"] = True
    if r.penalty is not None and not way.stackable:
        event["deflect"] = True
    matches = way.color_id in (NO_COLOR, r.color) or way.symbol_id == r.top().symbol_id
    if not matches and r.penalty is None and not way.traits >> (r.color & 3) & 1:
        event["unmatched"] = True
    r.log.add(event, _secret(r, {"played": card.name, "index": index}))


def discarded(r: Round, seat: i64, cards: list[Card]) -> None:
    for listener in r.listeners:
        for card in cards:
            listener.discard(seat, r.face(card))
    if r.log is not None and cards:
        faces = sorted([r.face(card).name for card in cards])
        r.log.add({"type": "discard", "seat": seat, "faces": faces})


def chose_to_draw(r: Round) -> None:
    for listener in r.listeners:
        listener.turn_draw(r.turn, r.color)


def found_none(r: Round) -> None:
    for listener in r.listeners:
        listener.dry(r.turn, r.color)
    did(r, r.turn, "dry")


def kept(r: Round) -> None:
    for listener in r.listeners:
        listener.keep(r.turn)
    did(r, r.turn, "pass")


def drew(r: Round, seat: i64, count: i64, why: Why) -> None:
    """Called once the cards are in the hand."""
    if count == 0:
        return
    for listener in r.listeners:
        listener.draw(seat, count)
        if why == "roulette":
            listener.reveal(seat, _faces(r, r.hands[seat][-count:]))
    if r.log is not None:
        event = events.DrawEvent(type="draw", seat=seat, count=count, why=why)
        if why == "roulette":
            event["faces"] = hand(r, seat)[-count:]
        r.log.add(event, _secret(r, {"drawn": names(r.hands[seat][-count:])}))


def left(r: Round, seat: i64, cards: list[Card]) -> None:
    faces = _faces(r, cards)
    for listener in r.listeners:
        listener.out(seat, faces)
    if r.log is not None:
        shown = sorted([face.name for face in faces])
        r.log.add({"type": "out", "seat": seat, "knocked_out": bool(cards), "faces": shown})


def pressed(r: Round, seat: i64, burst: i64, why: Why) -> None:
    if r.log is not None:
        r.log.add_chance(burst)
        r.log.add({"type": "press", "seat": seat, "fired": burst > 0, "why": why})


def reshuffled(r: Round) -> None:
    for listener in r.listeners:
        listener.reshuffle(len(r.pile))
    if r.log is not None:
        r.log.add({"type": "reshuffle", "count": len(r.pile)}, {"pile": names(r.pile)[::-1]})


def did(r: Round, seat: i64, what: Literal["dry", "pass", "accept", "skip", "uno", "stop"]) -> None:
    """An event that has nothing to it but a seat."""
    if r.log is not None:
        r.log.add(events.SeatEvent(type=what, seat=seat))


def reversed_play(r: Round) -> None:
    if r.log is not None:
        r.log.add({"type": "reverse", "direction": _direction(r)})


def threatened(r: Round, penalty: Penalty) -> None:
    if r.log is not None:
        r.log.add(events.PenaltyEvent(type="penalty", seat=penalty.victim, **owed(r, penalty)))


def challenged(r: Round, p: Penalty) -> None:
    for listener in r.listeners:
        listener.challenge(p.victim, p.by, p.bluff, _faces(r, p.shown or []))
    if r.log is not None:
        secret = _secret(r, {"shown": names(p.shown or [])})
        r.log.add({"type": "challenge", "seat": p.victim, "target": p.by, "bluff": p.bluff}, secret)


def moved_hands(r: Round, seat: i64, target: i64, came_from: list[int]) -> None:
    """With no `target`, all were passed on."""
    for listener in r.listeners:
        listener.move_hands(came_from)
        for holder, giver in enumerate(came_from):
            if holder != giver and listener.seats >> giver & 1:
                listener.glimpse(giver, holder, _faces(r, r.hands[holder]))
    if r.log is not None and target != NOBODY:
        r.log.add({"type": "swap", "seat": seat, "target": target, "counts": counts(r)}, _hands(r))
    elif r.log is not None:
        way, held = _direction(r), counts(r)
        r.log.add({"type": "pass_hands", "seat": seat, "direction": way, "counts": held}, _hands(r))


def shuffled_hands(r: Round, seat: i64) -> None:
    for listener in r.listeners:
        listener.shuffle_hands(counts(r))
    if r.log is not None:
        r.log.add({"type": "shuffle_hands", "seat": seat, "counts": counts(r)}, _hands(r))


def flipped(r: Round) -> None:
    for listener in r.listeners:
        listener.flip(r.top())
        # The others' faces now in play are the backs that were on show a moment ago.
        for seat in range(r.players):
            for holder in r.others(seat) if listener.seats >> seat & 1 else []:
                listener.glimpse(seat, holder, _faces(r, r.hands[holder]))
    if r.log is not None:
        face, color = r.top().name, color_name(r.color)
        r.log.add({"type": "flip", "side": r.side(), "face": face, "color": color}, _hands(r))


def named_color(r: Round, seat: i64) -> None:
    for listener in r.listeners:
        listener.color(seat, r.color)
    if r.log is not None:
        r.log.add({"type": "color", "seat": seat, "color": r.colors()[r.color & 3]})


def caught(r: Round, seat: i64, target: i64) -> None:
    if r.log is not None:
        r.log.add({"type": "catch", "seat": seat, "target": target})


def result(r: Round) -> events.Result:
    hands = [sorted([(r.face(c).name, r.face(c).points) for c in hand]) for hand in r.hands]
    return {
        "reason": r.ending,
        "hands": [[name for name, _ in hand] for hand in hands],
        "values": [[points for _, points in hand] for hand in hands],
        "gains": r.gains.copy(),
    }


def ended(r: Round) -> None:
    if r.log is not None:
        winner = None if r.winner == NOBODY else r.winner
        event = events.RoundEndEvent(
            type="round_end",
            round_winner=r.round_winner,
            winner=winner,
            scores=r.scores.copy(),
            **result(r),
        )
        r.log.add(event)


def close_step(r: Round, new_decision: bool) -> None:
    """Tells how the table stands once a deal or move has taken its whole effect."""
    if r.log is None or r.turn == NOBODY:
        return
    # Only now, so that a player who draws several cards does not learn the back of each.
    if r.box.two_sided and any(event["type"] in _MOVES_THE_PILE for event in r.log.latest()):
        r.log.add({"type": "pile_back", "face": pile_back(r)})
    if new_decision:
        r.log.add({"type": "turn", "seat": r.turn, "decision": DECISIONS[r.decision]})


def begin_log(r: Round) -> Log:
    """Starts the round's history from where it stands."""
    r.log = log = Log([])
    log.begin({})
    event: events.PositionEvent = {
        "type": "position", "counts": counts(r), "scores": r.scores.copy(),
        "face": r.top().name, "color": color_name(r.color), "side": r.side(),
        "direction": _direction(r),
    }  # fmt: skip
    secret = _hands(r)
    secret["pile"], secret["discards"] = names(r.pile)[::-1], names(r.discards)
    log.add(event, secret)
    marked(r, -1, "start")
    close_step(r, True)
    if r.turn == NOBODY:
        ended(r)
    return log
