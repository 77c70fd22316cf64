"""Doubled and racing messages, a full disk, and stored rounds that no longer fit."""

import json

import pytest

from drawfour.protocol import Refusal
from drawfour.store import StoreError
from drawfour.table.log._state import REQUESTS_KEPT


def moves_made(sitting):
    return len(sitting.game._log.steps) - 1


def test_a_double_click_moves_once(sitting, decision):
    _, guest = decision.stage()
    before = moves_made(sitting)
    click = {"move": guest.state["moves"][0], "prompt": guest.state["prompt"]}
    sitting.together(guest.sending("move", id="a", **click), guest.sending("move", id="b", **click))
    assert (guest.answers("a"), guest.answers("b")) == (["ack"], ["stale"])
    assert moves_made(sitting) == before + 1


@pytest.mark.parametrize("between", ["nothing", "reconnection", "restart", "much talk"])
def test_a_resent_move_is_acknowledged_again_and_made_once(sitting, decision, between):
    host, guest = decision.stage()
    sent = {"move": guest.state["moves"][0], "prompt": guest.state["prompt"], "id": "k1"}
    assert guest.send("move", **sent) == "ack"
    made = moves_made(sitting)
    if between == "much talk":
        for _ in range(REQUESTS_KEPT + 1):
            host.send("react", reaction="wow")
    if between == "restart":
        sitting.restart()
    if between in ("reconnection", "restart"):
        guest = guest.again()
    guest.frames.clear()
    assert guest.send("move", **sent) == "ack"
    assert moves_made(sitting) == made


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("chat", {"text": "hi"}),
        ("add_time", {}),
        ("add_bot", {}),
        ("lock", {"locked": False}),
        ("move", {"move": "catch @1"}),
    ],
)
def test_an_id_takes_effect_once_however_long_ago_it_was(sitting, kind, keys, restart):
    host, guest = sitting.seat(2, round_seconds=600, pace="instant")
    sitting.stage("red-1 red-2", "red-3 red-4", turn=1)
    guest.move("play red-3")
    keys = {**keys, "prompt": host.state["prompt"], "id": "k1"}
    assert host.send(kind, **keys) == "ack"
    for _ in range(REQUESTS_KEPT):
        host.send("lock", locked=True)
    if restart:
        sitting.restart()
        host = host.again()
    seq = host.state["seq"]
    assert (host.send(kind, **keys), host.state["seq"]) == ("ack", seq)


def test_an_old_request_is_found_without_reading_the_log(sitting):
    asked = "SELECT 1 FROM entries WHERE code = 'A' AND request = 'B'"
    plan = sitting.run(sitting.store.select(f"EXPLAIN QUERY PLAN {asked}"))
    assert "(code=? AND request=?)" in plan[0][-1]


def test_one_seats_id_does_not_hide_anothers_move(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("red-1 red-2 red-3", "red-4 red-6 red-7")
    assert host.move("play red-1", id="k1") == guest.move("play red-4", id="k1") == "ack"
    assert host.view["counts"] == [2, 2]


def test_a_refused_id_may_be_used_again(sitting):
    host, _ = sitting.seat(2)
    sitting.stage("red-1 blue-2 red-3", "red-4 red-6")
    assert host.move("play blue-2", id="k1") == "no_match"
    assert host.move("play red-1", id="k1") == "ack"
    assert host.view["top"] == "red-1"


def test_two_starts_deal_once(sitting):
    host, guest = sitting.seat(2)
    sitting.together(host.sending("start", id="a"), host.sending("start", id="b"))
    assert (host.answers("a"), host.answers("b")) == (["ack"], ["round_in_progress"])
    assert len(guest.events("deal")) == 1


def test_of_two_jump_ins_at_once_one_takes_effect(sitting):
    rules = {"edition": "classic", "jump_in": True}
    host, _, third = sitting.seat(3, rules=rules)
    sitting.stage("red-1 red-1 red-2 red-3", "blue-1 blue-2", "yellow-1 yellow-2")
    host.move("play red-1")
    jump = {"move": "play red-1", "prompt": host.state["prompt"]}
    sitting.together(host.sending("move", id="a", **jump), host.sending("move", id="b", **jump))
    assert (host.answers("a"), host.answers("b")) == (["ack"], ["stale"])
    assert third.view["counts"] == [2, 2, 2]


def test_a_jump_in_and_the_move_on_turn_race_fairly(sitting):
    host, guest, third = sitting.seat(3, rules={"jump_in": True})
    sitting.stage("red-1 red-2 red-3", "red-4 blue-2 blue-3", "red-1 yellow-1 yellow-2")
    host.move("play red-1")
    prompt = host.state["prompt"]
    sitting.together(
        third.sending("move", id="a", move="play red-1", prompt=prompt),
        guest.sending("move", id="b", move="play red-4", prompt=prompt),
    )
    assert (third.answers("a"), guest.answers("b")) == (["ack"], ["stale"])
    assert (host.view["counts"], host.view["turn"]) == ([2, 3, 2], 0)


def fill_disk(sitting, monkeypatch):
    async def full(row):
        raise StoreError("database or disk is full")

    monkeypatch.setattr(sitting.store, "append", full)


def test_a_full_disk_refuses_the_move_and_leaves_the_table_sound(sitting, decision, monkeypatch):
    host, guest = decision.stage()
    before = guest.state
    fill_disk(sitting, monkeypatch)
    assert guest.move(before["moves"][0], id="k1") == "not_saved"
    guest = guest.again()
    assert (guest.view, host.state["seq"]) == (before["view"], before["seq"])
    monkeypatch.undo()
    sitting.wait(2)
    assert guest.move(before["moves"][0], id="k1") == "ack"
    assert host.state["prompt"] > before["prompt"]


def test_a_bot_moves_once_the_disk_has_room_again(sitting, monkeypatch):
    (host,) = sitting.seat(1, bots=["normal"])
    sitting.stage("red-1 red-2", "red-3 blue-4 blue-6", turn=1)
    fill_disk(sitting, monkeypatch)
    sitting.wait(20)
    assert host.view["counts"] == [2, 3]
    assert sitting.tables.node.failed_writes < 25
    monkeypatch.undo()
    sitting.wait(2)
    assert host.view["counts"] == [2, 2]


def test_a_write_that_failed_only_in_its_reply_is_acknowledged(sitting, monkeypatch):
    host, guest = sitting.seat(2)
    sitting.stage("red-1 red-2 red-3", "red-4 red-6")
    append = sitting.store.append

    async def in_doubt(row):
        await append(row)
        raise StoreError("the connection was lost")

    monkeypatch.setattr(sitting.store, "append", in_doubt)
    assert host.move("play red-1") == "ack"
    assert guest.view["top"] == "red-1"


def rewrite(sitting, seq, change):
    ((body,),) = sitting.run(
        sitting.store.select(
            "SELECT body FROM entries WHERE code = ? AND seq = ?", sitting.code, seq
        )
    )
    update = "UPDATE entries SET body = ? WHERE code = ? AND seq = ?"
    sitting.run(sitting.store.transact(lambda sql: sql(update, change(body), sitting.code, seq)))
    sitting.restart()


def as_other_rules_had_it(body):
    entry = json.loads(body)
    entry["step"]["events"].insert(0, {"type": "skip", "seat": 1})
    return json.dumps(entry).encode()


def test_a_stored_round_that_no_longer_verifies_is_dealt_again_with_its_scores(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("red-1", "blue-9 blue-8")
    host.move("play red-1")
    host.send("start")
    mover = guest if host.view["turn"] == 1 else host
    mover.move(mover.state["moves"][0])
    rewrite(sitting, host.state["seq"], as_other_rules_had_it)
    back = host.again()
    sitting.wait(0)
    assert (back.view["scores"], back.view["counts"], back.table["round"]) == ([17, 0], [7, 7], 2)
    assert back.state["prompt"] > host.state["prompt"]
    assert back.notices("redealt")


@pytest.mark.parametrize("rubbish", [b"", b"\xff\xfe", b"[]", b'{"elapsed": 1, "step": {}}'])
def test_one_damaged_table_does_not_stop_the_others(sitting, rubbish):
    sound, _ = sitting.seat(2)
    sound_code = sitting.code
    host, _ = sitting.seat(2)
    sitting.stage("red-1 red-2 red-3", "red-4 red-6")
    host.move("play red-1")
    rewrite(sitting, host.state["seq"], lambda body: rubbish)
    with pytest.raises(Refusal, match="damaged"):
        host.again()
    sitting.code = sound_code
    assert sound.again().send("start") == "ack"
