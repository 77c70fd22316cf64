"""Pages reach their server through js/net/server.js alone, so that they also work without one."""

import re
from pathlib import Path

from drawfour import web

SCRIPTS = Path(web.__file__).parent / "static" / "js"
PAST_IT = re.compile(
    r"""\bfetch\(|new WebSocket|location\.(?:assign|replace)\(|\blocation = """
    r"""|(?:\.href = |\bopen\(|State\([^()]*, )["`]/"""
)


def test_no_script_goes_past_the_server_module():
    found = {
        path.name
        for path in SCRIPTS.rglob("*.js")
        if path.parent.name not in ("serverless", "relay")
        and PAST_IT.search(path.read_text(encoding="utf-8"))
    }
    # The other asks for the page itself, when modules such as server.js have not come.
    assert found == {"server.js", "loading.js"}, (
        "Use go, ask, openSocket or address from js/net/server.js."
    )
