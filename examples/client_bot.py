"""Seats a bot of your own at a table with people: python client_bot.py LINK"""

import sys

from drawfour import Move, View
from drawfour.client import join


class Thrifty:
    """Gets rid of wilds last, and never forgets Uno."""

    def choose(self, view: View) -> Move:
        plays = [move for move in view.moves if move.action == "play"]
        if plays:
            return min(plays, key=lambda move: str(move.face).startswith("wild")).with_uno()
        return view.moves[0]


# Under this line nothing runs when a tournament imports the file.
if __name__ == "__main__":
    bot = Thrifty()
    with join(sys.argv[1], name="Thrifty") as table:
        for view in table.views():
            if view.moves:
                table.move(bot.choose(view))
            elif view.seat is not None and view.winner is not None:
                print(table.names[view.winner], "wins the match.")
                table.leave()
