"""However a thinking bot is ended, it gets KeyboardInterrupt first, and then saves its data."""

import gzip
import shelve
import shutil
import signal

import pexpect
import pytest

from bots import (
    SWALLOWS_CTRL_C,
    TELLS_ITS_ID,
    always,
    is_running,
    started_process,
    wait_until,
    write_bots,
)
from support import TOSSUP, finish, on_terminal, posix_only, run, run_json, start

pytestmark = posix_only
# This bot adds to a shelf and rewrites two gzip files, one of them in a local variable.
KEEPS_FILES_OPEN = f"""\
import gzip, os, shelve, time
def rewrite(name):
    earlier = gzip.open(name).read()
    file = gzip.GzipFile(fileobj=open(name, "wb"))
    file.write(earlier + b" new")
    return file
shelf, log = shelve.open("memory"), rewrite("global.gz")
def move():
    shelf["seen"] = shelf["seen"] + ["new"]
    other_log = rewrite("local.gz")
    {TELLS_ITS_ID}
    {{thinking}}
"""
SLEEPS = KEEPS_FILES_OPEN.format(thinking="time.sleep(600)")
NEVER_ENDING_POWER = "9 ** 9 ** 9 ** int(2)"
TOURNAMENT = "tournament a.py b.py --time-limit 1e5"
PLAIN, FULL_SCREEN = "rps --plain --opponent a.py", "rps --opponent a.py"


@pytest.fixture
def is_all_kept(here, with_times):
    """Save the data of an earlier run. Return a function that checks that it has been added to."""
    with_times(reaction=60, save_alone=60)
    write_bots(here, a=SLEEPS, b=always(0))
    with shelve.open("memory") as shelf:
        shelf["seen"] = ["old"]
    logs = here / "global.gz", here / "local.gz"
    for log in logs:
        log.write_bytes(gzip.compress(b"old"))

    def check():
        with shelve.open("memory") as shelf:
            assert shelf["seen"] == ["old", "new"]
        return [gzip.decompress(log.read_bytes()) for log in logs] == [b"old new"] * 2

    return check


def stop(terminal, way):
    if way == "a closed window":
        terminal.ptyproc.fileobj.close()
        terminal.wait()
        return
    if way.startswith("SIG"):
        terminal.kill(signal.Signals[way])
    elif way == "Esc":
        terminal.send("\x1b")
        terminal.expect("Choose a game")
        terminal.send("q")
    else:
        terminal.send({"Ctrl-C": "\x03", "q": "q"}[way])
    finish(terminal)


ANYWHERE = "Ctrl-C", "SIGTERM", "SIGKILL", "a closed window"
ENDINGS = [(command, way) for command in (TOURNAMENT, PLAIN, FULL_SCREEN) for way in ANYWHERE]
ENDINGS += [(FULL_SCREEN, "q"), (FULL_SCREEN, "Esc")]


@pytest.mark.parametrize(("command", "way"), ENDINGS)
@pytest.mark.usefixtures("with_and_without_fork")
def test_a_thinking_bot_keeps_its_data(command, way, is_all_kept, here):
    terminal = on_terminal(command)
    bot = started_process(here)
    stop(terminal, way)
    wait_until(lambda: not is_running(bot))
    assert is_all_kept()


@pytest.mark.skipif(not shutil.which("timeout"), reason="needs the command timeout")
def test_a_thinking_bot_keeps_its_data_under_timeout(is_all_kept, with_times, here):
    with_times(one_request=60)
    terminal = pexpect.spawn("timeout", ["600", TOSSUP, *TOURNAMENT.split()], encoding="utf-8")
    started_process(here)
    terminal.sendintr()
    assert (finish(terminal)[0], is_all_kept()) == (130, True)


@pytest.mark.parametrize("seats", ["a.py b.py", "b.py a.py"])
@pytest.mark.usefixtures("with_and_without_fork")
def test_a_late_bot_keeps_its_data_and_is_told_its_line(seats, is_all_kept):
    (forfeit,) = run_json(f"tournament {seats} --time-limit 2")["forfeits"]
    assert forfeit["cause"].startswith("it took more than 2 s to load or to move (a.py, line 12).")
    assert is_all_kept()


def test_a_late_bot_forfeits_even_if_it_then_finishes_its_move(with_times, here):
    with_times(move=60)
    write_bots(here, a="import time\ndef move():\n    time.sleep(3)\n    return 1", b=always(0))
    data = run_json("tournament . --rounds 1 --time-limit 1")
    assert [(each["name"], each["score"]) for each in data["standings"]] == [("b", 1), ("a", -1)]


def test_a_bot_that_fails_keeps_its_data(is_all_kept, here):
    write_bots(here, a=KEEPS_FILES_OPEN.format(thinking="1 / 0"))
    assert (len(run_json(TOURNAMENT)["forfeits"]), is_all_kept()) == (1, True)


@pytest.mark.parametrize("way", ["Ctrl-C", "SIGKILL"])
@pytest.mark.parametrize(
    "thinking",
    [
        NEVER_ENDING_POWER,
        "os.system('sleep 600')",
        "try: time.sleep(600)\n    except KeyboardInterrupt: other_log.close(); return 0",
    ],
    ids=["one long operation", "another program", "catches it and moves"],
)
def test_the_interrupt_reaches_a_bot_as_ctrl_c_would(thinking, way, is_all_kept, here):
    write_bots(here, a=KEEPS_FILES_OPEN.format(thinking=thinking))
    terminal = on_terminal(TOURNAMENT)
    bot = started_process(here)
    stop(terminal, way)
    wait_until(lambda: not is_running(bot))
    assert is_all_kept()


@pytest.mark.parametrize(
    ("command", "way"), [(TOURNAMENT, "Ctrl-C"), (PLAIN, "SIGKILL"), (FULL_SCREEN, "q")]
)
def test_a_bot_that_swallows_the_interrupt_is_killed(command, way, here):
    write_bots(here, a=f"import atexit; atexit.register(open, 'saved', 'w')\n{SWALLOWS_CTRL_C}")
    write_bots(here, b=always(0))
    terminal = on_terminal(command)
    bot = started_process(here)
    stop(terminal, way)
    wait_until(lambda: not is_running(bot))
    assert not (here / "saved").exists()


@pytest.mark.usefixtures("with_and_without_fork")
def test_an_interrupt_that_comes_late_never_lands_in_a_save(here):
    interrupts_its_save = """\
import atexit, os, signal
@atexit.register
def save():
    signal.raise_signal(signal.SIGINT)
    open("saved", "w").close()
"""
    write_bots(here, a=interrupts_its_save + always(0), b=always(0))
    assert (run("tournament . --rounds 1").err, (here / "saved").exists()) == ("", True)


def test_a_bot_that_finishes_its_move_in_time_is_not_interrupted(with_times, here):
    with_times(move=60)
    moves_after_go = f"""\
import os, time
def move():
    {TELLS_ITS_ID}
    while not os.path.exists("go"): time.sleep(0.01)
    time.sleep(0.3)
    print("finished")
    return 0
"""
    write_bots(here, a=moves_after_go, b=always(0))
    with start(TOURNAMENT) as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        (here / "go").touch()
        assert process.communicate(timeout=60)[1].startswith("[a against b]\nfinished\n")
