import inspect
import runpy
from pathlib import Path

import pytest

from drawfour import Rules
from drawfour.arena._plan import Plan
from drawfour.arena._running import play_fast
from drawfour.bots._lineup import play_rounds
from drawfour.bots.fast import Lineup
from drawfour.bots.levels._hard import Hard
from drawfour.bots.levels._policies import Policy
from drawfour.bots.training._features import Weight
from drawfour.bots.training._weights import FOLDER, family, loads
from drawfour.engine import EDITIONS
from drawfour.engine.play._chance import seeded
from drawfour.engine.rules._rules import box_for

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "tune_bots.py"))
WEIGHT_COUNT, dumps = SCRIPT["WEIGHT_COUNT"], SCRIPT["dumps"]
STRICT = Rules("classic", "official", shuffle_hands=False, wild_draw="strict")


def test_each_family_has_one_file_that_fits_the_features():
    families = {
        family(Rules(edition, specials_match=match), players)
        for edition in EDITIONS
        for match in (True, False)
        for players in (2, 3)
    }
    assert {path.stem for path in FOLDER.iterdir()} == families
    for path in FOLDER.iterdir():
        text = path.read_text("utf-8")
        assert dumps(loads(text)) == text


def test_weights_for_other_features_are_refused():
    text = dumps([Weight(0.0)] * WEIGHT_COUNT).replace("kind, own = 0 ", "kind, own = ")
    with pytest.raises(ValueError, match="do not fit 'kind, own'"):
        loads(text)


@pytest.mark.skipif(not inspect.isfunction(play_rounds), reason="a wheel has no tuning in it")
def test_a_little_tuning_makes_a_better_player():
    from bot_learning import train

    weights, box = [Weight(0.0) for _ in range(WEIGHT_COUNT)], box_for(STRICT)

    def wins():
        table = Lineup(box, [Hard(seeded(0), weights), Policy(seeded(0))])
        return play_rounds(box, [table, table], 1, 0, 500, 5000)[0].count(0)

    before = wins()
    train(weights, box, ["hard", "random"], seeded(1), 500, 0.003, 0.03)
    assert wins() > before + 20


def test_the_levels_rank_in_order_against_random():
    easy, normal, hard = (
        play_fast(Plan(STRICT, (level, "random"), 1), 0, 1200).bot_wins[0] / 1200
        for level in ("easy", "normal", "hard")
    )
    assert 0.5 < easy < normal < 0.71 < hard


@pytest.mark.skipif(inspect.isfunction(play_rounds), reason="too many rounds for plain Python")
def test_the_levels_rank_in_order_at_one_table():
    wins = play_fast(Plan(Rules(), ("random", "easy", "normal", "hard"), 1), 0, 40_000).bot_wins
    assert wins[0] < wins[1] < wins[2] < wins[3]
