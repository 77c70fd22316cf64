"""Reads every frame sent to each seat and a watcher through whole rounds, for any hidden card."""

import json
import random
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from drawfour import Rules
from drawfour.engine import describe
from drawfour.game import Referee
from drawfour.table import decode

FACE = re.compile(r"\b(?:(?:red|yellow|green|blue|pink|teal|orange|purple|wild)-[a-z0-9]+|wild)\b")
HOUSE = {"rulebook": "official", "hand_size": 4, "stacking": "higher"}
COLORED = {"seven_zero": True, "jump_in": True}
RULES = [
    {"edition": "classic", **HOUSE, **COLORED, "blanks": ["swap", "pass-hands", "all-draw-2"]},
    {"edition": "flip", **HOUSE, **COLORED},
    {"edition": "attack", **HOUSE, **COLORED},
    {"edition": "all-wild", **HOUSE},
]


def in_sight(game, seat):
    """The faces that this seat could see at a real table now."""
    front, back = ("light", "dark") if game.side == "light" else ("dark", "light")
    two_sided = game.rules.edition == "flip"
    seen = [getattr(game.discards[-1], front)]
    if two_sided:
        seen += [getattr(card, back) for card in game.draw_pile[:1]]
    for holder, hand in enumerate(game.hands):
        if holder == seat or game.turn is None:
            seen += [getattr(card, front) for card in hand]
        if two_sided and seat not in (holder, None):
            seen += [getattr(card, back) for card in hand]
    return set(map(str, seen))


def allowed_by_entry(entries, seat):
    """For each entry of the log, the faces that its frame may name to this seat."""
    allowed, game = {}, None
    for seq, entry in entries:
        faces = set() if game is None else in_sight(game, seat)
        if entry.deal is not None:
            game = Referee.replay(Rules.from_dict(entry.deal.rules), entry.deal.step).game
            # Opening cards are turned up for all to see, and an opening Flip hides what was seen.
            events = entry.deal.step["events"]
            faces = {event["face"] for event in events if event["type"] == "turn_up"}
            for holder, hand in enumerate(events[0]["secret"]["hands"] if seat is not None else []):
                side = 0 if holder == seat else 1
                faces |= {name for card in hand for name in card.split("/")[side : side + 1]}
        elif entry.step is not None:
            before, played = game.copy(), entry.step["move"].split()[1:2]
            Referee(game).follow(entry.step)
            faces |= set(played)
            if entry.step["move"] == "challenge" and entry.step["seat"] == seat:
                accused = (seat - before.direction) % before.players
                faces |= {str(getattr(card, before.side)) for card in before.hands[accused]}
            if played and played[0].endswith("discardall"):
                faces |= set(map(str, game.discards[len(before.discards) :]))
        allowed[seq] = faces | (set() if game is None else in_sight(game, seat))
    return allowed


def leaks(frames, entries, seat):
    allowed = allowed_by_entry(entries, seat)
    found = []
    for frame in frames:
        if "deck" in frame:
            # It follows from the rules alone.
            assert frame["deck"] == describe(Rules.from_dict(frame["table"]["rules"]))
        # The edition's name is no card.
        text = json.dumps(frame | {"deck": None}).replace("all-wild", "")
        may = allowed[frame["seq"]] if frame["type"] == "state" else set()
        if frame.get("fresh"):
            may = set().union(*(faces for seq, faces in allowed.items() if seq <= frame["seq"]))
        found += set(FACE.findall(text)) - may
        found += re.findall(r"secret|token|chance|whim|seed|\w/\w", text)
    return found


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules["edition"])
def test_no_frame_has_a_hidden_card(server, rules):
    rng = random.Random(3)
    made = server.make_table(rules=rules)
    code = made["code"]
    tokens = [made["token"], server.take_seat(code)["token"], server.take_seat(code)["token"], None]
    with ExitStack() as stack:
        clients = [stack.enter_context(server.connect(code, token)) for token in tokens]
        frames = [client.frames for client in clients]
        clients[0].until(lambda state: state["seq"] == clients[-1].state["seq"])
        state = clients[0].do("start")
        while state["view"]["turn"] is not None:
            for client in clients:
                client.until(lambda theirs, seq=state["seq"]: theirs["seq"] == seq)
            mover = rng.choice([client for client in clients if client.state["moves"]])
            moves = mover.state["moves"]
            move = rng.choice([moves[0]] * 9 + moves + [m for m in moves if m == "challenge"] * 9)
            state = mover.do("move", prompt=state["prompt"], move=move)
            if rng.random() < 0.05:
                seat = rng.randrange(4)
                frames[seat] = [frame for frame in clients[seat].frames if frame["type"] != "error"]
                clients[seat] = stack.enter_context(server.connect(code, tokens[seat]))
                clients[seat].frames[:0] = frames[seat]
                frames[seat], state = clients[seat].frames, clients[seat].state

    with closing(sqlite3.connect(server.data / "drawfour.sqlite3")) as db:
        rows = db.execute("SELECT seq, body FROM entries WHERE code = ? ORDER BY seq", [code])
        entries = [(seq, decode(body)) for seq, body in rows]
    for seat, theirs in zip([0, 1, 2, None], frames, strict=True):
        assert leaks(theirs, entries, seat) == []
    if rules["edition"] != "all-wild":
        # The search does find cards: a player's frames would be leaks in a watcher's hands.
        assert leaks(frames[0], entries, None)
