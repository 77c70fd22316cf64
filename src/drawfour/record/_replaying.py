"""Makes a recorded round's moves again under today's rules, with the recorded chance."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from drawfour.engine._chance import Chance, Scripted
from drawfour.engine._game import Game
from drawfour.engine._log import Step
from drawfour.engine._rules import Rules

TIME = "time"


class MismatchError(ValueError):
    """The rules do not give what was recorded."""


def deal_again(rules: Rules, step: Step, chance: Chance) -> Game:
    """The game as its first step left it. From then on it draws on `chance`."""
    with _as_mismatch():
        opening: dict[str, Any] = step["events"][0]
        if opening["type"] == "position":
            game = _set_up_again(rules, opening, step["events"][-1]["seat"])
        else:
            script = Scripted(step["chance"])
            players = len(opening["counts"])
            game = Game._dealt_by(script, rules, players, opening["first"], opening["scores"])
    game._round.chance = chance
    _compare(game, step)
    return game


def move_again(game: Game, step: Step) -> None:
    chance = game._round.chance
    game._round.chance = Scripted(step["chance"])
    try:
        with _as_mismatch():
            if step["move"] == TIME:
                game.call_time()
            else:
                game.apply(step["move"], step["seat"])
    finally:
        game._round.chance = chance
    _compare(game, step)


def _set_up_again(rules: Rules, event: dict[str, Any], turn: int) -> Game:
    secret = event["secret"]
    return Game.from_position(
        rules,
        hands=secret["hands"],
        discards=secret["discards"],
        draw=secret["pile"],
        turn=turn,
        direction=event["direction"],
        color=event["color"],
        side=event["side"],
        scores=event["scores"],
    )


@contextmanager
def _as_mismatch() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise MismatchError(str(error)) from error
    except (LookupError, TypeError) as error:
        raise MismatchError("it is not a whole deal or move") from error


def _compare(game: Game, recorded: Step) -> None:
    made = game._log.steps[-1]
    if made["chance"] != recorded["chance"]:
        raise MismatchError("it has chance outcomes that the rules do not ask for")
    for ours, theirs in zip(made["events"], recorded["events"], strict=False):
        if ours != theirs:
            keys = theirs.keys() if isinstance(theirs, dict) else ()
            differing = [k for k in ours if k not in keys or ours[k] != theirs[k]]
            what = differing[0] if differing else "keys"
            raise MismatchError(f"the rules give a {ours['type']} event, differing in its {what}")
    if len(made["events"]) != len(recorded["events"]):
        counts = f"{len(made['events'])} events, not {len(recorded['events'])}"
        raise MismatchError(f"the rules give {counts}")
