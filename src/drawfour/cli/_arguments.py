"""argparse, with short errors that suggest the nearest word."""

import argparse
import re
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from drawfour.cli._words import plain
from drawfour.engine._errors import nearest, quoted


class Parser(argparse.ArgumentParser):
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
        flags = list(self._option_string_actions)
        for word in self._words:
            flag = word.partition("=")[0]
            if re.match(r"--?[a-zA-Z]", flag) and flag not in flags:
                return f"There is no flag {quoted(flag)}.{nearest(flag, flags)}"
        return None

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.choices is not None and value not in action.choices:
            known = [str(choice) for choice in action.choices]
            what = action.option_strings[-1] if action.option_strings else "The command"
            stray = (
                None if action.option_strings or self._words[0] == value else self._unknown_flag()
            )
            self.error(
                f"{stray} A command's flags go after its name."
                if stray
                else f"{what} must be one of {', '.join(known)}, not {quoted(value)}."
                + nearest(value, known)
            )

    def error(self, message: str) -> NoReturn:
        if "are required" in message:
            # A misspelt flag is more likely than a missing one.
            message = self._unknown_flag() or message
        self.exit(2, f"{self.prog}: {plain(message)}\nSee {self.prog} --help.\n")
