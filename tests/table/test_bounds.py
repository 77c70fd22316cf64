"""What one table may cost."""

import pytest
from table.sitting import Sitting

from drawfour.protocol import Refusal


def stored(sitting):
    ((size,),) = sitting.run(sitting.store.select("SELECT sum(length(body)) FROM entries"))
    return size


@pytest.fixture
def bounded():
    made = Sitting(table_bytes=60_000, round_moves=20)
    yield made
    made.close()


def test_a_change_that_changes_nothing_stores_only_its_id(sitting):
    host, *_ = sitting.seat(10)
    before = stored(sitting)
    assert host.send("lock", locked=False) == host.send("configure") == "ack"
    assert stored(sitting) - before < 200
    before = stored(sitting)
    host.send("lock", locked=False, id=None)
    assert stored(sitting) == before


def test_deals_do_not_each_repeat_the_chat(sitting):
    def cost_of_rounds():
        before = stored(sitting)
        for _ in range(10):
            sitting.stage("red-1", "blue-9")
            host.move("play red-1")
        return stored(sitting) - before

    host, _ = sitting.seat(2)
    quiet = cost_of_rounds()
    for n in range(50):
        host.send("chat", text=f"{n} " + "x" * 290)
    assert cost_of_rounds() < quiet * 2
    sitting.restart()
    assert len(host.again().notices("chat")) == 50


def test_a_tables_log_stops_growing_at_its_bound_also_across_restarts(bounded):
    host, _ = bounded.seat(2)
    for _ in range(3):
        bounded.stage("red-1", "blue-9")
        host.move("play red-1")
        bounded.restart()
        host = host.again()
    answers = [host.send("chat", text="x" * 300) for _ in range(150)]
    assert (answers[0], answers[-1], host.send("start")) == ("ack", *["table_used_up"] * 2)
    with pytest.raises(Refusal, match="as much as"):
        bounded.join("Late")
    for _ in range(20):
        host = host.again()
        bounded.wait(60)
    assert stored(bounded) < 60_000
    assert host.view["scores"] == [9, 0]


def test_a_round_that_nobody_ends_is_ended_by_points(bounded):
    host, guest = bounded.seat(2, rules={"opening": "number"})
    host.send("start")
    for turn in range(20):
        assert (host, guest)[turn % 2].move("draw") == "ack"
        bounded.wait(0)
    assert (host.view["result"]["reason"], len(host.notices("too_long"))) == ("time", 1)
