"""From a view to a game, and on to the end of its round."""

import pickle
import random
from collections import Counter

import pytest
from engine.conformance.games import EDITIONS, random_game, random_move
from engine.staging import make, official, position

from drawfour import Game, MalformedMove, Move, Rules, View
from drawfour.bots import LEVELS
from drawfour.engine import seen_by
from drawfour.record import Record


def cards(game):
    return sorted(map(str, sum(game.hands, game.draw_pile + game.discards)))


def hands(view, seat, samples=60):
    games = (Game.from_view(view, seed=seed) for seed in range(samples))
    return [sorted(map(str, game.hands[seat])) for game in games]


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_decision_becomes_a_game_with_the_same_view_and_every_card(edition):
    rng, decisions = random.Random(edition), set()
    for _ in range(10):
        game = random_game(rng, edition)
        dealt = len(cards(game)) == len(game.rules.deck)
        for step in range(90):
            if game.turn is None:
                break
            seat = rng.choice([game.turn, rng.randrange(game.players), None])
            view = game.view(seat)
            if step % 15 == 0 or (view.decision, bool(view.out)) not in decisions:
                decisions.add((view.decision, bool(view.out)))
                for given in view, View.from_dict(view.to_dict()):
                    sample = Game.from_view(given, seed=step)
                    assert sample.view(seat).to_dict() == view.to_dict()
                    assert sample.view(seat).key() == given.key()
                    assert not dealt or cards(sample) == cards(game)
                assert sample.playout(rng.choice(LEVELS[:4])) == sample.view(None).round_winner
            game.apply(*random_move(rng, game)[::-1])
    assert {("turn", False), ("penalty", False)} <= decisions


def test_a_sample_depends_on_its_seed_and_its_view_alone():
    game = Game(Rules("flip"), 3, seed=1)
    first = Game.from_view(game.view(0), seed=1)
    assert Game.from_view(game.view(0), seed=2).hands != first.hands
    Game.from_view(game.view(1), seed=1)
    assert Game.from_view(game.view(0), seed=1).hands == first.hands
    assert Game.from_view(first.view(0), seed=1).view(0).backs == game.view(0).backs


def test_unseen_cards_are_dealt_evenly():
    view = Game(Rules(), 2, deck=["wild"] * 4, seed=1).view(0)
    held = Counter(card for hand in hands(view, 1, 1500) for card in hand)
    unseen = Counter(view.unseen())
    assert (unseen["wild"], unseen.total()) == (4 - view.hand.count("wild"), 101)
    for face, copies in unseen.items():
        assert 0.7 < held[face] / (1500 * 7 * copies / 101) < 1.3


def test_a_hand_given_away_and_the_discards_are_remembered():
    game = position(Rules(seven_zero=True), "red-7 red-1 wild", "red-2 blue-3")
    make(game, "play red-7 @1", "play red-1 uno")
    assert hands(game.view(0), 1, 5) == [["wild"]] * 5
    assert Game.from_view(game.view(2)).discards == game.discards


def test_a_seat_that_had_to_draw_held_nothing_playable_and_one_that_chose_to_may():
    for forced in True, False:
        game = position(Rules(voluntary_draw=not forced), "blue-9 blue-7")
        make(game, "draw")
        most = max(sum(c.startswith(("red", "wild")) for c in h) for h in hands(game.view(1), 0))
        assert (most == 1) == forced


def test_a_reshuffle_gives_away_the_only_other_hand():
    rng, game = random.Random(1), Game(Rules(shuffle_hands=False, hand_size=20), 2, seed=1)
    while len(game.draw_pile) > 0 or len(game.discards) < 2:
        game.apply("draw" if rng.random() < 0.8 else game.legal_moves()[0].with_uno())
    drawer, held = game.turn, [sorted(map(str, hand)) for hand in game.hands]
    game.apply("draw")
    assert hands(game.view(drawer), 1 - drawer, 5) == [held[1 - drawer]] * 5


def test_a_challenge_is_judged_by_the_sampled_hand():
    game = position(official(), "wild-draw4 blue-7 blue-9")
    make(game, "play wild-draw4 blue")
    verdicts = set()
    for seed in range(20):
        sample = Game.from_view(game.view(1), seed=seed)
        bluff = any(str(card).startswith("red") for card in sample.hands[0])
        verdicts.add(bluff)
        assert sample.apply("challenge")[0]["bluff"] == bluff
    assert verdicts == {True, False}


@pytest.mark.parametrize("bots", ["random", "hard", ["easy", "expert"]])
def test_a_playout_finishes_the_round_and_the_match_goes_on(bots):
    game = position(Rules(), "red-1 red-2", "red-3 red-4", players=2)
    twin = game.copy()
    winner = game.playout(bots, seed=5)
    assert (winner, game.hands[winner], game.playout()) == (twin.playout(bots, seed=5), [], winner)
    game = pickle.loads(pickle.dumps(game))
    assert game.view(0).result["gains"] == game.scores == twin.scores
    assert game.view(0).events[-1]["type"] == "round_end"
    with pytest.raises(ValueError, match="no moves to write down"):
        Record(game.rules).add(game)
    game.next_round()
    Record(game.rules).add(game)


def test_a_seeded_copy_has_other_chance_and_leaves_the_game_alone():
    game = Game(Rules("attack"), 2, seed=1)

    def pressed(twin):
        return [len(twin.apply("draw")) for _ in range(20)]

    assert pressed(game.copy(seed=1)) == pressed(game.copy(1)) != pressed(game.copy(seed=2))
    assert pressed(game.copy()) == pressed(game)


def test_later_deals_do_not_depend_on_how_earlier_rounds_went():
    one, other = (Game(Rules("attack", target=10000), 2, seed=1) for _ in range(2))
    deals = [one.hands]
    for _ in range(3):
        one.call_time()
        other.apply("draw")
        other.playout()
        one.next_round(), other.next_round()
        assert one.hands == other.hands not in deals
        deals.append(one.hands)


def test_a_key_tells_apart_exactly_what_a_seat_knows():
    game = Game(Rules(), 3, seed=1)
    view = game.view(0)
    samples = [Game.from_view(view, seed=seed) for seed in (1, 2)]
    assert len({sample.view(0).key() for sample in samples}) == 1
    assert len({sample.view(1).key() for sample in samples}) == 2
    assert View.from_dict(view.to_dict(), view.events).key() == view.key()
    assert View.from_dict(view.to_dict()).key() != view.key()


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_sample_goes_on_from_what_its_seat_has_seen(edition):
    rng, game = random.Random(edition), Game(Rules(edition, "official"), 3, seed=1)
    for step in range(40):
        seen = game.view(0).events
        game = pickle.loads(pickle.dumps(Game.from_view(game.view(0), seed=step).copy()))
        new = [seen_by(event, 0) for event in game.apply(*random_move(rng, game)[::-1])]
        assert game.view(0).events == seen + new
        assert game.view(1).events[0]["type"] == "position"
        if game.turn is None:
            break


def test_a_sample_s_past_is_its_own_and_ends_with_the_round():
    view = Game(Rules(target=10000), 2, seed=1).view(0)
    key, sample = view.key(), Game.from_view(view, seed=1)
    view.events[0]["hand"].clear()
    sample.view(0).events[0]["hand"].clear()
    assert sample.view(0).key() == key
    sample.call_time()
    sample.next_round()
    assert [event["type"] for event in sample.view(0).events].count("deal") == 1


def test_refusals_name_the_cause():
    game = Game(Rules(), 2, seed=1)
    forged = View.from_dict(game.view(0).to_dict() | {"hand": ["red-0"] * 7})
    for call, cause in [
        (lambda: game.playout("hrad"), "Did you mean hard"),
        (lambda: game.playout(["hard"]), "each of the 2 seats"),
        (lambda: game.copy(seed="x"), "seed must be a whole number"),
        (lambda: Game.from_view(forged), "more of a card than"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
    assert game.view(0).events[0]["type"] == "deal"
    with pytest.raises(TypeError, match=r"game\.view"):
        Game.from_view(game)
    game.call_time()
    with pytest.raises(ValueError, match="round is over"):
        Game.from_view(game.view(0))


def test_parse_takes_a_move_or_its_text_in_both_builds():
    assert Move.parse(Move.parse("draw")) == "draw"
    with pytest.raises(MalformedMove):
        Move.parse(5)


@pytest.mark.parametrize(
    "change",
    [
        {"seat": 7}, {"turn": 7}, {"out": [9]}, {"exposed": [-1]}, {"counts": [7, -1]},
        {"hand": ["red-1"]}, {"scores": [0]}, {"draw_count": -1}, {"discard_count": 0},
        {"color": "mauve"}, {"direction": 0}, {"decision": "nap"},
        {"penalty": {"by": 1, "count": 2, "unit": "cards"}},
    ],
    ids=lambda change: next(iter(change)),
)  # fmt: skip
def test_a_view_that_no_game_gives_is_refused_by_its_key(change):
    data = Game(Rules(), 2, seed=1).view(0).to_dict()
    with pytest.raises(ValueError, match=f"No game gives this view: its {next(iter(change))} "):
        Game.from_view(View.from_dict(data | change))


def test_a_view_that_is_changed_is_read_again():
    view = Game(Rules(), 2, seed=1).view(0)
    Game.from_view(view)
    view.scores[1] = 9
    assert Game.from_view(view).scores == [0, 9]


@pytest.mark.parametrize("stacking", ["same", "higher"])
def test_a_deflected_penalty_can_be_answered_as_before_in_a_sample_of_a_sample(stacking):
    rules = Rules("no-mercy", stacking=stacking, deflect=True)
    hands = ["red-draw4 red-1 red-2", "red-skip red-3 red-4", "blue-draw2 blue-draw4 blue-1"]
    game = Game.from_position(rules, hands=hands, discards="red-5")
    make(game, "play red-draw4", "play red-skip")
    again = Game.from_view(Game.from_view(game.view(2)).view(2))
    assert again.legal_moves() == game.legal_moves() == ["play blue-draw4", "accept"]
