"""Bots as they are handed in: where each comes from, and what it is called."""

import os
import re
from collections.abc import Iterable, Mapping
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from drawfour.arena._plan import SimulationError
from drawfour.bots import LEVELS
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
