"""What the coach flags, what it lets be, and how it is run."""

import asyncio
import json
import os
import random
import tracemalloc
import zlib

import endless
import msgspec
import pytest
from serving import eventually

from drawfour import Game, Rules
from drawfour.bots import make_bot
from drawfour.engine import EDITIONS
from drawfour.players.coach import _coach, _reviews
from drawfour.server.workers import _background

PILE = "green-3 green-4 green-6 green-8 green-9 yellow-3 yellow-4 yellow-6 yellow-8 yellow-9"
# Skip and go out, or let an opponent with one card have a turn.
BLUNDER = ["red-skip red-1", "red-9"]


def played(hands, *moves, rules=None, draw=PILE):
    game = Game.from_position(rules or Rules(), hands=hands, discards="red-5", draw=draw)
    for move in moves:
        game.apply(move)
    return game


def review_of(game, seat=0, spent=lambda: 0, automatic=(), countdown=()):
    work, progress = (
        _coach.study(game.rules, game._log.steps, seat, spent, automatic, countdown),
        [],
    )
    while True:
        try:
            progress.append(next(work))
        except StopIteration as end:
            assert progress == sorted(progress)
            return msgspec.to_builtins(end.value)


def test_a_blunder_is_flagged_with_the_better_move():
    review = review_of(played(BLUNDER, "play red-1 uno", "play red-9"))
    (mistake,) = review["mistakes"]
    assert (mistake["step"], mistake["played"]) == (1, "play red-1")
    assert (mistake["better"], mistake["better_chance"]) == ("play red-skip", 1)
    assert mistake["reason"] == "attack"
    assert review["chances"][0]["chance"] == mistake["chance"] < 0.8


def test_a_dump_is_a_mistake_only_where_points_do_not_count():
    hands = ["wild red-0", "blue-1 blue-2 blue-3"]

    def better(move, rules=None, **clock):
        review = review_of(played(hands, move, rules=rules), **clock)
        return [(mistake["better"].split()[1], mistake["reason"]) for mistake in review["mistakes"]]

    assert better("play wild red uno") == [("red-0", "keep_wilds")]
    assert better("play wild red uno", countdown=[1]) == []
    assert better("play wild red uno", Rules(scoring="lowest")) == []
    assert better("play red-0 uno", countdown=[1]) == [("wild", "beat_clock")]


def test_the_best_move_is_not():
    review = review_of(played(BLUNDER, "play red-skip uno", "play red-1"))
    assert (review["mistakes"], review["choices"], review["complete"]) == ([], 2, True)
    assert [point["chance"] for point in review["chances"]] == [1, 1]


def test_a_forced_move_is_not_however_badly_it_ends():
    rules = Rules(voluntary_draw=False)
    review = review_of(
        played(["red-1 blue-2 blue-3", "red-9"], "play red-1", "play red-9", rules=rules)
    )
    assert (review["mistakes"], review["choices"], len(review["chances"])) == ([], 0, 1)


def test_hidden_cards_change_nothing():
    """Red loses to one hand and blue to the other, but the player could not know which."""
    reviews = [
        review_of(played(["red-1 blue-5 green-7", other], "play red-1", draw=draw))
        for other, draw in (("red-9", f"blue-9 {PILE}"), ("blue-9", f"{PILE} red-9"))
    ]
    assert reviews[0] == reviews[1]
    assert reviews[0]["chances"]


def test_noise_alone_is_not_taken_for_a_mistake(monkeypatch):
    def coin_tosses(view, moves, samples, seed, **how):
        return [[float(chance.random() < 0.5) for _ in range(samples)] for _ in moves]

    monkeypatch.setattr(_coach, "outcomes", coin_tosses)
    chance, game = random.Random(1), Game(Rules(), 2, seed=3)
    while game.turn is not None:
        game.apply(game.legal_moves()[0])
    reviews = [review_of(game) for _ in range(5)]
    assert reviews[0]["choices"] > 10
    assert [review["mistakes"] for review in reviews] == [[]] * 5


GAMES = {edition: Rules(edition, "official", stacking="same") for edition in EDITIONS} | {
    "house rules": Rules(
        same_number=True, deflect=True, play_on=True, cards={"zap": {"copies": 2, "effect": "swap"}}
    )
}


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_decision_of_a_round_is_found_and_the_limit_is_kept(rules, monkeypatch):
    monkeypatch.setattr(_coach, "_SURVEY_BATCH", 2)
    monkeypatch.setattr(_coach, "_CHECK_BATCH", 2)
    chance, game = random.Random(2), Game(rules, 3, seed=2)
    own = []
    while game.turn is not None:
        moves = [move for move in game.legal_moves() if move.action not in ("uno", "catch")]
        if game.turn == 1:
            own.append(len(game._log.steps))
        game.apply(chance.choice(moves[:-1] or moves).with_uno())
    for batches, complete in (2 * len(own) + 20, True), (5, False):
        clock = iter(range(10**6))
        review = review_of(game, 1, lambda clock=clock, most=batches: next(clock) / most)
        assert review["complete"] == complete
        assert [point["step"] for point in review["chances"]] == (own if complete else own[:3])


def blundered(club):
    ada, bo = club.person("Ada"), club.person("Bo")
    host, guest = ada.host(), bo.join()
    club.stage(*BLUNDER, draw=PILE)
    assert host.move("play red-1") == guest.move("catch @0") == guest.move("play red-9") == "ack"
    return ada, bo, f"/api/rounds/{ada.rounds[0]['id']}"


def finished(person, path):
    for _ in range(2400):
        answer = person.post(f"{path}/review")
        if isinstance(answer, str) or answer["review"]:
            return answer
        person.club.run(asyncio.sleep(0.05))
    raise AssertionError("The review never came.")


def test_a_timed_round_is_kept_with_its_countdown(club):
    host, guest = club.person("Ada").host(settings={"round_seconds": 60}), club.person("Bo").join()
    club.stage(*BLUNDER, draw=PILE)
    assert host.move("play red-1 uno") == guest.move("play red-9") == "ack"
    stored = json.loads(zlib.decompress(club.select("SELECT body FROM rounds")[0][0]))
    assert stored["countdown"] == [30, 38]


def test_a_review_runs_in_a_worker_and_is_kept_for_every_node(either_club):
    club = either_club
    ada, bo, path = blundered(club)
    ada.post(f"{path}/sharing", shared=True)
    assert club.person("Cy").post(f"{path}/review") == "no_such_round"
    assert ada.post(f"{path}/review") == {"progress": 0, "review": None, "moves": {}}
    answer = finished(ada, path)
    assert [mistake["better"] for mistake in answer["review"]["mistakes"]] == ["play red-skip"]
    assert (answer["review"]["caught"], _reviews._studies) == (1, {})
    club.restart()
    assert ada.post(f"{path}/review") == answer
    assert club.select("SELECT seat FROM results WHERE review_seen IS NOT NULL") == [(0,)]
    assert bo.rounds[0]["won"]


def test_reviews_are_limited_and_a_dead_nodes_one_is_taken_up(new_club):
    club = new_club(reviews_waiting=1)
    ada, bo, path = blundered(club)
    club.tables.node.spawn = lambda work: work.close()
    assert ada.post(f"{path}/review")["review"] is None
    assert bo.post(f"{path}/review") == "coach_busy"
    club.restart()
    club.now += _reviews.STALLED_SECONDS + 1
    assert finished(ada, path)["review"]["mistakes"]


def test_a_round_that_the_rules_no_longer_bear_out_is_replayed_but_not_reviewed(club):
    ada, _, path = blundered(club)
    stored = json.loads(zlib.decompress(club.select("SELECT body FROM rounds")[0][0]))
    stored["rules"]["uno_penalty"] = 1
    body = zlib.compress(json.dumps(stored).encode())
    club.run(club.store.transact(lambda sql: sql("UPDATE rounds SET body = ?", body)))
    assert ada.get(path)["frames"][-1]["view"]["counts"] == [5, 0]
    assert finished(ada, path) == "no_review"


def test_a_move_that_the_timer_or_a_stand_in_made_is_not_judged():
    review = review_of(played(BLUNDER, "play red-1", "play red-9"), automatic={1})
    assert (review["mistakes"], review["missed_unos"], review["automatic"]) == ([], [], 1)


def test_the_table_tells_which_moves_those_are(club):
    ada = club.person("Ada")
    host = ada.host(settings={"pace": "instant", "turn_seconds": 10})
    guest = club.person("Bo").join()
    club.stage(*BLUNDER, draw=PILE)
    assert club.wait(60, lambda: club.game.turn == 1) < 60
    assert guest.move("play red-9") == "ack"
    path = f"/api/rounds/{ada.rounds[0]['id']}"
    assert [frame["automatic"] for frame in ada.get(path)["frames"]] == [False, True, False]
    review = finished(ada, path)["review"]
    assert (review["mistakes"], review["automatic"], host.view["turn"]) == ([], 1, None)


@pytest.mark.parametrize(
    ("moves", "missed"),
    [
        (["play red-1"], [{"step": 1, "caught": False}]),
        (["play red-1", "catch @0"], [{"step": 1, "caught": True}]),
        (["play red-1", "uno"], []),
        (["play red-1 uno"], []),
    ],
)
def test_a_missed_uno_is_marked_whether_or_not_it_was_caught(moves, missed):
    game = played(["red-1 blue-2", "red-9"])
    for move in [*moves, "play red-9"]:
        game.apply(move, 0 if move == "uno" else None)
    assert review_of(game)["missed_unos"] == missed


def test_one_who_always_draws_at_a_table_of_ten_has_something_to_improve(monkeypatch):
    monkeypatch.setattr(_coach, "_SUSPECTS", 0)
    game, bot = Game(Rules(), 10, seed=4), make_bot("normal", 1)
    while game.turn is not None:
        game.apply("draw" if game.turn == 0 else bot.choose(game.view(game.turn)))
    clock = iter(range(10**6))
    assert review_of(game, spent=lambda: next(clock) / 30)["needless_draws"] >= 3


def test_a_reviews_memory_grows_no_faster_than_the_round():
    def peak(moves):
        game = Game(Rules(), 2, seed=1)
        for _ in range(moves):
            hand = game.view(game.turn).hand if len(game.hands[game.turn]) > 4 else []
            plays = [move for move in game.legal_moves() if move.face in hand]
            game.apply(plays[0] if plays else game.legal_moves()[-1])
        tracemalloc.start()
        review_of(game, spent=lambda: 1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(3000) < 6 * peak(500)


def test_a_coach_that_is_killed_costs_one_line_and_another_takes_over(club, caplog, monkeypatch):
    ada, _, path = blundered(club)
    with monkeypatch.context() as patch:
        patch.setattr(_reviews.ReviewJob, "work_on", os._exit)
        ada.post(f"{path}/review")
        eventually(lambda: club.run(asyncio.sleep(0.01)) or caplog.records)
    club.now += _reviews.STALLED_SECONDS + 1
    assert finished(ada, path)["review"]["mistakes"]
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [("WARNING", None)]


def test_an_endless_review_is_given_up_and_stops_no_other(club, caplog, monkeypatch):
    ada, _, path = blundered(club)
    monkeypatch.setattr(_background, "MOST_SECONDS", 2)
    with monkeypatch.context() as patch:
        patch.setattr(_reviews.ReviewJob, "work_on", staticmethod(endless.deaf))
        ada.post(f"{path}/review")
        eventually(lambda: club.run(asyncio.sleep(0.01)) or caplog.records)
    assert ada.post(f"{path}/review") == "too_slow"
    other, _, path = blundered(club)
    assert finished(other, path)["review"]["mistakes"]


def test_a_review_that_the_release_stored_still_opens(club):
    ada, _, path = blundered(club)
    mistake = {"step": 1, "played": "draw", "better": "pass", "chance": 0.1, "better_chance": 0.2}
    stored = {"chances": [], "mistakes": [mistake], "noise": 0.03, "choices": 1, "caught": 0}
    change = "UPDATE results SET review = ?, review_progress = 1"
    club.run(club.store.transact(lambda sql: sql(change, json.dumps(stored | {"complete": True}))))
    review = ada.post(f"{path}/review")["review"]
    assert (review["mistakes"], review["missed_unos"]) == ([mistake | {"reason": ""}], [])
