"""The history, replays and the export."""

import csv
import io
import re

import pytest

from saved import execute, save
from support import run, run_json


def test_columns_stay_level_when_the_encoding_lacks_a_name():
    save("日本", "doubles", [1, 1])
    assert len(set(map(len, run("history", env={"PYTHONIOENCODING": "ascii"}).lines))) == 1


def test_history_limits():
    for _ in range(22):
        save("Ada", "doubles", [6, 1, 1])
    save("Bo", "duel", [1, 2], rounds=1, faces=(1, 2))
    assert len(run("history").lines) == 2 + 20
    assert [each["id"] for each in run_json("history Ada")] == list(range(22, 0, -1))
    assert len(run("history --csv").lines) == 1 + 23
    assert len(run_json(f"history --limit {10**25}")) == 23
    assert run_json("history --limit 1") == [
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

    played = results(run(arguments, typed))
    assert len(played) > 5
    assert results(run("replay 1")) == played


def test_replay_as_csv():
    save("=Ada", "doubles", [1, 3, 4, 5, 5], [2, 5, 3, 3])
    save("Zoë", "rps", (0, 1))
    run("duel --rounds 2 --rolls 12,12,10,11 --seed 1")
    header = "turn,score,total,player,rolls,coins,player_move,computer_move"
    assert run("replay 1 --csv").lines == [
        header,
        "1,2,2,'=Ada,1 3 4 5 5,,,",
        "2,-1,1,'=Ada,2 5 3 3,,,",
    ]
    assert run("replay 2 --csv").lines == [f"\ufeff{header}", "1,-1,-1,Zoë,,,0,1"]
    assert run("replay 3 --csv").lines[1] == "1,0,0,Zoë,12 12 10 11,heads,,"


def test_export_is_every_replay_after_its_row_of_the_history():
    save("=Ada", "doubles", [1, 3, 4, 5, 5], [2, 5, 3, 3])
    save("Zoë", "rps", (0, 1), (1, 1), versus="=Ada", turns=2)
    run("duel --name Bo --rounds 2 --rolls 12,12,10,11 --seed 1")
    for name in "", "=ada", "zoë", "Nobody":
        expected = []
        for sitting in list(csv.reader(run(f"history {name} --csv").lines))[:0:-1]:
            turns = list(csv.reader(run(f"replay {sitting[0]} --csv").lines))[1:]
            expected += [[sitting[0], *sitting[2:6], *turn] for turn in turns]
        header, *rows = run(f"export {name}").lines
        assert list(csv.reader(rows)) == expected
        assert len(rows) == {"": 5, "=ada": 4, "zoë": 2, "Nobody": 0}[name]
    assert header == (
        "\ufeffid,game,rules,practice,started,"
        "turn,score,total,player,rolls,coins,player_move,computer_move"
    )


def test_export_goes_on_past_a_whole_page_of_damaged_sittings():
    for _ in range(203):
        save("Ada", "doubles", [1, 1])
    execute("UPDATE sittings SET score = 'x' WHERE id <= 201")
    result = run("export")
    assert (result.status, [line[:3] for line in result.lines[1:]]) == (1, ["202", "203"])


@pytest.mark.parametrize("name", ["", "Ada"])
def test_export_has_every_sitting_on_both_sides_of_a_page_break(name):
    for _ in range(402):
        save("Ada", "doubles", [1, 1])
    ids = [int(line.partition(",")[0]) for line in run(f"export {name}").lines[1:]]
    assert ids == list(range(1, 403))


def test_a_replay_has_every_turn_on_both_sides_of_a_page_break():
    save("Ada", "doubles", *[[1, 1]] * 101)
    rows = [line.split(",")[:3] for line in run("replay 1 --csv").lines[1:]]
    assert rows == [[str(turn), "2", str(2 * turn)] for turn in range(1, 102)]
