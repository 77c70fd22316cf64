"""The referee's side of a game, for tables, records and simulations."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Self

from drawfour.engine import Event, Move, OfferInfo, Rules, Step, fast, offers_in
from drawfour.engine.events import Decision
from drawfour.engine.fast import Chance, Round, Scripted
from drawfour.game._game import Cards, Game, generator

# In place of a move, in the step in which the clock ends a round.
TIME = "time"


class MismatchError(ValueError):
    """The rules do not give what was recorded."""


class Referee:
    """Sees every card of a `game`, keeps its steps, and can make recorded ones again."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @classmethod
    def deal(
        cls,
        rules: Rules,
        players: int,
        first: int,
        scores: Iterable[int],
        deck: Cards | None = None,
    ) -> Self:
        """With the operating system's chance, whose future nothing that a player sees reveals."""
        game = Game.__new__(Game)
        game._begin(rules, players, Chance(), first, scores)
        game._deal(deck)
        return cls(game)

    @classmethod
    def replay(cls, rules: Rules, step: Step, seed: int | None = None) -> Self:
        """From a recorded deal. Later chance is from the seed, or else the operating system's."""
        with _as_mismatch():
            first = step["events"][0]
            if first["type"] == "position":
                game = _set_up_again(rules, step["events"])
            else:
                game, script = Game.__new__(Game), Scripted(step["chance"])
                game._begin(rules, len(first["counts"]), script, first["first"], first["scores"])
                game._deal(None)
        referee = cls(game)
        game._go_by(Chance() if seed is None else generator(seed))
        referee._compare(step)
        # The caller's own step, so that one copy of a whole deck serves both.
        referee.steps[0] = step
        return referee

    @classmethod
    def over(cls, rules: Rules, r: Round) -> Self:
        """Of a round that keeps a log, which the caller goes on playing by the fast path."""
        game = Game.__new__(Game)
        game._adopt(rules, r)
        return cls(game)

    def go_by(self, seed: int) -> None:
        """Later chance is from this seed."""
        self.game._go_by(generator(seed))

    def make(self, move: Move, seat: int | None) -> None:
        """As `Game.apply`, without copying the events."""
        self.game._make(move, seat)

    def follow(self, step: Step) -> None:
        """Makes a recorded move again, or raises `MismatchError`."""
        r = self.round
        chance, r.chance = r.chance, Scripted(step["chance"])
        try:
            with _as_mismatch():
                if step["move"] == TIME:
                    self.game.call_time()
                else:
                    self.make(Move.parse(step["move"]), step["seat"])
        finally:
            r.chance = chance
        self._compare(step)

    @property
    def round(self) -> Round:
        """For the functions of `drawfour.engine.fast`."""
        return self.game._round

    @property
    def steps(self) -> list[Step]:
        return self.game._log.steps

    @property
    def events(self) -> list[Event]:
        return self.game._log.events

    @property
    def has_history(self) -> bool:
        """False for a round that was made from a view, or played out with no events."""
        return self.game._has_history

    @property
    def first(self) -> int:
        """The seat that started this round."""
        return self.round.first

    @property
    def decision(self) -> Decision:
        return fast.DECISIONS[self.round.decision]

    @property
    def exposed(self) -> list[int]:
        return self.round.exposed_seats()

    @property
    def out(self) -> list[int]:
        return self.round.gone

    @property
    def jump_in(self) -> bool:
        return self.round.jump_in

    def partner(self, seat: int) -> int:
        return self.round.partner(seat)

    def others(self, seat: int) -> list[int]:
        """In the order of play."""
        return self.round.others(seat, self.round.direction)

    def check(self, seat: int, move: Move) -> None:
        """Raises `IllegalMove` as the move itself would, but does not make it."""
        fast.offer_for(self.round, seat, move)

    def watched(self) -> dict[str, Any]:
        """A watcher's `View.to_dict()`, at a cost that does not grow with the round."""
        return fast.view_of(self.round, self.game.rules, None, []).to_dict()

    def beyond_watching(self, seat: int) -> dict[str, Any]:
        """The keys in which a seat's view differs from that."""
        return fast.beyond_watching(self.game._round, seat)

    def offers(self, seat: int) -> list[OfferInfo]:
        return offers_in(fast.view_of(self.round, self.game.rules, seat, []))

    def _compare(self, recorded: Step) -> None:
        made = self.steps[-1]
        if made["chance"] != recorded["chance"]:
            raise MismatchError("it has chance outcomes that the rules do not ask for")
        for ours, theirs in zip(made["events"], recorded["events"], strict=False):
            if ours != theirs:
                kind, keys = ours["type"], theirs.keys() if isinstance(theirs, dict) else ()
                what = next((k for k in ours if k not in keys or ours[k] != theirs[k]), "keys")
                raise MismatchError(f"the rules give a {kind} event, differing in its {what}")
        if len(made["events"]) != len(recorded["events"]):
            counts = f"{len(made['events'])} events, not {len(recorded['events'])}"
            raise MismatchError(f"the rules give {counts}")


def _set_up_again(rules: Rules, events: list[Event]) -> Game:
    event = events[0]
    cards, table = event["secret"], {k: event[k] for k in ("direction", "color", "side", "scores")}
    return Game.from_position(
        rules,
        seed=0,
        hands=cards["hands"],
        discards=cards["discards"],
        draw=cards["pile"],
        turn=events[-1]["seat"],
        marks={e["mark"]: e["on"] for e in events if e["type"] == "mark"},
        **table,
    )


@contextmanager
def _as_mismatch() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise MismatchError(str(error)) from error
    except (LookupError, TypeError) as error:
        raise MismatchError("it is not a whole deal or move") from error
