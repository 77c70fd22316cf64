"""Refusals. Each is a code with parameters, so that a client can word it in any language."""

import operator
from numbers import Integral
from typing import Any

REFUSALS = {
    "malformed": "{text!r} is not a move. {advice}",
    "no_such_seat": "There is no seat {seat} at this table.",
    "round_over": "The round is over.",
    "round_not_over": "The round is still being played.",
    "match_over": "The match is over.",
    "not_your_turn": "It is not your turn.",
    "jump_in_mismatch": "It is not your turn, and only another {top} can jump in.",
    "not_in_hand": "You have no {face}.",
    "no_match": "{face} matches neither the color in force, {color}, nor the top card, {top}.",
    "bluff_barred": "You cannot play {face} while you hold a {color} card.",
    "other_wild": "You cannot play {face} plain while you hold another wild.",
    "no_flex_side": "{face} has no flex side.",
    "mark_off": "Your {mark} is off, so you cannot use the flex side of {face}.",
    "flex_mismatch": "The flex side of {face} fits only while {color} is in force.",
    "plain_only": "{face} can only be played plain now.",
    "last_card_swap": "You cannot go out on {face}, because it moves hands.",
    "last_card_number": "You cannot go out on {face}: the last card must be a number.",
    "only_drawn_card": "After drawing, you may play only the card that you drew.",
    "already_drawn": "You have already drawn. Play that card or pass.",
    "must_play": "You have a card to play, so you may not draw.",
    "must_play_drawn": "The card that you drew can be played, so you must play it.",
    "draw_first": "You can pass only after drawing.",
    "answer_penalty": "A penalty is waiting for your answer.",
    "cannot_stack": "{face} cannot be stacked on {top}.",
    "no_penalty": "There is no penalty to accept.",
    "cannot_challenge": "There is nothing that you can challenge.",
    "name_color": "Name a color first.",
    "no_color_due": "No color is waiting to be named.",
    "color_needed": "Name a color with {face}.",
    "color_not_needed": "No color is named with {face}.",
    "wrong_color": "{color} is not in play. Name one of: {colors}.",
    "target_needed": "Choose another seat for {face}, such as @1.",
    "target_not_needed": "No seat is chosen with {face}.",
    "target_self": "Choose a seat other than your own.",
    "no_uno_due": "You have no Uno to call.",
    "not_exposed": "Seat {seat} cannot be caught.",
    "same_number": "Play another card of the same number, or pass.",
    "you_are_out": "You are out of this round.",
    "target_out": "Seat {seat} is out of this round.",
}


class _CodedError(ValueError):
    def __reduce__(self) -> tuple[object, ...]:
        # Errors cross from worker processes, and the default would call __init__ with the message.
        return ValueError.__new__, (type(self), *self.args), self.__dict__


class IllegalMove(_CodedError):
    """A move was refused, and nothing changed. `code` and `params` say why."""

    def __init__(self, code: str, **params: Any) -> None:
        words = {k: ", ".join(v) if isinstance(v, list) else v for k, v in params.items()}
        super().__init__(REFUSALS[code].format(**words))
        self.code = code
        self.params = params


class MalformedMove(IllegalMove):
    """The text is not a move at all, whatever the position."""

    def __init__(self, text: str, advice: str) -> None:
        super().__init__("malformed", text=text, advice=advice)


class RulesError(_CodedError):
    """Rules were refused. `option` names the option, and `reason` is a code with `params`."""

    def __init__(self, option: str, reason: str, message: str, **params: Any) -> None:
        super().__init__(message)
        self.option = option
        self.reason = reason
        self.params = params


def integer(value: Any) -> int | None:
    """A whole number of any type, such as NumPy's, as an `int`. A switch is not one."""
    return None if isinstance(value, bool) or not isinstance(value, Integral) else int(value)


def quoted(value: object) -> str:
    """A user's value, short and free of control characters, for a message."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # a huge integer, or endless nesting
        return f"that {type(value).__name__}"
    return text if len(text) <= 60 else f"{text[:57]}..."


def nearest(word: object, known: list[str]) -> str:
    """A sentence that suggests the closest of the known words, or nothing."""
    import difflib  # Only needed once something has gone wrong.

    if not isinstance(word, str):
        return ""
    close = difflib.get_close_matches(word[:60].lower(), known, n=1)
    return f" Did you mean {close[0]}?" if close else ""


def whole_number(what: str, value: Any, low: int | None = None, high: int | None = None) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{what} must be a whole number, not {quoted(value)}.") from None
    if (low is not None and number < low) or (high is not None and number > high):
        bounds = f"at least {low}" if high is None else f"from {low} to {high}"
        raise ValueError(f"{what} must be {bounds}, not {quoted(value)}.")
    return number
