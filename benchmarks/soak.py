"""Whole rounds by real chance, clicked through in Chromium. CI stages its deals, so it has none.

    .venv-dev/bin/python benchmarks/soak.py --minutes 10

It fails on any error in the page, and on a round that does not reach its scores.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import lightest_chromium_path
from browser.playing import open_table, play_round, score_screen
from browser.visiting import press
from engine.conformance.games import EDITIONS, random_rules
from serving import ServerProcess


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    deadline = time.monotonic() + parser.parse_args().minutes * 60
    rng, faults, rounds = random.Random(), [], 0
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=lightest_chromium_path())
        while time.monotonic() < deadline and not faults:
            rules = random_rules(rng, EDITIONS[rounds % len(EDITIONS)]).to_dict() | {"hand_size": 4}
            print(rules, flush=True)
            motion = rng.choice(["reduce", "no-preference"])
            page = browser.new_page(viewport={"width": 360, "height": 640}, reduced_motion=motion)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("console", lambda said: said.type == "error" and faults.append(said.text))
            question = page.get_by_role("dialog", name="These are the casual rules")
            page.add_locator_handler(question, lambda dialog: press(dialog, "Got it"))
            bots = rng.choices(["easy", "normal", "hard"], k=3)
            open_table(page, server.url, rules=rules, bots=bots, settings={"round_seconds": 30})
            page.get_by_role("button", name="Deal the cards").click()
            play_round(page)
            if "win" not in score_screen(page).get_by_role("heading").inner_text():
                faults.append("The score screen names no winner.")
            page.close()
            rounds += 1
    print(f"{rounds} rounds, {len(faults)} faults", *faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
