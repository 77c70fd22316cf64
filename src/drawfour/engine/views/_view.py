"""What one seat may know."""

import json
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from html import escape
from operator import attrgetter
from typing import Any

from drawfour.engine._errors import quoted
from drawfour.engine.cards._faces import color_name
from drawfour.engine.events import Decision, Event, Penalty, Result, Side
from drawfour.engine.play._moves import Move
from drawfour.engine.play._offers import legal_moves
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DECISIONS, Round
from drawfour.engine.rules._rules import Rules, box_for
from drawfour.engine.views import _report as report
from drawfour.engine.views._clues import unseen
from drawfour.engine.views._history import Knowledge
from drawfour.engine.views._secrecy import own_copy

_FILLS = {
    "red": "#ff6b72", "yellow": "#ffc21a", "green": "#3fcf78", "blue": "#6ba4ff",
    "pink": "#ff8ccc", "teal": "#1fe0d0", "orange": "#ff9330", "purple": "#b899ff",
}  # fmt: skip
# Notebooks drop style sheets, so each element carries its own.
_CARD = (
    "display:inline-block;vertical-align:middle;box-sizing:border-box;width:5.2em;"
    "min-height:6.4em;margin:2px;padding:.7em .3em;border:1px solid #888;border-radius:.6em;"
    "text-align:center;overflow-wrap:anywhere;background:"
)
_OWED = {
    "drawn": "has drawn",
    "color": "names the color",
    "roulette": "names the roulette's color",
    "more": "may play the same number again",
}


@dataclass(slots=True)
class _Fields:
    seat: int | None
    rules: Rules
    hand: list[str]
    counts: list[int]
    backs: list[list[str]] | None
    pile_back: str | None
    draw_count: int
    discard_count: int
    top: str
    color: str | None
    side: Side
    direction: int
    turn: int | None
    decision: Decision | None
    penalty: Penalty | None
    exposed: list[int]
    jump_in: bool
    moves: list[Move]
    scores: list[int]
    round_winner: int | None
    winner: int | None
    result: Result | None
    events: list[Event]
    out: list[int] = field(default_factory=list)
    # For each of the edition's marks, by name, whether each seat has it on.
    marks: dict[str, list[bool]] = field(default_factory=dict)


class View(_Fields):
    """All that a seat may know of a round, and nothing else. It has no tie to the game."""

    # Copying a round's events costs more than all else, so a view reads the first `_shared` of a
    # list that others have too, until its owner asks for them.
    __slots__ = ("_events", "_shared")
    _events: list[Event]
    _shared: int | None

    @property
    def events(self) -> list[Event]:
        if self._shared is not None:
            self.events = own_copy(self._events[: self._shared])
        return self._events

    @events.setter
    def events(self, events: list[Event]) -> None:
        self._events, self._shared = events, None

    @property
    def power(self) -> list[bool] | None:
        """In Flex, whether each seat's power is on."""
        return self.marks.get("power")

    def _history(self) -> tuple[list[Event], int, bool]:
        """A list that must not be changed, how many of its events count, and if it is shared."""
        shared = self._shared
        return self._events, len(self._events) if shared is None else shared, shared is not None

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, without the events: those travel once each, not with every view."""
        data = dict(zip(_KEYS, _values(self), strict=True))
        data["rules"] = self.rules.to_dict(full=False)
        data["moves"] = list(map(str, self.moves))
        data.update({"power": None}, **self.marks)
        return data

    def key(self) -> Hashable:
        """Equal for two views exactly when their seat knows the same, the events included."""
        events = self._events[: self._shared]
        return json.dumps([self.to_dict(), events], sort_keys=True, check_circular=False)

    def unseen(self) -> list[str]:
        """The faces in play that are neither in this hand nor known to be among the discards."""
        return unseen(Knowledge(self))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], events: Iterable[Event] = ()) -> "View":
        """The view again, from `to_dict()` and the round's events as that seat got them."""
        if not isinstance(data, Mapping):
            raise TypeError(f"A view is read from a dictionary, not {quoted(data)}.")
        # Views that the first release stored do not say who is out, since nobody could be.
        data = {"out": [], **data}
        rules = Rules.from_dict(data.get("rules", {}))
        marks = [mark.name for mark in box_for(rules).marks]
        if missing := [name for name in (*_KEYS, *marks) if name not in data]:
            raise ValueError(f"This is not a view: it lacks {', '.join(missing)}.")
        values = {name: data[name] for name in _KEYS}
        values["rules"], values["moves"] = rules, [Move.parse(move) for move in data["moves"]]
        view = cls(**values, events=list(events), marks={name: data[name] for name in marks})
        view._shared = len(view._events)
        return view

    def __str__(self) -> str:
        return Picture(self).text()

    def _repr_html_(self) -> str:
        return Picture(self).html()

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), tuple(getattr(self, each.name) for each in fields(self))


_KEYS = tuple(each.name for each in fields(View) if each.name not in ("events", "marks"))
_values = attrgetter(*_KEYS)


def check_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(f"A View is needed, such as game.view(0), not {quoted(view)}.")


def contents(view: View) -> list[Any]:
    """All but its events, to tell cheaply whether it is as it was."""
    return [*_values(view), view.marks]


def beyond_watching(r: Round, seat: int) -> dict[str, Any]:
    """The keys in which a seat's `to_dict()` differs from a watcher's."""
    return {
        "seat": seat,
        "hand": report.hand(r, seat),
        "backs": report.backs(r, seat) if r.box.two_sided else None,
        "moves": list(map(str, legal_moves(r, seat))),
    }


def view_of(r: Round, rules: Rules, seat: int | None, events: list[Event]) -> View:
    """`events` is shared, so it must only ever be added to."""
    over = r.turn == NOBODY
    view = View(
        seat=seat,
        rules=rules,
        hand=[] if seat is None else report.hand(r, seat),
        counts=report.counts(r),
        backs=report.backs(r, seat) if r.box.two_sided and seat is not None else None,
        pile_back=report.pile_back(r),
        draw_count=len(r.pile),
        discard_count=len(r.discards),
        top=r.top().name,
        color=color_name(r.color),
        side=r.side(),
        direction=r.direction,
        turn=None if over else r.turn,
        decision=None if over else DECISIONS[r.decision],
        penalty=None if r.penalty is None else report.owed(r, r.penalty),
        exposed=r.exposed_seats(),
        jump_in=r.jump_in,
        moves=[] if seat is None else legal_moves(r, seat),
        scores=r.scores.copy(),
        round_winner=r.round_winner if over else None,
        winner=None if r.winner == NOBODY else r.winner,
        result=report.result(r) if over else None,
        events=events,
        out=r.gone.copy(),
        marks=r.marks_by_name(),
    )
    view._shared = len(events)
    return view


class Picture:
    """A view as text, and as HTML for a notebook. It reads the view alone, so it can show no more.

    `hands` adds every seat's faces, for the referee. `who` goes before a seat's number.
    """

    def __init__(self, view: View, hands: Sequence[list[str]] = (), who: str = "seat ") -> None:
        self._view, self._hands, self._who = view, hands, who

    def text(self) -> str:
        seats = [
            " ".join(filter(None, [">" if on_turn else " ", name, label, *faces, tags]))
            for on_turn, name, label, faces, tags in self._seats()
        ]
        return "\n".join([f"top {self._view.top}, {self._table()}", *seats, *self._notes()])

    def html(self) -> str:
        rows = [("top", f"{self._card(self._view.top)} {escape(self._table())}")]
        for on_turn, name, label, faces, tags in self._seats():
            cards = "".join(map(self._card, faces))
            rows.append(("▶ " * on_turn + name, f"{label} {cards} {escape(tags)}"))
        rows += [("", escape(note)) for note in self._notes()]
        cells = "".join(
            f'<tr><th style="white-space:nowrap;text-align:right">{escape(head)}</th>'
            f'<td style="text-align:left">{body}</td></tr>'
            for head, body in rows
        )
        return f"<table>{cells}</table>"

    def _card(self, name: str) -> str:
        face = self._view.rules.face(name)
        paint = f"{_FILLS[face.color]};color:#000" if face.color else "#222;color:#fff"
        title = f"{name} {face.printed.words}".strip()
        return (
            f'<span title="{escape(title)}" style="{_CARD}{paint}">'
            f"<small>{face.color or 'wild'}</small><br><b>{escape(face.label)}</b></span>"
        )

    def _table(self) -> str:
        view = self._view
        facts = [
            view.color and f"color {view.color}",
            "clockwise" if view.direction == 1 else "anticlockwise",
            f"draw pile {view.draw_count}",
            view.pile_back and f"showing {view.pile_back}",
        ]
        return ", ".join(filter(None, facts))

    def _seats(self) -> Iterator[tuple[bool, str, str, list[str], str]]:
        view = self._view
        hands = self._hands or (view.result["hands"] if view.result else [])
        for seat, count in enumerate(view.counts):
            label, faces = "", hands[seat] if hands else view.hand if seat == view.seat else []
            if not faces and view.backs and view.backs[seat]:
                label, faces = "backs:", view.backs[seat]
            tags = {mark: on[seat] for mark, on in view.marks.items()} | {
                "out": seat in view.out,
                "can be caught": seat in view.exposed,
                f"score {view.scores[seat]}": any(view.scores),
            }
            said = " ".join(f"[{tag}]" for tag, holds in tags.items() if holds)
            yield seat == view.turn, f"{self._who}{seat} ({count})", label, faces, said

    def _notes(self) -> Iterator[str]:
        view, who = self._view, self._who
        if view.round_winner is not None:
            yield f"{who}{view.round_winner} wins the round"
        if view.winner is not None:
            yield f"{who}{view.winner} wins the match"
        if view.penalty is not None:
            count, unit = view.penalty["count"], view.penalty["unit"]
            yield f"penalty: until {view.color}" if unit == "color" else f"penalty: {count} {unit}"
        if view.decision in _OWED:
            yield f"{who}{view.turn} {_OWED[view.decision]}"
        if view.jump_in:
            yield f"another {view.top} may jump in"
