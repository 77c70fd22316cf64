"""Two real server processes on one PostgreSQL, under load, with each part failing in turn."""

import signal

import pytest
from server.crowd import Crowd
from serving import ServerProcess, eventually


@pytest.fixture
def nodes(tmp_path, postgres_url):
    flags = "--database", postgres_url
    with ServerProcess(tmp_path / "a", *flags) as a, ServerProcess(tmp_path / "b", *flags) as b:
        yield a, b
    assert "Traceback" not in a.log.read_text() + b.log.read_text()


@pytest.fixture
def sql(postgres_url):
    import psycopg

    def run(statement):
        with psycopg.connect(postgres_url, autocommit=True) as db:
            return db.execute(statement).fetchall()

    return run


@pytest.fixture
def recovers(nodes, sql):
    """Call it after a failure: play must go on. At the end the log is audited."""
    with Crowd(nodes, tables=6) as crowd:
        crowd.plays_on()
        yield lambda: print(f"Every player had moved again after {crowd.plays_on():.1f} s.")
    crowd.audit(sql("SELECT code, seq, body FROM entries"))


@pytest.mark.parametrize("victim", [0, 1])
def test_either_node_can_be_killed(nodes, recovers, victim):
    nodes[victim].kill()
    recovers()
    nodes[victim].start()
    nodes[1 - victim].kill()
    recovers()


def test_a_node_can_freeze_and_wake(nodes, recovers, sql):
    nodes[0].process.send_signal(signal.SIGSTOP)
    recovers()
    eventually(
        lambda: len(sql("SELECT 1 FROM nodes WHERE seen > now() - interval '6 seconds'")) < 2
    )
    nodes[0].process.send_signal(signal.SIGCONT)
    recovers()
    nodes[1].kill()
    recovers()


def test_postgres_can_crash_and_restart(nodes, recovers, postgres):
    postgres.stop()
    try:
        eventually(lambda: nodes[0].request("GET", "/healthz").status_code != 200)
        reply = nodes[0].request("GET", "/healthz")
        assert (reply.status_code, reply.json()["code"]) == (503, "not_saved")
    finally:
        postgres.start()
    recovers()
    eventually(lambda: nodes[0].request("GET", "/healthz").status_code == 200)


def test_the_listening_connections_can_drop(recovers, sql):
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    assert sql(f"SELECT pg_terminate_backend(pid) {listeners}") == [(True,), (True,)]
    recovers()


def test_chat_and_a_second_tab_cross_nodes(nodes):
    a, b = nodes
    made = a.make_table()
    code = made["code"]
    with (
        a.connect(code, made["token"]) as host,
        b.connect(code, b.take_seat(code)["token"]) as guest,
    ):
        host.do("chat", text="hello over there")
        guest.until(
            lambda state: any(n.get("text") == "hello over there" for n in state["notices"])
        )
        with b.connect(code, made["token"]) as second_tab:
            while (frame := host.receive())["type"] != "error":
                pass
            assert frame["code"] == "replaced"
            assert second_tab.ask("start")["type"] == "ack"


def test_a_timer_fires_once_and_the_other_node_takes_it_over(nodes, sql):
    a, b = nodes
    made = a.make_table(settings={"turn_seconds": 1}, rules={"opening": "number"})
    code = made["code"]
    with (
        a.connect(code, made["token"]) as host,
        b.connect(code, b.take_seat(code)["token"]) as guest,
    ):
        host.do("start")
        guest.until(lambda state: state["view"] and state["view"]["counts"] == [8, 8])
        a.kill()
        guest.until(lambda state: not guest.table["players"][0]["here"])
        guest.until(lambda state: sum(state["view"]["counts"]) >= 18)
    notices = [n["type"] for frame in guest.frames for n in frame.get("notices", [])]
    assert notices.count("timeout") == sum(guest.state["view"]["counts"]) - 14
