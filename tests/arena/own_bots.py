"""Bots such as a user might write, good and bad."""

import collections
import itertools
import os
import random
import subprocess
import sys
import time
from pathlib import Path


class Dice:
    def choose(self, view):
        print("thinking")
        plays = [move for move in view.moves if move.action == "play"]
        if view.turn == view.seat:
            return random.choice(plays or view.moves)
        return None


class Seeded:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def choose(self, view):
        return str(self.random.choice(view.moves[:2])) if view.turn == view.seat else None


class Usual:
    """Draws on every source of chance that needs no seed. numpy comes with its first move."""

    early = random.random()

    def __init__(self):
        self.own = random.Random()

    def choose(self, view):
        import numpy

        if view.turn != view.seat:
            return None
        moves = list({move for move in view.moves if move.action == "play"} or set(view.moves))
        draws = random.random(), self.own.random(), self.early
        draws += numpy.random.random(), numpy.random.default_rng().random()
        return moves[int(sum(draws) * 1000) % len(moves)]


class Hoarder:
    """Plays only when there is nothing left to draw, and so never goes out."""

    def choose(self, view):
        if view.turn != view.seat:
            return None
        return "draw" if "draw" in view.moves and view.draw_count else view.moves[0]


class Raises(Dice):
    def choose(self, view):
        if len(view.hand) == 2:
            raise KeyError("two cards")
        return super().choose(view)


class Cheats:
    def choose(self, view):
        return "play teal-5"


class Silent:
    def choose(self, view):
        return None


class Needy(Silent):
    def __init__(self, model):
        self.model = model


class Dies:
    def choose(self, view):
        os._exit(3)


class Stalls(Dice):
    """Gets stuck on its fortieth round, and leaves a file to say so."""

    made = 0

    def __init__(self):
        Stalls.made += 1
        if Stalls.made == 40:
            Path(f"stalled-{os.getpid()}").touch()
            # As in compiled code, no signal handler or other thread runs during this.
            collections.deque(itertools.repeat(None), 0)


class Hangs:
    def choose(self, view):
        while True:
            time.sleep(1)


class Rude(Dice):
    """Reads the keyboard, and writes round Python's own streams."""

    def choose(self, view):
        assert os.read(0, 10) == b""
        os.write(1, b"noise\n")
        return super().choose(view)


class Notes(Seeded):
    """Writes down each round's first hand, and checks that it is sent the whole history."""

    def choose(self, view):
        assert view.events[0]["type"] == "deal"
        assert [event["type"] for event in view.events].count("deal") == 1
        if not hasattr(self, "noted"):
            self.noted = True
            with Path(f"hands-{os.getpid()}").open("a") as notes:
                print(view.seat, *view.events[0]["hand"], file=notes)
        return super().choose(view)


class Delegates:
    """Waits for a process of its own, which holds a pipe open while it lives."""

    def choose(self, view):
        with Path("pipe").open("w") as pipe:
            subprocess.run([sys.executable, "-c", "import time; time.sleep(60)"], stdout=pipe)
