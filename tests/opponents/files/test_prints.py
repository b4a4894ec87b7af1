"""What bots print, on standard error."""

from bots import always, write_bots
from support import finish, on_terminal, run

PAPER = always(1)


def test_a_heading_names_the_bot_and_its_opponent_in_each_match(here):
    write_bots(here, a="def move(mine, theirs):\n    print(theirs, end=' ')\n    return 0")
    write_bots(here, b=PAPER, c=always(2))
    assert run("tournament . --rounds 2 --repeats 2").err.splitlines() == [
        *["[a against b]", "[] [1] "] * 2,
        *["[a against c]", "[] [2] "] * 2,
    ]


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
    result = run("tournament . --rounds 30 --repeats 2")
    assert result.err.count("x" * 999) == 50
    assert result.err.count("\n[a prints too much, so the rest is not shown.]\n") == 1
    assert result.err.count("zoë") == 4
    (line,) = [line for line in result.lines if line.startswith("c forfeited")]
    assert (len(line) < 500, line.endswith("yyy (c.py, line 1)")) == (True, True)
