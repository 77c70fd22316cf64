"""The front door of the library: plain Python in every build, over a round that may be compiled."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from drawfour import engine
from drawfour.engine import Card, Event, IllegalMove, Move, Rules, View, fast, quoted, whole_number
from drawfour.engine.fast import NOBODY, Chance, Log, Round, Seeded
from drawfour.game import _staging as staging

Cards = Iterable[Card | str]


class Game:
    """A match, as its referee sees it. Hand players and bots a `view`, never the game.

    >>> game = Game(Rules("flip"), players=3, seed=7)
    >>> while game.round_winner is None:
    ...     events = game.apply(game.legal_moves()[0])
    >>> events[-1]["type"]
    'round_end'
    """

    _rules: Rules
    _round: Round
    # What the next deal goes by, so that it does not depend on how this round is played.
    _later: Chance
    _has_history = True
    # In a sample: the seat whose view it fits, and the events that this seat had seen.
    _past: tuple[int | None, list[Event]] | None = None

    def __init__(
        self,
        rules: Rules,
        players: int,
        *,
        seed: int | None = None,
        first: int = 0,
        scores: Iterable[int] | None = None,
        deck: Cards | None = None,
        presses: Iterable[int] = (),
    ) -> None:
        """Deals a round.

        `scores` carries a match over to a new line-up. `deck` names cards to lie on top before the
        deal, top first. `presses` fixes how many cards the launcher's next presses give.
        """
        self._begin(rules, players, generator(seed), first, scores, presses)
        self._deal(deck)

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        *,
        hands: Sequence[Cards],
        discards: Cards,
        draw: Cards = (),
        turn: int = 0,
        direction: int = 1,
        color: str | None = None,
        side: str = "light",
        scores: Iterable[int] | None = None,
        presses: Iterable[int] = (),
        seed: int | None = None,
        power: Iterable[bool] | None = None,
        marks: Mapping[str, Iterable[bool]] | None = None,
    ) -> Self:
        """The start of an ordinary turn. Cards that are not named are out of this round.

        `discards` has its top last and `draw` its top first. `color` is needed only on a wild.
        `power` is Flex's, by seat; `marks` gives any edition's marks, by name.
        """
        game = cls.__new__(cls)
        game._begin(rules, len(hands), generator(seed), turn, scores, presses)
        piles = staging.take_from_deck(game._round.box, discards, draw, *hands)
        marks = {**(marks or {}), **({} if power is None else {"power": power})}
        game._round.set_marks(staging.checked_marks(game._round, marks))
        staging.lay_out(game._round, piles, direction, color, side)
        return game

    @classmethod
    def from_view(cls, view: View, *, seed: int | None = None) -> Self:
        """A game at the view's decision, with the hidden cards dealt at random so as to fit it."""
        engine.check_view(view)
        game = cls.__new__(cls)
        r, past = fast.sample_round(view, generator(seed))
        game._adopt(view.rules, r)
        game._has_history, game._past = False, (view.seat, past)
        return game

    def _begin(
        self,
        rules: Rules,
        players: int,
        chance: Chance,
        first: int,
        scores: Iterable[int] | None,
        presses: Iterable[int] = (),
    ) -> None:
        players = whole_number("players", players)
        engine.check_players(rules, players)
        first = whole_number("The seat that starts", first, 0, players - 1)
        totals = (
            [0] * players if scores is None else [whole_number("A score", n, 0) for n in scores]
        )
        if len(totals) != players:
            raise ValueError(f"scores must have one total for each of the {players} seats.")
        self._adopt(rules, Round(fast.box_for(rules), chance, Log([]), first, totals))
        self._has_history, self._past = True, None
        self._round.presses = [
            whole_number("A press", n, 0, len(fast.BURST_WEIGHTS)) for n in presses
        ]

    def _deal(self, deck: Cards | None) -> None:
        staged = None if deck is None else staging.take_from_deck(self._round.box, deck)[0]
        fast.deal(self._round, staged)

    @property
    def _log(self) -> Log:
        # A search has no use for events, so they begin only when somebody asks.
        return self._round.log or fast.begin_log(self._round)

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def players(self) -> int:
        return self._round.players

    @property
    def turn(self) -> int | None:
        """The seat that owes a decision; `None` between rounds."""
        return _seat_or_none(self._round.turn)

    @property
    def hands(self) -> list[list[Card]]:
        """Every hand, each in the order its cards came."""
        return [hand.copy() for hand in self._round.hands]

    @property
    def draw_pile(self) -> list[Card]:
        """Top first."""
        return self._round.pile[::-1]

    @property
    def discards(self) -> list[Card]:
        """Top last."""
        return self._round.discards.copy()

    @property
    def color(self) -> str | None:
        """The color in force; `None` in All Wild and while one is being named."""
        return fast.color_name(self._round.color)

    @property
    def direction(self) -> int:
        """1 for clockwise, or -1."""
        return self._round.direction

    @property
    def side(self) -> str:
        return self._round.side()

    @property
    def round_winner(self) -> int | None:
        return _seat_or_none(self._round.round_winner)

    @property
    def winner(self) -> int | None:
        """The seat that won the match. With teams, the partner who won the last round."""
        return _seat_or_none(self._round.winner)

    @property
    def scores(self) -> list[int]:
        return self._round.scores.copy()

    def legal_moves(self, seat: int | None = None) -> list[Move]:
        """All that a seat, by default the one on turn, may do now: plays first, calls last."""
        return fast.legal_moves(self._round, self._round.turn if seat is None else self._seat(seat))

    def apply(self, move: Move | str | None, seat: int | None = None) -> list[Event]:
        """Makes a move and returns the referee's events. An `IllegalMove` changes nothing.

        `None`, as from a bot, does nothing for a seat that is not on turn.
        """
        if move is None and seat is not None and self._seat(seat) != self._round.turn:
            return []
        self._make(Move.parse(move), seat)
        return self._latest()

    def _make(self, move: Move, seat: int | None) -> None:
        r = self._round
        seat = r.turn if seat is None else self._seat(seat)
        if r.log is None:
            # So that a refusal does not begin the events either.
            fast.offer_for(r, seat, move)
            fast.begin_log(r)
        fast.make_move(r, seat, move)

    def _latest(self) -> list[Event]:
        events: list[Event] = engine.own_copy(self._log.latest())
        return events

    def call_time(self) -> list[Event]:
        """Ends the round by the clock: the hand with the fewest points wins."""
        if self._round.turn == NOBODY:
            raise IllegalMove("round_over")
        self._round.log = self._log
        fast.call_time(self._round)
        return self._latest()

    def playout(self, bots: str | Sequence[str] = "random", *, seed: int | None = None) -> int:
        """Lets built-in bots, one level or one for each seat, finish the round. Gives its winner.

        The round's events so far are dropped, and none are made.
        """
        # The bots are loaded on first use, as most programs never search.
        from drawfour.game import _playout as playout

        r = self._round
        levels = (bots,) * r.players if isinstance(bots, str) else tuple(bots)
        if len(levels) != r.players:
            raise ValueError(f"bots must be one level, or one for each of the {r.players} seats.")
        if r.turn != NOBODY:
            seed = r.chance.word() if seed is None else whole_number("seed", seed)
            self._past = None
            if "expert" in levels:
                playout.play_by_views(self, r, levels, seed)
            else:
                playout.play_out(self._rules, r, levels, seed)
            r.log, self._has_history = None, False
            if r.turn != NOBODY:
                fast.call_time(r)
        return r.round_winner

    def next_round(self) -> list[Event]:
        """Deals again, starting one seat further left."""
        last = self._round
        if last.turn != NOBODY:
            raise IllegalMove("round_not_over")
        if last.winner != NOBODY:
            raise IllegalMove("match_over")
        first = (last.first + 1) % last.players
        self._begin(self._rules, last.players, self._later.copy(), first, last.scores, last.presses)
        self._deal(None)
        return self._latest()

    def view(self, seat: int | None) -> View:
        """All that a seat may know of this round; with `None`, all that a watcher may."""
        seat = None if seat is None else self._seat(seat)
        events = self._log.seen_by(seat)
        if self._past is not None and self._past[0] == seat:
            # In place of the step that sets up the sample's position.
            events = self._past[1] + events[len(self._log.steps[0]["events"]) :]
        return fast.view_of(self._round, self._rules, seat, events)

    def copy(self, seed: int | None = None) -> Self:
        """An independent game that goes on as this one would, or with a seed by other chance."""
        twin = type(self).__new__(type(self))
        twin._adopt(self._rules, self._round.copy())
        twin._later, twin._has_history, twin._past = self._later, self._has_history, self._past
        if seed is not None:
            twin._go_by(generator(seed))
        return twin

    __copy__ = copy

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_round": fast.save(self._round)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._round = fast.restore(fast.box_for(self._rules), state["_round"])

    def _adopt(self, rules: Rules, r: Round) -> None:
        self._rules, self._round, self._later = rules, r, r.chance.fork()

    def _go_by(self, chance: Chance) -> None:
        self._round.chance, self._later = chance, chance.fork()

    def _seat(self, seat: int) -> int:
        try:
            return whole_number("seat", seat, 0, self._round.players - 1)
        except ValueError:
            named = seat if type(seat) is int and abs(seat) < 1000 else quoted(seat)
            raise IllegalMove("no_such_seat", seat=named) from None

    def _picture(self) -> engine.Picture:
        r = self._round
        hands = [[r.face(card).name for card in hand] for hand in r.hands]
        return engine.Picture(fast.view_of(r, self._rules, None, []), hands)

    def __str__(self) -> str:
        return self._picture().text()

    def _repr_html_(self) -> str:
        return self._picture().html()

    def __repr__(self) -> str:
        return f"<Game of {self._rules!r} for {self.players}, turn {self.turn}>"


def generator(seed: int | None) -> Seeded:
    return fast.seeded(None if seed is None else whole_number("seed", seed))


def _seat_or_none(seat: int) -> int | None:
    return None if seat == NOBODY else seat
