"""Adds days to `today/days.txt`: deals in which choices matter. Run it on a compiled install.

python scripts/pick_days.py --days 420     adds days until there are that many
python scripts/pick_days.py --pars         keeps the deals, and works out their pars again

The dates go round the file, so adding days changes the deals of dates outside it.
"""

import argparse
import hashlib
import json
import random
from dataclasses import replace
from datetime import timedelta

from drawfour import Rules
from drawfour.bots.fast import table_bot
from drawfour.bots.training._weights import FOLDER
from drawfour.engine import seeded
from drawfour.game import Referee
from drawfour.today import Daily, Result, deal_of, result_of
from drawfour.today._deals import FILE, FIRST_DAY

WEIGHTS = "".join(path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.txt")))
HEADER = f"""\
# Made by scripts/pick_days.py. One line for each day from {FIRST_DAY}: the edition, the twist and
# its value, the bots, the seed, and the outcome, turns and cards left of normal and of expert.
# The pars are for the bots' weights {hashlib.sha256(WEIGHTS.encode()).hexdigest()[:12]}.
"""
STACK, DEFLECT, RUNS = ("stacking", "same"), ("deflect", True), ("same_number", True)
SEVENS, MATCH = ("seven_zero", True), ("specials_match", True)
DIG, NUMBER_LAST = ("draw_until_playable", True), ("last_card", "number")
# The editions take turns in this order, and each goes through its twists.
TWISTS = {
    "classic": [STACK, SEVENS, RUNS, DEFLECT, MATCH, DIG, NUMBER_LAST],
    "flip": [DEFLECT, MATCH, STACK, RUNS, ("hand_size", 5), SEVENS],
    "attack": [RUNS, STACK, NUMBER_LAST, DEFLECT, MATCH],
    "flex": [SEVENS, DEFLECT, ("stacking", "any"), RUNS, DIG],
    "all-wild": [("stacking", "any"), ("hand_size", 9), STACK],
    "no-mercy": [("mercy", 15), RUNS, ("stacking", "any"), DEFLECT],
}
LINE_UPS = [
    ("hard",),
    ("normal",),
    ("normal", "hard"),
    ("hard", "easy"),
    ("normal", "normal"),
    ("easy", "hard", "normal"),
    ("normal", "easy", "normal"),
]
TURNS = range(7, 25)
MOST_MOVES = 160
CARELESS_TRIES, MOST_CARELESS_WINS = 8, 2
MOST_SEEDS = 5000


def play(daily: Daily, level: str, attempt: int = 0, most_turns: int = MOST_MOVES) -> Result | None:
    """With that bot in seat 0, and for a later `attempt` with other dice of its own.

    `None` if the round drags, or if a seat can be caught, since timing would then have a say.
    """
    referee, levels = Referee(daily.game()), (level, *daily.bots)
    made, chances = [attempt * MOST_MOVES] + [0] * len(daily.bots), 0
    for _ in range(MOST_MOVES):
        seat = referee.game.turn
        if seat is None:
            return result_of(referee.steps)
        most_turns -= seat == 0 and referee.decision == "turn"
        if referee.exposed or most_turns < 0:
            break
        bot = table_bot(levels[seat], daily.bot_seed(seat, made[seat]))
        move = bot.choose(referee.game.view(seat))
        assert move is not None
        referee.round.chance = seeded(daily.chance_seed(chances))
        referee.make(move.with_uno(), seat)
        made[seat] += 1
        chances += bool(referee.steps[-1]["chance"])
    return None


def judged(daily: Daily) -> Daily | None:
    """With its pars, if good play wins, careless play seldom does, and `expert` beats `normal`."""
    hard = play(daily, "hard")
    if hard is None or not hard.won or hard.turns not in TURNS:
        return None
    normal = play(daily, "normal")
    if normal is None or normal.turns not in TURNS or (normal.won and normal.turns <= hard.turns):
        return None
    careless = (play(daily, "random", attempt) for attempt in range(CARELESS_TRIES))
    if sum(result is not None and result.won for result in careless) > MOST_CARELESS_WINS:
        return None
    expert = play(daily, "expert", most_turns=normal.turns - 1 if normal.won else max(TURNS))
    if expert is None or not expert.won or expert.turns not in TURNS:
        return None
    return replace(daily, pars={"normal": normal, "expert": expert})


def pick(number: int) -> Daily:
    lap, place = divmod(number, len(TWISTS))
    edition, twists = list(TWISTS.items())[place]
    twist, value = twists[lap % len(twists)]
    rules, dice = Rules(edition, target=0, **{twist: value}), random.Random(number)
    bots = dice.choice(LINE_UPS)
    for _ in range(MOST_SEEDS):
        if daily := judged(Daily(rules, twist, bots, dice.getrandbits(24), {})):
            return daily
    raise SystemExit(f"No good deal was found for {rules!r} against {bots}.")


def with_new_pars(number: int) -> Daily:
    daily = deal_of(FIRST_DAY + timedelta(number))
    normal, expert = play(daily, "normal"), play(daily, "expert")
    if normal and expert:
        return replace(daily, pars={"normal": normal, "expert": expert})
    print(f"{FIRST_DAY + timedelta(number)} gets another deal, as its own no longer has pars.")
    return pick(number)


def line_of(daily: Daily) -> str:
    value = json.dumps(getattr(daily.rules, daily.twist))
    pars = [f"{'won' if p.won else 'lost'},{p.turns},{p.cards}" for p in daily.pars.values()]
    table = [daily.rules.edition, daily.twist, value, ",".join(daily.bots), str(daily.seed)]
    return " ".join(table + pars) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--days", type=int, default=0)
    parser.add_argument("--pars", action="store_true")
    args = parser.parse_args()
    text = FILE.read_text(encoding="utf-8") if FILE.exists() else HEADER
    if not (args.pars or text.startswith(HEADER)):
        parser.error("the bots have been tuned since the pars were worked out: add --pars")
    lines = [line for line in text.splitlines(keepends=True) if line[0] != "#"]
    if args.pars:
        lines = [line_of(with_new_pars(number)) for number in range(len(lines))]
        FILE.write_text(HEADER + "".join(lines), encoding="utf-8")
    for number in range(len(lines), args.days):
        lines.append(line_of(pick(number)))
        FILE.write_text(HEADER + "".join(lines), encoding="utf-8")
    print(f"{FILE} has {len(lines)} days.")


if __name__ == "__main__":
    main()
