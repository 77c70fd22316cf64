"""A real server process, Chromium, and pages that fail a test when anything goes wrong in them."""

import subprocess
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from browser import dealer
from browser.chromium import lightest_chromium_path
from browser.file_host import CLONE, build_site
from browser.staging import Staged
from browser.visiting import KNOWS_THE_RULES, PATIENCE_MS
from needs import lacking
from playwright.sync_api import sync_playwright
from serving import ServerBesideBrowsers

from drawfour.engine.play import _chance

AXE = CLONE / "node_modules" / "axe-core" / "axe.min.js"

# It picks a newcomer's face, and the length of some pauses.
NO_CHANCE = "{ let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }"

SPILLS = """() => {
  const scope = [...document.querySelectorAll("dialog.sheet[open]")].at(-1) ?? document.body;
  const parts = [...scope.querySelectorAll("a, button, label, select, h1, h2, h3, p, li")];
  return parts
    .filter((part) => part.checkVisibility() && !part.closest("game-table, .visually-hidden"))
    // These scroll sideways.
    .filter((part) => !part.closest(".unfinished, .presets"))
    .filter((part) => {
      const { left, right } = part.getBoundingClientRect();
      // A list cuts a long choice short by itself, and a picture may wave from its box.
      const words = !part.matches("select, [aria-hidden]") && part.innerText.trim();
      const spills = words && part.scrollWidth > part.clientWidth + 4;
      return left < 0 || right > innerWidth || spills;
    })
    .map((part) => part.outerHTML.slice(0, 200));
}"""

SMALL_TEXT = """() => [...document.querySelectorAll("body :not(svg *, .visually-hidden)")]
  .filter((part) => part.checkVisibility())
  .filter((part) => {
    const size = Number.parseFloat(getComputedStyle(part).fontSize);
    if (part.matches("input:not([type=radio], [type=checkbox]), select")) return size < 16;
    return size < 14 && [...part.childNodes].some((node) => node.data?.trim());
  })
  .map((part) => part.outerHTML.slice(0, 200))"""

BROKEN_WORDS = """() => {
  const scope = [...document.querySelectorAll("dialog.sheet[open]")].at(-1) ?? document.body;
  const texts = [...scope.querySelectorAll(".button, .segmented label, .opener b, .preset b")]
    .flatMap((part) => [...part.childNodes].filter((node) => node.data));
  return texts.flatMap((node) =>
    [...node.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    }).map(String));
}"""


@pytest.fixture(scope="module", autouse=True)
def no_real_chance():
    """Fails a test that shuffles without a seed, or starts a server or builds a site that would."""
    start = subprocess.Popen.__init__

    def refuse(*_):
        pytest.fail("This deals by real chance. Give the game or the bot a seed.")

    def start_if_staged(process, args, *more, **options):
        words = [] if isinstance(args, str | Path) else [Path(word).name for word in args]
        if {"serve", "build_site.py"} & {*words} and not any("dealer" in f"{a}" for a in args):
            pytest.fail("This deals by real chance. Use `ServerBesideBrowsers`, or `site`.")
        start(process, args, *more, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(subprocess.Popen, "__init__", start_if_staged)
        patch.setattr(_chance, "os", SimpleNamespace(urandom=refuse))
        patch.setattr(_chance._SYSTEM, "getrandbits", refuse)
        dealer.stack_the_deck(patch.setattr)
        yield


@pytest.fixture(scope="session")
def running_server(tmp_path_factory):
    with ServerBesideBrowsers(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def shared_server(running_server):
    """What a test tells it to deal, or does to its clock, ends with that test."""
    yield running_server
    running_server.as_usual()


@pytest.fixture
def server(shared_server):
    """The base URL of a server that tests share."""
    return shared_server.url


@pytest.fixture
def stage(shared_server):
    """`stage(page, game, ...)` puts a game on a page, and gives its `Staged` table."""
    with ExitStack() as tables:
        yield lambda *args, **more: tables.enter_context(
            closing(Staged(shared_server, *args, **more))
        )


@pytest.fixture
def own_server(tmp_path):
    """A server that this test may kill."""
    with ServerBesideBrowsers(tmp_path) as process:
        yield process


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site, which deals as `dealer` does when no cards are named."""
    if not (CLONE / "node_modules" / "pyodide").exists():
        lacking("Pyodide is not installed: run `npm ci`")
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: Playwright's event loop would break later tests of asyncio."""
    path = lightest_chromium_path()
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

    Keywords go to Playwright's `new_context`, but for `on` (a browser), `newcomer` and `tolerate`:
    parts of console errors that the test brings about on purpose. Any other error, or a request to
    another host, fails the test.
    """
    contexts, faults = [], []

    def make(*, tolerate=(), on=browser, newcomer=False, **options):
        def on_console(message):
            if message.type == "error" and not any(part in message.text for part in tolerate):
                faults.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
                faults.append(f"A request to another host: {request.url}")

        defaults = {"locale": "en-US", "viewport": {"width": 1280, "height": 720}}
        # With no graphics card, characters that breathe cost more than all that a test does.
        context = on.new_context(**defaults | {"reduced_motion": "reduce"} | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_CHANCE + ("" if newcomer else KNOWS_THE_RULES))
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


@pytest.fixture
def lively(new_page):
    """A page on which things move."""
    return new_page(reduced_motion="no-preference", viewport={"width": 360, "height": 640})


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


@pytest.fixture
def check(axe):
    """`check(page)` also fails on anything that spills out of its box, or is too small to read."""

    def check(page):
        assert page.evaluate(SPILLS) == []
        assert page.evaluate(SMALL_TEXT) == []
        assert page.evaluate(BROKEN_WORDS) == []
        axe(page)

    return check
