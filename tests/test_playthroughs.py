"""Seeded games written out as text, so that any change in play shows as a diff.

The tests run on both builds, which holds each to the other. After a change that is meant to alter
play, record them again with `python tests/test_playthroughs.py` and read `git diff`.
"""

import contextlib
import difflib
import io
import json
import random
from functools import partial
from pathlib import Path

import pytest

from drawfour import Game, Rules
from drawfour.bots import LEVELS, make_bot
from drawfour.cli import main

FOLDER = Path(__file__).with_name("playthroughs")
EDITIONS = ("classic", "flip", "attack", "all-wild")


def text(value):
    if isinstance(value, dict):
        return "{" + fields(value) + "}"
    if isinstance(value, list):
        return "[" + " ".join(map(text, value)) + "]"
    return json.dumps(value) if isinstance(value, int | float | None) else str(value)


def fields(data):
    return " ".join(f"{key}={text(value)}" for key, value in sorted(data.items()))


def named(game):
    # A view names only the options that were changed, so a new option changes no file.
    return fields(game.view(None).to_dict()["rules"])


def told(events):
    for event in events:
        yield f"    {event['type']} {fields({k: v for k, v in event.items() if k != 'type'})}"


def pick(choices, rng):
    # Of `random`'s methods, only this one is promised to give the same numbers in every Python.
    return choices[int(rng.random() * len(choices))]


def some_move(game, rng):
    """Mostly plays, so that rounds end, and specials first, since they have more to show."""
    seat = pick(range(game.players), rng)
    if not game.legal_moves(seat):
        seat = game.turn
    moves = game.legal_moves(seat)
    plays = [move for move in moves if move.action == "play"]
    specials = [move for move in plays if not move.face.split("-")[-1].isdigit()]
    move = pick(
        pick([moves, plays, plays, specials, specials, specials], rng) or plays or moves, rng
    )
    return seat, move.with_uno() if len(game.hands[seat]) == 2 and rng.random() < 0.5 else move


def refereed(rules, players, seed, most=60):
    """A round, ended by the clock after `most` moves, and the next deal."""
    game, rng = Game(rules, players, seed=seed), random.Random(1)
    yield f"# {named(game)}, {players} players, seed {seed}"
    yield from told(game.view(None).events)
    yield f"hands {text(game.hands)}"
    for _ in range(most):
        seat, move = some_move(game, rng)
        yield f"{seat}: {move}    (of: {', '.join(map(str, game.legal_moves(seat)))})"
        yield from told(game.apply(move, seat))
        if game.turn is None:
            break
    else:
        yield "time"
        yield from told(game.call_time())
    if game.winner is None:
        yield "next round"
        yield from told(game.next_round())


def seen(rules, players, seed, seat, most=40):
    """What one seat is told: its events, and each part of its view that has changed."""
    game, rng = Game(rules, players, seed=seed), random.Random(1)
    yield f"# {named(game)}, {players} players, seed {seed}, as seat {seat} sees it"
    before, heard = {}, 0
    for _ in range(most):
        view = game.view(seat)
        now = view.to_dict()
        yield from told(view.events[heard:])
        yield "view " + fields({k: v for k, v in now.items() if k not in before or before[k] != v})
        before, heard = now, len(view.events)
        if game.turn is None:
            break
        mover, move = some_move(game, rng)
        game.apply(move, mover)


def bots(edition):
    """What every level would do in each position. They take turns at being followed."""
    for rulebook, players, house in ("official", 4, {"stacking": "same"}), ("casual", 2, {}):
        game = Game(Rules(edition, rulebook, **house), players, seed=1)
        yield f"# {named(game)}, {players} players, seed 1"
        for number in range(30):
            if game.turn is None:
                break
            view = game.view(game.turn)
            # `expert`, the last level, is slow, so it is asked in few positions.
            asked = LEVELS if number in (9, 19) else LEVELS[:-1]
            moves = {level: make_bot(level, number).choose(view) for level in asked}
            yield f"{view.seat} holds {' '.join(view.hand)} on {view.top} ({view.color})"
            yield "    " + ", ".join(f"{level}: {move}" for level, move in moves.items())
            game.apply(moves[asked[number % len(asked)]])


def simulated():
    for edition in EDITIONS:
        for rulebook, names in ("official", "random,easy,normal,hard"), ("casual", "hard,normal"):
            flags = f"--edition {edition} --rulebook {rulebook} --bots {names} --rounds 40 --seed 3"
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                assert main(["simulate", *flags.split(), "--workers", "1", "--json"]) == 0
            summary = json.loads(printed.getvalue())
            yield f"# drawfour simulate {flags}"
            for part in "bots", "seats":
                yield f"    wins of the {part} {text([row['wins'] for row in summary[part]])}"
            yield f"    {summary['moves']} moves, {summary['turns']['mean']} turns a round"


def house(edition, rulebook, players, seed, **options):
    return partial(refereed, Rules(edition, rulebook, **options), players, seed)


PARTY = {"stacking": "same", "seven_zero": True, "jump_in": True}
CUTTHROAT = {"stacking": "higher", "draw_until_playable": True, "last_card": "number"}
BLANKS = {"blanks": ["swap", "pass-hands", "skip-all"], "shuffle_hands": True, "hand_size": 17}
DRAWS = {"blanks": ["plain", "all-draw-2", "target-draw-4"], "hand_size": 17}
STRICT = {"after_draw": "must-play", "voluntary_draw": False, "wild_draw": "strict"}

RUNS = {"same_number": True, "deflect": True, "play_on": True, "stacking": "any", "hand_size": 4}
PLAYTHROUGHS = {
    **{f"{name}-casual": house(name, "casual", 4, 2**70 + 7) for name in EDITIONS},
    **{f"{name}-official": house(name, "official", 3, 2**127 + 5) for name in EDITIONS},
    **{f"{name}-stacking": house(name, "official", 2, 0, stacking="higher") for name in EDITIONS},
    "no-mercy": house("no-mercy", "official", 4, 1, mercy=15),
    "flex": house("flex", "official", 3, 1),
    "house-runs-and-places": house("classic", "official", 4, 1, **RUNS),
    "house-party": house("classic", "casual", 5, 2, **PARTY),
    "house-cutthroat": house("classic", "official", 3, 1, **CUTTHROAT),
    "house-partners": house("flip", "official", 4, 3, teams=True, hand_size=4, opening="number"),
    "house-strict": house("classic", "official", 3, 4, scoring="lowest", target=0, **STRICT),
    "house-blanks": house("classic", "official", 5, 0, **BLANKS),
    "house-drawing-blanks": house("classic", "casual", 5, 0, **DRAWS),
    "classic-opening-wild": partial(refereed, Rules("classic", "official"), 2, 18, 5),
    "classic-challenges": partial(refereed, Rules("classic", "official", hand_size=17), 5, 18),
    **{f"{name}-seat": partial(seen, Rules(name, "official"), 3, 6, 1) for name in EDITIONS},
    "house-party-seat": partial(seen, Rules(**PARTY), 3, 2, 0),
    "flip-watcher": partial(seen, Rules("flip", "official"), 3, 6, None),
    **{f"{name}-bots": partial(bots, name) for name in EDITIONS},
    "simulate": simulated,
}


@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_play_is_as_it_was_recorded(name):
    recorded = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    diff = list(difflib.unified_diff(recorded, list(PLAYTHROUGHS[name]()), "recorded", "now"))
    if diff:
        pytest.fail("\n".join(line.rstrip() for line in diff[:30]), pytrace=False)


if __name__ == "__main__":
    for stale in FOLDER.glob("*.txt"):
        stale.unlink()
    for name, lines in PLAYTHROUGHS.items():
        (FOLDER / f"{name}.txt").write_text("\n".join([*lines(), ""]), "utf-8", newline="\n")
