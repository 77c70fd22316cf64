"""The fast path: policies play a round with no views and no events.

`_glance`, `_study` and `_Notes` are the only ways from the round to a policy. They read the seat's
own active faces and what lies open on the table, and a test holds them to what views give.
"""

from typing import Final

from mypy_extensions import i64

from drawfour.bots._choices import (
    ACCEPT,
    CHALLENGE,
    DRAW,
    NAME,
    PASS,
    PLAY,
    UNO,
    WAIT,
    WITH_UNO,
    action_of,
    color_of,
    option_of,
    target_of,
)
from drawfour.bots.knowledge._counts import suit_unit
from drawfour.bots.knowledge._memory import Recall, Tally
from drawfour.bots.knowledge._sight import NOT_ON_TURN, UNTIMED, Sight
from drawfour.bots.levels._policies import Policy
from drawfour.engine import fast
from drawfour.engine.fast import (
    ANSWER,
    DRAWN,
    NOBODY,
    TURN,
    Box,
    Card,
    Face,
    Listener,
    Round,
    draw_refusal,
    find_playable,
    pass_refusal,
    place_of,
)


def _glance(r: Round, s: Sight) -> None:
    """What else the seat may do, once its playable cards are known."""
    decision: i64 = r.decision if s.seat == r.turn else NOT_ON_TURN
    s.decision = decision
    s.size = len(r.hands[s.seat])
    s.may_challenge = decision == ANSWER and r.can_challenge()
    s.exposed = r.exposed
    s.dark = r.dark
    s.out = r.out


def _study(r: Round, s: Sight, closely: bool) -> None:
    """What it holds, and how the table stands."""
    if s.decision == TURN:
        s.may_decline = draw_refusal(r) is None
    else:
        s.may_decline = s.decision == ANSWER or (s.decision == DRAWN and pass_refusal(r) is None)
    s.color = r.color
    s.direction = r.direction
    penalty = r.penalty
    s.stack = 0 if penalty is None else penalty.amount
    s.accused = NOBODY if penalty is None else penalty.by
    s.clear()
    for seat in range(r.players):
        s.note_count(seat, len(r.hands[seat]))
    for card in r.hands[s.seat]:
        face = r.face(card)
        s.hold(face)
        if closely:
            s.hold_closely(face)
    if closely and r.box.two_sided:
        for card in r.hands[s.ahead(1)]:
            s.next_backs += suit_unit(r.back(card).suit)


class _Notes(Tally):
    """Keeps the tally, and shows each seat the cards that the rules let it see."""

    def __init__(self, players: i64) -> None:
        super().__init__(players)
        self.round: Round | None = None
        self.recalls: Final[list[Recall]] = []
        # Another who wants to hear of the cards that are played and reshuffled.
        self.echo: Listener | None = None

    def _faces(self, cards: list[Card]) -> list[Face]:
        r = self.round
        assert r is not None
        return [r.face(card) for card in cards]

    def _hand(self, seat: i64) -> list[Face]:
        assert self.round is not None
        return self._faces(self.round.hands[seat])

    def play(self, seat: i64, face: Face, color: i64) -> None:
        super().play(seat, face, color)
        if self.echo is not None:
            self.echo.play(seat, face, color)
        for recall in self.recalls:
            recall.lose(seat, face)

    def discard(self, seat: i64, face: Face) -> None:
        super().discard(seat, face)
        if self.echo is not None:
            self.echo.discard(seat, face)
        for recall in self.recalls:
            recall.lose(seat, face)

    def reshuffle(self) -> None:
        super().reshuffle()
        if self.echo is not None:
            self.echo.reshuffle()

    def reveal(self, seat: i64, faces: list[Face]) -> None:
        for recall in self.recalls:
            recall.see_drawn(seat, faces)

    def out(self, seat: i64, faces: list[Face]) -> None:
        super().out(seat, faces)
        for recall in self.recalls:
            recall.learn(seat, [])

    def challenge(self, seat: i64, target: i64) -> None:
        assert self.round is not None
        assert self.round.penalty is not None
        self.judged(target, self.round.penalty.bluff)
        for recall in self.recalls:
            if recall.seat == seat:
                recall.learn(target, self._faces(self.round.penalty.shown or []))

    def move_hands(self, came_from: list[int]) -> None:
        super().move_hands(came_from)
        for recall in self.recalls:
            recall.move_hands(came_from, self._hand(came_from.index(recall.seat)))

    def shuffle_hands(self) -> None:
        super().shuffle_hands()
        for recall in self.recalls:
            recall.forget()

    def flip(self, face: Face) -> None:
        super().flip(face)
        # The others' faces now in play are the backs that were on show a moment ago.
        for recall in self.recalls:
            for seat in range(len(self.trails)):
                if seat != recall.seat:
                    recall.learn(seat, self._hand(seat))


class Lineup:
    """One policy a seat, for any number of rounds."""

    def __init__(self, box: Box, policies: list[Policy]) -> None:
        players = len(policies)
        self.policies: Final = policies
        self._notes: Final = _Notes(players)
        self._blank: Final = Tally(players)
        self.sights: Final = [Sight(box, seat, players, self._notes) for seat in range(players)]
        for seat in range(players):
            if policies[seat].remembers:
                self._notes.recalls.append(self.sights[seat].recall)
        # A draw and the play or pass after it are one turn.
        self.turns: i64 = 0
        self.moves: i64 = 0
        # After how many turns the policies expect time to be called.
        self.time_at: i64 = UNTIMED

    def sit_down(self, r: Round, known: Sight | None = None) -> None:
        """Starts on a round: before its deal, or part-way with what one seat remembers."""
        self.turns = self.moves = 0
        notes = self._notes
        if notes.recalls:
            r.listener = notes
            notes.round, notes.echo = r, None
            notes.become(self._blank if known is None else known.tally)
            for recall in notes.recalls:
                if known is not None and recall.seat == known.seat:
                    recall.become(known.recall)
                else:
                    recall.forget()

    def listen_too(self, r: Round) -> None:
        """For a round that has been given another listener since `sit_down`."""
        if self._notes.recalls:
            self._notes.echo, r.listener = r.listener, self._notes

    def play(self, r: Round, most_turns: i64) -> None:
        """Plays to the end of the round, or stops before a turn when that many have been taken."""
        while r.turn != NOBODY:
            if (r.exposed or r.jump_in) and self._interrupt(r):
                continue
            if r.decision == TURN and self.turns >= most_turns:
                return
            self.ask(r, r.turn)

    def play_out(self, r: Round, seed: int, most_turns: i64) -> None:
        """From part-way, with no memory of what went before. The policies share one generator."""
        self.policies[0].chance.restart(seed & 0xFFFFFFFF, seed >> 32 & 0xFFFFFFFF, 0, 0)
        self.sit_down(r)
        self._notes.in_force = r.color
        self.play(r, most_turns)
        r.listener = None

    def _interrupt(self, r: Round) -> bool:
        """Asks those not on turn, in the order of play, until one of them moves."""
        seat = r.after(r.turn)
        while seat != r.turn:
            if self.ask(r, seat) != WAIT:
                return True
            seat = r.after(seat)
        return False

    def ask(self, r: Round, seat: i64) -> i64:
        """Makes the move that this seat's policy chooses, if any. Gives its action."""
        s = self.sights[seat]
        s.options = find_playable(r, seat, s.playable)
        if not s.options and not r.exposed and seat == r.turn and r.decision <= DRAWN:
            return self._decline(r)
        policy = self.policies[seat]
        _glance(r, s)
        if policy.studies and s.has_choice() and not s.one_plain_play():
            _study(r, s, policy.remembers)
            s.turns_left = self.time_at - self.turns
        choice = policy.choose(s)
        if choice != WAIT:
            self.carry_out(r, s, choice)
        return action_of(choice)

    def _decline(self, r: Round) -> i64:
        """Two moves in five leave a policy nothing to choose, so it is not asked."""
        self.moves += 1
        if r.decision == DRAWN:
            fast.pass_on(r)
            return PASS
        self.turns += 1
        fast.draw(r)
        return DRAW

    def carry_out(self, r: Round, s: Sight, choice: i64) -> None:
        action = action_of(choice)
        self.moves += 1
        if s.decision == TURN and (action in (PLAY, DRAW)):
            self.turns += 1
        if action == PLAY:
            index = place_of(r, s.seat, s.playable[option_of(choice)])
            uno = choice & WITH_UNO != 0
            fast.play(r, s.seat, index, color_of(choice), target_of(choice), uno)
        elif action == DRAW:
            fast.draw(r)
        elif action == PASS:
            fast.pass_on(r)
        elif action == ACCEPT:
            fast.accept(r)
        elif action == CHALLENGE:
            fast.challenge(r)
        elif action == NAME:
            fast.name_color(r, color_of(choice))
        elif action == UNO:
            fast.call_uno(r, s.seat)
        else:
            fast.catch(r, s.seat, target_of(choice))
