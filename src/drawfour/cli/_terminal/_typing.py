"""What a player means by a line: the notation, or the words and numbers on the screen."""

import re
from collections.abc import Sequence

from drawfour import MalformedMove, Move, View
from drawfour.bidi import bare
from drawfour.cli.words._sentences import Cards, Teller
from drawfour.engine import COLORS, nearest, quoted

_ACTIONS = ("play", "draw", "pass", "accept", "challenge", "color", "uno", "catch")
_SHORT = {"d": "draw", "press": "draw", "p": "pass", "a": "accept", "u": "uno", "colour": "color"}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class NotUnderstoodError(Exception):
    """Its message tells the player what to type instead."""


def read_move(line: str, view: View, teller: Teller, commands: Sequence[str]) -> Move:
    """The move that is meant, legal or not. A play may still lack its color or seat."""
    words, names = line.lower().replace("#", " #").split(), _names(teller)
    if _begins_with_own_card(words, teller.cards):
        words = ["play", *words]
    if words[0] != "p" or len(words) == 1:
        words[0] = _SHORT.get(words[0], words[0])
    if words[0] == "uno" and len(words) > 1:
        words = [*words[1:], "uno"]
    if words[0] == "catch":
        return Move("catch", target=_caught(" ".join(words[1:]), view, names))
    if (
        view.decision in ("color", "roulette")
        and (color := _color(words[-1], view, teller))
        and len(words) <= 2
    ):
        return Move("color", color=color)
    is_play = words[0] == "play" or words[0] not in _ACTIONS
    play = _play(words[1:] if words[0] == "play" else words, view, teller) if is_play else None
    if play is not None:
        return play
    try:
        return Move.parse(" ".join(words))
    except MalformedMove as error:
        if words[0] in _ACTIONS:
            raise NotUnderstoodError(str(error)) from None
    cards = [teller.cards.name(face).lower() for face in view.hand]
    advice = nearest(" ".join(words), [*_ACTIONS, *commands, *cards])
    raise NotUnderstoodError(f"{quoted(line)} is not a move.{advice} Type help to see what is.")


def _names(teller: Teller) -> list[str]:
    return [bare(name) for name in teller.names]


def _squashed(words: str) -> str:
    """The same for Red Draw Two, red-draw2 and red +2."""
    parts = re.split(r"[\s-]+", words.lower().replace("+", " draw "))
    return "".join(str(_NUMBERS.index(part)) if part in _NUMBERS else part for part in parts)


def _is_called(face: str, text: str, cards: Cards) -> bool:
    """Its color may be cut short or left out, and draw may be d."""
    color, _, symbol = face.partition("-")
    label = _squashed(cards.info[face]["label"]) if symbol else ""
    ends = {symbol, label, label.replace("draw", "d")}
    return any(text.endswith(end) and color.startswith(text.removesuffix(end)) for end in ends)


def _begins_with_own_card(words: list[str], cards: Cards) -> bool:
    """A card may be called Uno Reverse, Pass the Parcel or Red Alert."""
    names = (card["label"].lower().split() for card in cards.info.values() if card["own"])
    return any(len(name) > 1 and words[: len(name)] == name for name in names)


def _card(words: list[str], view: View, cards: Cards) -> tuple[str, list[str]] | None:
    """The face that the first words name, and the other words."""
    faces = cards.on_side[view.side]
    plain_wild = words[:1] == ["wild"] and set(words[1:2]) & {*COLORS, "uno", "u"}
    if plain_wild and "wild" in faces and not _begins_with_own_card(words[1:], cards):
        return "wild", words[1:]
    # The longest first, or Wild Draw Four would be taken for a Wild.
    for length in range(min(len(words), 24), 0, -1):
        typed = " ".join(words[:length])
        text = _squashed(typed)
        meant = [face for face in faces if text and _is_called(face, text, cards)]
        meant = [typed] if typed in faces else [f for f in meant if f in view.hand] or meant
        if len(meant) > 1:
            alike = len(set(map(cards.name, meant))) < len(meant)
            which = ", ".join(meant) if alike else cards.listed(meant)
            raise NotUnderstoodError(f"{quoted(typed)} could be any of {which}.")
        if meant:
            return meant[0], words[length:]
    return None


def _play(words: list[str], view: View, teller: Teller) -> Move | None:
    if (found := _card(words, view, teller.cards)) is None:
        return None
    (face, rest), names = found, _names(teller)
    nth = int(rest.pop(0)[1:]) if rest and re.fullmatch(r"#[1-9][0-9]?", rest[0]) else None
    flex = rest[-1:] == ["flex"]
    rest = rest[:-1] if flex else rest
    uno = bool(rest) and rest[-1].rstrip("!") in ("uno", "u")
    rest = rest[:-1] if uno else rest
    # A numbered choice puts it first, and the notation after the color and the seat.
    for place in (0, -1):
        if rest and rest[place] == "flex" and not flex:
            flex = bool(rest.pop(place))
    has_color = face.startswith("wild") or (rest and rest[0] in COLORS)
    color = _color(rest[0], view, teller) if rest and has_color else None
    who = " ".join(rest[1:] if color else rest)
    target = _seat_named(who, names) if who else None
    if who and target is None:
        advice = nearest(who, [*COLORS, *(name.lower() for name in names), "uno"])
        raise NotUnderstoodError(f"{quoted(who)} is neither a color nor one player.{advice}")
    return Move("play", face, color, target, nth, uno, flex)


def _color(word: str, view: View, teller: Teller) -> str | None:
    begun = [color for color in teller.cards.colors[view.side] if color.startswith(word)]
    return word if word in COLORS else begun[0] if len(begun) == 1 else None


def _seat_named(text: str, names: Sequence[str]) -> int | None:
    if re.fullmatch(r"@[0-9]{1,2}", text):
        return int(text[1:])
    lowered, text = [name.lower() for name in names], text.removeprefix("@")
    seats = [n for n, name in enumerate(lowered) if name == text]
    seats = seats or [n for n, name in enumerate(lowered) if name.startswith(text)]
    return seats[0] if len(seats) == 1 else None


def _caught(who: str, view: View, names: Sequence[str]) -> int:
    on_one = [seat for seat, count in enumerate(view.counts) if count == 1 and seat != view.seat]
    if not who and not on_one:
        raise NotUnderstoodError("Nobody else is down to one card.")
    if not who and len(on_one) == 1:
        return on_one[0]
    seat = _seat_named(f"@{who}" if who.isdigit() else who, names) if who else None
    if seat is None:
        raise NotUnderstoodError("Say whom, by name or by seat, as in catch @1.")
    return seat
