"""Staged first games: a short deal against one gentle bot, in which an edition shows its cards."""

from dataclasses import dataclass

from drawfour import Move, Rules

# The seed of a lesson's chance. The launcher fires at the bot, and then spares the learner.
LUCK = 185


@dataclass(frozen=True)
class Lesson:
    edition: str
    learner: str
    bot: str
    # The opening card, then the top of the draw pile.
    pile: str
    # The plays that the deal is made for, in order. A bot's advice would change with its tuning.
    # The bot gets no turn while it holds a card that is not staged.
    path: str

    @property
    def rules(self) -> Rules:
        return Rules(self.edition, hand_size=len(self.learner.split()), target=0)

    @property
    def deck(self) -> list[str]:
        dealt = zip(self.learner.split(), self.bot.split(), strict=True)
        return [card for pair in dealt for card in pair] + self.pile.split()

    def next_play(self, legal: list[Move]) -> Move | None:
        plays = (Move.parse(f"play {play}") for play in self.path.split(", "))
        return next((play for play in plays if play in legal), None)


_LESSONS = (
    Lesson(
        "classic",
        learner="green-2 yellow-1 blue-2 yellow-skip green-draw2",
        bot="green-8 blue-3 blue-9 green-3 red-1",
        pile="yellow-4 green-1 blue-6 wild red-5 red-8 blue-8 red-9 red-2 yellow-9 green-6 blue-4",
        path="yellow-1, green-draw2, green-2, yellow-skip",
    ),
    Lesson(
        "flip",
        learner="red-7/purple-5 red-flip/purple-3 blue-1/purple-skipall red-2/purple-draw5"
        " yellow-1/wild",
        bot="red-1/purple-2 green-7/orange-6 yellow-7/purple-6 blue-3/teal-2 green-4/pink-8",
        pile="red-9/purple-5 yellow-9/purple-4 yellow-8/pink-1 green-5/teal-4 blue-2/orange-8"
        " yellow-3/purple-1 green-6/pink-5 yellow-5/purple-9",
        path="red-flip, purple-5, purple-draw5, purple-skipall",
    ),
    Lesson(
        "attack",
        learner="blue-8 yellow-5 green-4 red-hit2 green-discardall wild-allhit",
        bot="green-6 yellow-3 red-8 yellow-2 blue-8 blue-7",
        pile="red-2 blue-7 blue-9 blue-1 blue-6 blue-2 blue-6 blue-4 blue-3",
        path="wild-allhit yellow, yellow-5, green-discardall, red-hit2",
    ),
    Lesson(
        "all-wild",
        learner="wild wild-skip wild-draw2 wild-target2 wild-reverse",
        bot="wild wild wild wild wild",
        pile="wild wild wild wild wild wild wild wild wild",
        path="wild-target2 @1, wild-reverse, wild-skip, wild-draw2",
    ),
    Lesson(
        "no-mercy",
        learner="yellow-2 yellow-3 yellow-draw2 wild-draw6 wild-draw10 wild-roulette",
        bot="yellow-9 red-5 yellow-6 red-9 red-draw4 red-draw2",
        pile="blue-2 green-9 red-6 blue-9 green-4 yellow-4 blue-5 red-1 yellow-1 green-3 blue-3"
        " blue-4 green-2 blue-1 red-2 yellow-1 yellow-2 blue-2 red-8 green-5 red-6 red-4 yellow-8",
        path="yellow-2, yellow-draw2, wild-draw6 yellow, yellow-3, wild-roulette",
    ),
    Lesson(
        "flex",
        learner="red-flex3 red-2 wild-flextarget2 red-draw2 red-3",
        bot="red-5 red-7 red-1 yellow-8 green-8",
        pile="blue-6 yellow-6 green-6 yellow-4 green-4 blue-4 blue-8 green-5 yellow-2 green-7",
        path="red-flex3 flex, red-2, wild-flextarget2 red @1 flex, red-draw2",
    ),
)
LESSONS = {lesson.edition: lesson for lesson in _LESSONS}
