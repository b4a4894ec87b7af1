"""However Tossup is stopped, a bot's save that has begun gets time to end."""

import json
import os
import signal
from contextlib import suppress
from subprocess import DEVNULL, Popen

import pytest

from bots import (
    LOOPS,
    SWALLOWS_CTRL_C,
    TELLS_ITS_ID,
    always,
    is_running,
    started_process,
    wait_until,
    write_bots,
)
from support import TOSSUP, finish, on_terminal, posix_only, start

pytestmark = [posix_only, pytest.mark.usefixtures("with_and_without_fork")]
# This bot tells its id in its first move, or once its save has emptied the file.
REWRITES = """\
import atexit, os, sys, time
@atexit.register
def save():
    with open("memory.txt", "w") as file:
        {in_the_save}
        while not os.path.exists("go"): time.sleep(0.01)
        time.sleep(0.5)  # Long enough for any check on Tossup to come round.
        print("saving"); print("saving", file=sys.stderr)
        open("log.txt", "w").close()  # Tossup is told of each file that a bot opens.
        file.write("new")
def move(mine, theirs):
    if not mine: {in_a_move}
    return 0
"""
TELLS_IN_THE_SAVE = REWRITES.format(in_the_save=TELLS_ITS_ID, in_a_move="pass")
TELLS_IN_A_MOVE = REWRITES.format(in_the_save="pass", in_a_move=TELLS_ITS_ID)
TELLS_IN_BOTH = REWRITES.format(in_the_save=TELLS_ITS_ID, in_a_move=TELLS_ITS_ID)
TOURNAMENT, GAME = "tournament . --rounds 1e8", "rps --plain --opponent a.py"


@pytest.fixture
def memory(here):
    file = here / "memory.txt"
    file.write_text("old")
    return file


@pytest.fixture
def _patient(with_times, with_and_without_fork):  # `fork` must go before Tossup is imported.
    with_times(move=60, save_alone=300, one_request=60)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("SIGHUP", "SIGHUP"),
        ("SIGTERM", "SIGTERM"),
        ("SIGQUIT", "SIGQUIT"),
        ("SIGTERM", "SIGHUP"),
        ("SIGINT", "SIGHUP"),
        ("SIGINT", "SIGINT"),
        ("SIGTERM", "SIGINT"),
    ],
)
@pytest.mark.parametrize("command", [TOURNAMENT, GAME])
@pytest.mark.usefixtures("_patient")
def test_a_second_signal_soon_after_is_the_same_request(command, first, second, memory, here):
    write_bots(here, a=TELLS_IN_BOTH, b=always(0))
    terminal = on_terminal(command)
    for name in first, second:
        started_process(here)
        terminal.kill(signal.Signals[name])
    (here / "go").touch()
    assert (finish(terminal)[0], memory.read_text()) == (130, "new")


@pytest.mark.parametrize("command", [TOURNAMENT, GAME])
@pytest.mark.usefixtures("_patient")
def test_ctrl_c_after_a_signal_still_ends_a_save(command, memory, with_times, here):
    with_times(one_request=0)
    write_bots(here, a=TELLS_IN_BOTH, b=always(0))
    terminal = on_terminal(command)
    for each in signal.SIGTERM, signal.SIGINT:
        bot = started_process(here)
        terminal.kill(each)
    status, shown = finish(terminal)
    assert (status, "was killed" in shown) == (130, False)
    wait_until(lambda: not is_running(bot))


@pytest.mark.parametrize("first", ["SIGINT", "SIGHUP"])
@pytest.mark.parametrize("command", [TOURNAMENT, GAME])
@pytest.mark.usefixtures("_patient")
def test_a_closed_window_never_hurries_a_save(command, first, memory, with_times, here):
    with_times(one_request=0)
    write_bots(here, a=TELLS_IN_BOTH, b=always(0))
    terminal = on_terminal(command)
    for name in first, "SIGHUP":
        started_process(here)
        terminal.kill(signal.Signals[name])
    (here / "go").touch()
    status, shown = finish(terminal)
    assert (status, "saving" in shown, memory.read_text()) == (130, True, "new")


@pytest.mark.parametrize("command", [TOURNAMENT, GAME])
@pytest.mark.usefixtures("_patient")
def test_one_ctrl_c_that_arrives_twice_with_no_terminal_cuts_no_save(command, memory, here):
    write_bots(here, a=TELLS_IN_BOTH, b=always(0))
    with start(command) as process:
        for _ in range(2):
            started_process(here)
            process.send_signal(signal.SIGINT)
        (here / "go").touch()
        process.communicate(timeout=60)
    assert (process.returncode, memory.read_text()) == (130, "new")


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGQUIT"])
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_a_later_signal_ends_a_tournament_whose_output_is_stuck(stream, stop, here):
    reading_end, writing_end = os.pipe()
    os.set_blocking(writing_end, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing_end, b"x")
    os.set_blocking(writing_end, True)
    write_bots(here, a=f"print('loading')\n{LOOPS}", b=always(0))
    streams = {"stdout": DEVNULL, "stderr": DEVNULL, stream: writing_end}
    with Popen([TOSSUP, "tournament", ".", "--time-limit", "1e5"], **streams) as process:
        try:
            bot = started_process(here)
            wait_until(lambda: process.send_signal(signal.Signals[stop]) or process.poll())
        finally:
            process.kill()
            os.close(reading_end)
            os.close(writing_end)
    assert process.returncode == 130
    wait_until(lambda: not is_running(bot))


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP", "SIGQUIT"])
@pytest.mark.parametrize(("saver", "other"), ["ab", "ba"])
@pytest.mark.usefixtures("_patient")
def test_a_tournament_with_no_terminal_takes_a_signal_as_ctrl_c(saver, other, stop, memory, here):
    write_bots(here, **{saver: TELLS_IN_BOTH, other: always(0)})
    with start(f"{TOURNAMENT} --json") as process:
        for _ in range(2):  # `timeout` sends its signal twice.
            started_process(here)
            process.send_signal(signal.Signals[stop])
        (here / "go").touch()
        out, _ = process.communicate(timeout=60)
    assert (process.returncode, memory.read_text()) == (130, "new")
    assert json.loads(out)["standings"][0]["note"] == "Incomplete: 0 of 1 matches."


@pytest.mark.parametrize("stop", ["SIGINT", "SIGHUP"])
def test_a_game_waits_for_a_save_that_a_first_signal_finds_under_way(stop, memory, here):
    write_bots(here, a=TELLS_IN_THE_SAVE)
    terminal = on_terminal(GAME)
    terminal.send("p\nn\n")
    started_process(here)
    terminal.kill(signal.Signals[stop])
    (here / "go").touch()
    assert (finish(terminal)[0], memory.read_text()) == (130, "new")


@pytest.mark.parametrize("command", ["tournament . --rounds 1", GAME])
@pytest.mark.usefixtures("_patient")
def test_a_save_goes_on_after_tossup_is_killed(command, memory, here):
    write_bots(here, a=TELLS_IN_THE_SAVE, b=always(0))
    with start(command) as process:
        process.stdin.close()
        bot = started_process(here)
        process.kill()
    (here / "go").touch()
    wait_until(lambda: not is_running(bot))
    assert memory.read_text() == "new"


@pytest.mark.parametrize("command", [TOURNAMENT, GAME])
@pytest.mark.usefixtures("_patient")
def test_a_kill_in_mid_match_leaves_a_whole_file(command, memory, here):
    write_bots(here, a=TELLS_IN_A_MOVE, b=always(0))
    (here / "go").touch()
    with start(command) as process:
        bot = started_process(here)
        process.kill()
    wait_until(lambda: not is_running(bot))
    assert memory.read_text() == "new"


@pytest.mark.parametrize("command", [TOURNAMENT, GAME, "rps --opponent a.py"])
@pytest.mark.usefixtures("_patient")
def test_a_closed_window_leaves_a_whole_file(command, memory, here):
    write_bots(here, a=TELLS_IN_A_MOVE, b=always(0))
    (here / "go").touch()
    terminal = on_terminal(command)
    bot = started_process(here)
    terminal.ptyproc.fileobj.close()
    terminal.wait()
    wait_until(lambda: not is_running(bot))
    assert memory.read_text() == "new"


@pytest.mark.parametrize(
    ("source", "limit"), [(LOOPS, 300), (SWALLOWS_CTRL_C, 1)], ids=["loops", "swallows"]
)
def test_a_thinking_bot_ends_at_the_interrupt_or_else_at_the_limit(source, limit, with_times, here):
    with_times(save_alone=limit)
    write_bots(here, a=source, b=always(0))
    with start("tournament . --time-limit 1e5") as process:
        bot = started_process(here)
        process.kill()
    wait_until(lambda: not is_running(bot))


def test_a_save_that_never_ends_does_not_outlive_tossup_for_long(memory, here):
    write_bots(here, a=TELLS_IN_THE_SAVE, b=always(0))
    with start("tournament . --rounds 1 --time-limit 1e5") as process:
        bot = started_process(here)
        process.kill()
    wait_until(lambda: not is_running(bot))
    assert memory.read_text() == ""
