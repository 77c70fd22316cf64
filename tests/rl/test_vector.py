import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from rl.acting import EDITIONS, pick, random_table

from drawfour import Rules, rl

NAME = "drawfour.rl:drawfour/Round-v1"


def batch_and_singles(games=3, **arguments):
    modes = "vector_entry_point", "sync"
    return [gymnasium.make_vec(NAME, games, mode, **arguments) for mode in modes]


def assert_alike(ours, theirs):
    *arrays, info = ours
    *expected, told = theirs
    for one, other in zip(arrays, expected, strict=True):
        assert (one.dtype, one.tolist()) == (other.dtype, other.tolist())
    assert info.keys() == told.keys()
    for key in (key for key in info if not key.startswith("_")):
        rows = info[f"_{key}"]
        assert rows.tolist() == told[f"_{key}"].tolist()
        assert info[key][rows].tolist() == [np.asarray(row).tolist() for row in told[key][rows]]


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_batch_gives_what_single_environments_give(edition):
    rng, happened = random.Random(edition), set()
    for number in range(4):
        rules, players = random_table(rng, edition)
        opponents = rng.choices(["random", "easy", "normal", "hard"], k=players - 1)
        batch, singles = batch_and_singles(
            rules=rules, opponents=opponents, max_steps=25, skip_forced=number % 2 == 1
        )
        assert not isinstance(batch, gymnasium.vector.SyncVectorEnv)
        result = batch.reset(seed=number)
        assert_alike(result, singles.reset(seed=number))
        for step in range(60):
            actions = [
                1 if rng.random() < 0.01 else pick(rng, m) for m in result[-1]["action_mask"]
            ]
            result = batch.step(actions) if step != 40 else batch.reset()
            assert_alike(result, singles.step(actions) if step != 40 else singles.reset())
            assert result[0] in batch.observation_space
            happened |= result[-1].keys()
    assert happened >= {"round_winner", "illegal_action"}


@pytest.mark.parametrize("opponents", ["hard", "expert"])
def test_it_has_what_gymnasiums_own_has(opponents):
    arguments = {"rules": Rules(hand_size=2), "opponents": opponents, "max_episode_steps": 3}
    batch, singles = batch_and_singles(2, **arguments)
    assert len(set(batch.np_random_seed)) == 2
    result, rng, cut_off = batch.reset(seed=7), random.Random(1), 0
    assert_alike(result, singles.reset(seed=7))
    assert batch.np_random_seed == singles.np_random_seed == (7, 8)
    for step in range(5 if opponents == "expert" else 200):
        batch = copy.deepcopy(batch) if step % 2 else pickle.loads(pickle.dumps(batch))
        assert (batch.action_masks() == result[-1]["action_mask"]).all()
        actions = [1 if step % 9 == 8 else pick(rng, mask) for mask in batch.action_masks()]
        result = batch.step(actions)
        assert_alike(result, singles.step(actions))
        cut_off += result[3].sum()
    assert cut_off


def test_a_forced_move_is_never_asked_for():
    batch, rng = gymnasium.make_vec(NAME, 8, skip_forced=True), random.Random(1)
    _, info = batch.reset(seed=1)
    for _ in range(40):
        _, _, ended, _, info = batch.step([pick(rng, mask) for mask in info["action_mask"]])
        waits = info["action_mask"][:, 4] == 1
        assert (info["action_mask"].sum(axis=1) > 1)[~ended & ~waits].all()
        assert (batch.action_masks() == info["action_mask"]).all()


def test_in_self_play_each_seat_is_shown_its_own_view_and_the_winner_is_paid():
    rules, rng = Rules("flip", jump_in=True, hand_size=2), random.Random(1)
    batch = gymnasium.make_vec(NAME, 1, rules=rules, opponents=None, players=3)
    dice = gymnasium.utils.seeding.np_random
    seed = next(n for n in range(99) if dice(n)[0].integers(2**63) % 3 == 0)
    table = rl.env(rules, 3)
    table.reset(seed=int(dice(seed)[0].integers(2**63, size=2)[1]))
    (seen,), info = batch.reset(seed=seed)
    while "round_winner" not in info:
        actor = info["seat"][0]
        assert table.agent_selection == f"player_{actor}"
        assert (seen == table.last()[0]["observation"]).all()
        table.step(action := pick(rng, info["action_mask"][0]))
        (seen,), (reward,), _, _, info = batch.step([action])
    assert info["rewards"][0].tolist() == list(table.rewards.values())
    assert (reward, info["round_winner"][0]) == (1.0, actor)


def test_opponents_that_need_views_are_played_one_game_at_a_time():
    batch = gymnasium.make_vec(NAME, 2, opponents="expert")
    assert isinstance(batch, gymnasium.vector.SyncVectorEnv)


def test_refusals_name_the_cause_and_change_nothing():
    batch = gymnasium.make_vec(NAME, 2, illegal="raise")
    with pytest.raises(gymnasium.error.ResetNeeded):
        batch.step([0, 0])
    batch.reset(seed=1)
    for actions, cause in [
        ([0, 1], "In game 1: You can pass only after drawing"),
        ([0], "needs 2 actions"),
        ([0, 229], "from 0 to 228"),
        ([0.0, 0.5], "whole number"),
    ]:
        with pytest.raises(ValueError, match=cause):
            batch.step(actions)
    untouched = gymnasium.make_vec(NAME, 2)
    untouched.reset(seed=1)
    assert_alike(batch.step([0, 0]), untouched.step([0, 0]))
    with pytest.raises(ValueError, match="players is for self-play"):
        gymnasium.make_vec(NAME, 2, players=3)


@pytest.mark.parametrize("seats", [{"opponents": []}, {"opponents": None, "players": 0}])
def test_a_table_of_too_few_is_refused(seats):
    with pytest.raises(ValueError, match=r"from (1 to 9|2 to 10)"):
        gymnasium.make_vec("drawfour.rl:drawfour/Round-v1", num_envs=2, **seats)
