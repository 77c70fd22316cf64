"""`replay --browser`, `play --browser` and `join --bot`, by the routes that their pages use."""

import re
from pathlib import Path

import pytest
from cli.running import COMMAND, called, opened, started
from record.two_rounds import two_rounds
from serving import eventually

from drawfour.client import join
from drawfour.players import _replay

EXAMPLE = Path(__file__).parents[2] / "examples" / "client_bot.py"


def test_the_viewer_has_every_round_hand_and_review_and_stays_private(tmp_path):
    two_rounds().save(tmp_path / "game.jsonl")
    with opened(tmp_path, "replay", tmp_path / "game.jsonl", "--browser") as (link, http):
        assert link.endswith("/r/2")
        first, last = (http.get(f"/api/rounds/{n}").json() for n in (1, 2))
        assert first["frames"][0]["hands"] == [["red-1"], ["blue-2", "blue-3"]]
        assert (first["file"], last["seat"]) == ({"rounds": 2, "forfeit": None}, 1)
        assert last["file"]["forfeit"] == {"seat": 1, "cause": "took more than 5 s"}

        def review(seat):
            path = f"/api/rounds/1/review?seat={seat}"
            eventually(lambda: http.post(path).json()["review"])
            return http.post(path).json()["review"]

        assert [each["chance"] for each in review(0)["chances"]] == [1]
        assert review(1)["chances"] == []
        assert http.post("/api/rounds/1/review?seat=2").status_code == 400
        assert [http.get(f"/api/rounds/{n}").status_code for n in (0, 3)] == [404, 404]

        made = http.post("/api/tables", json={"name": "Ada", "profile": {}})
        assert (made.status_code, "set-cookie" in made.headers) == (201, False)
        invitation = http.get(f"/api/tables/{made.json()['code']}/invitation").json()
        assert (invitation["can_open"], invitation.get("internet")) == (False, None)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda text: text.replace('"seat":1,"cause"', '"seat":2,"cause"'), "names a seat"),
        (lambda text: re.sub(r',{"type":"turn",[^}]*}', "", text, count=1), "somebody's turn"),
        (lambda text: text.replace("took", "x" * 300), "length <= 300"),
        (lambda text: text.replace("Ada", "\\ud800"), "surrogate"),
        (lambda text: text.partition("\n")[0], "No round is recorded"),
        (lambda text: text + " " * 2**25, "at most 32 MiB"),
        (lambda text: text, "shows rounds of under 1 moves"),
    ],
)
def test_a_damaged_or_huge_record_is_refused_by_name(capsys, monkeypatch, tmp_path, change, said):
    monkeypatch.setattr(_replay, "_MOST_STEPS", 1 if "under" in said else 10)
    (file := tmp_path / "game.jsonl").write_text(change(two_rounds().dumps()))
    status, out, err = called(capsys, "replay", file, "--browser")
    assert (status, out) == (2, "")
    assert err.startswith(f"drawfour: {file}: ")
    assert said in err


def test_one_command_seats_a_bot_in_the_browser_and_another_joins_by_the_link(tmp_path):
    with opened(tmp_path, "play", "--bots", EXAMPLE, "--browser") as (link, http):
        table, _, key = link.partition("#seat=")
        token = http.post(f"/api/tables/{table[-6:]}/return", json={"key": key}).json()["token"]

        def seated():
            with join(table) as watcher:
                return len(watcher.about["players"]) == 3

        with started([*COMMAND, "join", table, "--bot=easy", "--name=Second"]):
            eventually(seated)
            with join(table, token=token) as host:
                host.send("start")
                for view in host.views(timeout=60):
                    moved = {e["seat"] for e in view.events if e["type"] in ("play", "draw")}
                    if moved >= {1, 2}:
                        break
                    if view.turn == view.seat:
                        host.move("draw" if "draw" in view.moves else view.moves[0])
                assert host.names == ["Player", "client_bot", "Second"]
                assert host.about["settings"]["turn_seconds"] == 0
