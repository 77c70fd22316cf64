import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from rl.acting import EDITIONS, named, pick, random_table

from drawfour import Game, IllegalMove, Rules, RulesError, rl
from drawfour.engine.fast import Penalty
from drawfour.record import Record

DRAW = 0


def as_bytes(observation):
    return observation["observation"].tobytes(), observation["action_mask"].tobytes()


def play_out(env, rng):
    """What each agent is told, turn by turn, until all have left."""
    told = []
    for agent in env.agent_iter():
        observation, *rest, info = env.last()
        told.append((agent, as_bytes(observation), *rest, info))
        env.step(None if any(rest[1:]) else pick(rng, observation["action_mask"], 1))
    return told


def started(*args, seed=0, **kwargs):
    env = rl.env(*args, **kwargs)
    env.reset(seed=seed)
    return env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("edition", EDITIONS)
def test_pettingzoos_own_checks(edition):
    rng = random.Random(edition)
    for table in (Rules(edition), 2), (Rules(edition, "official"), 10), random_table(rng, edition):
        env = rl.env(*table, max_steps=150)
        for agent in env.possible_agents:
            env.action_space(agent).seed(0)
        api_test(env, num_cycles=100)
        seed_test(lambda table=table: rl.env(*table), num_cycles=20)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_fast_path_equals_the_encoding_of_the_view(edition):
    rng, happened = random.Random(edition), set()
    for number in range(30):
        rules, players = random_table(rng, edition)
        # In some rounds so many cards are drawn that the pile is reshuffled and runs dry.
        hoarding = number % 5 == 0
        if hoarding:
            rules, players = Rules(edition, voluntary_draw=True, hand_size=20), 4
        env = started(rules, players, seed=number, max_steps=120)
        game, encoding = Game(rules, players, seed=number), env.encoding
        for agent in env.agent_iter():
            for name in agent, rng.choice(env.possible_agents):
                view = game.view(env.possible_agents.index(name))
                expected = encoding.observe(view).tobytes(), encoding.action_mask(view).tobytes()
                assert as_bytes(env.observe(name)) == expected
            observation, _, terminated, truncated, _ = env.last()
            assert as_bytes(observation) == as_bytes(env.observe(agent))
            assert terminated == (game.turn is None)
            if terminated or truncated:
                break
            mask = observation["action_mask"]
            action = DRAW if hoarding and mask[DRAW] and rng.random() < 0.7 else pick(rng, mask)
            env.step(action)
            seat = env.possible_agents.index(agent)
            if move := encoding.move(game.view(seat), action):
                game.apply(str(move).removesuffix(" uno"), seat)
            for exposed in game.view(None).exposed:
                game.apply("uno", exposed)
        assert env.view("player_1") == game.view(1)
        happened |= {event["type"] for event in view.events}
        happened |= {"jump_in" for event in view.events if "jump_in" in event}
    rare = {
        "classic": {"challenge", "jump_in", "pass_hands", "shuffle_hands"},
        "flip": {"challenge", "jump_in", "flip", "color"},
        "attack": {"jump_in", "discard", "press"},
        "all-wild": set(),
        "no-mercy": {"out", "color", "stop", "discard"},
        "flex": {"challenge", "mark"},
    }
    if edition != "no-mercy":
        # There, hands are knocked out before they hold the whole deck.
        assert "dry" in happened
    assert happened >= {"reshuffle", "swap", "accept", "uno", "round_end", *rare[edition]}


def change_hidden_cards(rng, env, seat):
    """Puts any card wherever the seat cannot see, and in Flip any card with the face it sees."""
    r = env._episode.r

    def other(card, seen=None):
        return rng.choice([c for c in r.box.deck if not seen or seen(c) is seen(card)])

    back = r.back if r.box.two_sided else None
    for holder, hand in enumerate(r.hands):
        hand[:] = [other(card, r.face if holder == seat else back) for card in hand]
    r.pile[:] = [*map(other, r.pile[:-1]), *(other(card, back) for card in r.pile[-1:])]
    r.discards[:] = [*map(other, r.discards[:-1]), other(r.discards[-1], r.face)]
    if p := r.penalty:
        r.penalty = Penalty(p.by, p.victim, p.amount, p.way, p.shown, not p.bluff)
    # The mask is kept from one step to the next, so have it worked out again.
    env._episode._ask(env._episode.asked)


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_observation_is_the_same_whatever_the_hidden_cards_are(edition):
    rng, others_changed = random.Random(edition), 0
    for number in range(8):
        env = started(*random_table(rng, edition), seed=number, max_steps=40)
        while not any(env.last(observe=False)[2:4]):
            agent = rng.choice([env.agent_selection, rng.choice(env.agents)])
            twin = copy.copy(env)
            twin._episode = copy.deepcopy(env._episode)
            change_hidden_cards(rng, twin, env.agents.index(agent))
            same = {a for a in env.agents if as_bytes(env.observe(a)) == as_bytes(twin.observe(a))}
            assert agent in same
            others_changed += same != set(env.agents)
            env.step(pick(rng, env.last()[0]["action_mask"]))
    assert others_changed > 100


def test_everyone_is_asked_to_jump_in_whatever_they_hold():
    rng, offers = random.Random(1), []
    env = started(Rules(jump_in=True), 4, seed=3)
    while not env.last()[2]:
        view = env.view(env.agent_selection)
        if view.jump_in:
            for steps in 1, 2, 3:
                seat = (view.turn + steps * view.direction) % 4
                assert env.agent_selection == f"player_{seat}"
                can = view.top in env.view(env.agent_selection).hand
                legal = named(env.encoding, env.last()[0]["action_mask"])
                assert legal == ["wait"] + [f"play {view.top}"] * can
                offers.append(can)
                env.step(env.encoding.actions.index("wait"))
        assert env.agent_selection == f"player_{view.turn}"
        env.step(pick(rng, env.last()[0]["action_mask"], 1))
    assert set(offers) == {True, False}


@pytest.mark.parametrize(
    ("players", "teams", "rewards"),
    [(2, False, [1, -1]), (5, False, [1, *[-0.25] * 4]), (6, True, [1, -0.5, -0.5] * 2)],
)
def test_rewards_from_the_winner_on(players, teams, rewards):
    env = started(Rules(teams=teams), players)
    told = play_out(env, random.Random(0))
    game = env.game()
    assert {reward for _, _, reward, *_ in told[:-players]} == {0}
    last = {agent: rest for agent, _, *rest in told[-players:]}
    info = {"round_winner": game.round_winner, "scores": game.scores}
    for steps, reward in enumerate(rewards):
        seat = (game.round_winner + steps) % players
        assert last[f"player_{seat}"] == [reward, True, False, info]
    with pytest.raises(RuntimeError, match="reset"):
        env.step(None)


def test_truncation_is_not_termination():
    told = play_out(started(max_steps=3), random.Random(0))
    going, cut = (0, False, False, {}), (0, False, True, {})
    assert [turn[2:] for turn in told] == [going] * 3 + [cut] * 2


def test_a_round_that_ends_on_the_last_allowed_step_is_not_truncated():
    whole = play_out(started(max_steps=None), random.Random(0))
    assert play_out(started(max_steps=len(whole) - 2), random.Random(0)) == whole


def test_a_seed_fixes_later_rounds_however_the_first_is_played():
    one, other = started(seed=5), started(seed=np.int64(5))
    first = one.game().hands
    play_out(one, random.Random(0))
    one.reset()
    other.reset()
    assert one.game().hands == other.game().hands != first
    assert started(seed=None).game().hands != started(seed=None).game().hands


def test_an_illegal_action_is_an_error_and_changes_nothing():
    env = started(Rules(seven_zero=True), 3)
    before, number = as_bytes(env.last()[0]), env.encoding.actions.index
    with pytest.raises(IllegalMove, match="You can pass only after drawing"):
        env.step(number("pass"))
    for action, cause in [
        (number("wait"), "cannot wait"),
        (number("play red-7 +3"), "more than 3 players"),
        *((bad, "whole number from 0 to 228") for bad in (-229, 229, 2**70, None, 0.0, "draw")),
    ]:
        with pytest.raises(ValueError, match=cause):
            env.step(action)
    assert as_bytes(env.last()[0]) == before
    assert env.view("player_0") == Game(env.rules, 3, seed=0).view(0)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_masked_action_is_refused(edition):
    rng = random.Random(edition)
    env = started(*random_table(rng, edition), max_steps=25)
    while not any(env.last()[2:4]):
        mask = env.last()[0]["action_mask"]
        for action in (mask == 0).nonzero()[0]:
            with pytest.raises(ValueError):  # noqa: PT011 - each has a reason of its own
                env.step(action)
        env.step(pick(rng, mask))


def test_arrays_are_the_callers_own():
    env = started()
    first = env.last()[0]
    before = as_bytes(first)
    first["observation"][:] = first["action_mask"][:] = 0
    assert as_bytes(env.last()[0]) == before


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike(clone):
    rng = random.Random(0)
    env = started(Rules("flip", jump_in=True), 3)
    for _ in range(20):
        env.step(pick(rng, env.last()[0]["action_mask"]))
    env.view("player_0")
    twin = clone(env)
    assert play_out(twin, random.Random(1)) == play_out(env, random.Random(1))
    assert twin.view("player_2") == env.view("player_2")


def test_a_round_can_be_recorded():
    env = started(Rules("attack"), 3)
    play_out(env, random.Random(0))
    record = Record(env.rules)
    record.add(env.game(), names=env.possible_agents)
    record.verify()
    assert record.resume().hands == env.game().hands


def test_rendering_shows_the_selected_agents_hand_alone(capsys):
    env = started(Rules(hand_size=2), render_mode="ansi")
    game = env.game()
    assert env.render().splitlines() == [
        f"top {game.discards[0]}, color {game.color}, clockwise, draw pile 104",
        "> player_0 (2) {} {}".format(*game.hands[0]),
        "  player_1 (2)",
    ]
    loud = started(Rules(hand_size=2), render_mode="human")
    assert capsys.readouterr().out == env.render() + "\n\n"
    play_out(loud, random.Random(0))
    assert capsys.readouterr().out.endswith(f"_{loud.game().round_winner} wins the round\n\n")


def test_misuse_names_the_cause():
    for call, error, cause in [
        (lambda: rl.env("flip"), TypeError, r"such as Rules\('flip'\)"),
        (lambda: rl.env(players=11), RulesError, "from 2 to 10"),
        (lambda: rl.env(max_steps=0), ValueError, "max_steps must be at least 1"),
        (lambda: rl.env(render_mode="rgb_array"), ValueError, "ansi, human or None"),
        (lambda: rl.env().step(0), RuntimeError, "reset"),
        (lambda: rl.env().last(), RuntimeError, "reset"),
        (lambda: rl.env().game(), RuntimeError, "reset"),
        (lambda: started(seed="7"), ValueError, "seed must be a whole number"),
        (lambda: started().observe("player_2"), ValueError, "player_0 to player_1"),
        (lambda: started().view(0), ValueError, "no agent 0"),
        (lambda: started().render(), ValueError, "render_mode"),
    ]:
        with pytest.raises(error, match=cause):
            call()
