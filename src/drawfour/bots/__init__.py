"""Bots: a view goes in and a move comes out, so a bot knows only what its seat may."""

from drawfour.bots._built_in import LEVELS, Bot, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
