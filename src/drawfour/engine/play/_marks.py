"""The marks that an edition gives each seat, and how they change."""

from mypy_extensions import i64

from drawfour.engine.cards._faces import MARK_BITS, Way
from drawfour.engine.events import MarkWhy
from drawfour.engine.play._round import Round
from drawfour.engine.views import _report as report


def turn_marks(r: Round, seat: i64, way: Way) -> None:
    _change(r, r.marks ^ way.costs << seat, "spent")
    _change(r, r.marks ^ way.turns << seat, "turned")
    _change(r, r.marks ^ way.turns_all * r.in_bits(), "all_turned")


def drop_marks(r: Round, seat: i64) -> None:
    """Of a seat that has left the round."""
    for n in range(len(r.box.marks)):
        _change(r, r.marks & ~(1 << MARK_BITS * n + seat), "out")


def _change(r: Round, marks: i64, why: MarkWhy) -> None:
    if marks != r.marks:
        changed, r.marks = marks ^ r.marks, marks
        report.marked(r, changed, why)
        for n in range(len(r.box.marks)):
            everyone = r.in_bits() << MARK_BITS * n
            if not r.marks & everyone and r.box.marks[n].renews:
                r.marks |= everyone
                report.marked(r, everyone, "renewed")
