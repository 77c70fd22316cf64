"""Turns a template into a response in the reader's language."""

from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from drawfour.web._assets import asset, fingerprint, modules, read_all, sheet_for
from drawfour.web._languages import COOKIE, FIRST_PAGES, Language, choose_language, languages
from drawfour.web._offer import offer_script

_YEAR = 365 * 24 * 60 * 60
_VARIES = {"Cache-Control": "no-cache", "Vary": "Accept-Language, Cookie"}

_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(asset=asset, modules=modules, sheet_for=sheet_for)


def _catalog(language: Language, entry: str) -> str:
    part = "first" if entry in FIRST_PAGES else "all"
    return f"/catalogs/{part}/{language.code}.js?v={fingerprint(language.scripts[part])}"


def warm_up() -> None:
    """Does what the first use of each page would, which takes long enough to be felt at a table."""
    read_all()
    offer_script()
    for language in languages().values():
        _catalog(language, "")
    for name in _templates.list_templates():
        _templates.get_template(name)


def render(request: Request, template: str, status: int = 200, /, **context: object) -> Response:
    language = choose_language(request)
    html = _templates.get_template(template).render(
        language=language,
        languages=languages().values(),
        catalog=partial(_catalog, language),
        offer=f"/offer.js?v={fingerprint(offer_script())}",
        strangers=request.scope.get("state", {}).get("strangers", False),
        t=language.t,
        tc=language.tc,
        tn=language.tn,
        **context,
    )
    response = HTMLResponse(html, status, _VARIES)
    if request.query_params.get("lang") == language.code:
        response.set_cookie(COOKIE, language.code, max_age=_YEAR, httponly=True)
    return response
