"""Rank many bots, by playing every line-up on the same deals.

Each runs in a process of its own, and forfeits a game by a crash, a hang or an
illegal move. That is no sandbox: a bot's code can do all that you can, so run
only code that you trust.

examples:
  drawfour tournament easy normal hard
  drawfour tournament submissions/ --csv grades.csv --record games
  drawfour tournament ada.py bo/ cleo:Bot hard --seats 3 --move-seconds 1
  drawfour tournament my_bot.py hard --matches 50 --rulebook official --json
"""

import argparse
import csv
import re
import secrets
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from threading import RLock
from typing import Any

from drawfour.cli import _contests as contests
from drawfour.cli._arguments import UsageError
from drawfour.cli._contests import BOTS, bots_in, games, number
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS

_LOG_BYTES = 1_000_000


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"{BOTS}; or a folder of bots")
    length = parser.add_mutually_exclusive_group().add_argument
    length("--rounds", type=games, metavar="N", help="for each line-up (default: 200)")
    length("--matches", type=games, metavar="N", help="whole matches instead, for each line-up")
    seats = number(MIN_PLAYERS, MAX_PLAYERS)
    add("--seats", type=seats, default=2, metavar="K", help="at each table (default: 2)")
    add("--move-seconds", type=float, default=5.0, metavar="S", help="the limit (default: 5)")
    add("--record", metavar="DIR", help="keep every game there, with an index")
    add("--csv", type=Path, metavar="FILE", help="save the ranking for a spreadsheet")
    contests.add_shared_flags(parser)


def run(args: argparse.Namespace) -> int:
    from drawfour.arena import tournament

    def report(results: dict[str, Any]) -> Iterator[str]:
        for forfeit in results["forfeits"]:
            told, forfeit["record"] = dict(forfeit), None
            with suppress(OSError):
                forfeit["record"] = str(files.keep_record(told))
        ranking.extend(results["bots"])
        return contests.of_tournament(results, files.folders)

    bots = [name for text in args.bots for name in bots_in(text) if name]
    args.seed = secrets.randbits(53) if args.seed is None else args.seed
    files, ranking = RunFiles(args.record, args.seed), list[dict[str, Any]]()
    args.on_print, args.on_game = files.keep_printed, files.keep_game if args.record else None
    try:
        if args.csv:
            # Now, or a wrong path would be found out only at the end.
            args.csv.open("a").close()
        status = contests.hold(tournament, bots, args, report)
        if args.csv:
            add_rows(args.csv, [ranking[0], *(bot.values() for bot in ranking)], "w")
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"Cannot save {error.filename or 'a file'}: {error.strerror}.") from None
    return status


def add_rows(path: Path, rows: Iterable[Iterable[object]], mode: str = "a") -> None:
    """For spreadsheets, which need the mark to read UTF-8, and would run a text such as =cmd."""
    with path.open(mode, encoding="utf-8-sig", newline="") as file:
        for row in rows:
            cells = [f"'{c}" if re.match(r"\s*[-=+@]", str(c)) else c for c in row]
            csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)


def _new_folder(first: str, later: str) -> Path:
    Path(first).parent.mkdir(parents=True, exist_ok=True)
    for name in chain([first], (f"{later}{n}" for n in count(2))):
        with suppress(FileExistsError):
            Path(name).mkdir()
            break
    return Path(name)


class RunFiles:
    """Its `folders` of games, faults and logs are made when first needed. No two runs share one."""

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
