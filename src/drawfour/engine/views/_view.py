"""What one seat may know."""

import json
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import fields
from operator import attrgetter
from typing import Any

from drawfour.engine._errors import quoted
from drawfour.engine.cards._faces import color_name
from drawfour.engine.events import Event
from drawfour.engine.play._legal import legal_moves
from drawfour.engine.play._moves import Move
from drawfour.engine.play._ring import NOBODY
from drawfour.engine.play._round import DECISIONS, Round
from drawfour.engine.rules._rules import Rules
from drawfour.engine.views import _report as report
from drawfour.engine.views._clues import unseen
from drawfour.engine.views._seen import Seen


class View(Seen):
    """All that a seat may know of a round, and nothing else. It has no tie to the game."""

    __slots__ = ()

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, without the events: those travel once each, not with every view."""
        data = dict(zip(_KEYS, _values(self), strict=True))
        data["rules"] = self.rules.to_dict(full=False)
        data["moves"] = list(map(str, self.moves))
        return data

    def key(self) -> Hashable:
        """Equal for two views exactly when their seat knows the same, the events included."""
        return json.dumps([self.to_dict(), self.events], sort_keys=True, check_circular=False)

    def unseen(self) -> list[str]:
        """The faces in play that are neither in this hand nor known to be among the discards."""
        return unseen(self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], events: Iterable[Event] = ()) -> "View":
        """The view again, from `to_dict()` and the round's events as that seat got them."""
        if not isinstance(data, Mapping):
            raise TypeError(f"A view is read from a dictionary, not {quoted(data)}.")
        # Views from before seats could leave a round do not say who has.
        data = {"out": [], **data}
        missing = [name for name in _KEYS if name not in data]
        if missing:
            raise ValueError(f"This is not a view: it lacks {', '.join(missing)}.")
        values = {name: data[name] for name in _KEYS}
        values["rules"] = Rules.from_dict(data["rules"])
        values["moves"] = [Move.parse(move) for move in data["moves"]]
        return cls(**values, events=list(events))


_KEYS = tuple(each.name for each in fields(View) if each.name != "events")
_values = attrgetter(*_KEYS)


def beyond_watching(r: Round, seat: int) -> dict[str, Any]:
    """The keys in which a seat's `to_dict()` differs from a watcher's."""
    return {
        "seat": seat,
        "hand": report.hand(r, seat),
        "backs": report.backs(r, seat) if r.box.two_sided else None,
        "moves": list(map(str, legal_moves(r, seat))),
    }


def view_of(r: Round, rules: Rules, seat: int | None, events: list[Event]) -> View:
    over = r.turn == NOBODY
    return View(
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
    )
