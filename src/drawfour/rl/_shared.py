"""What the two environments have in common: their arguments, a logged round, and rendering."""

from typing import Any, Final

import numpy as np

from drawfour import Game, Rules, View
from drawfour.engine import quoted, whole_number
from drawfour.game import Referee
from drawfour.rl._episode import Episode
from drawfour.rl._plan import plan_for

INT8: Final = np.dtype(np.int8)
RENDER_MODES: Final = ["ansi", "human"]


def checked_table(rules: Rules | None, players: int) -> tuple[Rules, int]:
    game = Game(Rules() if rules is None else rules, players, seed=0)
    return game.rules, game.players


def checked_limit(max_steps: int | None) -> int | None:
    return None if max_steps is None else whole_number("max_steps", max_steps, 1)


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be ansi, human or None, not {quoted(render_mode)}.")
    return render_mode


def logged(rules: Rules, players: int, seed: int, first: int = 0) -> Episode:
    """An episode that keeps its events, as views need."""
    game = Game(rules, players, seed=seed, first=first)
    return Episode(plan_for(rules, players), Referee(game).round)


def game_of(episode: Episode) -> Game:
    """A logged episode's own round, as a game. It is for reading only."""
    return Referee.over(episode.plan.rules, episode.r).game


def outcome(episode: Episode) -> dict[str, Any]:
    """The `info` of a round that is over."""
    return {"round_winner": episode.r.round_winner, "scores": episode.r.scores.copy()}


def rendered(view: View, mode: str | None) -> str | None:
    if mode is None:
        raise ValueError('Nothing can be rendered: make it with render_mode="ansi" or "human".')
    if mode == "human":
        print(_text(view), end="\n\n")
        return None
    return _text(view)


def _text(view: View) -> str:
    table = [f"top {view.top}"]
    if view.color is not None:
        table.append(f"color {view.color}")
    table.append("clockwise" if view.direction == 1 else "anticlockwise")
    table.append(f"draw pile {view.draw_count}")
    if view.pile_back is not None:
        table.append(f"showing {view.pile_back}")
    lines = [", ".join(table)]
    for seat, count in enumerate(view.counts):
        line = f"{'>' if seat == view.turn else ' '} player_{seat} ({count})"
        if seat == view.seat:
            line = " ".join([line, *view.hand])
        elif view.backs is not None and count:
            line = " ".join([line, "backs:", *view.backs[seat]])
        lines.append(line + "".join(f" [{mark}]" for mark, on in view.marks.items() if on[seat]))
    if view.round_winner is not None:
        lines.append(f"player_{view.round_winner} wins the round")
    elif view.penalty is not None:
        unit = view.penalty["unit"]
        owed = f"until {view.color}" if unit == "color" else f"{view.penalty['count']} {unit}"
        lines.append(f"penalty: {owed}")
    elif view.decision == "drawn":
        lines.append(f"player_{view.turn} has drawn")
    elif view.decision == "color":
        lines.append(f"player_{view.turn} names the color")
    elif view.jump_in:
        lines.append(f"another {view.top} may jump in")
    return "\n".join(lines)
