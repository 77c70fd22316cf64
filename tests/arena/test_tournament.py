import json
import os
import signal
import subprocess
import sys

import pytest
from cli.running import COMMAND, called, started
from serving import eventually

from drawfour import Rules
from drawfour.arena import SimulationError, simulate, tournament
from drawfour.record import Record

SHORT = Rules(hand_size=3, target=40)


def timeless(results):
    return results | {"bots": [bot | {"cpu_seconds": 0} for bot in results["bots"]]}


def test_all_line_ups_are_ranked_and_the_figures_add_up(capsys):
    flags = ["random", "hard", "own_bots:Rude", "--rounds", 20, "--seed", 1]
    status, out, _ = called(capsys, "tournament", *flags, "--workers", 2, "--json")
    found = json.loads(out)
    bots = found["bots"]
    assert (status, found["games"], found["forfeits"], bots[0]["name"]) == (0, 60, [], "hard")
    assert [bot["wins"] for bot in bots] == sorted((sum(b["beat"]) for b in bots), reverse=True)
    for n, bot in enumerate(bots):
        assert (bot["games"], bot["faults"], bot["cpu_seconds"] > 0) == (40, 0, True)
        assert bot["ci95"][0] < bot["win_rate"] == bot["wins"] / 40 < bot["ci95"][1]
        assert bot["beat"][n - 1] + bots[n - 1]["beat"][n] == 20
    alone = tournament(flags[:3], rounds=20, seed=1, workers=1)
    assert timeless(alone) == timeless(found)


@pytest.mark.parametrize("length", [{"rounds": 6}, {"matches": 6}])
def test_deals_are_paired_so_that_twins_come_out_exactly_even(folder, length):
    found = tournament(["own_bots:Notes"] * 3, SHORT, seats=3, workers=1, **length)
    assert [(bot["wins"], bot["faults"]) for bot in found["bots"]] == [(2, 0)] * 3
    first, second, third = (sorted(path.read_text().splitlines()) for path in folder.glob("hands*"))
    assert first == second == third


def test_a_match_goes_on_to_its_target(folder):
    tournament(["own_bots:Notes", "own_bots:Notes"], Rules(hand_size=2), matches=1, seed=1)
    assert all(len(path.read_text().splitlines()) > 2 for path in folder.glob("hands*"))


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "raised KeyError('two cards')"),
        ("Cheats", "made the illegal move 'play teal-5'"),
        ("Silent", "returned None on its turn"),
        ("Needy", "could not be made"),
        ("Dies", "ended its process with status 3"),
        ("Hangs", "took more than 2 s"),
    ],
)
def test_a_fault_forfeits_that_game_and_leaves_a_record(capsys, folder, bot, cause):
    flags = ["--rounds", 2, "--seed", 1, "--workers", 1, "--set", "hand_size=2"]
    flags += ["--move-seconds", 2] if bot == "Hangs" else []
    status, out, _ = called(capsys, "tournament", f"own_bots:{bot}", "own_bots:Dice", *flags)
    assert status == 0
    assert "1. own_bots:Dice 2 2 100.0% 34.2% to 100.0% 0" in " ".join(out.split())
    assert f"2. own_bots:{bot} 2 0 0.0% 0.0% to 65.8% 2" in " ".join(out.split())
    assert f"own_bots:{bot}, in game 1, {cause}" in out
    records = sorted(folder.glob("faults-1/*"))
    assert (len(records), records[0].name in out) == (2, True)
    Record.load(records[1]).verify()


def test_with_teams_a_win_counts_for_both_and_a_forfeit_against_both():
    bots = ["own_bots:Cheats", "easy", "easy", "easy"]
    found = tournament(bots, Rules(teams=True), seats=4, rounds=24, seed=1, workers=1)
    assert [(bot["wins"], bot["faults"]) for bot in found["bots"]] == [(16, 0)] * 3 + [(0, 24)]


def test_a_cluster_gives_the_same_results():
    if not os.environ.get("CI"):
        pytest.importorskip("distributed", reason="the cluster extra is not installed")
    from distributed import LocalCluster

    bots, given = ["own_bots:Raises", "easy"], {"rounds": 4, "seed": 1}
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=1, **settings) as cluster:
        on_cluster = tournament(bots, cluster=cluster.scheduler_address, **given)
    assert timeless(on_cluster) == timeless(tournament(bots, **given))


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_ctrl_c_keeps_the_results_and_no_bot_outlives_its_tournament(folder, how):
    flags = ["own_bots:Stalls", "random", "--move-seconds=600", "--workers=1", "--set=hand_size=2"]
    with started(
        [*COMMAND, "tournament", *flags, "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts its background jobs deaf to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        eventually(lambda: list(folder.glob("stalled-*")))
        os.killpg(process.pid, getattr(signal, how))
        # The bots hold the pipe of errors open for as long as they live.
        out, err = process.communicate(timeout=60)
    assert b"Traceback" not in err
    if how == "SIGINT":
        found = json.loads(out)
        assert (process.returncode, found["interrupted"], found["forfeits"]) == (130, True, [])
        assert 0 < found["games"] == sum(bot["wins"] for bot in found["bots"]) < 40


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("hard", "2 seats need from 2 to 100 bots, not 1"),
        ("hrad easy", "Did you mean hard?"),
        ("nowhere:Bot easy", "Cannot import nowhere"),
        ("easy easy --rounds 2 --matches 2", "not allowed with"),
        ("easy easy --move-seconds nan", "A move has above 0"),
        ("easy easy --set teams=true", "teams needs 4"),
        ("easy " * 40 + "--seats 10", "line-ups; the most is 100,000"),
    ],
)
def test_bad_input_is_named(capsys, flags, said):
    status, out, err = called(capsys, "tournament", *flags.split())
    assert (status, out) == (2, "")
    assert said in err


def test_a_module_that_ends_its_process_cannot_end_ours(folder):
    (folder / "bomb.py").write_text("import os; os._exit(7)")
    with pytest.raises(
        SimulationError, match=r"bomb:Bot cannot be .* ended its process with status 7"
    ):
        tournament(["bomb:Bot", "easy"])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no groups of processes")
def test_what_a_hanging_bot_has_started_ends_with_it(folder):
    os.mkfifo(folder / "pipe")
    with os.fdopen(os.open(folder / "pipe", os.O_RDONLY | os.O_NONBLOCK), "rb", 0) as pipe:
        found = tournament(["own_bots:Delegates", "easy"], rounds=1, move_seconds=1, seed=1)
        assert "took more than" in found["forfeits"][0]["cause"]
        eventually(lambda: pipe.read() == b"")


def test_a_misspelled_bot_and_rules_by_name_are_refused_in_whole_sentences():
    with pytest.raises(SimulationError, match=r"Did you mean normal\?$"):
        tournament(["nrmal", "easy"])
    for run in tournament, simulate:
        with pytest.raises(TypeError, match=r"such as Rules\('flip'\), not 'flip'"):
            run(["easy", "easy"], "flip")
