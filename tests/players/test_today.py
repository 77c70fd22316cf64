"""The daily deal and the puzzles, at a table and in a profile."""

from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from table.sitting import Device

from drawfour.bots.fast import table_bot
from drawfour.players.solo import _days
from drawfour.today import FIRST_DAY, deal_of, puzzle_of, puzzles

DAY = "2026-12-03"


def play_as_normal(club, seat, day, moves=1000):
    """Makes the moves that `normal` would, and restarts the server half way."""
    deal = deal_of(date.fromisoformat(day))
    for _ in range(moves):
        club.wait(600, lambda: club.game.turn in (0, None))
        if club.game.turn is None:
            break
        steps = club.room._log.table.play.referee.steps[1:]
        number = sum(step["seat"] == 0 and step["move"] != "uno" for step in steps)
        move = table_bot("normal", deal.bot_seed(0, number)).choose(club.game.view(0))
        assert seat.move(str(move)) == "ack"
        if number == 3:
            club.restart()
            seat = seat.again()
    club.now += 1
    return seat


def begin(person, **table):
    seat = person.host(**table)
    assert seat.send("start") == "ack"
    return seat


def tried(person, day=DAY):
    return person.get(f"/api/days/{day}")["tried"]


@pytest.mark.parametrize("later", range(12))
def test_whoever_plays_as_normal_does_gets_its_result(club, later):
    ana, day = club.person("Ana"), str(FIRST_DAY + timedelta(later))
    play_as_normal(club, begin(ana, day=day), day)
    assert tried(ana, day)["score"] == tried(ana, day)["normal"]


def test_everyone_gets_the_same_table_whatever_they_ask_for(club):
    ana = begin(club.person("Ana"), day=DAY, look=0)
    wishes = {"rules": {"hand_size": 2}, "bots": ["easy"], "look": 0}
    settings = {"pace": "instant", "hints": True, "round_seconds": 1}
    ben = begin(club.person("Ben"), day=DAY, settings=settings, **wishes)
    assert ana.states[1]["view"] == ben.states[1]["view"]
    assert ana.table["players"][1:] == ben.table["players"][1:]
    assert ana.table["settings"] == ben.table["settings"]
    assert ben.send("hint") == "no_hints"
    assert "puzzle" not in ben.state


def test_an_unfinished_try_goes_on_and_only_the_first_counts(either_club):
    club = either_club
    ana = club.person("Ana")
    seat = play_as_normal(club, begin(ana, day=DAY), DAY, moves=2)
    club.wait(600, lambda: club.game.turn == 0)
    code, view = club.code, seat.view
    club.now += 2 * 86400
    seat = ana.host(day=DAY)
    assert (club.code, seat.view) == (code, view)
    assert seat.send("start") == "round_in_progress"
    seat = play_as_normal(club, seat, DAY)
    first, counted = tried(ana), ana.profile["overall"]
    assert (first["score"], counted["rounds"]) == (first["normal"], 1)

    assert seat.send("start") == "ack"
    club.play_out(seat)
    club.now += 1
    club.play_out(begin(ana, day=DAY))
    assert club.code != code
    assert (tried(ana), ana.profile["overall"]) == (first, counted)


def test_two_tabs_at_once_get_one_try(club):
    ana = club.person("Ana")
    ana.host()
    body = {"name": "Ana", "profile": {}, "day": DAY}
    codes = []

    async def tab():
        codes.append((await ana.sending("POST", "/api/tables", json=body)).json()["code"])

    club.together(tab(), tab())
    assert codes == [tried(ana)["table"]] * 2


def test_a_try_whose_table_has_expired_is_not_lost(club):
    ana = club.person("Ana")
    begin(ana, day=DAY).drop()
    old = club.code
    club.now += 31 * 86400
    club.run(club.tables.tidy())
    play_as_normal(club, begin(ana, day=DAY), DAY)
    assert club.code != old
    assert tried(ana)["score"] is not None


def test_a_result_outlasts_a_change_of_the_deals(club, monkeypatch):
    ana = club.person("Ana")
    play_as_normal(club, begin(ana, day=DAY), DAY)
    before = tried(ana)
    monkeypatch.setattr(_days, "deal_of", lambda day: deal_of(day + timedelta(1)))
    assert tried(ana) == before
    assert tried(club.person("Ben"))["edition"] != before["edition"]


@pytest.mark.parametrize(
    ("day", "hour", "is_open"),
    [
        ("2027-03-02", 9, False),
        ("2027-03-02", 10, True),
        ("2026-12-01", 0, True),
        ("2026-11-30", 0, False),
        ("20270301", 0, False),
        ("2027-02-30", 0, False),
        ("today", 0, False),
    ],
)
def test_a_day_opens_when_it_has_begun_somewhere(club, day, hour, is_open):
    club.now = datetime(2027, 3, 1, hour, tzinfo=UTC).timestamp()
    ana = club.person("Ana")
    for answer in ana.get(f"/api/days/{day}"), ana.post("/api/tables", name="Ana", day=day):
        assert isinstance(answer, dict) if is_open else answer == "no_such_day"


@pytest.mark.parametrize("table", [{"day": DAY}, {"puzzle": puzzle_of(FIRST_DAY).name}])
def test_a_set_table_cannot_be_changed_or_given_up(club, table):
    seat = begin(club.person("Ana"), **table)
    for kind, keys in [
        ("configure", {"settings": {"hints": True}}),
        ("configure", {"rules": {}}),
        ("set_help", {"player": 1, "help": "hints", "on": True}),
        ("set_bot", {"player": 2, "level": "random"}),
        ("add_person", {"name": "Ben"}),
        ("remove", {"player": 2}),
        ("lock", {"locked": False}),
        ("publish", {"listed": True}),
        ("end_round", {}),
        ("leave", {}),
    ]:
        assert seat.send(kind, **keys) == "set_table"
    assert seat.send("configure", settings={"pace": "slow"}) == "ack"
    assert club.person("Ben").post(f"/api/tables/{club.code}/seats", name="B") == "table_locked"


def test_only_a_puzzle_has_moves_to_take_back(club):
    assert begin(club.person("Ana"), day=DAY).send("undo") == "bad_request"
    assert club.person("Ana").post("/api/tables", name="A", puzzle="none") == "bad_request"


def follow_hints(club, seat):
    for _ in range(50):
        club.wait(600, lambda: club.game.turn in (0, None))
        if club.game.turn is None:
            break
        assert seat.send("hint") == "hint"
        assert seat.move(seat.frames[-1]["move"]) == "ack"
    club.now += 1


def solved(person):
    return [each["name"] for each in person.get("/api/puzzles")["puzzles"] if each["solved"]]


ONE_OF_EACH = {puzzle.idea: puzzle for puzzle in puzzles().values()}


@pytest.mark.parametrize("puzzle", ONE_OF_EACH.values(), ids=ONE_OF_EACH)
def test_a_wrong_move_is_refuted_and_taken_back_and_hints_solve_it(club, puzzle):
    ana = club.person("Ana")
    seat = begin(ana, puzzle=puzzle.name)
    start, game = seat.state["puzzle"], puzzle.game()
    assert (start["hands"], start["pile"]) == (game.hands, game.draw_pile)
    assert (start["turns_left"], start["lost"]) == (puzzle.turns, False)

    card = puzzle.first.split()[:2]
    assert seat.move(next(m for m in seat.state["moves"] if m.split()[:2] != card)) == "ack"
    for _ in range(50):
        assert seat.state["puzzle"]["lost"]
        club.wait(600, lambda: club.game.turn in (0, None))
        if club.game.turn is None:
            break
        assert seat.send("hint") == "no_win"
        if seat.move(seat.state["moves"][0]) != "ack":
            assert (seat.frames[-1]["code"], seat.state["puzzle"]["turns_left"]) == ("no_win", 0)
            break
    assert (club.game.round_winner != 0, solved(ana)) == (True, [])

    assert seat.send("undo") == "ack"
    assert (seat.state["puzzle"], seat.state["fresh"]) == (start, True)
    follow_hints(club, seat)
    assert (club.game.round_winner, solved(ana)) == (0, [puzzle.name])
    assert (ana.rounds, ana.profile["xp"]) == ([], 0)


def test_undo_keeps_the_good_moves_also_through_a_restart(club):
    puzzle = max(puzzles().values(), key=lambda each: (each.idea == "shut-out", each.turns))
    seat = begin(club.person("Ana"), puzzle=puzzle.name)
    choices = []
    while club.game.turn is not None:
        if len(seat.state["moves"]) > 1:
            choices.append(seat.state["puzzle"])
        seat.send("hint")
        seat.move(seat.frames[-1]["move"])
        club.wait(600, lambda: club.game.turn in (0, None))
    assert len(choices) > 1
    for earlier in reversed(choices):
        assert seat.send("undo") == "ack"
        club.restart()
        seat = Device(club, seat.token)
        assert seat.state["puzzle"] == earlier


def restore(person, file):
    person.post("/api/profile/open", name=person.name)
    assert person.request("POST", "/api/profile/import", content=file).is_success


def test_a_file_brings_both_along_and_deleting_removes_them(club):
    ana, ben, name = club.person("Ana"), club.person("Ben"), puzzle_of(FIRST_DAY).name
    play_as_normal(club, begin(ana, day=DAY), DAY)
    follow_hints(club, begin(ana, puzzle=name))
    file = ana.request("GET", "/api/profile/export").content
    # A later try at the same day gives way to the file's, and another day stays.
    club.play_out(begin(ben, day=DAY))
    club.play_out(begin(ben, day="2026-12-04"))
    for _ in range(2):
        restore(ben, file)
        assert (tried(ben), solved(ben)) == (tried(ana), [name])
        assert [*ben.get(f"/api/days/{DAY}")["played"]] == [DAY, "2026-12-04"]
    for person in ana, ben:
        assert person.request("POST", "/api/profile/delete", json={"sure": True}).is_success
    assert (tried(ana)["score"], solved(ana)) == (None, [])
    assert "solved" not in club.everything()


def test_a_frozen_file_brings_its_day_and_its_puzzle(club):
    ana = club.person("Ana")
    restore(ana, (Path(__file__).parent / "exports" / "release-3.json").read_bytes())
    assert tried(ana)["score"] == {"won": False, "turns": 11, "cards": 2}
    assert solved(ana) == ["p5f91c4"]
