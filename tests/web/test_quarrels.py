"""Plays every answer of web/quarrels.toml on the engine, wherever the guide shows it.

A position is written once, in Classic's cards, and put into each edition's. In it WILD is the
mildest wild, HARSH a wild that makes the next player draw, MOVER a card that moves hands, MANY a
hand two short of a knockout, and UNO the penalty for a missed call. A move with a `?` is made if it
is asked for, and one with a `!` must be refused. `opens` names the cards that a deal turns up.
"""

import re

import pytest

from drawfour import Game, IllegalMove, Rules
from drawfour.engine import EDITIONS, describe
from drawfour.web._rulings import quarrels, texts

USUAL = {
    "hands": ["red-1 red-2 red-3", "blue-1 blue-2 blue-3", "yellow-1 yellow-2 yellow-3"],
    "discards": "red-5",
}
# SMALL, BIG, WILD, HARSH and MOVER.
ROLES = {
    "classic": "draw2 wild-draw4 wild wild-draw4 wild-shuffle",
    "flip": "draw1 wild-draw2 wild wild-draw2 -",
    "attack": "hit2 - wild wild-hitfire red-trade",
    "all-wild": "draw2 wild-draw4 wild wild-draw4 wild-swap",
    "no-mercy": "draw2 red-draw4 wild-draw6 wild-draw6 red-7",
    "flex": "draw2 wild-flexdraw4 wild-allflip wild-flexdraw4 -",
}
# A move that is refused for one of these was written wrongly, and shows nothing.
SLIPS = {"not_in_hand", "color_needed", "color_not_needed", "target_needed", "round_over"}
SHOWN = [
    pytest.param(quarrel, answer, id=f"{edition} {quarrel['id']} {source}")
    for edition in EDITIONS
    for quarrel in quarrels(edition)
    for source, answer in quarrel["answers"].items()
]


class Table:
    def __init__(self, rules, case):
        self.rules, self.left = rules, list(rules.deck)
        sides = describe(rules)["sides"]
        self.cards = {face: card for s in sides for card in s["cards"] for face in card["faces"]}
        self.colored = bool(sides[0]["colors"])
        names = "SMALL", "BIG", "WILD", "HARSH", "MOVER"
        self.roles = dict(zip(names, ROLES[rules.edition].split(), strict=True))
        self.roles["MANY"] = " ".join(str(card) for card in rules.deck[-23:])
        more = {key: case[key] for key in ("presses",) if key in case}
        if "opens" in case:
            opens = self.take(case["opens"])
            self.game = Game(rules, 3, deck=self.left[-21:] + opens, seed=1, **more)
            return
        more |= {key: case[key] for key in ("direction", "color", "side", "power") if key in case}
        hands, discards = [self.take(hand) for hand in case["hands"]], self.take(case["discards"])
        draw = self.take(case.get("draw", ""))
        draw += [] if case.get("draw") == "" else self.left
        self.game = Game.from_position(
            rules, hands=hands, discards=discards, draw=draw, seed=1, **more
        )

    def named(self, text):
        text = re.sub("[A-Z]+", lambda role: self.roles[role[0]], text)
        if not self.colored:
            text = re.sub(r"(?:red|blue|green|yellow)-(\d)?", r"wild-\1", text)
            text = re.sub(r"wild-\d", "wild", text)
        return text

    def take(self, text):
        taken = []
        for name in self.named(text).split():
            taken.append(next(card for card in self.left if name in (card.name, card.light.name)))
            self.left.remove(taken[-1])
        return taken

    def move(self, text):
        """With red for a color and seat 1 for a target, where the card needs them."""
        text = self.named(text)
        if len(words := text.split()) != 2 or words[0] != "play":
            return text
        card = self.cards[words[1]]
        does = {effect["type"] for effect in card["effects"]}
        names_color = card["wild"] and self.colored and "roulette" not in does
        return text + " red" * names_color + " @1" * ("swap" in does)

    def make(self, line):
        seat, move = line.split(": ")
        if move.endswith("!"):
            with pytest.raises(IllegalMove) as refusal:
                self.game.apply(self.move(move[:-1]), int(seat))
            assert refusal.value.code not in SLIPS
        elif not move.endswith("?") or move[:-1] in map(str, self.game.legal_moves(int(seat))):
            self.game.apply(self.move(move.removesuffix("?")), int(seat))

    def count(self, term):
        if term in ("SMALL", "BIG"):
            face = self.named("red-SMALL" if term == "SMALL" else term)
            return self.cards[face]["effects"][0]["amount"]
        return self.rules.uno_penalty if term == "UNO" else int(term)

    def check(self, key, wanted):
        game, legal = self.game, [str(move) for move in self.game.legal_moves()]
        points = [sum(getattr(card, game.side).points for card in hand) for hand in game.hands]
        match key, wanted:
            case "counts", _:
                sizes = [sum(map(self.count, str(size).split(" + "))) for size in wanted]
                assert list(map(len, game.hands)) == sizes
            case "legal", _:
                assert sorted(legal) == sorted(map(self.move, wanted))
            case "can", _:
                assert self.move(wanted) in legal
            case "top", _:
                assert game.discards[-1].light.name == self.named(wanted)
            case "discards", _:
                assert [card.light.name for card in game.discards] == [*map(self.named, wanted)]
            case "scores", "all":
                assert game.scores == [sum(points), 0, 0] != [0, 0, 0]
            case "scores", "own":
                assert game.scores == points != [0, 0, 0]
            case "left_out", _:
                assert wanted not in self.cards
            case "power", _:
                assert game.view(None).power == wanted
            case _:
                assert getattr(game, key) == (None if wanted == "none" else wanted)


def play(quarrel, answer, rules):
    for more in [{}, *answer.get("also", [])]:
        case = USUAL | quarrel | answer | more
        table = Table(rules, case)
        for line in [*case.get("moves", []), *(f"{line}!" for line in case.get("refused", []))]:
            table.make(line)
        assert case["expect"]
        for key, wanted in case["expect"].items():
            table.check(key, wanted)


def fails(*case):
    try:
        play(*case)
    except (AssertionError, IllegalMove, StopIteration, pytest.fail.Exception):
        return True
    return False


@pytest.mark.parametrize(("quarrel", "answer"), SHOWN)
def test_an_answer_is_what_the_engine_does(quarrel, answer):
    play(quarrel, answer, answer["rules"])


@pytest.mark.parametrize("edition", EDITIONS)
def test_where_no_casual_answer_is_shown_the_boxs_holds(edition):
    for quarrel in quarrels(edition):
        if "casual" not in quarrel["answers"]:
            play(quarrel, quarrel["answers"]["official"], Rules(edition, "casual"))


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_answer_for_other_rules_would_be_found_out(edition):
    for quarrel in quarrels(edition):
        box, *others = quarrel["answers"].values()
        for other in (other for other in others if other["says"] != box["says"]):
            assert fails(quarrel, other, box["rules"]) or fails(quarrel, box, other["rules"])


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_cards_that_the_questions_name_are_the_ones_that_are_played(edition):
    answer = quarrels(edition)[0]["answers"]["official"]
    table = Table(answer["rules"], USUAL)
    for key, role in ("small", "red-SMALL"), ("big", "BIG"):
        assert answer["facts"].get(key) == table.cards.get(table.named(role), {}).get("label")


def test_every_answer_is_shown_somewhere_and_the_box_comes_first():
    written = texts("quarrels")["quarrel"]
    shown = [(quarrel["id"], answer["says"]) for quarrel, answer in (it.values for it in SHOWN)]
    assert {(it["id"], answer["says"]) for it in written for answer in it["answer"]} == set(shown)
    assert len({quarrel["id"] for quarrel in written}) == len(written)
    assert len(quarrels("classic")) >= 30
    assert {next(iter(it["answers"])) for e in EDITIONS for it in quarrels(e)} == {"official"}
