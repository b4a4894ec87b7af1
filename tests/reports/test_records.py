import csv
import io
import json
import re

import pytest

from saved import execute, save
from support import run, run_json

WIN, TIE, LOSS = (1, 0), (0, 0), (0, 1)


@pytest.mark.parametrize("report", ["scores", "scores rps", "stats", "stats Ada", "history"])
def test_nothing_to_show_yet(report):
    result = run(report)
    assert (result.status, " yet. " in result.out) == (0, True)
    data = run_json(report)
    assert (data["games"] if report.startswith("stats") else data) == []


def test_an_empty_leaderboard_names_its_game():
    assert [run(f"scores {game}").out.split(" yet")[0] for game in ("", "duel")] == [
        "No saved scores",
        "No duel scores",
    ]


def test_streak_boards_rank_by_the_best_sitting_under_each_set_of_rules():
    save("Ada", "doubles", [6, 6], [6, 5, 6, 1, 1])
    save("Ada", "doubles", [2, 2], [3, 3])
    save("Bo", "doubles", [6, 6])
    save("Cy", "doubles", [8, 8], sides=8)
    run("doubles --name Cheat --rolls 6,6,6,6", "y\ny\n")
    assert run_json("scores doubles") == [
        {"game": "doubles", "rules": {"sides": 6}, "player": "Bo", "score": 12, "turns": 1},
        {"game": "doubles", "rules": {"sides": 6}, "player": "Ada", "score": 10, "turns": 2},
        {"game": "doubles", "rules": {"sides": 8}, "player": "Cy", "score": 16, "turns": 1},
    ]
    assert run_json("stats Cheat")["games"] == []
    assert "Practice with --seed or --rolls is not counted" in run("stats Cheat").out
    assert run_json("history")[0]["practice"] is True
    assert "[practice]" in run("history").out
    assert re.search(r"2 +Ada +10 +2\n", run("--name Ada", "s\n").out)


def test_other_boards_rank_by_the_sum_and_the_learner_has_its_own():
    save("Ada", "rps", WIN, WIN, TIE)
    save("Ada", "rps", LOSS, WIN, WIN)
    save("Bo", "rps", WIN, WIN)
    save("Bo", "rps", LOSS, opponent="learner")
    assert re.search(
        r"(?s)1 +Ada +3 +4 +1 +1\n2 +Bo +2 +2 +0 +0\n\nrps \(opponent learner\).*1 +Bo +-1 ",
        run("scores").out,
    )


@pytest.mark.parametrize("game", ["doubles", "rps"])
def test_equal_scores_are_listed_by_fewest_turns_then_by_who_came_first(game):
    gain, nothing = ([2, 2], [4, 2, 2]) if game == "doubles" else (WIN, TIE)
    save("Ada", game, gain, nothing, nothing)
    save("Di", game, gain)
    save("Cy", game, gain)
    save("Bo", game, gain, nothing)
    assert [each["player"] for each in run_json("scores")] == ["Di", "Cy", "Bo", "Ada"]


def test_of_equal_best_sittings_the_shortest_counts():
    for turns in 2, 1, 3:
        save("Ada", "doubles", [2, 2], *[[4, 2, 2]] * (turns - 1))
    assert [(each["score"], each["turns"]) for each in run_json("scores")] == [(4, 1)]


def test_the_overview_keeps_ten_places_and_equal_scores_share_one():
    for n in range(12):
        save(f"P{n}", "doubles", [1, 1])
    assert run("scores").lines[-1] == "and 2 more: tossup scores doubles"
    assert len(re.findall(r"(?m)^ *1 +P\d+", run("scores doubles").out)) == 12


def test_stats():
    save("Ada", "doubles", [6, 6], [1, 1], [4, 2, 2], [3, 3])
    save("Ada", "doubles", [1, 1], [6, 1, 1])
    save("Ada", "evens", *[[6, 6]] * 30)
    save("Ada", "rps", *[LOSS] * 30, opponent="learner")
    data = run_json("stats")
    doubles, evens, rps = data["games"]
    assert doubles == {
        "game": "doubles",
        "rules": {"sides": 6},
        "turns": 6,
        "win_rate": 4 / 6,
        "best_turn": 12,
        "longest_run": 2,
        "average": 3,
        "expected": -10.5,
        "luck": None,
    }
    assert (evens["luck"], rps["luck"], rps["expected"]) == ("lucky", None, None)
    assert (
        data["habit"] == "Habit: You play rock 100% of the time (30 of 30); chance would give 33%."
    )
    out = run("stats ada").out
    assert re.search(r"doubles +6 +66.7% +12 +2\n", out)
    assert re.search(
        r"(?s)3 a turn; the odds say -10.5.\nevens.*good luck.*after 30 turns.*Habit", out
    )


def test_a_habit_is_told_after_a_sitting():
    assert run("rps --no-save", "s\ny\n" * 20).lines[-5].startswith("Habit: You play scissors 100%")


def test_a_habit_in_play_can_depend_on_the_round_before():
    habit = run("rps --seed 1", "r\ny\np\ny\ns\ny\n" * 8).lines[-5]
    assert "you play what beats your last move 100% of the time (23 of 23)" in habit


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
    "name", ['O\'Neil "x"); --', "[/", "[bold]:smile:\\", "100%_%s{0}", "Иван 李 مريم", "W i" * 13]
)
def test_names_come_back_unchanged(name):
    assert f"Playing as {name}." in run("", f"{name}\n4\nn\n").lines
    for report in ["scores"], ["stats", name], ["history", name], ["replay", "1"]:
        assert name in run(report).out
        assert json.dumps(name) in run([*report, "--json"]).out
    assert next(csv.DictReader(io.StringIO(run("history --csv").out)))["player"] == name
    assert name in run(["forget", name], "y\n").out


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


@pytest.mark.parametrize("arguments", ["replay 7", f"replay {10**25}", "forget Nobody"])
def test_something_that_is_not_there(arguments):
    result = run(arguments)
    assert (result.status, arguments.split()[1] in result.err) == (2, True)


def test_forget_asks_first_and_leaves_no_trace(score_file):
    save("Augusta", "doubles", [1, 1])
    save("Bo", "doubles", [2, 2])
    for refusal in "n\n", "", "maybe\n":
        assert run("forget augusta", refusal).lines[-1] == "Nothing was deleted."
    answer = run("forget augusta --json", "yes\n").out
    assert json.loads(answer) == {"player": "Augusta", "sittings": 1, "deleted": True}
    assert [each["player"] for each in run_json("history")] == ["Bo"]
    assert b"ugusta" not in score_file.read_bytes()
    run("forget Bo --yes")
    assert run_json("history") == []
