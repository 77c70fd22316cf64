"""Partners: who they are, and how they stay together through a match (ruling E6)."""

from drawfour.engine import Ring
from drawfour.table.log._setup import Setup
from drawfour.table.rounds._play import Play
from drawfour.table.seats._seating import FILL_IN_LEVEL, with_bot, without


def pairs(seats: list[int]) -> list[list[int]]:
    """The ids in each team, of an even number of seats."""
    ring = Ring(len(seats), teams=True)
    return [[seats[seat], seats[ring.partner(seat)]] for seat in range(len(seats) // 2)]


def lined_up(setup: Setup, last: Play) -> tuple[Setup, list[int]]:
    """The players of a match's next round in seat order, and their scores."""
    order = [player.id for player in setup.players]
    totals = dict(zip(last.deal.seats, last.game.scores, strict=True))
    before = [sorted(team, key=order.index) for team in pairs(last.deal.seats)]
    before.sort(key=lambda team: order.index(team[0]))
    scores = [totals[team[0]] for team in before]
    setup = without(setup, [])
    # An empty place holds 0, which is nobody's id.
    teams = [[n if setup.find(n) else 0 for n in team] for team in before]
    bots = [player.id for player in setup.players if player.bot]
    newcomers = [player for player in setup.players if player.id not in totals]

    for newcomer in sorted(newcomers, key=lambda player: player.bot is not None):
        places = [
            (holder != 0, scores[n], n, side)
            for n, team in enumerate(teams)
            for side, holder in enumerate(team)
            if holder == 0 or (holder in bots and newcomer.bot is None)
        ]
        if places:
            # An empty place before a bot's, and of those the one with the worst total.
            *_, n, side = min(places)
            teams[n][side] = newcomer.id
        else:
            teams.append([newcomer.id, 0])
            scores.append(min(scores))

    seats = [team[side] for side in (0, 1) for team in teams]
    setup = setup.seating([n for n in seats if n])
    for seat in range(len(seats)):
        if not seats[seat]:
            setup = with_bot(setup, FILL_IN_LEVEL)
            seats[seat] = setup.last_id
    return without(setup.seating(seats), []), scores * 2
