"""Plays one seeded round and checks the six properties along the way."""

import json
import pickle
import random
from collections import Counter
from functools import partial

from drawfour import IllegalMove, Move, View
from drawfour.engine import fast
from drawfour.record import Record

from . import secrecy
from .games import COLORS, EDITIONS, random_game, random_move, without_history

# The clock ends a round that has gone on for this many moves.
LONGEST = 300
ALL_COLORS = (*COLORS["light"], *COLORS["dark"])


def table(game):
    """Where every card is, and all else that playback knows."""
    names = ("hands", "draw_pile", "discards", "color", "side", "direction", "turn", "scores")
    return [getattr(game, name) for name in (*names, "round_winner", "winner")]


def all_cards(hands, draw_pile, discards, *_):
    return sorted([card.name for place in (*hands, draw_pile, discards) for card in place])


def _whole_state(game):
    saved = fast.save(game._round)
    return pickle.dumps(saved | {"steps": len(saved["steps"])})


def _attempts(rng, game, seat):
    """Every move without a card, every held face in right and wrong forms, and other faces."""
    seats = range(game.players + 1)
    yield from ("draw", "pass", "accept", "challenge", "uno")
    yield from (f"color {color}" for color in ALL_COLORS)
    yield from (f"catch @{other}" for other in seats)
    cards = game.hands[seat] + rng.sample(game.rules.deck, 3)
    for face in dict.fromkeys(str(getattr(card, game.side)) for card in cards):
        for color in None, rng.choice(COLORS[game.side]), rng.choice(ALL_COLORS):
            for target in None, rng.choice(seats):
                yield str(Move("play", face, color, target, flex=rng.random() < 0.3))


def check_moves(rng, game, tally):
    """Every listed move applies, and any other is refused with nothing changed."""
    before = _whole_state(game)
    for seat in range(game.players):
        listed = game.legal_moves(seat)
        assert len(set(listed)) == len(listed)
        order = [(move.action in ("uno", "catch")) - (move.action == "play") for move in listed]
        assert order == sorted(order), "plays come first and calls last"
        for move in listed:
            assert without_history(game).apply(move, seat)
        tally["listed moves applied"] += len(listed)
    for seat in {game.turn or 0, rng.randrange(game.players)}:
        listed = set(game.legal_moves(seat))
        for move in _attempts(rng, game, seat):
            if move not in listed:
                try:
                    game.apply(move, seat)
                except IllegalMove as error:
                    tally[f"refusal {error.code}"] += 1
                else:
                    raise AssertionError(f"{move} is not listed for seat {seat}, yet applies")
    assert _whole_state(game) == before


def check_fast_move(rng, game, r, seat, move):
    """`r` has no log, as in a simulation. It takes the listed offers, and no other of its box."""
    offers = fast.Offers(r.box, r.players, seat)
    offers.fill(r)
    listed = {str(r.box.offers[number]): r.box.offers[number] for number in offers.numbers()}
    held = rng.choice(r.face(rng.choice(r.hands[seat])).ways())
    for offer in rng.choice(r.box.offers), r.box.play(held, rng.randrange(4), rng.randrange(10)):
        if str(offer) not in listed:
            refusals = []
            for attempt in (
                partial(game.apply, str(offer), seat),
                partial(fast.make, r, seat, offer, False, 0),
            ):
                try:
                    attempt()
                except IllegalMove as error:
                    refusals.append(error.code)
            assert refusals == refusals[:1] * 2 != [], offer
    fast.make(r, seat, listed[str(move.marked(None, False))], move.uno, 0)


def _but_for_its_log(r):
    return r.hands, r.pile, r.discards, r.color, r.turn, r.decision, r.exposed, r.marks, r.scores


def check_round(seed, tally: Counter, *, thorough=True, edition=None):
    """Cards, the fast path and playback are checked at every step; if `thorough`, all else."""
    rng = random.Random(seed)
    # The checks have a generator of their own, so that a seed is one round however it is checked.
    probe = random.Random(f"checks {seed}")
    game = random_game(rng, edition or EDITIONS[seed % len(EDITIONS)])
    anyone = [*range(game.players), None]
    tables = [table(game)]
    cards = all_cards(*tables[0])
    if game.view(None).events[0]["type"] == "deal":
        assert cards == all_cards([], game.rules.deck, [])
    twin, quick = game.copy(), game._round.copy()
    quick.log = None
    if thorough:
        secrecy.check_deal(probe, game.rules, game.players, probe.choice(anyone))

    while game.turn is not None:
        assert game.legal_moves(), "the seat on turn cannot move"
        seat, move = random_move(rng, game)
        out_of_time = len(tables) > LONGEST or rng.random() < 0.001
        # A long round is much the same all through, so its later moves are sampled.
        if thorough and (len(tables) < 40 or len(tables) % 4 == 0 or min(map(len, game.hands)) < 2):
            tally["thorough moves"] += 1
            check_moves(probe, game, tally)
            compared = secrecy.check_move(probe, game, seat, move, probe.choice(anyone))
            tally["moves made in a disguised twin"] += compared
            twin = pickle.loads(pickle.dumps(twin))
        if out_of_time:
            fast.call_time(quick)
        else:
            check_fast_move(probe, game, quick, seat, move)
        events = game.call_time() if out_of_time else game.apply(move, seat)
        assert _but_for_its_log(quick) == _but_for_its_log(game._round), "the fast path differs"
        tables.append(table(game))
        assert all_cards(*tables[-1]) == cards, "a card is lost or made"
        if thorough:
            assert (twin.call_time() if out_of_time else twin.apply(move, seat)) == events
            assert table(twin) == tables[-1]
            assert twin.legal_moves(seat) == game.legal_moves(seat)
            tally.update(f"event {event['type']}" for event in events)

    tally["moves"] += len(tables) - 1
    tally[f"ending {events[-1]['reason']}"] += 1
    record = Record(game.rules)
    record.add(game)
    if thorough:
        check_moves(probe, game, tally)
        record = Record.loads(record.dumps())
        record.verify()
        for seat in anyone:
            view = game.view(seat)
            wire = json.loads(json.dumps([view.to_dict(), view.events]))
            assert View.from_dict(*wire) == view == twin.view(seat)
    assert [table(position) for position in record.rounds[0].positions()] == tables
    tally["thorough rounds"] += thorough
    tally["rounds"] += 1
