"""Help, bad arguments, `drawfour rules` and `drawfour replay`."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from cli.running import COMMAND, called, piped, started

from drawfour.cli import _parser

DOCS = Path(__file__).parents[2] / "docs"
FROZEN = Path(__file__).parents[1] / "record" / "version-1"


@pytest.mark.parametrize("command", ["", "play", "join", "replay", "rules", "tournament"])
def test_help_has_examples_that_parse(capsys, command):
    status, out, _ = called(capsys, *command.split(), "--help")
    examples = re.findall(r"^  drawfour (\S.*?)(?:  .*)?$", out.partition("examples:")[2], re.M)
    assert status == 0
    assert len(examples) >= 2
    for example in examples:
        if "COMMAND" not in example:
            assert _parser().parse_args(shlex.split(example)).run


@pytest.mark.parametrize(
    ("page", "commands"),
    [("terminal.md", ["play", "join", "replay"]), ("simulate.md", ["simulate", "tournament"])],
)
def test_the_manual_has_every_command_and_flag(page, commands):
    known = _parser().command_names
    terminal, text = ((DOCS / name).read_text("utf-8") for name in ("terminal.md", page))
    assert set(re.findall(r"^\| `drawfour ([a-z-]+)", terminal, re.M)) == set(known)
    flags = {f for name in commands for f in re.findall(r"--[a-z-]+", known[name].format_usage())}
    assert set(re.findall(r"^\| `(--[a-z-]+)", text, re.M)) <= flags
    assert flags <= set(re.findall(r"--[a-z][a-z-]+", text))


def test_help_loads_none_of_the_heavy_libraries():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"]
    imported = subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=120
    ).stderr
    assert "drawfour.cli" in imported
    assert not re.findall(r"\b(rich|starlette|uvicorn|websockets|jinja2|numpy)$", imported, re.M)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("rulez", "Did you mean rules?"),
        ("rules --editon flip", "Did you mean --edition?"),
        ("--edition flip", "flags go after its name"),
        ("rules --edition flpi", "Did you mean flip?"),
        ("rules --rulebook oficial", "Did you mean official?"),
        ("rules --set stackin=same", "Did you mean stacking?"),
        ("rules --set blanks=swap,skipall", "Did you mean skip-all?"),
        ("rules --set jump_in", "OPTION=VALUE"),
        ("rules --set hand_size=²", "whole number from 2 to 20"),
        ("rules --edition all-wild --set jump_in=true", "jump_in cannot be used in all-wild"),
        ("rules --rules-file nowhere.toml", "Cannot read nowhere.toml: No such file"),
        ("rules --rules-file .", "Cannot read ."),
        ("rules --set cards.wild-storm.copies=3", "'wild-storm' is your own, so it needs effect"),
        ("rules --set cards.7.copies=many", "'7' needs copies to be a whole number from 0 to 60"),
        ("rules --set cards.7.copys=3", "Did you mean copies?"),
        ("rules --set cards.7=3", "cards.NAME.KEY"),
        ("rules --edition flip --set cards.7.copies=3", "cards cannot be used in flip"),
        ("rules flip", "'flip' is one argument too many"),
        ("replay", "required: FILE"),
        ("replay --verfy x", "Did you mean --verify?"),
        ("replay \x1b[2J", "Cannot read ?[2J"),
        ("play --bots eazy", "Did you mean easy?"),
        ("play --bots 10", "from 1 to 9 bots"),
        ("play --bots 2 --set teams=true", "teams needs 4, 6, 8 or 10 players"),
        ("play --browser --seed 1", "are for the terminal"),
        ("play --seed x", "--seed"),
        ("play --resume x --edition flip", "keeps its rules"),
        ("play --record nowhere/game.jsonl", "Cannot save to nowhere/game.jsonl"),
        ("join ABC123", "is not a table's link"),
    ],
)
def test_bad_input_gets_a_short_message_and_status_2(capsys, args, message):
    status, out, err = called(capsys, *args.split())
    assert (status, out) == (2, "")
    assert message in err
    assert err.count("\n") <= 2


def test_flags_win_over_a_rules_file(capsys, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('Edition = "flip"\r\nhand-size = 5\r\njump_in = true\r\n', encoding="utf-16")
    flags = ["--edition", "Classic", "--set", "Hand-Size=9", "--set", "blanks=swap,plain"]
    status, out, _ = called(capsys, "rules", "--rules-file", file, *flags)
    assert (status, out.splitlines()[0]) == (0, "Classic, casual rules: 111 cards")
    changed = re.findall(r"^\* (\S+=\S+)", out, re.M)
    assert changed == ["hand_size=9", "blanks=swap,plain", "jump_in=true"]
    assert re.search(r"Wild Blank 1 +1 +40  Swap hands", out)
    file.write_text("\njump_in = maybe")
    assert f"{file}: Line 2: jump_in must be" in called(capsys, "rules", "--rules-file", file)[2]


def test_a_deck_of_ones_own_from_a_file_and_flags(capsys, tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text(
        'blanks = ["swap"]\nblank_words = ["Mine!"]\n'
        "[cards.3]\ncopies = 0\n[cards.7]\npoints = 70\n"
        '[cards.wild-storm]\ncopies = 3\neffect = "draw-3"\nwords = "Storm, Ada!"\n'
    )
    flags = [
        "--rules-file",
        file,
        "--set=cards.wild-storm.copies=5",
        "--set=Cards.Wild-Storm.reverse=yes",
    ]
    out = " ".join(called(capsys, "rules", *flags)[1].split())
    assert "1 to 2 16 value 4 to 6 24 value 7 8 70 8 to 9 16 value" in out
    assert 'Wild Blank 1 1 40 "Mine!" Swap hands' in out
    assert 'Wild Storm 5 50 "Storm, Ada!" Play changes direction. The next player draws 3' in out
    assert "cards.wild-storm.copies=5 cards.wild-storm.effect=draw-3" in out
    status, out, _ = called(capsys, "simulate", "--bots=hard,easy", "--rounds=5", *flags)
    assert (status, "blanks=swap, cards.3.copies=0, cards.7.points=70" in out) == (0, True)


@pytest.mark.parametrize(
    ("edition", "cards"),
    [
        ("classic", 109),
        ("flip", 224),
        ("attack", 112),
        ("all-wild", 112),
        ("no-mercy", 168),
        ("flex", 104),
    ],
)
def test_rules_lists_every_face_within_80_columns(capsys, edition, cards):
    out = called(capsys, "rules", "--edition", edition, "--rulebook", "official")[1]
    assert sum(map(int, re.findall(r"^  .{23} *(\d+) +(?:\d+|value)", out, re.M))) == cards
    assert max(map(len, out.splitlines())) <= 80
    assert ("challenges" in out) == (edition in ("classic", "flip", "flex"))


@pytest.mark.parametrize(
    ("edition", "sentence"),
    [
        ("classic", "Seat 2: total 190 (+48)."),
        ("flip", "Zoë challenges Ada: it was no bluff. The hand: Pink 8, Teal 7, Teal 2."),
        ("attack", "presses the launcher: nothing."),
        ("all-wild", "wins the match!"),
    ],
)
def test_replay_tells_the_game(capsys, edition, sentence):
    status, out, _ = called(capsys, "replay", FROZEN / f"{edition}.jsonl", "--verify")
    assert status == 0
    assert sentence in " ".join(out.split())
    assert out.splitlines()[-1].startswith("Verified")
    assert max(map(len, out.splitlines())) <= 80


def test_replay_of_a_cut_off_record_says_so(capsys, tmp_path):
    file = tmp_path / "cut.jsonl"
    file.write_text("\n".join((FROZEN / "flip.jsonl").read_text().splitlines()[:7])[:-30])
    status, out, _ = called(capsys, "replay", file, "--verify")
    assert status == 0
    assert "3. Ada keeps the card.\nThe round is not finished." in out
    assert "cut off at line 7" in out


def test_a_record_that_breaks_the_rules_is_shown_but_does_not_verify(capsys, tmp_path):
    file = tmp_path / "old.jsonl"
    text = (FROZEN / "flip.jsonl").read_text()
    file.write_text(text.replace('"after_draw":"play"', '"after_draw":"pass"'))
    assert called(capsys, "replay", file)[0] == 0
    status, out, err = called(capsys, "replay", file, "--verify")
    assert (status, "Verified" in out) == (2, False)
    assert "Line 5: Move 2 ('draw') of round 1 does not verify" in err


def test_names_stay_text_in_any_encoding(tmp_path):
    file = tmp_path / "names.jsonl"
    name = json.dumps("\x1b[2J\u202e\U0001f600")
    file.write_text((FROZEN / "flip.jsonl").read_text().replace('"Ada"', name))
    assert "?[2J?\U0001f600 names yellow." in piped("replay", file)[1]
    assert "?[2J?? names yellow." in piped("replay", file, PYTHONIOENCODING="ascii")[1]


@pytest.mark.parametrize("args", [["rules"], ["play"]])
def test_a_reader_that_stops_early_gets_no_traceback(args):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with started([*COMMAND, *args], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""
