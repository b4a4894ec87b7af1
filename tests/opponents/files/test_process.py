"""What a bot file does by accident stays in its own process."""

import json
import signal

import pytest

from bots import (
    COPYCAT,
    KEEPS_ASKING,
    LOOPS,
    STUCK_IN_C,
    always,
    is_running,
    rows,
    started_process,
    wait_until,
    write_bots,
)
from support import posix_only, run, run_json, start

PAPER = always(1)
PRINTS_ROCK = "def move():\n    print('zoë')\n    return int(open('rock.txt').read())"


def test_reseeding_random_does_not_reach_the_other_bot(here):
    write_bots(
        here,
        honest="import random\ndef move(): return random.randrange(3)",
        seeds="import random\ndef move():\n    random.seed(42)\n    return random.randrange(3)",
    )
    for _, _, *counts, _ in rows(run_json("tournament . --seed 1")):
        assert min(counts) > 280


def test_each_bot_imports_its_own_package_even_inside_move(here):
    source = "def move():\n    from lib.choice import move\n    return move()"
    for name, move in ("ada", 0), ("bo", 1), ("cy", 1):
        write_bots(here / name, mybot=source)
        write_bots(here / name / "lib", choice=always(move))
    assert [row[:2] for row in rows(run_json("tournament . --rounds 9"))] == [
        ("bo", 9),
        ("cy", 9),
        ("ada", -18),
    ]


def test_no_file_beside_the_bot_or_in_the_working_folder_hides_a_standard_module(here):
    write_bots(here, random="1 / 0", fractions="1 / 0", b=always(0))
    write_bots(here, a=f"import fractions, random\n{PAPER}")
    assert run_json("tournament a.py b.py --rounds 1")["forfeits"] == []


@pytest.mark.parametrize(
    "accident",
    [
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')",
        "sys.stdout.close(); sys.stderr.close(); sys.stdin.close()",
        "os.close(0); os.close(1)",
        "sys.stdout.reconfigure(encoding='utf-8'); sys.stdin.reconfigure(encoding='utf-8')",
        "os.chdir('..')",
        "os.system('echo hi')",
        "print('\\0\\1\\2 moved 2', end='')",
        "sys.stdin.read()",
        "assert not hasattr(sys, 'mark'); sys.mark = 1",
        "import argparse; argparse.ArgumentParser().parse_args()",
        "import threading; threading.Thread(target=threading.Event().wait).start()",
    ],
)
def test_an_accident_harms_no_one(accident, here):
    (here / "rock.txt").write_text("0")
    write_bots(here, a=f"import io, os, sys\n{accident}\n{PAPER}", b=PRINTS_ROCK, c=PRINTS_ROCK)
    result = run("tournament a.py b.py c.py --rounds 2 --json", "rock\n")
    assert rows(json.loads(result.out)) == [
        ("a", 4, 4, 0, 0, 0),
        ("b", -2, 0, 2, 2, 0),
        ("c", -2, 0, 2, 2, 0),
    ]
    assert result.err.count("zoë\n") == 8


def test_what_a_bot_writes_to_a_file_that_it_leaves_open_is_saved(here):
    logs = "log = open('log.txt', 'a')\ndef move(mine, theirs):\n    log.write('x')\n    return 0"
    write_bots(here, a=logs, b=PAPER)
    run("tournament . --rounds 3 --repeats 2")
    assert (here / "log.txt").read_text() == "x" * 6


@posix_only
@pytest.mark.parametrize(
    ("death", "cause"),
    [
        ("os._exit(3)", "its process ended with status 3"),
        ("os._exit(0)", "its process ended with status 0"),
        ("os.system('sleep 600 &'); os._exit(1)", "its process ended with status 1"),
        ("os.kill(os.getpid(), 9)", "its process crashed, ran out of memory or was killed (Killed"),
        ("bytearray(2**60)", "MemoryError (a.py, line 3)"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt (a.py, line 3)"),
    ],
)
def test_a_bot_whose_process_dies_forfeits_with_a_cause(death, cause, here):
    dies = f"import os\ndef move(mine, theirs):\n    if mine: {death}\n    return 1"
    write_bots(here, a=dies, b=always(0), c=always(0))
    data = run_json("tournament . --rounds 5")
    assert rows(data) == [("b", 3, 4, 5, 1, 0), ("c", 3, 4, 5, 1, 0), ("a", -6, 2, 0, 8, 2)]
    assert [(each["round"], each["cause"][: len(cause)]) for each in data["forfeits"]] == [
        (2, cause)
    ] * 2


@pytest.mark.parametrize(
    ("source", "places"),
    [
        (LOOPS, ["3"]),
        (STUCK_IN_C, ["3"]),
        (KEEPS_ASKING, ["3", "4", "5"]),
        ("import time\ntime.sleep(600)", ["2"]),
    ],
)
def test_a_bot_that_runs_out_of_time_is_told_the_line_and_the_option(source, places, here):
    write_bots(here, zoë=source, rock=always(0))
    (forfeit,) = run_json("tournament . --time-limit 1")["forfeits"]
    assert forfeit["cause"] in [
        f"it took more than 1 s to load or to move (zoë.py, line {place}). "
        "That forfeits every match; --time-limit SECONDS changes the limit."
        for place in places
    ]


def test_a_late_bot_is_waited_for_once_and_forfeits_every_match_from_round_1(here):
    loops_against_scissors = """
def move(mine, theirs):
    if theirs == [2, 2]:
        print("looping")
        while True: pass
    return 1
"""
    write_bots(here, a=always(0), b=loops_against_scissors, c=always(2), d=always(2), e="x =")
    result = run("tournament . --rounds 5 --repeats 2 --time-limit 1 --json")
    data = json.loads(result.out)
    against_b = {each["name"]: each["wins"] for each in data["pairs"] if each["opponent"] == "b"}
    assert against_b == {"a": 10, "c": 10, "d": 10, "e": 0}  # e fails in round 1 too.
    assert [each["round"] for each in data["forfeits"] if each["name"] == "b"] == [1] * 8
    assert (result.err, ("b", -40, 0, 0, 40, 8) in rows(data)) == ("looping\n", True)


def test_the_time_limit_is_for_each_move_and_not_for_the_other_sides(here):
    slow = "import time\ntime.sleep(0.8)\ndef move():\n    time.sleep(0.8)\n    return 0"
    write_bots(here, a=slow, b=PAPER)
    assert run_json("tournament . --rounds 2 --time-limit 1.5")["forfeits"] == []


def test_a_bot_whose_prints_wait_for_a_late_one_is_not_late(here):
    write_bots(here, a=f"import time; time.sleep(0.5)\n{LOOPS}", b=f"print('x' * 10**6)\n{PAPER}")
    assert [each["name"] for each in run_json("tournament . --time-limit 1")["forfeits"]] == ["a"]


def test_a_flood_of_prints_and_a_huge_message_are_cut_short(here):
    floods = "def move():\n    print('x' * 999)\n    return 0"
    write_bots(here, a=floods, b=f"print('zoë')\n{PAPER}", c="raise ValueError('y' * 10**6)")
    result = run("tournament . --rounds 30 --repeats 2")
    assert result.err.count("x" * 999) == 50
    assert result.err.count("\n[a prints too much, so the rest is not shown.]\n") == 1
    assert result.err.count("zoë") == 4
    (line,) = [line for line in result.lines if line.startswith("c forfeited")]
    assert (len(line) < 500, line.endswith("yyy (c.py, line 1)")) == (True, True)


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("source", [KEEPS_ASKING, STUCK_IN_C], ids=["asks", "stuck"])
def test_no_bot_outlives_the_command(source, stop, here):
    write_bots(here, a=COPYCAT, b=source)
    with start("tournament . --time-limit 1e5") as process:
        bot = started_process(here)
        process.send_signal(signal.Signals[stop])
        process.communicate(timeout=60)
    wait_until(lambda: not is_running(bot))


@posix_only
def test_a_program_that_a_bot_starts_ends_with_its_match(here):
    starts = f"import os\nos.system('sleep 600 & echo $! > sleeper')\n{PAPER}"
    waits = "import os\nif os.path.exists('sleeper'): os.replace('sleeper', 'pid')\nwhile 1: pass"
    write_bots(here, a=PAPER, b=starts, c=waits)
    with start("tournament . --rounds 1 --time-limit 1e5") as process:
        try:
            sleeper = started_process(here)
            wait_until(lambda: not is_running(sleeper))
        finally:
            process.kill()


def test_a_bots_process_loads_no_slow_module(here):
    slow = {"typing", "re", "inspect", "threading", "traceback"}
    source = f"import sys\ndef move(mine, theirs):\n    assert not {slow} & set(sys.modules)\n"
    write_bots(here, a=f"{source}    return 'Rock'", b=PAPER)
    assert run_json("tournament . --rounds 2")["forfeits"] == []
