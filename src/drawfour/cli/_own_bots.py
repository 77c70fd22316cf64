"""Bots of one's own at a table with people: in the terminal, in the browser, or online."""

import json
import sys
import threading
import time
import urllib.request
from typing import Any

from drawfour import Rules
from drawfour.arena import SimulationError
from drawfour.arena.own_bot import OwnBot
from drawfour.bots import Bot
from drawfour.cli._arguments import UsageError
from drawfour.cli._serve import serve_privately
from drawfour.cli.words._text import plain_lines
from drawfour.client import Table, join

# Before each bot's move, so that a person can follow them.
PAUSE_SECONDS = 0.6
LONGEST_NAME = 36


def own_bot(name: str, seed: int | None = None) -> OwnBot:
    try:
        return OwnBot(name, seed, lambda fault: print(plain_lines(fault), file=sys.stderr))
    except SimulationError as error:
        raise UsageError(str(error)) from None


def play_at(table: Table, bot: Bot) -> None:
    with table:
        for view in table.views():
            if view.moves and (move := bot.choose(view)):
                time.sleep(PAUSE_SECONDS)
                table.move(move)


def play_in_browser(rules: Rules, levels: list[str], bots: list[OwnBot]) -> int:
    """The bots sit down as any client does, and the link hands the host's seat to the browser."""

    def post(url: str, **body: object) -> Any:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(url, json.dumps(body).encode()) as reply:
            return json.load(reply)

    def page(url: str) -> str:
        wanted = {"rules": rules.to_dict(), "bots": levels, "settings": {"hints": True}}
        made = post(f"{url}/api/tables", name="Player", **wanted)
        for bot in bots:
            table = join(f"{url}/t/{made['code']}", bot.name[:LONGEST_NAME])
            threading.Thread(target=play_at, args=(table, bot), daemon=True).start()
        return str(post(f"{url}/api/tables/{made['code']}/transfer", token=made["token"])["url"])

    # As when the host removes a bot.
    threading.excepthook = lambda ended: print(plain_lines(ended.exc_value), file=sys.stderr)
    return serve_privately(page)
