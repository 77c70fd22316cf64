"""Staged first games: a short deal against one gentle bot, in which an edition shows its cards."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from drawfour import Move, Rules

# The seed of a lesson's chance. The launcher fires at the bot, and then spares the learner.
LUCK = 185


@dataclass(frozen=True)
class Lesson:
    edition: str
    learner: str
    bot: str
    pile: str
    path: list[str]

    @property
    def rules(self) -> Rules:
        return Rules(self.edition, hand_size=len(self.learner.split()), target=0)

    @property
    def deck(self) -> list[str]:
        dealt = zip(self.learner.split(), self.bot.split(), strict=True)
        return [card for pair in dealt for card in pair] + self.pile.split()

    def next_play(self, legal: list[Move]) -> Move | None:
        plays = (Move.parse(f"play {play}") for play in self.path)
        return next((play for play in plays if play in legal), None)


_STAGED = tomllib.loads(Path(__file__).with_name("lessons.toml").read_text(encoding="utf-8"))
LESSONS = {edition: Lesson(edition, **staged) for edition, staged in _STAGED.items()}
