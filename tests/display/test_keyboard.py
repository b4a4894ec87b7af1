"""Line editing and secret answers, in a pseudo-terminal."""

import io
import os
import signal

import pytest

from support import finish, on_terminal, posix_only, read_until, run, start

LEFT, UP, BACKSPACE = "\x1b[D", "\x1b[A", "\x7f"
TWO_SECRETS = """
from tossup.display.signals import run
from tossup.display.streams import say
from tossup.games.table import find
from tossup.display.asking import ask
from tossup.display.keyboard import unechoed

def move(text):
    return find("rps")._read_move(text)

def program():
    try:
        with unechoed():
            moves = [ask(question, move, secret=True) for question in ("First?", "Second?")]
        say(str(moves))
        say(ask("Name?", str))
    except EOFError:
        pass
    finally:
        say("Over")

raise SystemExit(run(program))
"""


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (f"Aa{LEFT}d", "Ada"),
        (f"山田{BACKSPACE}本{LEFT}{LEFT}小", "小山本"),
    ],
)
def test_the_line_read_is_the_line_as_edited(keys, name):
    pytest.importorskip("readline")
    terminal = on_terminal("--plain", {"LC_ALL": "C.UTF-8"})
    terminal.expect_exact("\n> ")
    terminal.sendline(keys)
    terminal.expect("Playing as (.*?)\\.")
    assert terminal.match[1] == name
    terminal.sendline("q")
    assert finish(terminal)[0] == 0


def test_a_name_shows_as_typed_in_the_c_locale():
    terminal = on_terminal("--plain", {"LC_ALL": "C", "INPUTRC": os.devnull})
    terminal.expect_exact("\n> ")
    terminal.send("Zoë\rq\r")
    assert finish(terminal)[1].startswith("Zoë\r\n")


@pytest.mark.parametrize(("key", "status"), [(b"\x03", 130), (b"\x04", 0)])
@pytest.mark.parametrize("awaited", ["pseudonym", "\n> "])
def test_a_stop_that_comes_at_once_is_not_missed(awaited, key, status):
    for _ in range(10):
        terminal = on_terminal("--plain --no-save")
        terminal.delayafterread = None
        terminal.expect_exact(awaited)
        os.write(terminal.child_fd, key)
        assert finish(terminal)[0] == status


def test_secrets_are_neither_shown_nor_recalled():
    terminal = on_terminal(["-c", TWO_SECRETS])
    terminal.logfile_read = io.StringIO()
    terminal.expect_exact("First?")
    assert not terminal.getecho()
    terminal.send("\x1aROCKS\rPAPER\rSCISSORS\r")
    terminal.expect_exact("[1, 2]")
    terminal.expect_exact("\n> ")
    terminal.sendline(f"{UP}{UP}Ada")
    assert finish(terminal)[1].count("Ada") == 2
    shown = terminal.logfile_read.getvalue()
    assert "Please type" in shown
    assert not any(secret in shown for secret in ["ROCK", "PAPER", "SCISSORS"])


@pytest.mark.parametrize("stop", ["\x03", "\x04", "\x1c", "SIGTERM", "SIGHUP"])
def test_the_echo_comes_back_however_a_secret_ends(stop):
    terminal = on_terminal(["-c", TWO_SECRETS])
    terminal.expect_exact("First?")
    terminal.sendline("r")
    terminal.expect_exact("Second?")
    assert not terminal.getecho()
    terminal.kill(getattr(signal, stop)) if stop.startswith("SIG") else terminal.send(stop)
    terminal.expect("Over")
    assert terminal.getecho()
    assert finish(terminal)[0] == (0 if stop == "\x04" else 130)


# A second thread takes the signal, so the read is not interrupted. That is the same state as when
# a signal lands between the prompt and the read.
UNINTERRUPTED = """
import builtins, signal, sys, threading
from tossup.display.asking import ask
from tossup.display.signals import run

threading.Thread(target=threading.Event().wait, daemon=True).start()
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGTERM])
if "notebook" in sys.argv:
    builtins.input = lambda prompt: print(prompt, end="", flush=True) or sys.stdin.readline()
raise SystemExit(run(lambda: ask("Move?", str, secret="secret" in sys.argv)))
"""


@pytest.mark.parametrize("way", ["edited", "unedited", "secret", "notebook"])
def test_a_signal_that_misses_the_read_is_still_obeyed(way):
    terminal = on_terminal(["-c", UNINTERRUPTED, way], {"LC_ALL": "C"} if way == "unedited" else {})
    terminal.expect_exact("\n> ")
    terminal.kill(signal.SIGTERM)
    assert finish(terminal)[0] == 130


@posix_only
def test_a_ctrl_c_that_misses_the_read_of_a_pipe_is_still_obeyed():
    with start(["-c", UNINTERRUPTED]) as process:
        read_until(process, "Move?")
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 130


def test_a_signal_during_the_import_of_the_line_editor_is_not_lost(at_start_up):
    pytest.importorskip("readline")
    # Python ignores an exception in `__del__`, as it does in the callbacks that end each import.
    at_start_up("""
import signal, sys
class Finalised:
    def __del__(self): signal.raise_signal(signal.SIGTERM)
sys.addaudithook(lambda event, about: event == "import" and about[0] == "readline" and Finalised())
""")
    assert finish(on_terminal("--plain", {"LC_ALL": "C.UTF-8"}))[0] == 130


def test_one_secret_hides_itself():
    terminal = on_terminal(["-c", TWO_SECRETS.replace("with unechoed()", "if True")])
    terminal.expect_exact("First?")
    assert not terminal.getecho()
    terminal.sendeof()
    assert finish(terminal)[0] == 0


def test_a_pipe_answers_a_secret_as_usual():
    assert run(["-c", TWO_SECRETS], "p\ns\nAda\n").lines[2:] == ["[1, 2]", "Name?", "Ada", "Over"]


def test_input_runs_no_python_code_in_which_it_would_ignore_ctrl_c():
    program = """
import io, sys
from tossup.display.streams import forgiving_standard_error
sys.stdin = io.StringIO("answer")
with forgiving_standard_error():
    sys.setprofile(lambda frame, event, _: event == "call" and print(frame.f_code.co_name))
    input()
    sys.setprofile(None)
"""
    assert run(["-c", program]) == (0, "", "")
