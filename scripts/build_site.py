"""Builds the game that needs no server, as a folder for any file host. See docs/site.md."""

import argparse
import asyncio
import hashlib
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import httpx
from starlette.applications import Starlette
from starlette.routing import Route

from drawfour import web
from drawfour.server._app import _POLICY
from drawfour.web._assets import FONT, FONT_FILE, STATIC, asset, joined_sheets, modules
from drawfour.web._languages import languages
from drawfour.web._offer import offer_script

CLONE = Path(__file__).parents[1]
PYODIDE = CLONE / "node_modules" / "pyodide"
QR = CLONE / "node_modules" / "uqr"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# At their versions in constraints.txt. No more than the worker imports.
WHEELS = (
    "anyio", "confusable-homoglyphs", "msgspec", "mypy-extensions", "starlette",
    "typing-extensions",
)  # fmt: skip
LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "cli", "client", "rl", "web")

# Stands for the version until all that it is made from is known.
VERSION = "VERSION-GOES-HERE"
# js/serverless/addresses.js puts a table's code or a round's id in its place.
ID = "ID-GOES-HERE"
NEED_A_SERVER = ("/find", "/join")
START, GUEST_START = "js/serverless/start.js", "js/relay/guest.js"
# A table's page as a guest has it. It is never kept for offline use, so it is the latest version's.
GUEST_PAGE = f"/join/{ID}"
# Two versions in which these agree can sit at one table.
PROTOCOL = ("js/net/protocol.js", "js/relay/bridge.js", "js/relay/visit.js")
MESSAGES = CLONE / "src" / "drawfour" / "protocol"
# Their files stay beside a new version's, for tables that began with them.
EARLIER_VERSIONS = 3
# A page cannot say by itself who may frame it.
POLICY = re.sub(r"; frame-ancestors [^;]*", "", _POLICY.decode())

# What a link to a table opens, and a chat app shows of it.
INVITATION = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="only dark">
<meta name="robots" content="noindex">
<meta property="og:title" content="Come and play Uno">
<title>drawfour</title>
"""

Files = dict[str, bytes]


class Site(NamedTuple):
    # The page that says how to host a server.
    project: str = ""
    # The relay's address, which may be relative to the site.
    relay: str = ""

    @property
    def policy(self) -> str:
        scheme, host = urlsplit(self.relay)[:2]
        socket = f"{scheme.replace('http', 'ws')}://{host}"
        return f"{POLICY}; connect-src 'self' {socket}" if host else POLICY


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:10]


def python_files() -> Files:
    """Pyodide, the two archives that it is started with, and where the worker finds them."""
    if not PYODIDE.is_dir():
        sys.exit("Pyodide is not installed. This build needs Node: install it, and run `npm ci`.")
    folder = f"pyodide-{json.loads((PYODIDE / 'package.json').read_bytes())['version']}/"
    files = {folder + name: (PYODIDE / name).read_bytes() for name in PYODIDE_FILES}
    # The site has none of the packages that it lists.
    lock = json.loads(files[f"{folder}pyodide-lock.json"]) | {"packages": {}}
    files[f"{folder}pyodide-lock.json"] = json.dumps(lock).encode()
    built: dict[str, object] = {"pyodide": folder}
    with tempfile.TemporaryDirectory() as name:
        packages = Path(name) / "packages"
        install_wheels(packages, lock["info"])
        files[f"{VERSION}/licenses.txt"] = licenses(packages)
        shutil.copytree(CLONE / "src" / "drawfour", packages / "drawfour", ignore=LEFT_OUT)
        subprocess.run(["node", CLONE / "scripts" / "serverless" / "pack.mjs", name], check=True)
        for kind in ("stdlib", "packages"):
            archive = (Path(name) / f"{kind}.zip").read_bytes()
            built[kind] = path = f"python/{kind}-{digest(archive)}.zip"
            files[path] = archive
    built["bytes"] = sum(len(files[name]) for name in files if name.endswith((".wasm", ".zip")))
    return files | {f"{VERSION}/js/serverless/built.json": json.dumps(built).encode()}


def install_wheels(target: Path, runtime: dict[str, str]) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--no-deps", "--no-compile", "--only-binary=:all:", f"--target={target}"]
    pip += [f"--python-version={runtime['python']}", f"--constraint={CLONE / 'constraints.txt'}"]
    pip += [f"--platform=pyemscripten_{runtime['abi_version']}_wasm32", "--root-user-action=ignore"]
    subprocess.run([*pip, *WHEELS], check=True)
    shutil.rmtree(target / "bin", ignore_errors=True)
    # They are indented, and large.
    for path in target.glob("confusable_homoglyphs/*.json"):
        path.write_text(json.dumps(json.loads(path.read_bytes()), separators=(",", ":")))


def licenses(packages: Path) -> bytes:
    """Takes the wheels' metadata away, and gives the terms of all that the site holds."""
    texts = {"drawfour": (CLONE / "LICENSE").read_text(encoding="utf-8")}
    texts["Pyodide"] = (
        "Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.\n"
        "It holds Python, whose terms are at https://docs.python.org/3/license.html.\n"
    )
    texts["uqr"] = (QR / "LICENSE").read_text(encoding="utf-8")
    texts["Fredoka One"] = FONT_FILE.with_name("OFL.txt").read_text(encoding="utf-8")
    for folder in sorted(packages.glob("*.dist-info")):
        texts[folder.stem] = next(folder.rglob("LICENSE*")).read_text(encoding="utf-8")
        shutil.rmtree(folder)
    return "\n".join(f"== {name}\n\n{text}" for name, text in texts.items()).encode()


def file_of(path: str, language: str) -> str:
    """As `address` in js/serverless/addresses.js."""
    return f"{path.removesuffix(f'/{ID}')[1:].replace('/', '.') or 'index'}.{language}.html"


def relative(url: str, page: str, language: str) -> str:
    """Where the site has what the server has at that URL, as seen from one of its pages."""
    if url.startswith("?lang="):
        return file_of(page, url.removeprefix("?lang="))
    path, rest = re.findall(r"([^?#]*)[^#]*(.*)", url)[0]
    if path == "/manifest.webmanifest":
        return path[1:]
    if "." in path:
        return f"{VERSION}/{path.removeprefix(asset('')).lstrip('/')}"
    return file_of(path, language) + rest


def protocol() -> str:
    sources = [(STATIC / name).read_bytes() for name in PROTOCOL]
    return digest(*sources, offer_script(), *map(Path.read_bytes, sorted(MESSAGES.glob("*.py"))))


def adapted(text: str, page: str, language: str, site: Site) -> str:
    text = re.sub(
        r'\b(href|src)="((?:/|\?lang=)[^"]*)"',
        lambda found: f'{found[1]}="{relative(found[2], page, language)}"',
        text,
    )
    start = GUEST_START if page == GUEST_PAGE else START
    ours = [module for module in modules(start) if f'"{VERSION}/{module}"' not in text]
    early = [
        f'<meta http-equiv="Content-Security-Policy" content="{site.policy}">',
        f'<meta name="project" content="{html.escape(site.project)}">',
    ]
    if site.relay:
        early.append(f'<meta name="relay" content="{html.escape(site.relay)}">')
        early.append(f'<meta name="protocol" content="{protocol()}">')
    late = [
        f'<link rel="stylesheet" href="{VERSION}/js/serverless/standing.css">',
        *(f'<link rel="modulepreload" href="{VERSION}/{module}">' for module in ours[:-1]),
        f'<script type="module" src="{VERSION}/{start}"></script>',
    ]
    for tags, before in (early, "<title>"), (late, '<script type="module"'):
        text = text.replace(before, "\n".join([*tags, before]), 1)
    return text


async def web_files(site: Site) -> Files:
    """Asks the server's own routes for every page in every language, and for all they load."""
    table = Route(f"/t/{ID}", lambda request: web.table_page(request, ID))
    transport = httpx.ASGITransport(Starlette(routes=[table, *web.routes()]))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:

        async def get(path: str, **query: str) -> httpx.Response:
            return (await client.get(path, params=query)).raise_for_status()

        files: Files = {}
        plain = [route.path for route in web.routes() if isinstance(route, Route)]
        pages = [f"/t/{ID}", f"/r/{ID}", *(path for path in plain if not re.search("[.{]", path))]
        # The list grows by the pages that its pages link to.
        for page in (page for page in pages if page not in NEED_A_SERVER):
            for language in languages():
                text = (await get(page, lang=language)).text
                files[file_of(page, language)] = adapted(text, page, language, site).encode()
                if site.relay and page == f"/t/{ID}":
                    guests = adapted(text, GUEST_PAGE, language, site)
                    files[file_of(GUEST_PAGE, language)] = guests.encode()
                pages += sorted({*re.findall(r'<a [^>]*href="(/[^"#?]*)', text)} - {*pages})

        static = [path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*")]
        parts = {part for parts in joined_sheets().values() for part in parts}
        static = [*(path for path in static if path not in parts), *joined_sheets()]
        catalogs = [
            f"/catalogs/{part}/{code}.js"
            for code, each in languages().items()
            for part in each.scripts
        ]
        for url in [*map(asset, [*static, FONT]), *catalogs, "/offer.js"]:
            files[relative(url, "", "")] = (await get(url)).content
        manifest = (await get("/manifest.webmanifest")).json()

    # An id is not relative to the manifest. Without one, the start is the id.
    del manifest["id"]
    icons = [icon | {"src": relative(icon["src"], "", "")} for icon in manifest["icons"]]
    manifest |= {"start_url": "./", "icons": icons}
    chooser = (
        f'<script src="{VERSION}/js/serverless/language.js"'
        f' data-languages="{" ".join(languages())}"></script>\n<title>'
    )
    if site.relay:
        files[f"{VERSION}/qr.js"] = (QR / "dist" / "index.mjs").read_bytes()
        to_join = chooser.replace("<script", '<script data-page="join"')
        files["join.html"] = INVITATION.replace("<title>", to_join).encode()
    return files | {
        "manifest.webmanifest": json.dumps(manifest).encode(),
        "index.html": files["index.en.html"].replace(b"<title>", chooser.encode(), 1),
        f"{VERSION}/js/net/server.js": b'export * from "../serverless/server.js";\n',
    }


def earlier_versions(out: Path, version: str) -> Files:
    """What the guests of a table need that began with an earlier build in this folder."""
    listed = out / "versions.txt"
    versions = listed.read_text(encoding="utf-8").split() if listed.exists() else []
    versions = [other for other in versions if other != version][-EARLIER_VERSIONS:]
    paths = [p for v in versions for p in [*out.glob(f"join.*.{v}.html"), *out.glob(f"{v}/**/*.*")]]
    files = {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
    return files | {"versions.txt": " ".join([*versions, version]).encode()}


def write(files: Files, out: Path) -> None:
    """Names the version after the contents, and lists the files for the service worker."""
    version = "v-" + digest(*(name.encode() + files[name] for name in sorted(files)))
    offline = files.pop(f"{VERSION}/js/serverless/offline.js")
    files = {
        name.replace(VERSION, version): content if "/" in name else marked(name, content, version)
        for name, content in files.items()
    }
    # Hosts add to pages and rewrite their links, so a page is known by its mark instead.
    digests = {
        name: None if name.endswith(".html") else hashlib.sha256(files[name]).hexdigest()[:16]
        for name in sorted(files)
        if not name.startswith("join.")
    }
    built = json.dumps({"version": version, "files": digests})
    files["offline.js"] = f"globalThis.built = {built};\n".encode() + offline
    if "join.html" in files:
        files |= {f"join.{code}.{version}.html": files[f"join.{code}.html"] for code in languages()}
        files |= earlier_versions(out, version)
    shutil.rmtree(out, ignore_errors=True)
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)


def marked(name: str, content: bytes, version: str) -> bytes:
    """The mark is a page's end, so one that is cut short lacks it."""
    mark = f'<template data-built="{VERSION}:{name}:"></template></body>'
    return content.replace(b"</body>", mark.encode()).replace(VERSION.encode(), version.encode())


def relay_address(text: str) -> str:
    parts = urlsplit(text)
    plain = re.fullmatch(r"[\w.:\[\]-]+", parts.netloc) and not (parts.query or parts.fragment)
    if text != "./" and not (
        parts.scheme in ("http", "https") and plain and parts.path in ("", "/")
    ):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as https://drawfour.example.workers.dev"
        )
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=CLONE / "site")
    parser.add_argument("--project", default="", help="the page that says how to host a server")
    parser.add_argument(
        "--relay", type=relay_address, metavar="URL", help="what `make publish` printed"
    )
    asked = parser.parse_args()
    out = asked.folder
    if out.exists() and not (out / "offline.js").exists() and (out.is_file() or any(out.iterdir())):
        sys.exit(f"{out} holds something other than an earlier build. Choose another folder.")
    write(python_files() | asyncio.run(web_files(Site(asked.project, asked.relay or ""))), out)
    if asked.relay != "./":
        print(f"The site is in {out}. To try it: python3 -m http.server --directory {out}")


if __name__ == "__main__":
    main()
