"""Dropped connections, stand-ins, leaving, and who is host."""

import pytest

from drawfour.protocol import Refusal
from drawfour.table import TableState
from drawfour.table.clocks._timers import BotTurn, bot_moved, next_due


def shown(device, player_id):
    return next(player for player in device.table["players"] if player["id"] == player_id)


def test_a_player_who_returns_has_the_same_seat_hand_and_decision(sitting, decision):
    host, guest = decision.stage()
    before = guest.state
    told = [event for state in guest.states for event in state["events"]]
    guest.drop()
    assert not shown(host, guest.id)["here"]
    sitting.wait(29)
    back = guest.again()
    assert (back.view, back.state["prompt"]) == (before["view"], before["prompt"])
    assert (back.state["events"], back.state["fresh"]) == (told, True)
    sitting.wait(1000)
    assert back.move(before["moves"][0], prompt=before["prompt"]) == "ack"
    assert not host.notices("stand_in")


def test_a_bot_stands_in_after_the_stated_wait(sitting, decision):
    host, guest = decision.stage()
    prompt = host.state["prompt"]
    guest.drop()
    assert 30 <= sitting.wait(600, lambda: host.state["prompt"] != prompt) < 35
    assert [notice["player"] for notice in host.notices("stand_in")] == [guest.id]
    assert shown(host, guest.id)["stand_in"]
    back = guest.again()
    assert (back.view["seat"], shown(host, guest.id)["stand_in"]) == (1, False)
    assert [notice["played"] for notice in host.notices("back")] == [True]
    assert back.state["notices"] == host.notices("back")
    assert guest.again().state["notices"] == []


def test_the_others_are_told_how_long_someone_is_waited_for(sitting):
    host, guest = sitting.seat(2)
    host.drop()
    assert guest.state["clock"]["away"] == [{"player": host.id, "ms": 30_000}]
    sitting.wait(30)
    assert guest.state["clock"]["away"] == []
    assert host.again().notices("back")[0]["played"] is False


def test_a_round_that_a_stand_in_won_says_so_after_the_return(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("blue-1 blue-2", "red-1", turn=1)
    guest.drop()
    sitting.wait(60)
    sitting.restart()
    back = guest.again()
    assert (shown(back, guest.id)["stood_in"], shown(back, host.id)["stood_in"]) == (True, False)
    assert sitting.room._log.table.play.automatic == [1]


def test_no_stand_ins_move_lands_after_the_return(sitting, decision):
    host, guest = decision.stage()
    prompt = host.state["prompt"]
    guest.drop()
    sitting.wait(600, lambda: host.notices("stand_in"))
    table = sitting.room._log.table
    turn = next_due(table, sitting.now, set()).what
    assert isinstance(turn, BotTurn)
    thought_of = turn.choose_quickly(sitting.game.view(turn.seat))
    guest.again()
    assert bot_moved(table, turn, thought_of) is None
    sitting.wait(1000)
    assert host.state["prompt"] == prompt


def test_a_second_tab_takes_over(sitting, decision):
    host, guest = decision.stage()
    move = guest.state["moves"][0]
    second = guest.again()
    assert (guest.frames[-1]["code"], guest.frames[-1]["fatal"]) == ("replaced", True)
    guest.move(move)
    assert second.state["prompt"] == guest.state["prompt"]
    guest.drop()
    assert shown(host, second.id)["here"]
    assert second.move(move) == "ack"


def test_when_everyone_drops_the_table_waits_for_a_day_and_a_restart(sitting, decision):
    host, guest = decision.stage(turn_seconds=20, round_seconds=60)
    watcher = sitting.watch()
    sitting.wait(3)
    view, prompt = guest.view, guest.state["prompt"]
    host.drop()
    guest.drop()
    sitting.wait(86_400)
    assert watcher.state["prompt"] == prompt
    sitting.restart()
    back = guest.again()
    assert (back.view, back.state["prompt"]) == (view, prompt)
    assert back.state["seq"] > watcher.state["seq"]
    assert (back.state["clock"]["turn_ms"], back.state["clock"]["round_ms"]) == (17_000, 57_000)
    assert not shown(back, host.id)["stand_in"]


def test_the_time_that_a_crashed_server_was_down_does_not_count(sitting, decision):
    _, guest = decision.stage(turn_seconds=20)
    sitting.restart()
    sitting.now += 86_400
    back = guest.again()
    sitting.wait(0)
    assert (back.view, back.state["clock"]["turn_ms"]) == (guest.view, 20_000)
    assert [player["here"] for player in back.table["players"]] == [False, True]


def test_bots_do_not_play_on_for_a_watcher(sitting):
    (host,) = sitting.seat(1, bots=["normal", "normal"])
    watcher = sitting.watch()
    sitting.stage("red-1 red-2", "red-3 red-4 red-6", "red-7 red-8 red-9", turn=1)
    host.drop()
    sitting.wait(3600)
    assert watcher.view["counts"] == [2, 3, 3]


def test_an_idle_table_leaves_memory_and_later_expires(sitting):
    (host,) = sitting.seat(1)
    sitting.now += 3600
    sitting.run(sitting.tables.tidy())
    assert sitting.code in sitting.tables.live
    host.drop()
    sitting.now += 29 * 86_400
    sitting.run(sitting.tables.tidy())
    assert not sitting.tables.live
    host.again().drop()
    sitting.now += 29 * 86_400
    sitting.run(sitting.tables.tidy())
    assert sitting.tables.stored_tables == 1
    sitting.now += 2 * 86_400
    sitting.run(sitting.tables.tidy())
    with pytest.raises(Refusal, match="expired"):
        host.again()
    assert sitting.run(sitting.store.select("SELECT * FROM entries")) == []


def test_a_table_with_a_huge_log_loads_whole_and_holds_up_no_other(sitting, monkeypatch):
    host, _ = sitting.seat(2)
    host.send("start")
    for n in range(650):
        host.send("chat", text=f"line {n}")
    huge, hand = sitting.code, host.view["hand"]
    sitting.seat(1)
    sitting.restart()
    followed, follow = [], TableState.follow
    monkeypatch.setattr(
        TableState, "follow", lambda *args: followed.append(args[0].code) or follow(*args)
    )
    sitting.together(sitting.tables.get(huge), sitting.tables.get(sitting.code))
    assert followed.index(sitting.code) <= 200
    sitting.code = huge
    back = host.again()
    assert (back.view["hand"], back.notices("chat")[-1]["text"]) == (hand, "line 649")


def test_a_bluffer_who_leaves_still_takes_the_penalty(sitting):
    host, guest, _ = sitting.seat(3, rules={"rulebook": "official"})
    sitting.stage("wild-draw4 red-1 red-2", "blue-1 blue-2", "yellow-1 yellow-2")
    host.move("play wild-draw4 blue")
    assert host.send("leave") == "ack"
    assert guest.move("challenge") == "ack"
    assert (guest.view["counts"], guest.view["turn"]) == ([6, 2, 2], 1)


def test_leaving_and_rejoining_gives_no_fresh_hand(sitting, decision):
    host, guest = decision.stage()
    counts = host.view["counts"]
    guest.send("leave")
    assert guest.frames[-1]["code"] == "left"
    with pytest.raises(Refusal, match="You have left"):
        guest.again()
    returned = sitting.join("Guest 1")
    assert (returned.view["seat"], returned.view["hand"]) == (None, [])
    assert returned.move("draw") == "not_seated"
    assert host.view["counts"] == counts


def test_removing_a_player_wins_the_round_for_nobody(sitting, decision):
    host, guest = decision.stage()
    prompt = host.state["prompt"]
    assert host.send("remove", player=guest.id) == "ack"
    assert (guest.frames[-1]["code"], guest.closed) == ("removed", True)
    assert (host.view["round_winner"], host.table["phase"]) == (None, "playing")
    assert sitting.wait(60, lambda: host.state["prompt"] != prompt) < 5


def test_a_removed_bot_plays_out_its_hand_and_is_not_dealt_in_again(sitting):
    (host,) = sitting.seat(1, bots=["easy", "normal"], rules={"hand_size": 2})
    host.send("start")
    assert host.send("remove", player=2) == "ack"
    assert host.view["round_winner"] is None
    sitting.play_out(host)
    host.send("start")
    assert host.table["seats"] == [player["id"] for player in host.table["players"]] == [1, 3]


@pytest.mark.parametrize("how", ["leave", "drop"])
@pytest.mark.parametrize("phase", ["lobby", "playing", "scores"])
def test_when_the_host_goes_another_person_is_host(sitting, phase, how):
    host, guest, third = sitting.seat(3, bots=["normal"])
    if phase != "lobby":
        sitting.stage("red-1", "blue-1 blue-2", "yellow-1 yellow-2", "red-3 red-4", turn=2)
    if phase == "scores":
        sitting.play_out(guest, host, third)
    assert guest.table["phase"] == phase
    assert guest.send("lock", locked=True) == "host_only"
    if how == "leave":
        host.send("leave")
    else:
        host.drop()
        sitting.wait(30)
    assert third.table["host"] == guest.id
    assert [notice["player"] for notice in third.notices("host")] == [guest.id]
    assert guest.send("start") == ("round_in_progress" if phase == "playing" else "ack")
    assert guest.send("lock", locked=True) == "ack"


def test_a_host_who_was_only_away_is_host_again(sitting):
    host, guest = sitting.seat(2)
    host.drop()
    sitting.wait(30)
    assert guest.table["host"] == guest.id
    assert host.again().table["host"] == guest.table["host"] == host.id


def test_the_next_to_join_hosts_a_table_that_everyone_has_left(sitting):
    (host,) = sitting.seat(1, bots=["easy"])
    host.send("leave")
    assert sitting.watch().table["host"] is None
    assert sitting.join("Bo").send("start") == "ack"
