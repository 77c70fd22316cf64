"""Users' text that runs from right to left, inside sentences that do not."""

import re
import unicodedata

_BEGIN, _END = "\u2068", "\u2069"
# Such a stretch has no hold on what stands around it.
ISOLATE = re.compile(f"{_BEGIN}[^\u2066-\u2069]*{_END}")


def isolated(text: str) -> str:
    """Left as it is, such a name would pull the numbers beside it over to its other side."""
    pulls = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in text)
    return f"{_BEGIN}{text}{_END}" if pulls else text


def bare(text: str) -> str:
    """As it would be typed."""
    return text.replace(_BEGIN, "").replace(_END, "")
