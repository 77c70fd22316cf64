import argparse
import sys
import time
import traceback
from collections import Counter

from .properties import check_round

parser = argparse.ArgumentParser(description="Checks the engine on random rounds.")
parser.add_argument("--rounds", type=int, default=1000)
parser.add_argument("--first-seed", type=int, default=0)
parser.add_argument(
    "--thorough-every",
    type=int,
    default=1,
    metavar="N",
    help="make the costly checks in every Nth round; a prime N above 6 reaches every edition",
)
args = parser.parse_args()

tally = Counter()
for seed in range(args.first_seed, args.first_seed + args.rounds):
    try:
        check_round(seed, tally, thorough=seed % args.thorough_every == 0)
    except Exception:
        print(f"Seed {seed} fails:", traceback.format_exc(), sep="\n", flush=True)
        tally["failures"] += 1
for name, count in sorted(tally.items()):
    print(f"{count:>12,}  {name}")
print(f"{tally['failures']} failures in {time.process_time():.0f} s of processor time")
sys.exit(tally["failures"] > 0)
