"""`drawfour play`."""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from drawfour import Game
from drawfour.cli._arguments import Commands
from drawfour.cli._errors import UsageError
from drawfour.cli._replay import cut_off_note, load
from drawfour.cli._rule_flags import add_rule_flags, has_rule_flags, rules_from
from drawfour.engine import nearest, quoted

if TYPE_CHECKING:
    from drawfour.record import Record

_EXAMPLES = """examples:
  drawfour play
  drawfour play --edition flip --rulebook official --bots easy,normal
  drawfour play --set target=0 --set jump_in=true
  drawfour play --record game.jsonl
  drawfour play --resume game.jsonl"""
_LEVEL = "normal"
_BOT_NAMES = ("Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo")
# Before each bot's move, so that a person can follow them.
_PAUSE_SECONDS = 0.6


def add_to(commands: Commands) -> None:
    parser = commands.add_parser(
        "play",
        help="play against bots in the terminal",
        description="Plays a match against bots in the terminal. Type help during the game.",
        epilog=_EXAMPLES,
    )
    parser.add_argument(
        "--bots",
        metavar="LEVELS",
        help="a level for each opponent, as in easy,normal, or their number (default: 3)",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same deals")
    parser.add_argument("--record", metavar="FILE", help="save the game to a new file as it goes")
    parser.add_argument("--resume", metavar="FILE", help="carry on with a saved game")
    add_rule_flags(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from drawfour.bots import LEVELS, Bot
    from drawfour.bots.fast import table_bot
    from drawfour.cli._terminal import _keyboard as keyboard
    from drawfour.cli._terminal._local import LocalMatch
    from drawfour.cli._terminal._screen import Screen

    game, record = _new_game(args) if args.resume is None else _saved_game(args)
    saver = _Saver(record, args)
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
        if trouble := saver.save():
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
        trouble = saver.save()
        if saver.path is not None and not trouble:
            command = "play --resume" if game.winner is None else "replay"
            screen.say(f"Saved. Next: drawfour {command} {shlex.quote(saver.path)}", wrap=False)
    if trouble:
        raise UsageError(trouble)
    return 0


class _Saver:
    def __init__(self, record: "Record", args: argparse.Namespace) -> None:
        self._record = record
        self.path: str | None = args.resume if args.record is None else args.record
        try:
            taken = args.record is not None and _holds_another(args.record, args.resume)
        except OSError as error:
            raise UsageError(f"Cannot save to {self.path}: {error.strerror}.") from None
        if taken:
            raise UsageError(f"{self.path} exists. Carry on with --resume, or name a new file.")
        if trouble := self.save():
            raise UsageError(trouble)

    def save(self) -> str | None:
        """What went wrong, if anything. A full disk is no reason to stop a game."""
        try:
            if self.path is not None:
                self._record.save(self.path)
        except OSError as error:
            return f"Cannot save to {self.path}: {error.strerror}."
        return None


def _holds_another(path: str, resumed: str | None) -> bool:
    file = Path(path)
    return file.is_file() and file.stat().st_size > 0 and not (resumed and file.samefile(resumed))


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
    from drawfour.record import RecordError

    if has_rule_flags(args) or args.bots is not None:
        raise UsageError(
            "A saved game keeps its rules and bots: leave those flags out with --resume."
        )
    record = load(args.resume)
    # With the seed as it is, later rounds would be dealt the same cards as the earlier ones.
    steps = sum(len(recorded.steps) for recorded in record.rounds)
    try:
        return record.resume(seed=None if args.seed is None else args.seed + (steps << 64)), record
    except RecordError as error:
        raise UsageError(f"{args.resume}: {error}") from None
