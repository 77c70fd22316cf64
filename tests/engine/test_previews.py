"""What an offer says that it would do is what then happens, in every edition."""

import pickle
import random
from collections import Counter

import pytest
from engine.conformance.games import EDITIONS, random_game, random_move
from engine.staging import position

from drawfour import Game, Rules
from drawfour.engine import describe, offers_in
from drawfour.engine.fast import Round


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_preview_is_borne_out(edition):
    rng, seen = random.Random(edition), Counter()
    while seen["previews"] < 600:
        game = random_game(rng, edition)
        # Under these, what follows depends on hidden cards or on chance.
        sure = not game.rules.mercy and len(game.draw_pile) > 60 and edition != "attack"
        for _ in range(25):
            if game.turn is None:
                break
            seat, move = random_move(rng, game)
            view, move = game.view(seat), move.marked(None, False)
            (said,) = [offer["preview"] for offer in offers_in(view) if offer["move"] == move]
            events, after = game.apply(move, seat), game.copy()
            if said is None or (game.rules.mercy and edition != "no-mercy"):
                continue
            assert said["may_answer"] == (after.view(None).decision == "penalty") or not sure
            assert said["reverses"] == (after.direction != view.direction)
            if after.view(None).decision in ("penalty", "roulette"):
                events += after.apply("accept" if said["may_answer"] else "color red")
            seen["previews"] += 1
            if after.view(None).out != view.out or after.view(None).decision == "color":
                continue
            assert said["next"] == after.turn or said["next"] in after.view(None).out
            assert view.marks | said["marks"] == after.view(None).marks
            drawn = Counter()
            for event in events:
                if event["type"] == "draw":
                    drawn[event["seat"]] += event["count"]
            if sure and len(after.draw_pile) > 9 and all(draw["count"] for draw in said["draws"]):
                assert {draw["seat"]: draw["count"] for draw in said["draws"]} == drawn
                assert said["cards"] == len(after.hands[seat])


@pytest.mark.parametrize(("players", "victim"), [(2, 0), (3, 2)])
def test_a_reverse_draw_four_hits_its_own_player_between_two(players, victim):
    game = position(Rules("no-mercy"), "wild-reversedraw4 red-1", players=players)
    said = offers_in(game.view(0))[0]["preview"]
    assert said["draws"] == [{"seat": victim, "count": 4, "unit": "cards"}]
    cards = describe(game.rules)["sides"][0]["cards"]
    assert [card["symbol"] for card in cards if card["with_two"] == "hits_you"] == [
        "wild-reversedraw4"
    ]


@pytest.mark.skipif(not hasattr(Game(Rules(), 2)._round, "__dict__"), reason="compiled")
def test_copying_and_saving_a_round_lose_no_part_of_it():
    game = Game(Rules("flex"), 3, seed=1)
    own = {"box", "chance", "log", "listeners", "penalty", "hands", "pile", "discards"}
    plain = {name: value for name, value in vars(game._round).items() if name not in own}
    for name, value in plain.items():
        if name not in ("players", "teams"):
            other = {bool: not value, int: 2, list: [1, 2, 0], str: "time"}[type(value)]
            setattr(game._round, name, other)
    for twin in game.copy(), pickle.loads(pickle.dumps(game)):
        assert isinstance(twin._round, Round)
        assert all(getattr(twin._round, name) == getattr(game._round, name) for name in plain)


def test_changing_a_views_events_changes_no_later_view():
    game = Game(Rules("flip"), 3, seed=1)
    game.apply("draw")
    before = pickle.dumps([game.view(seat).events for seat in (0, 1, None)])
    for event in game.view(0).events + game.view(None).events:
        for value in event.values():
            if isinstance(value, list):
                for part in *value, value:
                    isinstance(part, list) and part.clear()
    assert [game.view(seat).events for seat in (0, 1, None)] == pickle.loads(before)


def test_every_playable_card_of_a_huge_hand_is_listed():
    cards = [card.name for card in Rules().deck if card != "red-5"]
    rules = Rules("classic", "official")
    game = Game.from_position(rules, hands=[cards, ["red-5"]], discards="red-5")
    fits = [card for card in cards if card.startswith(("red", "wild")) or card.endswith("-5")]
    assert [*dict.fromkeys(move.face for move in game.legal_moves())] == [
        *dict.fromkeys(fits),
        None,
    ]
