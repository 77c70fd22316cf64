"""The round on show at a table: the game, who sits where, and when things began."""

from typing import NamedTuple

from drawfour.engine import Move, Rules, Step
from drawfour.game import Referee
from drawfour.table.log._entries import Deal, Entry
from drawfour.table.log._setup import Setup
from drawfour.table.solo._lessons import LUCK
from drawfour.table.solo._puzzles import Attempt
from drawfour.today import deal_of, puzzles

DARE_SECONDS = 30
# Among people, one decision takes at most this off the round's clock, so stalling gains nothing.
MOST_CHARGED = 5.0
# Until a table has shown its own pace, it is as if it had taken this many turns in so many seconds.
_USUAL_TURNS, _USUAL_SECONDS = 4, 8.0


class Dare(NamedTuple):
    """A card of one's own whose words are for somebody to act out. The engine ignores that."""

    face: str
    seats: list[int]
    # The wall time until which the table stands still for it, if it does.
    until: float | None = None


def dare_in(step: Step, referee: Referee) -> Dare | None:
    """Of the step that the game has just taken."""
    cards = referee.game.rules.cards
    play = next((e for e in step["events"] if e["type"] == "play"), None) if cards else None
    if play is None:
        return None
    face, seat = play["face"], play["seat"]
    whom = (cards.get(face) or cards.get(face.partition("-")[2], {})).get("dare", "")
    others = referee.others(seat)
    seats = {"self": [seat], "next": others[:1], "others": others}.get(whom)
    return Dare(face, seats) if seats else None


class Play:
    """Times are by the table's own clock, but for `exposed_at`."""

    def __init__(self, deal: Deal, rules: Rules, seq: int, elapsed: float, setup: Setup) -> None:
        self.deal = deal
        self.referee = Referee.replay(rules, deal.step, None if setup.lesson is None else LUCK)
        for step in deal.made:
            self.referee.follow(step)
        self.game = self.referee.game
        self.daily = None if setup.day is None else deal_of(setup.day)
        puzzle = setup.puzzle and puzzles().get(setup.puzzle)
        self.attempt = Attempt(puzzle, self.referee) if puzzle else None
        self.among_people = sum(p.id in deal.seats for p in setup.people) > 1
        self.dealt_seq = seq
        # A decision is named by the entry that brought it.
        self.prompt = seq
        self.decision_since = elapsed
        self.last_step_since = elapsed
        self.timed_out = False
        self.hurry: str | None = None
        # That of the last move. And by each seat that is out, the seat that it backs.
        self.dare: Dare | None = None
        self.backers: dict[int, int] = {}
        # The notice with which it was ended before its time, if it was.
        self.stopped: str | None = None
        # The steps that the timer or a stand-in made, and the people whom one finished for.
        self.automatic: list[int] = []
        self.stood_in: list[int] = []
        # The seats whose last move the timer made, as bits.
        self.dozing = 0
        # As of `decision_since`.
        self.clock_left: float | None = float(deal.clock_seconds) if deal.clock_seconds else None
        # In a timed round: `turns_left` before each step after the deal, and the pace so far.
        self.countdown: list[int] = []
        self._turns, self._seconds = _USUAL_TURNS, _USUAL_SECONDS

        # The last move that could expose a seat, and the prompt that it answered.
        self.exposed_prompt = seq
        self.prompt_before = seq
        self.exposed_since = elapsed
        self.exposed_at = 0.0
        self.exposed_by: int | None = None
        self._decision: str = self.referee.decision
        self._seats: dict[int | None, int] = {n: seat for seat, n in enumerate(deal.seats)}
        self._look()

    def _look(self) -> None:
        """Notes what is asked many times between two moves. `turn` is of a round that is on."""
        turn = self.game.turn
        self.over = turn is None
        self.turn = -1 if turn is None else turn
        self.exposed = self.referee.exposed
        self.steps = len(self.referee.steps)

    def bot_seed(self, seat: int) -> int:
        """One for the whole decision, or a bot would get a new try at noticing with every entry."""
        if self.daily is None:
            return self.deal.bot_seed << 64 | self.prompt << 8 | seat
        made = (step for step in self.referee.steps[1:] if step["seat"] == seat)
        return self.daily.bot_seed(seat, sum(step["move"] != "uno" for step in made))

    def seat_of(self, player_id: int | None) -> int | None:
        return self._seats.get(player_id)

    def is_in(self, player_id: int) -> bool:
        """Whether they were dealt in, and have not gone out or been knocked out."""
        seat = self.seat_of(player_id)
        return seat is not None and seat not in self.referee.out

    def clock(self, elapsed: float) -> float | None:
        """Seconds left of the round."""
        if self.clock_left is None or self.over:
            return self.clock_left
        return max(self.clock_left - (elapsed - self.decision_since), self.clock_floor)

    @property
    def opens_on_wild(self) -> bool:
        """Whether the first card still waits for its color, as the round's clock then does."""
        return self.prompt == self.dealt_seq and self._decision == "color"

    @property
    def stands_until(self) -> float | None:
        return None if self.dare is None else self.dare.until

    @property
    def clock_floor(self) -> float:
        if self.clock_left is not None and self.opens_on_wild:
            return self.clock_left
        if self.clock_left is None or not self.among_people:
            return 0.0
        return max(self.clock_left - MOST_CHARGED, 0.0)

    def turns_left(self, elapsed: float) -> int | None:
        """About how many more turns the table takes before time is called, at its pace so far."""
        seconds = self.clock(elapsed)
        return None if seconds is None else round(seconds * self._turns / self._seconds)

    def ends_exposure(self, action: str) -> bool:
        """Whether this answer to the decision now owed closes the chance to catch (U3, H7)."""
        ends_run = action == "pass" and self._decision == "more"
        return action not in ("uno", "catch", "color") and not ends_run

    def make(self, seat: int | None, move: Move | None) -> Step:
        if self.daily is not None:
            # By the log alone, so that a table which is read again has the same luck.
            shuffles = sum(bool(step["chance"]) for step in self.referee.steps[1:])
            self.referee.go_by(self.daily.chance_seed(shuffles))
        if move is None:
            self.game.call_time()
        else:
            self.referee.make(move, seat)
        self._look()
        return self.referee.steps[-1]

    def follow(self, step: Step) -> None:
        self.referee.follow(step)
        self._look()

    def credit(self, setup: Setup) -> Setup:
        """Adds the finished round to the night's standings."""
        seat, match = self.game.round_winner, self.game.winner is not None
        assert seat is not None
        for p in setup.staying:
            if self.seat_of(p.id) in (seat, self.referee.partner(seat)):
                won = {"rounds_won": p.rounds_won + 1, "matches_won": p.matches_won + match}
                setup = setup.changing(p, **won)
        return setup

    def note(self, entry: Entry, seq: int, elapsed: float) -> None:
        """Keeps the times of a move that the game has taken."""
        step = entry.step
        assert step is not None
        self.last_step_since = elapsed
        action = step["move"].partition(" ")[0]
        if action == "time" and entry.notices:
            self.stopped = entry.notices[0]["type"]
        if (turns_left := self.turns_left(elapsed)) is not None:
            self.countdown.append(turns_left)
        if action in ("uno", "catch"):
            return
        if self.ends_exposure(action):
            self.prompt_before, self.exposed_prompt = self.prompt, seq
            self.exposed_since, self.exposed_at = elapsed, entry.at
            self.exposed_by = step["seat"]
        if self.clock_left is not None:
            before, self.clock_left = self.clock_left, self.clock(elapsed) or 0.0
            self._seconds += before - self.clock_left
            self._turns += self._decision == "turn"
        self._decision = self.referee.decision
        self.prompt = seq
        self.decision_since = elapsed
        self.timed_out = entry.timed_out
        if entry.timed_out:
            self.dozing |= 1 << step["seat"]
        elif self.dozing and step["seat"] is not None:
            self.dozing &= ~(1 << step["seat"])
