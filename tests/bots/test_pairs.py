"""With people, bots know of Flip's pairs of faces only those that they have seen."""

import pickle
import random

import pytest
from engine.conformance.games import random_game, random_move

from drawfour import Game, Rules, View
from drawfour.bots import make_bot
from drawfour.bots.advice import outcomes
from drawfour.bots.fast import hurried_expert, table_bot
from drawfour.engine.fast import Card, Knowledge, box_for, decks_by_sight, seeded, whole_deck
from drawfour.engine.views._sampler import Pairing

FLIP = Rules("flip")


def sampled(view, samples=60):
    pairing = Pairing(Knowledge(view), *decks_by_sight(box_for(view.rules)))
    return [pairing.sample(seeded(seed)) for seed in range(samples)]


def test_a_sampled_round_fits_the_view_and_has_every_face():
    rng = random.Random(1)
    for _ in range(12):
        game = random_game(rng, "flip")
        for step in range(120):
            if game.turn is None:
                break
            view = game.view(game.turn)
            if step % 20 == 19:
                (r,) = sampled(rng.choice([view, view, View.from_dict(view.to_dict())]), 1)
                assert [r.face(card).name for card in r.hands[view.seat]] == view.hand
                assert (r.top().name, len(r.pile)) == (view.top, view.draw_count)
                for seat, hand in enumerate(r.hands):
                    backs = sorted(r.back(card).name for card in hand)
                    assert seat == view.seat or backs == view.backs[seat]
                real = sum(game.hands, game.draw_pile + game.discards)
                made = sum(r.hands, r.pile + r.discards)
                for side in ("light", "dark") if len(real) == 112 else ():
                    names = [sorted(getattr(c, side).name for c in cs) for cs in (real, made)]
                    assert names[0] == names[1]
            game.apply(*random_move(rng, game)[::-1])


def test_a_pair_is_unknown_until_it_is_played_and_is_remembered_through_a_reshuffle():
    hands = [
        "green-3/pink-flip blue-2/orange-8 blue-3/teal-2",
        "green-1/orange-5 green-6/pink-5 green-9/orange-draw5",
    ]
    rules = Rules("flip", "official")
    game = Game.from_position(rules, hands=hands, discards="green-4/pink-8", draw=[], turn=1)

    def share():
        """Of the sampled cards with this back, those that have its true front."""
        found = [c for r in sampled(game.view(0)) for c in r.hands[1] + r.discards + r.pile]
        fronts = [card.light.name for card in found if card.dark.name == "pink-5"]
        return fronts.count("green-6") / len(fronts)

    assert share() < 0.1
    game.apply("play green-6")
    assert share() > 0.9
    game.apply("play green-3")
    game.apply("draw")
    assert len(game.discards) == 1
    # The deck has two cards with this back.
    assert 0.3 < share() < 0.7


@pytest.fixture
def reprint():
    """Pairs the faces otherwise, for all that looks them up from now on."""
    box = box_for(FLIP)
    printed = box.deck.copy()

    def forget():
        whole_deck.cache_clear()
        decks_by_sight.cache_clear()

    def shift():
        backs = [card.dark for card in printed[5:] + printed[:5]]
        box.deck[:] = [Card(card.light, back) for card, back in zip(printed, backs, strict=True)]
        forget()

    yield shift
    box.deck[:] = printed
    forget()


def test_the_coach_and_a_table_s_expert_think_the_same_however_the_deck_is_printed(reprint):
    game = Game(FLIP, 2, seed=3)
    for _ in range(8):
        game.apply(game.legal_moves()[0])
    view = game.view(game.turn)

    def thoughts():
        bots = make_bot("expert", 1), pickle.loads(pickle.dumps(table_bot("expert", 1)))
        bots += (hurried_expert(1, 600),)
        # How far its dice have run shows how its search went.
        searches = [(bot.choose(view), bot._chance.word()) for bot in bots]
        return *searches, outcomes(view, view.moves[:1], 5, seed=1, turns=6)

    before = thoughts()
    reprint()
    after = thoughts()
    assert before[0] != after[0]
    assert before[1:] == after[1:]
