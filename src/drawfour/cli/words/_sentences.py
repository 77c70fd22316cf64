"""Cards and events in words, for the rules, replays and play in the terminal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from drawfour import Rules
from drawfour.cli.words._text import counted, written
from drawfour.engine import COLORS, CardInfo, EffectInfo, Event, Ring, WayInfo, describe

_WITH_TWO = {
    None: "",
    "again": "With two players, you play again.",
    "hits_you": "With two players, that is you.",
}
_ENDINGS = {
    "time": "Time is called. ",
    "blocked": "No card is left to draw. ",
    "last_in": "Only one player is left in. ",
}
_WHY = {"penalty": " as a penalty", "caught": " for not calling Uno", "roulette": ", face up"}
_PLACES = ("1st", "2nd", "3rd", *(f"{place}th" for place in range(4, 11)))


class Cards:
    """With no rules, as in a record that today's engine refuses, a card is called by its symbol."""

    def __init__(self, rules: Rules | None = None) -> None:
        sides = [] if rules is None else describe(rules)["sides"]
        marks = [] if rules is None else describe(rules)["marks"]
        self.marks = {mark["name"]: mark["label"] for mark in marks}
        self.colors = {side["name"]: side["colors"] for side in sides}
        self.on_side: dict[str, dict[str, CardInfo]] = {
            side["name"]: {face: card for card in side["cards"] for face in card["faces"]}
            for side in sides
        }
        self.info = {face: card for side in self.on_side.values() for face, card in side.items()}
        names = sorted({"Wild", *map(self.name, self.info)}, key=len, reverse=True)
        self.in_text = re.compile(rf"\b(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def name(self, face: str) -> str:
        """Red 5, Wild Draw Four."""
        color, _, symbol = face.partition("-")
        label = self.info[face]["label"] if symbol and face in self.info else symbol.title()
        return full_name(color, label)

    def in_hand(self, face: str) -> str:
        """With what a picture of it would show beside its name."""
        card = self.info.get(face)
        if card is not None and card["flex"] is not None and card["flex"]["fits"]:
            return f"{self.name(face)} ({card['flex']['fits']})"
        turns = card and card["turns"]
        return f"{self.name(face)} (turns {self.marks[turns]})" if turns else self.name(face)

    def way(self, face: str, flex: bool) -> str:
        return self.name(face) + " on its flex side" * flex

    def listed(self, faces: list[str]) -> str:
        return ", ".join(map(self.name, faces))


def full_name(color: str, label: str) -> str:
    """A wild that is called Wild Thing is not a Wild Wild Thing."""
    said = color == "wild" and label.startswith("Wild ")
    return written(label) if said else f"{written(color.title())} {written(label)}".strip()


def sort_key(face: str) -> tuple[int, str]:
    color = face.partition("-")[0]
    return COLORS.index(color) if color in COLORS else len(COLORS), face


def explained(way: WayInfo) -> str:
    return " ".join([*map(_does, way["effects"]), _WITH_TWO[way["with_two"]]]).strip()


def explained_in_full(cards: list[CardInfo], marks: Mapping[str, str]) -> str:
    """Of cards that differ only in their colors, second colors and whether they turn a mark."""
    card, flex = cards[0], cards[0]["flex"]
    lines = [explained(card)]
    if turned := next((each["turns"] for each in cards if each["turns"]), None):
        which = "It turns" if all(each["turns"] for each in cards) else "A marked one turns"
        lines.append(f"{which} your {marks[turned]} over.")
    if card["turns_all"]:
        lines.append(f"It turns everyone's {marks[card['turns_all']]} over.")
    if flex is not None:
        cost = f", for your {marks[flex['costs']]}" if flex["costs"] else ""
        fits = "It fits its second color." if flex["fits"] else ""
        lines += [f"Flex side{cost}:", fits, explained(flex)]
    return " ".join(filter(None, lines))


def _does(effect: EffectInfo) -> str:
    amount = effect["amount"]
    times = {1: "once", 2: "twice"}.get(amount, f"{amount} times")
    takes = {
        "presses": f"presses {times}",
        "color": "draws until the color you name comes",
        "fired": "presses until the launcher fires",
    }.get(effect["unit"] or "", f"draws {counted(amount, 'card')}")
    skipped = "player misses" if amount == 1 else f"{amount} players miss"
    return {
        "skip": f"The next {skipped} a turn.",
        "skip_all": "Everyone else misses a turn, so you play again.",
        "reverse": "Play changes direction.",
        "penalty": f"The next player {takes} and misses a turn.",
        "others_draw": f"Everyone else {takes}.",
        "target_draws": f"A player of your choice {takes}.",
        "swap": "Swap hands with a player of your choice.",
        "pass_hands": "Every hand passes to the next player.",
        "shuffle_hands": "All hands are shuffled and dealt out again.",
        "discard_all": "Your other cards of this color go with it.",
        "flip": "Every card turns over.",
        "roulette": "The next player names a color, draws until it comes, and misses a turn.",
    }[effect["type"]]


def amount(penalty: Mapping[str, Any]) -> str:
    if penalty["unit"] == "color":
        return "drawing until the color comes"
    return counted(penalty["count"], "press" if penalty["unit"] == "presses" else "card")


class Teller:
    """Tells events as a seat got them, to the player in the seat `you` or to an onlooker."""

    def __init__(
        self,
        cards: Cards,
        names: Sequence[str],
        levels: Sequence[str | None] = (),
        you: int | None = None,
    ) -> None:
        self.cards = cards
        self.names = [written(name) for name in names]
        self._levels = dict(enumerate(levels))
        self.you = you

    def level(self, seat: int) -> str:
        """What follows a bot's name."""
        return f" ({written(self._levels[seat])})" if self._levels.get(seat) else ""

    def whom(self, seat: int) -> str:
        return "you" if seat == self.you else self.names[seat]

    def does(self, seat: int, verb: str) -> str:
        """You pass; Ada passes."""
        if seat == self.you:
            return f"You {verb}"
        return f"{self.names[seat]} {verb}{'es' if verb.endswith(('s', 'ch', 'o')) else 's'}"

    def tell(self, events: Iterable[Event]) -> list[str]:
        """A paragraph for each move, or for each part of one that can stand alone."""
        paragraphs: list[list[str]] = [[]]
        for event in events:
            if event["type"] in ("turn", "catch", "round_end"):
                paragraphs.append([])
            if sentence := self._sentence(event):
                paragraphs[-1].append(sentence)
        return [" ".join(sentences) for sentences in paragraphs if sentences]

    def _sentence(self, e: Event) -> str | None:
        match e["type"]:
            case "play":
                return self._play(e)
            case "discard":
                return f"{self.does(e['seat'], 'discard')} {self.cards.listed(e['faces'])} with it."
            case "draw":
                return self._draw(e)
            case "press":
                outcome = "it fires!" if e["fired"] else "nothing."
                return f"{self.does(e['seat'], 'press')} the launcher: {outcome}"
            case "dry":
                return f"{self.does(e['seat'], 'find')} no card to draw."
            case "pass":
                return f"{self.does(e['seat'], 'keep')} the card."
            case "stop":
                return f"{self.does(e['seat'], 'stop')} there."
            case "out" if e["knocked_out"]:
                who = "You are" if e["seat"] == self.you else f"{self.names[e['seat']]} is"
                return f"{who} knocked out, with {counted(len(e['faces']), 'card')}!"
            case "out":
                return f"{self.does(e['seat'], 'go')} out!"
            case "accept":
                return f"{self.does(e['seat'], 'accept')}."
            case "skip":
                return f"{self.does(e['seat'], 'miss')} a turn."
            case "penalty":
                return f"{self.does(e['seat'], 'face')} {amount(e)}."
            case "challenge":
                verdict = "it was a bluff!" if e["bluff"] else "it was no bluff."
                shown = f" The hand: {self.cards.listed(e['shown'])}." if "shown" in e else ""
                who = f"{self.does(e['seat'], 'challenge')} {self.whom(e['target'])}"
                return f"{who}: {verdict}{shown}"
            case "swap":
                return f"{self.does(e['seat'], 'swap')} hands with {self.whom(e['target'])}."
            case "color":
                return f"{self.does(e['seat'], 'name')} {e['color']}."
            case "uno":
                return f"{self.does(e['seat'], 'call')} Uno!"
            case "catch":
                return f"{self.does(e['seat'], 'catch')} {self.whom(e['target'])}!"
            case "deal":
                return f"Everyone is dealt {counted(e['counts'][0], 'card')}."
            case "position":
                return f"Play begins with {self.cards.name(e['face'])} on top."
            case "turn_up":
                buried = ", and goes under the pile" if e["buried"] else ""
                return f"{self.cards.name(e['face'])} is turned up{buried}."
            case "reshuffle":
                return "The discards are shuffled into a new pile."
            case "reverse":
                return f"Play now goes {'clockwise' if e['direction'] == 1 else 'anticlockwise'}."
            case "mark":
                return self._mark(e)
            case "pass_hands":
                return "Every hand passes to the next player."
            case "shuffle_hands":
                return "All hands are shuffled and dealt out again."
            case "flip":
                top = self.cards.name(e["face"])
                return f"The cards turn to the {e['side']} side, with {top} on top."
            case "round_end":
                ending = f"{_ENDINGS.get(e['reason'], '')}{self.does(e['round_winner'], 'win')}"
                return f"{ending} the round."
        return None

    def _play(self, e: Event) -> str:
        seat, card = e["seat"], self.cards.way(e["face"], "flex" in e)
        plays = (
            f"{self.does(seat, 'jump')} in with" if e.get("jump_in") else self.does(seat, "play")
        )
        if e.get("deflect"):
            return f"{self.does(seat, 'deflect')} it with {card}."
        if e["face"] in self.cards.info and (words := self.cards.info[e["face"]]["words"]):
            card += f' ("{written(words)}")'
        if e["color"] is None or not e["face"].startswith("wild"):
            return f"{plays} {card}."
        return f"{plays} {card} and {'name' if seat == self.you else 'names'} {e['color']}."

    def _mark(self, e: Event) -> str | None:
        seat, mark = e["changed"][0], self.cards.marks.get(e["mark"], e["mark"])
        whose = "Your" if seat == self.you else f"{self.names[seat]}'s"
        return {
            "start": None,
            "out": None,
            "renewed": f"Nobody has {mark} left, so it comes on for everyone.",
            "all_turned": f"Everyone's {mark} turns over.",
        }.get(e["why"], f"{whose} {mark} {'comes on' if e['on'][seat] else 'goes off'}.")

    def _draw(self, e: Event) -> str:
        cards = self.cards.listed(e["faces"]) if "faces" in e else counted(e["count"], "card")
        return f"{self.does(e['seat'], 'draw')} {cards}{_WHY.get(e['why'], '')}."

    def scores(self, end: Mapping[str, Any], events: Iterable[Event]) -> list[str]:
        """A line for each seat of a finished round: how it ended up, and its total."""
        outs, lines = [e for e in events if e["type"] == "out"], []
        fates = {
            e["seat"]: " Knocked out." if e["knocked_out"] else f" Went out {place}."
            for e, place in zip(outs, _PLACES, strict=False)
        }
        for seat, hand in enumerate(end["hands"]):
            worth = counted(sum(end["values"][seat]), "point")
            left = f" Left with {self.cards.listed(hand)} ({worth})." if hand else ""
            gain = f" (+{end['gains'][seat]})" if end["gains"][seat] else ""
            name = "You" if seat == self.you else self.names[seat]
            lines.append(f"{name}: total {end['scores'][seat]}{gain}.{fates.get(seat, left)}")
        return lines

    def match_won(self, winner: int, *, teams: bool) -> str:
        if not teams:
            return f"{self.does(winner, 'win')} the match!"
        partner = Ring(len(self.names), teams).partner(winner)
        first = "You" if winner == self.you else self.names[winner]
        return f"{first} and {self.whom(partner)} win the match!"
