"""What a tournament leaves on disk. No two runs share a folder."""

import csv
import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from threading import RLock
from typing import Any

_LOG_BYTES = 1_000_000


def add_rows(path: Path, rows: Iterable[Iterable[object]], mode: str = "a") -> None:
    """For spreadsheets, which need the mark to read UTF-8, and would run a text such as =cmd."""
    with path.open(mode, encoding="utf-8-sig", newline="") as file:
        for row in rows:
            cells = [f"'{c}" if re.match(r"\s*[-=+@]", str(c)) else c for c in row]
            csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)


def _new_folder(first: str, later: str) -> Path:
    Path(first).parent.mkdir(parents=True, exist_ok=True)
    for name in chain([first], (f"{later}{number}" for number in count(2))):
        with suppress(FileExistsError):
            Path(name).mkdir()
            break
    return Path(name)


class RunFiles:
    """Its `folders`, of games, faults and logs, are made when they are first needed."""

    def __init__(self, record: str | None, seed: int) -> None:
        self._record, self._seed, self._writing = record, seed, RLock()
        self._logs: dict[str, Path] = {}
        self.folders: dict[str, Path] = {}

    def _folder(self, kind: str) -> Path:
        with self._writing:
            if kind == "games" and kind not in self.folders:
                self.folders[kind] = _new_folder(f"{self._record}", f"{self._record}/run-")
            elif kind not in self.folders:
                name = f"{self._folder('games')}/{kind}" if self._record else f"{kind}-{self._seed}"
                try:
                    self.folders[kind] = _new_folder(name, f"{name}-")
                except OSError:
                    self.folders[kind] = Path(tempfile.mkdtemp(prefix=f"{kind}-"))
            return self.folders[kind]

    def keep_game(self, game: dict[str, Any]) -> None:
        path, fault = self.keep_record(game), game["forfeit"] or {"bot": "", "cause": ""}
        seats = (f"seat_{seat}" for seat in range(len(game["bots"])))
        heading = [["file", *seats, "winner", "forfeit", "cause"]] if game["game"] == 1 else []
        ending = " & ".join(game["winners"]), fault["bot"], fault["cause"][:300]
        add_rows(path.with_name("index.csv"), [*heading, [path.name, *game["bots"], *ending]])

    def keep_record(self, game: dict[str, Any]) -> Path:
        """Of a game or a forfeit, unless the whole game is there already."""
        path = self._folder("games" if self._record else "faults") / f"game-{game['game']}.jsonl"
        if not path.exists():
            path.write_text(game["record"], encoding="utf-8")
        return path

    def keep_printed(self, bot: str, printed: bytes) -> None:
        """A full disk is no reason to stop a tournament, nor may a bot fill it."""
        with self._writing, suppress(OSError):
            if bot not in self._logs:
                stem = re.sub(r"[^\w -]", "_", bot)[:60]
                names = (self._folder("logs") / f"{stem}{'_' * n}.log" for n in count())
                self._logs[bot] = next(path for path in names if not path.exists())
            with self._logs[bot].open("ab") as log:
                if (room := _LOG_BYTES - log.tell()) > 0:
                    log.write(printed[:room] + b"\n[The log is full.]\n" * (len(printed) >= room))
