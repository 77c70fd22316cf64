"""How long a long round, and what can be asked about it, holds up another table.

The other table changes its lock again and again. A wait is counted in the server's processor time,
so other programs on the machine matter little. Linux only, under the caps of limits.py.

    python benchmarks/long_rounds.py [--python OTHER/bin/python] [MOVES ...]
"""

import argparse
import itertools
import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from limits import ask, serving, state_of

LIFTED = ["MESSAGES_PER_SECOND", "CHANGE_BYTES_PER_MINUTE", "STORED_BYTES_PER_HOUR"]


def longest_wait(server, other, work):
    """In milliseconds, with what the work gave."""

    def used():
        threads = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    longest, locks = 0.0, itertools.cycle([True, False])
    with ThreadPoolExecutor(1) as thread:
        working = thread.submit(work)
        while not working.done():
            before = used()
            ask(other, "lock", locked=next(locks))
            longest = max(longest, used() - before)
    return round(longest), working.result()


def play(lines, moves, *, going_out):
    """Both keep ten cards, or else play whatever they can. Stops after so many moves."""
    for _ in range(moves):
        states = [
            next(s for s in map(state_of, itertools.repeat(line)) if s["events"]) for line in lines
        ]
        if (turn := states[0]["view"]["turn"]) is None:
            return
        mine = states[turn]
        move = mine["moves"][0] if going_out or len(mine["view"]["hand"]) > 10 else "draw"
        lines[turn].send(json.dumps({"type": "move", "prompt": mine["prompt"], "move": move}))


def review(server, path):
    """Gives the most memory that the coach's process had, in MB."""
    peak, deadline = 0, time.monotonic() + 180
    while not server.http.post(f"{path}/review").json()["review"] and time.monotonic() < deadline:
        peak = max([peak, *(child.memory_info().rss for child in server.process.children())])
        time.sleep(0.2)
    return round(peak / 1e6)


def measure(server, moves):
    http = server.http
    http.timeout = 120
    code, token = server.table(rules={"opening": "number", "shuffle_hands": False}, profile={})
    guest = http.post(f"/api/tables/{code}/seats", json={"name": "Bo"}).json()["token"]
    waits = {}
    with server.seat(*server.table()) as other:
        with server.seat(code, token) as ann, server.seat(code, guest) as bo:
            # As many entries again that hold the names, for the deletion to mend.
            for number in range(moves):
                ask(ann, "lock", locked=number % 2 == 0)
                state_of(bo)
            ann.send('{"type": "start"}')
            play((ann, bo), moves, going_out=False)
            waits["its end"], _ = longest_wait(
                server, other, lambda: play((ann, bo), 5000, going_out=True)
            )
        path = f"/api/rounds/{http.get('/api/profile/rounds').json()['rounds'][0]['id']}"
        memory = review(server, path)
        for name, request in {
            "replay": lambda: http.get(path),
            "record": lambda: http.get(f"{path}/record"),
            "export": lambda: http.get("/api/profile/export"),
            "deletion": lambda: http.post("/api/profile/delete", json={"sure": True}),
        }.items():
            waits[name], reply = longest_wait(server, other, request)
            reply.raise_for_status()
    return f"the coach {memory} MB; " + ", ".join(f"{name} {ms} ms" for name, ms in waits.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("moves", nargs="*", type=int, default=[1000, 3000, 20_000], metavar="MOVES")
    parser.add_argument("--python", default=sys.executable, help="whose drawfour to serve")
    args = parser.parse_args()
    os.environ.update({f"DRAWFOUR_{name}": "1000000000" for name in [*LIFTED, "ROUND_MOVES"]})
    os.environ["DRAWFOUR_REVIEW_SECONDS"] = "5"
    for moves in args.moves:
        with serving(args.python) as server:
            print(f"{moves} moves: {measure(server, moves)}", flush=True)


if __name__ == "__main__":
    main()
