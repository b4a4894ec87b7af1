"""The warning for a bot file with a comparison that can never match."""

import json
import re
from pathlib import Path

import pytest

from bots import always, write_bots
from support import finish, on_terminal, run
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.mistakes import warning_for

WARNING = (
    "{} compares a move with the text {!r} ({}.py, line 4), which never matches. "
    "The lists hold numbers: write 0 for rock, 1 for paper and 2 for scissors."
)
MISTAKES = {
    "equal": ('theirs[-1] == "rock"', "rock"),
    "unequal": ('not "R" != mine[-1]', "R"),
    "in_tuple": ('theirs[-1] in ("r", "p")', "r"),
    "in_set": ('theirs[-1] in {"paper"}', "paper"),
    "in_dict": ('not theirs[-1] not in {"0": 1}', "0"),
    "in_list": ('"scissors" in theirs', "scissors"),
    "count": ('theirs.count("rock") > 1', "rock"),
    "late": ('len(theirs) > 200 and theirs[-2:] == ["s", "s"]', "s"),
}
CORRECT = {
    "numbers": "theirs[-1] in {7, 8} or theirs.count(0) < 0 or theirs[-1] != theirs[-1]",
    "converted": 'str(theirs[-1]) == "7" or "rps"[theirs[-1]] in {"x"}',
    "both_ways": 'theirs[-1] not in {"rock": 0, 0: "rock", 1: "paper", 2: "scissors"}',
    "empty": 'theirs[-1] == ""',
}


def paper_unless(condition):
    return (
        "def move(mine, theirs):\n"
        "    if theirs == []:\n"
        "        return 1\n"
        f"    return 2 if {condition} else 1\n"
    )


def test_each_mistake_gets_one_warning_and_changes_no_move(here):
    write_bots(here, **{name: paper_unless(test) for name, (test, _) in MISTAKES.items()})
    write_bots(here, **{name: paper_unless(test) for name, test in CORRECT.items()})
    result = run("tournament . --rounds 3 --json")
    assert result.err.splitlines() == [
        f"tossup: {WARNING.format(name, text, name)}"
        for name, (_, text) in sorted(MISTAKES.items())
    ]
    assert {each["ties"] for each in json.loads(result.out)["pairs"]} == {3}


def test_the_warning_follows_the_prints_and_the_bot_runs_only_in_its_match(here):
    source = """\
import time
def move(mine, theirs):
    print([type(each).__name__ for each in theirs])
    if theirs[-1:] == ["rock"]:
        return 2
    return 1
"""
    write_bots(here, ada=source, rock=always(0))
    assert run("tournament . --rounds 2").err.splitlines() == [
        "[ada against rock]",
        "[]",
        "['int']",
        f"tossup: {WARNING.format('ada', 'rock', 'ada')}",
    ]


def test_a_whole_list_compared_with_a_move(here):
    write_bots(here, ada=paper_unless("theirs == PAPER") + "ROCK, PAPER, SCISSORS = 0, 1, 2")
    assert run("tournament ada.py --rounds 1").err == (
        "tossup: ada compares a whole list with a move (ada.py, line 4), which never matches. "
        "For the other side's last move, write theirs[-1].\n"
    )


@pytest.mark.parametrize(
    "ending", ["def (", "\0", "x = " + "-" * 9000 + "1", "x = " + "1 + " * 10**5 + "1"], ids=len
)
def test_a_file_that_cannot_be_parsed_gets_only_its_forfeit(ending, here):
    write_bots(here, ada=paper_unless('theirs[-1] == "rock"') + ending, bo=always(0))
    result = run("tournament . --rounds 1")
    assert (result.status, "ada forfeited" in result.out, result.err) == (0, True, "")


MOVE = "def move(mine, theirs):\n"
NAMES = 'NAMES = ["rock", "paper", "scissors"]\n'
IS_ROCK = 'def is_rock(throw):\n  return throw == "rock"\n'
RECENT = f"{MOVE}  recent = theirs[-3:]\n"
# In each of these, the mistake is on the line that ends with #.
FOLLOWED = {
    "assignment": f'{MOVE}  last = theirs[-1]\n  same = last\n  same == "rock" #',
    "pair": f'{MOVE}  me, you = mine[-1], theirs[-1]\n  you == "rock" #',
    "slice": f'{MOVE}  recent = theirs[-5:]\n  recent[0] == "rock" #',
    "two loops": f'{MOVE}  [x for x in theirs]\n  [x for x in theirs if x == "rock"] #',
    "tally": f'{MOVE}  n = {{"r": 0}}\n  for x in theirs:\n    if x == "rock": n["r"] += 1 #',
    "read": f"{NAMES}{MOVE}  print(len(theirs), random.choice(NAMES))\n  theirs[-1] in NAMES #",
    "half mended": f'{MOVE}  theirs[-1] == 1\n  theirs[-1] == "rock" #',
    "minus one": f'{MOVE}  x = theirs[-1] if theirs else -1\n  x != -1 and x == "rock" #',
    "long number": f'BIG = 0x{"f" * 6000}\n{MOVE}  theirs == BIG\n  theirs[-1] == "rock" #',
    "none at first": f'{MOVE}  last = None\n  if theirs: last = theirs[-1]\n  last == "rock" #',
    "number at first": f'{MOVE}  last = theirs[-1] if theirs else 0\n  last == "rock" #',
    "loop": f'{MOVE}  for each in reversed(theirs):\n    each == "rock" #',
    "comprehension": f'{MOVE}  sum(1 for each in theirs if each == "rock") #',
    "loop over words": f"{NAMES}{MOVE}  for name in NAMES:\n    theirs.count(name) #",
    "favourite": f'{MOVE}  most = max(set(theirs), key=theirs.count)\n  most == "rock" #',
    "argument": f'def is_rock(throw):\n  return throw == "rock" #\n{MOVE}  is_rock(theirs[-1])',
    "two helpers": f'def a(x):\n  "rock" in x #\ndef b(y):\n  a(y)\n{MOVE}  b(theirs)',
    "other list name": f'{MOVE}  history = theirs\n  history[-1] == "rock" #',
    "result": f'def last(moves):\n  return moves[-1]\n{MOVE}  last(theirs) == "rock" #',
    "recursion": f'{MOVE}  move(theirs, mine)\n  theirs[-1] == "rock" #',
    "nesting": f'def grow(x):\n  grow((x, x))\n{MOVE}  grow(1)\n  theirs[-1] == "rock" #',
    "name at the top": f'ROCK = "rock"\n{MOVE}  theirs[-1] == ROCK #',
    "dict at the top": f'BEATS = {{"rock": "paper"}}\n{MOVE}  theirs[-1] in BEATS #',
    "last move": f'{MOVE}  theirs[-1] == "paper"\n{MOVE}  theirs[-1] == "rock" #',
    "other name": 'def play(me, you):\n  you[-1] == "rock" #\nmove = play',
    "list and number": f"{MOVE}  0 != mine #",
    "list and word": f'{MOVE}  theirs == "rock" #',
    "list and entry": f"{MOVE}  theirs[-1:] == mine[-1] #",
}
IN_DOUBT = {
    "translated": f'{NAMES}{MOVE}  last = theirs[-1]\n  last = NAMES[last]\n  last == "rock"',
    "translated by if": f'{MOVE}  x = theirs[-1]\n  if x == 0: x = "rock"\n  y = x\n  y == "rock"',
    "new list": f'{NAMES}{MOVE}  theirs = [NAMES[x] for x in theirs]\n  theirs[-1] == "rock"',
    "in place": f'{NAMES}def put(x):\n  x[-1] = NAMES[x[-1]]\n{MOVE}  put(mine)\n  mine[-1] == "r"',
    "own marker": f'{MOVE}  last = "none"\n  if theirs: last = theirs[-1]\n  last == "none"',
    "marker in a loop": f'{MOVE}  old = "none"\n  for x in theirs:\n    x == old\n    old = x',
    "global": f'old = "none"\n{MOVE}  global old\n  theirs[-1] == old\n  old = theirs[-1]',
    "growing dict": f'seen = {{"total": 0}}\n{MOVE}  theirs[-1] in seen',
    "dict of numbers": f'NUMBER = {{"rock": 0}}\n{MOVE}  theirs[-1] == NUMBER["rock"]',
    "checks the type": f'{MOVE}  isinstance(theirs[-1], str) and theirs[-1] == "rock"',
    "given a word": f"{NAMES}{IS_ROCK}{MOVE}  is_rock(NAMES[theirs[-1]])",
    "also given a word": f'{IS_ROCK}{MOVE}  is_rock(theirs[-1]) if theirs else is_rock("rock")',
    "never called": f"{IS_ROCK}{MOVE}  return 0",
    "hidden name": f'ROCK = "rock"\n{MOVE}  ROCK = 0\n  theirs[-1] == ROCK',
    "inner function": f'{MOVE}  def inner(theirs):\n    return theirs[-1] == "rock"',
    "wrapped": f'{MOVE}  theirs[-1] == "r"\nold = move\n{MOVE}  old(words(mine), words(theirs))',
    "decorated": f'@with_words\n{MOVE}  theirs[-1] == "rock"',
    "replaced": f'{MOVE}  theirs[-1] == "rock"\nmove = with_words(move)',
    "imported": f'{MOVE}  theirs[-1] == "rock"\nfrom wrapper import move',
    "empty list": f"{MOVE}  theirs == [] or theirs == None or theirs == False or theirs == mine",
    "list made a move": f"{MOVE}  theirs = theirs[-1]\n  theirs == 0",
    "default": f'{MOVE}  top = max(theirs, default="none")\n  top == "none"',
    "default move": f'{MOVE}  top = max(theirs, default="rock")\n  top == "rock"',
    "padded": f'{RECENT}  recent.insert(0, "none")\n  recent[0] == "none"',
    "padded by a move": f'{RECENT}  recent.insert(0, "rock")\n  recent[0] == "rock"',
    "padded by a helper": f'def pad(x): x += ["r"]\n{RECENT}  pad(recent)\n  recent[0] == "r"',
    "padded elsewhere": f'{RECENT}  tools.pad(recent)\n  recent[0] == "rock"',
    "padded by another name": f'{RECENT}  same = recent\n  same.append("r")\n  "r" in recent',
    "padded in a loop": f'{RECENT}  for x in recent, mine: x.append("r")\n  "r" in recent',
    "list gains numbers": f"{NAMES}NAMES.extend(range(3))\n{MOVE}  theirs[-1] in NAMES",
    "dict gains numbers": f'N = {{"rock": 0}}\n{MOVE}  theirs[-1] in N\n  N[theirs[-1]] = 1',
    "set again": f'R = 0\n{MOVE}  theirs[-1] == R\nif __name__ == "__main__":\n  R = "rock"',
    "set again later": f'{MOVE}  x = mine[0]\n  while x:\n    y = x\n    x = "r"\n  y == "r"',
    "both": f'{MOVE}  x = theirs[-1]\n  x == 0 or x == "rock"',
    "both by name": f'R, P, S = range(3)\n{MOVE}  theirs[-1] in (R, "rock")',
    "both counted": f'{MOVE}  theirs.count(0) + theirs.count("rock")',
    "both in a loop": f'{MOVE}  for each in "rock", 0:\n    theirs[-1] == each',
    "asks the type": f'{MOVE}  type(theirs[-1]) is str and theirs[-1] == "rock"',
    "by keyword": f"{IS_ROCK}{MOVE}  is_rock(*theirs[-1:]), is_rock(theirs[-1], words=True)",
    "own max": f'def max(x): return "r"\n{MOVE}  max(theirs) == "r"',
    "odd escape": f'{MOVE}  "\\d"',
}


@pytest.mark.parametrize("case", FOLLOWED)
def test_a_move_is_followed(case, here):
    write_bots(here, ada=FOLLOWED[case])
    line = FOLLOWED[case].partition("#")[0].count("\n") + 1
    what = "a whole list with a move" if case.startswith("list") else "a move with the text 'rock'"
    assert warning_for(BotFile(Path("ada.py"))).startswith(
        f"ada compares {what} (ada.py, line {line})"
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("case", IN_DOUBT)
def test_in_doubt_there_is_no_warning(case, here):
    write_bots(here, ada=IN_DOUBT[case])
    assert warning_for(BotFile(Path("ada.py"))) == ""
    # The file is sound: with a plain mistake added, it does get a warning.
    write_bots(here, ada=f'{IN_DOUBT[case]}\n{MOVE}  theirs[-1] == "rock"')
    assert warning_for(BotFile(Path("ada.py"))).startswith("ada compares a move")


@pytest.mark.parametrize(
    "code",
    [f"theirs[0x{'f' * 6000}] == 'x'", f"theirs == {'9' * 6000}", "theirs" + "[:]" * 900],
    ids=len,
)
def test_no_file_makes_the_reader_raise(code, here):
    write_bots(here, ada=f"{MOVE}  {code}", bo=always(0))
    result = run("tournament . --rounds 1")
    assert (result.status, result.lines[0], result.err) == (0, "Standings", "")


def test_plain_play_warns_once_and_plays_on(here):
    write_bots(here, ada=paper_unless('theirs[-1] == "rock"'))
    result = run("rps --opponent ada.py --turns 3", "r\nr\nr\n")
    assert result.err == f"tossup: {WARNING.format('ada', 'rock', 'ada')}\n"
    assert re.findall(r"computer chose (\w+)", result.out) == ["Paper"] * 3


def test_the_full_screen_warns_during_play_and_on_leaving(here):
    write_bots(here, ada=paper_unless('theirs[-1] == "rock"'))
    terminal = on_terminal("rps --opponent ada.py")
    terminal.expect("Warning: ada compares a move")
    terminal.send("q")
    assert finish(terminal)[1].endswith(f"tossup: {WARNING.format('ada', 'rock', 'ada')}\r\n")
