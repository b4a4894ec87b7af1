"""What bots print, on standard error."""

import pytest

from bots import always, write_bots
from support import finish, on_terminal, run

PAPER = always(1)


def test_a_heading_names_the_bot_and_its_opponent_in_each_match(here):
    write_bots(here, a="def move(mine, theirs):\n    print(theirs, end=' ')\n    return 0")
    write_bots(here, b=PAPER, c=always(2))
    for other, move in ("b", 1), ("c", 2):
        printed = run(f"tournament a.py {other}.py --rounds 2 --repeats 2").err.splitlines()
        assert printed == [f"[a against {other}]", f"[] [{move}] "] * 2


@pytest.mark.parametrize("options", ["", "--ladder"])
def test_with_more_than_two_files_one_line_names_the_bots_that_printed(options, here):
    write_bots(here, a=always(0), b=PAPER, c=always(2))
    (here / "notes.txt").touch()
    command = f"tournament . --rounds 2 --seed 1 --csv {options}"
    quiet = run(command)
    write_bots(here, a=f"print('a')\n{always(0)}", c=f"import os; os.write(2, b'c')\n{always(2)}")
    line = "tossup: a and c printed something. --only NAME shows a bot's prints.\n"
    assert run(command) == (0, quiet.out, line + quiet.err)
    assert run(f"{command} --only a").err.startswith("[a against rung 1]\na\n")


def test_hidden_prints_leave_the_progress_line_and_the_notice_of_a_pause(here):
    pauses = "import time\ndef move():\n    print('Thinking...')\n    time.sleep(0.3)\n    return 0"
    write_bots(here, a=pauses, b=PAPER, c=PAPER)
    terminal = on_terminal("tournament . --ladder")
    terminal.expect("a takes about")
    assert ("Thinking" in terminal.before, "Match 1 of 24" in terminal.before) == (False, True)
    terminal.expect("Match 1 of 24")
    terminal.sendintr()
    status, shown = finish(terminal)
    assert (status, shown.splitlines()[-1].startswith("tossup: a printed something.")) == (
        130,
        True,
    )


def test_when_both_bots_print_each_print_stands_under_its_own_heading(here):
    prints = "def move():\n    print('I am {}')\n    return 0"
    write_bots(here, a=prints.format("a"), b=prints.format("b"))
    one_round = ["[a against b]", "I am a", "[b against a]", "I am b"]
    assert run("tournament . --rounds 2").err.splitlines() == one_round * 2


def test_a_bot_that_prints_its_lists_is_told_how_to_see_every_rung(here):
    write_bots(here, ada="def move(mine, theirs):\n    print(mine, theirs)\n    return 0")
    advice = "[ada prints too much, so the rest is not shown. Try --rounds 30.]"
    assert run("tournament ada.py").err.splitlines()[-1] == advice
    lines = run("tournament ada.py --rounds 30").err.splitlines()
    opponents = [*(f"rung {number}" for number in range(1, 8)), "learner"]
    assert (len(lines), lines[::31]) == (8 * 31, [f"[ada against {each}]" for each in opponents])


def test_the_progress_line_is_cleared_before_a_print(here):
    prints_once_told = """\
import os
def move():
    if os.path.exists("go"): print("here")
    return 0
"""
    write_bots(here, a=prints_once_told, b=PAPER)
    terminal = on_terminal("tournament . --rounds 1e8")
    terminal.expect("Match 1 of 1")
    (here / "go").touch()
    terminal.expect_exact("[a against b]")
    assert terminal.before.endswith(" " * 20 + "\r")
    terminal.sendintr()
    assert finish(terminal)[0] == 130


def test_a_game_has_no_heading_and_no_advice_on_rounds(here):
    write_bots(here, ada=f"print('x' * 60_000)\n{PAPER}")
    assert run("rps --opponent ada.py", "r\n").err.splitlines() == [
        "x" * 50_000,
        "[ada prints too much, so the rest is not shown.]",
    ]


def test_a_flood_of_prints_and_a_huge_message_are_cut_short(here):
    floods = "def move():\n    print('x' * 999)\n    return 0"
    write_bots(here, a=floods, b=f"print('zoë')\n{PAPER}", c="raise ValueError('y' * 10**6)")
    result = run("tournament a.py b.py --rounds 30 --repeats 4")
    assert result.err.count("x" * 999) == 50
    assert result.err.count("\n[a prints too much, so the rest is not shown.]\n") == 1
    assert result.err.count("zoë") == 4
    (line,) = [line for line in run("tournament b.py c.py").lines if line.startswith("c forfeited")]
    assert (len(line) < 500, line.endswith("yyy (c.py, line 1)")) == (True, True)
