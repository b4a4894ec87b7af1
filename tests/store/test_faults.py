"""Whatever is wrong with the file, play goes on and the file stays as it was."""

import os
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from saved import execute, save
from support import call, obey_permissions, posix_only, read_until, run, run_json, start
from tossup.cli.main import run_command
from tossup.store import database, players

REPORTS = ["scores", "stats", "history --json", "replay 1", "forget Player --yes"]


def assert_play_goes_on(path, cause, reports=REPORTS, **more):
    before = path.read_bytes() if path.is_file() else None
    result = run("doubles --name Ada --rolls 5,5,6,6", "y\ny\nn\n", **more)
    assert (result.status, result.lines[-1]) == (0, "Ada, doubles: 22 points in 2 turns")
    (warning,) = result.err.splitlines()
    for part in str(path), cause, "Scores are not being saved":
        assert part in warning
    for report in reports:
        assert (run(report, **more) if more else call(report)) == (1, "", result.err)
    assert before is None or path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda good: b"these are not scores\n" * 99,
        lambda good: b"\n",
        lambda good: good[: len(good) // 2],
        lambda good: good[:4096] + b"\xff" * (len(good) - 4096),
        lambda good: good.replace(b"CREATE TABLE turns", b"CREATE \xffABLE turns"),
    ],
)
def test_a_damaged_file(damage, score_file):
    call("duel")
    score_file.write_bytes(damage(score_file.read_bytes()))
    assert_play_goes_on(score_file, "damaged")


def test_any_one_byte_of_a_definition_may_be_damaged(score_file, capsys):
    save("Ada", "doubles", [1, 1])
    good = score_file.read_bytes()
    for place in range(good.index(b"CREATE TABLE players"), good.index(b"key TEXT")):
        score_file.write_bytes(good[:place] + b"\xff" + good[place + 1 :])
        assert run_command(["duel", "--name", "Ada"]) == 0
        out, warning = capsys.readouterr()
        assert "Grand Winner" in out
        assert "damaged" in warning or len(execute("SELECT 1 FROM sittings")) == 2


def crash_in_the_middle_of_a_write(score_file):
    program = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")  # So that half of the change reaches the file.
db.execute("UPDATE sittings SET score = 999")
db.execute("UPDATE turns SET rolls = zeroblob(100000)")
os._exit(0)
"""
    run(["-c", program, str(score_file)])
    assert score_file.with_name("scores.sqlite3-journal").exists()


def scores_saved():
    assert execute("PRAGMA integrity_check") == [("ok",)]
    return [each["score"] for each in run_json("history")]


def test_the_manuals_steps_to_back_up_and_restore_after_crashes(score_file, home, tmp_path):
    save("Ada", "doubles", [1, 1])
    crash_in_the_middle_of_a_write(score_file)
    backup = shutil.copytree(home, tmp_path / "backup")
    run("doubles --rolls 5,5", "y\n")
    assert scores_saved() == [10, 2]
    crash_in_the_middle_of_a_write(score_file)

    home.rename(tmp_path / "moved away")
    shutil.copytree(backup, home)
    assert scores_saved() == [2]


def test_another_programs_database(score_file):
    execute("CREATE TABLE recipes (name)")
    assert_play_goes_on(score_file, "not a Tossup score file")


def test_a_file_whose_version_was_wiped(score_file):
    run("duel")
    execute("PRAGMA user_version = -1")
    assert_play_goes_on(score_file, "damaged")


def test_a_file_from_a_newer_tossup(score_file):
    run("duel")
    execute("PRAGMA user_version = 99")
    assert_play_goes_on(score_file, "newer Tossup")


@posix_only
def test_a_read_only_folder(score_file):
    score_file.parent.chmod(0o555)
    assert_play_goes_on(score_file, "read-only", preexec_fn=obey_permissions)


@posix_only
def test_a_read_only_folder_whose_scores_can_still_be_read(score_file):
    run("duel")
    score_file.parent.chmod(0o555)
    assert_play_goes_on(score_file, "read-only", REPORTS[-1:], preexec_fn=obey_permissions)
    assert "Player" in run("scores", preexec_fn=obey_permissions).out


def test_a_file_where_the_folder_should_be(home):
    home.touch()
    assert_play_goes_on(home / "scores.sqlite3", "taken by a file")


def no_room():
    import resource  # Windows lacks it.

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@posix_only
def test_a_disk_that_takes_no_more_bytes(score_file):
    assert_play_goes_on(score_file, "disk is full", preexec_fn=no_room)
    run("duel")
    assert_play_goes_on(score_file, "disk is full", REPORTS[-1:], preexec_fn=no_room)


def test_sqlites_own_report_of_a_full_disk(score_file):
    def overfill(db):
        db.execute("PRAGMA max_page_count = 1")
        players.use(db, "x" * 100_000)

    store = database.Database(str(score_file))
    with pytest.raises(database.StoreError, match=r"the disk is full\."):
        store.write(overfill)


def test_a_file_locked_for_too_long(score_file):
    run("duel")
    with closing(sqlite3.connect(score_file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        playing, reporting = start("duel"), start("scores")
        (out, warning), (_, refusal) = playing.communicate(), reporting.communicate()
    assert (playing.returncode, reporting.returncode, "Grand Winner" in out) == (0, 1, True)
    assert (warning, warning.count("locked for too long")) == (refusal, 1)
    assert len(run_json("history")) == 1


def test_a_lock_whose_holders_make_progress_is_waited_for(score_file, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.1)
    run("duel")
    other, attempts = sqlite3.connect(score_file, isolation_level=None), []
    other.execute("BEGIN EXCLUSIVE")
    connect = database._connect

    def connect_as_the_other_makes_progress(path):
        attempts.append(path)
        os.utime(score_file, (0, len(attempts)))
        if len(attempts) == 4:
            other.close()
        return connect(path)

    monkeypatch.setattr(database, "_connect", connect_as_the_other_makes_progress)
    assert (database.Database(str(score_file)).write(players.use, "Ada"), len(attempts)) == (
        "Ada",
        4,
    )


def test_a_player_forgotten_in_mid_game():
    with start("evens --name Ada") as process:
        print("y", file=process.stdin, flush=True)
        read_until(process, "Press Y")
        run("forget Ada --yes")
        run("duel --name Bo")
        _, warning = process.communicate("y\ny\nn\n")
    assert (process.returncode, warning.count("deleted")) == (0, 1)
    assert [(each["player"], each["turns"]) for each in run_json("history")] == [("Bo", 1)]


@posix_only
@pytest.mark.parametrize("damage", ["PRAGMA user_version = 99", "UPDATE sittings SET score = 'x'"])
def test_a_message_names_the_folder_that_the_file_is_really_in(damage, home, tmp_path):
    save("Ada", "doubles", [1, 1])
    execute(damage)
    (tmp_path / "redirected").symlink_to(home)
    warning = run("history", env={"TOSSUP_HOME": str(tmp_path / "redirected")}).err
    assert str(home / "scores.sqlite3") in warning


@posix_only
@pytest.mark.parametrize(("platform", "mode"), [("linux", 0o700), ("win32", 0o755)])
def test_a_new_folder_is_private_except_on_windows(platform, mode, home, monkeypatch):
    monkeypatch.setattr("tossup.store.database.sys", SimpleNamespace(platform=platform))
    usual = os.umask(0o022)
    save("Ada", "doubles", [1, 1])
    os.umask(usual)
    assert home.stat().st_mode & 0o777 == mode
