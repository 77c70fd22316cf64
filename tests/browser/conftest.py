"""A real server process, Chromium, and pages that fail a test when anything goes wrong in them."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
LIMITS = {"DRAWFOUR_MESSAGES_PER_SECOND": "1000", "DRAWFOUR_TABLES_PER_ADDRESS": "10000"}


def lacking(reason):
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


class ServerProcess:
    """`drawfour serve` on loopback. It can be killed and started again on the same port."""

    def __init__(self, folder):
        self.folder = folder
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        log = self.folder / "server.log"
        command = [sys.executable, "-c", "from drawfour.cli import main; raise SystemExit(main())"]
        command += ["serve", "--port", str(self.port), "--data", str(self.folder / "data")]
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("DRAWFOUR_")}
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                [*command, "--no-browser"], env=inherited | LIMITS, stdout=output, stderr=output
            )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/healthz", timeout=5).close()
            except OSError:
                time.sleep(0.05)
            else:
                return
        self.kill()
        pytest.fail(f"The server did not start:\n{log.read_text()}")

    def kill(self):
        self.process.kill()
        self.process.wait()


def running_server(folder):
    process = ServerProcess(folder)
    process.start()
    yield process
    process.kill()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    yield from running_server(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="session")
def server(shared_server):
    """The base URL of a server that tests share."""
    return shared_server.url


@pytest.fixture
def own_server(tmp_path):
    """A ServerProcess that this test may kill."""
    yield from running_server(tmp_path)


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        lacking("Chromium is not installed")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic"]
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Makes a page in a context of its own, as another person's device.

    Keywords go to Playwright's `new_context`, but for `tolerate`: parts of console errors that the
    test brings about on purpose. Any other error, or a request to another host, fails the test.
    """
    contexts, faults = [], []

    def make(*, tolerate=(), **options):
        def on_console(message):
            if message.type == "error" and not any(part in message.text for part in tolerate):
                faults.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
                faults.append(f"A request to another host: {request.url}")

        defaults = {"locale": "en-US", "viewport": {"width": 1280, "height": 720}}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(error.error.stack or str(error.error)))
        context.on("request", on_request)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails on any serious or critical finding of axe-core in the page as it stands."""
    if not AXE.exists():
        lacking("axe-core is not installed: run `npm ci`")
    source = AXE.read_text(encoding="utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        findings = page.evaluate(
            """async () => {
              // Contrast is judged on the final colors, not on those of a fade.
              const ending = document.getAnimations().filter(
                (animation) => animation.effect.getComputedTiming().endTime < 2000);
              await Promise.allSettled(ending.map((animation) => animation.finished));
              const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
              return violations
                .filter(({ impact }) => impact === "serious" || impact === "critical")
                .flatMap(({ id, nodes }) =>
                  nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
            }"""
        )
        assert findings == []

    return check
