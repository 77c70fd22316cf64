"""In the terminal, a card of one's own is called what was typed."""

import json

import pytest
from cli.test_commands import called
from cli.test_interface import roomy, session

from drawfour import Rules
from drawfour.record import Record


def rules_with(name, symbol="zap"):
    return Rules(cards={symbol: {"copies": 1, "effect": "plain", "name": name, "dare": "next"}})


@pytest.mark.parametrize(
    "name",
    ["Grandma's Revenge", "Буря", "7 Up", "[red]!", "Uno Reverse", "Pass it on", "a b c " * 6],
)
def test_it_is_shown_and_played_by_its_name(name):
    # A line that begins with a number chooses from the list.
    for typed in f"play {name}" if name[0].isdigit() else name, f"red {name}":
        moves, shown = session(roomy(rules_with(name), "red-zap red-7 red-reverse"), typed)
        assert moves[0] == "0: play red-zap"
        assert f"Red {name.strip()}" in " ".join(shown.split())


@pytest.mark.parametrize(
    ("name", "full"), [("Red Alert", "Wild Red Alert"), ("Wild Thing", "Wild Thing")]
)
def test_a_wild_is_not_taken_for_the_plain_one(name, full):
    moves, shown = session(roomy(rules_with(name, "wild-zap"), "wild wild-zap"), f"{full} blue")
    assert moves[0] == "0: play wild-zap blue"
    assert f"play {full}" in shown


def test_two_of_one_name_are_told_apart_by_their_symbols():
    moves, shown = session(roomy(rules_with("7"), "red-zap red-7"), "red 7", "red-zap")
    assert "could be any of red-7, red-zap." in shown
    assert moves[0] == "0: play red-zap"


def test_a_record_keeps_the_name_and_the_dare_and_a_name_stays_text(capsys, tmp_path):
    rules, file = rules_with("Буря\x1b[2J"), tmp_path / "ours.jsonl"
    game, record = roomy(rules, "red-zap red-7"), Record(rules)
    record.add(game)
    record.save(file)
    kept = json.loads(file.read_text(encoding="utf-8").splitlines()[0])["rules"]
    assert Rules.from_dict(kept) == rules
    status, out, _ = called(capsys, "replay", file, "--verify")
    assert (status, "holds Red Буря?[2J" in out) == (0, True)
