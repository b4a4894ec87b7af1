"""A bot keeps data in its own folder, and what it finds there is what it wrote in its matches."""

import gzip
import json
import os
import shelve
import sqlite3
from contextlib import closing

import pytest

from bots import SAVES_SLOWLY, always, failed_save, killed, write_bots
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
def ten_rounds(request, with_times, here):
    """Return a function that plays a bot for ten rounds, and returns its last print."""
    with_times(notice=60)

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


@pytest.mark.parametrize(
    "opens",
    [
        "write = gzip.open('log.gz', 'at').write",
        "log = gzip.GzipFile(fileobj=open('log.gz', 'ab')); write = lambda x: log.write(b'x')",
        "from helper import write",
        "write = gzip.open('log.gz', 'at').write; Thread(target=lambda: Event().wait()).start()",
    ],
    ids=["text", "bytes", "in a helper", "with a thread"],
)
def test_a_gzip_file_that_is_left_open(opens, ten_rounds, here):
    write_bots(here, helper="import gzip\nwrite = gzip.open('log.gz', 'at').write")
    imports = "import gzip\nfrom threading import Event, Thread"
    for _ in range(2):
        ten_rounds(f"{imports}\n{opens}\ndef move():\n    write('x')\n    return 0")
    assert gzip.decompress((here / "log.gz").read_bytes()) == b"x" * 20


@pytest.mark.parametrize(
    "leaves_open",
    [
        "pool = ProcessPoolExecutor(1, get_context('spawn')); pool.submit(abs, 0).result()",
        "pool = ProcessPoolExecutor(1); pool.submit(abs, 0).result()",
        "pool = ThreadPoolExecutor(1); pool.submit(Event().wait)",  # Nothing waits for a thread.
    ],
    ids=["spawned processes", "processes", "a busy thread"],
)
def test_a_pool_that_is_left_open(leaves_open, ten_rounds, here):
    last_print = ten_rounds(f"""
import gzip, multiprocessing, os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from threading import Event
if not hasattr(os, "fork"): multiprocessing.set_start_method("spawn")
{leaves_open}
log = gzip.open("log.gz", "wt")
def move():
    log.write("x")
    return 0
""")
    assert (last_print, gzip.decompress((here / "log.gz").read_bytes())) == ([], b"x" * 10)


def test_a_shelf_that_is_left_open(ten_rounds):
    keeps = """
import shelve
shelf = shelve.open("memory", writeback=True)
def move():
    shelf.setdefault("moves", []).append(1)
    return 0
"""
    ten_rounds(keeps)
    ten_rounds(keeps)
    with shelve.open("memory") as shelf:
        assert shelf["moves"] == [1] * 20


def test_an_object_saves_once_with_the_files_and_names_that_it_needs(ten_rounds, here):
    ten_rounds("""
import gzip
log = gzip.open("log.gz", "wt")
class Bot:
    rounds = 0
    def move(self):
        self.rounds += 1
        return 0
    def __del__(self):
        log.write(f"{self.rounds} {WORD}")
move = Bot().move
WORD = "rounds"
""")
    assert gzip.decompress((here / "log.gz").read_bytes()) == b"10 rounds"


DUMPS_A_TUPLE_KEY = "json.dump({(0, 1): 2}, open('m.json', 'w'))"
BAD_KEY = "TypeError: keys must be str, int, float, bool or None, not tuple"


@pytest.mark.parametrize(
    "fails",
    [
        f"@atexit.register\ndef save(): {DUMPS_A_TUPLE_KEY}",
        f"class Memory:\n    def __del__(self): {DUMPS_A_TUPLE_KEY}\nmemory = Memory()",
        f"import weakref\nweakref.finalize(json, lambda: {DUMPS_A_TUPLE_KEY})",
    ],
    ids=["atexit", "__del__", "finalize"],
)
def test_a_save_that_fails_gets_a_warning_and_stops_no_other(fails, here):
    logs = "log = open('log', 'w'); log.write('x')"
    write_bots(here, ada=always(0), bo=f"import atexit, json\n{fails}\n{logs}\n{always(0)}")
    write_bots(here, cy=always("rock"))
    result = run("tournament . --rounds 1 --json")
    warning = failed_save("bo", f"{BAD_KEY} (bo.py, line 3)")
    assert [each["note"] for each in json.loads(result.out)["standings"]] == ["", warning, ""]
    assert (result.err, (here / "log").read_text()) == (f"tossup: {warning}\n", "x")


@pytest.mark.parametrize(
    ("fails", "cause"),
    [
        (
            "shelf = shelve.open('m', writeback=True); shelf['a'] = []; shelf['a'].append(os)",
            "TypeError: cannot pickle 'module' object",
        ),
        ("atexit.register(os._exit, 3)", "its process ended with status 3"),
        pytest.param(
            "log = open('/dev/full', 'w'); log.write('x')",
            "OSError: [Errno 28] No space left on device",
            marks=pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full"),
        ),
    ],
    ids=["a shelf", "dies", "a full disk"],
)
def test_a_save_that_fails_outside_the_bots_own_lines(fails, cause, with_times, here):
    with_times(notice=60)
    write_bots(here, ada=f"import atexit, os, shelve\n{fails}\n{always(0)}")
    result = run("rps --opponent ada.py", "p\nn\n")
    assert (result.status, result.err.count("\n")) == (0, 1)
    assert result.err.startswith(f"tossup: {failed_save('ada', cause)[:-1]}")


def test_a_save_that_fails_and_then_never_ends_gets_both_warnings(here):
    saves = "import atexit, time\natexit.register(time.sleep, 600)\natexit.register(lambda: 1 / 0)"
    write_bots(here, ada=f"{saves}\n{always(0)}", bo=always(0))
    warning = failed_save("ada", "ZeroDivisionError: division by zero (ada.py, line 3)")
    assert run("tournament . --time-limit 2").err == f"tossup: {warning} {killed('ada', 2)}\n"


@pytest.mark.parametrize(
    "source",
    [
        "gzip.open('missing')",
        "shelve.open('missing', 'r')",
        "zipfile.ZipFile('missing')",
        "with gzip.open('a', 'wt') as a, shelve.open('b') as b, open('c', 'w') as c: pass",
        "reading = open(__file__); numbers = (n for n in range(3)); next(numbers)",
        "atexit.register(sys.exit)",
    ],
)
def test_what_has_nothing_to_save_gets_no_warning(source, here):
    imports = "import atexit, gzip, shelve, sys, zipfile"
    write_bots(here, ada=f"{imports}\n{source}\n{always(0)}", bo=always(0))
    assert run("tournament . --rounds 1").err == ""


def test_a_slow_save(ten_rounds, here):
    ten_rounds(SAVES_SLOWLY)
    assert (here / "memory.txt").read_text() == "saved"
