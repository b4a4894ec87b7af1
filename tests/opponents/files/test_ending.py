"""However a thinking bot is ended, it gets KeyboardInterrupt first, and then saves its data."""

import gzip
import os
import shelve
import shutil
import signal

import pexpect
import pytest

from bots import (
    LOOPS,
    SAVES_IN_FINALLY,
    STUCK_IN_C,
    SWALLOWS_CTRL_C,
    TELLS_ITS_ID,
    TWICE,
    always,
    failed_save,
    is_running,
    killed,
    started_process,
    wait_until,
    waiting,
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
    with_times(save_alone=60)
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
    assert forfeit["cause"].startswith(
        "it took more than 2 s to load or to move in round 1 against b (a.py, line 12)."
    )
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


@pytest.fixture
def memory(here, with_times):
    """The file of a bot that saves in `finally`, with an earlier run's data in it."""
    with_times(limit=60, save_alone=60)
    write_bots(here, a=SAVES_IN_FINALLY, b=always(0))
    file = here / "memory.txt"
    file.write_text("old")
    return file


@pytest.mark.parametrize(("command", "way"), ENDINGS)
def test_an_interrupted_bot_has_time_to_save_in_finally(command, way, memory, here):
    (here / "go").touch()
    terminal = on_terminal(command)
    bot = started_process(here)
    stop(terminal, way)
    wait_until(lambda: not is_running(bot))
    assert memory.read_text() == "new"


@pytest.mark.parametrize("seats", ["a.py b.py", "b.py a.py"])
def test_a_late_bot_has_time_to_save_in_finally_and_still_forfeits(seats, memory, here):
    (here / "go").touch()
    result = run(f"tournament {seats} --time-limit 3 --rounds 5")
    assert (memory.read_text(), result.err) == ("new", "")
    assert "a forfeited: it took more than 3 s" in result.out


@pytest.mark.parametrize("seats", ["a.py b.py", "b.py a.py"])
def test_a_late_bot_whose_process_dies_in_finally_gets_a_warning(seats, here):
    write_bots(here, a=SAVES_IN_FINALLY.replace("time.sleep(1)", "os._exit(3)"), b=always(0))
    (here / "go").touch()
    result = run(f"tournament {seats} --time-limit 2")
    assert result.err == f"tossup: {failed_save('a', 'its process ended with status 3')}\n"


@pytest.mark.usefixtures("with_and_without_fork")
def test_a_window_that_closes_during_a_save_brings_no_second_interrupt(memory, here):
    terminal = on_terminal(FULL_SCREEN)
    bot = started_process(here)
    terminal.send("\x1b")
    wait_until(lambda: memory.read_text() == "")
    stop(terminal, "a closed window")
    (here / "go").touch()
    wait_until(lambda: not is_running(bot))
    assert memory.read_text() == "new"


@pytest.mark.parametrize("command", [TOURNAMENT, "tournament b.py a.py", PLAIN, FULL_SCREEN])
def test_a_bot_that_keeps_tossup_waiting_is_named_once(command, memory, here):
    terminal = on_terminal(command)
    started_process(here)
    terminal.sendintr()
    terminal.expect_exact(waiting("a"))
    (here / "go").touch()
    status, shown = finish(terminal)
    assert (status, waiting("a") in shown, memory.read_text()) == (130, False, "new")


def test_the_notice_waits_its_time(memory, with_times, here):
    with_times(notice=60)
    (here / "go").touch()
    terminal = on_terminal(TOURNAMENT)
    started_process(here)
    terminal.sendintr()
    assert "waiting for" not in finish(terminal)[1]


NEVER_STOP = pytest.mark.parametrize(
    "source", [SWALLOWS_CTRL_C, STUCK_IN_C], ids=["swallows", "stuck"]
)


@NEVER_STOP
@pytest.mark.parametrize(
    ("command", "key"),
    [("tournament a.py b.py", "\x03"), (PLAIN, "\x03"), (FULL_SCREEN, "q"), ("tournament .", "")],
)
def test_a_bot_that_does_not_stop_is_killed_with_a_warning(command, key, source, with_times, here):
    with_times(limit=2)
    write_bots(here, a=f"import atexit; atexit.register(open, 'saved', 'w')\n{source}")
    write_bots(here, b=always(0))
    terminal = on_terminal(command)
    bot = started_process(here)
    terminal.send(key)
    assert finish(terminal)[1].count(f"tossup: {killed('a', 2)}") == 1
    wait_until(lambda: not is_running(bot))
    assert not (here / "saved").exists()


def test_a_bot_that_swallows_the_interrupt_is_killed_after_tossup_has_gone(with_times, here):
    with_times(save_alone=1)
    write_bots(here, a=f"import atexit; atexit.register(open, 'saved', 'w')\n{SWALLOWS_CTRL_C}")
    terminal = on_terminal(PLAIN)
    bot = started_process(here)
    stop(terminal, "SIGKILL")
    wait_until(lambda: not is_running(bot))
    assert not (here / "saved").exists()


def test_a_lone_bot_that_is_killed_gets_the_warning_after_its_error(here):
    write_bots(here, a=SWALLOWS_CTRL_C)
    result = run("tournament a.py --time-limit 1")
    assert (result.status, result.err.splitlines()[1:]) == (1, [f"tossup: {killed('a', 1)}"])


@NEVER_STOP
@pytest.mark.parametrize("command", [TOURNAMENT, PLAIN, FULL_SCREEN])
def test_the_key_in_the_notice_kills_a_bot_that_does_not_stop(command, source, with_times, here):
    with_times(limit=600)
    write_bots(here, a=source, b=always(0))
    terminal = on_terminal(command)
    bot = started_process(here)
    terminal.sendintr()
    terminal.expect_exact(waiting("a"))
    terminal.sendintr()
    assert finish(terminal)[0] == 130
    wait_until(lambda: not is_running(bot))


@pytest.mark.parametrize(
    ("command", "keys"), [(PLAIN, "q\n"), (PLAIN, "p\nn\n"), (FULL_SCREEN, "q")]
)
def test_leaving_a_game_is_not_a_ctrl_c(command, keys, memory, here):
    saves_at_exit = SAVES_IN_FINALLY.replace("def move", "@atexit.register\ndef save")
    write_bots(here, a=f"import atexit\n{saves_at_exit.replace('600', '0')}{always(0)}")
    terminal = on_terminal(command)
    terminal.expect("Your move|Please choose")
    terminal.send(keys)
    terminal.expect_exact(waiting("a", TWICE))
    terminal.sendintr()
    terminal.expect_exact(waiting("a"))
    (here / "go").touch()
    assert (finish(terminal)[0], memory.read_text()) == (130, "new")


@pytest.mark.parametrize("command", [TOURNAMENT, PLAIN, FULL_SCREEN])
def test_a_save_that_raises_after_the_interrupt_gets_a_warning(command, here):
    fails = SAVES_IN_FINALLY.replace("time.sleep(1)", "1 / 0")
    write_bots(here, a=fails, b=always(0))
    (here / "go").touch()
    terminal = on_terminal(command)
    started_process(here)
    terminal.sendintr()
    status, shown = finish(terminal)
    warning = failed_save("a", "ZeroDivisionError: division by zero (a.py, line 9)")
    assert (status, shown.count(warning), "forfeited" in shown) == (130, 1, False)


@pytest.mark.parametrize("then", ["pass", "return 0", "raise", "sys.exit()", "sys.exit(1)"])
def test_a_bot_that_catches_the_interrupt_may_end_as_it_likes(then, here):
    catches = f"try: time.sleep(600)\n    except KeyboardInterrupt: {then}"
    write_bots(here, a=f"import sys, time\ndef move():\n    {catches}", b=always(0))
    assert run("tournament . --time-limit 2").err == ""


def with_a_handler(then):
    """Return a bot that thinks in round 2 until its own handler of SIGINT has saved."""
    return f"""\
import os, signal, sys, time
def save(*_):
    open("saved", "w").close()
    {then}
signal.signal(signal.SIGINT, save)
def move(mine, theirs):
    if not mine: return 2
    {TELLS_ITS_ID}
    while not os.path.exists("saved"): time.sleep(0.01)
"""


STOPPED = "Stopped while the bot a was running (a.py, line "


@pytest.mark.parametrize("then", ["sys.exit()", "raise KeyboardInterrupt", "pass", "1 / 0"])
@pytest.mark.parametrize("command", [PLAIN, TOURNAMENT])
def test_a_bot_with_its_own_signal_handler_is_stopped_and_does_not_forfeit(command, then, here):
    write_bots(here, a=with_a_handler(then), b=always(0))
    terminal = on_terminal(command)
    terminal.send("r\ny\n")
    started_process(here)
    terminal.sendintr()
    status, shown = finish(terminal)
    assert (status, STOPPED in shown, "forfeited" in shown) == (130, True, False)
    cause = "ZeroDivisionError: division by zero (a.py, line 4, called from line 9)"
    warnings = [line for line in shown.splitlines() if "failed" in line]
    assert warnings == ([f"tossup: {failed_save('a', cause)}"] if then == "1 / 0" else [])
    assert (here / "saved").exists()


def test_esc_keeps_the_full_screen_open_when_a_bots_signal_handler_exits(here):
    write_bots(here, a=with_a_handler("sys.exit()"))
    terminal = on_terminal(f"{FULL_SCREEN} --fast")
    terminal.expect("Your move")
    terminal.send("r")
    started_process(here)
    for key, awaited in ("\x1b", STOPPED), ("\x1b", "Choose a game"):
        terminal.send(key)
        terminal.expect_exact(awaited)
    terminal.send("q")
    status, shown = finish(terminal)
    assert (status, "forfeited" in shown, (here / "saved").exists()) == (0, False, True)


def test_a_bot_that_cannot_be_interrupted_and_then_crashes_still_forfeits(at_start_up, here):
    at_start_up("""
import sys
if sys.argv[0] != "-c":  # In Tossup's process, take the branch for Windows.
    from unittest.mock import patch
    from tossup.opponents.files.process import BotProcess
    def interrupt(self, usual=BotProcess.interrupt):
        open("go", "w").close()
        with patch.object(sys, "platform", "win32"):
            return usual(self)
    BotProcess.interrupt = interrupt
""")
    fails = "while not os.path.exists('go'): pass\n    1 / 0"
    write_bots(here, a=LOOPS.replace("while True: pass", fails))
    terminal = on_terminal(PLAIN)
    started_process(here)
    terminal.sendintr()
    status, shown = finish(terminal)
    assert (status, shown.count("a forfeited in round 1: ZeroDivisionError")) == (1, 1)


def test_an_error_just_after_ctrl_c_is_shown_in_plain_play(with_times, here):
    with_times(move=60)
    fails = "while not os.path.exists('go'): pass\n    import time; time.sleep(0.3); 1 / 0"
    write_bots(here, a=LOOPS.replace("while True: pass", fails))
    terminal = on_terminal(PLAIN)
    started_process(here)
    terminal.sendintr()
    (here / "go").touch()
    assert finish(terminal)[1].count("a forfeited in round 1: ZeroDivisionError") == 1


@pytest.mark.parametrize("command", ["tournament . --rounds 1e8", PLAIN])
def test_on_windows_a_signal_that_reaches_the_bot_too_loses_no_save(command, at_start_up, here):
    at_start_up("""
import os, sys
del os.fork
if sys.argv[0] == "-c":  # A bot's process.
    import tossup.opponents.files.runner
    sys.platform = "win32"
""")
    saves = "import atexit; atexit.register(open, 'saved', 'w')"
    tells_once = f"def move(mine, theirs):\n    if not mine: {TELLS_ITS_ID}\n    return 0"
    write_bots(here, a=f"{saves}\n{tells_once}", b=always(0))
    terminal = on_terminal(command)
    os.kill(started_process(here), signal.SIGINT)
    terminal.sendintr()
    assert (finish(terminal)[0], (here / "saved").exists()) == (130, True)


@pytest.mark.parametrize("command", ["tournament .", PLAIN])
def test_on_windows_ctrl_c_does_not_reach_a_python_that_is_starting(
    command, at_start_up, with_times, here
):
    at_start_up(f"""
import os, subprocess, sys, time
del os.fork
# As on Windows, only this flag gives a process a group of its own.
subprocess.CREATE_NEW_PROCESS_GROUP = 0x200
def popen(*arguments, start_new_session=False, creationflags=0, usual=subprocess.Popen, **options):
    return usual(*arguments, start_new_session=creationflags == 0x200, **options)
subprocess.Popen = popen
if sys.argv[0] == "-c":  # A bot's process. The first one to start waits here.
    try: os.mkdir("__first")
    except FileExistsError: pass
    else:
        {TELLS_ITS_ID}
        while not os.path.exists("go"): time.sleep(0.01)
""")
    with_times(move=60)
    write_bots(here, a=always(0), b=always(0), c=always(0))
    terminal = on_terminal(command)
    started_process(here)
    terminal.sendintr()
    terminal.expect_exact("^C")  # The terminal echoes the key once it has sent the signal.
    (here / "go").touch()
    status, shown = finish(terminal)
    assert (status, "failed" in shown, "printed something" in shown) == (130, False, False)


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
    with_times(move=60, notice=60)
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
