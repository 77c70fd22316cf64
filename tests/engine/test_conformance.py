"""The conformance suite, and proof that its check of secrecy can fail."""

import random
from collections import Counter

import pytest
from engine.conformance import secrecy
from engine.conformance.games import random_move
from engine.conformance.properties import check_moves, check_round
from engine.staging import position

from drawfour import Game, Rules
from drawfour.engine._errors import REFUSALS


def test_every_property_holds_at_every_step():
    tally = Counter()
    # Too rare to wait for.
    swapping = position(Rules(seven_zero=True, last_card="no-swap"), "red-7")
    check_moves(random.Random(0), swapping, tally)
    not_about_moves = {"malformed", "round_not_over", "match_over"}
    wanted = {f"refusal {code}" for code in REFUSALS.keys() - not_about_moves}
    rare = "catch challenge color discard dry flip pass_hands press reshuffle shuffle_hands swap"
    wanted |= {f"event {kind}" for kind in [*rare.split(), "out", "stop", "mark"]}
    # A new edition or option changes what each seed deals, so it goes on until all has come up.
    for seed in range(400):
        if seed >= 70 and wanted <= set(tally):
            break
        check_round(seed, tally)
    assert wanted - set(tally) == set()
    assert tally["moves made in a disguised twin"] > 0.9 * tally["thorough moves"]


def test_the_cheap_properties_hold_in_many_more_rounds():
    tally = Counter()
    for seed in range(80, 680):
        check_round(seed, tally, thorough=False)
    assert all(tally[f"ending {reason}"] for reason in ("out", "time", "blocked", "last_in"))


def secrets(game, key):
    return [e["secret"][key] for e in game._log.events if key in e.get("secret", ())]


def back(game, card):
    return str(card.light if game.side == "dark" else card.dark)


def other_hand(game, seat):
    return game.hands[1 if seat == 0 else 0]


LEAKS = {
    "another's hand": lambda g, s: sorted(map(str, other_hand(g, s))),
    "the order of another's backs": lambda g, s: (
        s is None or [back(g, c) for c in other_hand(g, s)]
    ),
    "your own backs": lambda g, s: s is None or sorted(back(g, c) for c in g.hands[s]),
    "backs to a watcher": lambda g, s: s is None and sorted(back(g, c) for c in g.hands[0]),
    "the pile's top face": lambda g, s: [str(getattr(c, g.side)) for c in g.draw_pile[:1]],
    "the pile's second back": lambda g, s: [back(g, card) for card in g.draw_pile[1:2]],
    "the top discard's underside": lambda g, s: back(g, g.discards[-1]),
    "whether it was a bluff": lambda g, s: g._round.penalty and g._round.penalty.bluff,
    "whether another can play": lambda g, s: len(g.legal_moves()),
    "the generator's next number": lambda g, s: g._round.chance.copy().below(100),
    "drawn cards, in an event": lambda g, s: secrets(g, "drawn"),
    "a played card's place, in an event": lambda g, s: secrets(g, "index"),
    "a challenged hand, in an event": lambda g, s: secrets(g, "shown"),
}


def play_flip_checking(sent):
    rng = random.Random(1)
    for seed in range(4):
        game = Game(Rules("flip", "official"), 3, seed=seed)
        while game.turn is not None:
            mover, move = random_move(rng, game)
            secrecy.check_move(rng, game, mover, move, rng.choice([0, 1, 2, None]), sent)
            game.apply(move, mover)


def test_the_rounds_that_leaks_are_tried_on_pass_without_one():
    play_flip_checking(secrecy.sent)


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_is_noticed(leak):
    with pytest.raises(AssertionError, match="is sent a secret"):
        play_flip_checking(lambda game, seat: (secrecy.sent(game, seat), LEAKS[leak](game, seat)))


@pytest.mark.parametrize("key", ["hands", "pile"])
def test_a_leak_in_the_deal_is_noticed(key):
    with pytest.raises(AssertionError, match="is sent a secret"):
        secrecy.check_deal(random.Random(1), Rules(), 3, 0, lambda game, _: secrets(game, key))
