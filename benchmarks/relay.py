"""A move's delay at ten seats, when the table is in a browser and everyone comes through the relay.

The browser holds the table and shows it at a phone's size. It is slowed by stopping all its
processes for most of every few milliseconds, since Chromium's own throttle leaves workers alone.
Needs the `dev` extra, Chromium, and the site that `make preview` builds.
"""

import argparse
import asyncio
import json
import os
import signal
import statistics
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.async_api import async_playwright
from websockets.asyncio.client import connect

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import lightest_chromium_path
from previewing import CLONE, Preview

SEATS, RUNNING_SECONDS, THINKING_SECONDS = 10, 0.002, 1.5


class Guest:
    """What js/relay/visit.js sends, and no more."""

    def __init__(self, socket):
        self.socket, self.state = socket, None

    async def send(self, kind, **parts):
        await self.socket.send(json.dumps({"type": kind, "id": "1", **parts}))

    async def hear(self, kind):
        while (message := json.loads(await self.socket.recv()))["type"] != kind:
            pass
        return message

    async def say(self, **message):
        await self.send("say", text=json.dumps(message))

    async def sit(self, code, name):
        await self.send("hello", secret=name)
        path, body = f"/api/tables/{code}/seats", json.dumps({"name": name})
        await self.send("ask", method="POST", path=path, body=body)
        token = json.loads((await self.hear("reply"))["text"])["token"]
        await self.send("open")
        await self.say(type="hello", token=token)

    async def until(self, holds):
        while not (self.state and holds(self.state)):
            message = json.loads((await self.hear("say"))["text"])
            assert message["type"] != "error", message
            self.state = message if message["type"] == "state" else self.state


@contextmanager
def slowed(processes, times):
    done = threading.Event()

    def stutter():
        while times > 1 and not done.is_set():
            for sign, share in (signal.SIGSTOP, times - 1), (signal.SIGCONT, 1):
                for process in processes:
                    with suppress(ProcessLookupError):
                        os.kill(process, sign)
                time.sleep(RUNNING_SECONDS * share)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


async def delays(guests, moves):
    """From sending a move until the last of the ten has its state."""
    taken = []
    while len(taken) < moves:
        for guest in guests:
            await guest.say(type="ping")
        await asyncio.sleep(THINKING_SECONDS)
        state = guests[0].state
        turn = state["view"] and state["view"]["turn"]
        began = time.perf_counter()
        if turn is None:
            await guests[0].say(type="start")
        else:
            mover = next(guest for guest in guests if guest.state["view"]["seat"] == turn)
            move = next(move for move in mover.state["moves"] if not move.startswith("catch"))
            await mover.say(type="move", prompt=state["prompt"], move=move)
        for guest in guests:
            await guest.until(lambda now, was=state: now["prompt"] != was["prompt"])
        taken += [] if turn is None else [(time.perf_counter() - began) * 1000]
    return taken


async def measure(url, moves):
    async with async_playwright() as playwright:
        path = lightest_chromium_path()
        browser = await playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        page = await browser.new_page(viewport={"width": 360, "height": 640}, locale="en-US")
        page.set_default_timeout(120_000)
        await page.goto(url)
        for name in "With friends", "Use this as the TV":
            await page.get_by_role("button", name=name).click()
        await page.get_by_alt_text("QR code").wait_for(state="attached")
        code = await page.locator(".table-code b").text_content()
        relay = f"{url.replace('http', 'ws')}relay/{code}"
        guests = [Guest(await connect(relay, proxy=None, max_queue=None)) for _ in range(SEATS)]
        for number, guest in enumerate(guests):
            await guest.sit(code, f"Guest {number}")
            await guest.until(bool)
        await guests[0].say(type="configure", settings={"round_seconds": 0, "auto_uno": True})
        session = await browser.new_browser_cdp_session()
        processes = [
            p["id"] for p in (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
        ]
        for times in 1, 4:
            with slowed(processes, times):
                taken = await delays(guests, moves)
            median, high = statistics.median(taken), statistics.quantiles(taken, n=10)[-1]
            print(f"Slowed {times} times: median {median:.0f} ms, 9 in 10 under {high:.0f} ms")
        await browser.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=CLONE / ".relay" / "preview")
    parser.add_argument("--moves", type=int, default=40)
    asked = parser.parse_args()
    with Preview(asked.folder) as preview:
        asyncio.run(asyncio.wait_for(measure(preview.url, asked.moves), 300 + 10 * asked.moves))


if __name__ == "__main__":
    main()
