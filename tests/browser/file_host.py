"""The built site, and a plain file host that serves it from a folder below its root."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CLONE = Path(__file__).parents[2]
FOLDER = "/games/uno/"


def build_site(out):
    subprocess.run([sys.executable, CLONE / "scripts" / "build_site.py", out], check=True)
    return out


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = self.server.site
        return super().translate_path(path.removeprefix(FOLDER) if path.startswith(FOLDER) else "-")

    def end_headers(self):
        self.send_header("Cache-Control", self.server.caching)
        super().end_headers()

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, code))

    def log_message(self, *_):
        pass


class FileHost(ThreadingHTTPServer):
    """`site` may be changed, as by a new deployment. By default the browser caches nothing."""

    request_queue_size = 128

    def __init__(self, site, caching="no-store"):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site, self.caching, self.asked = site, caching, []
        self.url = f"http://127.0.0.1:{self.server_port}{FOLDER}"
        threading.Thread(target=partial(self.serve_forever, 0.05), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
