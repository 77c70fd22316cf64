"""The static files, at addresses that change with their contents so that browsers can keep them."""

import hashlib
import mimetypes
import os
import posixpath
import re
from functools import cache
from pathlib import Path

import font_fredoka_one
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parent / "static"
# The display font is a dependency, served as if it lay among our own files.
FONT = "fonts/display.ttf"
FONT_FILE = Path(font_fredoka_one.font_files["FredokaOne"])
FOREVER = "max-age=31536000, immutable"

_SHARED = ("tokens", "theme", "controls", "pieces", "cards", "surfaces", "site")
_ENTRY = re.compile(r'set script = "(.+?)"')
_IMPORT = re.compile(r'^(?:import|export|\}) (?:[^"\n]*from )?"(\.[^"]+)";', re.MULTILINE)
_IMPORT_LATER = re.compile(r'await import\("(\.[^"]+)"\)')
# Only what begins a line, and type casts, so that nothing needs parsing. Python's minifier, rjsmin,
# does not know nested template literals.
_UNREAD = re.compile(r"^ */\*(?s:.*?)\*/|^ *//.*|^ +|/\*\* @type .*?\*/", re.MULTILINE)
_LOOSE = re.compile(rb" ?([{};])\n+")

# Windows reads these from its registry, where they can be wrong, and a browser then refuses them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("font/ttf", ".ttf")


def fingerprint(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


@cache
def _version() -> str:
    files = [*sorted(path for path in STATIC.rglob("*") if path.is_file()), FONT_FILE]
    return fingerprint(b"\0".join(path.name.encode() + path.read_bytes() for path in files))


def asset(path: str) -> str:
    """The address of a static file. The version is a folder, so relative imports inherit it."""
    return f"/static/v-{_version()}/{path}"


@cache
def modules(entry: str, later: bool = False) -> list[str]:
    """A module after all that it imports, which a page asks for at once, not level by level.

    With `later`, also those that are imported only when needed.
    """
    found: dict[str, None] = {}

    def visit(path: str, above: tuple[str, ...]) -> None:
        if path not in found and path not in above:
            text = (STATIC / path).read_text(encoding="utf-8")
            for target in _IMPORT.findall(text) + (_IMPORT_LATER.findall(text) if later else []):
                visit(posixpath.normpath(f"{path}/../{target}"), (*above, path))
            found[path] = None

    visit(entry, ())
    return list(found)


def sheet_for(entry: str) -> str:
    """The one sheet with the styles of all of a page's components."""
    return f"css/for-{Path(entry).stem}.css"


@cache
def joined_sheets() -> dict[str, list[str]]:
    """The sheets that are served as one, since headers would outweigh them. Parts come first."""
    joined = {"css/shared.css": [f"css/{name}.css" for name in _SHARED]}
    for template in STATIC.with_name("templates").glob("*.html"):
        for entry in _ENTRY.findall(template.read_text(encoding="utf-8")):
            beside = (path.removesuffix(".js") + ".css" for path in modules(entry, later=True))
            joined[sheet_for(entry)] = [path for path in beside if (STATIC / path).is_file()]
    return joined


def lean(source: str) -> str:
    """A script or sheet without comments and indentation, each line still at its own number."""
    return _UNREAD.sub(lambda found: "\n" * found[0].count("\n"), source)


@cache
def _lean_file(path: Path, modified: float) -> bytes:
    return lean(path.read_text(encoding="utf-8")).encode()


def _served(path: Path) -> bytes:
    return _lean_file(path, path.stat().st_mtime)


def read_all() -> None:
    _version()
    joined_sheets()
    for path in STATIC.rglob("*"):
        if path.suffix in (".js", ".css"):
            _served(path)


class Assets(StaticFiles):
    """Serves today's files under any version, but lets browsers keep only those under today's."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        if Path(path) == Path(FONT):
            return str(FONT_FILE), FONT_FILE.stat()
        return super().lookup_path(path)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        path = Path(full_path)
        if path.suffix not in (".js", ".css"):
            return super().file_response(full_path, stat_result, scope, status_code)
        # No charset, which a hundred headers would repeat: modules and our pages are UTF-8 anyway.
        headers = {"Content-Type": mimetypes.types_map[path.suffix]}
        return Response(_served(path), status_code, headers)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if (parts := joined_sheets().get(Path(path).as_posix())) is not None:
            sheet = b"".join(_served(STATIC / part) for part in parts)
            response = Response(_LOOSE.sub(rb"\1", sheet), media_type="text/css")
        else:
            response = await super().get_response(path, scope)
        current = scope["path_params"].get("version") == _version()
        response.headers["Cache-Control"] = FOREVER if current else "no-cache"
        return response
