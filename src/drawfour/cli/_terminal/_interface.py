"""Shows a player the game and turns their lines into moves. It knows only views."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from drawfour import Move, Rules, View
from drawfour.cli._rules import described, heading
from drawfour.cli._terminal._screen import Screen
from drawfour.cli._terminal._typing import NotUnderstoodError, read_move
from drawfour.cli.words._sentences import Cards, Teller, explained, sort_key
from drawfour.engine import describe, nearest, offers_in, quoted

_HELP = """\
  1                     the card or choice with that number
  red 5, r5, red five   a card by its name; out of turn, a jump-in
  1 green, 1 @2         with its color or player; left out, you are asked
  red flex 3 flex       on its flex side, where a card has one
  1 uno                 play and call Uno; or type uno first, and then play
  draw, pass            draw a card or press the launcher; keep the drawn card
  accept, challenge     answer a penalty
  catch, catch NAME     catch a player who has not called Uno"""
_COMMANDS = {
    "hint": "suggest a move",
    "table": "show the table and your hand again",
    "rules": "show the rules and cards in force",
    "skip": "when you are out, go to the end of the round",
    "help": "show this",
}
_HEADINGS = {"color": "Name the color", "roulette": "Name a color, and draw until it comes"}
# These go on from the player's own move, so the table is still on the screen.
_SAME_TURN = ("drawn", "more")
_OTHER_NAMES = {"?": "help", "h": "help", "q": "quit", "exit": "quit"}
_REASONS = {
    "go_out": "It wins the round.",
    "attack": "It slows down a player who is close to going out.",
    "keep_wilds": "It saves your wilds for later.",
    "keep_special": "It saves your specials for when they count.",
    "beat_clock": "Time is running out, and then the fewest points win.",
    "shed_points": "The points left in your hand will count against you.",
    "same_number": "It has the same number.",
    "deflect": "It passes the penalty on.",
    "likely_color": "You have seen the fewest of that color, so it should come soonest.",
    "fewer_cards": "It leaves you with fewer cards.",
    "follow_color": "It keeps to a color that suits your hand.",
    "only_play": "It is your only play.",
    "change_color": "It changes to a color that suits your hand.",
    "swap_hands": "It gets you a smaller hand.",
    "stack": "It passes the penalty on.",
    "jump_in": "You hold the same card as the top one.",
    "challenge": "It may well be a bluff.",
    "best_color": "That color suits your hand.",
    "gain_mark": "It turns your {mark} on.",
    "keep_mark": "It leaves your {mark} on for later.",
    "uno": "You can still be caught.",
    "catch": "They have not called Uno.",
}


def others_on_one(view: View) -> bool:
    """Whether a catch is worth offering. It does not give away who forgot to call."""
    on_one = any(count == 1 and seat != view.seat for seat, count in enumerate(view.counts))
    return on_one and view.seat not in view.out and view.rules.uno_penalty > 0


def forced(view: View) -> Move | None:
    """The answer to a decision that has only one, unless it would cost the chance to catch."""
    if len(view.moves) != 1 or (view.moves[0] == "accept" and others_on_one(view)):
        return None
    return view.moves[0] if view.moves[0] in ("pass", "accept") else None


class Interface:
    """`hear` gives a `Move`, the name of one of the caller's `commands`, or `None` to ask again."""

    def __init__(self, screen: Screen, commands: Mapping[str, str]) -> None:
        self.screen = screen
        self.rules: Rules | None = None
        self.view: View | None = None
        self._commands = {**commands, **_COMMANDS}
        self._teller = Teller(screen.cards, [])
        self._told = 0
        self._round: object = None
        # What each number on the screen stands for, as it could have been typed.
        self._menu: list[str] = []
        self._go_on: str | None = None
        # A play that waits for its color or seat, and whether the next one carries the call.
        self._begun: Move | None = None
        self._armed = False

    def see(
        self, view: View, names: Sequence[str], round_number: int, levels: Sequence[str | None] = ()
    ) -> bool:
        """Tells what is new in a view, and says whether that voids the numbers on the screen."""
        this_round = (round_number, view.events[:1])
        if this_round != self._round or len(view.events) < self._told:
            self._round, self._told, self._armed = this_round, 0, False
            self.screen.cards = Cards(view.rules)
            self.screen.heading(f"Round {round_number}: {heading(view.rules)}")
        news, self._told = view.events[self._told :], len(view.events)
        # Somebody's call or catch must not turn the number of a color into that of a card.
        renewed = any(event["type"] in ("turn", "round_end") for event in news) or (
            self.view is not None and self.view.hand != view.hand
        )
        self.view, self.rules = view, view.rules
        self._teller = Teller(self.screen.cards, names, levels, view.seat)
        paragraphs = self._teller.tell(news)
        if len(paragraphs) > 12:
            paragraphs = ["...", *paragraphs[-10:]]
        for paragraph in paragraphs:
            self.screen.say(paragraph)
        if news and view.result is not None:
            self.screen.result(view, self._teller)
        elif any(event["type"] == "out" and event["seat"] == view.seat for event in news):
            self.screen.say(
                "You are back in at the next deal. To go straight there, type skip.", "dim"
            )
        if renewed:
            self._menu, self._begun, self._go_on = [], None, None
        return renewed

    def to_lobby(self, rules: Rules) -> None:
        if self.view is not None:
            self._menu, self._begun, self._go_on = [], None, None
        self.view, self.rules, self._round = None, rules, None

    def refused(self, code: str, params: Mapping[str, Any], message: str) -> None:
        """Says why a move was refused, with cards and players by their names."""
        if code in ("not_exposed", "target_out"):
            message = message.replace(f"Seat {params['seat']}", self._teller.names[params["seat"]])
        for key in "face", "top":
            if face := params.get(key):
                name = self.screen.cards.name(face)
                message = re.sub(rf"(?<![\w-]){re.escape(face)}(?![\w-])", name, message)
        self.screen.say(message)

    def offer(self, go_on: str | None = None) -> None:
        """Shows what the player may do. `go_on` labels the choice that Enter makes, if any."""
        view, self._go_on, self._begun = self.view, go_on, None
        playing = view is not None and view.turn is not None
        on_turn = view is not None and playing and view.turn == view.seat
        moves = [] if view is None else view.moves
        faces, flexed = (
            sorted({move.face for move in moves if move.face and move.flex == flex}, key=sort_key)
            for flex in (False, True)
        )
        others = [str(move) for move in moves if move.action not in ("play", "uno", "catch")]
        plays = [*(f"play {face}" for face in faces), *(f"play {face} flex" for face in flexed)]
        self._menu = [*plays, *others, *([""] if go_on else [])]
        labels = [self._label(other) for other in others] + ([f"{go_on} (Enter)"] if go_on else [])
        if view is not None and on_turn:
            if view.decision not in _SAME_TURN:
                self.screen.heading(_HEADINGS.get(str(view.decision), "Your turn"))
                self.screen.table(view, self._teller)
            self._show_hand(view)
        elif faces:
            self.screen.say(f"You can jump in with [1] {self.screen.cards.name(faces[0])}.", "bold")
        for number, face in enumerate(flexed, len(faces) + 1):
            self.screen.say(f"{f'[{number}]':>4} {self._flex_label(face)}")
        self.screen.choices(labels, len(plays) + 1)
        if view is not None and playing:
            self._remind(view, plays)

    def _flex_label(self, face: str) -> str:
        cards = self.screen.cards
        flex = cards.info[face]["flex"]
        assert flex is not None
        cost = f", for your {cards.marks[flex['costs']]}" if flex["costs"] else ""
        return f"{cards.way(face, True)}{cost}. {explained(flex)}".strip()

    def _show_hand(self, view: View) -> None:
        plays = enumerate(self._menu, start=1)
        self.screen.hand(view.hand, {text.removeprefix("play "): n for n, text in plays})

    def _label(self, move: str) -> str:
        press = self.rules is not None and describe(self.rules)["launcher"]
        labels = {"draw": "press the launcher" if press else "draw", "pass": "pass, and keep it"}
        if self.view is not None and self.view.decision == "more":
            labels["pass"] = "pass, and play no more of that number"
        return labels.get(move, move.removeprefix("color "))

    def _remind(self, view: View, playable: list[str]) -> None:
        cards = self.screen.cards
        hits = [(o["face"], o["preview"]["draws"]) for o in offers_in(view) if o["preview"]]
        for face in {str(f): None for f, draws in hits for d in draws if d["seat"] == view.seat}:
            self.screen.say(f"With two players, {cards.name(face)} hits you.", "bold")
        if "uno" in view.moves:
            self.screen.say("You are down to one card: type uno.", "bold")
        elif playable and len(view.hand) == 2 and view.rules.uno_penalty and not self._armed:
            self.screen.say("To call Uno with your play, add the word: 1 uno", "dim")
        if others_on_one(view) and view.seat is not None:
            self.screen.say("If someone has not called Uno, type catch.", "dim")

    def show_hint(self, move: Move, reason: str) -> None:
        words = str(move)
        if move.face is not None:
            words = words.replace(move.face, self.screen.cards.name(move.face), 1)
        why = _REASONS.get(reason, "").format(mark=next(iter(self.screen.cards.marks.values()), ""))
        self.screen.say(f"Hint: {words}. {why}".strip())

    def command_in(self, line: str) -> str | None:
        word = "".join(line.lower().split()[:1])
        word = _OTHER_NAMES.get(word, word)
        # For a player who is in, that is a card.
        if word == "skip" and not (self.view and self.view.seat in self.view.out):
            return None
        return word if word in self._commands else None

    def hear(self, line: str) -> Move | str | None:
        """An empty text stands for going on."""
        try:
            command = self.command_in(line)
            return self._obey(command) if command else self._understand(line.strip())
        except NotUnderstoodError as error:
            self.screen.say(str(error))
            return None

    def _obey(self, command: str) -> str | None:
        view = self.view
        if command == "help":
            rows = [f"  {name:<22}{does}" for name, does in self._commands.items()]
            self.screen.page("\n".join([_HELP, *rows]))
        elif command == "rules" and self.rules is not None:
            self.screen.page(described(self.rules))
        elif command == "table" and view is not None:
            if view.turn != view.seat or view.decision in _SAME_TURN:
                self.screen.heading("The table")
                self.screen.table(view, self._teller)
            if view.turn != view.seat and view.hand:
                self._show_hand(view)
            self.offer(self._go_on)
        else:
            return command
        return None

    def _understand(self, line: str) -> Move | str | None:
        typed, begun = line, self._begun
        first, _, rest = line.partition(" ")
        if re.fullmatch(r"[0-9]{1,9}", first):
            if not 1 <= int(first) <= len(self._menu):
                raise NotUnderstoodError(
                    f"Choose a number from 1 to {len(self._menu)}."
                    if self._menu
                    else "There is nothing for you to choose just now."
                )
            line = f"{self._menu[int(first) - 1]} {rest}".strip()
        if begun is not None and line.lower() in ("", "back", "cancel"):
            self.offer(self._go_on)
            return None
        if not line:
            return "" if self._go_on else None
        if self.view is None or self.view.turn is None:
            advice = nearest(typed, list(self._commands))
            raise NotUnderstoodError(f"{quoted(typed)} does nothing between rounds.{advice}")
        move = self._answering(begun, line, self.view) if begun is not None else None
        move = move or read_move(line, self.view, self._teller, list(self._commands))
        if move == "uno" and move not in self.view.moves and self._plays():
            self._armed = True
            self.screen.say("You will call Uno with your next play.")
            return None
        if move.action != "play":
            return move
        return self._completed(move.with_uno() if self._armed else move)

    def _answering(self, begun: Move, line: str, view: View) -> Move | None:
        """The begun play with what this line adds, or `None` if the line is another move."""
        try:
            added = read_move(f"play {begun.face} {line}", view, self._teller, [])
        except NotUnderstoodError:
            return None
        if added.face != begun.face:
            return None
        target = begun.target if added.target is None else added.target
        color = added.color or begun.color
        uno, flex = begun.uno or added.uno, begun.flex or added.flex
        return Move("play", begun.face, color, target, begun.nth, uno, flex)

    def _plays(self) -> list[Move]:
        return [] if self.view is None else [move for move in self.view.moves if move.face]

    def _completed(self, play: Move) -> Move | None:
        """The play with its color and seat, or `None` after asking for one of them."""
        legal = [m for m in self._plays() if (m.face, m.flex) == (play.face, play.flex)]
        colors = list(dict.fromkeys(move.color for move in legal if move.color))
        seats = list(dict.fromkeys(move.target for move in legal if move.target is not None))
        color = play.color
        target = seats[0] if play.target is None and len(seats) == 1 else play.target
        going_out = self.view is not None and len(self.view.hand) == 1
        effects = self.screen.cards.info[str(play.face)]["effects"] if legal else []
        if color is None and colors and going_out and all(e["unit"] != "color" for e in effects):
            color = colors[0]
        if color is None and colors:
            self._ask("Which color?", colors, colors, play)
            return None
        play = Move("play", play.face, color, target, play.nth, play.uno, play.flex)
        if target is None and seats:
            labels = [self._teller.names[seat] for seat in seats]
            self._ask("Which player?", [f"@{seat}" for seat in seats], labels, play)
            return None
        self._armed = self._armed and not legal
        return play

    def _ask(self, question: str, answers: list[str], labels: list[str], begun: Move) -> None:
        self._menu, self._begun = answers, begun
        self.screen.say(f"{question} (Enter to go back)")
        self.screen.choices(labels)
