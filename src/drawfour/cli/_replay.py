"""Tell a recorded game move by move, with all hands open.

examples:
  drawfour replay game.jsonl
  drawfour replay game.jsonl --verify
  drawfour replay game.jsonl --browser
"""

import argparse
import contextlib
import sys
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from drawfour import Rules, RulesError
from drawfour.cli._arguments import reading
from drawfour.cli._serve import serve_privately
from drawfour.cli.words._sentences import Cards, Teller
from drawfour.cli.words._text import counted, plain
from drawfour.engine import Event, face_of

if TYPE_CHECKING:
    from drawfour.record import Record, RecordedRound

_NEW_HANDS = ("deal", "position", "shuffle_hands", "flip")
_HIDDEN = {"draw": ("faces", "drawn"), "challenge": ("shown", "shown")}


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record")
    parser.add_argument("--verify", action="store_true", help="check every move against the rules")
    parser.add_argument("--browser", action="store_true", help="watch it, and ask the coach")


def cut_off_note(record: "Record") -> str:
    return f"The record is cut off at line {record.cut_off}, and plays up to there."


def run(args: argparse.Namespace) -> int:
    from drawfour.record import Record

    with reading(args.file):
        record = Record.load(args.file)
        if args.browser:
            if not record.rounds:
                raise ValueError("No round is recorded.")
            if args.verify:
                record.verify()
            if record.cut_off is not None:
                print(cut_off_note(record))
            first = len(record.rounds) if record.rounds[-1].forfeit else 1
            return serve_privately(lambda url: f"{url}/r/{first}", record)
    edition = record.options["edition"].replace("-", " ").title()
    print(f"{edition}, {record.options['rulebook']} rules.")
    for recorded in record.rounds:
        print()
        for margin, text in _told(recorded, record.options):
            print(textwrap.fill(text, 80, initial_indent=margin, subsequent_indent=" " * 6))
    if not record.rounds:
        print("No round is recorded.")
    if record.cut_off is not None:
        print(f"\n{cut_off_note(record)}")
    if args.verify:
        sys.stdout.flush()
        with reading(args.file):
            record.verify()
        moves = counted(sum(len(recorded.steps) - 1 for recorded in record.rounds), "move")
        print(f"\nVerified: {counted(len(record.rounds), 'round')} and {moves}, all by the rules.")
    return 0


def _told(recorded: "RecordedRound", options: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each paragraph, with what stands in its margin."""
    cards = Cards()
    with contextlib.suppress(RulesError):
        cards = Cards(Rules.from_dict(options))
    teller = Teller(
        cards, [name or f"Seat {seat}" for seat, name in enumerate(recorded.names)], recorded.bots
    )
    totals = [f"{teller.names[s]}{teller.level(s)} {n}" for s, n in enumerate(recorded.scores)]
    yield "", f"Round {recorded.number}. Scores: {', '.join(totals)}."
    for number, (step, now) in enumerate(zip(recorded.steps, recorded.positions(), strict=True)):
        events = [_open(event) for event in step["events"]]
        yield f"{number:>4}. " if number else " " * 6, " ".join(teller.tell(events))
        if now.round_winner is None and any(event["type"] in _NEW_HANDS for event in events):
            for name, hand in zip(teller.names, now.hands, strict=True):
                if held := cards.listed([face_of(card, now.side) for card in hand]):
                    yield " " * 6, f"{name} holds {held}."
    if not recorded.finished:
        lost = recorded.forfeit
        told = lost and f"{teller.names[lost['seat']]} forfeits: it {plain(lost['cause'])}."
        yield "", told or "The round is not finished."
        return
    end = recorded.steps[-1]["events"][-1]
    for line in teller.scores(end, (e for step in recorded.steps for e in step["events"])):
        yield "", line
    if end["winner"] is not None:
        yield "", teller.match_won(end["winner"], teams=options.get("teams") is True)


def _open(event: Event) -> Event:
    """The event with the faces that only the one who acted saw."""
    if event["type"] not in _HIDDEN:
        return event
    (key, cards), secret = _HIDDEN[event["type"]], event["secret"]
    return event | {key: [face_of(card, secret.get("side", "light")) for card in secret[cards]]}
