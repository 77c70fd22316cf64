"""The host's choices, talk, line-ups between rounds, hints and lessons."""

import pytest

from drawfour.engine import EDITIONS
from drawfour.protocol import Refusal

HOST_POWERS = [
    ("start", {}),
    ("lobby", {}),
    ("configure", {"settings": {"pace": "fast"}}),
    ("add_bot", {"level": "easy"}),
    ("set_bot", {"player": 2, "level": "easy"}),
    ("remove", {"player": 1}),
    ("arrange", {"order": [3, 2, 1]}),
    ("lock", {"locked": True}),
    ("add_time", {}),
]


def names(device):
    return [player["name"] for player in device.table["players"]]


def win_for_seat_0(sitting, host, *others, **position):
    sitting.stage("red-1", *others, **position)
    assert host.move("play red-1") == "ack"


@pytest.mark.parametrize(("kind", "keys"), HOST_POWERS)
def test_host_powers_are_the_hosts_alone(sitting, kind, keys):
    host, guest = sitting.seat(2, bots=["normal"])
    seq = host.state["seq"]
    assert guest.send(kind, **keys) == sitting.watch().send(kind, **keys) == "host_only"
    assert host.state["seq"] == seq


def test_nobody_moves_for_another_seat(sitting):
    host, guest = sitting.seat(2)
    assert host.move("draw") == "not_started"
    sitting.stage("red-1 red-2", "red-3 red-4")
    assert guest.move("draw", seat=0) == "not_your_turn"
    assert sitting.watch().move("draw") == "not_seated"
    assert host.move("time") == "malformed"
    assert host.view["counts"] == [2, 2]


def test_the_host_sets_rules_order_starter_and_bot_levels(sitting):
    host, guest = sitting.seat(2, bots=["easy"])
    rules = {"edition": "attack", "rulebook": "casual", "stacking": "same"}
    assert host.send("configure", rules=rules, settings={"first": 2}) == "ack"
    assert host.send("arrange", order=[3, 1, 2]) == "ack"
    assert host.send("set_bot", player=2, level="normal") == "ack"
    assert host.send("start") == "ack"
    assert (guest.view["seat"], host.view["seat"], guest.view["turn"]) == (0, 1, 2)
    assert guest.table["changes"] == guest.view["rules"] == rules
    assert guest.table["players"][2]["bot"] == "normal"
    assert host.send("configure", rules={}) == "round_in_progress"
    assert host.send("configure", settings={"turn_seconds": 15}) == "ack"
    assert guest.table["settings"]["first"] == 2


@pytest.mark.parametrize(
    ("kind", "keys", "code", "cause"),
    [
        ("configure", {"rules": {"stackin": "same"}}, "bad_rules", "Did you mean stacking"),
        ("configure", {"rules": {"self": 1}}, "bad_rules", "no option 'self'"),
        ("configure", {"settings": {"pace": "warp"}}, "bad_request", "pace"),
        ("configure", {"settings": {"turn_seconds": -1}}, "bad_request", "turn_seconds"),
        ("configure", {"settings": {"speed": 1}}, "bad_request", "speed"),
        ("configure", {"settings": {"first": 9}}, "no_such_player", "no such player"),
        ("configure", {"settings": {"blank_words": ["x" * 121]}}, "bad_text", "120"),
        ("add_bot", {"level": "nromal"}, "bad_request", "Did you mean normal"),
        ("set_bot", {"player": 1, "level": "easy"}, "bad_request", "not a bot"),
        ("arrange", {"order": [1, 1]}, "bad_request", "every player once"),
        ("remove", {"player": 9}, "no_such_player", "no such player"),
        ("chat", {"text": " \u200b "}, "bad_text", "Type something"),
        ("chat", {"text": "x" * 301}, "bad_text", "300"),
        ("rename", {"name": "\u3164"}, "bad_name", "Type a name"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(sitting, kind, keys, code, cause):
    host, _ = sitting.seat(2)
    seq = host.state["seq"]
    assert host.send(kind, **keys) == code
    assert cause in host.frames[-1]["message"]
    assert host.state["seq"] == seq


def test_a_deal_needs_enough_players_and_cards(sitting):
    (host,) = sitting.seat(1, rules={"hand_size": 20})
    assert host.send("start") == "need_players"
    for _ in range(9):
        assert host.send("add_bot") == "ack"
    assert host.send("add_bot") == "table_full"
    with pytest.raises(Refusal, match="full"):
        sitting.join("Eleventh")
    assert host.send("start") == "bad_rules"
    assert host.frames[-1]["params"]["most"] == 8
    assert len({player["look"] for player in host.table["players"]}) == len(set(names(host))) == 10


def test_a_locked_table_gives_out_no_seats_but_lets_its_players_back(sitting):
    host, guest = sitting.seat(2)
    host.send("lock", locked=True)
    with pytest.raises(Refusal, match="locked"):
        sitting.join("Bo")
    assert guest.again().table["locked"]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  ann\t", "ann 2"),
        ("<b>Bo</b> & 'co'; --", "<b>Bo</b> & 'co'; --"),
        ("\u0645\u0631\u064a\u0645 \u674e\u96f7", "\u0645\u0631\u064a\u0645 \u674e\u96f7"),
        (
            "\U0001f468\u200d\U0001f469\u200d\U0001f467",
            "\U0001f468\u200d\U0001f469\u200d\U0001f467",
        ),
        ("B\x1b[31mo\x00\u202e\nb", "B[31mo b"),
    ],
)
def test_names_stay_text(sitting, typed, kept):
    (host,) = sitting.seat(1)
    sitting.join(typed)
    sitting.restart()
    assert names(host.again()) == ["Ann", kept]


@pytest.mark.parametrize(
    "twin",
    [
        "Zo\u00eb Ali\u200b", "Zo\u00eb\u00ad Ali", "Zoe\u0308 Ali", "Zo\u00eb\u00a0Ali\ufe0f",
        "\uff3ao\u00eb Ali", "Z\u043e\u00eb \u0410li", "Zo\u00eb AIi", "Zo\u00eb\u3164Ali",
    ],
)  # fmt: skip
def test_names_that_look_alike_are_told_apart(sitting, twin):
    (host,) = sitting.seat(1)
    for name in "Zo\u00eb Ali", twin, "Zoe Ali", "Zo\u00eb All":
        sitting.join(name)
    assert [name.endswith(" 2") for name in names(host)[1:]] == [False, True, False, False]


def test_a_reaction_can_be_thrown_at_a_player(sitting):
    host, guest = sitting.seat(2, bots=["easy"])
    assert host.send("react", reaction="laugh", target=9) == "no_such_player"
    host.send("react", reaction="laugh", target=2)
    assert [(n["player"], n["target"]) for n in guest.notices("reaction")] == [(host.id, 2)]


def test_chat_reaches_players_only_and_outlasts_deals_and_restarts(sitting):
    host, guest = sitting.seat(2)
    watcher = sitting.watch()
    guest.send("chat", text="<i>hi</i> \U0001f389")
    guest.send("react", reaction="clap")
    assert [notice["text"] for notice in host.notices("chat")] == ["<i>hi</i> \U0001f389"]
    assert (len(watcher.notices("chat")), len(watcher.notices("reaction"))) == (0, 1)
    assert watcher.send("chat", text="psst") == "not_seated"
    host.send("start")
    sitting.restart()
    assert host.again().state["notices"] == host.notices("chat")
    assert sitting.watch().state["notices"] == []


@pytest.mark.parametrize(
    ("scoring", "totals"), [("winner", [127, 50, 50]), ("lowest", [100, 67, 100])]
)
def test_a_latecomer_watches_and_is_dealt_in_with_the_worst_total(sitting, scoring, totals):
    """E6"""
    host, _, third = sitting.seat(3, rules={"scoring": scoring})
    sitting.stage("red-1", "blue-9 blue-8", "red-9 yellow-1", scores=[100, 50, 400])
    late = sitting.join("Late")
    assert (late.view["seat"], late.view["counts"]) == (None, [1, 2, 2])
    third.send("leave")
    host.move("play red-1")
    host.send("start")
    assert (late.view["seat"], len(late.view["hand"]), late.view["scores"]) == (2, 7, totals)
    assert (late.table["round"], late.events("deal")[-1]["first"]) == (2, 1)


def test_the_deal_passes_left_even_when_the_starter_has_gone(sitting):
    host, guest, third = sitting.seat(3)
    sitting.stage("blue-9 blue-8", "red-1", "red-9 yellow-1", turn=1)
    guest.move("play red-1")
    guest.send("leave")
    host.send("start")
    assert host.events("deal")[-1]["first"] == third.view["seat"] == 1


def test_a_rematch_in_another_edition_keeps_the_nights_standings(sitting):
    host, guest = sitting.seat(2, rules={"target": 10})
    win_for_seat_0(sitting, host, "blue-9 blue-8")
    assert guest.view["winner"] == 0
    host.send("configure", rules={"edition": "flip"})
    host.send("start")
    assert (guest.view["scores"], guest.table["round"]) == ([0, 0], 1)
    assert guest.view["rules"]["edition"] == "flip"
    assert [(p["rounds_won"], p["matches_won"]) for p in guest.table["players"]] == [(1, 1), (0, 0)]


def test_going_back_to_the_lobby_ends_the_match(sitting):
    host, guest = sitting.seat(2)
    sitting.stage("red-1", "blue-9 blue-8")
    assert host.send("lobby") == "round_in_progress"
    host.move("play red-1")
    assert host.send("lobby") == "ack"
    sitting.restart()
    host, guest = host.again(), guest.again()
    assert (guest.view, guest.table["phase"], guest.table["seats"]) == (None, "lobby", [])
    host.send("start")
    assert guest.view["scores"] == [0, 0]


def test_hints_are_off_among_people_unless_the_host_allows_them(sitting):
    (host,) = sitting.seat(1, bots=["easy"])
    sitting.stage("red-1 blue-2 blue-3", "red-3 red-4")
    assert host.send("hint") == "hint"
    assert host.frames[-1]["move"] in host.state["moves"]
    sitting.join("Bo")
    assert host.send("hint") == "no_hints"
    host.send("configure", settings={"hints": True})
    assert host.send("hint") == "hint"


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_lesson_is_staged_once_and_played_through_the_real_engine(sitting, edition):
    hands = []
    for _ in range(2):
        (host,) = sitting.seat(1, lesson=edition)
        host.send("start")
        hands.append(host.view["hand"])
        assert (host.table["lesson"], host.table["locked"]) == (edition, True)
    assert hands[0] == hands[1]
    host.send("end_round")
    lost = host.view["round_winner"] != 0
    host.send("start")
    assert (host.table["lesson"], host.view["hand"] == hands[0]) == (
        edition if lost else None,
        lost,
    )


@pytest.mark.parametrize(
    ("edition", "taught"),
    [
        ("classic", {"yellow-skip", "green-draw2", "draw", "wild"}),
        ("flip", {"red-flip", "purple-draw5", "purple-skipall"}),
        ("attack", {"red-hit2", "green-discardall", "wild-allhit", "draw"}),
        ("all-wild", {"wild-skip", "wild-draw2"}),
        ("no-mercy", {"wild-draw6", "wild-draw10", "wild-roulette"}),
        ("flex", {"red-flex3", "flex", "red-2", "wild-flextarget2"}),
    ],
)
def test_following_a_lesson_shows_its_cards_and_always_wins(sitting, edition, taught):
    for _ in range(30):
        (host,) = sitting.seat(1, lesson=edition, auto_uno=True)
        host.send("start")
        made = set()
        for _ in range(8):
            sitting.wait(60)
            if host.send("hint") != "hint":
                break
            move = host.frames[-1]["move"]
            assert move != "draw" or host.state["moves"] == ["draw"]
            assert host.move(move) == "ack"
            made |= set(move.split())
        assert taught <= made
        assert host.view["hand"] == []
    host.send("start")
    assert (host.table["lesson"], host.table["changes"].get("hand_size")) == (None, None)


def test_the_launcher_is_staged_in_a_lesson_alone(sitting):
    def bursts(**table):
        (host,) = sitting.seat(1, **table)
        host.send("start")
        chance = sitting.game._round.chance
        return [chance.press() for _ in range(100)]

    assert bursts(lesson="attack") == bursts(lesson="attack")
    usual = {"rules": {"edition": "attack"}, "bots": ["easy"]}
    assert bursts(**usual) != bursts(**usual)


def test_a_friend_is_never_dealt_a_staged_hand(sitting):
    (host,) = sitting.seat(1, lesson="classic")
    host.send("lock", locked=False)
    assert sitting.join("Bo").table["lesson"] is None
