"""The marks that an edition gives each seat, and how they change."""

from mypy_extensions import i64

from drawfour.engine.cards._box import Box
from drawfour.engine.cards._faces import MARK_BITS, Way
from drawfour.engine.events import MarkWhy
from drawfour.engine.play._round import Round
from drawfour.engine.views import _report as report


def turn_marks(r: Round, seat: i64, way: Way) -> None:
    _change(r, r.marks ^ way.costs << seat, "spent")
    _change(r, r.marks ^ way.turns << seat, "turned")
    _change(r, r.marks ^ way.turns_all * r.in_bits(), "all_turned")


def marks_after(box: Box, marks: i64, still_in: i64, seat: i64, way: Way) -> i64:
    """What `turn_marks` would leave."""
    marks = _renewed(box, marks ^ way.costs << seat, still_in)
    marks = _renewed(box, marks ^ way.turns << seat, still_in)
    return _renewed(box, marks ^ way.turns_all * still_in, still_in)


def drop_marks(r: Round, seat: i64) -> None:
    """Of a seat that has left the round."""
    for n in range(len(r.box.marks)):
        _change(r, r.marks & ~(1 << MARK_BITS * n + seat), "out")


def _change(r: Round, marks: i64, why: MarkWhy) -> None:
    if marks != r.marks:
        changed, r.marks = marks ^ r.marks, marks
        report.marked(r, changed, why)
        r.marks = _renewed(r.box, marks, r.in_bits())
        report.marked(r, r.marks ^ marks, "renewed")


def _renewed(box: Box, marks: i64, still_in: i64) -> i64:
    for n in range(len(box.marks)):
        everyone = still_in << MARK_BITS * n
        if not marks & everyone and box.marks[n].renews:
            marks |= everyone
    return marks
