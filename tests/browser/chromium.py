"""Finds the browser, for the tests, the screenshots and the page's benchmark."""

import shutil


def chromium_path():
    names = "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)


def lightest_chromium_path():
    """The whole browser draws its toolbar for every context, which nearly doubles a test's CPU."""
    return shutil.which("chromium-headless-shell") or chromium_path()
