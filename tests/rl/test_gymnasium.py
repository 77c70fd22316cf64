import copy
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from rl.acting import EDITIONS, named, pick, random_table

from drawfour import IllegalMove, Rules, RulesError
from drawfour.bots import LEVELS, make_bot
from drawfour.rl import PolicyBot, RoundEnv

ID = "drawfour/Round-v1"
PASS = 1


def play_out(env, rng):
    told = []
    while not told or not any(told[-1][2:]):
        observation, reward, terminated, truncated, _ = env.step(pick(rng, env.action_masks(), 1))
        told.append((observation.tobytes(), reward, terminated, truncated))
    return told


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("edition", EDITIONS)
def test_gymnasiums_own_check(edition):
    check_env(gymnasium.make(ID, rules=Rules(edition)))
    rules, players = random_table(random.Random(edition), edition)
    check_env(gymnasium.make(ID, rules=rules, opponents=["easy"] * (players - 1)))


@pytest.mark.parametrize("edition", EDITIONS)
def test_observations_equal_the_encoding_of_the_view(edition):
    rng, ended = random.Random(edition), 0
    for number in range(12):
        rules, players = random_table(rng, edition)
        env = RoundEnv(rules, rng.choices(LEVELS[:3], k=players - 1), max_steps=40)
        observation, info = env.reset(seed=number)
        terminated = truncated = False
        while True:
            view = env.view()
            assert np.array_equal(observation, env.encoding.observe(view))
            assert np.array_equal(info["action_mask"], env.encoding.action_mask(view))
            assert np.array_equal(info["action_mask"], env.action_masks())
            assert view.exposed == []
            if terminated or truncated:
                break
            observation, reward, terminated, truncated, info = env.step(
                pick(rng, env.action_masks())
            )
        if terminated:
            ended += 1
            winners = {0, players // 2} if rules.teams else {0}
            assert (reward == 1) == (view.round_winner in winners)
            assert (info["round_winner"], info["scores"]) == (view.round_winner, view.scores)
    assert ended > 2


def test_a_seed_fixes_the_deal_the_starter_and_the_bots():
    def rounds(seed):
        env = gymnasium.make(ID, opponents=["random", "easy"])
        for again in seed, None, None, None, None, None:
            env.reset(seed=again)
            yield env.view().events[0]["first"], play_out(env, random.Random(0))

    played = list(rounds(1))
    assert played == list(rounds(1)) != list(rounds(2))
    assert len({first for first, _ in played}) > 1


def test_an_illegal_action_is_a_stated_loss():
    env = gymnasium.make(ID)
    before, _ = env.reset(seed=0)
    observation, *result, info = env.step(PASS)
    assert result == [-1, True, False]
    assert info["illegal_action"] == "You can pass only after drawing."
    assert np.array_equal(observation, before)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_an_illegal_action_can_be_an_error_instead():
    env = gymnasium.make(ID, illegal="raise")
    env.reset(seed=0)
    before = env.view()
    with pytest.raises(IllegalMove, match="only after drawing"):
        env.step(PASS)
    assert env.view() == before
    assert play_out(env, random.Random(0))[-1][2]


def test_truncation_is_not_termination():
    env = RoundEnv(max_steps=2)
    env.reset(seed=0)
    told = play_out(env, random.Random(0))
    assert [step[1:] for step in told] == [(0, False, False), (0, False, True)]


def test_a_round_lost_before_the_agents_turn_still_counts():
    env = RoundEnv(Rules("all-wild", hand_size=2))
    for seed in range(500):
        _, info = env.reset(seed=seed)
        if env.view().round_winner is not None:
            break
    assert named(env.encoding, info["action_mask"]) == ["wait"]
    assert env.step(env.encoding.actions.index("wait"))[1:4] == (-1, True, False)


def test_opponents_of_your_own_get_their_own_views():
    seats, rng = [], random.Random(0)

    class Spy:
        def choose(self, view):
            seats.append(view.seat)
            return str(make_bot("normal", 0).choose(view))

    env = RoundEnv(opponents=[PolicyBot(lambda _, mask: pick(rng, mask, 1)), Spy()])
    env.reset(seed=0)
    assert play_out(env, rng)[-1][1] in (1, -0.5)
    assert set(seats) == {2}


def test_a_bots_fault_is_not_the_agents_loss():
    class Idle:
        def choose(self, view):
            return None

    def two_turns(env):
        env.reset(seed=0)
        env.step(0)

    env = RoundEnv(opponents=Idle())
    with pytest.raises(ValueError, match="Seat 1 is on turn"):
        two_turns(env)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_a_copy_goes_on_alike():
    env = RoundEnv(Rules("flip"), ["easy", "normal"])
    env.reset(seed=0)
    env.step(pick(random.Random(0), env.action_masks()))
    assert play_out(copy.deepcopy(env), random.Random(1)) == play_out(env, random.Random(1))


def test_vector_environments_get_the_masks():
    envs, rng, rewards = gymnasium.make_vec(ID, 3, opponents="random"), random.Random(0), set()
    _, info = envs.reset(seed=0)
    for _ in range(100):
        _, reward, _, _, info = envs.step([pick(rng, mask, 1) for mask in info["action_mask"]])
        assert "illegal_action" not in info
        rewards.update(reward)
    assert rewards == {-1, 0, 1}


def test_misuse_names_the_cause():
    dealt = RoundEnv()
    dealt.reset()
    for call, error, cause in [
        (lambda: RoundEnv(opponents="hrad"), ValueError, "no bot 'hrad'"),
        (lambda: RoundEnv(opponents=3), TypeError, r"choose\(view\), not 3"),
        (lambda: RoundEnv(opponents=PolicyBot), TypeError, "an object with"),
        (lambda: RoundEnv(opponents=[]), RulesError, "from 2 to 10"),
        (lambda: RoundEnv(illegal="replace"), ValueError, "lose or raise"),
        (lambda: RoundEnv().step(0), ResetNeeded, "reset"),
        (lambda: RoundEnv().action_masks(), ResetNeeded, "reset"),
        (lambda: dealt.step(229), ValueError, "from 0 to 228"),
    ]:
        with pytest.raises(error, match=cause):
            call()
