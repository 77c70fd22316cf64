"""What `Game.from_view`, `Game.playout` and `View.unseen` do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from drawfour.bots._clues import read_clues
from drawfour.bots._imagining import Imagination, imagination_for
from drawfour.bots._levels import make_bot, policy_for
from drawfour.bots._lineup import Lineup
from drawfour.bots._reading import deck_for
from drawfour.engine import Game, Referee, Rules, View, check_players, quoted
from drawfour.engine.fast import (
    COLORS,
    DECISIONS,
    Penalty,
    Round,
    Seeded,
    box_for,
    legal_moves,
    seeded,
)

# A round that has gone on for this many turns is ended by the clock.
_MOST_TURNS = 10_000

# A search asks for the same view and the same bots again and again. Each is taken out while it is
# in use, so that threads do not share it.
_last_view: list[tuple[View, Imagination]] = []
_lineups: dict[tuple[int, tuple[str, ...]], Lineup] = {}
_MOST_LINEUPS = 32


def imagined(view: View, chance: Seeded) -> Round:
    try:
        known, imagination = _last_view.pop()
    except IndexError:
        known = None
    if known is None or known != view:
        _check(view)
        # Its owner may change the view afterwards.
        lists = ("hand", "counts", "scores", "exposed", "out", "events")
        known = replace(view, **{name: getattr(view, name).copy() for name in lists})
        imagination = imagination_for(view, deck_for(view.rules), False)
    r = imagination.imagine(chance)
    _last_view[:] = [(known, imagination)]
    if r.penalty is not None and view.seat == view.turn and r.penalty.face is not r.top():
        _fit_penalty(view, r, r.penalty)
    return r


def _check(view: View) -> None:
    """A view may have been written by hand, and the round trusts what it is given."""
    if view.turn is None:
        raise ValueError("This round is over, so there is no decision to go on from.")
    counts, seats = view.counts, range(len(view.counts))
    check_players(view.rules, len(counts))
    fits = {
        "seat": view.seat in (None, *seats),
        "turn": view.turn in seats and view.turn not in view.out,
        "out": set(view.out) <= set(seats),
        "exposed": set(view.exposed) <= set(seats),
        "counts": all(counts[n] == 0 if n in view.out else counts[n] > 0 for n in seats),
        "hand": view.seat not in seats or len(view.hand) == counts[view.seat or 0],
        "scores": len(view.scores) == len(counts),
        "draw_count": view.draw_count >= 0,
        "discard_count": view.discard_count > 0,
        "color": view.color in (None, *COLORS),
        "direction": view.direction in (1, -1),
        "decision": view.decision in DECISIONS,
        "penalty": (view.penalty is not None) == (view.decision == "penalty"),
    }
    for key, fit in fits.items():
        if not fit:
            raise ValueError(f"No game gives this view: its {key} is {quoted(getattr(view, key))}.")


def _fit_penalty(view: View, r: Round, p: Penalty) -> None:
    """Without the events, only the seat's moves tell what card a deflection has covered."""
    plays = {move for move in view.moves if move.action == "play"}
    for face in p.face, *deck_for(view.rules).faces(r.dark):
        if face.stackable:
            r.penalty = Penalty(p.by, p.victim, p.amount, face, None, False)
            if {move for move in legal_moves(r, r.turn) if move.action == "play"} == plays:
                return
    r.penalty = p


def unseen(view: View) -> list[str]:
    deck = deck_for(view.rules)
    clues = read_clues(view, box_for(view.rules), deck, False)
    faces = deck.faces(clues.dark)
    left = Counter[str]()
    for face, copies in zip(faces, deck.copies, strict=True):
        left[face.name] += copies
    left.subtract(view.hand)
    for slot in clues.discards:
        could_be = {face.name for face, odds in zip(faces, slot.careful, strict=True) if odds}
        left.subtract(could_be if len(could_be) == 1 else ())
    return sorted(left.elements())


def play_out(rules: Rules, r: Round, levels: tuple[str, ...], seed: int) -> None:
    """Stops early only in a round that is all but endless."""
    key = id(r.box), levels
    lineup = _lineups.pop(key, None)
    if lineup is None:
        dice = seeded(0)
        lineup = Lineup(r.box, [policy_for(level, dice, rules, r.players) for level in levels])
    r.log = None
    lineup.play_out(r, seed, _MOST_TURNS)
    if len(_lineups) >= _MOST_LINEUPS:
        _lineups.clear()
    _lineups[key] = lineup


def play_out_by_views(game: Game, levels: Sequence[str], seed: int) -> None:
    """For a table with an `expert`, who needs the events."""
    bots = [make_bot(level, seed + seat) for seat, level in enumerate(levels)]
    for _ in range(_MOST_TURNS):
        if game.turn is None:
            break
        for seat in *Referee(game).others(game.turn), game.turn:
            if game.legal_moves(seat) and (move := bots[seat].choose(game.view(seat))):
                game.apply(move, seat)
                break
