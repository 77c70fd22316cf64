"""The pages and the files that go with them.

These are plain functions, which Starlette runs on a thread: the first use of a template takes long
enough to hold up every table.
"""

import re
from collections.abc import Callable
from functools import partial

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from drawfour import Rules, RulesError
from drawfour.engine import EDITIONS, describe
from drawfour.web._assets import FOREVER, STATIC, Assets, asset, fingerprint
from drawfour.web._guide import guide_facts
from drawfour.web._languages import choose_language, languages
from drawfour.web._offer import offer_script
from drawfour.web._render import render
from drawfour.web._rulings import boxed, worded

_DAY = {"Cache-Control": "public, max-age=86400"}


def routes() -> list[BaseRoute]:
    """Every page that needs no table."""
    assets = Assets()
    return [
        Route("/", _plain("home")),
        Route("/join", _join),
        Route("/how-to-play", _guide),
        Route("/how-to-play/{edition}", _guide),
        Route("/how-to-play/{edition}/{rulebook}", _guide),
        Route("/score-pad", _pad),
        *(Route(f"/{name}", _plain(name)) for name in ("find", "ladder", "today", "profile")),
        # The page is the same for every id. Its script is told whether this reader may watch.
        Route("/r/{round_id}", _plain("replay")),
        Route("/catalogs/{part}/{language}.js", _catalog),
        Route("/offer.js", lambda request: _script(request, offer_script())),
        Route("/manifest.webmanifest", _manifest),
        Route("/favicon.ico", _favicon),
        Mount("/static/v-{version}", assets),
        Mount("/static", assets),
    ]


def table_page(request: Request, code: str, *, screen: bool = False) -> Response:
    """A table's page, or its shared screen. All that it shows comes over the socket."""
    return render(request, "table.html", code=code, screen=screen)


def missing_page(request: Request) -> Response:
    """A 404 that lets the reader try another table code."""
    at_table = request.url.path.startswith(("/t/", "/join"))
    return render(request, "missing.html", 404, at_table=at_table)


def _plain(name: str) -> Callable[[Request], Response]:
    return lambda request: render(request, f"{name}.html", **request.path_params)


def _join(request: Request) -> Response:
    """Goes to a table by its code, typed with spaces or dashes or pasted as a whole link."""
    typed = request.query_params.get("code", "").rpartition("/t/")[2]
    code = re.sub(r"[\s-]|[/?#].*", "", typed).upper()
    if not re.fullmatch(r"[A-Z0-9]{6}", code):
        return missing_page(request)
    screen = "/screen" if "screen" in request.query_params else ""
    return RedirectResponse(f"/t/{code}{screen}", 303)


def _guide(request: Request) -> Response:
    """Whoever names no rulebook may have the box in their hands."""
    try:
        rules = Rules(**{"rulebook": "official"} | request.path_params)
    except RulesError:
        return missing_page(request)
    say = partial(worded, choose_language(request))
    facts = guide_facts(rules.edition, rules.rulebook)
    return render(request, "guide.html", editions=EDITIONS, say=say, **facts)


def _pad(request: Request) -> Response:
    """Every page has the decks in play, so this one adds only the boxes that hold more."""
    larger = [boxed(name) for name, edition in EDITIONS.items() if edition.has_extras]
    return render(request, "pad.html", boxes=[*map(describe, larger)])


def _catalog(request: Request) -> Response:
    language = languages().get(request.path_params["language"])
    script = language.scripts.get(request.path_params["part"]) if language else None
    return missing_page(request) if script is None else _script(request, script)


def _script(request: Request, script: bytes) -> Response:
    current = request.query_params.get("v") == fingerprint(script)
    headers = {
        "Cache-Control": FOREVER if current else "no-cache",
        "Content-Type": "text/javascript",
    }
    return Response(script, headers=headers)


def _manifest(request: Request) -> Response:
    icons = [
        {
            "src": asset(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "id": "/",
        "name": "drawfour",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#1a0f38",
        "theme_color": "#1a0f38",
        "icons": icons,
    }
    return JSONResponse(manifest, headers=_DAY, media_type="application/manifest+json")


def _favicon(request: Request) -> Response:
    return FileResponse(STATIC / "img" / "icon-192.png", headers=_DAY)
