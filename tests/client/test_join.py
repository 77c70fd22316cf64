"""`drawfour join`, as a process at a real table."""

import os
import re
import subprocess

import pytest
from cli.running import COMMAND, in_a_terminal, piped, started

from drawfour.client import join


def test_a_host_deals_and_plays_a_round_through_a_pipe(new_table):
    link, token = new_table(edition="all-wild", opening="ignore", settings={"hints": True})
    typed = "rules\nsay [red]hi\nstart\nhint\ndrwa\npass\n" + "1\n" * 60 + "quit\n"
    status, out, err = piped("join", link, f"--token={token}", typed=typed)
    assert (status, err) == (0, "")
    for words in "At the table: Host, ", "112 cards", "Host: [red]hi", "Hint: ", " the match!":
        assert words in out
    assert "Did you mean draw?" in out
    assert "You can pass only after drawing." in out
    assert "seat is kept" not in out


def test_the_end_of_input_keeps_the_seat_and_quit_gives_it_up(new_table):
    link, _ = new_table()
    status, out, _ = piped("join", link, "--name", "Zoë")
    assert (status, "Waiting for the host" in out) == (0, True)
    again = re.search(r"To return: drawfour (.*)", out)[1].split()
    assert "Zoë" in piped(*again, typed="quit\n")[1]
    with join(link) as watcher:
        assert "Zoë" not in [player["name"] for player in watcher.about["players"]]
    status, out, err = piped(*again)
    assert (status, out) == (2, "")
    assert err.startswith("drawfour: ")


def test_a_guest_and_a_watcher_follow_the_match_to_its_end(server, new_table):
    link, token = new_table(bots=[], rulebook="official", voluntary_draw=False)
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        started([*COMMAND, "join", link, "--name=Ada"], **streams) as guest,
        started([*COMMAND, "join", link, "--watch"], **streams) as watcher,
    ):
        guest.stdin.write("1\n" * 5000)
        guest.stdin.flush()
        assert "Try help" in guest.stdout.readline()
        assert "Try help" in watcher.stdout.readline()
        with join(link, token=token) as host:
            host.send("start")
            for view in host.views(timeout=30):
                if view.winner is not None:
                    break
                if view.turn == 0:
                    host.move(view.moves[0])
        played, watched = (process.communicate(timeout=30)[0] for process in (guest, watcher))
    assert (guest.returncode, watcher.returncode) == (0, 0)
    assert f"{host.names[view.winner]} wins the match!" in watched
    assert " the match!" in played
    assert "Your hand" not in watched


@pytest.mark.parametrize(("keys", "status"), [("\x03", 130), ("quit\r", 0)])
def test_news_does_not_spoil_a_half_typed_line_and_the_terminal_is_left_as_found(
    new_table, keys, status
):
    termios = pytest.importorskip("termios")
    link, token = new_table()
    with in_a_terminal("join", link, "--name=Ada") as terminal, join(link, token=token) as host:
        terminal.wait_for("(random)")
        terminal.type_at_prompt("say good")
        host.send("chat", text="hello")
        terminal.wait_for("Host: hello")
        os.write(terminal.line, b" game\r")
        terminal.wait_for("Ada: good game")
        terminal.type_at_prompt(keys)
        assert terminal.process.wait(60) == status
        assert termios.tcgetattr(terminal.line)[3] & termios.ECHO
