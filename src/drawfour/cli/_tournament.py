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
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from drawfour.cli._contests import BOTS, add_shared_flags, bots_in, games, hold, number
from drawfour.cli._errors import UsageError
from drawfour.cli.words._reports import of_tournament
from drawfour.engine import MAX_PLAYERS, MIN_PLAYERS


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
    add_shared_flags(parser)


def run(args: argparse.Namespace) -> int:
    from drawfour.arena import tournament
    from drawfour.cli._run_files import RunFiles, add_rows

    def report(results: dict[str, Any]) -> Iterator[str]:
        for forfeit in results["forfeits"]:
            told, forfeit["record"] = dict(forfeit), None
            with suppress(OSError):
                forfeit["record"] = str(files.keep_record(told))
        ranking.extend(results["bots"])
        return of_tournament(results, files.folders)

    bots = [name for text in args.bots for name in bots_in(text) if name]
    args.seed = secrets.randbits(53) if args.seed is None else args.seed
    files, ranking = RunFiles(args.record, args.seed), list[dict[str, Any]]()
    args.on_print, args.on_game = files.keep_printed, files.keep_game if args.record else None
    try:
        if args.csv:
            # Now, or a wrong path would be found out only at the end.
            args.csv.open("a").close()
        status = hold(tournament, bots, args, report)
        if args.csv:
            add_rows(args.csv, [ranking[0], *(bot.values() for bot in ranking)], "w")
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"Cannot save {error.filename or 'a file'}: {error.strerror}.") from None
    return status
