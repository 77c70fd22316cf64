"""`drawfour play` as a process: through a pipe, in a terminal, saved and resumed."""

import os
import select
import signal

import pytest
from cli.running import COMMAND, environment, piped, started

from drawfour.record import Record

QUICK = ["--seed", 1, "--bots", "easy,normal", "--set", "hand_size=3"]


@pytest.mark.parametrize("edition", ["classic", "flip", "attack", "all-wild"])
def test_a_match_through_a_pipe(edition, tmp_path):
    file = tmp_path / "game.jsonl"
    flags = ["--edition", edition, "--set", "target=150", "--record", file]
    status, out, err = piped("play", *QUICK, *flags, typed="1\r\n" * 2000)
    assert (status, err) == (0, "")
    assert " the match!" in out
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


def in_a_terminal(*args, **variables):
    """Plays up to the first prompt and presses Ctrl-C."""
    ours, theirs = pytest.importorskip("pty").openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    with started(
        [*COMMAND, "play", *map(str, args)],
        env=environment(TERM="xterm-256color", **variables),
        # A test runner in the background may have handed down an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **streams,
    ) as process:
        os.close(theirs)
        shown = b""
        while b"\x1b[1m> " not in shown:
            assert select.select([ours], [], [], 60)[0], shown
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        status = process.wait(30)
    os.close(ours)
    return status, shown.decode()


def test_ctrl_c_ends_cleanly_and_saves_and_no_color_is_honoured(tmp_path):
    status, shown = in_a_terminal(*QUICK, "--record", tmp_path / "game.jsonl")
    assert (status, "48;5;" in shown) == (130, True)
    Record.load(tmp_path / "game.jsonl").verify()
    status, shown = in_a_terminal(*QUICK, NO_COLOR="1")
    assert (status, "48;5;" in shown, "Your hand" in shown) == (130, False, True)
