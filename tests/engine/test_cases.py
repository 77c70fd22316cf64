"""Runs every position in cases/."""

import tomllib
from pathlib import Path

import pytest

from drawfour import Game, IllegalMove, Rules

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]
]


def set_up(case):
    rules = Rules(*case["rules"].split(), **case.get("options", {}))
    if "deck" in case:
        extras = {key: case[key] for key in ("first", "scores", "presses") if key in case}
        return Game(rules, case["players"], deck=case["deck"].split(), seed=1, **extras)
    keys = ("turn", "direction", "color", "side", "scores", "presses", "power")
    return Game.from_position(
        rules,
        hands=[hand.split() for hand in case["hands"]],
        discards=case["discards"].split(),
        draw=case.get("draw", "").split(),
        seed=1,
        **{key: case[key] for key in keys if key in case},
    )


def make(game, line):
    if line == "time":
        return game.call_time()
    seat, move = line.split(": ")
    return game.apply(move, int(seat))


def everything(game):
    views = [game.view(seat) for seat in range(game.players)]
    return game.hands, game.draw_pile, game.discards, views


def observed(game, key):
    match key:
        case "hands":
            return [sorted(map(str, hand)) for hand in game.hands]
        case "counts":
            return [len(hand) for hand in game.hands]
        case "legal":
            return sorted(map(str, game.legal_moves()))
        case "power":
            return game.view(None).power
        case "top":
            return str(game.discards[-1])
        case "draw":
            return " ".join(map(str, game.draw_pile))
    return getattr(game, key)


def expected(key, value):
    match key:
        case "hands":
            return [sorted(hand.split()) for hand in value]
        case "legal":
            return sorted(value)
    return None if value == "none" else value


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    game = set_up(case)
    for line in case.get("moves", []):
        make(game, line)
    before = everything(game)
    for line in case.get("refused", []):
        with pytest.raises(IllegalMove):
            make(game, line)
        assert everything(game) == before
    assert case["expect"]
    for key, value in case["expect"].items():
        assert observed(game, key) == expected(key, value), key
