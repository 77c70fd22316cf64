"""Programs that some tests need."""

import os

import pytest


def lacking(reason):
    """Skips the test on a developer's machine. CI installs everything, so there it fails."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
