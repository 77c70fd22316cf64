"""The built site, and a plain file host that serves it from a folder below its root."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

CLONE = Path(__file__).parents[2]
FOLDER = "/games/uno/"

# The site as it is built, but for one more module, which its Python imports last.
WITH_THE_DEALER = """
import runpy, shutil, sys
from pathlib import Path
dealer, sys.argv, copy = sys.argv[1], sys.argv[2:], shutil.copytree

def copy_and_add(source, target, *args, **more):
    copy(source, target, *args, **more)
    if Path(target).name == "drawfour":
        shutil.copy(dealer, target)
        with Path(target, "server", "serverless.py").open("a") as last:
            last.write("from drawfour import dealer; dealer.stack_the_deck()")

shutil.copytree = copy_and_add
sys.path[0] = str(Path(sys.argv[0]).parent)
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def build_site(out, *flags):
    dealer, script = Path(__file__).with_name("dealer.py"), CLONE / "scripts" / "build_site.py"
    subprocess.run([sys.executable, "-c", WITH_THE_DEALER, dealer, script, out, *flags], check=True)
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
