"""Drives any of the browsers of `engines` by accessible names."""

import time

from browser import engines

# Controls by their accessible names, in a way that needs nothing of the driver but scripts.
FIND = """([within, pattern]) => {
  const nameOf = (node) => {
    const label = document.getElementById(node.getAttribute("aria-labelledby")) ?? node.labels?.[0];
    return (label?.textContent ?? node.getAttribute("aria-label") ?? node.textContent).trim();
  };
  const OFF = ":disabled, [aria-disabled=true]";
  const named = [...document.querySelectorAll("[aria-label], [aria-labelledby]")];
  const scopes = within ? named.filter((node) => nameOf(node) === within) : [document];
  const modal = [...document.querySelectorAll(":modal")].at(-1) ?? document;
  for (const node of scopes.flatMap((scope) => [...scope.querySelectorAll("button, input")])) {
    if (!node.offsetWidth || !modal.contains(node) || node.matches(OFF)) continue;
    if (!new RegExp(pattern).test(nameOf(node))) continue;
    // WebKit would scroll to the focus later, and so move it from under the click.
    node.focus({ preventScroll: true });
    node.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }
  return null;
}"""
WATCH = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
}"""


def press(browser, pattern, within=None):
    point = browser.run(FIND, [within, pattern])
    if point and within == "Your hand":
        # Other cards cover the middle of one in a fan.
        browser.type(engines.ENTER)
    elif point:
        browser.click(*point)
    return bool(point)


def until(what, is_done, seconds=90):
    deadline = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.1)


def clear_the_way(browser):
    """Answers a tip, or the color that a wild asks for, as the opening card too."""
    return press(browser, "^Got it") or press(browser, "", "Choose a color")


def take_turn(browser):
    """Presses one thing, if the table asks for any."""
    # Not the pile: taps on it in quick succession hurry the bots, and never draw.
    moves = ("", "Your hand"), ("^Draw", "Moves")
    return clear_the_way(browser) or any(press(browser, *move) for move in moves)
