"""What `make preview` runs: the relay in Cloudflare's own runtime, on loopback."""

import socket
import subprocess
import sys
from pathlib import Path

from needs import lacking

CLONE = Path(__file__).parents[1]


class Preview:
    """Serves the `site` in that folder, and keeps the relay's storage beside it."""

    def __init__(self, folder):
        if not (CLONE / "node_modules" / ".bin" / "workerd").exists():
            lacking("workerd is not installed: run `npm ci`")
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        command = [sys.executable, CLONE / "scripts" / "relay.py", "preview"]
        command += [f"--port={self.port}", f"--built={self.folder}"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url = next(w for w in self.process.stdout.readline().split() if w.startswith("http"))
        self.port = int(self.url.strip("/").rpartition(":")[2])
        socket.create_connection(("127.0.0.1", self.port)).close()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
