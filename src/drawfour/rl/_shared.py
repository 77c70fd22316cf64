"""What the two environments have in common: their arguments, a logged round, and rendering."""

from typing import Any, Final

import numpy as np

from drawfour import Game, Rules, View
from drawfour.engine import Picture, quoted, whole_number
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
    text = Picture(view, who="player_").text()
    if mode == "human":
        print(text, end="\n\n")
        return None
    return text
