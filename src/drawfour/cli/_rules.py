"""Print the rules in force, the cards, and every option.

examples:
  drawfour rules --edition flip --rulebook official
  drawfour rules --set stacking=same --set blanks=swap,skip-all
  drawfour rules --set cards.wild-storm.copies=3 --set cards.wild-storm.effect=all-draw-2
  drawfour rules --rules-file family.toml
"""

import argparse
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from drawfour import Rules
from drawfour.cli._rule_flags import add_rule_flags, rule_set_from, spelled
from drawfour.cli.words._sentences import Cards, explained_in_full, full_name
from drawfour.cli.words._text import counted, written
from drawfour.engine import OPTIONS, CardInfo, SideInfo, describe

_CARD_KEYS = "copies or points; for a card of your own, also effect, name, words, dare and reverse"
# The list of cards tells of these.
_AS_CARDS = ("shuffle_hands", "seven_zero")
_STACKING = "A draw card can be passed on with {}, and the amounts add up."

# What each value means at the table. A switch that is on and left out is told by its summary.
_MEANINGS: dict[tuple[str, object], str] = {
    ("specials_match", False): "A colored special plays on anything.",
    ("specials_match", True): "A colored special must match the color or the top card's symbol.",
    ("voluntary_draw", True): "You may draw even when you could play.",
    ("voluntary_draw", False): "You may draw only when you cannot play.",
    ("draw_until_playable", True): "Drawing goes on until a playable card comes.",
    ("after_draw", "pass"): "Drawing ends your turn.",
    ("after_draw", "play"): "After drawing you may play that card, and no other.",
    ("after_draw", "must-play"): "After drawing you must play that card if you can.",
    ("wild_draw", "challenge"): "A wild draw card played while holding the color in force is a"
    " bluff. If its victim challenges, a bluffer takes the penalty; a wrong challenge costs two"
    " more cards.",
    ("wild_draw", "strict"): "You cannot play a wild draw card while holding the color in force.",
    ("opening", "apply"): "A special turned up at the start takes effect.",
    ("opening", "number"): "Cards are turned up at the start until a number shows.",
    ("last_card", "no-swap"): "You cannot go out on a card that moves hands.",
    ("last_card", "number"): "You can go out only on a number.",
    ("stacking", "same"): _STACKING.format("the same card"),
    ("stacking", "higher"): _STACKING.format("one at least as high"),
    ("stacking", "any"): _STACKING.format("any other"),
    ("scoring", "winner"): "Whoever goes out scores the cards left in the other hands.",
    ("scoring", "lowest"): "When someone goes out, everyone adds their own hand to their total.",
}


add_flags = add_rule_flags


def run(args: argparse.Namespace) -> int:
    rules, blank_words = rule_set_from(args)
    print(described(rules, blank_words), "Options, which --set OPTION=VALUE changes", sep="\n\n")
    values, changed = rules.to_dict(), rules.to_dict(full=False)
    for name, option in OPTIONS.items():
        mark = "*" if name in changed else " "
        if option.kind == "cards":
            print(_row(f"{mark} {'cards.SYMBOL.KEY=':<26} ", _CARD_KEYS))
            for text in spelled(name, values.get(name, {})):
                print(_row("    ", text))
        else:
            print(_row(f"{mark} {spelled(name, values[name])[0]:<26} ", option.allowed))
    if len(changed) > 2:
        print(f"* differs from the {rules.rulebook} rulebook")
    return 0


def heading(rules: Rules) -> str:
    return f"{describe(rules)['title']}, {rules.rulebook} rules"


def described(rules: Rules, blank_words: Sequence[str] = ()) -> str:
    """How to play, and the cards, in 80 columns."""
    sides = describe(rules)["sides"]
    lines = [f"{heading(rules)}: {len(rules.deck)} cards", ""]
    lines += [_row("- ", sentence) for sentence in _how_to_play(rules)]
    words = {f"wild-blank{n}": text for n, text in enumerate(blank_words, start=1)}
    for side in sides:
        name = f"{side['name'].title()} side" if len(sides) > 1 else "Cards"
        lines += ["", f"{name} in {', '.join(side['colors'])}" if side["colors"] else name]
        lines += [f"  {'':<23}{'count':>5}{'points':>7}", *_cards(side, words, Cards(rules).marks)]
    return "\n".join(lines)


def _row(start: str, text: str) -> str:
    indent = " " * min(len(start), 39)
    lines = textwrap.wrap(
        text, 80, initial_indent=start, subsequent_indent=indent, break_on_hyphens=False
    )
    return "\n".join(lines) or start.rstrip()


def _how_to_play(rules: Rules) -> Iterator[str]:
    deck = describe(rules)
    has_colors = bool(deck["sides"][0]["colors"])
    yield f"Everyone is dealt {rules.hand_size} cards. On your turn, play one card or draw."
    if has_colors:
        yield "A number must match the color in force or the top card's number."
        yield "A wild plays on anything, and you name the color."
    else:
        yield "Every card is wild and plays on anything."
    if len(deck["sides"]) > 1:
        yield "You see one side of your own cards, and the other side of everyone else's."
    if deck["launcher"]:
        yield "To draw, press the launcher: it gives nothing, or up to 8 cards."
    for mark in deck["marks"]:
        start = "on" if mark["starts_on"] else "off"
        renews = " When nobody's is on, everyone's comes on." * mark["renews"]
        yield f"Everyone's {mark['label']} starts {start}.{renews}"
    cards = [card for side in deck["sides"] for card in side["cards"]]
    if any(card["flex"] for card in cards):
        yield "A card with a flex side is played plain, or that way if you add the word flex."
    if rules.wild_draw != "free" and any(card["last_wild"] for card in cards):
        yield "Holding another wild counts as holding the color in force, for a wild draw card."
    for (name, value), meaning in _MEANINGS.items():
        if getattr(rules, name) == value and (has_colors or name != "specials_match"):
            yield meaning
    for name, option in OPTIONS.items():
        if getattr(rules, name) is True and (name, True) not in _MEANINGS and name not in _AS_CARDS:
            yield option.summary
    if rules.mercy:
        yield (
            f"Whoever holds {rules.mercy} cards is knocked out, and counts as"
            f" {deck['knockout_points']} points. The last player in wins the round."
        )
    if rules.uno_penalty:
        cost = counted(rules.uno_penalty, "press" if deck["launcher"] else "card")
        yield f"Call Uno at one card. Being caught before the next move costs {cost}."
    if rules.target == 0:
        yield "The match is one round."
    elif rules.scoring == "lowest":
        yield f"Once anyone has {rules.target} points, the lowest total wins the match."
    else:
        yield f"The first to {rules.target} points wins the match."


def _cards(side: SideInfo, blank_words: dict[str, str], marks: dict[str, str]) -> Iterator[str]:
    """A row for each symbol, and one for each unbroken run of numbers that are alike."""
    symbols = [list(cards) for _, cards in groupby(side["cards"], itemgetter("symbol"))]

    def likeness(place: tuple[int, list[CardInfo]]) -> object:
        index, (card, *_) = place
        if card["points"] != card["value"]:
            return card["symbol"]
        return card["copies"], explained_in_full(place[1], marks), card["points"] - index

    for _, group in groupby(enumerate(symbols), likeness):
        run = [card for _, cards in group for card in cards]
        first, last = run[0], run[-1]
        count = sum(card["copies"] * len(card["faces"]) for card in run)
        name = full_name(
            "wild" if first["wild"] and first["symbol"] != "wild" else "", first["label"]
        )
        points: object = first["points"]
        if last["symbol"] != first["symbol"]:
            name, points = f"{name} to {last['label']}", "value"
        told = explained_in_full(run, marks)
        if words := first["words"] or blank_words.get(first["symbol"]):
            told = f'"{written(words)}" {told}'
        yield _row(f"  {name:<23}{count:>5}{points:>7}  ", told)
