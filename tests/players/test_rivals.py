"""The characters: their habits, stars and records, and the manual's table of them."""

import json
import re
from pathlib import Path

import pytest
from players.test_export import bring, file_of, newcomer, no_worker, play  # noqa: F401

from drawfour import Game, Rules
from drawfour.bots import LEVELS
from drawfour.bots.fast import table_bot
from drawfour.bots.habits import HABITS, by_habit
from drawfour.engine import EDITIONS
from drawfour.players._story import Deeds, Story
from drawfour.players.solo._feats import FEATS
from drawfour.table import CAST, RIVALS, FinishedRound, Player

PILE = "yellow-1 yellow-2 yellow-3 yellow-4 yellow-6 yellow-8 green-3 green-4 green-6 green-8 " * 2


def flip_cards(*patterns):
    deck = [str(card) for card in Rules("flip").deck]
    return " ".join(next(card for card in deck if re.search(each, card)) for each in patterns)


LIGHT = {"discards": flip_cards(r"red-5/.*\d"), "draw": flip_cards("green-1/", "green-2/")}
DARK = LIGHT | {"discards": flip_cards("/pink-5"), "side": "dark"}
MOTH = flip_cards("/pink-flip", "/pink-1", "/teal-2") + " | " + flip_cards("/teal-3")
WILDS = {"discards": "wild", "draw": "wild wild wild wild wild"}


def staged(name, hands, **more):
    more = {"discards": "red-5", "draw": PILE} | more
    return Game.from_position(RIVALS[name].rules, hands=hands.split(" | "), seed=1, **more)


def test_the_cast_is_whole():
    assert [rival.habit for rival in RIVALS.values()] == list(HABITS)
    assert [feat for rival in RIVALS.values() for feat in rival.feats] == list(FEATS)
    assert all(len(rival.feats) == 2 and len(rival.says) >= 9 for rival in RIVALS.values())
    assert all({"again", "won", "lost"} <= each.says.keys() for each in CAST.values())


def test_the_manual_lists_each_rival_with_its_table_habit_and_feats():
    manual = (Path(__file__).parents[2] / "docs/ladder.md").read_text(encoding="utf-8")
    rows = [row.split(" | ") for row in re.findall(r"^\| ([A-Z]\w+ \|.*) \|$", manual, re.M)]
    assert [(row[0], row[1], tuple(re.findall(r"`(\w+)`", row[2]))) for row in rows] == [
        (rival.name, rival.words["topic"], rival.bots) for rival in RIVALS.values()
    ]
    wins = [int(row[4].rstrip("%")) for row in rows]
    assert wins == sorted(set(wins), reverse=True)


@pytest.mark.parametrize(
    ("name", "hands", "more", "expected"),
    [
        ("Pip", "red-1 blue-2 | blue-1", {}, "play red-1"),
        ("Pip", "blue-5 green-2 | blue-1", {}, "play blue-5 uno"),
        ("Waffles", "red-draw2 red-1 blue-2 | blue-1", {}, "play red-1"),
        ("Bongo", "wild wild-skip wild-draw4 | wild | wild", WILDS, "play wild-skip"),
        ("Bongo", "wild-target2 " * 3 + "| wild | wild wild", WILDS, "play wild-target2 @2"),
        ("Otto", "red-7 red-1 red-2 | " + "blue-1 blue-2 blue-3 " * 2, {}, "play red-7 @1"),
        ("Sprocket", "red-1 red-2 blue-skip | blue-1 blue-2 blue-3", {}, "play blue-skip"),
        ("Luna", MOTH, DARK, "play pink-1"),
        ("Billy", "wild green-1 blue-2 blue-3 | blue-1", {}, "play wild green"),
        ("Billy", "wild blue-1 blue-2 blue-3 | blue-1", {}, "play wild blue"),
        ("Slick", "wild-draw4 red-1 red-2 red-3 red-4 | blue-1 blue-2", {}, "play wild-draw4"),
        ("Slick", "wild-draw4 red-1 blue-2 blue-3 | blue-1", {}, "play red-1"),
        ("Gnash", "red-draw2 wild-draw10 blue-1 | blue-2", {}, "play wild-draw10"),
    ],
)
def test_a_habit_holds_whatever_the_dice_say(name, hands, more, expected):
    rival, game = RIVALS[name], staged(name, hands, **more)
    moves = [
        by_habit(rival.habit, table_bot(rival.bots[0], n), game.view(0), None) for n in range(9)
    ]
    assert all(str(move).startswith(expected) for move in moves if expected != "play blue-5 uno")
    if name == "Pip":
        assert any(move.uno for move in moves) == expected.endswith("uno")
    game.apply(moves[0])


@pytest.mark.parametrize("hand", ["blue-1 blue-2", "blue-1"])
def test_the_duchess_never_challenges(hand):
    game = staged("Duchess", "wild-draw4 " + "red-1 red-2 red-3 red-4 red-6 " * 2 + f"| {hand}")
    game.apply("play wild-draw4 red")
    for habit, expected in (None, {"accept", "challenge"}), ("never_challenges", {"accept"}):
        bots = (table_bot("normal", seed) for seed in range(20))
        assert {by_habit(habit, bot, game.view(1), None).action for bot in bots} == expected


@pytest.mark.parametrize("habit", HABITS)
def test_a_rival_plays_legally_when_its_table_is_changed_to_any_edition(habit):
    for seed, edition in enumerate(EDITIONS):
        game, bot = Game(Rules(edition, "official"), 3, seed=seed), table_bot("normal", seed)
        for _ in range(40):
            if game.turn is not None:
                view = game.view(game.turn)
                move = by_habit(habit, bot, view, None)
                assert move.marked(None, False) in view.moves
                game.apply(move)


def test_a_table_gives_a_rival_its_habit(club):
    seat = club.person("Ana").host(rival="Pip")
    club.stage("red-1 blue-2 blue-3", "red-draw2 green-9", draw=PILE)
    assert seat.move("play red-1") == "ack"
    club.wait(60, lambda: len(club.game.hands[1]) < 2)
    assert "play red-draw2" in [step.get("move") for step in club.game._log.steps]


def earned(name, hands, *moves, **more):
    game = staged(name, hands, **more)
    for move in moves:
        seat, _, move = move.rpartition(": ")
        game.apply(move, int(seat) if seat else None)
    if game.turn is not None:
        game.call_time()
    steps, seats = game._log.steps, list(range(game.players))
    players = [Player(seat, "", 0, "easy" if seat else None) for seat in seats]
    deeds = Deeds(FinishedRound("", 0, 1, {}, steps, players, seats), Story(steps), 0)
    return " ".join(feat for feat in RIVALS[name].feats if FEATS[feat](deeds))


FOUR, TWO = "play wild-draw4 red", "play red-draw2"
FLIPPING = flip_cards("red-flip/", "/teal-skipall") + " | " + flip_cards("blue-2/", "blue-3/")


@pytest.mark.parametrize(
    ("feats", "name", "hands", "moves"),
    [
        ("", "Pip", "red-1 | red-2", "play red-1"),
        (
            "catch",
            "Pip",
            "red-1 blue-9 blue-8 | red-2 red-3",
            "play red-1, play red-2, 0: catch @1",
        ),
        ("wild_finish", "Pip", "red-1 wild | blue-2", "play red-1 uno, draw, play wild red"),
        ("", "Pip", "red-1 wild | blue-2", "play red-1, draw, play wild red"),
        (
            "topping last_course",
            "Waffles",
            "red-draw2 wild-draw4 | red-draw2 red-1",
            f"{TWO}, {TWO}, {FOUR}",
        ),
        ("", "Waffles", "red-1 | red-2", "play red-1"),
        ("in_reserve", "Bongo", "wild-skip | wild", "play wild-skip"),
        ("", "Bongo", "wild | wild", "play wild"),
        (
            "good_swap",
            "Bongo",
            "wild-swap wild wild wild | wild",
            "play wild-swap @1, play wild, play wild",
        ),
        ("", "Bongo", "wild-swap wild wild | wild", "play wild-swap @1, play wild, play wild"),
        (
            "only_gains",
            "Otto",
            "red-7 blue-1 blue-2 blue-3 | red-1",
            "play red-7 @1, draw, play red-1",
        ),
        ("vanishing", "Otto", "red-0 | red-1", "play red-0"),
        ("", "Otto", "red-7 blue-1 | red-1", "play red-7 @1, draw, play red-1"),
        ("hands_off parting_shot", "Sprocket", "red-hit2 | red-1", "play red-hit2"),
        ("", "Sprocket", "red-2 | red-1", "draw, play red-1"),
        ("late_flip both_sides", "Luna", FLIPPING, "play red-flip, draw, play teal-skipall"),
        ("", "Luna", flip_cards("red-skip/") + " | " + flip_cards("red-2/"), "play red-skip"),
        ("jump", "Billy", "red-1 red-1 | blue-2", "play red-1, 0: play red-1"),
        (
            "jump two_jumps",
            "Billy",
            "red-1 red-1 red-2 | red-2 blue-2 blue-3 | blue-4",
            "play red-1, 0: play red-1, play red-2, 0: play red-2",
        ),
        (
            "called_bluff",
            "Slick",
            "red-1 blue-9 | wild-draw4 red-2",
            f"play red-1, {FOUR}, challenge",
        ),
        ("", "Slick", "red-1 blue-9 | wild-draw4 blue-2", f"play red-1, {FOUR}, challenge"),
        ("late_four", "Slick", "wild-draw4 | red-1", FOUR),
        (
            "knockout sixteen",
            "Gnash",
            "wild-draw6 wild-draw10 red-1 | wild-draw6 " + "blue-1 blue-2 " * 2,
            "play wild-draw6 red, play wild-draw6 red, play wild-draw10 red, accept",
        ),
        ("", "Gnash", "red-1 | red-2", "play red-1"),
        ("trump", "Duchess", "red-draw2 wild-draw4 | red-draw2 red-1", f"{TWO}, {TWO}, {FOUR}"),
        (
            "two_returns",
            "Duchess",
            "red-draw2 red-skip red-skip | red-reverse red-reverse red-1",
            f"{TWO}, play red-reverse, play red-skip, play red-reverse, play red-skip",
        ),
    ],
)
def test_a_feat_is_earned_by_what_it_says(feats, name, hands, moves):
    more = {"Bongo": WILDS, "Luna": LIGHT, "Gnash": {"draw": PILE + "red-2 red-3 red-4"}}
    assert earned(name, hands, *moves.split(", "), **more.get(name, {})) == feats


def standing(person, name):
    known = person.get("/api/cast")[name]
    return known["wins"], known["losses"], known["feats"]


def beat_pip_on_a_wild(person):
    seat, club = person.host(rival="Pip"), person.club
    club.stage("red-skip wild", "blue-1 blue-2", draw=PILE)
    assert seat.move("play red-skip uno") == seat.move("play wild red") == "ack"
    club.now += 1
    return seat


def test_stars_and_the_record_are_kept_and_a_star_is_news_once(either_club):
    ana = either_club.person("Ana")
    assert standing(ana, "Pip") == (0, 0, [])
    beat_pip_on_a_wild(ana)
    assert ana.rounds[0]["unlocks"][0] == {"kind": "look", "item": RIVALS["Pip"].look}
    either_club.finish(beat_pip_on_a_wild(ana), winner=1)
    assert standing(ana, "Pip") == (2, 1, ["wild_finish"])
    told = [(played["met"], played["lost_to"], played["feats"]) for played in ana.rounds]
    assert told == [(["Pip"], "Pip", []), (["Pip"], None, []), (["Pip"], None, ["wild_finish"])]


def test_a_rival_who_was_beaten_before_the_count_began_has_the_first_star(club):
    ana = newcomer(club)
    old = json.dumps({"look": 0, "beaten": ["Pip"]})
    club.run(club.store.transact(lambda sql: sql("UPDATE profiles SET details = ?", old)))
    assert standing(ana, "Pip") == (1, 0, [])
    club.finish(ana.host(rival="Pip"))
    assert standing(ana, "Pip") == (2, 0, [])


def test_each_level_brings_its_own_regulars_every_time(club):
    ana, company = club.person("Ana"), []
    for level in [*LEVELS[1:], *LEVELS[1:]]:
        ana.host(bots=[level] * 2, look=11)
        company.append(" ".join(player.name for player in club.players[1:]))
    assert company == ["Echo Comet", "Tango Pickle", "Truffle Pixel", "Pepper Ziggy"] * 2


def test_a_record_is_of_rounds_alone_with_bots_and_not_against_a_partner(club):
    ana = club.person("Ana")
    seat = ana.host(bots=["normal"] * 3, look=11, rules={"teams": True})
    club.finish(seat, winner=2)
    club.finish(seat, winner=1)
    club.finish(ana.host(bots=["normal"]), club.person("Bo").join(look=10))
    records = [standing(ana, name)[:2] for name in ("Tango", "Pickle", "Biscuit")]
    assert records == [(1, 1), (0, 0), (1, 0)]
    assert ana.profile["form"] == {"rounds": 3, "wins": 2, "even_wins": 1.33, "doubts": []}


def test_two_phones_records_add_up_once_and_go_with_the_profile(club):
    old, new = club.person("Ana"), club.person("Ana")
    club.finish(beat_pip_on_a_wild(old), winner=1)
    old.post("/api/profile/tip", round=old.rounds[1]["id"])
    club.finish(new.host(rival="Pip"))
    for _ in range(2):
        bring(new, file_of(old))
        assert standing(new, "Pip") == (2, 1, ["wild_finish"])
        assert new.profile["form"]["doubts"] == old.profile["form"]["doubts"] != []
    bring(old, file_of(new))
    assert old.get("/api/cast") == new.get("/api/cast")
    for person in old, new:
        person.post("/api/profile/delete", sure=True)
    assert standing(new, "Pip") == (0, 0, [])
    assert "wild_finish" not in club.everything()


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"feats": ["juggling"]}, "newer_export"),
        ({"wins_over": {"Nobody": 1}}, "newer_export"),
        ({"losses_to": {"Pip": -1}}, "damaged_export"),
    ],
)
def test_a_file_with_a_record_that_cannot_be_is_refused(club, change, code):
    ana = newcomer(club)
    assert bring(ana, json.dumps(json.loads(file_of(ana)) | change))["code"] == code
