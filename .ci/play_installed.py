"""Plays a round of each edition through an installed `drawfour`, away from the checkout."""

import json
import re
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from drawfour.client import join
from drawfour.engine import EDITIONS

COMMAND = str(Path(sys.executable).with_name("drawfour"))
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def fetch(url, body=None):
    with HTTP.open(url, body and json.dumps(body).encode(), timeout=30) as reply:
        return reply.read()


def play(url, edition):
    body = {"name": "CI", "rules": {"edition": edition, "hand_size": 3}, "bots": ["expert"]}
    table = json.loads(fetch(f"{url}/api/tables", body | {"settings": {"pace": "instant"}}))
    for page in "/", f"/t/{table['code']}":
        files = re.findall(r'"(/static/[^"]+)"', fetch(url + page).decode())
        assert files
        for file in files:
            assert fetch(url + file)
    with join(f"{url}/t/{table['code']}", token=table["token"]) as seat:
        seat.send("start")
        for view in seat.views(timeout=60):
            if view.round_winner is not None:
                return view.scores
            if view.turn == view.seat:
                seat.move(view.moves[0])
    raise AssertionError("The views ended before the round did.")


def main(build):
    with tempfile.TemporaryDirectory() as folder:
        # An empty PATH, so that nothing can lean on Node or on a compiler.
        away = {"cwd": folder, "env": {"PATH": "", "HOME": folder}, "text": True}
        version = subprocess.check_output([COMMAND, "--version"], **away)
        assert f"({build})" in version, version
        print(version.strip())
        with subprocess.Popen([COMMAND], stdout=subprocess.PIPE, **away) as server:
            try:
                url = re.search(r"http://\S+", server.stdout.readline())[0]
                assert "Anleitung" in fetch(f"{url}/?lang=de").decode()
                for edition in EDITIONS:
                    print(edition, play(url, edition))
            finally:
                server.terminate()


if __name__ == "__main__":
    main(sys.argv[1])
