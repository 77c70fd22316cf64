"""How far up the ladder a profile has come, and how it stands with each character."""

from typing import Any

from msgspec import Struct

from drawfour.players._archive import Outcome
from drawfour.players._profiles import Details, on_device
from drawfour.players._story import Deeds
from drawfour.players.solo._feats import FEATS
from drawfour.protocol import Refusal
from drawfour.store import Sql
from drawfour.table import CAST, RIVALS, Character, character_of


class Rung(Struct):
    name: str
    look: int
    bots: list[str]
    rules: dict[str, Any]
    beaten: bool
    open: bool


class Acquaintance(Struct):
    character: Character
    wins: int
    losses: int
    feats: list[str]


def _details(sql: Sql, device: str) -> Details:
    """A device without a profile has met nobody."""
    profile = on_device(sql, device)
    return profile.details if profile else Details(0)


def acquaintances(sql: Sql, device: str) -> dict[str, Acquaintance]:
    own, known = _details(sql, device), {}
    for each in CAST.values():
        record = own.wins_over.get(each.name, 0), own.losses_to.get(each.name, 0)
        known[each.name] = Acquaintance(each, *record, [f for f in each.feats if f in own.feats])
    return known


def note_meeting(d: Deeds, details: Details, outcome: Outcome) -> None:
    """Of somebody who played alone with bots."""
    rival = d.round.rival
    for seat, player in enumerate(d.round.players):
        who = character_of(player)
        # A rival counts only at its own table.
        if who and seat != d.round.partners[d.seat] and (rival or not who.bots):
            outcome.met.append(who.name)
            details.wins_over[who.name] = details.wins_over.get(who.name, 0) + d.won
            if seat == d.story.end["round_winner"]:
                outcome.lost_to = who.name
                details.losses_to[who.name] = details.losses_to.get(who.name, 0) + 1
    if rival and not outcome.stand_in:
        outcome.feats = [f for f in RIVALS[rival].feats if f not in details.feats and FEATS[f](d)]
        details.feats += outcome.feats


def ladder(sql: Sql, device: str) -> list[Rung]:
    beaten = _details(sql, device).beaten
    rungs: list[Rung] = []
    for name, rival in RIVALS.items():
        is_open = not rungs or rungs[-1].beaten or name in beaten
        rules = rival.rules.to_dict(full=False)
        rungs.append(Rung(name, rival.look, list(rival.bots), rules, name in beaten, is_open))
    return rungs


def check_rival(sql: Sql, device: str, name: str) -> None:
    if any(rung.name == name and not rung.open for rung in ladder(sql, device)):
        raise Refusal("still_locked", "Beat the rival below this one first.")
