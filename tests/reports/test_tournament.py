"""The report of one bot alone, against the ladder and the learner."""

import re

import pytest

from bots import always, rows, write_bots
from support import run, run_json


def test_it_lists_the_rungs_then_the_learner_and_ends_on_the_next_goal(here):
    write_bots(here, ada=always(2))
    lines = run("tournament ada.py --rounds 40 --seed 1").lines
    assert lines[0] == "Results of ada"
    assert lines[3].split() == ["rung", "1", "40", "40", "0", "0"]
    assert lines[4].split() == ["rung", "2", "-10", "10", "10", "20"]
    assert [line.split()[1] for line in lines[5:10]] == ["3", "4", "5", "6", "7"]
    assert re.match(r"learner +-\d\d ", lines[10])
    assert lines[11].startswith("Expect to lose to the learner")
    assert lines[13:] == [
        "The first 30 rounds (+ is a win for ada):",
        "ada    " + " S" * 30,
        "rung 2 " + " R R P S" * 7 + " R R",
        "Result " + " - - + =" * 7 + " - -",
        "",
        "Hint: It takes no notice of you. Say its moves aloud, and listen for a rhythm.",
        "One bot must beat every rung. Their moves can tell it which one it faces.",
        "A score of 14 in 40 rounds beats a rung.",
        "Beats 1 of 7 rungs. Next: rung 2.",
    ]


@pytest.mark.parametrize(
    ("wins", "repeats", "beaten"), [(10, 1, True), (9, 1, False), (9, 2, False)]
)
def test_a_lead_of_a_third_beats_a_rung(wins, repeats, beaten, here):
    write_bots(here, ada=f"def move(mine, theirs): return 2 if len(mine) < {wins} else 1")
    data = run_json(f"tournament ada.py --rounds 30 --repeats {repeats}")
    assert (1 in data["rungs_beaten"]) == beaten


def test_the_next_rung_is_the_lowest_that_is_not_beaten(here):
    write_bots(here, ada="def move(mine, theirs): return [2, 1][len(mine) % 2]")
    assert run_json("tournament ada.py --rounds 30")["rungs_beaten"] == [1, 3, 4, 7]
    assert run("tournament ada.py --rounds 30").lines[-1] == "Beats 4 of 7 rungs. Next: rung 2."


def test_a_bot_may_share_a_name_with_an_opponent(here):
    write_bots(here, learner=always("rock"))
    standings = rows(run_json("tournament . --rounds 30"))
    assert ("rung 1", 30, 30, 0, 0, 0) in standings
    assert {"learner", "learner (built in)"} < {name for name, *_ in standings}


def test_a_bot_that_does_not_load_gets_its_error_and_no_table(here):
    write_bots(here, ada="def move(mine, theirs)")
    error = "tossup: ada cannot play: SyntaxError: expected ':' (ada.py, line 1)\n"
    assert run("tournament ada.py") == (1, "", error)
    data = run_json("tournament ada.py")
    assert (len(data["forfeits"]), data["rungs_beaten"]) == (8, [])


def test_a_bot_that_returns_nothing_gets_the_cause_in_place_of_advice(here):
    write_bots(here, ada="def move(mine, theirs):\n    if len(mine) < 2: return len(mine)")
    result = run("tournament ada.py --rounds 100 --seed 1")
    assert (result.status, result.lines[0]) == (0, "Results of ada")
    assert [line.endswith("forfeited in round 3") for line in result.lines[3:11]] == [True] * 8
    assert result.lines[12].startswith(
        "ada forfeited 8 matches, first in round 3: ValueError: the bot returned nothing."
    )
    assert result.lines[13:] == [
        "",
        "That was against rung 1. Fix it first: it loses the rest of the match.",
        "",
        "The first 2 rounds (+ is a win for ada):",
        "ada     R P",
        "rung 1  P P",
        "Result  - =",
        "",
        "Beats 0 of 7 rungs.",
    ]


def test_only_the_rows_with_a_forfeit_say_so(here):
    write_bots(here, ada="def move(mine, theirs): return None if theirs == [0, 0] else 2")
    lines = run("tournament ada.py --rounds 30 --seed 1").lines
    assert lines[3].split() == ["rung", "1", "30", "30", "0", "0"]
    assert lines[4].split()[:6] == ["rung", "2", "-30", "0", "0", "30"]
    assert lines[4].endswith("forfeited in round 3")
    assert ("rung 2  R R" in lines, lines[-1]) == (True, "Beats 1 of 7 rungs.")
