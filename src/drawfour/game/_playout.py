"""What `Game.playout` does."""

from typing import TYPE_CHECKING

from drawfour.bots import make_bot
from drawfour.bots.fast import Lineup, policy_for
from drawfour.engine import Rules
from drawfour.engine.fast import NOBODY, Round, seeded

if TYPE_CHECKING:
    from drawfour.game._game import Game

# A round that has gone on for this many turns is ended by the clock.
MOST_TURNS = 10_000

# A search asks for the same bots again and again. Each line-up is taken out while it is in use,
# so that threads do not share it.
_lineups: dict[tuple[int, tuple[str, ...]], Lineup] = {}
_MOST_LINEUPS = 32


def play_out(rules: Rules, r: Round, levels: tuple[str, ...], seed: int) -> None:
    """Stops early only in a round that is all but endless."""
    key = id(r.box), levels
    lineup = _lineups.pop(key, None)
    if lineup is None:
        dice = seeded(0)
        lineup = Lineup(r.box, [policy_for(level, dice, rules, r.players) for level in levels])
    r.log = None
    lineup.play_out(r, seed, MOST_TURNS)
    if len(_lineups) >= _MOST_LINEUPS:
        _lineups.clear()
    _lineups[key] = lineup


def play_by_views(game: "Game", r: Round, levels: tuple[str, ...], seed: int) -> None:
    """For a table with an `expert`, who needs the events."""
    bots = [make_bot(level, seed + seat) for seat, level in enumerate(levels)]
    for _ in range(MOST_TURNS):
        if r.turn == NOBODY:
            break
        for seat in *r.others(r.turn, r.direction), r.turn:
            if game.legal_moves(seat) and (move := bots[seat].choose(game.view(seat))):
                game.apply(move, seat)
                break
