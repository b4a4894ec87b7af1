"""A bot pays only for time in which Tossup is awake and waiting for that bot."""

import json
import os
import signal

import pytest

from bots import (
    KEEPS_ASKING,
    LOOPS,
    STUCK_IN_C,
    TELLS_ITS_ID,
    always,
    killed,
    rows,
    started_process,
    write_bots,
)
from support import posix_only, run, run_json, start

pytestmark = pytest.mark.usefixtures("with_and_without_fork")
PAPER = always(1)
PRINTS_100_KB = f"print('x' * 100_000)\n{PAPER}"
WAITS_FOR_GO = f"""\
import os
import time
def move():
    time.sleep(0.3)  # Its clock is running by the time that it tells its id.
    {TELLS_ITS_ID}
    while not os.path.exists("go"): time.sleep(0.01)
    time.sleep(0.2)
    return 0
"""


def forfeits(process):
    return json.loads(process.communicate(timeout=60)[0])["forfeits"]


def let_time_pass(seconds):
    """Wait while a command is paused. Here the length of the pause is what is being tested."""
    run(["-c", f"import time; time.sleep({seconds})"])


@pytest.mark.parametrize(
    ("source", "places"),
    [
        (LOOPS, [" (zoë.py, line 3)"]),
        (STUCK_IN_C, ["", " (zoë.py, line 2)"]),  # One long operation stops the reports.
        (KEEPS_ASKING, [f" (zoë.py, line {line})" for line in (3, 4, 5)]),
        ("import time\ntime.sleep(600)", [" (zoë.py, line 2)"]),
    ],
    ids=["loops", "stuck", "asks", "loads"],
)
def test_a_bot_that_runs_out_of_time_is_told_the_line_and_both_cures(source, places, here):
    write_bots(here, zoë=source, rock=always(0))
    (forfeit,) = run_json("tournament . --time-limit 1")["forfeits"]
    assert forfeit["cause"] in [
        f"it took more than 1 s to load or to move in round 1 against rock{place}. "
        "That forfeits every match; look for an endless loop. "
        "If the bot is only slow, --time-limit SECONDS changes the limit."
        for place in places
    ]


def test_a_late_bot_is_waited_for_once_and_forfeits_every_match_from_round_1(here):
    loops_against_scissors = """
def move(mine, theirs):
    if theirs == [2, 2]:
        print("looping")
        open("loops", "a").write("x")
        while True: pass
    return 1
"""
    write_bots(here, a=always(0), b=loops_against_scissors, c=always(2), d=always(2), e="x =")
    result = run("tournament . --rounds 5 --repeats 2 --time-limit 1 --json")
    data = json.loads(result.out)
    against_b = {each["name"]: each["wins"] for each in data["pairs"] if each["opponent"] == "b"}
    assert against_b == {"a": 10, "c": 10, "d": 10, "e": 0}  # e fails in round 1 too.
    assert [each["round"] for each in data["forfeits"] if each["name"] == "b"] == [1] * 8
    assert ((here / "loops").read_text(), ("b", -40, 0, 0, 40, 8) in rows(data)) == ("x", True)
    two_bots = run("tournament b.py c.py --rounds 5 --repeats 2 --time-limit 1")
    assert two_bots.err == "[b against c]\nlooping\n"


@pytest.mark.parametrize(
    ("others", "opening", "opponent"),
    [
        ("a.py c.py", "b forfeited 2 matches: ", "c"),
        ("c.py", "b forfeited: ", "c"),
        ("--ladder", "b forfeited 8 matches: ", "rung 1"),
        ("", "b cannot play: ", "rung 1"),
    ],
)
def test_a_late_bot_is_told_the_real_round_and_opponent(others, opening, opponent, here):
    loops_in_round_901 = """\
def move(mine, theirs):
    while len(mine) == 900 and theirs[-1] != 2: pass
    return 1
"""
    write_bots(here, a=always(2), b=loops_in_round_901, c=always(0))
    result = run(f"tournament b.py {others} --time-limit 1")
    assert (
        f"{opening}it took more than 1 s to move in round 901 against {opponent} (b.py, line 2). "
        "That forfeits every match;"
    ) in " ".join((result.out + result.err).split())
    assert result.status == (0 if others else 1)


@pytest.mark.parametrize(("slow", "printer"), ["ab", "ba"])
def test_loading_and_each_move_have_the_whole_limit_and_cost_the_other_side_nothing(
    slow, printer, here
):
    sleeps = "import time\ntime.sleep(1.4)\ndef move():\n    time.sleep(1.4)\n    return 0"
    write_bots(here, **{slow: sleeps, printer: PRINTS_100_KB})
    assert run_json("tournament . --rounds 2 --time-limit 2")["forfeits"] == []


def test_a_bot_whose_prints_wait_for_a_late_one_is_not_late(here):
    write_bots(here, a=f"import time; time.sleep(0.5)\n{LOOPS}", b=PRINTS_100_KB)
    assert [each["name"] for each in run_json("tournament . --time-limit 1")["forfeits"]] == ["a"]


def test_both_sides_think_at_once(here):
    waits_for_the_other = """import os
def move(mine, theirs):
    open(f"{0}{{len(mine)}}", "w").close()
    while not os.path.exists(f"{1}{{len(mine)}}"): pass
    return 0
"""
    write_bots(here, a=waits_for_the_other.format(*"ab"), b=waits_for_the_other.format(*"ba"))
    assert run_json("tournament . --rounds 3")["forfeits"] == []


def test_the_start_of_python_is_not_the_bots_time(here, at_start_up):
    at_start_up("import sys, time\nif sys.argv[0] == '-c': time.sleep(1.5)")
    write_bots(here, a=PAPER, b=PAPER)
    assert run_json("tournament . --rounds 1 --time-limit 1")["forfeits"] == []


@posix_only
@pytest.mark.parametrize("paused", ["Tossup", "every process"])
def test_a_pause_longer_than_the_limit_costs_no_bot(paused, here):
    write_bots(here, a=WAITS_FOR_GO, b=PRINTS_100_KB)
    with start("tournament . --rounds 1 --time-limit 2 --json") as process:
        bots_group = os.getpgid(started_process(here))
        targets = [process.pid] if paused == "Tossup" else [process.pid, -bots_group]
        for target in targets:
            os.kill(target, signal.SIGSTOP)
        let_time_pass(3.5)
        (here / "go").touch()
        for target in targets:
            os.kill(target, signal.SIGCONT)
        assert forfeits(process) == []


def test_time_in_which_nobody_reads_the_prints_costs_no_bot(here):
    prints = "print('x' * 40_000)\n"  # Two of these fill the pipe that Tossup prints to.
    write_bots(here, a=prints + PAPER, b=prints + WAITS_FOR_GO)
    with start("tournament . --rounds 1 --time-limit 2 --json") as process:
        started_process(here)
        let_time_pass(3.5)
        (here / "go").touch()
        assert forfeits(process) == []


@posix_only
@pytest.mark.parametrize(
    "escape",
    [
        "os.kill(os.getpid(), signal.SIGSTOP)",
        "os.execvp('sleep', ['sleep', '600'])",
        "os.system('sleep 600')",
    ],
)
def test_a_bot_that_stops_or_leaves_python_runs_out_of_time(escape, here):
    write_bots(here, a=f"import os, signal\n{escape}", b=PAPER)
    (forfeit,) = run_json("tournament . --time-limit 1")["forfeits"]
    assert forfeit["cause"].startswith("it took more than 1 s")


def test_a_bot_that_will_not_finish_after_its_match_is_ended_and_keeps_its_results(here):
    lingers = "import atexit, time\natexit.register(time.sleep, 600)\natexit.register(print, 'bye')"
    write_bots(here, a=f"{lingers}\n{PAPER}", b=always(0))
    result = run("tournament . --rounds 3 --repeats 2 --time-limit 2 --json")
    assert rows(json.loads(result.out))[0] == ("a", 6, 6, 0, 0, 0)
    warning = killed("a", 2)
    assert result.err == "[a against b]\nbye\n" * 2 + f"tossup: {warning}\n"
    assert json.loads(result.out)["standings"][0]["note"] == warning
