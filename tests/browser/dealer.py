"""Takes all chance out of the tables of the process that it is installed in, also in Pyodide.

A deal has the cards that the test has named on top, and under them the numbers, color by color.
So where none are named the first seat starts, and two players hold nothing but red numbers.
"""

import json
import secrets
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from types import SimpleNamespace

from drawfour import table
from drawfour.game import Referee, _referee
from drawfour.players import _profiles
from drawfour.server._node import Node

BURST = 2
# How soon a table notices that its stopped clock has been wound.
GLANCE_SECONDS = 0.05


class Stacked(_referee.Chance):
    def shuffle(self, cards):
        copies = Counter()

        def place(card):
            copies[card.name] += 1
            return not card.light.number, card.light.color_id, copies[card.name]

        # The top is the end.
        cards[:] = sorted(cards, key=place)[::-1]

    def press(self):
        return BURST


class InOrder(Random):
    def sample(self, things, count):
        return list(things)[:count]


def stack_the_deck(replace=setattr):
    replace(_referee, "Chance", Stacked)

    # Faces, bots' names and the seats of strangers. Tokens and codes stay as they are.
    first = {"choice": lambda things: things[0], "SystemRandom": InOrder}
    for name, module in list(sys.modules.items()):
        if name.startswith(table.__name__) and hasattr(module, "secrets"):
            replace(module, "secrets", SimpleNamespace(**vars(secrets) | first))
    replace(_profiles, "secrets", SimpleNamespace(**vars(secrets) | {"randbelow": lambda _: 0}))

    # A bot's own seed also depends on who has come and gone meanwhile.
    begin = table.BotTurn.__init__

    def with_fixed_seed(turn, *args, **more):
        begin(turn, *args, **more)
        object.__setattr__(turn, "seed", turn.steps << 8 | turn.seat)

    replace(table.BotTurn, "__init__", with_fixed_seed)


def take_orders(path):
    """From the file that `ServerBesideBrowsers` writes: the cards on top, and a stopped clock."""
    deal, begin, wake = Referee.deal, Node.__init__, Node.wake

    def order(name):
        return json.loads(Path(path).read_bytes()).get(name)

    def deal_as_told(rules, players, first, scores, deck=None):
        return deal(rules, players, first, scores, deck or order("deck"))

    def with_our_clock(node, *args, **more):
        begin(node, *args, **more)
        node.clock = lambda: order("now") or time.time()

    def wake_to_look(node, tick, at):
        now = at and order("now")
        wake(node, tick, min(at, now + GLANCE_SECONDS) if now else at)

    Referee.deal, Node.__init__, Node.wake = deal_as_told, with_our_clock, wake_to_look
