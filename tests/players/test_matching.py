"""The queue, rated rounds, the leaderboard and listed tables."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import ServerProcess

from drawfour.players import _ratings as ratings
from drawfour.table.seats._strangers import FORFEIT_SECONDS


def wait(person, ticket):
    return person.post("/api/queue/wait", token=ticket)


def test_after_a_visible_wait_labelled_bots_fill_the_seats(either_club):
    club = either_club
    ada, bo, cy = (club.person(name) for name in ("Ada", "Bo", "Cy"))
    first = ada.queue(edition="flip")
    assert wait(ada, first) == {"code": None, "waiting": 1, "seats": 4, "wait_ms": 15_000}
    club.now += 3
    second, other = bo.queue(edition="flip"), cy.queue(edition="flip", rulebook="official")
    assert wait(bo, second) == {"code": None, "waiting": 2, "seats": 4, "wait_ms": 12_000}
    assert [queue["waiting"] for queue in cy.get("/api/games")["queues"]] == [2, 1]
    assert cy.post("/api/queue/leave", token=other) == {"code": None}
    assert wait(cy, other) == "not_waiting"

    device, _ = club.match(ada, bo, edition="flip")
    table = device.table
    assert sorted((p["bot"] or p["name"]) for p in table["players"]) == [
        "Ada",
        "Bo",
        *["normal"] * 2,
    ]
    assert (table["phase"], table["rules"]["edition"], table["rated"]) == ("playing", "flip", True)
    assert device.token not in club.everything()


def test_four_are_seated_at_once_and_a_fifth_waits_on(club):
    people = [club.person(f"P{n}") for n in range(5)]
    tickets = []
    for person in people:
        tickets.append(person.queue())
        club.now += 0.1
    answers = [
        wait(person, ticket) for person, ticket in zip(people[::-1], tickets[::-1], strict=True)
    ]
    assert [bool(answer["code"]) for answer in answers] == [False, True, True, True, True]
    assert people[0].post("/api/queue/leave", token=tickets[0]) == {"code": answers[-1]["code"]}


def test_nobody_is_matched_with_a_silent_page_or_with_themselves(club):
    ada, gone = club.person("Ada"), club.person("Gone")
    gone.queue()
    other_tab = ada.queue()
    (device,) = club.match(ada)
    assert [p["name"] for p in device.table["players"] if not p["bot"]] == ["Ada"]
    assert wait(ada, other_tab) == "not_waiting"
    assert ada.post("/api/queue", name="Ada", edition="snap") == "bad_rules"


def test_a_rated_table_has_no_host_hints_chat_or_pause(club):
    ada, _ = club.match(club.person("Ada"), club.person("Bo"))
    assert (ada.table["host"], ada.table["hints"], ada.table["chat"]) == (None, False, False)
    assert ada.send("hint") == "no_hints"
    assert ada.send("chat", text="hi") == ada.send("rename", name="hi") == "no_chat"
    assert ada.send("pause", paused=True) == "rated_table"
    assert ada.send("configure", settings={"hints": True}) == "rated_table"
    assert ada.send("react", reaction="clap") == "ack"
    assert club.person("Cy").post(f"/api/tables/{club.code}/seats", name="Cy") == "table_locked"


def test_strangers_do_not_wait_long_for_one_who_has_stopped_playing(club):
    devices = club.match(*(club.person(f"P{n}") for n in range(4)))
    sleeper, *others = sorted(devices, key=lambda device: device.view["seat"])
    club.stage("blue-1 blue-2", "blue-3 blue-4", "blue-6 blue-7", "blue-8 blue-9")
    allowed = []
    for awake in False, False, True, False:
        allowed.append(sleeper.state["clock"]["turn_ms"])
        if awake:
            assert sleeper.move("draw") == "ack"
        club.wait(60, lambda: club.game.turn == 1)
        assert others[0].state["clock"]["turn_ms"] == 20_000
        assert [other.move("draw") for other in others] == ["ack"] * 3
    assert allowed == [20_000, 6000, 6000, 20_000]


def test_matched_rounds_move_ratings_and_five_bring_a_rank(either_club):
    club = either_club
    ada, bo = club.person("Ada"), club.person("Bo")
    for played in range(5):
        first, second = club.match(ada, bo)
        assert (bo.get("/api/leaderboard")["players"], bo.profile["rank"]) == ([], None), played
        club.finish(first, second, winner=first.view["seat"])
    won, lost = ([point["rating"] for point in p.profile["ratings"]] for p in (ada, bo))
    assert [1000, *won] == sorted({1000, *won})
    assert [1000, *lost] == sorted({1000, *lost}, reverse=True)
    assert sum(played["rating_change"] for played in bo.rounds) == lost[-1] - 1000
    board = bo.get("/api/leaderboard")["players"]
    assert [(p["rank"], p["name"], p["rating"], p["you"]) for p in board] == [
        (1, "Ada", won[-1], False),
        (2, "Bo", lost[-1], True),
    ]
    assert (bo.profile["rank"], ada.progress["rated_win"]) == (2, 1)
    assert club.select("SELECT * FROM matches") == []


@pytest.mark.parametrize("how", ["leaves", "drops"])
def test_a_round_that_a_stand_in_wins_is_a_loss(club, how):
    ada, bo = club.person("Ada"), club.person("Bo")
    quitter, stayer = club.match(ada, bo)
    seat = quitter.view["seat"]
    if how == "leaves":
        quitter.send("leave")
    else:
        quitter.drop()
        club.stage("blue-1", "blue-2", "blue-3", "blue-4", draw="yellow-1", turn=seat)
        club.now += 30
        club.wait(0)
    club.finish(stayer, winner=seat)
    (played,) = ada.rounds
    assert (played["won"], played["stand_in"], played["xp"], ada.progress) == (False, True, 0, {})
    assert played["rating_change"] < bo.rounds[0]["rating_change"] < 0


def test_walking_away_from_bots_does_not_dodge_the_loss(either_club):
    club = either_club
    ada = club.person("Ada")
    (device,) = club.match(ada)
    club.now += 2 * FORFEIT_SECONDS
    club.chores()
    assert (device.table["phase"], ada.rounds) == ("playing", [])

    # The wait begins when a server first sees that she is gone, so its own outage costs nothing.
    club.restart()
    for seconds, rounds in (9 * FORFEIT_SECONDS, 0), (FORFEIT_SECONDS - 1, 0), (61, 1), (61, 1):
        club.now += seconds
        club.chores()
        assert len(ada.rounds) == rounds
    assert ada.profile["rating"] < 1000


@pytest.mark.parametrize(("share", "low", "high"), [(0.25, 975, 1025), (0.35, 1050, 1130)])
def test_a_rating_settles_where_the_wins_put_it(share, low, high):
    chance, bot, own, seen = random.Random(1), ratings.of_bot("normal"), ratings.Rating(), []
    for _ in range(1200):
        won = chance.random() < share
        own = ratings.after_round(own, [bot] * 3 * won, [bot] * (not won))
        seen.append(own.shown)
    assert low < sum(seen[200:]) / 1000 < high


def test_a_table_is_listed_only_while_its_host_wants_and_somebody_is_there(either_club):
    club = either_club
    ada = club.person("Ada")
    host = ada.host(rules={"edition": "attack"}, bots=["easy"])

    def listed():
        return [table["code"] for table in ada.get("/api/games")["tables"]]

    assert listed() == []
    assert host.send("publish", listed=True) == "ack"
    (listing,) = ada.get("/api/games")["tables"]
    assert (listing["rules"]["edition"], len(listing["players"])) == ("attack", 2)
    assert "Ada" not in str(listing)
    for kind, key in ("lock", "locked"), ("publish", "listed"):
        host.send(kind, **{key: kind == "lock"})
        assert listed() == []
        host.send(kind, **{key: kind != "lock"})
        assert listed() == [club.code]
    host.drop()
    assert listed() == []
    host = host.again()
    assert listed() == [club.code]
    club.restart()
    assert listed() == []


def test_strangers_get_reactions_and_none_of_the_hosts_words(club):
    ada, stranger = club.person("Ada"), club.person("Sam")
    host = ada.host(settings={"pace": "instant", "blank_words": ["Sing for Granny"]})
    assert host.send("chat", text="Granny is coming") == host.send("publish", listed=True) == "ack"
    guest = stranger.join()
    assert guest.send("publish", listed=False) == "host_only"
    assert host.send("publish", listed=False) == "ack"
    assert host.send("chat", text="hi") == guest.send("chat", text="hi") == "no_chat"
    assert "Granny" not in str(guest.frames)
    assert host.table["settings"]["blank_words"] == ["Sing for Granny"]
    stranger.post("/api/profile", name="Call me")
    assert "Call me" not in str(host.frames)

    club.finish(host, guest)
    assert ada.rounds[0]["rating"] is None
    assert guest.send("leave") == host.send("chat", text="Alone again") == "ack"


def test_two_nodes_seat_everyone_exactly_once(postgres, postgres_url, tmp_path):
    log = postgres.folder / "log"
    earlier = log.stat().st_size
    flags = "--database", postgres_url
    patient = {"DRAWFOUR_MATCH_WAIT_SECONDS": "600"}
    with (
        ServerProcess(tmp_path / "a", *flags, **patient) as a,
        ServerProcess(tmp_path / "b", *flags, **patient) as b,
    ):

        def find_a_game(number):
            nodes = (a, b) if number % 2 else (b, a)
            token = (
                nodes[0].request("POST", "/api/queue", json={"name": f"P{number}"}).json()["token"]
            )
            for asked in range(600):
                reply = nodes[asked % 2].request("POST", "/api/queue/wait", json={"token": token})
                if reply.is_success and reply.json()["code"]:
                    with nodes[1].connect(reply.json()["code"], token) as client:
                        return client.table["code"], client.state["view"]["seat"]
                time.sleep(0.1)
            return None

        with ThreadPoolExecutor(12) as pool:
            seats = set(pool.map(find_a_game, range(12)))
    assert (len(seats), len({code for code, _ in seats})) == (12, 3)
    # Each would stall its players until PostgreSQL notices, which takes a second.
    assert log.read_bytes()[earlier:].count(b"deadlock detected") == 0


def rated(club, name, rating, address="127.0.0.1"):
    person = club.person(name, address)
    ticket = person.queue()
    change = "UPDATE profiles SET rating = ? WHERE name = ?"
    club.run(club.store.transact(lambda sql: sql(change, rating, name)))
    club.now += 0.01
    return person, ticket


def test_like_ratings_are_seated_together_and_the_range_widens_with_the_wait(either_club):
    club = either_club
    queue = [rated(club, f"P{n}", rating) for n, rating in enumerate([1000, 1100, 1010, 1090])]
    assert [wait(*waiting)["code"] for waiting in queue] == [None] * 4
    queue += [rated(club, "P4", 1110), rated(club, "P5", 1120)]
    assert wait(*queue[-1])["code"]
    assert [bool(wait(*waiting)["code"]) for waiting in queue] == [False, True, False, *[True] * 3]

    queue = [queue[0], queue[2], rated(club, "P6", 1070), rated(club, "P7", 1080)]
    for seconds, seated in (3, False), (1.5, True):
        club.now += seconds
        assert [bool(wait(*waiting)["code"]) for waiting in queue] == [seated] * 4


def test_two_from_one_address_are_not_seated_together(new_club):
    club = new_club(match_wait_seconds=1)
    addresses = "203.0.113.1", "203.0.113.1", "203.0.113.2"
    queue = [rated(club, f"P{n}", 1000, address) for n, address in enumerate(addresses)]
    assert [wait(*waiting)["waiting"] for waiting in queue] == [2, 2, 2]
    club.now += 2
    first, twin, other = (wait(*waiting)["code"] for waiting in queue)
    assert first == other != twin is not None
    assert "203.0.113" not in club.everything()


def test_wins_over_the_same_profile_stop_counting_for_the_day(new_club):
    club = new_club(match_wait_seconds=1)
    people = [club.person(f"P{n}") for n in range(4)]
    for pause in 0, 0, 0, 0, 0, 0, 86400:
        club.now += pause
        devices = club.match(*people)
        club.finish(*devices, winner=devices[0].view["seat"])
    gained = [played["rating_change"] > 0 for played in reversed(people[0].rounds)]
    assert gained == [*[True] * 5, False, True]


def test_nobody_queues_for_a_second_rated_game_unless_they_give_up_the_first(either_club):
    ada = either_club.person("Ada")
    (device,) = either_club.match(ada)
    device.drop()
    assert ada.get("/api/games")["playing"] == either_club.code
    assert ada.post("/api/queue", name="Ada") == "still_playing"
    assert device.again().send("leave") == "ack"
    assert ada.get("/api/games")["playing"] is None
    assert ada.queue()


def test_one_who_is_knocked_out_of_a_rated_game_is_free_to_find_another(club):
    people = [club.person(f"P{n}") for n in range(4)]
    first, *_ = club.match(*people, edition="no-mercy")
    seat, numbers = first.view["seat"], " ".join(f"blue-{n}" for n in (1, 2, 3, 4, 6, 8))
    hands = ["red-1", "red-2", "red-3", "red-4"]
    hands[seat] = (
        f"{numbers} {numbers} "
        + "green-1 green-2 yellow-1 yellow-2 " * 2
        + "blue-9 blue-9 blue-0 blue-0"
    )
    club.stage(*hands, turn=seat)
    assert people[0].post("/api/queue", name="P0") == "still_playing"
    assert (first.move("draw"), first.view["out"]) == ("ack", [seat])
    assert people[0].queue()
