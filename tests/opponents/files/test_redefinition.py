"""The warning for a bot file in which one `def move` replaces another."""

import re
from pathlib import Path

import pytest

from bots import always, mark_sheet, write_bots
from support import run
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.mistakes import warning_for

WARNING = "ada defines move more than once (ada.py, lines {}). Only the last one plays."
PAPER, ROCK = always(1), always(0)  # Each has two lines.
NO_USE = {
    "nothing": "",
    "a comment": "# old = move",
    "a text": "print('move')",
    "an attribute": "import shutil; shutil.move",
    "a keyword": "dict(move=1)",
    "a local variable": "def helper():\n  move = 0\n  return move",
    "a parameter": "def beat(move):\n  return (move + 1) % 3",
    "a loop in a function": "def count(moves):\n  for move in moves: print(move)",
    "a method's variable": "class Tally:\n  def add(self, move): self.last = move",
    "a lambda": "beat = lambda move: (move + 1) % 3",
    "a comprehension": "BEATS = {move: (move + 1) % 3 for move in range(3)}",
    "deep code": "x = " + "1 + " * 900 + "1",
}
USE = {
    "another name": "old = move",
    "a list": "bots = [move]",
    "a wrapper": "move = wrap(move)",
    "a call": "print(move())",
    "a default": "def helper(move=move):\n  return move()",
    "a decorator": "@move\ndef helper(move): pass",
    "a function": "def keep():\n  global move, old\n  old = move\n  move = None\nkeep()",
    "a comprehension": "bots = [move for _ in range(3)]",
    "the first list of a comprehension": "bots = [move for move in [move]]",
}


def warning(source):
    write_bots(Path.cwd(), ada=source)
    return warning_for(BotFile(Path("ada.py")))


def test_a_bot_pasted_above_the_starter_gets_a_note(here):
    write_bots(here / "class" / "ada", mybot=f"{PAPER}\n\n{ROCK}")
    write_bots(here / "class" / "bo", mybot=PAPER)
    marks = mark_sheet("class --rounds 4")
    assert (marks["ada"]["losses"], marks["bo"]["note"]) == ("4", "")
    assert marks["ada"]["note"] == (
        "ada defines move more than once (mybot.py, lines 1 and 5). Only the last one plays."
    )


def test_a_game_warns_once_and_plays_the_last(here):
    write_bots(here, ada=PAPER + ROCK)
    result = run("rps --opponent ada.py --turns 2", "r\nr\n")
    assert result.err == f"tossup: {WARNING.format('1 and 3')}\n"
    assert re.findall(r"computer chose (\w+)", result.out) == ["Rock", "Rock"]


@pytest.mark.parametrize("between", NO_USE)
def test_code_that_does_not_use_the_name_changes_nothing(between, here):
    second = 4 + NO_USE[between].count("\n")
    assert warning(f"{PAPER}{NO_USE[between]}\n{ROCK}") == WARNING.format(f"1 and {second}")


@pytest.mark.parametrize("between", USE)
def test_a_use_of_the_name_may_keep_the_first_in_play(between, here):
    assert warning(f"{PAPER}{USE[between]}\n{ROCK}") == ""


@pytest.mark.parametrize("second", ["@wrap(move)\ndef move(): pass", "def move(*, old=move): pass"])
def test_the_second_can_keep_the_first_in_its_heading(second, here):
    assert warning(PAPER + second) == ""


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (PAPER + ROCK + PAPER, "1, 3 and 5"),
        (f"{PAPER}{ROCK}old = move\n{PAPER}", "1 and 3"),
        (f"{PAPER}old = move\n{ROCK}{PAPER}", "4 and 6"),
        (f"{PAPER}{ROCK}print(move())", "1 and 3"),
        (f"{PAPER}def move():\n  return move()", "1 and 3"),
        ("def move():\n  move = 0\n  return move\n" * 2, "1 and 4"),
    ],
    ids=["three", "then wrapped", "wrapped first", "used after", "calls itself", "local"],
)
def test_the_lines_are_those_of_the_functions_that_replace_each_other(source, lines, here):
    assert warning(source) == WARNING.format(lines)


def test_a_method_or_a_choice_between_two_is_no_second_move(here):
    assert warning(f"class Bot:\n  def move(self): pass\n{ROCK}") == ""
    assert warning("if FAST:\n  def move(): pass\nelse:\n  def move(): pass") == ""


def test_the_warning_about_a_comparison_is_given_too(here):
    assert warning(f'{PAPER}def move(mine, theirs):\n  theirs[-1] == "rock"') == (
        "ada compares a move with the text 'rock' (ada.py, line 4), which never matches. "
        "The lists hold numbers: write 0 for rock, 1 for paper and 2 for scissors. "
        + WARNING.format("1 and 3")
    )
