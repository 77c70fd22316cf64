"""The page's logic under Node, on the real editions, held to what the engine says."""

import json
import shutil
import subprocess

import pytest
from needs import lacking

from drawfour import Rules
from drawfour.engine import describe
from drawfour.web._assets import STATIC
from drawfour.web._offer import offer_script


@pytest.fixture
def evaluate(tmp_path):
    """Runs the body of a function, in which `load` imports one of the page's modules."""
    node = shutil.which("node") or lacking("Node is not installed")

    def run(body):
        load = f"const load = (path) => import(`{(STATIC / 'js').as_uri()}/${{path}}`);"
        script = tmp_path / "script.mjs"
        called = f"console.log(JSON.stringify(await (async () => {{{body}}})()));"
        script.write_bytes(offer_script() + f"{load}\n{called}".encode())
        done = subprocess.run([node, script], capture_output=True, timeout=120)
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)

    return run


def test_the_engine_takes_every_ready_deck_and_describes_each_design_as_the_page_does(evaluate):
    decks = evaluate("""
      const own = await load("rules-editor/own-cards.js");
      const { isBarred, offer } = await load("net/offer.js");
      const open = offer.decks.filter(({ edition }) => !isBarred(edition, "cards", true));
      return open.map((deck) => {
        const wild = deck.sides[0].colors.length === 0;
        const designs = Object.keys(own.EFFECTS)
          .filter((effect) => !wild || effect !== "discard-all")
          .map((effect, n) => ({ name: `c${n}`, wild, effect, amount: 3, reverse: n === 0,
                                 copies: 1, points: 5, words: "Hi" }))
          .map((it) => [own.entryOf(it), own.describe(own.symbolOf(it, []), it, deck)]);
        return [deck.edition, own.readyDecks(deck).map(({ cards }) => cards), designs];
      });""")
    assert len(decks) >= 4
    for edition, ready, designs in decks:
        for cards in [*ready, {key: it for one in ready for key, it in one.items()}]:
            assert Rules(edition, cards=cards) != Rules(edition)
        rules = Rules(edition, cards={card["symbol"]: entry for entry, card in designs})
        described = {card["symbol"]: card for card in describe(rules)["sides"][0]["cards"]}
        assert [card for _, card in designs] == [described[card["symbol"]] for _, card in designs]


def test_every_card_has_a_name_of_its_own_and_is_explained(evaluate):
    sides = evaluate("""
      const { cardOf, EDITIONS, explainCard, useDeck } = await load("deck.js");
      const { cardName } = await load("words/names.js");
      return EDITIONS.flatMap((deck) => {
        useDeck(deck);
        return deck.sides.map(({ name, cards }) =>
          cards.flatMap(({ faces }) => Object.keys(faces))
            .map((face) => [cardName(face), explainCard(cardOf(face, name), true)]));
      });""")
    assert all(len(dict(side)) == len(side) for side in sides)
    told = dict(card for side in sides for card in side)
    assert all(text.endswith(".") and "{" not in text for text in told.values())
    assert told["Wild Reverse Draw Four"].endswith("it hits you: you draw 4 cards.")
    assert "next player" not in told["Wild Reverse Draw Four"]
    assert told["Red Flex Skip"].endswith(
        "your power: Everyone else misses a turn, so you play again."
    )
