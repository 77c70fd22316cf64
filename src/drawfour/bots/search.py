"""What `Game.from_view`, `Game.playout` and `View.unseen` do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from drawfour.bots._clues import read_clues
from drawfour.bots._imagining import Imagination, imagination_for
from drawfour.bots._levels import make_bot, policy_for
from drawfour.bots._lineup import Lineup
from drawfour.bots._reading import deck_for
from drawfour.engine import Game, Referee, Rules, View
from drawfour.engine.fast import Round, Seeded, box_for, seeded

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
        if view.turn is None:
            raise ValueError("This round is over, so there is no decision to go on from.")
        known = replace(view, hand=view.hand.copy(), events=view.events.copy())
        imagination = imagination_for(view, deck_for(view.rules), False)
    r = imagination.imagine(chance)
    _last_view[:] = [(known, imagination)]
    return r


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
