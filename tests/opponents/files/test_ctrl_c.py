"""Ctrl-C in a tournament ends a bot that is stuck, and spoils no other bot's data."""

import gzip
import json
import shelve
import signal

import pytest

from bots import (
    LOOPS,
    STUCK_IN_C,
    TELLS_ITS_ID,
    always,
    from_round_2,
    is_running,
    killed,
    started_process,
    wait_until,
    write_bots,
)
from support import finish, on_terminal, posix_only, run, start

pytestmark = [posix_only, pytest.mark.usefixtures("with_and_without_fork")]
STOP = b"^s$"  # The request to save.
# This bot counts its moves in a gzip file and a shelf that it leaves open, and in a plain file.
KEEPS_COUNT = """\
import gzip, shelve
log, shelf = gzip.open(f"{__file__}.gz", "ab"), shelve.open(f"{__file__}.shelf", writeback=True)
witness = open(f"{__file__}.count", "ab", buffering=0)
def move():
    witness.write(b"x")
    log.write(b"x")
    shelf.setdefault("moves", []).append(0)
    return 0
"""
SAVES_AFTER_GO = f"""\
import atexit, os, time
@atexit.register
def save():
    {TELLS_ITS_ID}
    while not os.path.exists("go"): time.sleep(0.01)
    time.sleep(1)  # Longer than a move may take.
    print("x" * 100_000)  # More than a pipe holds.
    open("saved", "w").close()
"""


def moves_counted(folder, name):
    """Return a bot's number of moves, after checking that its three files agree on it."""
    moves = len((folder / f"{name}.py.count").read_bytes())
    with shelve.open(folder / f"{name}.py.shelf") as shelf:
        assert len(shelf["moves"]) == moves
    assert len(gzip.decompress((folder / f"{name}.py.gz").read_bytes())) == moves
    return moves


@pytest.fixture
def ctrl_c_after(at_start_up):
    """Return a function that makes Ctrl-C land just as Tossup has sent or read a certain message.

    `method` belongs to BotProcess. It is interrupted in call `number` of those whose bytes
    match the pattern `message`.
    """

    def arrange(method, message, number):
        at_start_up(f"""
import re, signal, sys
if sys.argv[0] != "-c":  # Not in a bot's process.
    from tossup.opponents.files.process import BotProcess
    def interrupted(self, *sent, usual=BotProcess.{method}, calls=[]):
        read = usual(self, *sent)
        if re.search({message!r}, read or sent[0]):
            calls.append(1)
            if len(calls) == {number}:
                signal.raise_signal(signal.SIGINT)
        return read
    BotProcess.{method} = interrupted
""")

    return arrange


@pytest.fixture
def _patient(with_times, with_and_without_fork):  # `fork` must go before Tossup is imported.
    with_times(move=60)


@pytest.mark.parametrize(
    ("method", "message", "number", "moves"),
    [
        pytest.param("send", b"b.py", 1, [1, 1, 0], id="as both load"),
        pytest.param("send", b"c.py", 1, [4, 3, 1], id="as the second match loads"),
        pytest.param("send", b"a.py", 2, [4, 3, 0], id="before the second side has begun"),
        pytest.param("send", b"\0", 3, [1, 2, 0], id="as a move is asked for"),
        pytest.param("read_line", b"moved", 3, [2, 2, 0], id="as the first side's move is read"),
        pytest.param("read_line", b"moved", 4, [2, 2, 0], id="as the second side's move is read"),
        pytest.param("send", STOP, 1, [3, 3, 0], id="as the first side saves"),
        pytest.param("send", STOP, 4, [6, 3, 3], id="as the second side saves"),
        pytest.param("read_line", b"ended", 1, [3, 3, 0], id="as the end of a save is read"),
    ],
)
@pytest.mark.usefixtures("_patient")
def test_quick_bots_save_wherever_ctrl_c_lands(method, message, number, moves, ctrl_c_after, here):
    ctrl_c_after(method, message, number)
    write_bots(here, a=KEEPS_COUNT, b=KEEPS_COUNT, c=KEEPS_COUNT)
    assert run("tournament . --rounds 3").status == 130
    has_run = {name: (here / f"{name}.py.count").exists() for name in "abc"}
    assert [moves_counted(here, name) if has_run[name] else 0 for name in "abc"] == moves


@pytest.mark.parametrize(
    "moment",
    [("read_line", b"moved", 3), ("read_line", b"moved", 4), ("send", STOP, 1), ("send", STOP, 2)],
)
@pytest.mark.parametrize(("slow", "other"), ["ab", "ba"])
def test_a_slow_save_is_not_taken_for_thinking(slow, other, moment, ctrl_c_after, here):
    ctrl_c_after(*moment)
    write_bots(here, **{slow: SAVES_AFTER_GO + always(0), other: always(0)})
    (here / "go").touch()
    assert (run("tournament . --rounds 2").status, (here / "saved").exists()) == (130, True)


@pytest.mark.parametrize("command", ["tournament . --rounds 1e8", "rps --plain --opponent a.py"])
def test_a_bot_finishes_a_short_move(command, here):
    waits_in_its_first_move = f"""
import os, time
count = move
def move(mine, theirs):
    if not mine:
        time.sleep(0.3)  # By now it has reported its line.
        {TELLS_ITS_ID}
        while not os.path.exists("go"): time.sleep(0.01)
        time.sleep(0.1)
    return count()
"""
    write_bots(here, a=KEEPS_COUNT + waits_in_its_first_move, b=always(0))
    terminal = on_terminal(command)
    started_process(here)
    terminal.sendintr()
    (here / "go").touch()
    assert (finish(terminal)[0], moves_counted(here, "a") > 0) == (130, True)


@pytest.mark.parametrize(("saver", "thinker"), ["ab", "ba"])
@pytest.mark.parametrize("source", [LOOPS, STUCK_IN_C], ids=["loops", "stuck"])
def test_a_thinking_bot_is_ended_while_the_other_side_still_saves(source, saver, thinker, here):
    write_bots(here / saver, mybot=SAVES_AFTER_GO.replace(TELLS_ITS_ID, "") + always(0))
    write_bots(here / thinker, mybot=from_round_2(source))  # By then both sides have loaded.
    with start("tournament . --time-limit 5") as process:
        thinking = started_process(here)
        process.send_signal(signal.SIGINT)
        try:
            wait_until(lambda: not is_running(thinking))
        finally:
            (here / saver / "go").touch()
        process.communicate(timeout=60)
    assert (process.returncode, (here / saver / "saved").exists()) == (130, True)


def test_a_save_that_takes_too_long_gets_its_warning(ctrl_c_after, here):
    ctrl_c_after("read_line", b"moved", 2)
    write_bots(here, a=always(0), b=SAVES_AFTER_GO + always(0))
    result = run("tournament . --time-limit 2 --json")
    assert (result.status, result.err.splitlines()[-1]) == (130, f"tossup: {killed('b', 2)}")


@pytest.mark.parametrize(
    "moment", [("read_line", b"moved", 1), ("read_line", b"moved", 2), ("send", STOP, 1)]
)
def test_a_second_ctrl_c_ends_every_bot(moment, ctrl_c_after, with_times, here):
    with_times(one_request=0)
    ctrl_c_after(*moment)
    write_bots(here, a=SAVES_AFTER_GO + always(0), b=SAVES_AFTER_GO + always(0))
    with start("tournament . --rounds 1 --time-limit 1e5 --json") as process:
        try:
            saving = started_process(here)
            process.send_signal(signal.SIGINT)
            out, _ = process.communicate(timeout=60)
        finally:
            process.kill()
    assert json.loads(out)["standings"][0]["note"].startswith("Incomplete: 0 of 1 matches.")
    assert (process.returncode, (here / "saved").exists()) == (130, False)
    wait_until(lambda: not is_running(saving))


def test_a_second_ctrl_c_ends_a_game_too(ctrl_c_after, with_times, here):
    with_times(one_request=0)
    ctrl_c_after("read_line", b"moved", 1)
    write_bots(here, a=SAVES_AFTER_GO + always(0))
    with start("rps --opponent a.py") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        _, err = process.communicate(timeout=60)
    assert (process.returncode, "was killed" in err) == (130, False)


def test_ctrl_c_does_not_wait_for_a_program_that_a_bot_has_left_running(ctrl_c_after, here):
    ctrl_c_after("read_line", b"moved", 1)
    waits = "while [ ! -e go ]; do sleep 0.1; done"
    starts = f"import subprocess\nsubprocess.Popen({waits!r}, shell=True, start_new_session=True)\n"
    write_bots(here, a=starts + always(0), b=always(0))
    try:
        assert run("tournament .").status == 130
    finally:
        (here / "go").touch()


@pytest.mark.usefixtures("_patient")
def test_two_bots_save_to_one_log_in_turn(ctrl_c_after, here):
    ctrl_c_after("send", b"b.py", 1)  # Neither answer has been read.
    saves = """\
import atexit, time
@atexit.register
def save():
    with open("log", "ab", buffering=0) as log:
        log.write(b"("); time.sleep(0.05); log.write(b")")
"""
    write_bots(here, a=saves + always(0), b=saves + always(0))
    assert (run("tournament .").status, (here / "log").read_text()) == (130, "()()")
