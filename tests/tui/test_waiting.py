"""Slow work shows a sign, and leaves Esc and q working. So does a window that is too small."""

import signal
import sqlite3
import threading
from contextlib import closing

import pytest

from arcade import arcade, play
from saved import save
from support import finish, on_terminal, run_json
from tossup.games.table import rules_for
from tossup.reports import odds
from tossup.store import database

TOO_SMALL = "Thiswindowistoosmall.Tossupneeds76x22:enlargeit,orpressqandruntossup--plain."


@pytest.fixture
def lock(score_file):
    save("Ada", "doubles", [1, 1])
    with closing(sqlite3.connect(score_file, isolation_level=None)) as other:
        yield other


def test_slow_odds(monkeypatch):
    done = threading.Event()
    monkeypatch.setattr(odds, "of_one_turn", lambda *_, **__: done.wait() and [])

    async def script(player):
        await player.pilot.press("o")
        await player.until(lambda: "Working..." in player.sees)
        await player.pilot.press("escape")
        await player.until(lambda: "House rules" in player.sees)
        done.set()

    play(arcade(rules=rules_for("triples", {"sides": 100})), script)


@pytest.mark.parametrize("keys", ["s", "t", "h", "1 enter", "p B o enter"])
def test_a_locked_file_leaves_esc_working(keys, lock, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 120)  # However slowly the keys come.

    async def script(player):
        lock.execute("BEGIN EXCLUSIVE")
        for key in keys.split():
            await player.pilot.press(key)
        await player.until(lambda: player.app.screen.is_waiting and "Working..." in player.sees)
        await player.pilot.press("escape")
        await player.until(lambda: "Choose a game" in player.sees)
        lock.close()

    assert play(arcade(), script).warnings == []


def test_a_turn_that_waits_for_the_lock_is_shown_only_once_it_is_saved(lock):
    async def script(player):
        await player.press("enter")
        lock.execute("BEGIN EXCLUSIVE")
        await player.pilot.press("enter")
        await player.until(lambda: "Working..." in player.sees)
        assert "two 6s" not in player.sees
        lock.close()
        await player.until(lambda: "two 6s" in player.sees)

    play(arcade(rules=rules_for("doubles", {}), rolls=[5, 5, 6, 6]), script)
    assert run_json("history")[0]["score"] == 22


@pytest.mark.parametrize("arguments", ["--name Ada", "duel"])
def test_q_quits_while_the_file_is_locked_from_the_start(arguments, lock):
    lock.execute("BEGIN EXCLUSIVE")
    terminal = on_terminal(arguments)
    terminal.expect("Working...")
    terminal.send("q")
    status, printed = finish(terminal)
    assert (status, "No games played." in printed) == (0, True)


def with_a_slow_save(arguments):
    """Start a game that would wait for the lock for ever, and says when it has been refused."""
    program = """
import os, sys
from tossup.__main__ import main
from tossup.store import database
code = database._primary_code
database._primary_code = lambda error: (os.write(1, b"<refused>"), code(error))[1]
database.LOCK_WAIT_SECONDS = 1e9
sys.exit(main())
"""
    return on_terminal(["-c", program, *f"doubles --rolls 5,5,6,6 --fast {arguments}".split()])


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize(
    ("arguments", "question", "to_begin", "to_roll"),
    [("--plain", "Y/N", "", "y\r"), ("", "House rules", "\r", "\r")],
)
def test_ctrl_c_ends_a_wait_for_the_lock(arguments, question, to_begin, to_roll, stop, lock):
    terminal = with_a_slow_save(arguments)
    terminal.expect(question)
    terminal.send(to_begin + to_roll)
    terminal.expect("two 5s")
    lock.execute("BEGIN EXCLUSIVE")
    terminal.send(to_roll)
    terminal.expect("<refused>")
    terminal.kill(getattr(signal, stop))
    status, printed = finish(terminal)
    lock.close()
    assert (status, printed.splitlines()[-1]) == (130, "Ada, doubles: 10 points in 1 turn")
    assert run_json("history")[0]["turns"] == 1


def test_a_second_ctrl_c_leaves_the_full_screens_results():
    program = """
import signal, sys
from tossup.__main__ import main
from tossup.store.database import Database
Database.give_up = lambda _: signal.raise_signal(signal.SIGINT)
sys.exit(main())
"""
    terminal = on_terminal(["-c", program, "duel"])
    terminal.expect("House rules")
    terminal.sendintr()
    status, printed = finish(terminal)
    assert (status, "No games played." in printed) == (130, True)


@pytest.mark.parametrize("keys", ["", "1 enter", "4 enter", "5 enter r", "h enter", "s", "o", "p"])
def test_every_screen_shrinks_to_nothing_and_comes_back(keys):
    save("Ada", "doubles", [1, 1])

    async def script(player):
        await player.press(keys)
        before = player.sees
        for size in (8, 24), (12, 3), (80, 2), (2, 40), (1, 1), (80, 24):
            await player.pilot.resize_terminal(*size)
            await player.pilot.pause()
            notice = "".join(player.sees.split())
            assert notice
            assert TOO_SMALL.startswith(notice) == (size != (80, 24))
        assert player.sees == before

    play(arcade(), script)


def test_q_quits_from_the_notice_over_the_name_field():
    async def script(player):
        assert "press q" in player.sees
        await player.press("q")

    assert play(arcade(name=None), script, size=(70, 20)).return_code == 0


def test_the_name_field_comes_back_with_the_room():
    async def script(player):
        await player.pilot.resize_terminal(80, 24)
        await player.pilot.pause()
        await player.press("q enter")

    assert play(arcade(name=None), script, size=(70, 20)).visit.player == "q"
