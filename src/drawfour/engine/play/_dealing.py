"""The deal and the opening card."""

from mypy_extensions import i64

from drawfour.engine.cards._effects import FLIP, PENALTY, REVERSE, SKIP
from drawfour.engine.cards._faces import NO_COLOR, Card, Face
from drawfour.engine.play._drawing import take
from drawfour.engine.play._round import Round
from drawfour.engine.play._specials import ask_color, flip, reverse, skip
from drawfour.engine.views import _report as report


def deal(r: Round, staged: list[Card] | None = None) -> None:
    """Deals a new round. `staged` cards lie on top of the shuffled rest, top first."""
    if r.log is not None:
        r.log.begin({})
    pile = r.box.deck.copy()
    for card in staged or []:
        pile.remove(card)
    r.chance.shuffle(pile)
    if staged:
        pile += staged[::-1]
    r.pile = pile
    report.shuffled(r, pile)

    seat = r.first
    for _card in range(r.box.hand_size * r.players):
        r.hands[seat].append(pile.pop())
        seat = r.after(seat)
    if r.box.marks:
        r.set_marks({})
    report.dealt(r)

    stands = _bury_unfit(r)
    card = pile.pop()
    r.discards.append(card)
    r.color = card.light.color_id
    report.turned_up(r, card, False)
    if stands and r.box.opening_applies and r.color != NO_COLOR and not card.light.printed.own:
        _open_with(r, card.light)
    ask_color(r, r.turn)
    report.close_step(r, True)


def _can_open(r: Round, face: Face) -> bool:
    if r.box.opening_number:
        return face.number
    return not r.box.opening_applies or not face.printed.cannot_open


def _bury_unfit(r: Round) -> bool:
    """Puts cards under the pile until one may open. False if a whole pass finds none."""
    left: i64 = len(r.pile)
    while left > 0:
        if _can_open(r, r.pile[-1].light):
            return True
        card = r.pile.pop()
        r.pile.insert(0, card)
        report.turned_up(r, card, True)
        left -= 1
    return False


def _open_with(r: Round, face: Face) -> None:
    for effect in face.does:
        if effect.kind == SKIP:
            skip(r, 1)
        elif effect.kind == REVERSE:
            reverse(r, r.first)
        elif effect.kind == PENALTY:
            take(r, r.turn, effect.amount, "penalty")
            r.turn = r.after(r.turn)
        elif effect.kind == FLIP:
            flip(r)
