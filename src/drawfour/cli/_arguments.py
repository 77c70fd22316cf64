"""Bad input, told briefly: argparse that suggests the nearest word, and unreadable files."""

import argparse
import re
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from drawfour.cli.words._text import plain
from drawfour.engine import nearest, quoted


class UsageError(Exception):
    """Bad input: `main` prints the message on standard error and exits with status 2."""


@contextmanager
def reading(path: str) -> Iterator[None]:
    """Whatever is wrong with that file is told under its name."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise UsageError(f"{path}: {error}") from None


class Parser(argparse.ArgumentParser):
    command_names: Collection[str] = ()

    def __init__(self, **settings: Any) -> None:
        settings.setdefault("formatter_class", argparse.RawDescriptionHelpFormatter)
        # An abbreviation that works today would break once another flag begins like it.
        settings.setdefault("allow_abbrev", False)
        super().__init__(**settings)
        self._words: list[str] = []

    def parse_known_args(  # type: ignore[override]
        self, args: Sequence[str] | None = None, namespace: argparse.Namespace | None = None
    ) -> tuple[argparse.Namespace | None, list[str]]:
        """Refuses what it does not know, so that the command that was meant gives the advice."""
        self._words = list(sys.argv[1:] if args is None else args)
        parsed, unknown = super().parse_known_args(self._words, namespace)
        if unknown:
            self.error(self._unknown_flag() or f"{quoted(unknown[0])} is one argument too many.")
        return parsed, []

    def _unknown_flag(self) -> str | None:
        flags = ["--help", *re.findall(r"(?<![a-z-])--?[a-z][a-z-]*", self.format_usage())]
        for word in self._words:
            flag = word.partition("=")[0]
            if re.match(r"--?[a-zA-Z]", flag) and flag not in flags:
                return f"There is no flag {quoted(flag)}.{nearest(flag, flags)}"
        return None

    def error(self, message: str) -> NoReturn:
        names = list(self.command_names)
        command = next((word for word in self._words if not word.startswith("-")), None)
        if names and command is not None and command not in names:
            message = f"The command must be one of {', '.join(names)}, not {quoted(command)}."
            message += nearest(command, names)
            if self._words[0] != command and (stray := self._unknown_flag()):
                message = f"{stray} A command's flags go after its name."
        elif "are required" in message:
            # A misspelt flag is more likely than a missing one.
            message = self._unknown_flag() or message
        self.exit(2, f"{self.prog}: {plain(message)}\nSee {self.prog} --help.\n")
