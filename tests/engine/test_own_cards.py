"""The option `cards`."""

import json
import pickle
from collections import Counter

import pytest
from engine.staging import counts, make, official, opening, position, refusal

from drawfour import Rules, RulesError
from drawfour.engine import describe
from drawfour.engine.rules_file import parse_rules_file, to_toml

STORM = {"copies": 3, "effect": "all-draw-2", "words": "<b>Storm!</b>"}


def own(effect, symbol="zap", **keys):
    return {symbol: {"copies": 1, "effect": effect, **keys}}


def test_h11_counts_and_points_replace_the_editions():
    rules = Rules(cards={"7": {"copies": 4}, "skip": {"copies": 0}, "wild-storm": STORM})
    deck = Counter((card.name, card.light.points) for card in rules.deck)
    assert (deck["red-7", 7], deck["wild-storm", 50], deck["red-skip", 20]) == (4, 3, 0)
    storm = describe(rules)["sides"][0]["cards"][-1]
    assert [storm[key] for key in ("label", "own", "words")] == ["Storm", True, STORM["words"]]


def label(rules):
    return describe(rules)["sides"][0]["cards"][-1]["label"]


@pytest.mark.parametrize("name", ["Grandma's Revenge", "Буря", "7 Up", "عاصفة", "🌩" * 40, '"#\\'])
def test_h11_a_card_is_called_by_its_name_also_after_a_rules_file(name):
    rules = Rules(cards=own("skip", "wild-zap", name=name, dare="others"))
    assert label(rules) == name
    assert rules.cards["wild-zap"]["dare"] == "others"
    assert Rules.from_dict(parse_rules_file(to_toml(rules).encode())) == rules


def test_h11_a_name_is_one_line_and_an_empty_one_is_none():
    assert label(Rules(cards=own("skip", "wild-zap", name=" Big\n wave "))) == "Big wave"
    assert label(Rules(cards=own("skip", "wild-zap", name=" "))) == "Zap"


@pytest.mark.parametrize("name", ["+4", "1.50", "007", "true", "7 Up", "Grandma's Revenge", "Буря"])
def test_h11_a_name_needs_no_quotes_in_a_rules_file(name):
    cards = parse_rules_file(f"[cards.zap]\nname = {name}  # ours\n")["cards"]
    assert cards == {"zap": {"name": name}}


def test_h11_the_rules_stay_immutable_hashable_and_alike_in_any_order():
    given = {"wild-storm": dict(STORM), **own("skip")}
    rules = Rules(cards=given)
    other = Rules(cards=dict(reversed(given.items())))
    assert (rules, hash(rules), rules.deck) == (other, hash(other), other.deck)
    assert rules.cards == given
    given["wild-storm"]["copies"] = 9
    with pytest.raises(TypeError):
        rules.cards["wild-storm"]["copies"] = 9
    assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == other
    assert pickle.loads(pickle.dumps(rules)) == other


def test_h11_reverse_only_changes_the_direction():
    rules = Rules(cards=own("draw-3", reverse=True) | own("plain", "turn", reverse=True))
    game = position(rules, "red-zap red-turn red-1", players=2)
    make(game, "play red-zap")
    assert (counts(game), game.turn, game.direction) == ([2, 5], 0, -1)
    make(game, "play red-turn uno")
    assert (game.turn, game.direction) == (1, 1)


def test_h11_it_has_no_effect_as_the_opening_card_and_deflects_nothing():
    game = opening(official(cards=own("draw-5")), "red-zap")
    assert (game.turn, counts(game)) == (0, [2, 2, 2])
    game = position(official(deflect=True, cards=own("skip")), "red-draw2 red-1", "red-zap red-2")
    make(game, "play red-draw2")
    assert refusal(game, "play red-zap") == "cannot_stack"


def test_h11_in_attack_it_counts_presses():
    game = position(Rules("attack", cards=own("draw-3")), "red-zap red-1", presses=[0, 2, 1, 8])
    make(game, "play red-zap")
    assert counts(game) == [1, 5, 2]


@pytest.mark.parametrize(
    ("edition", "cards", "reason", "said"),
    [
        ("classic", {"zap": 3}, "card_not_table", "'zap' must be a table"),
        ("classic", {None: {}}, "card_name", "None must be named"),
        (
            "classic",
            own("skip", copise=2),
            "card_key",
            "'zap' has no key 'copise'. Did you mean copies",
        ),
        (
            "classic",
            own("skip", copies=61),
            "card_value",
            "'zap' needs copies to be a whole number",
        ),
        ("classic", own("skip", copies=True), "card_value", "not True"),
        ("classic", own("skip", points=501), "card_value", "from 0 to 500"),
        ("classic", own("draw-11"), "card_value", "with N from 1 to 10"),
        ("classic", own("skip", words="x" * 121), "card_value", "up to 120 characters"),
        ("classic", own("skip", name="я" * 41), "card_value", "name to be text of up to 40"),
        ("classic", own("skip", name=7), "card_value", "name to be text"),
        ("classic", own("skip", dare="other"), "card_value", "Did you mean others?"),
        ("classic", own("skip", dare=["next"]), "card_value", "one of next, self, others"),
        ("classic", {"7": {"name": "Lucky"}}, "card_printed", "not name"),
        ("classic", own("skip", reverse="yes"), "card_value", "true or false"),
        ("classic", own("swap", "skip"), "card_printed", "'skip' is a printed one"),
        ("classic", own("swap", "wild-swap"), "card_taken", "'wild-swap' is not in this deck"),
        ("classic", own("swap", "wild-blank1"), "card_taken", "Give yours another"),
        ("classic", own("skip", "Zap"), "card_name", "small letters"),
        ("classic", own("skip", "wildcat"), "card_name", "'wildcat' needs a symbol"),
        ("classic", own("skip", "wild-wild2"), "card_name", "goes in its key name"),
        ("classic", own("skip", "z" * 17), "card_name", "up to 16"),
        ("classic", own("skip", "zap\n"), "card_name", r"'zap\n'"),
        ("classic", {"skpi": {"copies": 3}}, "card_incomplete", "needs effect. Did you mean skip?"),
        ("classic", own("discard-all", "wild-zap"), "card_wild_discard", "no color"),
        ("all-wild", own("skip"), "card_not_wild", "wild-zap"),
        ("classic", {f"c{n}": STORM for n in range(13)}, "too_many_cards", "at most 12"),
        ("classic", {f"c{n}": STORM for n in range(10**5)}, "too_many_cards", "at most 12"),
        ("classic", {"7": {"copies": 60}, "8": {"copies": 17}}, "deck_size", "a deck of 401"),
        ("classic", {str(n): {"copies": 0} for n in range(1, 10)}, "deck_size", "a deck of 37"),
        ("classic", own("skip", copies=30), "few_numbers", "76 numbers in a deck of 229"),
        ("all-wild", {"wild": {"copies": 28}}, "few_numbers", "28 plain wilds"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " not in value else "",
)
def test_h11_a_refusal_names_the_card_and_the_cause(edition, cards, reason, said):
    with pytest.raises(RulesError) as caught:
        Rules(edition, cards=cards)
    assert (caught.value.option, caught.value.reason) == ("cards", reason)
    assert said in str(caught.value)


def test_h11_the_limits_themselves_are_allowed():
    assert (
        len(Rules(shuffle_hands=False, cards={"7": {"copies": 60}, "8": {"copies": 17}}).deck)
        == 400
    )
    assert len(Rules("all-wild", cards={"wild": {"copies": 29}}).deck) == 87
    twelve = {f"wild-{letter * 16}": STORM for letter in "abcdefghijkl"}
    game = position(Rules(cards=twelve), f"wild-{'a' * 16} red-1 red-2")
    make(game, f"play wild-{'a' * 16} red")
    assert counts(game) == [2, 4, 4]
