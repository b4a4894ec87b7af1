"""With --ladder, the notes name the students who were marked on the starter."""

import signal

import pytest

from bots import LOOPS, always, hand_in, mark_sheet, own, started_process
from support import posix_only, run, run_json, start

STARTER = """\
import random
def move(mine, theirs):
    return random.choice([0, 0, 1])
"""
GOOD = "def move(mine, theirs):\n    return (theirs[-1] + 1) % 3 if theirs else 0\n"
NEVER_PLAYS = {
    "my_move": STARTER + GOOD.replace("move", "my_move"),
    "capital": STARTER + GOOD.replace("move", "Move"),
    "after_return": STARTER + "    return theirs[-1]\n",
    "pasted_above": f"{GOOD}assert move([], []) == 0\n{STARTER}",
}
NOTE = "The same results as {} in every match. Is the student's own work in move?"


def enter(here, bots):
    hand_in(here, {f"{name}/mybot.py": source for name, source in bots.items()})


def notes(options="--ladder"):
    sheet = mark_sheet(f". --rounds 30 --seed 7 {options}")
    return {name: row["note"] for name, row in sheet.items() if row["note"]}


@pytest.mark.parametrize("starter", ["0-starter", "The STARTER code"])
def test_work_that_never_plays_gets_a_note_and_a_shared_idea_gets_none(starter, here):
    enter(here, NEVER_PLAYS | {starter: STARTER, "ada": GOOD, "bo": f"# Bo\n{GOOD}"})
    assert notes() == dict.fromkeys(NEVER_PLAYS, NOTE.format(starter))


def test_the_note_is_on_the_screen_too(here):
    enter(here, {"0-starter": STARTER, "ada": NEVER_PLAYS["my_move"]})
    line = f"ada played with ada/mybot.py. {NOTE.format('0-starter')}"
    assert line in " ".join(run("tournament . --ladder --rounds 30").lines)


def test_each_of_two_starters_is_compared(here):
    enter(here, {"starter-a": own(0, "a"), "starter-b": own(1, "b"), "cy": own(1, "cy")})
    assert notes() == {"cy": NOTE.format("starter-b")}


def test_there_is_no_note_without_the_ladder(here):
    enter(here, {"0-starter": own(0, "teacher"), "ada": own(0, "ada"), "bo": own(0, "bo")})
    assert notes("") == {}


def test_equal_totals_from_different_matches_get_no_note(here):
    # Each plays rock in one repeat and paper in the other, but in the opposite order.
    alternates = """\
import os
with open("matches", "a") as file: file.write("x")
MOVE = (os.path.getsize("matches") + {}) % 2
def move(): return MOVE
"""
    enter(here, {"0-starter": alternates.format(0), "ada": alternates.format(1)})
    data = run_json("tournament . --ladder --rounds 1 --repeats 2 --seed 2")
    totals = {"0-starter": [], "ada": []}
    for pair in data["pairs"]:
        totals.get(pair.pop("name"), []).append(pair)
    assert totals["ada"] == totals["0-starter"]
    assert [each["note"] for each in data["standings"]] == ["", ""]


@pytest.mark.parametrize(("starter", "student"), [("x =", "y ="), ("x =", "def move(): 1 / 0")])
def test_a_bot_that_forfeited_is_never_compared(starter, student, here):
    enter(here, {"0-starter": starter, "ada": student})
    assert [("forfeited" in note, "same" in note) for note in notes().values()] == [
        (True, False)
    ] * 2


def test_a_note_that_names_the_starters_file_says_no_more(here):
    enter(here, {"0-starter": STARTER, "ada": STARTER})
    assert notes() == {"0-starter": "The same file as ada.", "ada": "The same file as 0-starter."}


def test_a_starter_that_is_among_the_others_with_the_same_file_is_named(here):
    enter(here, dict.fromkeys(["ada", "bo", "cy", "di", "starter"], STARTER))
    assert notes()["ada"] == f"The same file as bo, cy, di and 1 other. {NOTE.format('starter')}"


def test_a_file_named_starter_in_a_note_is_not_taken_for_the_starter(here):
    enter(here, {"starter": STARTER, "ada": NEVER_PLAYS["my_move"]})
    hand_in(here, {"ada/starter.py": always(2)})
    assert notes()["ada"] == f"Other work, not played: starter.py. {NOTE.format('starter')}"


@posix_only
def test_bots_that_have_played_no_match_are_not_compared(here):
    enter(here, {"ada": LOOPS, "bo": GOOD, "starter": STARTER})
    with start("tournament . --ladder --csv") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        out, _ = process.communicate(timeout=60)
    assert (out.count("Incomplete"), "same" in out) == (3, False)
