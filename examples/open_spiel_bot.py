"""A round as an OpenSpiel game, and OpenSpiel's information-set MCTS as a bot.

pip install ".[rl]" open_spiel
cd examples && drawfour simulate --bots open_spiel_bot:IsmctsBot,random --rounds 20
"""

import random

import numpy as np
import pyspiel  # type: ignore  # OpenSpiel has no types.
from open_spiel.python.algorithms import ismcts, mcts  # type: ignore

from drawfour import Game, Move, Rules, View
from drawfour.rl import Encoding

# Shuffles and presses happen inside a move, so there are no chance nodes.
ROUND = pyspiel.GameType(
    short_name="drawfour",
    long_name="One round of drawfour",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.SAMPLED_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=2,
    max_num_players=10,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.encoding = rules, Encoding(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.encoding.actions),
            max_chance_outcomes=0,
            num_players=players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=10_000,
        )
        super().__init__(ROUND, info, {})

    def new_initial_state(self) -> "State":
        return State(self, Game(self.rules, self.num_players()))


class State(pyspiel.State):  # type: ignore[misc]
    """Only the seat on turn acts, and every play calls Uno."""

    def __init__(self, spiel: SpielGame, game: Game) -> None:
        super().__init__(spiel)
        self.spiel, self.game = spiel, game

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self.game.turn is None else self.game.turn

    def is_terminal(self) -> bool:
        return self.game.turn is None

    def _legal_actions(self, player: int) -> list[int]:
        return list(map(int, self.spiel.encoding.action_mask(self.game.view(player)).nonzero()[0]))

    def _apply_action(self, action: int) -> None:
        self.game.apply(self.spiel.encoding.move(self.game.view(self.game.turn), action))

    def _action_to_string(self, player: int, action: int) -> str:
        return self.spiel.encoding.actions[action]

    def information_state_string(self, player: int | None = None) -> str:
        return str(self.game.view(self.game.turn if player is None else player).key())

    def returns(self) -> list[float]:
        return [float(seat == self.game.round_winner) for seat in range(self.game.players)]

    def clone(self) -> "State":
        return State(self.spiel, self.game.copy())

    def __str__(self) -> str:
        return str(self.game)


class Playouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """Far faster than OpenSpiel's own, whose random players would also keep drawing."""

    def evaluate(self, state: State) -> list[float]:
        end = state.clone()
        end.game.playout("normal")
        return end.returns()


class IsmctsBot:
    def __init__(self, seed: int | None = None, simulations: int = 300) -> None:
        self.random = random.Random(seed)
        self.simulations = simulations

    def choose(self, view: View) -> Move | None:
        for move in view.moves:
            if move.action in ("uno", "catch"):
                return move
        if view.seat is None or view.turn != view.seat:
            return None
        spiel = SpielGame(view.rules, len(view.counts))

        def sample(seen: View) -> State:
            return State(spiel, Game.from_view(seen, seed=self.random.getrandbits(64)))

        dice = np.random.RandomState(self.random.getrandbits(32))
        search = ismcts.ISMCTSBot(spiel, Playouts(), 1.0, self.simulations, random_state=dice)
        search.set_resampler(lambda state, player: sample(state.game.view(player)))
        return spiel.encoding.move(view, search.step(sample(view)))
