"""The feats that earn a rung's second and third star. cast.toml says whose each is."""

import re
from collections.abc import Callable

from drawfour.players._story import Deeds


def _rival(d: Deeds) -> int:
    return next(seat for seat, player in enumerate(d.round.players) if player.bot)


def _won_after(d: Deeds, symbol: str, seat: int, cards: int) -> bool:
    """Playing that symbol while the seat held no more than so many cards."""
    return d.won and any(symbol in e["face"] and e["held"][seat] <= cards for e in d.own("play"))


# Names are stored, so they never change. benchmarks/ladder.py measures that each takes skill.
FEATS: dict[str, Callable[[Deeds], object]] = {
    "catch": lambda d: d.own("catch"),
    "wild_finish": lambda d: d.own("uno") and d.last_card.startswith("wild"),
    "topping": lambda d: d.won and d.own("play", stacks=True, face="wild-draw4"),
    "last_course": lambda d: "draw" in d.last_card,
    "in_reserve": lambda d: d.last_card.startswith("wild-"),
    "good_swap": lambda d: d.won and max(d.shed("swap"), default=0) >= 2,
    "only_gains": lambda d: d.won and min(d.shed("swap") + d.shed("pass_hands"), default=0) >= 2,
    "vanishing": lambda d: d.last_card.endswith(("-7", "-0")),
    "hands_off": lambda d: d.won and not d.own("press", why="turn"),
    "parting_shot": lambda d: "hit" in d.last_card,
    "late_flip": lambda d: _won_after(d, "flip", _rival(d), 2),
    "both_sides": lambda d: d.story.find("flip") and re.search(r"wild|-\D", d.last_card),
    "jump": lambda d: d.won and d.own("play", jump_in=True),
    "two_jumps": lambda d: len(d.own("play", jump_in=True)) >= 2,
    "called_bluff": lambda d: d.own("challenge", bluff=True),
    "late_four": lambda d: _won_after(d, "draw4", d.seat, 3),
    "knockout": lambda d: d.won and d.dealt_out("out", seat=_rival(d)),
    "sixteen": lambda d: d.won and d.biggest_penalty() >= 16,
    "trump": lambda d: d.own("play", stacks=True, face="wild-draw4"),
    "two_returns": lambda d: (
        d.won and sum(e["stacks"] or "deflect" in e for e in d.own("play")) > 1
    ),
}
