"""Bots use only what their seat may know, by views and on the fast path alike."""

import random

import pytest
from engine.conformance.games import EDITIONS, random_rules

from drawfour import Game, Rules, RulesError
from drawfour.arena._by_views import RoundByViews, bots_for
from drawfour.arena._plan import Plan
from drawfour.arena._running import table_for
from drawfour.bots import LEVELS, make_bot
from drawfour.bots.fast import Lineup, policy_for
from drawfour.bots.knowledge._sight import Reader
from drawfour.engine import fast
from drawfour.engine.fast import Knowledge, whole_deck
from drawfour.engine.play._chance import seeded
from drawfour.engine.play._dealing import deal
from drawfour.engine.play._round import Round
from drawfour.engine.rules._rules import box_for, check_players
from drawfour.engine.views._sampler import sampler_for


def random_plan(rng, edition):
    while True:
        rules, players = random_rules(rng, edition), rng.choice([2, 2, 3, 4, 4, 7])
        try:
            check_players(rules, players)
        except RulesError:
            continue
        bots = rng.choices(["random", "easy", "normal", "hard"], [1, 1, 1, 4], k=players)
        return Plan(rules, tuple(bots), rng.getrandbits(64), most_turns=120)


def sight_of(view):
    known = Knowledge(view)
    return Reader(known).sight(known, True, None)


def memory(sight):
    tally = sight.tally
    return (
        [(trail.rooms, trail.liked) for trail in tally.trails],
        (tally.in_force, tally.before, tally.suits, tally.other_suits),
        (tally.denied, tally.loose, tally.cleared),
        [tally.symbols.of(card.light) for card in sight.box.deck],
        [sorted(face.name for face in known) for known in sight.recall.known],
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_fast_path_makes_the_moves_and_memories_that_views_do(edition):
    rng = random.Random(edition)
    for number in range(50):
        plan = random_plan(rng, edition)
        played = RoundByViews(
            Game(plan.rules, len(plan.bots), seed=plan.seed_for(number)), plan.most_turns
        )
        played.play(bots_for(plan, number))

        players = len(plan.bots)
        r = Round(box_for(plan.rules), seeded(plan.seed_for(number)), None, 0, [0] * players)
        table = table_for(plan, number)
        table.sit_down(r)
        deal(r)
        table.play(r, plan.most_turns)

        # Any other move on the way would leave other discards, hands or counts.
        unlike = {"steps": None, "chance": None}
        assert fast.save(r) | unlike == fast.save(played.game._round) | unlike, plan
        assert (table.turns, table.moves) == (played.turns, played.moves)
        for seat in range(players):
            if table.policies[seat].remembers:
                by_views = sight_of(played.game.view(seat))
                assert memory(table.sights[seat]) == memory(by_views), plan


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_fast_path_minds_the_clock_as_views_do(edition):
    rules, levels = Rules(edition), ["hard", "normal", "hard", "easy"]
    for seed in range(10):
        game, bots = Game(rules, 4, seed=seed), [make_bot(level, seed) for level in levels]
        r = game.copy()._round
        r.log = None
        table = Lineup(r.box, [policy_for(level, seeded(seed), rules, 4) for level in levels])
        table.time_at = 24
        table.sit_down(r, sight_of(game.view(0)))
        while r.turn >= 0 and table.turns < 24:
            game.apply(bots[r.turn].choose(game.view(r.turn), 24 - table.turns))
            table.ask(r, r.turn)
            assert r.hands == game.hands


def with_other_hidden_cards(rng, game, seat):
    """A twin in which the cards that the seat cannot see have changed places."""
    twin = game.copy()
    r = twin._round
    hidden = [hand for other, hand in enumerate(r.hands) if other != seat] + [r.pile]
    groups = {}
    for cards in hidden:
        for index, card in enumerate(cards):
            groups.setdefault(r.back(card).name if r.box.two_sided else "", []).append(
                (cards, index)
            )
    for places in groups.values():
        moved = rng.sample([cards[index] for cards, index in places], len(places))
        for (cards, index), card in zip(places, moved, strict=True):
            cards[index] = card
    return twin


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_move_is_the_same_whatever_the_hidden_cards_are(level, edition):
    rng = random.Random(edition)
    game = Game(Rules(edition, "official"), 3, seed=5)
    compared = 0
    while game.turn is not None and compared < (2 if level == "expert" else 20):
        if len(game.legal_moves()) > 2:
            twin = with_other_hidden_cards(rng, game, game.turn)
            assert (twin.hands, twin.draw_pile) != (game.hands, game.draw_pile)
            moves = [make_bot(level, 7).choose(g.view(game.turn)) for g in (game, twin)]
            assert moves[0] == moves[1]
            compared += 1
        game.apply(game.legal_moves()[0])
    assert compared >= 2


def test_imagined_hands_seldom_hold_a_color_that_was_drawn_on():
    deck = [f"{color}-{n}" for n in range(1, 8) for color in ("blue", "green")] + ["red-9"]
    game = Game(Rules("classic", "official"), 2, deck=deck, seed=1)

    def reds():
        imagined, count = sampler_for(Knowledge(game.view(1)), whole_deck(game._round.box), True), 0
        for seed in range(200):
            count += sum(
                str(card).startswith("red") for card in imagined.sample(seeded(seed)).hands[0]
            )
        return count

    before = reds()
    game.apply("draw")
    game.apply("pass")
    assert reds() < before / 5
