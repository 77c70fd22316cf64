"""Firefox and WebKit behind the few calls that playing needs."""

import json
import os
import shutil
import subprocess
import threading
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path

from cli.running import started
from needs import lacking
from selenium import webdriver
from websockets.sync.client import connect

ENTER = webdriver.Keys.ENTER
# `run` takes a script's function and its one argument, and `click` a point.
Browser = namedtuple("Browser", "open run click type")


@contextmanager
def firefox(folder):
    """By WebDriver BiDi: Debian has no geckodriver, and Playwright needs a newer Firefox."""
    program = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("No Firefox")
    # So that it asks nothing of Mozilla's servers.
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [
        program,
        "--headless",
        "--no-remote",
        "--remote-debugging-port=0",
        "--profile",
        folder,
    ]
    with started(command, stderr=subprocess.PIPE, text=True, seconds=300) as process:
        address = next(line.split()[-1] for line in process.stderr if "BiDi listening" in line)
        threading.Thread(target=process.stderr.read, daemon=True).start()
        with connect(f"{address}/session", proxy=None) as socket:

            def ask(method, **params):
                socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                reply = json.loads(socket.recv(60))
                assert "error" not in reply, reply
                return reply["result"]

            def run(code, value=None):
                call = f"JSON.stringify(({code})({json.dumps(value)}) ?? null)"
                done = ask("script.evaluate", expression=call, target=tab, awaitPromise=False)
                assert done["type"] == "success", done
                return json.loads(done["result"]["value"])

            def act(kind, *actions):
                source = {"type": kind, "id": kind, "actions": actions}
                ask("input.performActions", actions=[source], **tab)

            def click(x, y):
                press = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
                act("pointer", {"type": "pointerMove", "x": x, "y": y}, *press)

            def keys(text):
                act(
                    "key",
                    *({"type": f"key{way}", "value": c} for c in text for way in ("Down", "Up")),
                )

            ask("session.new", capabilities={})
            tab = {"context": ask("browsingContext.create", type="tab")["context"]}
            ask("browsingContext.setViewport", viewport={"width": 450, "height": 800}, **tab)
            yield Browser(
                lambda url: ask("browsingContext.navigate", url=url, wait="complete", **tab),
                run,
                click,
                keys,
            )
            ask("browser.close")
        process.wait(30)


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp"]
    with started(command, stdout=subprocess.PIPE, text=True, seconds=300) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()
            xvfb.wait(30)


@contextmanager
def webkit(folder, reduced_motion=False):
    """WebKitGTK, the nearest thing to Safari that runs on Linux."""
    program = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    if not (program and browser and shutil.which("Xvfb")):
        lacking("webkit2gtk-driver or xvfb is not installed")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    if reduced_motion:
        for version in "3.0", "4.0":
            settings = folder / ".config" / f"gtk-{version}" / "settings.ini"
            settings.parent.mkdir(parents=True)
            settings.write_text("[Settings]\ngtk-enable-animations=0")
    variables = {
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        "NO_AT_BRIDGE": "1",
        "GIO_USE_PROXY_RESOLVER": "dummy",
        "HOME": str(folder),
        "LANGUAGE": "en_US",
    }
    with _display() as display:
        env = os.environ | variables | {"DISPLAY": display}
        with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
            driver.set_window_size(450, 850)

            def click(x, y):
                actions = webdriver.ActionChains(driver, duration=0)
                actions.w3c_actions.pointer_action.move_to_location(x, y).click()
                actions.perform()

            def keys(text):
                webdriver.ActionChains(driver).send_keys(text).perform()

            def run(code, value=None):
                return driver.execute_script(f"return ({code})(arguments[0])", value)

            yield Browser(driver.get, run, click, keys)
