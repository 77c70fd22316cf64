"""Flip: every card has a light face and a dark one."""

import tomllib
from pathlib import Path

from drawfour.engine.editions import effects as e
from drawfour.engine.editions._edition import DARK_COLORS as DARK
from drawfour.engine.editions._edition import Edition, Print, each_color, numbers

_BACKS = tomllib.loads(Path(__file__).with_name("flip-deck.toml").read_text(encoding="utf-8"))

FLIP = Edition(
    name="flip",
    title="Flip",
    summary="Two-sided cards. One Flip, and everyone is on the meaner dark side.",
    pairs=[f"{light}/{dark}" for light, backs in _BACKS.items() for dark in backs],
    deck=[
        *numbers(1, 9, copies=2),
        *each_color("draw1", "Draw One", copies=2, points=10, does=[e.Penalty(1)]),
        *each_color("skip", "Skip", copies=2, points=20, does=[e.Skip(1)]),
        *each_color("reverse", "Reverse", copies=2, points=20, does=[e.Reverse]),
        *each_color("flip", "Flip", copies=2, points=20, does=[e.Flip]),
        Print("wild", "Wild", copies=4, points=40),
        Print("wild-draw2", "Draw Two", 4, 50, [e.Penalty(2)], restricted=True, cannot_open=True),
    ],
    dark=[
        *numbers(1, 9, DARK, copies=2),
        *each_color("draw5", "Draw Five", DARK, copies=2, points=20, does=[e.Penalty(5)]),
        *each_color("skipall", "Skip Everyone", DARK, copies=2, points=30, does=[e.SkipAll]),
        *each_color("reverse", "Reverse", DARK, copies=2, points=20, does=[e.Reverse]),
        *each_color("flip", "Flip", DARK, copies=2, points=20, does=[e.Flip]),
        Print("wild", "Wild", copies=4, points=40),
        Print("wild-drawcolor", "Draw Color", 4, 60, [e.PenaltyUntilColor], restricted=True),
    ],
    only={"cards": ({},)},
)
