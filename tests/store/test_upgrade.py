"""What a release stored opens, whole, whatever happens during the upgrade."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from saved import execute
from support import call_json, obey_permissions, posix_only, run, run_json, start
from tossup.games.table import rules_for
from tossup.store import database, players, schema
from tossup.store.database import Database
from tossup.store.store import Store

SAMPLES = Path(__file__).parent / "samples"
FORMAT_1 = [
    ("Zoë", None, "rps", 3, 0),
    ("Zoë", None, "rps", 3, 3),
    ("Ada", None, "duel", 1, 1),
    ("Ada", None, "duel", 1, 1),
    ("李", None, "evens", 2, 11),
    ("[/ O'Neil", None, "triples", 1, -72),
    ("Ada", None, "doubles", 3, -81),
]
FORMAT_2 = [
    ("Zoë", None, "evens", 1, 4),
    ("Zoë", None, "doubles", 2, 14),
    ("Zoë", "Ada", "rps", 2, -2),
    ("Zoë", "Ada", "rps", 2, 2),
    ("Ada", "(forgotten)", "doubles", 2, 12),
    *FORMAT_1,
]


def history():
    keys = "player", "versus", "game", "turns", "score"
    return [tuple(each[key] for key in keys) for each in run_json("history")]


@pytest.fixture
def format_1(score_file):
    return shutil.copy(SAMPLES / "format-1.sqlite3", score_file)


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_sample_of_every_format_opens_whole(version, score_file):
    shutil.copy(SAMPLES / f"format-{version}.sqlite3", score_file)
    assert execute("PRAGMA user_version") == [(version,)]
    sample = {1: FORMAT_1, 2: FORMAT_2}[version]
    assert history() == sample
    for sitting in run_json("history"):
        played = call_json(f"replay {sitting['id']}")["played"]
        assert len(played) == sitting["turns"]
        assert sitting["versus"] or sum(turn["score"] for turn in played) == sitting["score"]
    assert [each["score"] for each in run_json("scores")] == [-81, -72, 1, 1, 3, 0]
    assert run("duel").lines[0] == "Playing as Zoë."
    assert history()[1:] == sample


def test_a_failed_upgrade_changes_nothing(format_1, monkeypatch):
    before, warnings = format_1.read_bytes(), []
    monkeypatch.setattr("tossup.store.database.MIGRATIONS", [*schema.MIGRATIONS, ("BAD",)])
    assert Store(rules_for, warnings.append).read_or_stop_saving(players.last) is None
    assert (len(warnings), format_1.read_bytes()) == (1, before)


@pytest.mark.parametrize("use", [Database.read, Database.write])
def test_another_process_upgrades_between_the_look_and_the_lock(use, format_1, monkeypatch):
    connect, statements, raced = database._connect, [], []

    def lose_the_race(statement):
        statements.append(statement)
        if statements[-2:] == ["ROLLBACK", "BEGIN IMMEDIATE"]:  # It has not yet got the lock.
            raced.append(history())

    def watched(path):
        db = connect(path)
        db.set_trace_callback(lose_the_race)
        return db

    monkeypatch.setattr(database, "_connect", watched)
    assert use(Database(str(format_1)), players.last) == "Zoë"
    assert raced == [FORMAT_1]


def test_several_processes_meet_an_old_file_at_once(format_1):
    with closing(sqlite3.connect(format_1, isolation_level=None)) as other:
        # Each reads the old version, then waits for the lock until all have done so.
        other.execute("BEGIN IMMEDIATE")
        announce = (
            "import sys; from tossup.store.database import Database as D; upgrade = D._upgrade;"
            "D._upgrade = lambda *both: (print('old', flush=True), upgrade(*both));"
            "from tossup.store import database; database.LOCK_WAIT_SECONDS = 99;"
            "from tossup.__main__ import main; sys.exit(main())"
        )
        processes = [start(["-c", announce, "duel"]) for _ in range(3)]
        assert [process.stdout.readline() for process in processes] == ["old\n"] * 3
    assert [process.communicate()[1] for process in processes] == [""] * 3
    assert history()[3:] == FORMAT_1


@pytest.mark.parametrize(
    "statement", ["ADD COLUMN seat", "CREATE INDEX", "user_version = 2", "COMMIT"]
)
def test_a_process_killed_during_the_upgrade(statement, format_1):
    killed = f"""
import os
from tossup.store import database, players
connect = database._connect
def dying(path):
    db = connect(path)
    db.execute("PRAGMA cache_size = 1")  # So that half-done work reaches the file.
    db.set_trace_callback(lambda sql: {statement!r} in sql and os._exit(9))
    return db
database._connect = dying
database.Database({str(format_1)!r}).read(players.last)
"""
    assert run(["-c", killed]).status == 9
    assert Path(f"{format_1}-journal").exists()
    assert history() == FORMAT_1
    assert execute("PRAGMA integrity_check") == [("ok",)]


@posix_only
def test_an_old_file_that_cannot_be_written_still_gives_its_reports(format_1):
    before = format_1.read_bytes()
    format_1.chmod(0o444)
    for report in "scores", "stats Ada", "history", "replay 1":
        result = run(report, preexec_fn=obey_permissions)
        assert (result.status, "Ada" in result.out) == (0, True)
    assert "read-only" in run("duel", preexec_fn=obey_permissions).err
    assert format_1.read_bytes() == before
