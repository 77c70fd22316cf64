"""What the guide pictures and tabulates. Its quarrels are in test_quarrels.py."""

import random

import pytest

from drawfour import Game, Rules
from drawfour.engine import EDITIONS, describe
from drawfour.web._guide import guide_facts, matches


@pytest.mark.parametrize("rulebook", ["casual", "official"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_the_table_of_two_cards_agrees_with_played_rounds(edition, rulebook):
    rules, dice, checked = Rules(edition, rulebook), random.Random(1), 0
    sides = [side["name"] for side in describe(rules)["sides"]]
    faces = [[f for card in s["cards"] for f in card["faces"]] for s in describe(rules)["sides"]]
    game = Game(rules, 3, seed=1)
    for seed in range(150):
        if game.turn is None:
            game = Game(rules, 3, seed=seed)
        view, side = game.view(game.turn), sides.index(game.side)
        hand = [getattr(card, game.side).name for card in game.hands[game.turn]]
        if view.decision in ("turn", "penalty") and len(hand) > 1:
            top = getattr(game.discards[-1], game.side).name
            row = dict(
                zip(faces[side], matches(rules)[side][f"{top} {game.color or ''}"], strict=True)
            )
            powered = view.power and view.power[game.turn]
            bits = 4 if view.decision == "penalty" else 3 if powered else 1
            playable = {move.face for move in view.moves} - {None}
            assert {face for face in hand if int(row[face]) & bits} == playable
            checked += 1
        game.apply(dice.choice(game.legal_moves()[:3]))
    assert checked > 40


@pytest.mark.parametrize(
    ("edition", "face", "notes", "skipped", "next_seat"),
    [
        ("classic", "red-skip", "|||", [1], 2),
        ("classic", "red-reverse", "|||", [], 3),
        ("classic", "wild-draw4", "|+4||", [1], 2),
        ("classic", "wild-shuffle", "7→3|2→3|1→3|2→3", [], 1),
        ("flip", "wild-drawcolor", "|+?||", [1], 2),
        ("attack", "red-hit2", "|+?||", [1], 2),
        ("attack", "red-trade", "7→1||1→7|", [], 1),
        ("all-wild", "wild-skip2", "|||", [1, 2], 3),
        ("no-mercy", "red-discardall", "7→4|||", [], 1),
        ("no-mercy", "wild-reversedraw4", "|||+4", [3], 2),
        ("flex", "red-flexdraw2", "|+1|+1|+1", [], 1),
        ("flex", "red-flexskip", "|||", [1, 2, 3], 0),
    ],
)
def test_a_special_is_pictured_as_it_plays(edition, face, notes, skipped, next_seat):
    kinds = [kind for side in guide_facts(edition, "official")["sides"] for kind in side["kinds"]]
    (scene,) = (kind["scene"] for kind in kinds if face in kind["faces"])
    assert ("|".join(scene["notes"]), scene["skipped"], scene["next"]) == (
        notes,
        skipped,
        next_seat,
    )


@pytest.mark.parametrize("edition", EDITIONS)
def test_each_special_has_advice_and_the_box_adds_up(edition):
    facts = guide_facts(edition, "official")
    for side in facts["sides"]:
        bare = [kind["symbol"] for kind in side["kinds"] if not (kind["number"] or kind["advice"])]
        assert bare == ["wild"] * (edition == "all-wild")
        cards = sum(kind["copies"] for kind in side["kinds"]) + len(facts["blanks"])
        assert (
            cards
            == facts["box"][0]["facts"]["in_box"]
            == {"no-mercy": 168, "flex": 104}.get(edition, 112)
        )
