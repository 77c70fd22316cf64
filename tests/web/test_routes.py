import asyncio
import json
import re
from html import unescape

import httpx
import pytest
from editions import carnival
from serving import ServerProcess
from starlette.applications import Starlette
from starlette.requests import Request

from drawfour import Rules, web
from drawfour.engine import EDITIONS
from drawfour.web._assets import lean

PAGES = [
    "/",
    "/how-to-play",
    "/score-pad",
    "/how-to-play/flip/official",
    "/t/CODE",
    "/t/CODE/screen",
    "/no",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=30) as client:
        yield client


def language_of(response):
    return re.search(r'<html lang="(\w+)">', response.text)[1]


def files_of(response):
    return re.findall(r'(?:src|href)="(/(?:static/|catalogs/|offer)[^"]+)"', response.text)


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("de", "de"),
        ("es-419,es;q=0.9", "es"),
        ("DE-at", "de"),
        ("fr-CH, fr;q=0.9, de;q=0.7, en;q=0.5", "de"),
        ("de;q=0.2, es ; q=0.8", "es"),
        ("en-GB,de;q=0.9", "en"),
        ("de;q=0, fr", "en"),
        ("*", "en"),
        (";;q=x,,../de;q=nan,es;q=.", "en"),
    ],
)
def test_the_language_is_the_browsers_best(client, header, language):
    response = client.get("/", headers={"Accept-Language": header})
    assert language_of(response) == language
    assert "Accept-Language" in response.headers["Vary"]


def test_the_switch_outranks_the_browser_and_is_remembered(client):
    german = {"Accept-Language": "de"}
    assert language_of(client.get("/?lang=es", headers=german)) == "es"
    assert language_of(client.get("/how-to-play", headers=german)) == "es"
    assert language_of(client.get("/?lang=klingon", headers=german)) == "es"
    assert language_of(client.get("/?lang=en", headers=german)) == "en"
    assert language_of(client.get("/", headers=german)) == "en"


def test_only_translations_are_marked_as_machine_translated(client):
    assert "machine-translated" not in client.get("/").text
    assert "maschinell übersetzt" in client.get("/?lang=de").text


@pytest.mark.parametrize("path", PAGES)
def test_a_page_has_nothing_inline_and_its_files_may_be_kept(server, client, path):
    path = path.replace("CODE", server.make_table()["code"])
    page = client.get(path, headers={"Accept-Language": "de"})
    assert page.headers["Cache-Control"] == "no-cache"
    assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]* src=)", page.text)
    assert not re.search(r'(?:src|href)="(?:\w+:|//)', page.text)
    assert len(files_of(page)) > 5
    for address in files_of(page):
        response = client.get(address)
        assert response.status_code == 200, address
        assert "immutable" in response.headers["Cache-Control"], address


@pytest.mark.parametrize(
    "address",
    ["/static/v-older/js/home/home.js", "/static/js/home/home.js", "/catalogs/all/de.js?v=older"],
)
def test_another_versions_address_is_served_but_not_kept(client, address):
    response = client.get(address)
    assert response.status_code == 200
    assert response.headers["Content-Type"].startswith("text/javascript")
    assert response.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize(
    "address",
    [
        "/static/%2e%2e/_routes.py",
        "/catalogs/all/xx.js",
        "/catalogs/xx/de.js",
        "/how-to-play/poker",
        "/how-to-play/flip/x",
    ],
)
def test_an_unknown_address_offers_a_way_on(client, address):
    response = client.get(address)
    assert response.status_code == 404
    assert 'name="code"' in response.text


@pytest.mark.parametrize(
    "typed",
    ["abc234", " ABC 234 ", "abc-234", "http://10.0.0.2:8000/t/ABC234", "x.test/t/abc234/screen?a"],
)
def test_a_code_is_understood_however_it_is_typed(client, typed):
    assert client.get("/join", params={"code": typed}).headers["Location"] == "/t/ABC234"


def test_a_code_can_lead_to_the_shared_screen(client):
    assert client.get("/join?code=abc234&screen=1").headers["Location"] == "/t/ABC234/screen"


def test_the_offer_says_what_an_edition_has_no_place_for(client):
    barred = json.loads(client.get("/offer.js").text.partition("=")[2][:-2])["barred"]
    assert not any(barred["classic"].values())
    assert (barred["attack"]["after_draw"], barred["all-wild"]["jump_in"]) == (
        ["play", "must-play"],
        [True],
    )
    assert (barred["flip"]["cards"], barred["no-mercy"]["mercy"]) == ([True], [False])


@pytest.mark.parametrize("typed", ["", "ABC", "//example.test", "ABC234X", "<b>abc"])
def test_what_is_no_code_leads_nowhere(client, typed):
    response = client.get("/join", params={"code": typed})
    assert response.status_code == 404
    assert "No such table" in response.text


def test_a_code_stays_text():
    request = Request({"type": "http", "headers": [], "query_string": b""})
    page = web.table_page(request, '"><b>').body.decode()
    assert '"><b>' not in page
    assert 'data-code=""><b>"' in unescape(page)


def test_a_new_edition_is_offered_and_in_the_guide():
    def get(path):
        transport = httpx.ASGITransport(Starlette(routes=web.routes()))
        return asyncio.run(httpx.AsyncClient(transport=transport).get(f"http://test{path}")).text

    with carnival.added():
        offer = json.loads(get("/offer.js").partition("=")[2][:-2])
        assert ">Carnival</a>" in get("/how-to-play")
        page = get("/how-to-play/carnival")
    assert offer["decks"][-1]["title"] == "Carnival"
    assert "a deck of 224 cards" in page
    assert sum(map(int, re.findall(r"(\d+) in the deck", page))) == 224
    assert '<card-face face="blue-merrygoroundride"' in page


def test_the_manifest_has_what_installing_needs(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = client.get(icon["src"]).content
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == icon["sizes"]


@pytest.mark.parametrize("rulebook", ["casual", "official"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_guide_agrees_with_the_deck(client, edition, rulebook):
    rules = Rules(edition, rulebook)
    page = client.get(f"/how-to-play/{edition}/{rulebook}").text
    assert f"a deck of {len(rules.deck)} cards" in page
    assert re.search(rf"you (draw|press the launcher) {rules.uno_penalty} ", page)
    assert ("special must match too" in page) == (rules.specials_match and edition != "all-wild")
    assert ("may challenge you" in page) == (rules.wild_draw == "challenge")

    misfits = re.findall(r'"misfits"><card-face face="([^"]+)"', page)
    expected = ["green-skip", "yellow-8"] if rules.specials_match else ["yellow-8"]
    assert misfits == ([] if edition == "all-wild" else expected)

    sides = page.split('<section class="deck ')[1:]
    assert len(sides) == (2 if edition == "flip" else 1)
    for html, side in zip(sides, ["light", "dark"], strict=False):
        faces = [getattr(card, side) for card in rules.deck]
        specials = {face.name: face.points for face in faces if not face.number}
        shown = {
            face: int(points)
            for item in html.split("<li")[1:]
            for points in re.findall(r">(\d+) points<", item)
            for face in re.findall(r'<card-face face="([^"]+)"', item)
        }
        assert shown == specials
        assert sum(map(int, re.findall(r"(\d+) in the deck", html))) == len(faces)


def test_scripts_are_served_without_comments_and_keep_their_line_numbers(client):
    source = """/**
 * Why.
 */
function f(/** @type {string} */ a) {
  // Why.
  /** @type {string} */ const b = `${a}  // ${`/* ${a} */`}`;
}"""
    assert lean(source) == "\n\n\nfunction f( a) {\n\n const b = `${a}  // ${`/* ${a} */`}`;\n}"
    assert "@param" not in client.get("/static/js/ui/view.js").text
