"""Play at an online table from the terminal.

Type help during the game.

examples:
  drawfour join http://192.168.1.5:8000/t/ABC123 --name Ada
  drawfour join http://192.168.1.5:8000/t/ABC123 --watch
  drawfour join http://192.168.1.5:8000/t/ABC123 --bot my_bot.py
"""

import argparse
import shlex

from drawfour.cli._arguments import UsageError

_NAME = "Guest"


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="URL", help="the table's invitation link")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--name", help=f"your name at the table (default: ask, or {_NAME} in a pipe)")
    who.add_argument("--token", help="return to your seat; it is shown when you stop")
    who.add_argument("--watch", action="store_true", help="watch without taking a seat")
    parser.add_argument("--bot", help="let this bot play in the seat, until Ctrl-C")


def run(args: argparse.Namespace) -> int:
    from drawfour.cli._own_bots import LONGEST_NAME, own_bot, play_at
    from drawfour.cli._terminal import _keyboard as keyboard
    from drawfour.cli._terminal._online import OnlineSeat
    from drawfour.cli._terminal._screen import Screen
    from drawfour.client import TableError, join
    from drawfour.client.connection import Link

    screen, token, name = Screen(), args.token, args.name
    has_seat, bot = False, own_bot(args.bot) if args.bot else None
    if bot and name is None:
        name = bot.name[:LONGEST_NAME]
    try:
        link = Link(args.url)
        if token is None and not args.watch:
            if name is None and keyboard.is_person():
                if (name := keyboard.open_input().read_line("Your name: ")) is None:
                    return 0
                name = name or None
            token = link.take_seat(_NAME if name is None else name)
        has_seat = token is not None
        if bot and has_seat:
            screen.say("The bot has a seat. Press Ctrl-C to stop.")
            play_at(join(args.url, token=token), bot)
        else:
            has_seat = OnlineSeat(link, token, screen).run()
    except TableError as error:
        has_seat = has_seat and error.code == "unreachable"
        raise UsageError(str(error)) from None
    finally:
        if has_seat:
            again = shlex.join(["drawfour", "join", str(link), f"--token={token}"])
            screen.say(f"Your seat is kept. To return: {again}", wrap=False)
    return 0
