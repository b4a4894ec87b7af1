"""A row that makes no sense is left out with one warning, and nothing else suffers."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade import arcade, play
from saved import execute, save
from support import call, call_json, read_until, start
from tossup.games.table import rules_for
from tossup.reports import stats
from tossup.store.store import Store

EVERY = ["scores", "stats Ada", "history", "replay 2", "export"]
SITTING = "UPDATE sittings SET {} WHERE id = 2"
NAME = "UPDATE players SET name = {} WHERE key = 'bo'"
TURN = "UPDATE turns SET {} WHERE sitting_id = 2 AND number = 1"
NONSENSE = [
    *(
        (SITTING.format(change), EVERY)
        for change in [
            "game = 'poker'",
            "game = x'ff'",
            "rules = '[1'",
            """rules = '{"rounds":0}'""",
            "rules = CAST(x'ff' AS TEXT)",
            "score = 'x'",
            "score = 9e99",
            "turns = 0",
            "wins = 1.5",
            "best_turn = x'00'",
            "seat = 7",
        ]
    ),
    *(
        (SITTING.format(f"started = {time}"), ["history", "replay 2"])
        for time in ["'noon'", "'0001-01-01T00:00:00Z'", "'9999-12-31T23:59:59Z'", "x'00'"]
    ),
    *(
        (TURN.format(change), ["replay 2", "export"])
        for change in [
            "coins = '7'",
            "rolls = '10 x'",
            "rolls = x'ff'",
            "rolls = '1 2'",
            "score = 'x'",
        ]
    ),
    ("DELETE FROM turns WHERE sitting_id = 2", ["replay 2"]),
    *(
        (NAME.format(name), ["scores", "stats", "history", "replay 3"])
        for name in ["x'ff00'", "CAST(x'ff' AS TEXT)", "char(27) || '[2J'"]
    ),
]
# The screens read rows as the reports do, so they need only these.
ONE_OF_EACH_KIND = {
    "unknown game": SITTING.format("game = 'poker'"),
    "broken rules": SITTING.format("rules = '[1'"),
    "wrong figure": SITTING.format("score = 'x'"),
    "wrong seat": SITTING.format("seat = 7"),
    "wrong time": SITTING.format("started = 'noon'"),
    "wrong rolls": TURN.format("rolls = '1 2'"),
    "missing turns": "DELETE FROM turns WHERE sitting_id = 2",
    "name of bytes": NAME.format("x'ff00'"),
    "undecodable name": NAME.format("CAST(x'ff' AS TEXT)"),
    "control characters in a name": NAME.format("char(27) || '[2J'"),
}


@pytest.fixture
def three_sittings():
    save("Ada", "doubles", [6, 6])
    save("Ada", "duel", [10, 11], [12, 11], rounds=1)
    save("Bo", "evens", [2, 2])


@pytest.mark.usefixtures("three_sittings")
@pytest.mark.parametrize(("sql", "reports"), NONSENSE)
def test_a_report_shows_the_rest_and_exits_1(sql, reports):
    execute(sql)
    for report in reports:
        result = call(report)
        assert (result.status, result.err.count("\n"), "left out" in result.err) == (1, 1, True)
        assert "doubles" in result.out or report in ("stats", "replay 2", "replay 3")


@pytest.mark.usefixtures("three_sittings")
@pytest.mark.parametrize("sql", ONE_OF_EACH_KIND.values(), ids=ONE_OF_EACH_KIND)
def test_the_full_screen_shows_the_rest_and_saves_on(sql):
    execute(sql)

    async def script(player):
        await player.press("s")
        assert "doubles" in player.sees
        await player.press("escape t escape h enter escape escape p escape 3 enter")

    assert len(play(arcade(), script).warnings) == 1
    assert execute("SELECT game FROM sittings WHERE id = 4") == [("evens",)]


@pytest.mark.usefixtures("three_sittings")
def test_plain_play_warns_once_and_saves_on():
    execute(SITTING.format("game = 'poker'"))
    result = call("--name Bo", "s\ns\n3\ny\nn\nq\n")
    assert (result.status, result.err.count("\n"), result.out.count("Ada  ")) == (0, 1, 2)
    assert execute("SELECT game FROM sittings WHERE id = 4") == [("evens",)]


def test_one_bad_sitting_leaves_the_players_others_on_the_board():
    save("Ada", "doubles", [2, 2])
    save("Ada", "doubles", [6, 6])
    execute(SITTING.format("score = 'x'"))
    assert [each["score"] for each in json.loads(call("scores --json").out)] == [4]


def test_the_totals_after_a_damaged_turn_stay_right():
    save("Ada", "doubles", [1, 1], [2, 2], [3, 3])
    execute("UPDATE turns SET rolls = '9 9' WHERE number = 2")
    lines = call("replay 1").lines
    assert [line for line in lines if line.startswith("Turn")] == ["Turn 1", "Turn 3"]
    assert lines[-1] == "Ada, doubles: 12 points in 3 turns"
    assert len(json.loads(call("replay 1 --json").out)["played"]) == 2


def test_typing_a_name_mends_its_damaged_spelling_and_counter():
    save("Ada", "doubles", [1, 1])
    execute("UPDATE players SET name = x'ff', last_used = 'x'")
    assert call("", "ada\nq\n").lines[1] == "Playing as ada."
    call("duel --name Bo")
    assert [each["player"] for each in call_json("history")] == ["Bo", "ada"]
    assert call("duel").lines[0] == "Playing as Bo."


def test_a_report_that_cannot_read_the_file_leaves_saving_on(score_file):
    with start("--name Ada") as process:
        read_until(process, "q) Quit")
        with closing(sqlite3.connect(score_file, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            print("s", file=process.stdin, flush=True)
            read_until(process, "none to show")
        _, warning = process.communicate("4\nn\n")
    assert (
        warning
        == f"tossup: cannot read {score_file}: another program has kept it locked for too long.\n"
    )
    assert len(call_json("history")) == 1


def can_write(path):
    with closing(sqlite3.connect(path, timeout=0)) as db:
        return db.execute("BEGIN EXCLUSIVE")


def test_stats_lets_go_of_the_file_before_it_computes(score_file, monkeypatch):
    save("Ada", "duel", [10, 11], rounds=1)
    computed = []
    monkeypatch.setattr(stats, "luck", lambda *_: computed.append(can_write(score_file)))
    stats.report(Store(rules_for, pytest.fail), "Ada")
    assert len(computed) == 1


@pytest.mark.parametrize("report", ["replay 1", "replay 1 --json", "replay 1 --csv", "export"])
def test_a_replay_that_nobody_reads_is_not_yet_fetched_and_blocks_nobody(report, score_file):
    save("Ada", "doubles", *[[1, 2] * 2000 + [3, 3]] * 120)
    with start(report) as process:
        read_until(process, "1")
        execute("DELETE FROM turns WHERE number > 100")
        assert "left out" in process.communicate()[1]


@pytest.mark.parametrize("restore", [shutil.copy, os.replace])
@pytest.mark.parametrize("other", ["Bo", "Ada"])
def test_a_restored_backup_never_takes_a_turn_into_another_sitting(other, restore, score_file):
    save("Cy", "evens", [2, 2])
    backup = shutil.copy(score_file, score_file.with_name("backup"))
    with start("--name Ada --rolls 5,5,6,6,1,1,2,2") as process:
        print("1\ny", file=process.stdin, flush=True)
        read_until(process, "Press Y")
        restore(backup, score_file)
        call(f"doubles --name {other} --rolls 5,5", "y\n")
        _, warning = process.communicate("y\ny\nn\n3\ny\n")
    assert (warning.count("\n"), "the file was replaced" in warning) == (1, True)
    saved = [(each["player"], each["game"], each["score"]) for each in call_json("history")]
    assert saved == [("Ada", "evens", 4), (other, "doubles", 10), ("Cy", "evens", 4)]
    assert execute("SELECT count(*) FROM turns") == [(3,)]


def test_a_backup_from_earlier_in_the_same_sitting_gets_no_gap(score_file):
    with start("doubles --rolls 1,1,2,2,3,3") as process:
        print("y", file=process.stdin, flush=True)
        read_until(process, "Press Y")
        backup = score_file.read_bytes()
        print("y", file=process.stdin, flush=True)
        read_until(process, "Press Y")
        score_file.write_bytes(backup)
        assert process.communicate("y\n")[1].count("not being saved") == 1
    assert call_json("replay 1")["played"] == [{"rolls": [1, 1], "score": 2}]
