"""The drawings and sounds, as Chromium renders them."""

import pytest
from editions import carnival

from drawfour import Rules
from drawfour.engine import EDITIONS, describe
from drawfour.players._unlocks import UNLOCKS

# The loudest tenth of a second above 200 Hz, which a phone can play, in dB of full scale.
QUIETEST, LOUDEST = -30, -16

LISTEN = """async () => {
  const { CUES, score } = await import("/static/js/art/cues.js");
  const { perform, studio } = await import("/static/js/art/synth.js");
  const RATE = 24000;
  async function measure(cues) {
    const layers = cues.flatMap((cue) => score(...cue)[0]);
    const seconds = 0.6 + Math.max(...layers.map(({ at, length }) => at + length));
    const context = new OfflineAudioContext(1, RATE * seconds, RATE);
    const room = studio(context);
    // The limiter takes a moment to settle.
    for (const [notes, gain] of cues.map((cue) => score(...cue))) perform(room, notes, 0.3, gain);
    const samples = (await context.startRendering()).getChannelData(0);
    let [peak, low, energy, most] = [0, 0, 0, 0];
    const squares = samples.map((x) => (x - (low += (x - low) * 0.051)) ** 2);
    samples.forEach((x, i) => {
      peak = Math.max(peak, Math.abs(x));
      most = Math.max(most, (energy += squares[i] - (squares[i - RATE / 10] ?? 0)));
    });
    return { peak, loudness: 10 * Math.log10(most / (RATE / 10)) };
  }
  const heard = {};
  for (const [name, cue] of Object.entries(CUES)) {
    for (const size of cue.length ? [1, 8, 99] : [1]) {
      heard[`${name} ${size}`] = await measure([[name, size]]);
    }
  }
  const together = ["play", "slam", "stack", "hit", "uno", "knockout", "win"];
  return [heard, await measure(together.map((name) => [name, 20]))];
}"""

DRAW = """async ([tag, each, deck]) => {
  for (const name of ["card", "avatar"]) await import(`/static/js/art/${name}.js`);
  const elements = each.map((attributes) => {
    const element = document.createElement(tag);
    for (const pair of Object.entries(attributes)) element.setAttribute(...pair);
    return document.body.appendChild(element);
  });
  // After they are on show, as when a host changes a card.
  if (deck) (await import("/static/js/deck.js")).useDeck(deck);
  // What is earned is fetched first.
  while (elements.some((element) => !element.firstChild)) await new Promise(requestAnimationFrame);
  return elements.map((element) => [element.innerHTML, element.textContent]);
}"""


@pytest.fixture
def studio(page, server):
    """A page of our origin that has loaded no script, so that each module is loaded once."""
    page.route("**/studio", lambda route: route.fulfill(body="<body>", content_type="text/html"))
    page.goto(f"{server}/studio")
    return page


def pictures(page, tag, each, deck=None):
    drawn = [markup for markup, _ in page.evaluate(DRAW, [tag, each, deck])]
    assert not [markup for markup in drawn if "NaN" in markup or "undefined" in markup]
    return drawn


def test_no_sound_clips_and_all_are_about_as_loud(studio):
    heard, together = studio.evaluate(LISTEN)
    print({name: round(sound["loudness"], 1) for name, sound in heard.items()}, together)
    assert len(heard) > 30
    assert {name: s for name, s in heard.items() if not QUIETEST < s["loudness"] < LOUDEST} == {}
    assert max(sound["peak"] for sound in [*heard.values(), together]) < 0.9


def test_every_card_of_every_edition_has_a_face_of_its_own(studio):
    with carnival.added():
        decks = [describe(Rules(edition)) for edition in EDITIONS]
    for deck in decks:
        cards = [
            {"face": name, "side": side["name"]}
            for side in deck["sides"]
            for card in side["cards"]
            for name in card["faces"]
        ]
        drawn = pictures(studio, "card-face", [*cards, {}, {"side": "dark"}], deck)
        assert len(set(drawn)) == len(drawn), deck["edition"]


def test_the_words_on_a_card_stay_text(studio):
    card = {"symbol": "wild-x", "label": "x", "icon": None, "number": None, "effects": []}
    card |= {"faces": {"wild-x": None}, "value": None, "words": "<a>&amp;"}
    deck = {"sides": [{"colors": [], "cards": [card]}]}
    [(_, text)] = studio.evaluate(DRAW, ["card-face", [{"face": "wild-x"}], deck])
    assert "<a>&amp;" in text


def test_every_look_and_back_has_a_picture_of_its_own(studio):
    for kind, tag in ("look", "player-avatar"), ("back", "card-face"):
        items = [{kind: str(unlock.item)} for unlock in UNLOCKS if unlock.kind == kind]
        assert len(set(pictures(studio, tag, items))) == len(items) > 8


def test_earned_pictures_are_fetched_only_when_one_is_shown(studio):
    asked = set()
    studio.on("request", lambda request: asked.add(request.url.rpartition("/")[2]))
    pictures(studio, "player-avatar", [{"look": "11"}, {"look": "20"}])
    pictures(studio, "card-face", [{"back": "classic"}, {"back": "waves", "side": "dark"}])
    assert asked & {"animals.js", "earned.js", "backs.js"} == {"animals.js"}
    pictures(studio, "player-avatar", [{"look": "12"}])
    pictures(studio, "card-face", [{"back": "waves"}])
    assert {"earned.js", "backs.js"} <= asked


def test_the_display_font_is_served_under_the_policy(page, server):
    page.goto(server)
    loaded = "document.fonts.load('20px \"Fredoka One\"').then((all) => all.map((f) => f.status))"
    assert page.evaluate(loaded) == ["loaded"]
