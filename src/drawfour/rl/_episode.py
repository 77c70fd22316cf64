"""A round as the environments play it: whom to ask, and which offer an action stands for."""

from typing import Any, Final, NoReturn

from mypy_extensions import i64

from drawfour.bots.fast import Lineup
from drawfour.engine import Move, fast
from drawfour.engine.fast import NOBODY, UNO, Offers, Round, deal, make, make_move, seeded
from drawfour.rl._layout import WAIT
from drawfour.rl._plan import Observer, Plan

# When the agent has not been asked for so many moves, the round is cut off.
MOST_UNASKED: Final = 10_000


class Episode:
    def __init__(self, plan: Plan, r: Round, agents: i64 = -1) -> None:
        # One bit for each seat whose actions are listed.
        self._agents: Final = agents
        self.plan: Final = plan
        self.r: Final = r
        self.observer: Final = Observer(plan)
        self._offers: Final = Offers(r.box, r.players, 0)
        r.listeners = [*r.listeners, self.observer]
        # The seat that acts next, and its actions. It is NOBODY once the
        # round is over or cut off.
        self.asked: i64 = NOBODY
        self.legal: list[int] = []
        self._ask(r.turn)

    def observe(self, seat: i64) -> bytearray:
        return self.observer.observe(self.r, seat)

    def action_mask(self, seat: i64) -> bytearray:
        mask = self.plan.no_actions.copy()
        for action in self.actions(seat):
            mask[action] = 1
        return mask

    def actions(self, seat: i64) -> list[int]:
        return self.legal if seat == self.asked else self._legal(seat)

    def _legal(self, seat: i64) -> list[int]:
        r, offers, actions = self.r, self._offers, self.plan.actions
        if self.asked == NOBODY or (seat != r.turn and not r.jump_in):
            return [WAIT]
        offers.seat = seat
        offers.fill(r)
        legal = offers.numbers()
        for place in range(len(legal)):
            number: i64 = legal[place]
            target = r.box.offers[number].seat
            if target != NOBODY:
                number += (target - seat) * r.direction % r.players - target
            legal[place] = actions[number]
        return legal if seat == r.turn else [WAIT, *legal]

    def forced(self) -> i64:
        """The asked seat's action if it has only one, or else NOBODY."""
        only: i64 = self.legal[0]
        for action in self.legal:
            if action != only:
                return NOBODY
        return only

    def allows(self, action: int) -> bool:
        # A bot can go out before the agent is ever asked. That round counts too, with one step.
        return action == WAIT if self.asked == NOBODY else action in self.legal

    def act(self, action: i64) -> None:
        """Takes a legal action for the asked seat."""
        r, seat = self.r, self.asked
        if action != WAIT:
            offer = self.plan.offers[action]
            if offer.seat != NOBODY:
                target = (seat + offer.seat * r.direction) % r.players
                offer = r.box.offers[offer.number + target - offer.seat]
            make(r, seat, offer, False, 0)
        self._go_on(action != WAIT)

    def let_play(self, lineup: Lineup) -> None:
        """The same, for a seat that a built-in bot has."""
        self._go_on(lineup.ask(self.r, self.asked))

    def take(self, move: Move | None) -> None:
        """The same for any move, or raises the reason against it. `None` waits."""
        if move is not None:
            make_move(self.r, self.asked, move)
        elif self.asked == self.r.turn:
            raise ValueError(f"Seat {self.asked} is on turn, so it cannot wait.")
        self._go_on(move is not None)

    def refuse(self, action: int) -> NoReturn:
        """Raises the reason against an action that is not allowed."""
        if self.asked == NOBODY:
            raise ValueError("The round is over, so the only action is to wait.")
        self.take(self.plan.layout.move(action, self.asked, self.r.direction, self.r.players))
        raise AssertionError(f"Action {action} is legal, yet not listed.")

    def _go_on(self, moved: bool) -> None:
        r = self.r
        if not moved:
            self._ask(r.after(self.asked))
            return
        if r.exposed:
            # Everyone calls Uno at once.
            for seat in r.exposed_seats():
                make(r, seat, UNO, False, 0)
        # Every seat is asked whether to jump in, whatever it holds, and the one on turn comes last.
        self._ask(r.after(r.turn) if r.jump_in else r.turn)

    def _ask(self, seat: i64) -> None:
        self.asked = seat
        if seat != NOBODY and self._agents >> seat & 1:
            self.legal = self._legal(seat)

    def cut_off(self) -> None:
        self.asked = NOBODY

    def is_over(self) -> bool:
        return self.r.turn == NOBODY

    def rewards(self) -> list[float]:
        """Once the round is over: 1 for each winner, which the losers pay in equal shares."""
        r = self.r
        winners = {r.round_winner, r.partner(r.round_winner)}
        loss = -len(winners) / (int(r.players) - len(winners))
        return [1.0 if seat in winners else loss for seat in range(r.players)]

    def __reduce__(self) -> tuple[object, ...]:
        h = self.observer
        memory = h.common, h.played_color, h.drew_color, self.asked
        return _restored, (self.plan, fast.save(self.r), *memory)


def dealt(plan: Plan, seed: int) -> Episode:
    """The round that a `Game` deals from this seed, but with no log."""
    r = Round(plan.box, seeded(seed), None, 0, [0] * plan.players)
    deal(r)
    return Episode(plan, r)


def _restored(
    plan: Plan,
    saved: dict[str, Any],
    common: bytearray,
    played_color: list[int],
    drew_color: list[int],
    asked: int,
) -> Episode:
    episode = Episode(plan, fast.restore(plan.box, saved))
    h = episode.observer
    h.common, h.played_color, h.drew_color = common, played_color, drew_color
    episode._ask(asked)
    return episode
