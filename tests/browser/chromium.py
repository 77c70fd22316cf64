"""Finds the browser, for the tests, the screenshots and the page's benchmark."""

import shutil


def chromium_path():
    names = "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, map(shutil.which, names)), None)
