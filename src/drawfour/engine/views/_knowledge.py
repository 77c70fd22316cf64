"""A view in the engine's own terms. Bots, the sampler, previews and RL all start from this."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from drawfour.engine.cards._effects import PENALTY
from drawfour.engine.cards._faces import Card, Way, color_number
from drawfour.engine.events import Event
from drawfour.engine.play._chance import Seeded
from drawfour.engine.play._moves import CARDLESS_BY_TEXT, Move
from drawfour.engine.play._offers import Offers, first_in_reach, legal_moves
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DECISIONS, Penalty, Round
from drawfour.engine.rules._rules import box_for

if TYPE_CHECKING:
    from drawfour.engine.views._view import View


class Knowledge:
    def __init__(self, view: "View") -> None:
        self.seat: Final[i64] = NOBODY if view.seat is None else view.seat
        self._moves: Final[list[Move]] = view.moves
        # The first `count` are the seat's. A shared list is only ever added to.
        events, count, is_shared = view._history()
        self.events: list[Event] = events
        self.count: i64 = count
        self.is_shared: Final[bool] = is_shared
        # Right in all that the seat can see. Each hidden card is a stand-in.
        self.round: Final = _round_of(view)

    def is_whole(self) -> bool:
        """Whether the events go back to the round's beginning."""
        return self.count > 0 and self.events[0]["type"] in ("deal", "position")

    def offer(self, offers: Offers) -> None:
        """Fills in the view's moves, which its owner may have narrowed."""
        r = self.round
        offers.begin(r)
        plays = {(move.face, move.flex) for move in self._moves}
        for card in r.hands[self.seat][first_in_reach(r, self.seat) :]:
            for way in card.light.ways():
                if (way.name, way.flexed) in plays:
                    offers.add(way)
        for move in self._moves:
            if move.face is None:
                offers.cardless |= 1 << CARDLESS_BY_TEXT[str(move)].number


def _round_of(view: "View") -> Round:
    box, dark = box_for(view.rules), view.side == "dark"

    def cards(names: list[str], dark: bool) -> list[Card]:
        return [box.halves[box.face(name, dark).index] for name in names]

    r = Round(box, Seeded(0, 0, 0, 0), None, 0, list(view.scores))
    top = cards([view.top], dark)
    r.discards, r.pile = top * view.discard_count, top * view.draw_count
    if view.pile_back is not None:
        r.pile[-1:] = cards([view.pile_back], not dark)
    for seat, count in enumerate(view.counts):
        if seat == view.seat:
            r.hands[seat] = cards(view.hand, dark)
        else:
            r.hands[seat] = top * count if view.backs is None else cards(view.backs[seat], not dark)
    r.dark, r.direction, r.jump_in = dark, view.direction, view.jump_in
    r.color = color_number(view.color)
    r.turn = NOBODY if view.turn is None else view.turn
    r.decision = DECISIONS.index(view.decision or "turn")
    r.exposed = sum([1 << seat for seat in view.exposed])
    r.out, r.gone = sum([1 << seat for seat in view.out]), list(view.out)
    r.set_marks(view.marks)
    if view.penalty is not None:
        by, count = view.penalty["by"], view.penalty["count"]
        shown: list[Card] | None = [] if "challenge" in view.moves else None
        r.penalty = Penalty(by, r.turn, count, _penalty_way(view, r), shown, False)
    return r


def _penalty_way(view: "View", r: Round) -> Way:
    """The card on top. Under a deflection, only the seat's moves tell what it has covered."""
    for way in r.top().ways():
        if way.effect == PENALTY:
            return way
    ways = [way for card in r.box.deck for way in r.face(card).ways() if way.stackable]
    if not ways:
        raise ValueError("The view shows a penalty, and its rules' deck has none.")
    plays = [move for move in view.moves if move.face is not None]
    for way in dict.fromkeys(ways if view.seat == view.turn else []):
        r.penalty = Penalty(NOBODY, r.turn, 0, way, None, False)
        if [move for move in legal_moves(r, r.turn) if move.face is not None] == plays:
            return way
    return ways[0]
