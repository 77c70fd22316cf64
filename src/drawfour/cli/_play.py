"""Play against bots in the terminal.

Type help during the game.

examples:
  drawfour play
  drawfour play --edition flip --rulebook official --bots easy,normal
  drawfour play --set target=0 --set jump_in=true
  drawfour play --bots my_bot.py --browser
  drawfour play --record game.jsonl
  drawfour play --resume game.jsonl
"""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from drawfour import Game
from drawfour.cli._arguments import UsageError, reading
from drawfour.cli._contests import BOTS, bots_in
from drawfour.cli._replay import cut_off_note
from drawfour.cli._rule_flags import add_rule_flags, has_rule_flags, rules_from
from drawfour.cli.words._text import counted
from drawfour.engine import quoted

if TYPE_CHECKING:
    from drawfour.record import Record

_LEVEL = "normal"
_BOT_NAMES = ("Ada", "Bo", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo")
# In a record, in place of a level. A file that was handed over must not say what code to run.
_OWN = "own"


def add_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--bots", metavar="BOT,BOT", help=f"how many (default: 3), or for each: {BOTS}")
    add("--browser", action="store_true", help="play in the browser instead")
    add("--seed", type=int, metavar="N", help="the same seed gives the same deals")
    add("--record", metavar="FILE", help="save the game to a new file as it goes")
    add("--resume", metavar="FILE", help="carry on with a saved game")
    add_rule_flags(parser)


def run(args: argparse.Namespace) -> int:
    from drawfour.bots import LEVELS, Bot
    from drawfour.bots.fast import table_bot
    from drawfour.cli._own_bots import PAUSE_SECONDS, own_bot, play_in_browser
    from drawfour.cli._terminal import _keyboard as keyboard
    from drawfour.cli._terminal._local import LocalMatch
    from drawfour.cli._terminal._screen import Screen
    from drawfour.record import Record

    wanted = _opponents("3" if args.bots is None else args.bots)
    own = [own_bot(name, args.seed) for name in wanted if name not in LEVELS]
    levels = [name for name in wanted if name in LEVELS]
    if args.resume is None:
        game = Game(rules_from(args), len(wanted) + 1, seed=args.seed)
        names = ["Player", *_BOT_NAMES[: len(levels)], *(bot.name for bot in own)]
        record = Record(game.rules)
        record.add(game, names=names, bots=[None, *levels, *[_OWN] * len(own)])
    else:
        game, record = _saved_game(args, len(own))
    if args.browser:
        if (args.seed, args.record, args.resume) != (None, None, None):
            raise UsageError("--seed, --record and --resume are for the terminal, not --browser.")
        return play_in_browser(game.rules, levels, own)
    path = args.resume if args.record is None else args.record
    if trouble := _save(record, path, anew=args.record is not None, resumed=args.resume):
        raise UsageError(trouble)
    seated = record.rounds[-1].bots
    you, bots = seated.index(None) if None in seated else 0, dict[int, Bot]()
    for seat, level in enumerate(seated):
        known = level if level and level in LEVELS else _LEVEL
        seed = None if args.seed is None else args.seed + seat
        if seat != you:
            bots[seat] = own.pop(0) if level == _OWN else table_bot(known, seed)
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
        LocalMatch(game, record, you, bots, screen, ask, PAUSE_SECONDS if person else 0).run()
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


def _opponents(text: str) -> list[str]:
    from drawfour.bots import LEVELS

    words = [word.lower() if word.lower() in LEVELS else word for word in bots_in(text) if word]
    if len(words) == 1 and words[0].isdecimal():
        words = [_LEVEL] * int(words[0][:3])
    if not 1 <= len(words) <= len(_BOT_NAMES):
        raise UsageError(f"--bots takes from 1 to {len(_BOT_NAMES)} bots, not {quoted(text)}.")
    return words


def _saved_game(args: argparse.Namespace, own: int) -> tuple[Game, "Record"]:
    from drawfour.record import Record

    if has_rule_flags(args) or (args.bots is not None and not own):
        raise UsageError("A saved game keeps its rules and bots: leave those flags out.")
    with reading(args.resume):
        record = Record.load(args.resume)
        # With the seed as it is, later rounds would be dealt the same cards as the earlier ones.
        steps = sum(len(recorded.steps) for recorded in record.rounds)
        game = record.resume(seed=None if args.seed is None else args.seed + (steps << 64))
    if (needed := record.rounds[-1].bots.count(_OWN)) != own:
        raise UsageError(f"This game has {counted(needed, 'bot')} of your own to name with --bots.")
    return game, record
