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
from support import IS_POSIX, posix_only, run, run_json, start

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
    assert run("tournament a.py b.py --rounds 2 --repeats 4").err.count("zoë\n") == 8


@posix_only
@pytest.mark.usefixtures("with_and_without_fork")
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


@pytest.mark.usefixtures("with_and_without_fork")
def test_every_match_has_a_new_process_that_is_a_copy_where_python_can_fork(here):
    tells = "import os\nprint(os.getpid(), hasattr(os, 'fork'), os.getppid())\n"
    write_bots(here, a=tells + PAPER, b=always(0))
    with start("tournament . --rounds 3 --repeats 3 --json") as process:
        out, err = process.communicate(timeout=60)
    told = [line.split() for line in err.splitlines()[1::2]]
    assert rows(json.loads(out))[0] == ("a", 9, 9, 0, 0, 0)
    assert len({own for own, _, _ in told}) == 3
    if IS_POSIX:
        assert all((parent != str(process.pid)) == (forks == "True") for _, forks, parent in told)


# Ctrl-C can land anywhere in the main thread. Here it lands as soon as that has a lock of Popen's.
INTERRUPTS_IN_THE_LOCK = """
import subprocess, threading

class Lock(threading.Semaphore):
    def acquire(self, *arguments):
        taken = super().acquire(*arguments)
        if threading.get_ident() == threading.main_thread().ident:
            raise KeyboardInterrupt
        return taken

    __enter__ = acquire

def with_that_lock(self, *arguments, usual=subprocess.Popen.__init__, **options):
    usual(self, *arguments, **options)
    self._waitpid_lock.locked()  # Fails if Python has renamed it.
    self._waitpid_lock = Lock()

subprocess.Popen.__init__ = with_that_lock
"""


@posix_only
@pytest.mark.usefixtures("with_and_without_fork")
def test_ctrl_c_has_no_chance_to_leave_the_lock_of_a_process_held(here, at_start_up):
    at_start_up(INTERRUPTS_IN_THE_LOCK)
    write_bots(here, a=PAPER, b=always(0), c="import os; os._exit(1)", d=LOOPS)
    data = run_json("tournament . --rounds 3 --time-limit 1")
    assert [row[:2] for row in rows(data)] == [("a", 9), ("b", 3), ("c", -9), ("d", -9)]


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("source", [KEEPS_ASKING, STUCK_IN_C], ids=["asks", "stuck"])
def test_no_bot_outlives_the_command(source, stop, here):
    write_bots(here, a=COPYCAT, b=source)
    with start("tournament . --time-limit 3") as process:
        bot = started_process(here)
        process.send_signal(signal.Signals[stop])
        process.communicate(timeout=60)
    # The status shows that the signal ended the run. The time limit alone would give 0.
    assert process.returncode == (-9 if stop == "SIGKILL" else 130)
    wait_until(lambda: not is_running(bot))


@posix_only
def test_a_program_that_a_bot_starts_ends_with_its_match(here):
    starts = f"import os\nos.system('sleep 600 & echo $! > sleeper')\n{PAPER}"
    waits = "if os.path.exists('sleeper'): os.replace('sleeper', 'pid')\nwhile 1: pass"
    write_bots(here, a=PAPER, b=starts, c=f"import os\n{waits}")
    with start("tournament . --rounds 1 --time-limit 1e5") as process:
        try:
            sleeper = started_process(here)
            wait_until(lambda: not is_running(sleeper))
        finally:
            process.kill()


def test_a_bots_process_loads_no_slow_module(here):
    slow = {"typing", "re", "inspect", "threading", "traceback", "numpy"}
    source = f"import sys\ndef move(mine, theirs):\n    assert not {slow} & set(sys.modules)\n"
    write_bots(here, a=f"{source}    return 'Rock'", b=PAPER)
    assert run_json("tournament . --rounds 2")["forfeits"] == []


def test_a_file_whose_lists_have_defaults_is_not_taken_for_a_maker_of_bots(here):
    write_bots(here, a="def move(mine=[], theirs=[]):\n    return theirs[-1]", b=PAPER)
    assert [each["cause"] for each in run_json("tournament .")["forfeits"]] == [
        "IndexError: list index out of range (a.py, line 2). In round 1, both lists are empty."
    ]


def test_a_file_that_pops_its_list_still_gets_the_true_history(here):
    pops = """\
def move(mine, theirs):
    if len(theirs) < 2:
        return len(theirs)
    last, before = theirs.pop(), theirs.pop()
    return (before + 1) % 3
"""
    write_bots(here, a=pops, b="def move(mine, theirs): return len(mine) % 2")
    assert rows(run_json("tournament . --rounds 100"))[0] == ("a", 98, 98, 2, 0, 0)


BEAT = "def beat(move):\n    return [1, 2, 0][move]\n\n\n"
MOVE = "def move(mine, theirs):\n    "


@pytest.mark.parametrize(
    ("source", "place"),
    [
        (f"{BEAT}{MOVE}return beat(len(theirs))", "a.py, line 2, called from line 6"),
        (
            f"from helper import beat\n{MOVE}return beat(len(theirs))",
            "helper.py, line 2, called from a.py, line 3",
        ),
        (
            f"{BEAT}def pick(n): return beat(n)\n{MOVE}return pick(len(theirs))",
            "a.py, line 2, called from line 5",
        ),
        (
            f"{BEAT}import heapq\n{MOVE}return heapq.nlargest(1, [len(theirs)], key=beat)[0]",
            "a.py, line 2, called from line 7",
        ),
        (
            f"def beat(moves): return max([1, 2, 0][n] for n in moves)\n{MOVE}return beat([3])",
            "a.py, line 1, called from line 3",
        ),
        (f"{MOVE}return [1, 2, 0][len(theirs)]", "a.py, line 2"),
        (f"{MOVE}return [[1, 2, 0][n] for n in [len(theirs)]][0]", "a.py, line 2"),
        (f"{MOVE}return max([1, 2, 0][n] for n in [len(theirs)])", "a.py, line 2"),
        (f"{MOVE}try: [][0]\n    except IndexError as error: raise error", "a.py, line 2"),
    ],
    ids=[
        "a helper",
        "another file",
        "the nearest caller",
        "through a library",
        "a helper's generator",
        "move itself",
        "a comprehension",
        "a generator",
        "raised again",
    ],
)
def test_a_crash_in_a_helper_names_its_caller(source, place, here):
    write_bots(here, a=source, b=always(0), helper=BEAT)
    (forfeit,) = run_json("tournament a.py b.py")["forfeits"]
    assert forfeit["cause"].startswith(f"IndexError: list index out of range ({place})")
