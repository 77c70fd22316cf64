"""How long someone alone with three bots waits, from a move to their next decision.

It plays real tables on a simulated clock, so the figures are the same on any machine.

    python benchmarks/waiting.py [--rounds N] [--pace PACE] [--hurry]
"""

import argparse
import asyncio
from statistics import quantiles

from drawfour import View
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS
from drawfour.protocol import Limits, messages
from drawfour.table import LiveTable, TableState, first_entry


class Solo:
    """A table's venue, and its one player's screen."""

    limits, name, shared, alive = Limits(), "solo", False, frozenset({"solo"})

    def __init__(self):
        self.now, self.waking, self.log, self.state = 0.0, None, [], {}

    def clock(self):
        return self.now

    async def read(self, code, after):
        return self.log, False

    async def append(self, recorded):
        self.log.append((recorded.seq, recorded.body))
        return True

    def wake(self, tick, at):
        self.waking = at

    def put(self, message):
        assert message["type"] == "state", message
        self.state = message


async def waits_in_a_round(edition, pace, hurry):
    solo, me, waits = Solo(), make_bot("normal"), []
    asked = messages.NewTable("Me", {"edition": edition}, ["normal"] * 3, {"pace": pace})
    entry = first_entry(asked, "token", solo.limits, 0.0)
    await solo.append(TableState("SOLO", solo.limits).record(entry, 0.0))
    table = LiveTable(solo, "SOLO")
    seat = await table.connect("token", solo)
    await table.handle(seat, messages.Start())
    moved_at = None
    while (view := solo.state["view"])["turn"] is not None:
        if view["turn"] != 0:
            if hurry:
                await table.handle(seat, messages.Hurry())
            solo.now = max(solo.now, solo.waking)
            await table.tick()
            continue
        # A decision that follows one's own move at once is no wait.
        if moved_at is not None and solo.now > moved_at:
            waits.append(solo.now - moved_at)
        solo.now = moved_at = solo.now + 3
        move = me.choose(View.from_dict(view))
        await table.handle(seat, messages.Move(solo.state["prompt"], str(move)))
    return waits


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--pace", default="normal", choices=["slow", "normal", "fast"])
    parser.add_argument("--hurry", action="store_true", help="tap to hurry the bots")
    args = parser.parse_args()
    print("| edition | median | 9 in 10 under |\n|---|---|---|")
    for edition in EDITIONS:
        rounds = (waits_in_a_round(edition, args.pace, args.hurry) for _ in range(args.rounds))
        tenths = quantiles([wait for one in rounds for wait in asyncio.run(one)], n=10)
        print(f"| {edition} | {tenths[4]:.1f} s | {tenths[8]:.1f} s |")


if __name__ == "__main__":
    main()
