"""Play against bots in the terminal.

Type help during the game.

examples:
  drawfour play
  drawfour play --edition flip --rulebook official --bots easy,normal
  drawfour play --set target=0 --set jump_in=true
  drawfour play --record game.jsonl
  drawfour play --resume game.jsonl
"""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from drawfour import Game
from drawfour.cli._errors import UsageError, reading
from drawfour.cli._replay import cut_off_note
from drawfour.cli._rule_flags import add_rule_flags, has_rule_flags, rules_from
from drawfour.engine import nearest, quoted

if TYPE_CHECKING:
    from drawfour.record import Record

_LEVEL = "normal"
_BOT_NAMES = ("Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo")
# Before each bot's move, so that a person can follow them.
_PAUSE_SECONDS = 0.6


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        metavar="LEVELS",
        help="a level for each opponent, as in easy,normal, or their number (default: 3)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deals")
    parser.add_argument("--record", metavar="FILE", help="save the game to a new file as it goes")
    parser.add_argument("--resume", metavar="FILE", help="carry on with a saved game")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    from drawfour.bots import LEVELS, Bot
    from drawfour.bots.fast import table_bot
    from drawfour.cli._terminal import _keyboard as keyboard
    from drawfour.cli._terminal._local import LocalMatch
    from drawfour.cli._terminal._screen import Screen

    game, record = _new_game(args) if args.resume is None else _saved_game(args)
    path = args.resume if args.record is None else args.record
    if trouble := _save(record, path, anew=args.record is not None, resumed=args.resume):
        raise UsageError(trouble)
    levels = record.rounds[-1].bots
    you = levels.index(None) if None in levels else 0
    bots: dict[int, Bot] = {
        seat: table_bot(
            level if level is not None and level in LEVELS else _LEVEL,
            None if args.seed is None else args.seed + seat,
        )
        for seat, level in enumerate(levels)
        if seat != you
    }
    screen, person, keys = Screen(), keyboard.is_person(), keyboard.open_input()

    def ask() -> str | None:
        if trouble := _save(record, path):
            screen.say(trouble, "bold")
        line = keys.read_line()
        if line is not None and not person:
            screen.echo(line)
        return line

    if record.cut_off is not None:
        screen.say(cut_off_note(record))
    screen.say("Type a number to choose, or help, hint, rules or quit.")
    try:
        LocalMatch(game, record, you, bots, screen, ask, _PAUSE_SECONDS if person else 0).run()
    finally:
        trouble = _save(record, path)
        if path is not None and not trouble:
            command = "play --resume" if game.winner is None else "replay"
            screen.say(f"Saved. Next: drawfour {command} {shlex.quote(path)}", wrap=False)
    if trouble:
        raise UsageError(trouble)
    return 0


def _save(record: "Record", path: str | None, anew: bool = False, resumed: str = "") -> str | None:
    """What went wrong, if anything. A full disk is no reason to stop a game."""
    if path is None:
        return None
    try:
        taken = anew and (file := Path(path)).is_file() and file.stat().st_size > 0
        if taken and not (resumed and file.samefile(resumed)):
            return f"{path} exists. Carry on with --resume, or name a new file."
        record.save(path)
    except OSError as error:
        return f"Cannot save to {path}: {error.strerror}."
    return None


def _new_game(args: argparse.Namespace) -> tuple[Game, "Record"]:
    from drawfour.record import Record

    levels = _levels("3" if args.bots is None else args.bots)
    game = Game(rules_from(args), len(levels) + 1, seed=args.seed)
    record = Record(game.rules)
    record.add(game, names=["Player", *_BOT_NAMES[: len(levels)]], bots=[None, *levels])
    return game, record


def _levels(text: str) -> list[str]:
    from drawfour.bots import LEVELS

    words = text.lower().replace(",", " ").split()
    if len(words) == 1 and words[0].isdecimal():
        words = [_LEVEL] * int(words[0][:3])
    for word in words:
        if word not in LEVELS:
            advice = nearest(word, list(LEVELS))
            raise UsageError(f"A bot is one of {', '.join(LEVELS)}, not {quoted(word)}.{advice}")
    if not 1 <= len(words) <= len(_BOT_NAMES):
        raise UsageError(f"--bots takes from 1 to {len(_BOT_NAMES)} bots, not {quoted(text)}.")
    return words


def _saved_game(args: argparse.Namespace) -> tuple[Game, "Record"]:
    from drawfour.record import Record

    if has_rule_flags(args) or args.bots is not None:
        raise UsageError(
            "A saved game keeps its rules and bots: leave those flags out with --resume."
        )
    with reading(args.resume):
        record = Record.load(args.resume)
        # With the seed as it is, later rounds would be dealt the same cards as the earlier ones.
        steps = sum(len(recorded.steps) for recorded in record.rounds)
        return record.resume(seed=None if args.seed is None else args.seed + (steps << 64)), record
