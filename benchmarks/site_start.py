"""The size of the site with no server, and the time to its first card, from a host on loopback.

Needs the `dev` extra, Chromium, and the folder that `make site` builds.
"""

import gzip
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import chromium_path
from browser.file_host import CLONE, FileHost

RUNS = 3
# As GitHub Pages does.
CACHING = "max-age=600"
WORKERS = {"a shared worker": "", "a worker for each page": "delete window.SharedWorker"}
# Whether to tap at once, or only when the home page has finished loading.
VISITS = {"first visit": True, "return visit": True, "from the tap alone": False}


def visit(playwright: Playwright, profile: str, url: str, script: str, at_once: bool) -> float:
    """In a browser that has just been started, so that no worker is running."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), locale="en-US"
    ) as context:
        context.set_default_timeout(120_000)
        context.add_init_script(script)
        (page,) = context.pages
        page.wait_for_timeout(1000)
        began = time.perf_counter()
        page.goto(url, wait_until="commit")
        play = page.get_by_role("button", name="Play now")
        if not at_once:
            play.wait_for()
            page.get_by_text("Getting the cards ready").wait_for(state="detached")
            began = time.perf_counter()
        play.dispatch_event("click")
        page.wait_for_function("() => document.querySelector('[aria-label=\"Your hand\"] button')")
        seconds = time.perf_counter() - began
        page.wait_for_function("() => navigator.serviceWorker.controller")
        return seconds


def main() -> None:
    site = Path(sys.argv[1]) if sys.argv[1:] else CLONE / "site"
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    if not files:
        sys.exit(f"There is no site in {site}. Run `make site`.")
    zipped = sum(len(gzip.compress(file, 6)) for file in files)
    print(f"{len(files)} files: {sum(map(len, files)) / 1e6:.1f} MB, {zipped / 1e6:.2f} MB gzipped")
    with FileHost(site, CACHING) as host, sync_playwright() as playwright:
        for workers, script in WORKERS.items():
            runs = []
            for _ in range(RUNS):
                with tempfile.TemporaryDirectory() as profile:
                    runs.append(
                        [
                            visit(playwright, profile, host.url, script, at_once)
                            for at_once in VISITS.values()
                        ]
                    )
            medians = map(statistics.median, zip(*runs, strict=True))
            times = (
                f"{name} {seconds:.1f} s" for name, seconds in zip(VISITS, medians, strict=True)
            )
            print(f"With {workers}: {', '.join(times)}")


if __name__ == "__main__":
    main()
