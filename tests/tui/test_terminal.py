"""The installed command on the full screen, in a pseudo-terminal."""

import io
import os
import re
import signal

import pytest

from support import finish, on_terminal, run_json

termios = pytest.importorskip("termios")

ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


def play_doubles(arguments="", env=None):
    terminal = on_terminal(f"doubles --rolls 1,3,4,5,5 {arguments}", env)
    terminal.logfile_read = io.StringIO()
    terminal.expect("House rules")
    terminal.send("\r")
    terminal.expect("Your total is 2 points")
    return terminal


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)])
def test_a_visit_leaves_the_terminal_as_it_was_with_the_results(key, status):
    terminal = on_terminal("--rolls 1,3,4,5,5")
    terminal.expect_exact(ENTER_FULL_SCREEN)
    terminal.expect("pseudonym")
    os.write(terminal.child_fd, b"\xe9\xe9\x7f\x7f")  # Latin-1, which would crash Textual; erased.
    for keys, awaited in [
        ("Zoë", "Zoë"),
        ("\r", "My first"),
        ("1", "House rules"),
        ("\r", "two 5s"),
    ]:
        terminal.send(keys)
        terminal.expect(awaited)
    terminal.send(key)
    terminal.expect_exact(LEAVE_FULL_SCREEN)
    terminal.expect("Zoë, doubles: 2 points in 1 turn")
    modes = termios.tcgetattr(terminal.child_fd)[3]
    assert modes & termios.ECHO
    assert modes & termios.ICANON
    assert finish(terminal)[0] == status
    assert run_json("history")[0]["score"] == 2


def test_a_kill_restores_the_terminal_too():
    terminal = play_doubles("--fast")
    terminal.kill(signal.SIGTERM)
    status, printed = finish(terminal)
    assert status == 130
    assert "2 points in 1 turn" in printed.split(LEAVE_FULL_SCREEN)[1]


def test_rolls_that_run_out():
    terminal = play_doubles("--fast")
    terminal.send("\r")
    status, printed = finish(terminal)
    assert status == 2
    assert re.search(r"(?s)2 points in 1 turn.*--rolls ran out", printed)


@pytest.mark.parametrize("env", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C", "PYTHONUTF8": "1"}])
def test_ascii_where_the_encoding_lacks_the_glyphs(env):
    terminal = play_doubles("--fast --name Zoë", env)
    terminal.send("q")
    finish(terminal)
    shown = terminal.logfile_read.getvalue()
    assert "| o   o |" in shown
    assert "#   o   #" in shown
    assert not re.search(r"\\[ux][0-9a-f]{2}", shown)


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}])
def test_only_the_terminals_own_colours_and_none_on_request(env):
    terminal = play_doubles("--fast", env)
    terminal.send("q")
    finish(terminal)
    styles = re.findall(r"\x1b\[([\d;]+)m", terminal.logfile_read.getvalue())
    codes = {int(code) for style in styles for code in style.split(";")}
    assert codes - {0, 1, 2, 7, 39, 49} == (set() if env else {31, 32, 36})
