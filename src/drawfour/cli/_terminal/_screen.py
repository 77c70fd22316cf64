"""Draws the game as a transcript that scrolls, so that it reads the same through a pipe."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from drawfour import View
from drawfour.bidi import bare
from drawfour.cli.words._sentences import Cards, Teller, amount, sort_key
from drawfour.cli.words._text import counted, plain, written
from drawfour.engine import Ring

# Both ink and ground are set, so that cards can be read on light and dark terminals alike.
_STYLES = {
    "red": "#ffffff on #c62828",
    "yellow": "#000000 on #ffd600",
    "green": "#ffffff on #1b7a32",
    "blue": "#ffffff on #1558c0",
    "pink": "#000000 on #ff87c3",
    "teal": "#000000 on #3fd0c9",
    "orange": "#000000 on #ff8700",
    "purple": "#ffffff on #7b2fbe",
    "wild": "#ffffff on #444444",
}
_WIDEST = 100
_WIDEST_NAME = 29
# So few cards from the mercy rule's limit, a hand is warned.
_DANGER = 5


def _chip(words: str, color: str) -> Text:
    return Text.assemble((f" {plain(words)} ", _STYLES.get(color, "")))


def _cut(name: str) -> str:
    """The table's own cropping would take off the mark that ends a right-to-left name."""
    return written(set_cell_size(bare(name), min(cell_len(name), _WIDEST_NAME)))


def _numbered(number: int | None, label: Text) -> Text:
    return Text.assemble(("" if number is None else f"[{number}]").rjust(4), label)


class Screen:
    """All text goes through `Text`, so that no name or chat is ever taken for markup."""

    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console(highlight=False)
        self._console.width = min(self._console.width, _WIDEST)
        self.cards = Cards()

    def _with_cards(self, words: str, style: str = "") -> Text:
        text = Text(plain(words), style)
        for found in self.cards.in_text.finditer(text.plain):
            text.stylize(_STYLES[found[0].split()[0].lower()], *found.span())
        return text

    def _card(self, face: str) -> Text:
        return _chip(self.cards.in_hand(face), face.partition("-")[0])

    def say(self, words: str, style: str = "", *, wrap: bool = True) -> None:
        """A command to be copied must not `wrap`."""
        self._console.print(self._with_cards(words, style), soft_wrap=not wrap)

    def page(self, text: str) -> None:
        """Text that is laid out already."""
        self._console.print(Text(text), soft_wrap=True)

    def echo(self, line: str) -> None:
        """A pipe's line, as a person's would stand."""
        self._console.print(Text.assemble(("> ", "bold"), plain(line[:200])))

    def heading(self, words: str) -> None:
        self._console.print()
        self._console.rule(Text(plain(words), "bold"), align="left", style="dim")

    def table(self, view: View, teller: Teller) -> None:
        seats = Table.grid(padding=(0, 2))
        seats.add_column(no_wrap=True, overflow="crop", max_width=_WIDEST_NAME + 5)
        seats.add_column(justify="right", no_wrap=True)
        seats.add_column(justify="right", no_wrap=True)
        seats.add_column()
        for seat, count in enumerate(view.counts):
            name = "You" if seat == view.seat else _cut(teller.names[seat]) + teller.level(seat)
            if seat != view.seat == Ring(len(view.counts), view.rules.teams).partner(seat):
                name += " (partner)"
            backs = sorted(view.backs[seat], key=sort_key) if view.backs else []
            held = "out" if seat in view.out else counted(count, "card") + " " * (count == 1)
            notes = [f"Backs: {self.cards.listed(backs)}"] if backs else []
            for name_of_mark, on in view.marks.items() if seat not in view.out else ():
                label = self.cards.marks[name_of_mark].capitalize()
                notes.append(f"{label} {'ON' if on[seat] else 'off'}")
            if 0 < view.rules.mercy - count <= _DANGER:
                notes.insert(0, f"Out at {view.rules.mercy}!")
            seats.add_row(
                Text(f"{'>' if seat == view.turn else ' '} @{seat} {name}"),
                Text(held, "bold" if count == 1 else ""),
                Text(counted(view.scores[seat], "point")),
                self._with_cards(" ".join(notes)),
            )
        self._console.print(seats)
        showing = f", showing {self.cards.name(view.pile_back)}" if view.pile_back else ""
        way = "down" if view.direction == 1 else "up"
        self.say(f"Play goes {way} the list. Pile: {counted(view.draw_count, 'card')}{showing}.")
        top = Text.assemble("Top card: ", _chip(self.cards.name(view.top), view.top.split("-")[0]))
        if view.color is not None and view.top.startswith("wild"):
            top += Text.assemble("  Color: ", _chip(view.color, view.color))
        if len(self.cards.on_side) > 1:
            top += f"  ({view.side} side)"
        self._console.print(top)
        if view.penalty is not None and view.turn == view.seat:
            after = len(view.hand) + view.penalty["count"]
            fatal = " Taking them knocks you out." if 0 < view.rules.mercy <= after else ""
            self.say(f"You face {amount(view.penalty)}.{fatal}", "bold")

    def hand(self, faces: Sequence[str], numbers: dict[str, int]) -> None:
        self.say("Your hand:")
        cards = [_numbered(numbers.get(f), self._card(f)) for f in sorted(faces, key=sort_key)]
        self._console.print(Columns(cards, padding=(0, 1)))

    def choices(self, labels: Sequence[str], first: int = 1) -> None:
        chips = [_numbered(n, _chip(label, label)) for n, label in enumerate(labels, first)]
        if chips:
            self._console.print(Columns(chips, padding=(0, 1)))

    def result(self, view: View, teller: Teller) -> None:
        assert view.result is not None
        self.heading("Scores")
        for line in teller.scores({**view.result, "scores": view.scores}, view.events):
            self.say(line)
        if view.winner is not None:
            self.say(teller.match_won(view.winner, teams=view.rules.teams), "bold")
        elif view.rules.scoring == "lowest":
            self.say(f"The lowest total wins once anyone has {view.rules.target} points.")
        else:
            self.say(f"The first to {view.rules.target} points wins the match.")
