"""The warning for a bot file that compares an entry of its lists with text."""

import json
import re

from bots import COPYCAT, always, write_bots
from support import finish, on_terminal, run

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


def test_the_trial_leaves_no_trace_and_the_match_has_real_integers(here):
    source = """\
import time
def move(mine, theirs):
    print([type(each).__name__ for each in theirs], file=open("log.txt", "a"), flush=True)
    if theirs[-1:] == ["rock"]:
        return 2
    print("thinking")
    return 1
"""
    write_bots(here, ada=source, rock=always(0))
    said = run("tournament . --rounds 2").err.splitlines()
    assert said == ["thinking", "thinking", f"tossup: {WARNING.format('ada', 'rock', 'ada')}"]
    assert (here / "log.txt").read_text() == "[]\n['int']\n"


def test_a_bot_that_loops_only_in_its_trial_keeps_its_results(here):
    loops_late = "def move(mine, theirs):\n    while len(mine) > 5: pass\n    return 1"
    write_bots(here, ada=loops_late, bo=paper_unless('theirs[-1] == "r"'), cy=COPYCAT)
    result = run("tournament . --rounds 3 --time-limit 1e5 --json")
    assert json.loads(result.out)["forfeits"] == []
    assert result.err == f"tossup: {WARNING.format('bo', 'r', 'bo')}\n"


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
