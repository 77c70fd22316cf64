"""Taking a downloaded file back in. The files in exports/ are frozen, one for each release."""

import json
import random
from pathlib import Path

import pytest

from drawfour.players.export import _reading, _splitting
from drawfour.players.export._splitting import Splitter
from drawfour.record import Record
from drawfour.server._routes import export as routes
from drawfour.server.workers._background import Background
from drawfour.store import StoreError

FROZEN = sorted((Path(__file__).parent / "exports").glob("*.json"))
DAY = 86400
PROGRESS = [
    "name",
    "look",
    "back",
    "theme",
    "xp",
    "level",
    "overall",
    "editions",
    "achievements",
    "unlocks",
]


@pytest.fixture(autouse=True)
def no_worker(request, monkeypatch):
    """Starting a process for each club would be most of the time."""

    async def run(self, work, *args):
        return work(*args)

    if "either_club" not in request.fixturenames:
        monkeypatch.setattr(Background, "run", run)


def newcomer(club, name="Player"):
    person = club.person(name)
    person.post("/api/profile/open", name=name)
    return person


def file_of(person):
    return person.request("GET", "/api/profile/export").content


def bring(person, file):
    return person.request("POST", "/api/profile/import", content=file).json()


def progress(person):
    profile = person.profile
    return {key: profile[key] for key in PROGRESS}


def tally(person):
    overall = person.profile["overall"]
    return overall["rounds"], overall["wins"]


def play(person, *winners, **table):
    device = person.host(bots=["easy"], **table)
    for winner in winners:
        person.club.finish(device, winner=winner)


def test_a_file_comes_back_whole_but_for_the_rating(either_club):
    club = either_club
    ada, bo = club.person("Adá"), club.person("Bo")
    device = ada.host(bots=["easy"], rules={"hand_size": 2}, settings={"round_seconds": 600})
    assert device.send("start") == "ack"
    club.play_out(device)
    club.finish(*club.match(ada, bo))
    play(ada, 0, 1, 0)
    play(ada, 1, lesson="classic")
    club.finish(ada.host(rival=ada.get("/api/ladder")["rivals"][0]["name"]))
    ada.post("/api/profile", back="sunrise", theme="seaside", look=7)
    ada.post(f"/api/rounds/{ada.rounds[0]['id']}/sharing", shared=True)
    others = bo.profile, bo.rounds, ada.profile, ada.rounds

    again = newcomer(club)
    assert bring(again, file_of(ada))["rounds"] == 7
    assert progress(again) == progress(ada)
    assert again.get("/api/ladder") == ada.get("/api/ladder")
    assert ada.profile["rated_rounds"] == 1
    assert [again.profile[key] for key in ("rating", "rated_rounds", "ratings")] == [1000, 0, []]
    for old, new in zip(ada.rounds, again.rounds, strict=True):
        assert new["id"] != old["id"]
        unrated = {"id": new["id"], "shared": False, "rating": None, "rating_change": None}
        assert new == old | unrated
        was, now = ada.get(f"/api/rounds/{old['id']}"), again.get(f"/api/rounds/{new['id']}")
        assert now == was | {"rated": False, "shared": False, "url": now["url"]}
        assert bo.get(f"/api/rounds/{new['id']}") == "no_such_round"
    kept = [json.loads(file_of(person))["rounds"][-1]["countdown"] for person in (ada, again)]
    assert kept[0] == kept[1] != []
    assert (bo.profile, bo.rounds, ada.profile, ada.rounds) == others


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.name)
def test_the_file_of_every_release_comes_in_once(club, path):
    file, ada = json.loads(path.read_bytes()), newcomer(club)
    told = file["profile"]
    for new in len(file["rounds"]), 0:
        assert bring(ada, path.read_bytes())["rounds"] == new
        for key in "name", "look", "back", "theme", "xp", "overall":
            assert ada.profile[key] == told[key]
    assert ada.progress == {a["name"]: a["progress"] for a in told["achievements"] if a["progress"]}
    opened = [
        {(u["kind"], u["item"]) for u in of["unlocks"] if u["open"]} for of in (told, ada.profile)
    ]
    assert opened[0] == opened[1]
    for old, new in zip(file["rounds"], ada.rounds, strict=True):
        record = ada.request("GET", f"/api/rounds/{new['id']}/record").text
        assert record == Record.loads(old["record"]).dumps()
        seats = ada.get(f"/api/rounds/{new['id']}")["players"]
        assert len({seat["look"] for seat in seats}) == len(seats)


def test_a_few_rounds_on_a_new_phone_add_to_the_file(club):
    old, new = club.person("Ada"), club.person("Player")
    play(old, 0, 0, 1)
    play(new, 1, 0)
    xp = old.profile["xp"]
    bring(new, file_of(old))
    assert (new.profile["name"], tally(new), len(new.rounds)) == ("Ada", (5, 3), 5)
    # Both had earned the first round and the first win, which pay once.
    assert new.profile["xp"] == xp + 10 + 30
    assert new.profile["overall"] | {"rounds": 0} == {
        "rounds": 0,
        "wins": 3,
        "streak": 1,
        "best_streak": 2,
    }


@pytest.mark.parametrize("seed", range(4))
def test_however_files_are_passed_around_each_round_counts_once(club, seed):
    chance, phones, files = random.Random(seed), [newcomer(club) for _ in range(3)], []
    played = []
    for _ in range(24):
        phone, act = chance.choice(phones), chance.choice(["play", "lesson", "save", "bring"])
        if act == "play":
            played.append(chance.randrange(2))
            play(phone, played[-1])
        elif act == "lesson":
            play(phone, chance.randrange(2), lesson="classic")
        elif act == "save":
            files.append(file_of(phone))
        elif files:
            bring(phone, chance.choice(files))
    first = phones[0]
    for file in [*map(file_of, phones), *files]:
        bring(first, file)
    assert tally(first) == (len(played), played.count(0))
    feats = sum(a["progress"] >= a["goal"] for a in first.profile["achievements"])
    assert first.profile["xp"] == 10 * len(first.rounds) + 20 * played.count(0) + 30 * feats


def test_rounds_that_have_expired_count_once_too(new_club):
    club, forgetful = new_club(), new_club(replay_days=30)
    ada = club.person("Ada")
    play(ada, 0, 1)
    early = file_of(ada)
    club.now += 300 * DAY
    play(ada, 0)
    club.now += 100 * DAY
    club.chores()
    late, standing = file_of(ada), progress(ada)
    assert (tally(ada), len(ada.rounds)) == ((3, 2), 1)

    forgetful.now = club.now + DAY
    for order in (early, late, early, late), (late, early):
        for person in ada, newcomer(club), newcomer(forgetful):
            for file in order:
                bring(person, file)
            assert progress(person) == standing
    busy = forgetful.person("Busy")
    play(busy, 1, 0)
    assert bring(busy, late).items() >= {"rounds": 0, "not_kept": 1}.items()
    bring(busy, late)
    assert tally(busy) == (5, 3)


def test_one_that_a_full_disk_cuts_short_can_be_finished(club, monkeypatch):
    ada, again = club.person("Ada"), club.person("Ada")
    play(ada, 0, 1, 0, 1)
    play(again, 0)
    file, put, calls = file_of(ada), routes.export.put_rounds, []

    def failing(*args):
        calls.append(args)
        if len(calls) > 1:
            raise StoreError("disk full")
        return put(*args)

    with monkeypatch.context() as patch:
        patch.setattr(routes, "_ROUNDS_AT_ONCE", 1)
        patch.setattr(routes.export, "put_rounds", failing)
        assert bring(again, file)["code"] == "not_saved"
    assert bring(again, file)["rounds"] == 3
    assert (tally(again), len(again.rounds)) == ((5, 3), 5)


def changed(change):
    file = json.loads(FROZEN[1].read_bytes())
    change(file)
    return json.dumps(file).encode()


def last_round(**keys):
    return changed(lambda file: file["rounds"][-1].update(keys))


def last_record(old, new):
    return changed(
        lambda f: f["rounds"][-1].update(record=f["rounds"][-1]["record"].replace(old, new))
    )


GOOD = FROZEN[1].read_bytes()
BAD = {
    "not_an_export": [
        b"", b"\x89PNG", b"[]", b'{"name": "Ours"}', GOOD.decode().encode("utf-16"),
        json.loads(GOOD)["rounds"][0]["record"].encode(), b'{"a":' * 100_000,
    ],
    "newer_export": [
        changed(lambda file: file.update(version=2, rounds=[{"of": "another shape"}])),
        changed(lambda file: file["profile"]["achievements"].append({"name": "x", "progress": 1})),
        last_round(edition="unheard-of"),
    ],
    "damaged_export": [
        GOOD[:-3], GOOD[: len(GOOD) // 2], GOOD + GOOD, GOOD + b"]", GOOD.replace(b"},{", b"}{"),
        GOOD.replace("á".encode(), b"\xe1"),
        changed(lambda file: file.update(version="1")),
        changed(lambda file: file.pop("rounds")),
        changed(lambda file: file["rounds"].append(0)),
        changed(lambda file: file["profile"].update(xp=2**70)),
        changed(lambda file: file["profile"]["editions"]["classic"].update(wins=99)),
        last_round(seat=2), last_round(players=3), last_round(ended=1e18), last_round(xp=-1),
        last_round(ended=float("nan")), last_round(table="';--"), last_round(record=""),
        last_round(more=json.loads("[" * 30 + "]" * 30)),
        last_record('"type":"play"', '"type":"dance"'), last_record("round_end", "turn"),
        last_record('"name":"Ad', '"name":"\\ud800'),
    ],
}  # fmt: skip


@pytest.mark.parametrize("code", BAD)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(club, code, monkeypatch):
    monkeypatch.setattr(routes, "_SLICE_BYTES", 1000)
    ada = club.person("Ada")
    play(ada, 0)
    before = club.everything()
    assert [bring(ada, file).get("code") for file in BAD[code]] == [code] * len(BAD[code])
    assert club.everything() == before


def test_the_limits(new_club, monkeypatch):
    async def in_pieces():
        yield GOOD

    ada = newcomer(new_club(import_bytes=len(GOOD) - 1))
    assert bring(ada, GOOD)["params"] == ada.get("/api/profile/import") == {"limit": len(GOOD) - 1}
    assert bring(ada, in_pieces())["code"] == "too_large"
    ada = newcomer(new_club(import_bytes=len(GOOD)))
    assert [bring(ada, GOOD).get("code") for _ in range(3)] == [None, None, "slow_down"]
    assert bring(ada.club.person("Nobody"), GOOD)["code"] == "no_profile"

    ada = newcomer(new_club(stored_bytes_per_hour=1000))
    assert bring(ada, GOOD)["code"] == "slow_down"
    monkeypatch.setattr(_reading, "MAX_ROUNDS", 2)
    assert bring(ada, GOOD)["code"] == "too_many_rounds"
    monkeypatch.setattr(_splitting, "MAX_PART_BYTES", 1000)
    assert "longer than" in bring(ada, GOOD)["message"]
    assert ada.profile["xp"] == 0


def test_a_file_gives_nothing_that_play_could_not(club):
    def forge(file):
        file["profile"] |= {"look": 19, "back": "<b>", "name": "A\u202e\nB", "rating": 3000}
        deal = '"pile":['
        file["rounds"][0]["record"] = file["rounds"][0]["record"].replace(
            deal, deal + '"red-1",' * 2000
        )
        file["rounds"][-1]["record"] = file["rounds"][-1]["record"].replace('"easy"', '"<i>"')
        file["rounds"][-1]["seats"] = [{"look": 999, "back": "../x"}] * 2
        file["games"] = [{"code": club.code, "entries": [{}]}]

    bo, ada = club.person("Bo"), newcomer(club)
    play(bo, 0)
    entries, look = club.select("SELECT * FROM entries"), ada.profile["look"]
    assert bring(ada, changed(forge)).items() >= {"not_kept": 1, "games_left_out": 1}.items()
    assert [ada.profile[key] for key in ("name", "look", "back", "rating")] == [
        "A B",
        look,
        "classic",
        1000,
    ]
    seats = ada.get(f"/api/rounds/{ada.rounds[-1]['id']}")["players"]
    assert [(seat["look"], seat["back"], seat["bot"]) for seat in seats] == [(0, None, None)] * 2
    assert club.select("SELECT * FROM entries") == entries


def test_a_servers_file_never_has_a_game(club):
    ada = club.person("Ada")
    assert ada.host(bots=["easy"]).send("start") == "ack"
    assert "games" not in ada.get("/api/profile/export", game=club.code)


def test_a_file_that_an_editor_has_saved_is_the_same_file(club):
    file = json.loads(GOOD) | {"browser": {"rule_sets": [{"name": 'Ours "]}'}]}}
    saved = json.dumps(file, indent=2, sort_keys=True).replace("\n", "\r\n").encode("utf-8-sig")
    ada, bo = newcomer(club), newcomer(club)
    assert bring(ada, saved) == bring(bo, GOOD) | {"browser": file["browser"]}
    assert progress(ada) == progress(bo)


@pytest.mark.parametrize("size", [1, 2, 3, 7, 1000])
def test_a_file_may_be_cut_into_slices_anywhere(size):
    rounds = [{"rounds": [{}], "text": '\\"}]\\'}, {"é": "[{"}]
    text = json.dumps({"a": "rounds", "b": [{}], "rounds": rounds, "c": [{}]}).encode()
    splitter = Splitter()
    found = [
        r for at in range(0, len(text), size) for r in splitter.rounds_in(text[at : at + size])
    ]
    assert list(map(json.loads, found)) == rounds
    assert json.loads(splitter.rest) == {"a": "rounds", "b": [{}], "rounds": [0, 0], "c": [{}]}
