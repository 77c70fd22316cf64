"""Short ways to set up a position and look at it."""

import pytest

from drawfour import Game, IllegalMove, Rules

PILE = "green-3 green-4 green-6 green-7 green-8 green-9 yellow-3 yellow-4 yellow-5 yellow-6"
SPARE = [
    "blue-1 blue-2",
    "yellow-1 yellow-2",
    "blue-3 blue-4",
    "blue-6 blue-8",
    "yellow-8 yellow-9",
]


def _whole(rules, side, groups):
    """Flip cards may be given by the face in play alone: any card with that face will do."""
    groups = [group.split() for group in groups]
    if rules.edition != "flip":
        return groups
    left = list(rules.deck)
    for name in (name for group in groups for name in group if "/" in name):
        left.remove(name)

    def find(name):
        if "/" in name:
            return name
        return left.pop([str(getattr(card, side)) for card in left].index(name))

    return [[find(name) for name in group] for group in groups]


def position(rules, *hands, players=3, top="red-5", draw=PILE, side="light", **more):
    """Seat 0 is on turn. Seats without a hand get two numbers that do not match the red 5."""
    hands = [*hands, *SPARE[len(hands) - 1 : players - 1]]
    discards, pile, *held = _whole(rules, side, [top, draw, *hands])
    return Game.from_position(
        rules, hands=held, discards=discards, draw=pile, side=side, seed=1, **more
    )


def opening(rules, *cards, players=3, **more):
    """A deal of two numbers each, after which these cards come off the pile."""
    rules = Rules.from_dict(rules.to_dict() | {"hand_size": 2})
    (deck,) = _whole(rules, "light", [" ".join([*SPARE[:players], *cards])])
    return Game(rules, players, deck=deck, seed=1, **more)


def official(edition="classic", **options):
    return Rules(edition, "official", **options)


def make(game, *moves):
    """Each is a move of the seat on turn, or "SEAT: MOVE". Gives the last one's events."""
    for line in moves:
        seat, _, move = line.rpartition(": ")
        events = game.apply(move, int(seat) if seat else None)
    return events


def refusal(game, line):
    before = game.hands, game.draw_pile, game.discards, game.view(0)
    with pytest.raises(IllegalMove) as caught:
        make(game, line)
    assert (game.hands, game.draw_pile, game.discards, game.view(0)) == before
    return caught.value.code


def counts(game):
    return [len(hand) for hand in game.hands]


def hand(game, seat):
    return " ".join(game.view(seat).hand)


def exposed(game):
    return game.view(None).exposed


def of_type(events, kind):
    return [event for event in events if event["type"] == kind]


def seen(game, seat, kind):
    return of_type(game.view(seat).events, kind)[-1]
