"""Bots as they are handed in: where each comes from, what it is called, and loading it."""

import importlib.util
import inspect
import os
import pickle
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from functools import cache, partial
from importlib.machinery import SourceFileLoader
from itertools import chain, count
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from drawfour.arena._plan import SimulationError
from drawfour.bots import LEVELS, Bot, make_bot
from drawfour.engine import nearest, quoted

# What archives, file managers and Python leave in a folder.
_LITTER = re.compile(r"\..*|__\w+(\.py)?|thumbs\.db|desktop\.ini", re.I)
_LONGEST_NAME = 150


class File(NamedTuple):
    path: Path
    class_name: str = ""

    @property
    def has_folder(self) -> bool:
        """Of its own. A file of any other name may lie among other people's."""
        return self.path.name == "bot.py"


def entered(
    bots: Iterable[object], *, unpack: bool = False, travel: bool = True
) -> tuple[tuple[str, ...], dict[str, Any]]:
    """Each bot's name, and by name the source of each that is no level.

    That is `module:Class`, a `File`, or a class or an instance, which is pickled to `travel`.
    """
    if isinstance(bots, str | os.PathLike) or not isinstance(bots, Iterable):
        example = "['hard', 'my_bot.py', MyBot]"
        raise SimulationError(f"Name the bots, as in {example}, not {quoted(bots)}.")
    names, sources = [], {level: level for level in LEVELS}
    for key, bot in bots.items() if isinstance(bots, Mapping) else ((None, bot) for bot in bots):
        try:
            inside = _found(bot, unpack, travel)
        except OSError as error:
            raise SimulationError(f"Cannot read {quoted(str(bot))}: {error.strerror}.") from None
        for found, source in inside:
            shown = "".join(c if c.isprintable() else "?" for c in str(key or found))
            name = shown[:_LONGEST_NAME]
            if name in LEVELS and isinstance(source, File):
                name += source.path.suffix
            spares = chain([name], (f"{name} ({n})" for n in count(2)))
            names.append(next(n for n in spares if sources.setdefault(n, source) == source))
    return tuple(names), {name: sources[name] for name in names if name not in LEVELS}


def _found(bot: object, unpack: bool, travel: bool) -> list[tuple[str, Any]]:
    if not isinstance(bot, str | os.PathLike):
        return [(getattr(bot, "__name__", type(bot).__name__), _pickled(bot) if travel else bot)]
    text, path = os.fspath(bot), Path(bot)
    before, _, class_name = text.rpartition(":")
    if bot in LEVELS:
        return [(text, text)]
    if text and path.exists():
        if unpack and path.is_dir() and not (path / "bot.py").exists():
            return [_file(p) for p in sorted(path.iterdir()) if not _LITTER.fullmatch(p.name)]
        return [_file(path)]
    name, file = _file(Path(before))
    if before and file.path.exists() and not Path(before, "__init__.py").exists():
        return [(f"{name}:{class_name}", File(file.path, class_name))]
    if re.fullmatch(r"[\w.]+(?<!\.py):\w+", text):
        return [(text, text)]
    kinds = f" Use {', '.join(LEVELS)}, a .py file, a folder with a bot.py, or module:Class."
    advice = nearest(text, [*LEVELS, *map(str, path.parent.glob("*"))])
    raise SimulationError(f"There is no bot {quoted(text)}.{advice or kinds}")


def _file(path: Path) -> tuple[str, File]:
    path = path / "bot.py" if path.is_dir() else path
    folder = path.name == "bot.py" and path.parent.name
    return folder or re.sub(r"(?i)\.py$", "", path.name), File(path.absolute())


def _pickled(bot: object) -> bytes:
    """Whole, if another process could not import it, as from a script or a notebook."""
    import cloudpickle  # type: ignore[import-untyped]

    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        raise SimulationError(f"{quoted(bot)} cannot go to another process: {error}.") from None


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
