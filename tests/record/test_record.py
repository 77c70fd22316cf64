import json
import pickle
import random
from pathlib import Path

import pytest
from record.two_rounds import two_rounds

from drawfour import Game, Rules
from drawfour.cli._replay import _told
from drawfour.record import Record, RecordError
from drawfour.record._playback import Position, fold
from drawfour.record._reading import MAX_BYTES

FROZEN = Path(__file__).with_name("version-1")
TEXT = (FROZEN / "classic.jsonl").read_text()
LINES = TEXT.splitlines()


def play(game, moves=10**6):
    while game.turn is not None and moves:
        game.apply(game.legal_moves()[0])
        moves -= 1
    return game


def with_line(number, line):
    return "\n".join([*LINES[: number - 1], line, *LINES[number:]])


def changed(number, change):
    data = json.loads(LINES[number - 1])
    change(data)
    return with_line(number, json.dumps(data))


@pytest.mark.parametrize(
    ("edition", "scores"),
    [
        ("classic", [0, 0, 190]),
        ("flip", [0, 97, 0]),
        ("attack", [0, 131, 0]),
        ("all-wild", [0, 180, 0]),
    ],
)
def test_version_1_still_opens_plays_and_verifies(edition, scores):
    """These files never change."""
    record = Record.load(FROZEN / f"{edition}.jsonl")
    *_, end = record.rounds[-1].positions()
    assert (record.options["edition"], end.scores, record.cut_off) == (edition, scores, None)
    assert record.rounds[0].names == ["Ada", "Zoë", None]
    assert record.rounds[0].bots == [None, None, "random"]
    record.verify()
    assert record.resume().hands == end.hands


@pytest.mark.parametrize(
    "path", sorted(FROZEN.parent.glob("version-*/*.jsonl")), ids=lambda p: p.stem
)
def test_a_frozen_record_verifies_and_is_written_again_as_it_was(path):
    record = Record.load(path)
    record.verify()
    *_, end = record.rounds[-1].positions()
    (was, *rounds), (now, *written) = path.read_text().splitlines(), record.dumps().splitlines()
    assert (record.resume().discards, written) == (end.discards, rounds)
    assert f"version-{json.loads(was)['version']}" == path.parent.name
    assert json.loads(now)["version"] == 2
    assert json.loads(now)["rules"].items() >= json.loads(was)["rules"].items()


def test_a_match_is_written_round_by_round_with_names_only_in_line_ups():
    game = Game(Rules("flip", target=300), 2, seed=1)
    record = Record(game.rules)
    record.add(game, names=["Ada", "\ud800\n\u2028"])
    while play(game).winner is None:
        record.add(game)
        record.add(game)
        game.next_round()
    record.add(game)
    read = Record.loads(record.dumps().encode())
    assert read.rounds == record.rounds
    assert [r.number for r in read.rounds] == [*range(1, len(read.rounds) + 1)]
    assert record.dumps().count("Ada") == len(read.rounds) > 1
    assert read.options == game.rules.to_dict()
    del read.rounds[:-1]
    assert Record.loads(read.dumps()).resume().winner == game.winner


def test_the_line_up_may_change_and_the_same_deal_may_be_played_twice():
    record = Record(Rules())
    for players in 2, 3, 3:
        record.add(play(Game(Rules(), players, seed=1)), names=["Ada"] * players)
    assert [len(r.names) for r in Record.loads(record.dumps()).rounds] == [2, 3, 3]


@pytest.mark.parametrize(("moves", "over"), [(8, False), (999, True)])
def test_a_resumed_game_carries_on_in_the_same_round(moves, over):
    game = play(Game(Rules("attack"), 3, seed=1), moves)
    assert (game.turn is None) == over
    record = Record(game.rules)
    record.add(game)
    record = Record.loads(record.dumps())
    resumed = record.resume(seed=2)
    assert [resumed.view(seat) for seat in range(3)] == [game.view(seat) for seat in range(3)]
    assert play(record.resume(seed=2)).hands == play(resumed).hands
    record.add(resumed)
    assert [r.finished for r in record.rounds] == [True]
    record.verify()


def test_bad_arguments():
    record, game = Record(Rules()), Game(Rules(), 2)
    with pytest.raises(TypeError, match="must be a Rules"):
        Record(game)
    with pytest.raises(ValueError, match="other rules"):
        record.add(Game(Rules("flip"), 2))
    for names in ["Ada"], "Al", [1, 2]:
        with pytest.raises(ValueError, match="each of 2 seats"):
            record.add(game, names=names)
    with pytest.raises(RecordError, match="no round"):
        Record.loads(record.dumps()).resume()


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.jsonl"
    path.write_text("old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        Record.loads(TEXT).save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_playback_needs_no_rules_that_this_release_knows():
    record = Record.loads(TEXT.replace('"stacking":"same"', '"stacking":"retired"'))
    assert list(record.rounds[0].positions()) == list(Record.loads(TEXT).rounds[0].positions())
    with pytest.raises(RecordError, match=r"rules are refused\. stacking must be"):
        record.verify()


@pytest.mark.parametrize("newline", ["\r\n", "\r", "\n\n  \n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_however_it_is_saved(encoding, newline):
    text = TEXT.replace("\\u00eb", "ë").replace("\n", newline)
    assert Record.loads(text.encode(encoding)).dumps() == Record.loads(TEXT).dumps()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_cut_anywhere_plays_up_to_its_last_whole_line(encoding):
    short = "\n".join(LINES[:6]).encode(encoding)
    for end in range(len(LINES[0].encode(encoding)) + 4, len(short), 37):
        *whole, rest = short[:end].decode(encoding, "ignore").split("\n")
        if rest in ("", *LINES):
            continue
        record = Record.loads(short[:end])
        assert record.cut_off == len(whole) + 1
        assert sum(len(r.steps) for r in record.rounds) == max(0, len(whole) - 2)
        record.verify()


def test_a_line_up_without_a_deal_or_zeros_after_a_crash():
    assert Record.loads("\n".join(LINES[:2])).cut_off == 2
    assert Record.loads(TEXT[:-9] + "\0" * 4096).cut_off == len(LINES)


FAULTS = [
    ("", None, "empty"),
    ("edition = 'flip'", 1, "not a game record"),
    ('{"a": 1}', 1, "not a game record"),
    (LINES[0][:50], 1, "stops short"),
    (json.dumps(json.loads(LINES[0]), indent=1), 1, "one whole JSON object"),
    (changed(1, lambda d: d.update(version=3)), 1, "Upgrade drawfour"),
    (changed(1, lambda d: d.update(version="1")), 1, "version must be a whole number"),
    (changed(1, lambda d: d.update(rules={})), 1, "do not name the edition"),
    (changed(2, lambda d: d.update(players=[])), 2, "$.players"),
    (changed(2, lambda d: d.update(scores=[1, 2, 3])), 3, "not those of its line-up"),
    (with_line(2, ""), 3, "must begin with its line-up"),
    (with_line(3, LINES[1]), 3, "has no deal"),
    (with_line(3, ""), 4, "must have one deal"),
    (with_line(5, LINES[4][:30]), 5, "stops short"),
    (with_line(5, "{oops}"), 5, "not JSON"),
    (with_line(5, "[1]"), 5, "not a JSON object"),
    (with_line(5, '{"seat":1,"seat":2}'), 5, "'seat' is there twice"),
    (with_line(5, '{"seat":' + "1" * 9000 + "}"), 5, "number is too long"),
    (with_line(5, '{"a":' + "[" * 9000), 5, "at most 16 levels"),
    (with_line(5, '{"a":"' + "x" * 70_000), 5, "at most 64 KiB"),
    (changed(5, lambda d: d.update(seat=3)), 5, "$.seat"),
    (changed(5, lambda d: d.update(seat=None)), 5, "Every move has a seat"),
    (changed(5, lambda d: d.pop("events")), 5, "`events`"),
    (changed(5, lambda d: d["events"][0].update(type="dance")), 5, "'dance'"),
    (
        changed(1, lambda d: d["rules"].update(edition="Flip!")),
        1,
        "a name of 1 to 60 small letters",
    ),
    (changed(1, lambda d: d["rules"].update({"Jump in": True})), 1, "letters a to z"),
    (changed(5, lambda d: d.update(chance=[["Red 5"]])), 5, "or / - at `$.chance[0][0]`"),
    (with_line(5, LINES[3]), 5, "Seat"),
    (TEXT + LINES[-1], len(LINES) + 1, "already over"),
    (TEXT + TEXT, len(LINES) + 1, "second record"),
    (TEXT.replace("\\u00eb", "ë").encode("cp1252"), 2, "Save the file as UTF-8"),
]


@pytest.mark.parametrize(("data", "line", "cause"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_names_its_line_and_cause(data, line, cause):
    with pytest.raises(RecordError) as caught:
        Record.loads(data)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.line == line
    assert cause in str(error)
    assert "regex" not in str(error)
    assert str(error).startswith("Line") == (line is not None)


def test_the_size_limit():
    with pytest.raises(RecordError, match="at most 32 MiB"):
        Record.loads(b" " * (MAX_BYTES + 1))
    with pytest.raises(RecordError, match="at most 1,000,000 lines"):
        Record.loads("\r" * 1_000_001)


@pytest.mark.parametrize(
    ("line", "change", "cause"),
    [
        (3, lambda d: d["chance"][0].reverse(), "The deal of round 1"),
        (3, lambda d: d["chance"][0].pop(), "does not hold the cards"),
        (6, lambda d: d.update(move="challenge"), "Move 3 ('challenge') of round 1"),
        (6, lambda d: d["chance"].append(3), "chance outcomes that the rules do not ask for"),
        (len(LINES), lambda d: d["events"][-1].update(scores=[9, 0, 0]), "differing in its scores"),
    ],
)
def test_what_plays_back_may_still_not_verify(line, change, cause):
    record = Record.loads(changed(line, change))
    with pytest.raises(RecordError) as caught:
        record.verify()
    assert caught.value.line == line
    assert cause in str(caught.value)


def garble(rng, value):
    """Changes or removes one value, at any depth."""
    while True:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if not (isinstance(value[key], dict | list) and value[key] and rng.random() < 0.85):
            break
        value = value[key]
    odd = [None, True, -1, 0, 1, 2, 10**30, 0.5, "", "wild", "red", "time", "\x1b[2J", "\ud800"]
    value[key] = rng.choice([*odd, [], [[]], {}, "flip", "turn_up", "round_end", "discard", "dark"])
    if rng.random() < 0.2:
        del value[key]


@pytest.mark.parametrize("runs", [500])
def test_a_garbled_record_is_told_in_full_or_refused_in_words(runs):
    rng, outcomes = random.Random(1), set()
    files = [path.read_text().splitlines() for path in sorted(FROZEN.iterdir())]
    for _ in range(runs):
        lines = rng.choice(files).copy()
        at = rng.choice([0, 1, 2, -1, *rng.choices(range(len(lines)), k=6)])
        if rng.random() < 0.8:
            data = json.loads(lines[at])
            garble(rng, data)
            lines[at] = json.dumps(data)
        else:
            cut = rng.randrange(len(lines[at]))
            lines[at] = lines[at][:cut] + rng.choice('{}[]",\\\n\0') + lines[at][cut + 1 :]
        outcome = "refused"
        try:
            record = Record.loads("\n".join(lines))
            words = [text for r in record.rounds for _, text in _told(r, record.options)]
            outcome = "told"
            record.verify()
            outcome = "verified"
        except RecordError as error:
            words = [str(error)]
        assert "".join(words).isprintable()
        outcomes.add(outcome)
    assert outcomes == {"refused", "told", "verified"}


def test_an_option_that_a_record_does_not_name_was_off():
    assert "mercy" not in LINES[0]
    assert Record.loads(TEXT).options["mercy"] == 0


def test_a_discard_is_played_back_as_one_card_for_each_face():
    position = Position(hands=[["red-1", "wild", "red-1"], ["blue-2"]], discards=["red-5"])
    fold(position, {"type": "discard", "seat": 0, "faces": ["red-1"]})
    assert (position.hands[0], position.discards) == (["wild", "red-1"], ["red-1", "red-5"])
    with pytest.raises(RecordError, match="discards a card that it lacks"):
        fold(position, {"type": "discard", "seat": 1, "faces": ["red-1"]})


def test_a_record_prints_its_rounds_and_shows_no_hand_of_an_unfinished_one():
    record = two_rounds()
    assert repr(record) == "<Record of classic, casual rules: 2 rounds>"
    assert str(record).splitlines()[1:3] == [
        "round 1 of 'Ada', '<b>Bo'; moves: 1; 'Ada' wins",
        "round 2 of 'Ada', '<b>Bo'; moves: 0; '<b>Bo' forfeits: 'took more than 5 s'",
    ]
    game, html = record.resume(), record._repr_html_()
    assert str(record).endswith(str(game.view(None)))
    assert html.endswith(game.view(None)._repr_html_())
    assert "<b>Bo" not in html
    assert json.loads(record.dumps().splitlines()[-2])["forfeit"]["seat"] == 1
    record.options["edition"] = "unknown"
    assert len(str(record).splitlines()) == 3
