"""No test in this folder can deal by real chance."""

import subprocess
import sys

import pytest
from browser.file_host import CLONE
from serving import ServerProcess

from drawfour import Game, Rules
from drawfour.engine.fast import Chance


def test_whatever_would_deal_by_real_chance_fails_its_test(tmp_path):
    for dealing in (
        lambda: Game(Rules(), 2),
        lambda: Chance().shuffle([1, 2, 3]),
        ServerProcess(tmp_path).start,
        lambda: subprocess.call([sys.executable, CLONE / "scripts" / "build_site.py", "--help"]),
    ):
        with pytest.raises(pytest.fail.Exception, match="real chance"):
            dealing()


def test_a_server_deals_the_named_cards_and_otherwise_red_numbers(shared_server):
    def dealt():
        made = shared_server.make_table(rules={"hand_size": 2}, bots=["easy"])
        with shared_server.connect(made["code"], made["token"]) as host:
            view = host.do("start")["view"]
            return view["hand"], view["top"]

    assert dealt() == (["red-0", "red-2"], "red-4")
    shared_server.deals("blue-skip wild", "green-1 green-2", top="yellow-7")
    assert dealt() == (["blue-skip", "wild"], "yellow-7")


def test_a_stopped_clock_runs_out_only_when_it_is_wound(shared_server):
    shared_server.stop_clock()
    made = shared_server.make_table(bots=["easy"], settings={"round_seconds": 600})
    with shared_server.connect(made["code"], made["token"]) as host:
        host.do("start")
        assert host.do("chat", text="Hello")["clock"]["round_ms"] == 600_000
        shared_server.wind_clock(601)
        assert host.until(lambda state: state["view"]["result"])["view"]["turn"] is None
