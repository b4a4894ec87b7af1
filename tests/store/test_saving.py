import sqlite3
import sys
from contextlib import closing

import platformdirs.macos
import platformdirs.unix
import pytest

from support import call, call_json, posix_only, read_until, run, run_json, start
from tossup.core.chance import Chance
from tossup.core.moves import PAPER, ROCK
from tossup.engine.visit import Visit
from tossup.games.rps.rules import RpsRules
from tossup.games.table import find, rules_for
from tossup.store import sittings
from tossup.store.database import scores_path
from tossup.store.store import Store


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def test_eight_processes_on_a_new_file_lose_nothing():
    players = [start(f"evens --name P{n % 6}") for n in range(8)]
    for process in players:
        process.stdin.write("y\n" * 60 + "n\n")
    for process in players:
        process.stdin.flush()
    outputs = [process.communicate() for process in players]
    assert [err for _, err in outputs] == [""] * 8
    printed = sorted(int(out.splitlines()[-1].split()[2]) for out, _ in outputs)
    history = run_json("history")
    assert sorted(sitting["score"] for sitting in history) == printed
    assert query(scores_path(), "SELECT count(*), sum(score) FROM turns") == [(480, sum(printed))]


@pytest.mark.parametrize("turns", [1, 2, 3, 5, 8, 13, 21, 34])
def test_a_killed_process_has_saved_every_result_it_printed(turns, tmp_path):
    answers = tmp_path / "answers"
    answers.write_text("y\n" * 100_000)
    with answers.open() as stdin, start("doubles", stdin) as process:
        printed = "".join(read_until(process, "Your total") for _ in range(turns))
        process.kill()
        printed += process.stdout.read()
    seen = [line for line in printed.split("\n")[:-1] if "Your total" in line]
    saved = [line for line in run("replay 1").lines if "Your total" in line]
    assert saved[: len(seen)] == seen
    assert query(scores_path(), "PRAGMA integrity_check") == [("ok",)]


def test_no_save_touches_nothing(home):
    result = run("--no-save", "Ada\n3\ny\nn\ns\nq\n")
    assert (result.status, result.err, home.exists()) == (0, "", False)
    assert "none to show" in result.out


@pytest.mark.parametrize("game", ["challenge", "rps --turns 30"])
def test_a_finish_line_and_the_learner_need_no_file(game):
    result = run(f"{game} --no-save", "r\n" * 30)
    assert (result.status, result.out.count("You chose"), "ranks" in result.out) == (0, 30, False)


def test_an_empty_file_is_a_new_store(score_file):
    score_file.touch()
    assert run("duel").err == ""
    assert len(run_json("history")) == 1


def test_a_sitting_with_no_turn_is_not_kept():
    run("--name Ada", "1\nn\n5\n\n")
    assert run_json("history") == []


def test_spellings_of_a_name_are_one_player_and_the_last_is_remembered():
    assert call("duel").lines[0] == "Playing as Player."
    for spelling in ["Zoë", " zoë ", "ZOE\u0308"]:
        assert call(["duel", "--name", spelling]).lines[0] == "Playing as Zoë."
    assert [sitting["player"] for sitting in call_json("history zoë")] == ["Zoë"] * 3
    assert call("", "\np\nBo\n").out.count("Playing as Zoë.") == 1
    assert call("duel").lines[0] == "Playing as Bo."


@posix_only
@pytest.mark.parametrize("xdg", [None, "/data"])
@pytest.mark.parametrize(
    ("platform", "oracle"),
    [("linux", platformdirs.unix.Unix), ("darwin", platformdirs.macos.MacOS)],
)
def test_the_folder_is_the_one_that_platformdirs_names(
    platform, oracle, xdg, monkeypatch, tmp_path
):
    monkeypatch.delenv("TOSSUP_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    if xdg:
        monkeypatch.setenv("XDG_DATA_HOME", xdg)
    monkeypatch.setattr(sys, "platform", platform)
    assert scores_path() == f"{oracle('tossup').user_data_dir}/scores.sqlite3"


def test_the_folder_on_windows(monkeypatch, tmp_path):
    monkeypatch.delenv("TOSSUP_HOME")
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    assert scores_path() == str(tmp_path / "tossup" / "scores.sqlite3")


def test_saved_rounds_warm_the_learner_up_except_in_practice():
    call("rps --name Ada", "r\ny\n" * 40)
    call("rps --name Bo --seed 1", "r\ny\n" * 40)

    def openings(name, practice=False):
        store = Store(rules_for, pytest.fail)
        visits = [Visit(Chance(seed), store, practice) for seed in range(12)]
        for visit in visits:
            visit.begin(name)
        game = find("challenge")
        return [game.computer(game.start(each)).prepare() for each in visits]

    assert openings("Ada") == [PAPER] * 12
    assert openings("Ada", practice=True) == openings("Bo") == openings("New") != [PAPER] * 12


def test_warming_up_is_bounded_and_keeps_to_the_same_moves():
    call("rps", "r\ny\n" * 6)
    call("rps --lizard-spock", "k\ny\n" * 3)
    call("rps", "p\ny\n" * 2)
    found = sittings.recent_turns(Store(rules_for, pytest.fail), "Player", RpsRules(), 5)
    assert [[round_.player for round_ in rounds] for rounds in found] == [[ROCK] * 3, [PAPER] * 2]


@posix_only
def test_a_new_folder_is_private(home):
    run("duel")
    assert home.stat().st_mode & 0o777 == 0o700
