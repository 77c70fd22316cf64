"""One of our bots against RLCard's agents, inside RLCard's own game of Uno.

    pip install . rlcard==1.2.0 pip setuptools
    python benchmarks/rlcard_yardstick.py

RLCard deals and referees. The bot is told only what its seat can see, as a view under our nearest
rules. Each deal is played twice, with the seats swapped.
"""

import argparse
import math
import statistics
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import rlcard
from rlcard import models
from rlcard.agents import RandomAgent

from drawfour import Move, Rules, View
from drawfour.bots import LEVELS, make_bot

# RLCard still differs in ways that the bot is not told of: its Reverse does not skip, it plays
# some drawn cards by itself, and its Wild Draw Four is barred while any other card can be played.
NEAREST = Rules(
    "classic",
    "official",
    shuffle_hands=False,
    voluntary_draw=False,
    wild_draw="strict",
    uno_penalty=0,
    target=0,
)
COLORS = {"r": "red", "y": "yellow", "g": "green", "b": "blue"}
SYMBOLS = {"draw_2": "draw2", "wild_draw_4": "wild-draw4"}


@cache
def face_of(card: str) -> str:
    color, trait = card.split("-")
    symbol = SYMBOLS.get(trait, trait)
    return symbol if trait.startswith("wild") else f"{COLORS[color]}-{symbol}"


@cache
def move_of(action: str) -> Move:
    named = f" {COLORS[action[0]]}" if "wild" in action else ""
    return Move.parse(f"play {face_of(action)}{named}")


@dataclass
class Sight:
    """All that is ever read from RLCard's game for the bot."""

    hand: list[str]
    counts: list[int]
    top: str
    color: str
    discard_count: int
    direction: int


def look(game: Any, seat: int) -> Sight:
    return Sight(
        hand=[face_of(card.str) for card in game.players[seat].hand],
        counts=[len(player.hand) for player in game.players],
        top=face_of(game.round.target.str),
        # The state's own "target" keeps a wild's first color, not the one that was named.
        color=COLORS[game.round.target.color],
        discard_count=len(game.round.played_cards),
        direction=game.round.direction,
    )


class Seat:
    """Turns what a seat sees of RLCard's game into events and views for a bot."""

    def __init__(self, level: str, seed: int, seat: int, sight: Sight) -> None:
        self.bot, self.seat, self.sight = make_bot(level, seed), seat, sight
        self.events: list[dict[str, Any]] = [
            {"type": "deal", "first": 0, "counts": sight.counts, "scores": [0, 0]},
            {"type": "turn_up", "face": sight.top, "color": sight.color, "buried": False},
        ]
        self.events[0]["hand"] = sight.hand

    def watch(self, mover: int, drew: bool, now: Sight) -> None:
        before, self.sight = self.sight, now
        self.events.append({"type": "turn", "seat": mover, "decision": "turn"})
        played = now.counts[mover] <= before.counts[mover]
        if drew:
            self._note_draw(mover, 1, "turn", [now.top] if played else now.hand)
        if played:
            if drew:
                self.events.append({"type": "turn", "seat": mover, "decision": "drawn"})
            play = {"type": "play", "seat": mover, "face": now.top, "color": now.color}
            if mover == self.seat:
                play["index"] = len(before.hand) if drew else before.hand.index(now.top)
            self.events.append(play)
        elif drew:
            self.events.append({"type": "pass", "seat": mover})
        if now.discard_count < before.discard_count + played:
            self.events.append({"type": "reshuffle", "count": before.discard_count})
        if penalty := now.counts[1 - mover] - before.counts[1 - mover]:
            self._note_draw(1 - mover, penalty, "penalty", now.hand)

    def _note_draw(self, seat: int, count: int, why: str, own: list[str]) -> None:
        event = {"type": "draw", "seat": seat, "count": count, "why": why}
        self.events.append(event | {"faces": own[-count:]} if seat == self.seat else event)

    def choose(self, actions: list[str]) -> str:
        if len(actions) == 1:
            return actions[0]
        sight, by_move = self.sight, {move_of(action): action for action in actions}
        view = View(
            seat=self.seat,
            rules=NEAREST,
            hand=sight.hand,
            counts=sight.counts,
            backs=None,
            pile_back=None,
            draw_count=len(NEAREST.deck) - sum(sight.counts) - sight.discard_count,
            discard_count=sight.discard_count,
            top=sight.top,
            color=sight.color,
            side="light",
            direction=sight.direction,
            turn=self.seat,
            decision="turn",
            penalty=None,
            exposed=[],
            jump_in=False,
            moves=list(by_move),
            scores=[0, 0],
            round_winner=None,
            winner=None,
            result=None,
            events=self.events.copy(),
        )
        return by_move[Move.parse(str(self.bot.choose(view)).removesuffix(" uno"))]


def wins(env: Any, level: str, agent: Any, seat: int, seed: int) -> bool:
    env.game.np_random.seed(seed)
    state, turn = env.reset()
    ours = Seat(level, seed, seat, look(env.game, seat))
    while not env.is_over():
        mover = turn
        drew = state["raw_legal_actions"] == ["draw"]
        if mover == seat:
            state, turn = env.step(ours.choose(state["raw_legal_actions"]), raw_action=True)
        else:
            state, turn = env.step(agent.step(state), agent.use_raw)
        ours.watch(mover, drew, look(env.game, seat))
    return bool(env.get_payoffs()[seat] == 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    # `expert` would search with our rules, which are not the ones in force.
    parser.add_argument("--bot", choices=[n for n in LEVELS if n != "expert"], default="hard")
    parser.add_argument("--games", type=int, default=20_000, help="against each agent")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.games < 4 or args.games % 2 or not 0 <= args.seed < 2**32:
        parser.error("--games must be even and at least 4, and --seed from 0 to 4294967295")

    env = rlcard.make("uno")
    agents = {"random": RandomAgent(env.num_actions)}
    agents["uno-rule-v1"] = models.load("uno-rule-v1").agents[0]
    for name, agent in agents.items():
        # RLCard's agents draw on NumPy's global generator.
        np.random.seed(args.seed)
        deals = np.random.randint(2**31, size=args.games // 2).tolist()
        # The two games of a deal are not independent, so the interval is over deals.
        shares = [sum(wins(env, args.bot, agent, s, deal) for s in (0, 1)) / 2 for deal in deals]
        rate = statistics.fmean(shares)
        reach = 1.96 * statistics.stdev(shares) / math.sqrt(len(shares))
        print(
            f"{args.bot} against RLCard's {name}: {rate:.1%} of {args.games:,} games"
            f" (95% interval {rate - reach:.1%} to {rate + reach:.1%})",
            flush=True,
        )


if __name__ == "__main__":
    main()
