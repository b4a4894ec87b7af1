"""A bot keeps data in its own folder, and what it finds there is what it wrote in its matches."""

import sqlite3
from contextlib import closing

import pytest

from bots import always, write_bots
from support import run

pytestmark = pytest.mark.usefixtures("with_and_without_fork")
RECALLS = """\
import os, tempfile
def move():
    memory = open("memory.txt").read()
"""
REMOVES_AND_WRITES = f"""{RECALLS}
    os.remove("memory.txt")
    with open("memory.txt", "w") as file: file.write(str(int(memory) + 1))
    return 0
"""
REPLACES = f"""{RECALLS}
    descriptor, path = tempfile.mkstemp(dir=".")
    with open(descriptor, "w") as file: file.write(str(int(memory) + 1))
    os.replace(path, "memory.txt")
    return 0
"""
SHELVES = """\
import dbm.dumb, shelve
def move():
    with shelve.Shelf(dbm.dumb.open("memory")) as shelf:
        shelf["rounds"] = shelf.get("rounds", 0) + 1
        print(shelf["rounds"])
    return 0
"""
LOGS = """\
import sqlite3
log = sqlite3.connect("log.sqlite3", isolation_level=None)
log.execute("CREATE TABLE IF NOT EXISTS rounds (number)")
def move(mine, theirs):
    log.execute("INSERT INTO rounds VALUES (?)", [len(mine)])
    return 0
"""
FEEDS_A_PROGRAM = """\
import subprocess, sys
subprocess.run([sys.executable, "-c", "print(open(0).read())"], input=b"fed", check=True)
def move(): return 0
"""


@pytest.fixture(
    params=["tournament ada.py b/bo.py --rounds 10", "rps --opponent ada.py --turns 10"]
)
def ten_rounds(request, here):
    """Return a function that plays a bot for ten rounds, and returns its last print."""

    def play(source):
        write_bots(here, ada=source)
        write_bots(here / "b", bo=always(1))
        result = run(request.param, "r\n" * 10)
        assert (result.status, "forfeited" in result.out) == (0, False)
        return result.err.split()[-1:]

    return play


@pytest.mark.parametrize("source", [REMOVES_AND_WRITES, REPLACES], ids=["removes", "replaces"])
def test_a_memory_file(source, ten_rounds, here):
    (here / "memory.txt").write_text("5")
    ten_rounds(source)
    assert (here / "memory.txt").read_text() == "15"
    ten_rounds(source)
    assert (here / "memory.txt").read_text() == "25"


def test_a_shelf(ten_rounds):
    assert (ten_rounds(SHELVES), ten_rounds(SHELVES)) == (["10"], ["20"])


def test_a_log_in_sqlite(ten_rounds, here):
    ten_rounds(LOGS)
    with closing(sqlite3.connect(here / "log.sqlite3")) as log:
        assert [number for (number,) in log.execute("SELECT * FROM rounds")] == list(range(10))


def test_a_program_that_is_given_input(ten_rounds):
    assert ten_rounds(FEEDS_A_PROGRAM) == ["fed"]


def test_a_file_that_is_left_open(ten_rounds, here):
    logs = "log = open('log.txt', 'a')\ndef move(mine, theirs):\n    log.write('x')\n    return 0"
    ten_rounds(logs)
    ten_rounds(logs)
    assert (here / "log.txt").read_text() == "x" * 20
