import json
import random
from pathlib import Path

import numpy as np
import pytest
from engine.conformance.games import random_game, random_move
from rl.acting import EDITIONS, named, pick

from drawfour import Game, Rules, RulesError, View
from drawfour.bots import make_bot
from drawfour.rl import Encoding, PolicyBot

FROZEN = sorted(Path(__file__).parent.glob("version-*/*.jsonl"))


def spelled(encoding, view):
    """What is not zero in the observation, by field and then by face, color or place."""
    by_face, by_color = ("hand", "top", "played", "pile_back", "backs"), "color"
    found = {}
    for name, field in encoding.fields(encoding.observe(view)).items():
        for place in np.argwhere(field).tolist():
            *seat, last = place
            if name in by_face or name.endswith(by_color):
                last = (encoding.faces if name in by_face else encoding.colors)[last]
            found.setdefault(name, {})[(*seat, last) if seat else last] = field[tuple(place)]
    return found


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_each_version_is_frozen(path):
    lines, edition = path.read_text(encoding="utf-8").splitlines(), path.stem
    layout, *samples = map(json.loads, lines)
    encoding = Encoding(edition)
    high = encoding.observation_space().high
    assert f"version-{encoding.version}" == path.parent.name
    assert layout == {
        "faces": list(encoding.faces),
        "colors": list(encoding.colors),
        "actions": list(encoding.actions),
        "fields": [[name, list(f.shape), f.max()] for name, f in encoding.fields(high).items()],
    }
    used = np.zeros_like(high)
    for sample in samples:
        view = View.from_dict(sample["view"], sample["events"])
        observation = encoding.observe(view)
        assert [[n, observation[n]] for n in observation.nonzero()[0]] == sample["observation"]
        legal = encoding.action_mask(view).nonzero()[0]
        assert [[n, str(encoding.move(view, n))] for n in legal] == sample["moves"]
        used |= observation
    unused = {name for name, field in encoding.fields(used).items() if not field.any()}
    assert unused == ({"jump_in"} if edition in ("all-wild", "flex") else set())


def test_every_field_of_a_classic_position():
    game = Game.from_position(
        Rules(stacking="same", seven_zero=True),
        hands=[
            "red-reverse blue-draw2 blue-1",
            "blue-7 blue-7 red-draw2 green-draw2",
            "wild red-2",
        ],
        discards=["red-5"],
        draw="green-1 green-2 green-3 green-4",
    )
    for move in "play red-reverse", "play wild blue uno", "draw", "play blue-draw2":
        game.apply(move)
    encoding = Encoding("classic")
    # Play runs 0, 2, 1, so from seat 1 the next is seat 0 and then comes seat 2.
    assert spelled(encoding, game.view(1)) == {
        "hand": {"blue-7": 2, "red-draw2": 1, "green-draw2": 1, "green-1": 1},
        "top": {"blue-draw2": 1},
        "played": {"red-reverse": 1, "wild": 1, "blue-draw2": 1},
        "decision": {2: 1},
        "turn": {2: 1},
        "counts": {0: 5, 1: 1, 2: 1},
        "players": {0: 3},
        "anticlockwise": {0: 1},
        "penalty": {0: 2},
        "draw_count": {0: 3},
        "discard_count": {0: 4},
        "color": {"blue": 1},
        "played_color": {(1, "blue"): 1, (2, "blue"): 1},
        "drew_color": {(0, "blue"): 1},
    }
    assert named(encoding, encoding.action_mask(game.view(1))) == ["wait"]
    game.apply("accept")
    view = game.view(1)
    assert named(encoding, encoding.action_mask(view)) == [
        "draw", "play red-draw2", "play green-draw2", "play blue-7 +1", "play blue-7 +2",
    ]  # fmt: skip
    assert encoding.move(view, encoding.actions.index("play blue-7 +1")) == "play blue-7 @0 uno"


def test_the_backs_in_flip():
    game = Game.from_position(
        Rules("flip"),
        hands=["red-1/pink-3", "red-3/pink-7 wild/teal-3", "blue-3/teal-2"],
        discards=["red-5/pink-2"],
        draw=["green-4/teal-9"],
        side="dark",
        direction=-1,
    )
    seen = spelled(Encoding("flip"), game.view(0))
    assert seen["hand"] == {"pink-3": 1}
    assert seen["backs"] == {(0, "blue-3"): 1, (1, "red-3"): 1, (1, "wild"): 1}
    assert (seen["pile_back"], seen["dark"], seen["color"]) == ({"green-4": 1}, {0: 1}, {"pink": 1})


def test_a_reshuffle_forgets_what_was_played():
    game = Game.from_position(Rules(), hands=["red-1 red-2 red-3", "blue-9"], discards=["red-5"])
    game.apply("play red-1")
    assert spelled(Encoding(), game.view(0))["played"] == {"red-1": 1}
    game.apply("draw")
    assert "played" not in spelled(Encoding(), game.view(0))


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_game_can_be_encoded_and_moves_come_back(edition):
    rng = random.Random(edition)
    for _ in range(15):
        game = random_game(rng, edition)
        encoding = Encoding(game.rules)
        space = encoding.observation_space()
        for _ in range(60):
            view = game.view(rng.choice([game.turn or 0, rng.randrange(game.players)]))
            assert encoding.observe(view) in space
            moves = [move for move in view.moves if move.action not in ("uno", "catch")]
            moves += [None] * (view.seat != game.turn)
            actions = [encoding.action(view, move) for move in moves]
            assert sorted(actions) == encoding.action_mask(view).nonzero()[0].tolist()
            for action, move in zip(actions, moves, strict=True):
                assert encoding.move(view, action) == (move and move.with_uno())
            if game.turn is None:
                break
            game.apply(*random_move(rng, game)[::-1])


@pytest.mark.parametrize(
    ("options", "version"),
    [
        ({"stacking": "any", "deflect": True, "mercy": 20}, 1),
        ({"play_on": True, "cards": {"7": {"copies": 1, "points": 70}}}, 1),
        ({"same_number": True}, 2),
        ({"cards": {"7": {"copies": 3}}}, 2),
        ({"cards": {"wild": {"copies": 5}}}, 2),
        ({"cards": {"wild-zap": {"copies": 1, "effect": "skip"}}}, 2),
    ],
)
def test_version_1_serves_all_the_rules_that_it_can_express(options, version):
    view = Game(Rules(**options), 2, seed=1).view(0)
    assert Encoding(view.rules).version == version
    if version == 2:
        with pytest.raises(ValueError, match=r"use Encoding\(view.rules\)"):
            Encoding("classic").observe(view)


def test_fields_of_a_batch():
    encoding, game = Encoding("flip"), Game(Rules("flip"), 3, seed=1)
    batch = np.stack([encoding.observe(game.view(seat)) for seat in range(3)])
    assert encoding.fields(batch)["backs"].sum(axis=2)[:, :3].tolist() == [[7, 7, 0]] * 3


def test_refusals_name_the_cause():
    game = Game.from_position(Rules(seven_zero=True), hands=["red-7", "wild"], discards=["red-5"])
    encoding, view = Encoding(), game.view(0)
    for call, cause in [
        (lambda: encoding.observe(game.view(None)), "watcher"),
        (lambda: encoding.observe(View.from_dict(view.to_dict())), "no events"),
        (lambda: Encoding("flip").action_mask(view), "for flip, not classic"),
        (lambda: encoding.move(view, 1), r"Action 1 \(pass\) is not legal"),
        (lambda: encoding.move(view, -1), "from 0 to 228, not -1"),
        (lambda: encoding.move(view, 0.0), "whole number"),
        (lambda: encoding.action(view, None), "waiting"),
        (lambda: encoding.action(view, "play red-7 @3"), "'play red-7 @3'"),
        (lambda: encoding.action(view, "uno"), "'uno'"),
        (lambda: encoding.fields(np.zeros(3, np.int8)), r"shape \(3,\)"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
    with pytest.raises(TypeError, match=r"game\.view"):
        encoding.observe(game)
    with pytest.raises(RulesError, match="Did you mean flip"):
        Encoding("flipp")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_policy_plays_whole_rounds_as_a_bot(edition):
    rng = random.Random(edition)
    bot = PolicyBot(lambda observation, mask: np.int64(pick(rng, mask, 1)), edition)
    game = Game(Rules(edition, "official", jump_in=edition not in ("all-wild", "flex")), 3, seed=2)
    bots = [bot, make_bot("easy", 1), bot]
    while game.turn is not None:
        for seat in range(3):
            if seat != game.turn and (move := bots[seat].choose(game.view(seat))):
                game.apply(move, seat)
        if game.turn is not None:
            game.apply(bots[game.turn].choose(game.view(game.turn)))
    assert game.view(0).result["reason"] in ("out", "last_in")
    assert bot.choose(game.view(0)) is None


def test_a_policy_bot_calls_catches_and_is_not_corrected():
    game = Game.from_position(Rules(), hands=["red-1 red-2", "blue-3 blue-4"], discards=["red-5"])
    with pytest.raises(ValueError, match="not legal"):
        PolicyBot(lambda observation, mask: 1).choose(game.view(0))
    game.apply("play red-1")
    bot = PolicyBot(lambda observation, mask: 0)
    assert [bot.choose(game.view(seat)) for seat in (0, 1, None)] == ["uno", "catch @0", None]
