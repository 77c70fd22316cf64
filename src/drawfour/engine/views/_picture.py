"""A view as text, and as HTML for a notebook. It reads the view alone, so it can show no more."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import TYPE_CHECKING

from drawfour.engine.rules._rules import box_for

if TYPE_CHECKING:
    from drawfour.engine.views._view import View

_FILLS = {
    "red": "#ff6b72", "yellow": "#ffc21a", "green": "#3fcf78", "blue": "#6ba4ff",
    "pink": "#ff8ccc", "teal": "#1fe0d0", "orange": "#ff9330", "purple": "#b899ff",
}  # fmt: skip
# Notebooks drop style sheets, so each element carries its own.
_CARD = (
    "display:inline-block;vertical-align:middle;box-sizing:border-box;min-width:4em;max-width:8em;"
    "min-height:5em;margin:2px;padding:.7em .3em;border:1px solid #888;border-radius:.6em;"
    "text-align:center;overflow-wrap:anywhere;"
)
_OWED = {
    "drawn": "has drawn",
    "color": "names the color",
    "roulette": "names the roulette's color",
    "more": "may play the same number again",
}


class Picture:
    """`hands` adds every seat's faces, for the referee. `who` goes before a seat's number."""

    def __init__(self, view: "View", hands: Sequence[list[str]] = (), who: str = "seat ") -> None:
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
        printed = next((f.printed for f in box_for(self._view.rules).faces if f.name == name), None)
        if printed is None:
            return escape(name)
        fill = _FILLS.get(printed.color or "")
        paint = f"background:{fill};color:#000" if fill else "background:#222;color:#fff"
        return (
            f'<span title="{escape(f"{name} {printed.words}".strip())}" style="{_CARD}{paint}">'
            f"<small>{printed.color or 'wild'}</small><br><b>{escape(printed.label)}</b></span>"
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
