"""From a view to the sight that a policy reads, and from its choice back to a move."""

from drawfour.bots import _choices as choices
from drawfour.bots.knowledge._counts import suit_unit
from drawfour.bots.knowledge._memory import Tally
from drawfour.bots.knowledge._sight import NOT_ON_TURN, UNTIMED, Sight
from drawfour.engine import Event, Move, View, came_from
from drawfour.engine.fast import (
    COLORS,
    DECISIONS,
    NO_COLOR,
    NOBODY,
    Face,
    box_for,
    deck_for,
    play_move,
)

_DECLINING = ("draw", "pass", "accept")
# In the order of their numbers in `_choices`.
_WORDS = ("", "play", "draw", "pass", "accept", "challenge", "color", "uno", "catch")


def _color(name: str | None) -> int:
    return NO_COLOR if name is None else COLORS.index(name)


class Reader:
    """Reads one seat's views of one round, and each event only once."""

    def __init__(self, view: View, seat: int) -> None:
        players = len(view.counts)
        self._rules = view.rules
        self._deck = deck_for(view.rules)
        self._sight = Sight(box_for(view.rules), seat, players, Tally(players))
        self._read: list[Event] = []
        self._dark = False
        # This seat's faces, and in Flip the others' backs, as of the last event read.
        self._hand: list[str] = []
        self._backs: list[list[str]] = [[] for _ in range(players)]
        self._drew = False

    def can_go_on_to(self, view: View) -> bool:
        s = self._sight
        same_table = (view.seat, len(view.counts), view.rules) == (s.seat, s.players, self._rules)
        return same_table and view.events[: len(self._read)] == self._read

    def sight(self, view: View, *, remembering: bool, turns_left: int | None = None) -> Sight:
        if remembering:
            for event in view.events[len(self._read) :]:
                self._note(event)
                self._read.append(event)
        s = self._sight
        s.dark = view.side == "dark"
        owed = view.decision if view.turn == s.seat else None
        s.decision = NOT_ON_TURN if owed is None else DECISIONS.index(owed)
        s.size = len(view.hand)
        offered = {move.face for move in view.moves}
        playable = [n for n in (view.hand[-1:] if owed == "drawn" else view.hand) if n in offered]
        s.options = len(playable)
        s.playable[: s.options] = [self._deck.face(name, s.dark) for name in playable]
        s.may_decline = any(move.action in _DECLINING for move in view.moves)
        s.may_challenge = Move.parse("challenge") in view.moves
        s.exposed = sum(1 << seat for seat in view.exposed)

        s.out = sum(1 << seat for seat in view.out)
        s.color = _color(view.color)
        s.direction = view.direction
        s.turns_left = UNTIMED if turns_left is None else min(turns_left, UNTIMED)
        s.stack = 0 if view.penalty is None else view.penalty["count"]
        s.accused = NOBODY if view.penalty is None else view.penalty["by"]
        s.clear()
        for seat, count in enumerate(view.counts):
            s.note_count(seat, count)
        for name in view.hand:
            s.hold(self._deck.face(name, s.dark))
            s.hold_closely(self._deck.face(name, s.dark))
        if view.backs is not None:
            for name in view.backs[s.ahead(1)]:
                s.next_backs += suit_unit(self._deck.face(name, not s.dark).suit)
        return s

    def _faces(self, names: list[str]) -> list[Face]:
        return [self._deck.face(name, self._dark) for name in names]

    def _note(self, event: Event) -> None:
        tally, recall = self._sight.tally, self._sight.recall
        seat: int = event.get("seat", -1)
        match event["type"]:
            case "turn":
                self._drew = False
            case "turn_up" if not event["buried"]:
                tally.turn_up(self._deck.face(event["face"], False))
            case "position":
                self._dark = event["side"] == "dark"
                tally.turn_up(self._deck.face(event["face"], self._dark))
                tally.in_force = _color(event["color"])
            case "play":
                face = self._deck.face(event["face"], self._dark)
                tally.play(seat, face, _color(event["color"]))
                self._lose(seat, face, event.get("back"))
            case "discard":
                for face in self._faces(event["faces"]):
                    tally.discard(seat, face)
                    self._lose(seat, face, None)
            case "press" | "draw":
                self._note_draw(seat, event)
            case "pass":
                tally.keep(seat)
            case "out":
                tally.out(seat, self._faces(event["faces"]))
                recall.learn(seat, [])
                self._backs[seat] = []
                if seat == self._sight.seat:
                    self._hand = []
            case "reshuffle":
                tally.reshuffle()
            case "color":
                tally.color(seat, _color(event["color"]))
            case "challenge":
                tally.judged(event["target"], event["bluff"])
                if "shown" in event:
                    recall.learn(event["target"], self._faces(event["shown"]))
            case "swap" | "pass_hands" | "shuffle_hands" | "flip":
                self._note_moved_hands(event)
        if "hand" in event:
            self._hand = list(event["hand"])
            self._backs = [list(backs) for backs in event.get("backs", self._backs)]

    def _lose(self, seat: int, face: Face, back: str | None) -> None:
        self._sight.recall.lose(seat, face)
        if seat == self._sight.seat and face.name in self._hand:
            self._hand.remove(face.name)
        if back in self._backs[seat]:
            self._backs[seat].remove(back)

    def _note_draw(self, seat: int, event: Event) -> None:
        if event["why"] == "turn" and not self._drew:
            self._sight.tally.turn_draw(seat)
            self._drew = True
        if event["type"] == "draw":
            self._sight.tally.draw(seat, event["count"])
        if seat == self._sight.seat:
            self._hand += event.get("faces", [])
        else:
            self._sight.recall.see_drawn(seat, self._faces(event.get("faces", [])))
        self._backs[seat] += event.get("backs", [])

    def _note_moved_hands(self, event: Event) -> None:
        s = self._sight
        match event["type"]:
            case "swap" | "pass_hands":
                s.tally.move_hands(came_from(event))
                s.recall.move_hands(came_from(event), self._faces(self._hand))
            case "shuffle_hands":
                s.tally.shuffle_hands()
                s.recall.forget()
            case "flip":
                self._dark = event["side"] == "dark"
                s.tally.flip(self._deck.face(event["face"], self._dark))
                for other, backs in enumerate(self._backs):
                    s.recall.learn(other, self._faces(backs))


def choice_for(s: Sight, move: Move) -> int:
    """The other way, for a legal move."""
    option = 0
    if move.face is not None:
        option = [face.name for face in s.playable[: s.options]].index(move.face)
    target = -1 if move.target is None else move.target
    return choices.pack(_WORDS.index(move.action), option, _color(move.color), target)


def move_for(s: Sight, choice: int) -> Move | None:
    action = choices.action_of(choice)
    if action == choices.PLAY:
        face = s.playable[choices.option_of(choice)]
        move = play_move(face.name, choices.color_of(choice), choices.target_of(choice))
        return move.with_uno() if choice & choices.WITH_UNO else move
    if action == choices.NAME:
        return Move.parse(f"color {COLORS[choices.color_of(choice)]}")
    if action == choices.CATCH:
        return Move.parse(f"catch @{choices.target_of(choice)}")
    return None if action == choices.WAIT else Move.parse(_WORDS[action])
