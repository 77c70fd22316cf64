"""Getting a profile, changing it, moving it, exporting it and deleting it."""

import json
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from drawfour.cli import main
from drawfour.record import Record
from drawfour.store import StoreError

DAY = 86400


def shown(device, player):
    return next(p for p in device.table["players"] if p["id"] == player.id)


def test_a_table_needs_no_profile_and_makes_none_unasked(club):
    ada = club.person("Ada")
    device = ada.host(profile=None, bots=["easy"])
    club.finish(device)
    assert (ada.token, ada.profile, shown(device, device)["profile"]) == (None, "no_profile", None)
    assert club.select("SELECT count(*) FROM rounds") == [(0,)]


def test_the_first_game_brings_a_profile_that_later_games_keep(either_club):
    ada = either_club.person("Ada")
    first = ada.host()
    second = ada.host(name="Player")
    assert ada.profile["name"] == shown(second, second)["name"] == "Ada"
    assert ada.profile["look"] == shown(first, first)["look"] == shown(second, second)["look"]
    ada.host(name="Addie", profile={"rename": True})
    assert ada.profile["name"] == "Addie"
    assert either_club.select("SELECT count(*) FROM profiles") == [(1,)]


@pytest.mark.parametrize(("origin", "secure"), [("http", False), ("https", True)])
def test_the_cookie_is_kept_from_scripts_and_other_sites(club, origin, secure):
    reply = club.person("Ada").request(
        "POST", f"{origin}://club.test/api/profile/open", json={"name": "A"}
    )
    cookie = reply.headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert ("; secure" in cookie) == secure


def test_a_token_from_another_server_on_the_same_host_is_not_replaced(new_club):
    ada = new_club().person("Ada")
    ada.host()
    token, home = ada.token, ada.club
    ada.club = new_club()
    ada.host(name="Away")
    ada.club = home
    assert (ada.token, ada.profile["name"]) == (token, "Ada")


def test_a_second_seat_from_the_same_browser_is_somebody_elses(either_club):
    ada = either_club.person("Ada")
    host = ada.host()
    child = ada.join(name="Kit", profile={"rename": True})
    either_club.finish(host, child, winner=1)
    assert (shown(host, child)["name"], shown(host, child)["profile"]) == ("Kit", None)
    assert (ada.profile["name"], [r["won"] for r in ada.rounds]) == ("Ada", [False])


def test_past_the_limit_on_profiles_people_still_play(new_club):
    club = new_club(profiles_per_address=1)
    ada, bo = club.person("Ada"), club.person("Bo")
    host, guest = ada.host(), bo.join()
    assert (shown(host, guest)["name"], bo.profile) == ("Bo", "no_profile")
    assert bo.post("/api/profile/open", name="Bo") == "slow_down"


def test_a_change_shows_at_the_table_at_once(club):
    ada, bo = club.person("Ada"), club.person("Bo")
    host, guest = ada.host(), bo.join()
    assert ada.post("/api/profile", back="sunrise", name="Eve") == "still_locked"
    assert ada.profile["name"] == "Ada"
    club.finish(host, guest)
    ada.post("/api/profile", back="sunrise", theme="seaside", look=3, name="Addie")
    seen = shown(guest, host)
    assert (seen["name"], seen["look"]) == ("Addie", 3)
    assert seen["profile"] == {"level": 2, "back": "sunrise", "theme": "seaside"}


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 41}, "bad_name"),
        ({"look": 19}, "still_locked"),
        ({"look": -1}, "bad_request"),
        ({"theme": "sunrise"}, "bad_request"),
        ({"xp": 9000}, "bad_request"),
    ],
)
def test_a_bad_change_is_refused(club, change, code):
    ada = club.person("Ada")
    before = ada.post("/api/profile/open", name="Ada")
    assert ada.post("/api/profile", **change) == code
    assert ada.profile == before


def test_a_recovery_code_moves_the_profile_and_no_secret_is_stored(either_club):
    ada, phone, tablet = (either_club.person(name) for name in ("Ada", "", ""))
    either_club.finish(ada.host(bots=["easy"]))
    old, code = (ada.post("/api/profile/recovery-code")["code"] for _ in range(2))
    assert phone.post("/api/profile/recover", code=old) == "bad_recovery_code"
    typed = f" {code.lower().replace('-', ' ')}\n"
    assert phone.post("/api/profile/recover", code=typed) == ada.profile == phone.profile
    assert tablet.post("/api/profile/recover", code=code)["xp"] > 0
    stored = either_club.everything()
    assert not any(s in stored for s in (code, code.replace("-", ""), ada.token, phone.token))

    phone.post("/api/profile/recovery-code", sign_out_others=True)
    assert (ada.profile, tablet.profile, phone.profile["name"]) == (*["no_profile"] * 2, "Ada")


def test_guessing_recovery_codes_is_slowed_down(new_club):
    ada = new_club(wrong_codes_per_minute=3).person("Ada")
    answers = [ada.post("/api/profile/recover", code="BBBB") for _ in range(4)]
    assert answers == ["bad_recovery_code"] * 3 + ["slow_down"]


def test_history_comes_in_pages_and_the_export_has_it_all(club):
    ada = club.person("Ada")
    device = ada.host(bots=["easy"])
    for _ in range(23):
        club.finish(device)
    first = ada.get("/api/profile/rounds")
    rest = ada.get("/api/profile/rounds", before=first["rounds"][-1]["ended"])
    assert [(len(page["rounds"]), page["more"]) for page in (first, rest)] == [
        (20, True),
        (3, False),
    ]
    assert ada.get("/api/profile/rounds", before="nan") == "bad_request"

    exported = ada.get("/api/profile/export")
    assert exported["profile"] == ada.profile
    assert [r["id"] for r in exported["rounds"]] == [
        r["id"] for r in first["rounds"] + rest["rounds"]
    ]
    Record.loads(exported["rounds"][-1]["record"]).verify()


def test_deleting_a_profile_leaves_others_replays_whole_and_its_name_nowhere(either_club):
    club = either_club
    zeb, bo = club.person("Zebedee"), club.person("Bo")
    club.finish(zeb.host(bots=["easy"]))
    host, guest = bo.host(), zeb.join()
    assert guest.send("chat", text="I live on Quince Street") == "ack"
    assert guest.send("rename", name="Zebulon") == guest.send("leave") == "ack"
    guest = zeb.join()
    assert host.send("chat", text="Welcome back") == host.send("start") == "ack"
    club.play_out(host, guest)
    path = f"/api/rounds/{bo.rounds[0]['id']}"
    before, standing = bo.get(path), bo.profile
    assert host.send("start") == "ack"
    assert all(word in club.everything() for word in ("Zebedee", "Zebulon", "Quince"))

    assert zeb.post("/api/profile/delete", sure=False) == "bad_request"
    token = zeb.token
    assert zeb.post("/api/profile/delete", sure=True) == {}
    assert zeb.token is None
    zeb.token = token
    assert zeb.profile == "no_profile"
    after = bo.get(path)
    assert (after["frames"], bo.profile) == (before["frames"], standing)
    assert [player["name"] for player in after["players"]] == ["Bo", None]
    Record.loads(bo.request("GET", f"{path}/record").content).verify()
    assert club.select("SELECT count(*) FROM rounds") == [(1,)]

    # The table goes on, from memory and from its mended log, and never says the name again.
    club.play_out(host, guest)
    club.restart()
    again = host.again()
    assert [notice["text"] for notice in again.notices("chat")] == ["Welcome back"]
    assert [player["name"] for player in again.table["players"]] == ["Bo", "Player"]
    assert not any(word in club.everything() for word in ("Zebedee", "Zebulon", "Quince"))


@pytest.mark.parametrize("during_a_backup", [False, True])
def test_a_deleted_name_is_gone_from_the_files_of_a_running_server(
    new_club, tmp_path, during_a_backup
):
    def on_disk():
        # By another process: closing a file here would drop SQLite's locks on it.
        files = subprocess.run(["cat", *tmp_path.iterdir()], capture_output=True, check=True)
        return b"Zebedee" in files.stdout

    club = new_club(path=tmp_path / "db")
    zeb = club.person("Zebedee")
    club.finish(zeb.host(bots=["easy"]))
    assert on_disk()
    with closing(sqlite3.connect(tmp_path / "db")) as backup:
        if during_a_backup:
            backup.execute("BEGIN").execute("SELECT * FROM profiles").fetchall()
        assert zeb.post("/api/profile/delete", sure=True) == {}
        assert on_disk() == during_a_backup
    club.run(club.tables.beat())
    assert not on_disk()


def test_a_damaged_table_does_not_stop_a_deletion(club):
    zeb = club.person("Zebedee")
    zeb.host()
    club.run(
        club.store.transact(lambda sql: sql("UPDATE entries SET body = ?", b'{"name":Zebedee'))
    )
    club.restart()
    assert zeb.post("/api/profile/delete", sure=True) == {}
    assert "Zebedee" not in club.everything()


def test_what_is_old_expires_and_the_tallies_outlast_the_replays(either_club):
    club = either_club
    ada, idle = club.person("Ada"), club.person("Idle")
    club.finish(ada.host(bots=["easy"]))
    idle.host()

    def after(days):
        club.now += days * DAY
        club.chores()
        return idle.profile != "no_profile", ada.profile != "no_profile" and len(ada.rounds)

    assert [after(29), after(2), after(335)] == [(True, 1), (False, 1), (False, 0)]
    assert ada.profile["overall"]["wins"] == 1
    after(365)
    assert ada.profile == "no_profile"


def test_the_operator_hides_a_name_while_the_server_runs(new_club, tmp_path, capsys):
    club = new_club(path=tmp_path / "drawfour.sqlite3")
    rude, bo = club.person("Rude Name"), club.person("Bo")
    for _ in range(5):
        club.finish(*club.match(rude, bo))

    def names():
        board = bo.get("/api/leaderboard")["players"]
        replay = bo.get(f"/api/rounds/{bo.rounds[0]['id']}")
        return json.dumps([board, replay["players"], rude.host().table["players"]])

    assert names().count("Rude Name") == 3
    assert main(["hide-name", "rude  NAME", "--data", str(tmp_path)]) == 0
    rude.post("/api/profile", name="Rude Name 2")
    assert "Rude" not in names()
    assert rude.profile["hidden"]
    assert main(["hide-name", "Rude Name 2", "--undo", "--data", str(tmp_path)]) == 0
    assert names().count("Rude Name") == 3

    assert main(["hide-name", "Nobody", "--data", str(tmp_path)]) == 2
    assert main(["hide-name", "Bo", "--data", str(tmp_path / "none")]) == 2
    said = capsys.readouterr().err
    assert "No profile is called 'Nobody'" in said
    assert "There is no database" in said


@pytest.mark.parametrize("folder", ["format-2", "format-3"])
def test_profiles_of_every_format_still_open(new_club, tmp_path, folder):
    frozen = Path(__file__).parent / folder
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript((frozen / "database.sql").read_text(encoding="utf-8"))
    expected = json.loads((frozen / "expected.json").read_text(encoding="utf-8"))
    club = new_club(path=tmp_path / "db")
    ada = club.person("Ada")
    profile = ada.post("/api/profile/recover", code=expected["recovery_code"])
    assert {key: profile[key] for key in expected["profile"]} == expected["profile"]
    replay = ada.get(f"/api/rounds/{ada.rounds[0]['id']}")
    assert [player["name"] for player in replay["players"]] == expected["names"]
    assert replay["frames"][-1]["view"]["scores"] == expected["scores"]
    club.code = ada.rounds[0]["table"]
    assert club.watch().table["rated"]
    if "signed_out_device" in expected:
        review = ada.post(f"/api/rounds/{ada.rounds[0]['id']}/review")["review"]
        assert review.items() >= expected["review"].items()
        ada.token = expected["signed_out_device"]
        assert ada.post("/api/profile/open", name="Ada") == "signed_out"


@pytest.mark.parametrize(
    ("path", "body"), [("recovery-code", {"sign_out_others": True}), ("delete", {"sure": True})]
)
def test_a_device_that_loses_its_profile_is_told_before_it_gets_another(either_club, path, body):
    ada, phone = either_club.person("Ada"), either_club.person("Ada")
    ada.post("/api/profile/open", name="Ada")
    phone.post("/api/profile/recover", code=ada.post("/api/profile/recovery-code")["code"])
    ada.post(f"/api/profile/{path}", **body)
    assert phone.post("/api/tables", name="Ada", profile={}) == "signed_out"
    assert phone.profile == "no_profile"
    assert phone.post("/api/profile/open", name="Eve")["name"] == "Eve"


def test_a_deletion_reads_a_page_at_a_time_and_one_cut_short_can_be_finished(new_club, monkeypatch):
    club = new_club(chats_per_minute=1000)
    zeb, bo = club.person("Zebedee"), club.person("Bo")
    host, guest = bo.host(bots=["easy"]), zeb.join()
    assert guest.send("chat", text="Quince") == guest.send("leave") == "ack"
    for _ in range(80):
        club.finish(host)
    pages, transact = [], club.store.transact

    async def failing_in_the_end(work):
        def watched(sql):
            def counted(statement, *values):
                rows = sql(statement, *values)
                pages.extend([len(rows)] * ("FROM entries" in statement))
                return rows

            return work(counted)

        if pages.count(0) == 1 and len(pages) == pages.index(0) + 3:
            raise StoreError("disk full")
        return await transact(watched)

    with monkeypatch.context() as patch:
        patch.setattr(club.store, "transact", failing_in_the_end)
        assert zeb.post("/api/profile/delete", sure=True) == "not_saved"
    assert max(pages) == 50 < sum(pages) / 3
    assert zeb.post("/api/profile/delete", sure=True) == {}
    assert not any(word in club.everything() for word in ("Zebedee", "Zebulon", "Quince"))
