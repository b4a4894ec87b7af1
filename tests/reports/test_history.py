"""The history, replays and the export."""

import csv
import io
import re

import pytest

from saved import execute, save
from support import call, call_json, run


def test_columns_stay_level_when_the_encoding_lacks_a_name():
    save("日本", "doubles", [1, 1])
    assert len(set(map(len, run("history", env={"PYTHONIOENCODING": "ascii"}).lines))) == 1


def test_history_limits():
    for _ in range(22):
        save("Ada", "doubles", [6, 1, 1])
    save("Bo", "duel", [1, 2], rounds=1, faces=(1, 2))
    assert len(call("history").lines) == 2 + 20
    assert [each["id"] for each in call_json("history Ada")] == list(range(22, 0, -1))
    assert len(call("history --csv").lines) == 1 + 23
    assert len(call_json(f"history --limit {10**25}")) == 23
    assert call_json("history --limit 1") == [
        {
            "id": 23,
            "player": "Bo",
            "game": "duel",
            "rules": {"rounds": 1, "faces": [1, 2], "ties": "coin"},
            "practice": False,
            "started": "2026-01-01T00:00:00+00:00",
            "turns": 1,
            "score": 1,
            "versus": None,
            "unfinished": False,
        }
    ]


def test_csv_keeps_text_as_text_and_numbers_as_numbers():
    formulas = ["=1+1", "+A1", "-2", "@SUM(A1)", "＝A1", "007", "3/4", "1e5", "True"]
    plain = ["Zoë", 'a,"b"', "2Pac"]
    for name in formulas + plain:
        save(name, "doubles", [6, 1, 1])
    out = run("history --csv", env={"PYTHONIOENCODING": "ascii"}).out
    assert out.startswith("\ufeffid,player,game,rules,practice,started,turns,score\r\n")
    rows = list(csv.DictReader(io.StringIO(out)))[::-1]
    assert [row["player"] for row in rows] == [f"'{name}" for name in formulas] + plain
    assert {row["score"] for row in rows} == {"-4"}


@pytest.mark.parametrize(
    ("arguments", "typed", "marks"),
    [
        ("evens --in-a-row --sides 9", "y\ny\ny\n", "You rolled|This is"),
        ("duel --faces 0-1 --rounds 9", "", "Round|wins round|Score|Winner"),
        ("rps --best-of 3 --lizard-spock", "k\ny\nl\ny\nr\n", "chose|!$|Match score"),
    ],
)
def test_replay_shows_what_play_showed(arguments, typed, marks):
    def results(result):
        return [line for line in result.lines if re.search(marks, line) and "Thanks" not in line]

    played = results(call(arguments, typed))
    assert len(played) > 5
    assert results(call("replay 1")) == played


def test_replay_as_csv():
    save("=Ada", "doubles", [1, 3, 4, 5, 5], [2, 5, 3, 3])
    save("Zoë", "rps", (0, 1))
    call("duel --rounds 2 --rolls 12,12,10,11 --seed 1")
    header = "turn,score,total,player,rolls,coins,player_move,computer_move"
    assert call("replay 1 --csv").lines == [
        header,
        "1,2,2,'=Ada,1 3 4 5 5,,,",
        "2,-1,1,'=Ada,2 5 3 3,,,",
    ]
    assert call("replay 2 --csv").lines == [f"\ufeff{header}", "1,-1,-1,Zoë,,,0,1"]
    assert call("replay 3 --csv").lines[1] == "1,0,0,Zoë,12 12 10 11,heads,,"


def exported(arguments=""):
    return [
        line.replace("2026-01-01T00:00:00+00:00", "T") for line in call(f"export {arguments}").lines
    ]


def test_export_has_each_turn_under_its_own_player_and_names_the_other():
    save("=Ada", "doubles", [1, 3, 4, 5, 5], [2, 5, 3, 3])
    save("Kim", "doubles", [1, 1], [6, 6], [2, 2], versus="Lee", turns=2)
    save("Kim", "rps", (0, 1), versus="Lee", turns=1)
    save("Lee", "duel", [10, 11], versus="Kim", rounds=1)
    header = (
        "\ufeffid,game,rules,practice,started,"
        "turn,score,total,player,rolls,coins,player_move,computer_move"
    )
    solo = [
        "1,doubles,standard,False,T,1,2,2,'=Ada,1 3 4 5 5,,,",
        "1,doubles,standard,False,T,2,-1,1,'=Ada,2 5 3 3,,,",
    ]
    of_two = [
        '2,doubles,"turns 2, versus Lee, unfinished",False,T,1,2,2,Kim,1 1,,,',
        '2,doubles,"turns 2, versus Kim, unfinished",False,T,2,12,12,Lee,6 6,,,',
        '2,doubles,"turns 2, versus Lee, unfinished",False,T,3,4,6,Kim,2 2,,,',
        '3,rps,"turns 1, versus Lee",False,T,1,-1,-1,Kim,,,0,1',
        '4,duel,"rounds 1, versus Kim",False,T,1,1,1,Lee,10 11,,,',
    ]
    assert exported() == [header, *solo, *of_two]
    assert exported("=ada") == [header, *solo]
    assert exported("kim") == exported("Lee") == [header, *of_two]


def test_an_unfinished_game_is_marked_in_json_and_csv():
    save("Kim", "rps", (1, 0), turns=2)
    save("Kim", "rps", (1, 0), (1, 0), turns=2)
    save("Kim", "rps", (1, 0))
    save("Kim", "rps", (1, 0), versus="Lee", best_of=3)
    save("Kim", "ladder", (1, 0), rung=2)
    assert [each["unfinished"] for each in call_json("history")] == [True, True, False, False, True]
    assert [call_json(f"replay {n}")["unfinished"] for n in (1, 2)] == [True, False]
    assert [row[3] for row in csv.reader(call("history --csv").lines[1:])] == [
        "rung 2, unfinished",
        "best of 3, versus Lee, unfinished",
        "standard",
        "turns 2",
        "turns 2, unfinished",
    ]
    assert '4,Lee,rps,"best of 3, versus Kim, unfinished",' in call("history Lee --csv").out


@pytest.mark.parametrize("report", ["export", "history --csv", "history --json", "stats --json"])
def test_a_name_that_nobody_has_gets_a_warning(report):
    save("Ada", "doubles", [1, 1])
    result = call(f"{report} Adaa")
    assert (result.status, "there is no player Adaa;" in result.err) == (0, True)
    assert call(f"{report} ada").err == ""


@pytest.mark.parametrize("gone", [[1], [2], [50], [51], [104], list(range(2, 103))])
def test_the_turns_after_a_missing_row_keep_their_number_and_player(gone):
    save("Kim", "doubles", *[[1, 1], [6, 6]] * 52, versus="Lee", turns=52)
    execute("DELETE FROM turns WHERE number BETWEEN ? AND ?", gone[0], gone[-1])
    result = call("replay 1 --csv")
    assert (result.status, result.err.count("left out")) == (1, 1)
    assert [(int(row[0]), row[1], row[3]) for row in csv.reader(result.lines[1:])] == [
        (turn, "2", "Kim") if turn % 2 else (turn, "12", "Lee")
        for turn in range(1, 105)
        if turn not in gone
    ]


def test_export_goes_on_past_a_whole_page_of_damaged_sittings():
    for _ in range(203):
        save("Ada", "doubles", [1, 1])
    execute("UPDATE sittings SET score = 'x' WHERE id <= 201")
    result = call("export")
    assert (result.status, [line[:3] for line in result.lines[1:]]) == (1, ["202", "203"])


@pytest.mark.parametrize("name", ["", "Ada"])
def test_export_has_every_sitting_on_both_sides_of_a_page_break(name):
    for _ in range(402):
        save("Ada", "doubles", [1, 1])
    ids = [int(line.partition(",")[0]) for line in call(f"export {name}").lines[1:]]
    assert ids == list(range(1, 403))


def test_a_replay_has_every_turn_on_both_sides_of_a_page_break():
    save("Ada", "doubles", *[[1, 1]] * 101)
    rows = [line.split(",")[:3] for line in call("replay 1 --csv").lines[1:]]
    assert rows == [[str(turn), "2", str(2 * turn)] for turn in range(1, 102)]
