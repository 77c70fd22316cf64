"""A view in the engine's terms, and the one reader of its events, for bots, the sampler and RL."""

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from drawfour.engine.cards._effects import PENALTY
from drawfour.engine.cards._faces import NO_COLOR, Card, Face, Way, color_number
from drawfour.engine.events import Event
from drawfour.engine.play._chance import Seeded
from drawfour.engine.play._moves import CARDLESS_BY_TEXT, Move
from drawfour.engine.play._offers import Offers, first_in_reach, legal_moves
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DECISIONS, TURN, Penalty, Round
from drawfour.engine.rules._rules import box_for
from drawfour.engine.views._listener import Listener
from drawfour.engine.views._secrecy import came_from

if TYPE_CHECKING:
    from drawfour.engine.views._view import View


class Knowledge:
    def __init__(self, view: "View") -> None:
        self.seat: Final[i64] = NOBODY if view.seat is None else view.seat
        self._moves: Final[list[Move]] = view.moves
        # The first `count` are the seat's. A shared list is only ever added to.
        events, count, is_shared = view._history()  # noqa: SLF001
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


class History:
    """Tells a listener what the events say, each only once."""

    def __init__(self, known: Knowledge, listener: Listener) -> None:
        self._box: Final = known.round.box
        self._seat: Final = known.seat
        self._to: Final = listener
        self._source = known.events
        self._read: Final[list[Event]] = []
        # Events from part-way through a round do not say on which side they begin.
        self._dark = known.round.dark
        if self._box.two_sided and not known.is_whole():
            self._dark ^= [e["type"] for e in known.events[: known.count]].count("flip") % 2 == 1
        self._color: i64 = NO_COLOR
        self._decision: i64 = TURN
        self._drew = False
        # This seat's faces, and in Flip the others' backs.
        self._hand: list[Face] = []
        self._backs: list[list[Face]] = [[] for _ in range(known.round.players)]

    def leads_to(self, known: Knowledge) -> bool:
        """Whether that seat has seen all that has been read here, and perhaps more."""
        r, read = known.round, len(self._read)
        if r.box is not self._box or known.seat != self._seat or r.players != len(self._backs):
            return False
        unchanged = known.events is self._source and known.is_shared
        return known.count >= read and (unchanged or known.events[:read] == self._read)

    def catch_up(self, known: Knowledge) -> None:
        self._source = known.events
        for event in known.events[len(self._read) : known.count]:
            self._tell(event)
            self._read.append(event)

    def _faces(self, names: list[str], dark: bool) -> list[Face]:
        return [self._box.face(name, dark) for name in names]

    def _tell(self, event: Event) -> None:
        kind: str = event["type"]
        seat: i64 = event.get("seat", -1)
        to = self._to
        if "color" in event:
            self._color = color_number(event["color"])
        if kind == "turn":
            self._decision, self._drew = DECISIONS.index(event["decision"]), False
        elif kind == "play":
            self._play(seat, event)
        elif kind in ("draw", "press"):
            self._draw(seat, event)
        elif kind == "pass":
            to.keep(seat)
        elif kind == "dry":
            to.dry(seat, self._color)
        elif kind == "color":
            to.color(seat, self._color)
        elif kind == "reshuffle":
            to.reshuffle(event["count"])
        elif kind == "pile_back" and event["face"]:
            to.see_pile(self._box.face(event["face"], not self._dark))
        elif kind == "turn_up" and event["buried"]:
            to.bury(self._box.face(event["face"], False))
        elif kind == "turn_up":
            to.turn_up(self._box.face(event["face"], False), self._color)
        elif kind == "challenge":
            shown = self._faces(event.get("shown", []), self._dark)
            to.challenge(seat, event["target"], event["bluff"], shown)
        elif kind == "discard":
            for face in self._faces(event["faces"], self._dark):
                to.discard(seat, face)
                self._lose(seat, face, None)
        elif kind == "out":
            to.out(seat, self._faces(event["faces"], self._dark))
            self._backs[seat] = []
            self._hand = [] if seat == self._seat else self._hand
        elif kind == "flip" or "counts" in event:
            self._new_hands(kind, event)

    def _play(self, seat: i64, event: Event) -> None:
        face = self._box.face(event["face"], self._dark)
        way = face.flex if face.flex is not None and "flex" in event else face
        back = self._box.face(event["back"], not self._dark) if "back" in event else None
        decision: i64 = -1 if "jump_in" in event else self._decision
        self._to.play(seat, way, self._color)
        self._to.see_play(seat, way, self._color, decision, event.get("index", -1), back)
        self._lose(seat, face, back)

    def _lose(self, seat: i64, face: Face, back: Face | None) -> None:
        if seat == self._seat and face in self._hand:
            self._hand.remove(face)
        if back is not None and back in self._backs[seat]:
            self._backs[seat].remove(back)

    def _draw(self, seat: i64, event: Event) -> None:
        by_choice: bool = event["why"] == "turn"
        if by_choice and not self._drew:
            self._to.turn_draw(seat, self._color)
            self._drew = True
        if "count" in event:
            faces = self._faces(event.get("faces", []), self._dark)
            backs = self._faces(event.get("backs", []), not self._dark)
            self._to.draw(seat, event["count"])
            self._to.see_draw(seat, event["count"], by_choice, faces, backs)
            if seat == self._seat:
                self._hand += faces
            elif faces:
                self._to.reveal(seat, faces)
            self._backs[seat] += backs

    def _new_hands(self, kind: str, event: Event) -> None:
        to, seat = self._to, self._seat
        if kind in ("deal", "position", "flip"):
            self._dark = event.get("side") == "dark"
        if kind == "shuffle_hands":
            to.shuffle_hands(event["counts"])
        elif kind == "flip":
            to.flip(self._box.face(event["face"], self._dark))
            for other in range(len(self._backs)):
                if other != seat:
                    to.glimpse(seat, other, self._backs[other])
        elif kind in ("deal", "position"):
            to.begin(event["counts"], self._dark, event.get("first", -1))
            if kind == "position":
                to.turn_up(self._box.face(event["face"], self._dark), self._color)
        else:
            sources = came_from(event)
            to.move_hands(sources)
            if seat >= 0 and sources[seat] != seat:
                to.glimpse(seat, sources.index(seat), self._hand)
        self._hand = self._faces(event.get("hand", []), self._dark)
        backs = [self._faces(names, not self._dark) for names in event.get("backs", [])]
        self._backs = backs or [[] for _ in self._backs]
        to.see_hands(self._hand, backs, kind == "flip")
