"""A match against bots, with no server.

With no clock, chances out of turn are taken in a fixed order that is fair to the person.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from drawfour import Game, IllegalMove, Move
from drawfour.bots import Bot
from drawfour.bots.advice import hint
from drawfour.cli._terminal._interface import Interface, forced
from drawfour.cli._terminal._screen import Screen
from drawfour.record import Record


@dataclass
class LocalMatch:
    """`record` already has the round in play. `ask` gives a line, or `None` at the end."""

    game: Game
    record: Record
    you: int
    bots: dict[int, Bot]
    screen: Screen
    ask: Callable[[], str | None]
    pause: float = 0.0

    def __post_init__(self) -> None:
        self._interface = Interface(self.screen, {"quit": "stop playing"})
        # Who has just played a card, while others have yet to react to it.
        self._played: int | None = None
        self._down_to_one: set[int] = set()
        # What the person chose on leaving the round, if they have.
        self._watching = self._skipping = False

    def run(self) -> None:
        game = self.game
        self._tell()
        with suppress(EOFError):
            while game.winner is None:
                if game.turn is None:
                    self._your_say("next round")
                    game.next_round()
                    self._played, self._watching, self._skipping = None, False, False
                    self.record.add(game)
                    self._tell()
                elif not game.hands[self.you] and not self._watching:
                    self._watching = True
                    self._your_say("watch the rest")
                elif self._played is not None:
                    self._react(self._played)
                elif game.turn != self.you:
                    move = self.bots[game.turn].choose(game.view(game.turn))
                    assert move is not None
                    self._make(move, game.turn)
                else:
                    only = forced(game.view(self.you))
                    self._make(only, self.you) if only else self._your_say()

    def _tell(self) -> None:
        current = self.record.rounds[-1]
        names = [name or f"Seat {seat}" for seat, name in enumerate(current.names)]
        self._interface.see(self.game.view(self.you), names, current.number, current.bots)

    def _make(self, move: Move, seat: int) -> None:
        before = self.game.hands
        if seat != self.you and not self._skipping:
            time.sleep(self.pause)
        self.game.apply(move, seat)
        self.record.add(self.game)
        if move.action == "play":
            self._played = seat
            hands = enumerate(self.game.hands)
            self._down_to_one = {s for s, hand in hands if len(hand) == 1 and hand != before[s]}
        if not self._skipping or self.game.turn is None:
            self._tell()

    def _react(self, player: int) -> None:
        """Bots that were handed one card call it; then the person has a chance; then the bots."""
        game, you, self._played = self.game, self.you, None
        for seat in self._down_to_one - {player, you}:
            self._let_bot(seat, lambda move: move == "uno")
        while game.turn != you and self._has_a_chance(player):
            if not self._your_say("go on") or self._played is not None:
                break

        def is_fair(move: Move) -> bool:
            # On turn, the person has had no chance yet to call or to catch.
            forgot = move.action == "catch" and move.target == you == player
            return game.turn != you or move.action == "play" or forgot

        for steps in range(1, game.players + 1):
            seat = (player + steps) % game.players
            if seat not in (you, game.turn) and self._played is None:
                self._let_bot(seat, is_fair)

    def _has_a_chance(self, player: int) -> bool:
        game = self.game
        actions = {move.action for move in game.legal_moves(self.you)}
        # Asked whether or not they called, so that being asked gives nothing away.
        on_one = any(len(game.hands[seat]) == 1 for seat in self._down_to_one - {self.you})
        may_catch = on_one and not self._watching and game.rules.uno_penalty > 0
        return "play" in actions or may_catch or ("uno" in actions and player != self.you)

    def _let_bot(self, seat: int, allowed: Callable[[Move], bool]) -> None:
        move = self.game.legal_moves(seat) and self.bots[seat].choose(self.game.view(seat))
        if isinstance(move, Move) and allowed(move):
            self._make(move, seat)

    def _your_say(self, go_on: str | None = None) -> bool:
        """Asks until the person has moved, or has chosen to go on without. True for a move."""
        self._interface.offer(go_on)
        while True:
            line = self.ask()
            meant = "quit" if line is None else self._interface.hear(line)
            if isinstance(meant, Move):
                try:
                    self._make(meant, self.you)
                    return True
                except IllegalMove as error:
                    self._interface.refused(error.code, error.params, str(error))
            elif meant == "quit":
                raise EOFError
            elif meant == "hint":
                if found := hint(self.game.view(self.you)):
                    self._interface.show_hint(*found)
                else:
                    self.screen.say("Hint: press Enter to go on.")
            elif meant in ("", "skip"):
                self._skipping = meant == "skip"
                return False
