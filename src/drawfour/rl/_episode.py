"""A round as the environments play it: whom to ask, what they see, and what an action does.

This is the fast path, written to be compiled. It reads the round itself and builds no view, so
the tests hold it to `Encoding`, byte for byte.
"""

from typing import Any, Final, NoReturn

from mypy_extensions import i64

from drawfour.bots.fast import DREW, WAITED, Lineup
from drawfour.engine import Move, fast
from drawfour.engine.fast import (
    ANSWER,
    DRAWN,
    MORE,
    NO_COLOR,
    NOBODY,
    TURN,
    Face,
    Listener,
    Round,
    check,
    deal,
    draw_refusal,
    find_playable,
    pass_refusal,
    place_of,
    seeded,
)
from drawfour.rl._layout import (
    ACCEPT,
    CHALLENGE,
    DRAW,
    FIRST_COLOR,
    PASS,
    WAIT,
)
from drawfour.rl._plan import Plan


# Compiled code indexes a bytearray directly only by an `int`, and never in `+=`.
def _put(numbers: bytearray, at: int, value: int) -> None:
    numbers[at] = value


def _count(numbers: bytearray, at: int) -> None:
    numbers[at] = numbers[at] + 1


class _History(Listener):
    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        # The part of an observation that is alike for all seats and outlasts a move.
        self.common = bytearray(plan.size)
        _put(self.common, plan.at_players, plan.players)
        self.played_color: list[int] = [NO_COLOR] * plan.players
        self.drew_color: list[int] = [NO_COLOR] * plan.players

    def play(self, seat: i64, face: Face, color: i64) -> None:
        self.played_color[seat] = color
        self.discard(seat, face)

    def discard(self, seat: i64, face: Face) -> None:
        _count(self.common, self.plan.at_played + self.plan.places[face.index])

    def reshuffle(self) -> None:
        plan = self.plan
        self.common[plan.at_played : plan.at_played + plan.faces] = bytes(plan.faces)


class Episode:
    def __init__(self, plan: Plan, r: Round, agents: i64 = -1) -> None:
        # One bit for each seat whose actions are listed.
        self._agents: Final = agents
        self.plan: Final = plan
        self.r: Final = r
        self.history: Final = _History(plan)
        self._playable: Final = [r.top()] * len(r.box.deck)
        r.listener = self.history
        # The seat that acts next, or NOBODY, and its actions, some perhaps twice.
        self.asked: i64 = NOBODY
        self.legal: list[int] = []
        self._ask(r.turn)

    def observe(self, seat: i64) -> bytearray:
        seen = self.history.common.copy()
        self.add_own_sight(seat, seen, 0)
        return seen

    def add_own_sight(self, seat: i64, seen: bytearray, at: i64) -> None:
        """Completes an observation that starts at this place, and has the history in it."""
        r, plan = self.r, self.plan
        places = plan.places
        for card in r.hands[seat]:
            _count(seen, at + places[(card.dark if r.dark else card.light).index])
        _put(seen, at + plan.at_top + places[r.top().index], 1)
        _put(seen, at + plan.at_draw_count, plan.capped(len(r.pile)))
        _put(seen, at + plan.at_discard_count, plan.capped(len(r.discards)))
        if r.color != NO_COLOR:
            _put(seen, at + plan.at_color + r.color, 1)
        if r.direction < 0:
            _put(seen, at + plan.at_anticlockwise, 1)
        if r.penalty is not None:
            _put(seen, at + plan.at_penalty, plan.capped(r.penalty.amount))
        if r.jump_in:
            _put(seen, at + plan.at_jump_in, 1)

        other = seat
        for steps in range(r.players):
            _put(seen, at + plan.at_counts + steps, plan.capped(len(r.hands[other])))
            if other == r.turn:
                _put(seen, at + plan.at_turn + steps, 1)
                _put(seen, at + plan.at_decision + r.decision, 1)
            color: i64 = self.history.played_color[other]
            if color != NO_COLOR:
                _put(seen, at + plan.at_played_color + steps * plan.colors + color, 1)
            color = self.history.drew_color[other]
            if color != NO_COLOR:
                _put(seen, at + plan.at_drew_color + steps * plan.colors + color, 1)
            other = (other + r.direction) % r.players
        if r.box.two_sided:
            self._add_backs(seat, seen, at)

    def _add_backs(self, seat: i64, seen: bytearray, at: i64) -> None:
        r, plan = self.r, self.plan
        places = plan.places
        if r.dark:
            _put(seen, at + plan.at_dark, 1)
        if r.pile:
            _put(seen, at + plan.at_pile_back + places[r.back(r.pile[-1]).index], 1)
        row = plan.at_backs
        for steps in range(1, r.players):
            for card in r.hands[(seat + steps * r.direction) % r.players]:
                _count(seen, at + row + places[(card.light if r.dark else card.dark).index])
            row += plan.faces

    def action_mask(self, seat: i64) -> bytearray:
        mask = self.plan.no_actions.copy()
        for action in self.actions(seat):
            mask[action] = 1
        return mask

    def actions(self, seat: i64) -> list[int]:
        return self.legal if seat == self.asked else self._legal(seat)

    def _legal(self, seat: i64) -> list[int]:
        r, plays = self.r, self.plan.plays
        legal: list[int] = []
        if seat != r.turn:
            legal.append(WAIT)
            if not r.jump_in:
                return legal
        elif r.decision == TURN:
            if draw_refusal(r) is None:
                legal.append(DRAW)
        elif r.decision == DRAWN:
            if pass_refusal(r) is None:
                legal.append(PASS)
        elif r.decision == MORE:
            legal.append(PASS)
        elif r.decision == ANSWER:
            legal.append(ACCEPT)
            if r.can_challenge():
                legal.append(CHALLENGE)
        else:
            for color in range(r.first_color(), r.first_color() + 4):
                legal.append(FIRST_COLOR + color)
        for option in range(find_playable(r, seat, self._playable)):
            for action in plays[self._playable[option].index]:
                if not r.out or r.is_in(self._aimed_at(seat, action)):
                    legal.append(action)
        return legal

    def _aimed_at(self, seat: i64, action: i64) -> i64:
        """Steps count the seats that are out too. A play that needs no seat gives its own."""
        return (seat + self.plan.by_action[action].steps * self.r.direction) % self.r.players

    def forced(self) -> i64:
        """The asked seat's action if it has only one, or else NOBODY."""
        only: i64 = self.legal[0]
        for action in self.legal:
            if action != only:
                return NOBODY
        return only

    def allows(self, action: int) -> bool:
        return action in self.legal

    def act(self, action: i64) -> None:
        """Takes a legal action for the asked seat, in a round that keeps no log."""
        r, seat = self.r, self.asked
        if action >= self.plan.first_play:
            self._play(seat, action)
        elif action == DRAW:
            self.history.drew_color[seat] = r.color
            fast.draw(r)
        elif action == PASS:
            fast.pass_on(r)
        elif action == ACCEPT:
            fast.accept(r)
        elif action == CHALLENGE:
            fast.challenge(r)
        elif action == WAIT:
            self._ask(r.after(seat))
            return
        else:
            fast.name_color(r, action - FIRST_COLOR)
        # Everyone calls Uno at once.
        r.exposed = 0
        self._moved()

    def let_play(self, lineup: Lineup) -> None:
        """The same, for a seat that a built-in bot has."""
        r, seat, color = self.r, self.asked, self.r.color
        did = lineup.ask(r, seat)
        if did == DREW:
            self.history.drew_color[seat] = color
        r.exposed = 0
        if did == WAITED:
            self._ask(r.after(seat))
        else:
            self._moved()

    def _play(self, seat: i64, action: i64) -> None:
        r = self.r
        play = self.plan.by_action[action]
        target = self._aimed_at(seat, action) if play.steps else NOBODY
        fast.play(r, seat, place_of(r, seat, play.face), play.color, target, False)

    def make(self, move: Move | None) -> None:
        """Checks and makes any move for the asked seat, with its events. `None` waits."""
        r, seat = self.r, self.asked
        self.check(move)
        if move is None:
            self._ask(r.after(seat))
            return
        if move.action == "draw":
            self.history.drew_color[seat] = r.color
        fast.make_move(r, seat, move)
        for other in r.exposed_seats():
            fast.make_move(r, other, Move.parse("uno"))
        self._moved()

    def check(self, move: Move | None) -> None:
        """Raises the reason against a move, if any."""
        if move is not None:
            check(self.r, self.asked, move)
        elif self.asked == self.r.turn:
            raise ValueError(f"Seat {self.asked} is on turn, so it cannot wait.")

    def refuse(self, action: int) -> NoReturn:
        """Raises the reason against an action that is not listed."""
        self.check(self.move(action))
        raise AssertionError(f"Action {action} is legal, yet not listed.")

    def move(self, action: int) -> Move | None:
        """What an action would be for the asked seat, legal or not."""
        return self.plan.layout.move(action, self.asked, self.r.direction, self.r.players)

    def _moved(self) -> None:
        r = self.r
        # Every seat is asked whether to jump in, whatever it holds, and the one on turn comes last.
        self._ask(r.after(r.turn) if r.jump_in else r.turn)

    def _ask(self, seat: i64) -> None:
        self.asked = seat
        if seat != NOBODY and self._agents >> seat & 1:
            self.legal = self._legal(seat)

    def rewards(self) -> list[float]:
        """Once the round is over: 1 for each winner, which the losers pay in equal shares."""
        r = self.r
        winners = {r.round_winner, r.partner(r.round_winner)}
        loss = -len(winners) / (int(r.players) - len(winners))
        return [1.0 if seat in winners else loss for seat in range(r.players)]

    def __reduce__(self) -> tuple[object, ...]:
        h = self.history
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
    h = episode.history
    h.common, h.played_color, h.drew_color = common, played_color, drew_color
    episode._ask(asked)
    return episode
