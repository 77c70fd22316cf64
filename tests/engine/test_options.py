"""The decks, the table of options, and the rules that are refused."""

import pickle
from collections import Counter

import pytest

from drawfour import Game, Rules, RulesError
from drawfour.engine.rules._options import OPTIONS, PRESETS

EDITIONS = ("classic", "flip", "attack", "all-wild")
LIGHT, DARK = ("red", "yellow", "green", "blue"), ("pink", "teal", "orange", "purple")
NUMBERS = {str(n): (2, n) for n in range(1, 10)}
TWENTY = {"skip": (2, 20), "reverse": (2, 20)}


def faces(rules, side="light"):
    counted = Counter((str(f), f.points) for f in (getattr(card, side) for card in rules.deck))
    return {name: (count, points) for (name, points), count in counted.items()}


def colored(colors, symbols):
    return {f"{color}-{symbol}": each for color in colors for symbol, each in symbols.items()}


def test_the_classic_deck():
    symbols = NUMBERS | TWENTY | {"0": (1, 0), "draw2": (2, 20)}
    plain = colored(LIGHT, symbols) | {"wild": (4, 50), "wild-draw4": (4, 50)}
    assert faces(Rules(shuffle_hands=False)) == plain
    assert faces(Rules()) == plain | {"wild-shuffle": (1, 40)}
    full = Rules(blanks=["plain"] * 3)
    assert faces(full) == faces(Rules()) | {f"wild-blank{n}": (1, 40) for n in (1, 2, 3)}
    assert [len(r.deck) for r in (Rules(shuffle_hands=False), Rules(), full)] == [108, 109, 112]


def test_the_flip_deck():
    light = colored(LIGHT, NUMBERS | TWENTY | {"draw1": (2, 10), "flip": (2, 20)})
    assert faces(Rules("flip")) == light | {"wild": (4, 40), "wild-draw2": (4, 50)}
    symbols = {"draw5": (2, 20), "skipall": (2, 30), "reverse": (2, 20), "flip": (2, 20)}
    wilds = {"wild": (4, 40), "wild-drawcolor": (4, 60)}
    assert faces(Rules("flip"), "dark") == colored(DARK, NUMBERS | symbols) | wilds


def test_the_attack_deck():
    symbols = NUMBERS | TWENTY | {"hit2": (2, 20), "discardall": (1, 30), "trade": (1, 30)}
    wilds = {"wild": (4, 50), "wild-allhit": (2, 50), "wild-hitfire": (2, 50)}
    assert faces(Rules("attack")) == colored(LIGHT, symbols) | wilds


def test_the_all_wild_deck():
    copies = {"reverse": 14, "skip": 14, "draw2": 10, "skip2": 6, "draw4": 6, "target2": 4}
    specials = {f"wild-{name}": (n, 50) for name, n in (copies | {"swap": 4}).items()}
    assert faces(Rules("all-wild")) == specials | {"wild": (54, 20)}


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_rulebooks(edition):
    common = {
        "edition": edition,
        "hand_size": 7,
        "target": 500,
        "scoring": "winner",
        "shuffle_hands": edition == "classic",
        "blanks": [],
        "stacking": "off",
        **dict.fromkeys(["draw_until_playable", "seven_zero", "jump_in", "teams"], False),
        **dict.fromkeys(["same_number", "deflect", "play_on"], False),
        "mercy": 0,
        "cards": {},
    }
    assert Rules(edition).to_dict() == common | {
        "rulebook": "casual",
        "specials_match": False,
        "after_draw": "pass",
        "voluntary_draw": edition != "all-wild",
        "wild_draw": "free",
        "uno_penalty": 4,
        "opening": "ignore",
        "last_card": "any",
    }
    assert Rules(edition, "official").to_dict() == common | {
        "rulebook": "official",
        "specials_match": True,
        "after_draw": "pass" if edition == "attack" else "play",
        "voluntary_draw": True,
        "wild_draw": "free" if edition in ("attack", "all-wild") else "challenge",
        "uno_penalty": 2,
        "opening": "ignore" if edition == "all-wild" else "apply",
        "last_card": "no-swap" if edition == "attack" else "any",
    }


def test_the_no_mercy_deck_and_its_one_rulebook():
    symbols = NUMBERS | {"0": (2, 0), "draw4": (2, 20), "skipall": (2, 20)}
    symbols |= dict.fromkeys(["skip", "reverse", "draw2", "discardall"], (3, 20))
    copies = {"reversedraw4": 8, "roulette": 8, "draw6": 4, "draw10": 4}
    wilds = {f"wild-{name}": (n, 50) for name, n in copies.items()}
    assert faces(Rules("no-mercy")) == colored(LIGHT, symbols) | wilds
    changes = {
        "after_draw": "must-play", "voluntary_draw": False, "wild_draw": "free",
        "opening": "number", "stacking": "higher", "draw_until_playable": True, "seven_zero": True,
        "mercy": 25, "target": 1000, "shuffle_hands": False,
    }  # fmt: skip
    for rulebook in "casual", "official":
        named = {"edition": "no-mercy", "rulebook": rulebook}
        expected = Rules("classic", "official").to_dict() | changes | named
        assert Rules("no-mercy", rulebook).to_dict() == expected
        assert Rules("no-mercy", rulebook, draw_until_playable=True).to_dict() == expected


def test_a_number_may_be_numpys():
    numpy = pytest.importorskip("numpy")
    rules = Rules(hand_size=numpy.int64(5), cards={"7": {"copies": numpy.int8(3)}})
    assert repr(rules) == "Rules('classic', 'casual', hand_size=5, cards={'7': {'copies': 3}})"


def test_draw_until_playable_makes_play_the_default_after_a_draw():
    assert Rules(draw_until_playable=True).after_draw == "play"
    kept = Rules(draw_until_playable=True, after_draw="pass")
    assert kept.after_draw == "pass"
    assert Rules.from_dict(kept.to_dict(full=False)) == kept


def refused(make, *args, **options):
    with pytest.raises(RulesError) as caught:
        make(*args, **options)
    error = caught.value
    assert error.option in str(error)
    again = pickle.loads(pickle.dumps(error))
    assert (vars(again), str(again)) == (vars(error), str(error))
    return error.option, error.reason


BARRED = {
    "classic": [],
    "flip": [("cards", {"7": {"points": 9}})],
    "no-mercy": [("opening", "apply"), ("play_on", True), ("teams", True), ("mercy", 0)],
    "attack": [
        ("draw_until_playable", True),
        ("after_draw", "play"),
        ("after_draw", "must-play"),
        ("mercy", 15),
        ("mercy", 50),
    ],
    "all-wild": [
        ("seven_zero", True),
        ("jump_in", True),
        ("same_number", True),
        ("deflect", True),
        ("last_card", "number"),
        ("opening", "apply"),
        ("opening", "number"),
    ],
}


@pytest.mark.parametrize("rulebook", ["casual", "official"])
@pytest.mark.parametrize("edition", BARRED)
def test_each_value_is_refused_only_where_the_rules_say(edition, rulebook):
    barred = BARRED[edition].copy()
    if edition in ("attack", "all-wild", "no-mercy"):
        barred += [("wild_draw", "challenge"), ("wild_draw", "strict")]
    if edition != "classic":
        barred += [("shuffle_hands", True), ("blanks", ("swap",))]
    for name, option in OPTIONS.items():
        values = {
            "switch": [False, True],
            "number": [option.low, option.high] + [0] * option.optional,
            "cards": [{}, {"7" if edition != "all-wild" else "wild": {"points": 9}}],
            "choice": option.values,
            "list": [(), ("swap",)],
        }
        for value in values[option.kind]:
            if (name, value) in barred:
                assert refused(Rules, edition, rulebook, **{name: value}) == (
                    name,
                    "not_in_edition",
                )
            else:
                assert getattr(Rules(edition, rulebook, **{name: value}), name) == value


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("edition", ["no-pity", None, ["flip"]]),
        ("rulebook", ["house", 1]),
        ("uno_penalty", [-1, 11, True, 2.0, "2"]),
        ("hand_size", [1, 21, None]),
        ("target", [-1, 10001, 10**5000]),
        ("mercy", [-1, 1, 14, 51, False]),
        ("cards", [None, [], "zap"]),
        ("jump_in", [1, "true", None]),
        ("stacking", [True, "on", ["same"]]),
        ("blanks", ["swap", ["plain"] * 4, ["boom"], [["swap"]], None]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_value_outside_its_range_is_refused(name, values):
    for value in values:
        assert refused(Rules, **{name: value}) == (name, "bad_value")


def test_other_refusals():
    assert refused(Rules, jumpin=True) == ("jumpin", "unknown_option")
    assert refused(Rules.from_dict, {"self": 1}) == ("self", "unknown_option")
    assert refused(Rules, teams=True, scoring="lowest") == ("teams", "teams_lowest")
    assert refused(Rules, blanks=["swap", "plain", "swap"]) == ("blanks", "blank_repeated")
    assert refused(Rules, teams=True, play_on=True) == ("play_on", "not_together")
    assert refused(Rules, teams=True, mercy=20) == ("mercy", "not_together")
    assert refused(Rules, play_on=True, mercy=20) == ("mercy", "not_together")
    assert refused(Rules, hand_size=11, mercy=15) == ("mercy", "mercy_too_low")
    assert Rules(hand_size=10, mercy=15).mercy == 15
    for players in 1, 11, -2:
        assert refused(Game, Rules(), players) == ("players", "player_count")
    for players in 2, 3, 9:
        assert refused(Game, Rules(teams=True), players) == ("teams", "team_count")


def test_hands_must_leave_twenty_cards():
    assert len(Game(Rules(hand_size=11, shuffle_hands=False), 8, seed=1).draw_pile) == 19
    assert refused(Game, Rules(hand_size=9), 10) == ("hand_size", "deck_too_small")
    assert Game(Rules(hand_size=9, blanks=["plain"]), 10).players == 10


def test_a_misspelling_brings_the_nearest_word():
    with pytest.raises(RulesError, match=r"Did you mean seven_zero\?"):
        Rules(sevenzero=True)
    with pytest.raises(RulesError, match=r"Did you mean all-wild\?"):
        Rules("allwild")


@pytest.mark.parametrize("preset", PRESETS)
def test_presets_can_be_played(preset):
    assert Game(Rules(**PRESETS[preset]), 4).legal_moves()
