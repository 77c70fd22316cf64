"""Cards, and users' text, as the terminal shows them."""

import unicodedata

from drawfour.engine import _effects as effects
from drawfour.engine._effects import Effect

SYMBOLS = {
    "skip2": "Skip Two",
    "skipall": "Skip Everyone",
    "draw1": "Draw One",
    "draw2": "Draw Two",
    "draw4": "Draw Four",
    "draw5": "Draw Five",
    "drawcolor": "Draw Color",
    "hit2": "Hit Two",
    "allhit": "All Hit",
    "hitfire": "Hit Fire",
    "discardall": "Discard All",
    "trade": "Trade Hands",
    "swap": "Swap Hands",
    "shuffle": "Shuffle Hands",
    "target2": "Targeted Draw Two",
    "blank1": "Blank 1",
    "blank2": "Blank 2",
    "blank3": "Blank 3",
}
_TURNS_TEXT_AROUND = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: object) -> str:
    """One line of text that cannot move the cursor, change colors or reorder what follows."""
    return "".join(
        "?" if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _TURNS_TEXT_AROUND else c
        for c in str(text)
    )


def title(word: str) -> str:
    return word.replace("-", " ").title()


def symbol_name(symbol: str) -> str:
    return SYMBOLS.get(symbol, symbol.title())


def card_name(face: str) -> str:
    """Red 5, Wild Draw Four."""
    color, _, symbol = face.partition("-")
    return f"{color.title()} {symbol_name(symbol)}".strip()


def counted(number: int, thing: str) -> str:
    plural = "es" if thing.endswith("s") else "s"
    return f"{number} {thing}{'' if number == 1 else plural}"


def effect_text(effect: Effect, *, launcher: bool) -> str:
    """What a card does, or nothing for one without an effect."""
    times = {1: "once", 2: "twice"}.get(effect.amount, f"{effect.amount} times")
    takes = f"presses {times}" if launcher else f"draws {counted(effect.amount, 'card')}"
    if effect.until == effects.UNTIL_COLOR:
        takes = "draws until the color you name comes"
    elif effect.until == effects.UNTIL_FIRED:
        takes = "presses until the launcher fires"
    skipped = "player misses" if effect.amount == 1 else f"{effect.amount} players miss"
    return {
        effects.NOTHING: "",
        effects.SKIP: f"The next {skipped} a turn.",
        effects.SKIP_ALL: "Everyone else misses a turn, so you play again.",
        effects.REVERSE: "Play changes direction. With two players, you play again.",
        effects.PENALTY: f"The next player {takes} and misses a turn.",
        effects.OTHERS_DRAW: f"Everyone else {takes}.",
        effects.TARGET_DRAWS: f"A player of your choice {takes}.",
        effects.SWAP: "Swap hands with a player of your choice.",
        effects.PASS_HANDS: "Every hand passes to the next player.",
        effects.SHUFFLE_HANDS: "All hands are shuffled and dealt out again.",
        effects.DISCARD_ALL: "Your other cards of this color go with it.",
        effects.FLIP: "Every card turns over.",
    }[effect.kind]
