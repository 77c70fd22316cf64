"""Bots as files, folders, classes and instances, and what a tournament leaves on disk."""

import csv
import json
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from arena.handed_in import PLAYING, REFUSED, bot, hand_in, with_helper, write
from cli.running import called, piped

from drawfour import Rules
from drawfour.arena import SimulationError, _bot_process, simulate, tournament
from drawfour.cli._contests import bots_in
from drawfour.cli._tournament import RunFiles, add_rows
from drawfour.record import Record

QUICK = ["--rounds", 2, "--seed", 1, "--workers", 1, "--set", "hand_size=2"]
EXAMPLE = Path(__file__).parents[2] / "examples" / "client_bot.py"


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_class_in_one_command(capsys, folder):
    hand_in(folder / "class 7b")
    flags = ["class 7b", "hard", *QUICK, "--csv", "grades.csv", "--record", "games", "--json"]
    status, out, err = called(capsys, "tournament", *flags)
    found = json.loads(out)
    assert (status, err) == (0, "")
    faults = dict.fromkeys(["Ada King", "Roe, Bo-Jo", "José Núñez", "=cmd", "colorsys", "hard"], 0)
    assert {b["name"]: b["faults"] for b in found["bots"]} == faults | {"hard.py": 12}

    causes = {each["name"]: each["cause"] for each in found["not_loaded"]}
    assert list(causes) == ["asks", "empty", "exits", "lost", "packed.zip", "two", "typo"]
    for cause, (_, said) in zip(causes.values(), REFUSED.values(), strict=True):
        assert said in cause

    grades = rows("grades.csv")
    assert list(grades[0]) == list(found["bots"][0])
    wins = {b["name"].replace("=", "'="): b["wins"] for b in found["bots"]}
    assert {row["name"]: int(row["wins"]) for row in grades} == wins

    index = rows("games/index.csv")
    assert len(index) == len(list(folder.glob("games/*.jsonl"))) == found["games"] == 42
    for row in index:
        record = Record.load(folder / "games" / row["file"])
        record.verify()
        (played,) = record.rounds
        names = [name.replace("=", "'=") for name in played.names]
        assert names == [row["seat_0"], row["seat_1"]]
        if played.forfeit:
            assert (names[played.forfeit["seat"]], row["forfeit"]) == ("hard.py", "hard.py")
            assert played.forfeit["cause"] == row["cause"] == r"raised KeyError('\x1b[2J\ud800')"
        else:
            assert row["winner"] == names[record.resume().round_winner]
    told = called(capsys, "replay", found["forfeits"][0]["record"])[1]
    assert "hard.py forfeits: it raised KeyError" in told

    (log,) = folder.glob("games/logs/*")
    assert (log.name, log.read_text("utf-8")[:12]) == ("José Núñez.log", "¡hola!¡hola!")
    assert not list(folder.glob("class 7b/**/*cpython*"))


def test_two_runs_with_one_seed_keep_their_files_apart(capsys, folder):
    for flags in [], [], ["--record=games"], ["--record=games"]:
        out = called(capsys, "tournament", "own_bots:Raises", "own_bots:Dice", *QUICK, *flags)[1]
    logs = [path.parent.relative_to(folder).as_posix() for path in folder.rglob("*Dice.log")]
    assert set(logs) <= {"logs-1", "logs-1-2", "games/logs", "games/run-2/logs"}
    assert len(logs) == 4
    for place in "faults-1", "faults-1-2", "games", "games/run-2":
        assert len(list(folder.glob(f"{place}/*.jsonl"))) == 2
    assert f"The logs are in {Path('games/run-2/logs')}" in out


def test_a_recorded_match_has_all_its_rounds():
    games, rules = [], Rules(hand_size=2, target=100)
    tournament(["easy", "easy"], rules, matches=1, seed=1, on_game=games.append)
    record = Record.loads(games[0]["record"])
    assert record.rounds[0].names == ["easy (seat 0)", "easy (seat 1)"]
    assert record.rounds[0].scores == [0, 0]
    assert len(record.rounds) > 1
    assert max(record.resume().scores) >= 100


def test_endless_loops_hold_nobody_up(folder, monkeypatch):
    write(folder, {"in/early.py": "while True: pass", "in/late.py": bot(thinking="while 1: pass")})
    monkeypatch.setattr(_bot_process, "_MOST_OVERRUNS", 2)
    found = tournament(["in/late.py", "easy"], rounds=6, seed=1, move_seconds=0.5, workers=1)
    assert "is out: it ran out of time in 2 games" in found["forfeits"][-1]["cause"]
    monkeypatch.setattr(_bot_process, "FILE_SECONDS", 0.1)
    with pytest.raises(
        SimulationError, match=r"early cannot be loaded\. As it was imported, it took"
    ):
        tournament(["in/early.py", "easy"], move_seconds=0.1)


@pytest.mark.parametrize("bots", ["Ada King,Roe, Bo-Jo", "Ada King/bot.py:Mine,easy"])
def test_a_simulation_gives_each_folder_its_own_helpers(capsys, folder, bots):
    write(folder, PLAYING)
    status, out, err = called(capsys, "simulate", "--bots", bots, *QUICK, "--json")
    assert (status, err, json.loads(out)["rounds"]) == (0, "", 2)


def test_commas_and_spaces_part_names_unless_a_path_has_them(folder):
    write(folder, {"a, b.py": "", "c d/bot.py": ""})
    found = bots_in("easy hard,a, b.py:Old, c d,no such.py,m:C")
    assert list(found) == ["easy", "hard", "a, b.py:Old", "c d", "no such.py", "m:C"]


NOTEBOOK = """
import json
from drawfour.arena import simulate, tournament

class Nth:
    def __init__(self, n=0):
        self.n, self.deal = n, None

    def choose(self, view):
        self.deal = self.deal or view.events[0]
        assert self.deal == view.events[0], "it was kept from another round"
        return view.moves[min(self.n, len(view.moves) - 1)] if view.turn == view.seat else None

ranked = tournament([Nth, Nth(1)], rounds=2, seed=1, workers=1)
runs = [simulate({"first": Nth, "second": Nth(1)}, rounds=4, seed=1, workers=w) for w in (0, 1)]
print(json.dumps([sorted(b["name"] for b in ranked["bots"]), ranked["forfeits"], *runs]))
"""


def test_classes_and_instances_play_from_code_that_no_process_can_import():
    done = subprocess.run([sys.executable, "-c", NOTEBOOK], capture_output=True, timeout=120)
    names, forfeits, here, apart = json.loads(done.stdout)
    assert (names, forfeits, here) == (["Nth", "Nth (2)"], [], apart)
    assert [each["name"] for each in here["bots"]] == ["first", "second"]


def test_what_is_no_bot_is_named():
    with pytest.raises(SimulationError, match="cannot go to another process"):
        simulate([threading.Lock(), "easy"])
    with pytest.raises(SimulationError, match="7 is not a class with a method choose"):
        simulate([7, "easy"], workers=0)


def test_the_clients_example_plays_in_a_contest():
    assert simulate([EXAMPLE, "easy"], rounds=2, workers=0)["bots"][0]["name"] == "client_bot"


def test_a_log_stops_at_its_limit_and_names_that_look_alike_get_their_own():
    files = RunFiles(None, 5)
    for name in "../a", "../a", "../a", "..?a":
        files.keep_printed(name, b"x" * 600_000)
    sizes = {path.name: path.stat().st_size for path in Path("logs-5").iterdir()}
    assert sizes == {"___a.log": 1_000_020, "___a_.log": 600_000}


def test_no_text_in_a_sheet_is_a_formula(folder):
    add_rows(folder / "a.csv", [["=a", "+a", "-a", "@a", "\t=a", "a;=b", 1.5]])
    wanted = """"'=a","'+a","'-a","'@a","'\t=a","a;=b",1.5\n"""
    assert (folder / "a.csv").read_text("utf-8-sig") == wanted


@pytest.mark.parametrize("flag", ["--csv=own_bots.py/a.csv", "--record=own_bots.py"])
def test_a_path_that_cannot_be_written_is_named(capsys, flag):
    status, out, err = called(capsys, "tournament", "easy", "easy", flag, *QUICK)
    assert (status, out) == (2, "")
    assert "Cannot save own_bots.py" in err


def test_a_person_plays_own_bots_and_a_fault_does_not_end_the_game(folder):
    write(folder, with_helper("Ada King", "import helper") | {"oops.py": bot(thinking="1 / 0")})
    flags = ["--bots", "Ada King,oops.py", "--seed=1", "--set=target=0", "--set=hand_size=3"]
    assert piped("play", *flags, "--record=game.jsonl", typed="quit\n")[0] == 0
    status, _, err = piped("play", "--resume=game.jsonl")
    assert (status, "has 2 bots of your own to name with --bots" in err) == (2, True)
    status, out, err = piped("play", "--resume=game.jsonl", *flags[:3], typed="1\n" * 2000)
    assert (status, "the match!" in out, "Ada King (own)" in out) == (0, True, True)
    assert "oops raised ZeroDivisionError('division by zero'). normal makes this move" in err
    assert "Ada King" not in err
