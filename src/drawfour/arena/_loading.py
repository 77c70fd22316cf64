"""Runs a bot's module, and finds the bot in it."""

import importlib.util
import inspect
import pickle
import sys
import traceback
from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from drawfour.arena._entrants import File
from drawfour.arena._plan import SimulationError
from drawfour.bots import LEVELS, Bot, make_bot
from drawfour.engine import nearest, quoted


def home_of(source: object) -> Path:
    """Where its code runs, so that a folder's bot finds the files that came with it."""
    return source.path.parent if isinstance(source, File) and source.has_folder else Path()


def maker_for(source: Any) -> Callable[[int], Bot]:
    """A function from a seed to a new bot."""
    if source in LEVELS:
        return partial(make_bot, source)
    made = _loaded(source) if isinstance(source, str | bytes | File) else source
    if not _chooses(made):
        raise SimulationError(f"{quoted(made)} is not a class with a method choose(view).")
    if not isinstance(made, type):
        return lambda seed: deepcopy(made)
    if "seed" in inspect.signature(made).parameters:
        return lambda seed: made(seed=seed)
    return lambda seed: made()


def _chooses(made: object) -> bool:
    return callable(getattr(made, "choose", None))


@cache
def _loaded(source: str | bytes | File) -> Any:
    if isinstance(source, bytes):
        return _run("a class or instance", pickle.loads, source)
    if isinstance(source, File):
        name, class_name = source.path.name, source.class_name
        if source.path.suffix.lower() != ".py":
            raise SimulationError(f"{name} is neither a .py file nor a folder with a bot.py.")
        if not source.path.is_file():
            raise SimulationError(f"There is no file {source.path.parent.name}/{name}.")
        module = _run(name, _import_file, source)
    else:
        name, _, class_name = source.partition(":")
        # An installed command does not look in the current folder, where such a module usually is.
        if str(Path.cwd()) not in sys.path:
            sys.path.insert(0, str(Path.cwd()))
        module = _run(name, importlib.import_module, name)
    if not class_name:
        return _only_bot(name, module)
    if not hasattr(module, class_name):
        advice = " Hand in the class itself." if name == "__main__" else ""
        advice = advice or nearest(class_name, dir(module))
        raise SimulationError(f"{name} has no class {quoted(class_name)}.{advice}")
    return getattr(module, class_name)


def _import_file(file: File) -> ModuleType:
    folder, name = str(file.path.parent), "bot" if file.has_folder else "handed_in"
    # Last in a shared folder, where one student's random.py must not be everyone's `random`.
    sys.path.insert(0 if file.has_folder else len(sys.path), folder)
    # As a package too, so that `from . import helper` works as `import helper` does.
    loader = SourceFileLoader(name, str(file.path))
    spec = importlib.util.spec_from_loader(name, loader)
    assert spec is not None
    spec.submodule_search_locations = [folder]
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _run(name: str, load: Callable[[Any], Any], source: object) -> Any:
    try:
        return load(source)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        tops = [f for f in traceback.extract_tb(error.__traceback__) if f.name == "<module>"]
        if tops and not isinstance(error, SyntaxError):
            cause += f", at line {tops[-1].lineno} of {Path(tops[-1].filename).name}"
        advice = " Code that tries the bot out belongs under `if __name__ == '__main__':`."
        advice *= isinstance(error, EOFError | SystemExit)
        raise SimulationError(f"Cannot import {name} ({cause}).{advice}") from None


def _only_bot(name: str, module: ModuleType) -> type:
    """One that it defines, or else one that it imports."""
    classes = {c for c in vars(module).values() if isinstance(c, type) and _chooses(c)} - {Bot}
    found = [c for c in classes if not inspect.isabstract(c)]
    found = [c for c in found if c.__module__ == module.__name__] or found
    if not found:
        raise SimulationError(f"{name} has no class with a method choose(view).")
    if len(found) > 1:
        names = sorted(c.__name__ for c in found)
        advice = f"Name one, as in {name}:{names[0]}."
        raise SimulationError(f"{name} has several bots: {', '.join(names)}. {advice}")
    return found[0]
