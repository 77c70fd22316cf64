import importlib
import json
import os
import random
import signal
import subprocess
import sys
import time
from collections import Counter
from itertools import permutations

import pytest
from cli.running import COMMAND, called, environment, piped

from drawfour import Rules, arena
from drawfour.arena._plan import Plan, SimulationError, Totals, period, seating
from drawfour.arena._running import play_batch, play_by_views, play_fast
from drawfour.arena._simulate import summarize, wilson
from drawfour.record import Record

STRICT = ["--rulebook", "official", "--set", "shuffle_hands=false", "--set", "wild_draw=strict"]


@pytest.fixture
def simulate(capsys):
    def run(bots, rounds, *flags):
        flags = flags if "--cluster" in flags or "--workers" in flags else (*flags, "--workers", 1)
        return called(capsys, "simulate", "--bots", bots, "--rounds", rounds, "--seed", 1, *flags)

    return run


@pytest.fixture
def results(simulate):
    def run(*args):
        status, out, err = simulate(*args, "--json")
        assert status == 0, err
        return json.loads(out)

    return run


def test_the_json_adds_up(results):
    found = results("random,hard,random", 200)
    assert found["rounds"] == 200
    assert [bot["name"] for bot in found["bots"]] == ["random", "hard", "random"]
    assert max(found["bots"], key=lambda bot: bot["wins"])["name"] == "hard"
    for rates in found["bots"], found["seats"]:
        assert sum(rate["wins"] for rate in rates) == 200
        assert all(r["ci95"][0] < r["win_rate"] == r["wins"] / 200 < r["ci95"][1] for r in rates)
    assert sum(bar["rounds"] for bar in found["turns"]["histogram"]) == 200
    assert found["turns"]["histogram"][-1]["to"] >= found["turns"]["max"]


def test_the_table_has_the_same_figures(simulate, results):
    found = results("hard,random", 100, "--set", "stacking=same")
    status, out, err = simulate("hard,random", 100, "--set", "stacking=same")
    assert (status, err) == (0, "")
    assert out.startswith("100 rounds of classic, casual rules, stacking=same; seed 1.\n")
    assert f"{found['bots'][0]['wins']}   {found['bots'][0]['win_rate']:.1%}" in out
    assert f"{found['turns']['mean']:.1f} turns" in out
    assert f"First-seat advantage: {100 * found['seats'][0]['win_rate'] - 50:+.1f} points" in out


def test_a_run_without_a_seed_names_one_that_repeats_it(capsys):
    flags = ["simulate", "--bots", "easy,easy", "--rounds", 20, "--json"]
    first = called(capsys, *flags)[1]
    assert called(capsys, *flags, "--seed", json.loads(first)["seed"])[1] == first


@pytest.mark.parametrize("bots", ["hard,easy,random", "own_bots:Dice,own_bots:Seeded,normal"])
def test_results_do_not_depend_on_the_workers(results, bots):
    assert results(bots, 25, "--workers", 1) == results(bots, 25, "--workers", 2)


# Like torch, it has one generator, which starts anywhere and which a model draws on as it loads.
TORCH = """
import os, random
_generator = random.Random(os.urandom(8))
manual_seed, rand = _generator.seed, _generator.random
"""
NETWORK = """
import torch
WEIGHT = torch.rand()
class Bot:
    def choose(self, view):
        plays = [move for move in view.moves if move.action == "play"] or view.moves
        if view.turn == view.seat:
            return plays[int((WEIGHT + torch.rand()) * 1000) % len(plays)]
"""


@pytest.mark.parametrize("command", ["simulate --bots={},{}", "tournament {} {}"])
def test_a_seed_repeats_among_bots_that_use_the_usual_libraries(folder, command):
    pytest.importorskip("numpy")
    (folder / "torch.py").write_text(TORCH)
    (folder / "network.py").write_text(NETWORK)

    def run(workers):
        flags = command.format("own_bots:Usual", "network:Bot").split()
        flags += ["--rounds=24", "--seed=1", "--json", f"--workers={workers}"]
        status, out, err = piped(*flags, PYTHONHASHSEED=str(workers))
        assert (status, err) == (0, "")
        return [line for line in out.splitlines() if "cpu_seconds" not in line]

    assert run(1) == run(2) == run(3)


def test_with_no_workers_a_bot_plays_in_this_process_and_leaves_it_as_it_was(monkeypatch):
    before, seats = (random.Random.seed, list(sys.meta_path)), set()
    bot = importlib.import_module("own_bots").Seeded
    monkeypatch.setattr(bot, "choose", lambda _, view: seats.add(view.seat) or view.moves[0])
    arena.simulate(["own_bots:Seeded", "easy"], rounds=2, seed=1, workers=0, max_turns=5)
    assert (seats, random.Random.seed, sys.meta_path) == ({0, 1}, *before)


def test_a_cluster_gives_the_same_results(results):
    if not os.environ.get("CI"):
        pytest.importorskip("distributed", reason="the cluster extra is not installed")
    from distributed import LocalCluster

    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **settings) as cluster:
        for bots in "hard,random", "own_bots:Usual,easy":
            assert results(bots, 30, "--cluster", cluster.scheduler_address) == results(bots, 30)


def test_a_worker_of_another_version_refuses():
    with pytest.raises(SimulationError, match=r"but this is 0\.0"):
        play_batch(Plan(Rules(), ("easy", "easy"), 1, version="0.0"), 0, 1)


@pytest.mark.parametrize("teams", [False, True])
def test_both_paths_give_the_same_totals(teams):
    plan = Plan(Rules(teams=teams), ("hard", "random", "easy", "normal"), 2**64 - 1, most_turns=50)
    totals = play_fast(plan, 3, 22)
    assert totals == play_by_views(plan, 3, 22)
    assert 0 < totals.lengths.total() < 19
    assert totals.bot_wins.total() == totals.lengths.total() * (2 if teams else 1)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_every_seating_comes_equally_often_and_each_bot_has_each_seat_in_turn(players):
    seatings = [tuple(seating(players, n)) for n in range(period(players))]
    assert sorted(seatings) == list(permutations(range(players)))
    assert len({pair for row in seatings[:players] for pair in enumerate(row)}) == players**2


@pytest.mark.parametrize("players", [7, 8, 9, 10])
def test_a_short_run_at_a_large_table_mixes_the_neighbors(players):
    rounds = 200 * players
    pairs = Counter(tuple(seating(players, n)[:2]) for n in range(rounds))
    even = rounds / players / (players - 1)
    assert len(pairs) == players * (players - 1)
    assert even / 2 < min(pairs.values()) <= max(pairs.values()) < even * 1.6


def test_partners_stay_opposite_in_every_seating():
    seatings = Counter(tuple(seating(6, n, teams=True)) for n in range(period(6)))
    assert (len(seatings), len(set(seatings.values()))) == (48, 1)
    assert all(abs(row[seat] - row[seat + 3]) == 3 for row in seatings for seat in range(3))


def test_from_python_it_gives_what_the_command_prints(results):
    seen = []
    found = arena.simulate(
        ["hard", "easy"], rounds=30, seed=1, progress=lambda *at: seen.append(at)
    )
    assert (found, seen[-1]) == (results("hard,easy", 30), (30, 30))
    with pytest.raises(SimulationError, match="raised KeyError") as caught:
        arena.simulate(["own_bots:Raises", "easy"], seed=1)
    Record.loads(caught.value.fault["record"]).verify()
    with pytest.raises(SimulationError, match="Name the bots"):
        arena.simulate("hard,easy")


def test_four_random_players_take_about_as_many_turns_as_gouno_reports(results):
    mean = results("random,random,random,random", 1000, *STRICT)["turns"]["mean"]
    assert mean == pytest.approx(51, rel=0.15)


def test_a_round_that_never_ends_is_cut_off(simulate, results):
    flags = ("own_bots:Hoarder,own_bots:Hoarder", 2, "--max-turns", 150)
    found = results(*flags)
    assert (found["rounds"], found["cut_off"], found["turns"]) == (2, 2, None)
    assert [bot["wins"] for bot in found["bots"]] == [0, 0]
    assert "Cut off after 150 turns, with no winner: 2." in simulate(*flags)[1]


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("Raises", "raised KeyError('two cards')"),
        ("Cheats", "made the illegal move"),
        ("Silent", "returned None on its turn"),
        ("Needy", "could not be made"),
    ],
)
def test_a_faulty_bot_is_reported_with_its_record(simulate, folder, bot, said):
    status, out, err = simulate(f"normal,own_bots:{bot}", 50)
    assert (status, out) == (2, "")
    assert f"own_bots:{bot}, in seat" in err
    assert said in err
    (path,) = folder.glob("*.jsonl")
    assert path.name in err
    Record.load(path).verify()


def test_the_record_brings_the_fault_back_and_overwrites_nothing(simulate, folder):
    err = simulate("normal,own_bots:Raises", 50, "--workers", 2)[2]
    assert 'own_bots.py", line' in err
    (path,) = folder.glob("*.jsonl")
    view = eval(err.splitlines()[-1].strip())
    with pytest.raises(KeyError, match="two cards"):
        importlib.import_module("own_bots").Raises().choose(view)

    path.write_text("mine")
    assert simulate("normal,own_bots:Raises", 50)[0] == 2
    assert path.read_text() == "mine"
    assert len(list(folder.glob("*.jsonl"))) == 2


def test_a_worker_that_dies_is_reported():
    status, _, err = piped("simulate", "--bots", "own_bots:Dies,easy", "--workers", 2)
    assert status == 2
    assert "A worker ended its process with status 3" in err


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_prints_what_it_has(folder, workers):
    flags = ["--bots", "own_bots:Stalls,easy", "--workers", workers, "--json"]
    with (
        (folder / "errors").open("w") as errors,
        subprocess.Popen(
            [*COMMAND, "simulate", *flags],
            stdout=subprocess.PIPE,
            stderr=errors,
            env=environment(),
            start_new_session=True,
            # A shell starts its background jobs deaf to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
    ):
        deadline = time.monotonic() + 60
        while not list(folder.glob("stalled-*")) and time.monotonic() < deadline:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        found = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130
    assert found["interrupted"]
    assert 0 < found["rounds"] == sum(bot["wins"] for bot in found["bots"]) < 1000
    assert "Traceback" not in (folder / "errors").read_text()


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--bots", "hard"], "needs 2 to 10 names"),
        (["--bots", "hrad,easy"], "hard"),
        (["--bots", "hard,,easy"], "There is no bot"),
        (["--bots", "nowhere:Bot,easy"], "Cannot import nowhere"),
        (["--bots", "own_bots.py,easy"], "own_bots.py has several bots: Cheats, "),
        (["--bots", "own_bot.py,easy"], "Did you mean own_bots.py?"),
        (["--bots", "own_bots:Dise,easy"], "has no class"),
        (["--bots", "own_bots:Path,easy"], "not a class with a method choose"),
        (["--bots", "easy,easy", "--rounds", "0"], "--rounds: must be a whole number from 1"),
        (["--bots", "easy,easy", "--seed", "-1"], "--seed: must be a whole number from 0"),
        (["--bots", "easy,easy", "--workers", "many"], "--workers: must be a whole number"),
        (["--bots", "easy,easy", "--set", "teams=true"], "teams needs 4"),
    ],
)
def test_bad_input_is_named(capsys, flags, said):
    status, out, err = called(capsys, "simulate", *flags)
    assert (status, out) == (2, "")
    assert said in err


def test_a_cluster_without_dask_says_what_to_install(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = simulate("easy,easy", 1, "--cluster", "unused")
    assert status == 2
    assert "extra named cluster" in err


def test_wilson_intervals():
    assert wilson(81, 263) == pytest.approx([0.2553, 0.3662], abs=5e-5)
    assert wilson(0, 20) == pytest.approx([0, 0.1611], abs=5e-5)


def test_round_lengths_are_summed_up():
    totals = Totals(rounds=10, lengths=Counter({10: 5, 20: 4, 50: 1}))
    turns = summarize(Plan(Rules(), ("easy", "easy"), 1), totals, interrupted=False)["turns"]
    assert (turns["mean"], turns["median"], turns["p90"], turns["max"]) == (18, 10, 20, 50)
    # The lengths' standard deviation is 12.29.
    assert turns["ci95"] == pytest.approx([10.38, 25.62], abs=0.01)
    assert [bar["rounds"] for bar in turns["histogram"]] == [5, 0, 4, 0, 0, 0, 0, 0, 1]
