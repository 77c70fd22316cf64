"""A card of one's own whose words are for somebody to act out. The engine ignores that."""

from typing import NamedTuple

from drawfour.engine import Step
from drawfour.game import Referee

DARE_SECONDS = 30


class Dare(NamedTuple):
    face: str
    seats: list[int]
    # The wall time until which the table stands still for it, if it does.
    until: float | None = None


def dare_in(step: Step, referee: Referee) -> Dare | None:
    """Of the step that the game has just taken."""
    cards = referee.game.rules.cards
    play = next((e for e in step["events"] if e["type"] == "play"), None) if cards else None
    if play is None:
        return None
    face, seat = play["face"], play["seat"]
    whom = (cards.get(face) or cards.get(face.partition("-")[2], {})).get("dare", "")
    others = referee.others(seat)
    seats = {"self": [seat], "next": others[:1], "others": others}.get(whom)
    return Dare(face, seats) if seats else None
