"""Adds puzzles to `today/puzzles.toml`, each proved by full search. Run it on a compiled install.

python scripts/find_puzzles.py --seconds 600 --seed 1

It changes one card of a random position at a time, and keeps each change that passes no fewer of
the tests in `merit`. Puzzles that are in the file stay, and so does its list for the days.
"""

import argparse
import gc
import hashlib
import json
import random
import time
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from puzzle_ideas import (
    IDEAS,
    Punctual,
    Table,
    idea_of,
    main_line,
    plays,
    winning,
)

from drawfour import Move, Rules
from drawfour.bots.fast import table_bot
from drawfour.engine import fast
from drawfour.engine.fast import NO_COLOR, NOBODY, Card, Face, Round, legal_moves
from drawfour.today import Puzzle
from drawfour.today._puzzles import FILE
from drawfour.today._search import Search, bare, begins_turn, position

# The most puzzles of each idea, by their turns.
WANTED = {2: 7, 3: 15, 4: 13, 5: 8, 6: 5, 7: 3}
DAILY_TURNS = 4
MOST_HELD = 6
# Of a hint or a defense, which a phone has to find; and of all lines, which a test has to walk.
MOST_TRIES, MOST_TRIES_IN_ALL = 400, 5000
MOST_CHANGES, PROBES = 300, 8


def habit(worth: Callable[[Any], tuple[int, ...]]) -> Callable[[Round], Move]:
    """Plays whenever it can, names the color that it holds most, and aims at the shortest hand."""

    def choose(r: Round) -> Move:
        held = Counter(r.face(card).color_id for card in r.hands[0])

        def rank(move: Any) -> tuple[int, ...]:
            aim = 0 if move.target is None else -len(r.hands[move.target])
            return *(worth(move.way) if move.way else ()), held[move.follows], aim

        return max(plays(r) or legal_moves(r, 0), key=rank)

    return choose


NUMBERS_FIRST = habit(lambda w: (w.number, w.color_id != NO_COLOR, not w.does, w.points))
POINTS_FIRST = habit(lambda w: (w.points,))
WILDS_LAST = habit(lambda w: (w.color_id != NO_COLOR, w.points))


def habit_wins(search: Search, r: Round, turns: int, choose: Callable[[Round], Move]) -> bool:
    while r.turn != NOBODY and search.forces(r, turns):
        r, turns = search.after(r, turns, choose(r) if r.turn == 0 else search.best(r, turns))
    return search.forces(r, turns)


def normal_wins(puzzle: Puzzle) -> bool:
    game, turns = puzzle.game(), puzzle.turns
    search, bot = Search(bare(game)), table_bot("normal", 0)
    while (r := bare(game)).turn != NOBODY and search.forces(r, turns):
        game.apply(bot.choose(game.view(0)) if r.turn == 0 else search.best(r, turns))
        turns -= begins_turn(r)
    return search.forces(r, turns)


def traps(search: Search, r: Round, turns: int) -> int:
    """How often in the best line seat 0 could play a wrong card."""
    own = [(t.before, left) for t, left in main_line(search, r, turns) if t.before.turn == 0]
    return sum(not set(plays(now)) <= set(winning(search, now, left)) for now, left in own)


def all_lines(r: Round, turns: int) -> list[tuple[Round, int]]:
    """Every position within the horizon. A shuffle or a press raises `ValueError`."""
    search, seen, found = Search(r, MOST_TRIES_IN_ALL), set(), []
    waiting = [(r, turns)]
    while waiting:
        r, turns = waiting.pop()
        if not r.pile:
            raise ValueError("The pile runs out.")
        if turns and begins_turn(r):
            if (key := (position(r), turns)) in seen:
                continue
            seen.add(key)
        found.append((r, turns))
        waiting += [search.after(r, turns, move) for move in search.moves(r, turns)]
    return found


def looks_small(r: Round, turns: int) -> bool:
    """A cheap guess at whether `all_lines` will do, by Knuth's estimate from a few random lines."""
    search, dice, total = Search(r), random.Random(0), 0
    for _ in range(PROBES):
        later, left, width = r, turns, 1
        while moves := search.moves(later, left):
            width *= len(moves)
            total += width
            later, left = search.after(later, left, dice.choice(moves))
        if not later.pile:
            return False
    return total < PROBES * MOST_TRIES_IN_ALL


def most_moves(box: fast.Box) -> int:
    """Turns times seats. Beyond it there are too many lines, or the pile would be too long."""
    return 8 if box.voluntary_draw else 15 if box.has_colors else 24


def box_of(table: Table) -> fast.Box:
    return fast.box_for(Rules(*table[0].split(), **table[1], uno_penalty=0, target=0))


class Draft:
    """A position that may become a puzzle. `piles` are the hands, the discards and the pile."""

    def __init__(self, dice: random.Random, idea: str, turns: int, table: Table) -> None:
        self.dice, self.idea, self.turns, self.table = dice, idea, turns, table
        self.box = box_of(table)
        self.dark = self.box.two_sided and dice.random() < 0.3
        seats = [3, 3, 3, 4] if idea == "reverse" else [2, 2, 3]
        if idea == "flip":
            # Both faces of each card have to be read.
            seats = [2]
        elif not self.box.has_colors:
            seats = [3, 3, 4] if idea == "reverse" else [2, 3, 3, 4]
        self.players = dice.choice(seats)
        if turns * self.players > most_moves(self.box):
            self.players = min(seats)
        self.direction = dice.choice([1, 1, -1]) if self.players > 2 else 1
        self.power = [seat == 0 or dice.random() < 0.5 for seat in range(self.players)]
        self.piles: list[list[Card]] = []
        cards = [card for card in self.box.deck if self._suits(card)]
        numbers = [card for card in cards if self.face(card).number or not self.face(card).does]
        # Few numbers, so that more of them match.
        ranks = dice.sample(range(10), dice.randint(5, 7) if idea != "flip" else 10)
        self.numbers = [c for c in numbers if self.face(c).points % 10 in ranks] or numbers
        self.specials = [card for card in cards if not self.face(card).number]
        self.keys = [c for c in self.box.deck if IDEAS[idea].card(self.face(c))]
        self.keys = [c for c in self.keys if idea == "flip" or self._suits(c)]

    def face(self, card: Card) -> Face:
        return card.dark if self.dark else card.light

    def _suits(self, card: Card) -> bool:
        """Not the cards that bring chance or need a long pile, nor a second Flip."""
        for face in (card.light, card.dark) if self.idea == "flip" else (self.face(card),):
            draws = face.effect in (fast.PENALTY, fast.OTHERS_DRAW, fast.TARGET_DRAWS)
            if draws and (self.box.launcher or face.until or face.amount > 4):
                return False
            if face.effect in (fast.FLIP, fast.ROULETTE) or face.name == "wild-shuffle":
                return False
        return True

    def _card(self, pile: int, place: int) -> Card:
        special = 0.35 if pile == 0 else 0.25 if pile < self.players else 0.08
        if self.box.launcher or not self.box.has_colors:
            special = 0.75 if pile < self.players else 0.1
        source = self.specials if self.dice.random() < special else self.numbers
        if pile == self.players:
            source = [c for c in self.numbers if self.face(c).plain] or self.numbers
        elif place == 0 and (pile == 0 or (self.idea == "stack" and pile < self.players)):
            source = self.keys or source
        laid = [card for held in self.piles for card in held]
        for tried in range(200):
            card = self.dice.choice(source if tried < 100 else self.numbers + self.specials)
            if self._may_add(card, laid):
                return card
        raise ValueError("The deck has too few such cards.")

    def _may_add(self, card: Card, laid: list[Card]) -> bool:
        if self.idea == "flip":
            # Two of one face with different backs would be two moves, of which one is listed.
            return all(c.light is not card.light and c.dark is not card.dark for c in laid)
        same = [other for other in laid if self.face(other) is self.face(card)]
        return not same or (all(c is card for c in same) and len(same) < self._copies(card))

    def _copies(self, card: Card) -> int:
        return sum(other is card for other in self.box.deck)

    def deal(self) -> None:
        turns, dice = self.turns, self.dice
        more = {"draw-on-purpose": [-1, -1, -2], "shed": [1, 1, 2], "stack": [1]}
        more["swap"] = [-1, 0, 0, 1, 2]
        own = turns + dice.choice(more.get(self.idea, [0, 0, 0, -1] if turns > 3 else [0]))
        sizes = [min(max(own, 1 + (turns > 2)), MOST_HELD + 1)]
        least = turns if self.box.launcher else max(1, turns - 3) if self.box.has_colors else 2
        # A short hand is soon left with nothing to play but its penalty.
        most = min(MOST_HELD, turns + (self.idea != "stack"))
        sizes += [dice.randint(min(least, most), most) for _ in range(1, self.players)]
        sizes += [1, 10 if turns < 4 else 12]
        self.piles = [[] for _ in sizes]
        for pile, size in enumerate(sizes):
            for place in range(size):
                self.piles[pile].append(self._card(pile, place))

    def change_a_card(self) -> None:
        places = [(p, n) for p, held in enumerate(self.piles) for n in range(len(held))]
        pile, place = self.dice.choice(places[: len(places) - len(self.piles[-1]) // 2])
        self.piles = [held.copy() for held in self.piles]
        del self.piles[pile][place]
        self.piles[pile].insert(place, self._card(pile, place))

    def _sorted(self) -> list[list[Card]]:
        """Copies of the piles, with hands in an order that tells nothing."""
        *hands, discards, draw = self.piles
        hands = [sorted(h, key=lambda c: (self.face(c).suit, self.face(c).points)) for h in hands]
        return [*hands, discards.copy(), draw.copy()]

    def round(self) -> Round:
        r = Round(self.box, fast.Scripted([]), None, 0, [0] * self.players)
        *r.hands, r.discards, draw = self._sorted()
        r.pile, r.dark, r.direction = draw[::-1], self.dark, self.direction
        r.color = r.top().color_id
        r.set_marks({"power": self.power})
        return r

    def written(self) -> dict[str, Any]:
        """As a table of the file."""
        *hands, discards, draw = self._sorted()
        table: dict[str, Any] = {"rules": self.table[0], "options": self.table[1]}
        table["hands"] = [" ".join(map(str, hand)) for hand in hands]
        table |= {"discards": str(discards[0]), "draw": " ".join(map(str, draw))}
        table |= {"direction": -1} if self.direction < 0 else {}
        table |= {"side": "dark"} if self.dark else {}
        table |= {"power": self.power} if self.box.has_flex else {}
        name = "p" + hashlib.sha256(json.dumps(table).encode()).hexdigest()[:6]
        r = self.round()
        first = str(Search(r).best(r, self.turns))
        return {"name": name, "idea": self.idea, **table, "turns": self.turns, "first": first}


def puzzle_from(table: dict[str, Any]) -> Puzzle:
    return Puzzle(table["name"], table["idea"], table["turns"], table["first"], table)


def tests(draft: Draft) -> Iterator[bool]:
    """What a puzzle must be, the cheap and basic things first."""
    r, turns = draft.round(), draft.turns
    search = Search(r, MOST_TRIES)
    cards = {move.face for move in plays(r)}
    yield len(cards) >= (1 if draft.idea == "draw-on-purpose" else 2)
    yield search.forces(r, turns)
    yield not search.forces(r, turns - 1)
    right = winning(search, r, turns)
    yield len({move.face for move in right}) == 1
    yield looks_small(r, turns)
    search = Search(r, 10 * MOST_TRIES)
    line = [turn for turn, _ in main_line(search, r, turns)]
    own = [turn for turn in line if turn.before.turn == 0]
    idea = IDEAS[draft.idea]
    yield any(map(idea.shown_by, own[:1] if idea.first else own))
    yield NUMBERS_FIRST(r) not in right
    yield not habit_wins(search, r, turns, POINTS_FIRST)
    yield not habit_wins(search, r, turns, WILDS_LAST)
    yield len(own) < len(line)
    # Whoever knows that idea's name knows one move already.
    yield traps(search, r, turns) > (turns > 3 or draft.idea == "draw-on-purpose")
    yield idea_of(r, turns) == draft.idea
    yield winning(Punctual(r), r, turns) == right
    yield not normal_wins(puzzle_from(draft.written()))
    for later, left in all_lines(r, turns):
        if left >= turns - 2 and later.turn != NOBODY:
            Search(later, MOST_TRIES).best(later, left)


ALL_BUT_LAST, PERFECT = 14, 15


def merit(draft: Draft) -> int:
    """How many tests it passes before it fails one."""
    passed = 0
    try:
        for passes in tests(draft):
            if not passes:
                return passed
            passed += 1
    except ValueError:
        return passed
    return PERFECT


def shorten_pile(draft: Draft) -> None:
    """To the cards that some line draws, and one more. After a Flip they come from its far end."""
    spare = min(len(r.pile) for r, _ in all_lines(draft.round(), draft.turns)) - 1
    whole = draft.piles[-1]
    kept = len(whole) - spare
    for cut in range(kept, -1, -1) if draft.idea == "flip" else [kept]:
        draft.piles[-1] = whole[:cut] + whole[cut + spare :]
        if merit(draft) == PERFECT:
            return
    draft.piles[-1] = whole


def find(draft: Draft) -> dict[str, Any] | None:
    best, kept, patience = -1, draft.piles, MOST_CHANGES
    while patience > 0:
        if best < 0 or (best < 2 and patience % 10 == 0):
            draft.deal()
        else:
            draft.change_a_card()
        score = merit(draft)
        patience -= MOST_CHANGES // 4 if score == ALL_BUT_LAST else 1
        if score == PERFECT:
            shorten_pile(draft)
            return draft.written()
        if score > best:
            patience = MOST_CHANGES
        if score >= best:
            best, kept = score, draft.piles
        draft.piles = kept
    return None


def ease(table: dict[str, Any]) -> tuple[int, ...]:
    """Short ones first, and of those the ones with the least to think through."""
    search = Search(r := bare(puzzle_from(table).game()))
    winning(search, r, table["turns"])
    return list(IDEAS).index(table["idea"]), table["turns"], search.tries


def plot(table: dict[str, Any]) -> tuple[object, ...]:
    """Equal for puzzles that play out alike but for their colors and numbers."""
    r = bare(puzzle_from(table).game())
    line = [turn for turn, _ in main_line(Search(r), r, table["turns"])]
    moves = [(t.before.turn, t.move.action, t.move.way and t.move.way.effect) for t in line]
    return table["idea"], *map(len, r.hands), *moves


def days_of(tables: list[dict[str, Any]]) -> list[str]:
    """The short ones, with each idea spread evenly."""
    dice, places = random.Random(0), {}
    for number, idea in enumerate(IDEAS):
        names = [t["name"] for t in tables if t["idea"] == idea and t["turns"] <= DAILY_TURNS]
        dice.shuffle(names)
        for place, name in enumerate(names):
            places[name] = (place + number / len(IDEAS)) / len(names)
    return sorted(places, key=places.__getitem__)


def toml(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {toml(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    return json.dumps(value)


def write(tables: list[dict[str, Any]], daily: list[str]) -> None:
    lines = ["# Made by scripts/find_puzzles.py. The days go round the names in `daily`."]
    lines += ['daily = """', *(" ".join(daily[n : n + 14]) for n in range(0, len(daily), 14))]
    lines += ['"""']
    for table in sorted(tables, key=ease):
        lines += ["", "[[puzzle]]", *(f"{key} = {toml(value)}" for key, value in table.items())]
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seconds", type=float, default=600, help="of processor time, at most")
    parser.add_argument("--puzzles", type=int, default=330, help="stops when there are that many")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--new-days", action="store_true", help="moves the puzzle of every day")
    args = parser.parse_args()
    # The search makes no cycles, and looking for them would take much of its time.
    gc.disable()
    old = tomllib.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}
    tables, dice = old.get("puzzle", []), random.Random(args.seed)
    plots = set(map(plot, tables))
    failures: Counter[str] = Counter()
    every_job = [
        (idea, turns, table)
        for idea in IDEAS
        for turns in WANTED
        for table in IDEAS[idea].tables
        if turns * (3 if idea == "reverse" else 2) <= most_moves(box_of(table))
    ]
    while time.process_time() < args.seconds and len(tables) < args.puzzles:
        have = Counter((t["idea"], t["turns"]) for t in tables)
        used = Counter(str((t["idea"], (t["rules"], t["options"]))) for t in tables)
        jobs = [job for job in every_job if have[job[:2]] < WANTED[job[1]]]
        if not jobs:
            break
        # Tables that an idea has seldom had come first, but not those that keep failing.
        rarity = [1 / (2 + used[str(job[::2])]) for job in jobs]
        odds = [r / (2 + failures[str(job)]) ** 2 for r, job in zip(rarity, jobs, strict=True)]
        job = dice.choices(jobs, odds)[0]
        try:
            found = find(Draft(dice, *job))
        except ValueError:
            found = None
        if found and plot(found) not in plots:
            failures[str(job)] = 0
            plots.add(plot(found))
            tables.append(found)
        else:
            failures[str(job)] += 1
    write(tables, days_of(tables) if args.new_days or not old else old["daily"].split())
    have = Counter((t["idea"], t["turns"]) for t in tables)
    for idea in IDEAS:
        print(f"{idea:16}", *(f"{have[idea, turns]:3}" for turns in WANTED))
    print(len(tables), "puzzles:", dict(Counter(t["rules"].split()[0] for t in tables)))


if __name__ == "__main__":
    main()
