"""`drawfour play` as a process: through a pipe, in a terminal, saved and resumed."""

import pytest
from cli.running import in_a_terminal, piped

from drawfour.engine import EDITIONS
from drawfour.record import Record

QUICK = ["--seed", 1, "--bots", "easy,normal", "--set", "hand_size=3"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_match_through_a_pipe(edition, tmp_path):
    file = tmp_path / "game.jsonl"
    flags = ["--edition", edition, "--set", "target=150", "--record", file]
    status, out, err = piped("play", *QUICK, *flags, typed="1\r\n" * 2000)
    assert (status, err) == (0, "")
    assert " the match!" in out
    assert "@1 Ada (easy)" in out
    assert "\x1b" not in out
    assert max(map(len, out.splitlines()[:-1])) <= 80
    record = Record.load(file)
    record.verify()
    assert record.resume().winner is not None
    assert record.rounds[-1].bots == [None, "easy", "normal"]


def test_a_saved_game_is_carried_on_and_never_overwritten(tmp_path):
    file = tmp_path / "game.jsonl"
    assert "play --resume" in piped("play", "--seed", 1, "--record", file, typed="draw\nquit\n")[1]
    saved = file.read_text()
    status, _, err = piped("play", "--record", file)
    assert (status, file.read_text()) == (2, saved)
    assert "exists" in err

    file.write_text(saved + '{"seat":0,"mo', encoding="utf-16")
    status, out, _ = piped("play", "--resume", file, typed="draw\n")
    assert (status, "cut off" in out) == (0, True)
    assert file.read_text().startswith(saved)
    (recorded,) = Record.load(file).rounds
    assert [step["move"] for step in recorded.steps[1:] if step["seat"] == 0].count("draw") == 2


def test_input_that_is_not_text_and_a_terminal_without_unicode():
    typed = b"\xff\xfe\0\n" + b"x" * 9000 + b"\n"
    status, out, err = piped("play", *QUICK, typed=typed, PYTHONIOENCODING="ascii")
    assert (status, err, out.count("is not a move")) == (0, "", 2)


def test_ctrl_c_ends_cleanly_and_saves_and_no_color_is_honoured(tmp_path):
    for variables in {}, {"NO_COLOR": "1"}:
        file = tmp_path / f"game{len(variables)}.jsonl"
        with in_a_terminal("play", *QUICK, "--record", file, **variables) as terminal:
            terminal.type_at_prompt("\x03")
            assert terminal.process.wait(60) == 130
        assert ("48;5;" in terminal.shown) == (not variables)
        Record.load(file).verify()


def test_a_line_can_be_edited_and_called_back_and_keeps_its_accents():
    with in_a_terminal("play", *QUICK) as terminal:
        terminal.type_at_prompt("oë\x1b[D\x1b[DZ\r")
        terminal.wait_for("'Zoë' is not a move")
        terminal.type_at_prompt("\x1b[A\x7fe\r")
        terminal.wait_for("'Zoe' is not a move")
        terminal.type_at_prompt("\x04")
        assert terminal.process.wait(60) == 0
    assert "\x1b[6n" not in terminal.shown
