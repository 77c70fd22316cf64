"""E6: partners stay together, and share one total, for the whole match."""

import random

import pytest


def end_round(sitting, host, scores):
    """The host's team wins 3 points from each other team."""
    seat = [p["id"] for p in host.table["players"]].index(host.id)
    hands = [f"{color}-{n}" for n in (1, 2, 3) for color in ("blue", "green", "yellow", "red")]
    hands = ["red-9" if n == seat else hands[n] for n in range(len(scores))]
    sitting.stage(*hands, draw="red-7", scores=scores, turn=seat)
    assert host.move("play red-9") == "ack"


def totals(device):
    score = dict(zip(device.table["seats"], device.view["scores"], strict=True))
    return {frozenset(team): {score[n] for n in team} for team in device.table["teams"]}


@pytest.fixture
def between_rounds(sitting):
    """Players 1 and 3 have 102, and 2 and 4 have 40."""
    people = sitting.seat(4, rules={"teams": True})
    end_round(sitting, people[0], [100, 40, 100, 40])
    return people


def test_a_bot_takes_the_place_of_one_who_goes(between_rounds):
    host, second, *_ = between_rounds
    host.send("remove", player=second.id)
    assert host.send("start") == "ack"
    assert (host.table["seats"], host.view["scores"]) == ([1, 5, 3, 4], [102, 40, 102, 40])
    assert [player["bot"] for player in host.table["players"]] == [None, "normal", None, None]


def test_a_fifth_person_begins_a_team_and_a_sixth_takes_its_bots_place(sitting, between_rounds):
    host, *_ = between_rounds
    fifth = sitting.join("Fifth")
    assert (host.table["teams"], host.table["teams_fixed"]) == ([[1, 3], [2, 4]], True)
    host.send("start")
    assert host.table["teams"] == [[1, 3], [2, 4], [fifth.id, 6]]
    assert host.view["scores"] == [102, 40, 40] * 2
    end_round(sitting, host, host.view["scores"])
    sixth = sitting.join("Sixth")
    host.send("start")
    assert host.table["teams"] == [[1, 3], [2, 4], [fifth.id, sixth.id]]
    assert len(host.table["players"]) == 6


def test_before_a_match_the_teams_are_those_of_the_next_deal(sitting):
    host, *_ = sitting.seat(3, rules={"teams": True})
    assert (host.table["teams"], host.table["teams_fixed"]) == ([[1, 3], [2, None]], False)
    host.send("start")
    assert host.table["teams"] == [[1, 3], [2, 4]]


@pytest.mark.parametrize("seed", range(8))
def test_no_coming_or_going_parts_partners_or_their_total(sitting, between_rounds, seed):
    host, rng = between_rounds[0], random.Random(seed)
    for _ in range(8):
        before = totals(host)
        for _ in range(rng.randrange(5)):
            staying = [p["id"] for p in host.table["players"] if not p["left"]]
            what = rng.choice(["join", "join", "add_bot", "remove", "arrange"])
            if what == "arrange":
                host.send("arrange", order=rng.sample(staying, len(staying)))
            elif what == "remove":
                host.send("remove", player=rng.choice([n for n in staying if n != host.id] or [0]))
            elif not host.table["full"]:
                sitting.join("New") if what == "join" else host.send("add_bot")
        people = {p["id"] for p in host.table["players"] if not (p["left"] or p["bot"])}
        assert host.send("start") == "ack"
        after, seats = totals(host), set(host.table["seats"])
        assert people <= seats
        assert all(len(total) == 1 for total in after.values())
        for team, total in before.items():
            assert any(team & seats <= new and after[new] == total for new in after)
        end_round(sitting, host, host.view["scores"])
