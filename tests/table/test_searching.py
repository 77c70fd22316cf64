"""`expert` thinks in a worker process, and `hard` moves rather than keep a table waiting."""

import asyncio
from types import SimpleNamespace

import endless
import pytest

from drawfour import Game, Rules
from drawfour.server.workers import _searchers
from drawfour.table import BotTurn


@pytest.fixture
def thinking(sitting):
    """An expert in seat 1 is about to think. Call it to wait for the move."""
    (host,) = sitting.seat(1, bots=["expert"], pace="instant")
    sitting.stage("red-1 blue-2", "red-9 red-8 blue-9", turn=1)

    async def moved():
        async with asyncio.timeout(120):
            while host.view["turn"] == 1:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    def wait():
        sitting.wait(0)
        sitting.run(moved())
        return sitting.tables.node.searchers

    return wait


def test_the_search_runs_in_another_process(thinking, monkeypatch):
    monkeypatch.setattr(_searchers, "PATIENCE_SECONDS", 100)
    searchers = thinking()
    assert (searchers.searches, searchers.fallbacks) == (1, 0)


def test_hard_moves_when_the_search_takes_too_long(thinking, monkeypatch):
    monkeypatch.setattr(_searchers, "PATIENCE_SECONDS", 0)
    assert thinking().fallbacks == 1


def test_hard_moves_when_the_workers_are_busy(thinking, monkeypatch):
    monkeypatch.setattr(_searchers, "_QUEUED_PER_WORKER", 0)
    searchers = thinking()
    assert (searchers.fallbacks, searchers._pool) == (1, None)


def test_each_search_gets_less_time_the_more_are_ahead_of_it():
    view = Game.from_position(Rules(), hands=["red-1 red-2", "blue-1"], discards="red-5").view(0)
    turn, jobs = BotTurn(0, None, "expert", 1, 1, 1), []

    def submit(think, turn, view, seconds):
        jobs.append((seconds, asyncio.Future()))
        pool.unfinished += 1
        return jobs[-1][1]

    pool = SimpleNamespace(submit=submit, unfinished=0)

    async def run():
        searchers = _searchers.Searchers()
        searchers._workers, searchers._pool = 1, pool
        searches = asyncio.gather(*(searchers.search(turn, view) for _ in range(50)))
        await asyncio.sleep(0)
        for _, job in jobs:
            job.set_result(_searchers._think(turn, view, 0))
        assert {move.action for move in await searches} <= {"play", "draw"}
        return searchers.cut_short, searchers.fallbacks

    assert asyncio.run(run()) == (50, 0)
    times = [seconds for seconds, _ in jobs]
    assert times == sorted(set(times), reverse=True)
    assert times[0] == _searchers.THINKING_SECONDS < sum(times) < _searchers.PATIENCE_SECONDS


def test_an_endless_search_costs_one_line_and_no_other_search(monkeypatch, caplog):
    monkeypatch.setattr(_searchers, "PATIENCE_SECONDS", 100)
    monkeypatch.setattr(_searchers, "THINKING_SECONDS", 0.01)
    monkeypatch.setattr(_searchers, "_NICENESS", 0)
    view = Game.from_position(Rules(), hands=["red-1 red-2", "blue-1"], discards="red-5").view(0)
    turn, searchers = BotTurn(0, None, "expert", 1, 1, 1), _searchers.Searchers()
    stuck = SimpleNamespace(choose=endless.deaf, choose_quickly=turn.choose_quickly)
    searchers._workers = 1

    async def run():
        searches = [asyncio.create_task(searchers.search(t, view)) for t in [stuck] + [turn] * 3]
        await asyncio.sleep(0)
        searches.pop(1).cancel()
        assert {move.action for move in await asyncio.gather(*searches)} <= {"play", "draw"}
        assert searchers._pool.unfinished == 0
        await searchers.close()

    asyncio.run(run())
    assert (searchers.searches, searchers.fallbacks) == (4, 1)
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [("WARNING", None)]


def test_a_search_that_ends_during_a_pause_does_not_land(sitting, monkeypatch):
    (host,) = sitting.seat(1, bots=["expert"], pace="instant")
    sitting.stage("red-1 blue-2", "red-9 red-8 blue-9", turn=1)
    done = asyncio.Event()

    async def search(turn, view):
        await done.wait()
        return "play red-9"

    monkeypatch.setattr(sitting.tables.node.searchers, "search", search)
    sitting.wait(0)
    assert host.send("pause", paused=True) == "ack"
    done.set()
    sitting.together(*sitting.tables.node._tasks)
    assert host.view["top"] == "red-5"
    host.send("pause", paused=False)
    sitting.wait(0)
    sitting.together(*sitting.tables.node._tasks)
    assert host.view["top"] == "red-9"
