"""Real processes on SQLite: killed, stopped, backed up, and given an old release's database."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from server.crowd import Crowd
from serving import ServerProcess, environment
from websockets.exceptions import ConnectionClosed

FROZEN = Path(__file__).with_name("frozen")


def rows(data):
    with closing(sqlite3.connect(data / "drawfour.sqlite3")) as db:
        return db.execute("SELECT code, seq, body FROM entries").fetchall()


def test_kill_9_under_load_loses_no_acknowledged_move(tmp_path):
    with ServerProcess(tmp_path) as server, Crowd([server], tables=6) as crowd:
        for _ in range(3):
            crowd.plays_on()
            server.kill()
            server.start()
        crowd.plays_on()
    crowd.audit(rows(server.data))
    log = server.log.read_text()
    assert "Traceback" not in log
    stored = b"".join(path.read_bytes() for path in server.data.iterdir())
    for player in crowd.players:
        assert player.token not in log
        assert player.token.encode() not in stored


def test_sigterm_drains_and_tells_clients_to_come_back(tmp_path):
    with ServerProcess(tmp_path) as server, Crowd([server], tables=2) as crowd:
        crowd.plays_on()
        watcher = server.connect(crowd.players[0].code)
        server.process.terminate()
        assert server.process.wait(60) == 0
        with pytest.raises(ConnectionClosed) as closed:
            watcher.until(lambda state: False)
        assert closed.value.rcvd.code == 1012
        server.start()
        crowd.plays_on()
    crowd.audit(rows(server.data))
    assert "ERROR" not in server.log.read_text()


def backup(*arguments):
    command = [sys.executable, "-m", "drawfour", "backup", *map(str, arguments)]
    return subprocess.run(command, env=environment(), capture_output=True, text=True)


def test_a_backup_made_under_load_restores(tmp_path):
    restored = ServerProcess(tmp_path / "restored")
    restored.data.mkdir(parents=True)
    copy = restored.data / "drawfour.sqlite3"
    with ServerProcess(tmp_path / "live") as server, Crowd([server], tables=3) as crowd:
        crowd.plays_on()
        before = {player: dict(player.acked) for player in crowd.players}
        assert backup(copy, "--data", server.data).returncode == 0
        crowd.plays_on()
    for player in crowd.players:
        player.acked = before[player]
    crowd.audit(rows(restored.data))
    with restored, restored.connect(player.code, player.token) as client:
        assert client.state["view"]["seat"] == 2

    again = backup(copy, "--data", server.data)
    assert (again.returncode, "already exists" in again.stderr) == (2, True)
    missing = backup(tmp_path / "copy", "--data", tmp_path / "nothing")
    assert (missing.returncode, "no database" in missing.stderr) == (2, True)


def has_all_of(got, wanted):
    """Later releases may add keys."""
    if isinstance(wanted, dict):
        return all(has_all_of(got[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(got) == len(wanted) and all(map(has_all_of, got, wanted))
    return got == wanted


@pytest.mark.parametrize("file", sorted(FROZEN.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_a_frozen_database_of_each_format_opens_whole(tmp_path, file):
    server = ServerProcess(tmp_path, DRAWFOUR_EXPIRY_DAYS="1000000")
    server.data.mkdir()
    shutil.copyfile(file, server.data / "drawfour.sqlite3")
    seats = json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))
    assert len(seats) == 4
    with server:
        for seat in seats:
            with server.connect(seat["code"], seat["token"]) as client:
                assert has_all_of(client.state, seat["state"])
                assert client.ask("move", **seat["last_move"])["type"] == "ack"
                assert client.move(client.state["moves"][0])["type"] == "ack"
