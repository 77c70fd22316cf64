"""Achievements, each measured from a finished round's events."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from drawfour.players._story import Deeds


class Achievement(NamedTuple):
    name: str
    goal: int
    measure: Callable[[Deeds], int]
    # Whether rounds add up, or the best one counts.
    adds: bool = True


_WILD_PENALTIES = ("draw4", "drawcolor", "hitfire", "reversedraw4", "draw6", "draw10")


def _played_own_card(d: Deeds) -> bool:
    own = [name for name, keys in d.round.rules.get("cards", {}).items() if "effect" in keys]
    return any(e["face"] in own or e["face"].partition("-")[2] in own for e in d.own("play"))


def _beat_expert(d: Deeds) -> bool:
    players, partner = enumerate(d.round.players), d.round.partners[d.seat]
    return d.won and any(player.bot == "expert" for seat, player in players if seat != partner)


# Names are stored, so they never change. The browser has the words and a picture for each.
ACHIEVEMENTS = (
    Achievement("first_round", 1, lambda d: 1),
    Achievement("first_win", 1, lambda d: d.won),
    Achievement("company", 1, lambda d: sum(not player.bot for player in d.round.players) > 1),
    Achievement("uno_calls", 10, lambda d: len(d.own("uno"))),
    Achievement("catch", 1, lambda d: len(d.own("catch"))),
    Achievement("challenge", 1, lambda d: len(d.own("challenge", bluff=True))),
    Achievement("honest", 1, lambda d: len(d.story.find("challenge", target=d.seat, bluff=False))),
    Achievement("grand_exit", 1, lambda d: d.last_card.partition("-")[2] in _WILD_PENALTIES),
    Achievement("comeback", 1, lambda d: d.won and d.story.most_added(d.seat) >= 7),
    Achievement("flips", 10, lambda d: sum(e["face"].endswith("-flip") for e in d.own("play"))),
    Achievement("dark_side", 1, lambda d: d.won and d.story.end["side"] == "dark"),
    Achievement("launcher", 20, lambda d: len(d.own("press", fired=False))),
    Achievement("discard_all", 1, lambda d: d.last_card.endswith("-discardall")),
    Achievement("swap", 1, lambda d: max(d.shed("swap"), default=0) >= 3),
    Achievement("stack", 3, lambda d: len(d.own("play", stacks=True))),
    Achievement("jump_in", 3, lambda d: len(d.own("play", jump_in=True))),
    Achievement("deflect", 3, lambda d: len(d.own("play", deflect=True))),
    Achievement("big_stack", 1, lambda d: d.biggest_penalty() >= 20),
    Achievement("knockouts", 3, lambda d: len(d.dealt_out("out", knocked_out=True))),
    Achievement("last_in", 1, lambda d: d.won and d.story.end["reason"] == "last_in"),
    Achievement("own_card", 1, _played_own_card),
    Achievement("team_win", 1, lambda d: d.won and d.round.rules["teams"]),
    Achievement("streak", 3, lambda d: d.streak, adds=False),
    Achievement("all_editions", 4, lambda d: d.editions_won, adds=False),
    Achievement("rated_win", 1, lambda d: d.won and d.round.rated),
    Achievement("beat_expert", 1, _beat_expert),
    Achievement("regular", 100, lambda d: 1),
)


def earned(progress: Mapping[str, int]) -> list[str]:
    return [a.name for a in ACHIEVEMENTS if progress.get(a.name, 0) >= a.goal]


def advanced(progress: Mapping[str, int], deeds: Deeds) -> dict[str, int]:
    after = dict(progress)
    for name, goal, measure, adds in ACHIEVEMENTS:
        before = progress.get(name, 0)
        if before < goal and (done := int(measure(deeds))):
            after[name] = min(before + done if adds else max(before, done), goal)
    return after
