"""Play in Jupyter and IDLE, and through pipes from other systems."""

import os
import subprocess
from threading import Timer

import pytest

from bots import always, write_bots
from support import command, read_until, run, start

# Each host's streams as it makes them. What is typed there comes from the test's pipe.
JUPYTER = """
import builtins, getpass, io, sys
pipe, screen = sys.stdin, sys.stdout
class Output(io.TextIOBase):
    def write(self, text): return screen.buffer.write(text.encode())
sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO()), Output()
builtins.input = lambda prompt="": next(pipe).strip()
getpass.getpass = lambda prompt="": "unseen " + input()
"""
IDLE = """
import io, sys
pipe, screen = sys.stdin, sys.stdout
class Shell(io.TextIOBase):
    def isatty(self): return True
    def readline(self, size=-1): return pipe.readline(size)
    def write(self, text): return screen.buffer.write(text.encode())
sys.stdin = sys.stdout = sys.stderr = Shell()
"""
MAIN = "import runpy; runpy.run_module('tossup', run_name='__main__')"
hosts = pytest.mark.parametrize("host", [JUPYTER, IDLE], ids=["Jupyter", "IDLE"])


@hosts
def test_a_host_gets_plain_play(host):
    result = run(["-c", host + MAIN, "rps", "--rolls", "2"], "rock\nn\n")
    assert (result.status, "\x1b" in result.out + result.err) == (0, False)
    assert "You won 1 game(s)." in result.out


@hosts
def test_a_host_gets_the_csv(host):
    run("duel --name Zoë")
    assert run(["-c", host + MAIN, "history", "--csv"]) == run("history --csv")


OFF_THE_MAIN_THREAD = """
from concurrent.futures import ThreadPoolExecutor
from tossup.__main__ import main
raise SystemExit(ThreadPoolExecutor().submit(main).result())
"""


@pytest.mark.parametrize(
    "arguments",
    [
        "tournament . --rounds 5",
        "tournament . --rounds 5 --output marks.csv",
        "rps --opponent a.py",
        "simulate doubles --turns 100",
    ],
)
def test_a_command_runs_off_the_main_thread_as_in_a_jupyter_subshell(arguments, here):
    write_bots(here, a=always(0), b=always(1))
    result = run(["-c", OFF_THE_MAIN_THREAD, *arguments.split(), "--seed", "1"], "p\nn\n")
    (here / "marks.csv").unlink(missing_ok=True)
    assert (result.status, result) == (0, run(f"{arguments} --seed 1", "p\nn\n"))


def test_jupyter_hides_a_secret_in_its_own_way():
    asking = "from tossup.display.asking import ask; print(ask('Move?', str, secret=True))"
    assert run(["-c", JUPYTER + asking], "rock\n").lines == ["Move?", "unseen rock"]


def test_input_from_the_null_device_ends_play():
    done = subprocess.run(command(""), stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, b"No games played.")


@pytest.mark.parametrize("ending", ["\r", "\r\n"])
def test_any_line_end_reads_like_lf(ending):
    typed = "Ada\n5\n\nrock\n\nn\nq\n"
    arguments = "--seed 3 --no-save"
    assert run(arguments, typed.replace("\n", ending)) == run(arguments, typed)


@pytest.mark.parametrize("answers", ["r\n y\n", "r\r y\r", "r\r\n y\r\n", "r\r \ny\r"])
def test_a_conversing_program_is_never_left_waiting(answers):
    with start("rps") as process:
        watchdog = Timer(60, process.kill)
        watchdog.start()
        try:
            read_until(process, "Please choose")
            for answer, reply in zip(answers.split(" "), ["Do you", "Please choose"], strict=True):
                os.write(process.stdin.fileno(), answer.encode())
                assert "Please type" not in read_until(process, reply)
        finally:
            watchdog.cancel()
