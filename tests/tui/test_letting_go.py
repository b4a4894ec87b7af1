"""However a command is stopped, it ends and leaves the terminal as it found it."""

import io
import os
import re
import signal
import subprocess

import pytest
from pexpect.fdpexpect import fdspawn

from support import command, finish, on_terminal, run_json

termios = pytest.importorskip("termios")

HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"
ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
DOUBLES = "doubles --rolls 5,5 --fast"


def wait_for(screen, awaited):
    fdspawn(screen, timeout=60).expect_exact(awaited.encode())


@pytest.fixture
def window():
    """Start the command on a terminal that does not control it, so that no SIGHUP comes."""
    outside, inside = os.openpty()
    termios.tcsetwinsize(inside, (24, 80))
    screen, started = os.fdopen(outside, "r+b", buffering=0), []

    def open_with(arguments, awaited, **more):
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], inside)
        started.append(subprocess.Popen(command(arguments), **streams | more))
        os.close(inside)
        wait_for(screen, awaited)
        return started[0], screen

    yield open_with
    screen.close()
    started[0].kill()
    started[0].wait()


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "SIGQUIT"])
@pytest.mark.parametrize(
    ("arguments", "awaited", "closing"),
    [
        (DOUBLES, "House rules", "No games played."),
        ("--plain", "\n> ", "No games played."),
        ("simulate doubles --turns 1e12", "Rolling", "Simulated doubles"),
    ],
)
def test_a_signal_is_like_ctrl_c(arguments, awaited, closing, stop):
    terminal = on_terminal(arguments)
    terminal.logfile_read = io.StringIO()
    terminal.expect_exact(awaited)
    terminal.kill(getattr(signal, stop))
    terminal.expect_exact(closing)
    modes, shown = termios.tcgetattr(terminal.child_fd)[3], terminal.logfile_read.getvalue()
    assert modes & termios.ECHO
    assert modes & termios.ICANON
    assert shown.rfind(HIDE_CURSOR) <= shown.rfind(SHOW_CURSOR)
    assert shown.rfind(ENTER_FULL_SCREEN) <= shown.rfind(LEAVE_FULL_SCREEN)
    assert finish(terminal)[0] == 130


def test_a_terminal_that_closes_without_a_signal_ends_the_full_screen(window):
    process, screen = window(DOUBLES, "House rules")
    screen.close()
    assert process.wait(timeout=30) == 130


def test_a_terminal_that_closes_without_a_signal_ends_plain_play(window):
    process, screen = window("--plain", "\n> ", stderr=subprocess.PIPE)
    screen.close()
    complaint = process.communicate(timeout=30)[1].decode()
    assert (process.returncode, complaint) == (
        1,
        "tossup: cannot read or write: Input/output error\n",
    )


def test_a_terminal_that_closes_keeps_the_turns_played():
    terminal = on_terminal(DOUBLES)
    terminal.expect("House rules")
    terminal.send("\r")
    terminal.expect("Your total is 10 points")
    terminal.ptyproc.fileobj.close()
    terminal.wait()
    assert run_json("history")[0]["score"] == 10


@pytest.mark.parametrize(("arguments", "awaited"), [(DOUBLES, "House rules"), ("--plain", "\n> ")])
def test_a_kill_works_where_ctrl_c_is_ignored(window, arguments, awaited):
    process, screen = window(
        arguments, awaited, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN)
    )
    process.terminate()
    wait_for(screen, "No games played.")
    assert termios.tcgetattr(screen)[3] & termios.ECHO
    assert process.wait(timeout=30) == 130


# The signal lands while the screen is drawn, where Textual may be holding a lock.
SIGNAL_WHILE_DRAWING = """
import signal, sys
from tossup.__main__ import main
from tossup.tui.setup import SetupPage

def draw(*_):
    try:
        signal.raise_signal(signal.SIGTERM)
    except KeyboardInterrupt:
        print("Cut short", file=sys.__stdout__, flush=True)
        raise
    return []

if sys.argv.pop() == "ignored":
    signal.signal(signal.SIGINT, signal.SIG_IGN)
SetupPage.draw = draw
sys.exit(main())
"""


@pytest.mark.parametrize("ctrl_c", ["ignored", "obeyed"])
def test_a_signal_never_cuts_the_drawing_of_the_screen_short(ctrl_c):
    status, shown = finish(on_terminal(["-c", SIGNAL_WHILE_DRAWING, "doubles", ctrl_c]))
    assert (status, "Cut short" in shown) == (130, False)
    assert shown.split(LEAVE_FULL_SCREEN)[-1].count("No games played.") == 1
    assert not re.search("Traceback|Warning", shown)


def test_an_ignored_hang_up_stays_ignored(window):
    process, screen = window(
        "--plain", "\n> ", preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)
    )
    process.send_signal(signal.SIGHUP)
    screen.write(b"Ada\nq\n")
    assert process.wait(timeout=30) == 0


def test_the_real_size_counts():
    terminal = on_terminal(DOUBLES, {"COLUMNS": "70", "LINES": "20"})
    assert terminal.expect(["House rules", "too small"]) == 0
    terminal.send("\r")
    assert terminal.expect(["Your total is 10 points", "too small"]) == 0
    terminal.send("q")
    assert finish(terminal)[0] == 0


def test_an_empty_no_color_is_ignored():
    terminal = on_terminal(DOUBLES, {"NO_COLOR": ""})
    terminal.expect("House rules")
    terminal.send("q")
    assert "36" in terminal.before.replace("m", ";").replace("[", ";").split(";")
    finish(terminal)
