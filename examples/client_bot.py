"""Seats a bot of your own at a table with people: python client_bot.py LINK"""

import sys

from drawfour.client import join


def choose(view):
    """Gets rid of wilds last, and never forgets Uno."""
    plays = [move for move in view.moves if move.action == "play"]
    if plays:
        return min(plays, key=lambda move: move.face.startswith("wild")).with_uno()
    return view.moves[0]


with join(sys.argv[1], name="Thrifty") as table:
    for view in table.views():
        if view.moves:
            table.move(choose(view))
        elif view.seat is not None and view.winner is not None:
            print(table.names[view.winner], "wins the match.")
            table.leave()
