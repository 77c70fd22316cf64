"""Bots by name: a level, or `module:Class`."""

import importlib
import inspect
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from drawfour.arena._plan import SimulationError
from drawfour.bots import LEVELS, Bot, make_bot
from drawfour.engine import nearest, quoted


def checked_names(bots: Sequence[str]) -> tuple[str, ...]:
    names = () if isinstance(bots, str) else tuple(bots)
    if not names or not all(isinstance(name, str) for name in names):
        example = "['hard', 'my_module:MyBot']"
        raise SimulationError(f"Name the bots, as in {example}, not {quoted(bots)}.")
    return names


def are_ours(names: Sequence[str]) -> bool:
    return all(name in LEVELS for name in names)


@cache
def maker_for(name: str) -> Callable[[int], Bot]:
    """A function from a seed to a new bot."""
    if name in LEVELS:
        return partial(make_bot, name)
    module_name, _, class_name = name.partition(":")
    if not all(part.isidentifier() for part in [*module_name.split("."), class_name]):
        advice = nearest(name, list(LEVELS)) or f" Use {', '.join(LEVELS)} or module:Class."
        raise SimulationError(f"There is no bot {quoted(name)}.{advice}")
    # An installed command does not look in the current folder, where such a module usually is.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        advice = " Leave out the .py." if module_name.endswith(".py") else ""
        cause = f"{type(error).__name__}: {error}"
        raise SimulationError(f"Cannot import {module_name} ({cause}).{advice}") from None
    made: Any = getattr(module, class_name, None)
    if made is None:
        advice = nearest(class_name, dir(module))
        if module_name == "__main__":
            advice = " Move it from the script to a module, which another process can import."
        raise SimulationError(f"{module_name} has no class {quoted(class_name)}.{advice}")
    if not (callable(made) and callable(getattr(made, "choose", None))):
        raise SimulationError(f"{name} is not a class with a method choose(view).")
    if "seed" in inspect.signature(made).parameters:
        return lambda seed: made(seed=seed)
    return lambda seed: made()
