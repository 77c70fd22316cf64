"""Many rounds stepped at once, with built-in opponents on the fast path. It is compiled."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from drawfour.bots.fast import Lineup
from drawfour.engine.fast import NOBODY, Round, Seeded, deal
from drawfour.rl._episode import MOST_UNASKED, Episode
from drawfour.rl._plan import Plan


def _restart(chance: Seeded, seed: i64) -> None:
    chance.restart(seed & 0xFFFFFFFF, seed >> 32, 0, 0)


class Lane:
    """One of the batch's games, round after round. Without a `lineup`, every seat is the agent."""

    def __init__(
        self,
        plan: Plan,
        lineup: Lineup | None,
        seeds: list[int],
        more_seeds: Callable[[], list[int]],
        skip: bool,
    ) -> None:
        self._plan: Final = plan
        self._lineup: Final = lineup
        self._skip: Final = skip
        self._chance: Final = Seeded(0, 0, 0, 0)
        self._scores: Final = [0] * plan.players
        # This round's are last: its bots', its deal's and its starter's.
        self.seeds = seeds
        self._more_seeds: Final = more_seeds
        # With the seeds, these are all that it takes to make this round again.
        self.taken: list[int] = []
        self.over = False
        # The actions that are set in its row of the masks.
        self.shown: list[int] = []
        self.episode = self._dealt()

    def restart(self) -> None:
        del self.seeds[-1 - self._plan.players :]
        self.taken, self.over = [], False
        self.episode = self._dealt()

    def _dealt(self) -> Episode:
        plan, lineup = self._plan, self._lineup
        if not self.seeds:
            self.seeds = self._more_seeds()
        first: i64 = self.seeds[-1]
        _restart(self._chance, self.seeds[-2])
        r = Round(plan.box, self._chance, None, first % plan.players, self._scores)
        if lineup is not None:
            for seat in range(1, plan.players):
                _restart(lineup.policies[seat].chance, self.seeds[-2 - seat])
            lineup.sit_down(r)
        deal(r)
        episode = Episode(plan, r, -1 if lineup is None else 1)
        self.go_on(episode)
        return episode

    def go_on(self, episode: Episode) -> None:
        """Until the agent has a decision to make."""
        lineup = self._lineup
        for _move in range(MOST_UNASKED):
            if episode.asked == NOBODY:
                return
            if lineup is not None and episode.asked != 0:
                episode.let_play(lineup)
            elif self._skip and (forced := episode.forced()) != NOBODY:
                episode.act(forced)
            else:
                return
        episode.cut_off()

    def seat(self) -> i64:
        """Whose observation is due."""
        if self._lineup is None and self.episode.asked != NOBODY:
            return self.episode.asked
        return 0


class Batch:
    """The arrays have a row for each game. The lists tell of those that the last step ended."""

    def __init__(self, plan: Plan, lanes: list[Lane], most_steps: i64, time_limit: i64) -> None:
        self._plan: Final = plan
        self._most_steps: Final = most_steps
        # Gymnasium's own, which also marks a game that ends on its last step.
        self._time_limit: Final = time_limit
        self._actions: Final[i64] = len(plan.no_actions)
        self._rows: Final = [slice(n * plan.size, (n + 1) * plan.size) for n in range(len(lanes))]
        self.lanes: Final = lanes
        self.observations: Final = bytearray(len(lanes) * plan.size)
        self.masks: Final = bytearray(len(lanes) * len(plan.no_actions))
        self.seats: Final = bytearray(len(lanes))
        self.finished: list[int] = []
        # By finished game: the seat that acted, the winner, and then each seat's score.
        self.outcomes: list[int] = []
        self.rewards: list[float] = []
        self.truncated: list[int] = []
        self.illegal: list[int] = []

    def allows(self, game: i64, action: i64) -> bool:
        lane = self.lanes[game]
        return lane.over or lane.episode.allows(action)

    def step(self, actions: list[int]) -> None:
        self.finished, self.outcomes, self.rewards = [], [], []
        self.truncated, self.illegal = [], []
        for game in range(len(self.lanes)):
            if self.lanes[game].over:
                self.lanes[game].restart()
            else:
                self.take(game, actions[game])
            self.show(game)

    def take(self, game: i64, action: i64) -> None:
        lane = self.lanes[game]
        lane.taken.append(action)
        if self.allows(game, action):
            self._act(game, lane, action)
        else:
            lane.over = True
            self.illegal.append(game)
        if len(lane.taken) == self._time_limit:
            lane.over = True
            self.truncated.append(game)

    def _act(self, game: i64, lane: Lane, action: i64) -> None:
        episode, seat = lane.episode, lane.seat()
        if episode.asked != NOBODY:
            episode.act(action)
            lane.go_on(episode)
        if episode.is_over():
            lane.over = True
            self.finished.append(game)
            self.outcomes += [seat, episode.r.round_winner, *episode.r.scores]
            self.rewards += episode.rewards()
        elif len(lane.taken) == self._most_steps or episode.asked == NOBODY:
            lane.over = True
            self.truncated.append(game)

    def show(self, game: i64) -> None:
        lane = self.lanes[game]
        episode, seat = lane.episode, lane.seat()
        self.seats[int(game)] = int(seat)
        self.observations[self._rows[game]] = episode.observer.common
        episode.observer.complete(episode.r, seat, self.observations, game * self._plan.size)
        at = int(game * self._actions)
        for action in lane.shown:
            self.masks[at + action] = 0
        lane.shown = episode.actions(seat)
        for action in lane.shown:
            self.masks[at + action] = 1
