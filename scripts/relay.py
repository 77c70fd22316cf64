"""Runs the site and its relay on this machine, or puts both on Cloudflare. See docs/relay.md."""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).parents[1]
WORKERD = CLONE / "node_modules" / ".bin" / "workerd"
# Fetched only for publishing, since nothing else needs it or its Node.
WRANGLER, WRANGLERS_NODE = "wrangler@4.173.1", (22, 19)
# The names of the files in these folders change with their contents.
HEADERS = "".join(
    f"/{folder}*\n  Cache-Control: public, max-age=31536000, immutable\n"
    for folder in ("v-", "pyodide-", "python/")
)


def build(folder: Path) -> None:
    command = [sys.executable, CLONE / "scripts" / "build_site.py", folder / "site", "--relay=./"]
    print("Building the site…", flush=True)
    if subprocess.run(command).returncode:
        sys.exit(1)


def configure(folder: Path, **more: object) -> Path:
    """Puts the relay and its configuration beside the `site` in that folder."""
    (folder / "site" / "_headers").write_text(HEADERS, encoding="utf-8")
    # Alone in its folder, or Wrangler would take the site's files for its modules.
    (folder / "code").mkdir(exist_ok=True)
    shutil.copy(CLONE / "relay" / "worker.js", folder / "code")
    settings = json.loads((CLONE / "relay" / "wrangler.json").read_bytes())
    settings |= {"assets": {"directory": "site"}, **more}
    config = folder / "wrangler.json"
    config.write_text(json.dumps(settings, indent=2), encoding="utf-8")
    return config


def serve(folder: Path, port: int) -> None:
    """Becomes `workerd`, so that whatever ends this process ends that."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used ({error}). Choose another with ARGS='--port N'.")
    listener.set_inheritable(True)
    files = {"directory": "site", "binding": "FILES", "run_worker_first": True}
    command = [WORKERD, "serve", "--experimental", configure(folder, assets=files)]
    command += [f"--socket-fd=http={listener.fileno()}", f"--data-dir={folder / 'state'}"]
    print(f"The site is at http://127.0.0.1:{listener.getsockname()[1]}/ until Ctrl-C.", flush=True)
    os.execv(WORKERD, list(map(str, command)))


def check_node() -> None:
    found = shutil.which("node") and subprocess.check_output(["node", "--version"], text=True)
    if not found or tuple(map(int, found[1:].split(".")[:2])) < WRANGLERS_NODE:
        needed = ".".join(map(str, WRANGLERS_NODE))
        here = f"This is Node {found.strip()}." if found else "Node is not installed."
        sys.exit(f"Publishing needs Node {needed} or later, from https://nodejs.org. {here}")


def publish(folder: Path, name: str, *, dry_run: bool) -> None:
    """Wrangler asks the owner to sign in, if they have not."""
    config = configure(folder, name=name, observability={"enabled": False}, send_metrics=False)
    report = folder / "published.jsonl"
    report.unlink(missing_ok=True)
    command = ["npx", "--yes", WRANGLER, "deploy", f"--config={config}", *["--dry-run"] * dry_run]
    if subprocess.run(
        command, env=os.environ | {"WRANGLER_OUTPUT_FILE_PATH": str(report)}
    ).returncode:
        sys.exit("Nothing was published. Wrangler says why, above.")
    lines = map(json.loads, report.read_text(encoding="utf-8").splitlines())
    for target in (target for line in lines for target in line.get("targets") or ()):
        print(f"\nThe game is at {target}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    preview = commands.add_parser("preview", help="serve both on this machine")
    preview.add_argument("--port", type=int, default=8787)
    preview.add_argument("--built", type=Path, help="a folder whose site/ is to be served as it is")
    publishing = commands.add_parser("publish", help="put both on your Cloudflare account")
    publishing.add_argument("--name", default="drawfour", help="the first part of the address")
    publishing.add_argument("--dry-run", action="store_true", help="check, and upload nothing")
    asked = parser.parse_args()
    folder = CLONE / ".relay" / asked.command
    if asked.command == "publish":
        check_node()
        build(folder)
        publish(folder, asked.name, dry_run=asked.dry_run)
        return
    if not WORKERD.exists():
        sys.exit("workerd is not installed. This needs Node: install it, and run `npm ci`.")
    if asked.built is None:
        build(folder)
    serve((asked.built or folder).resolve(), asked.port)


if __name__ == "__main__":
    main()
