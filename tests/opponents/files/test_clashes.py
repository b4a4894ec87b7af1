"""An entrant that reads a file which another entrant writes forfeits every match.

One that reads a file which it changes itself gets a note.
"""

import re
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from bots import always, hand_in, mark_sheet, remembers, rows, write_bots
from support import posix_only, run, run_json

IMPORTS = "import os, pathlib, shelve, shutil, sqlite3, tempfile"
ADVICE = "That forfeits every match; give each bot its own file name or folder."
READS, WRITES = "open('m.txt').read()", "open('m.txt', 'w').write('1')"
SELECTS = "sqlite3.connect('m.db').execute('SELECT * FROM t').fetchall()"
INSERTS = "db = sqlite3.connect({}); db.execute('INSERT INTO t VALUES (1)'); db.commit()"


@pytest.fixture(autouse=True)
def _data(here):
    hand_in(here, {"m.txt": "0", "data/m.txt": "0"})
    with closing(sqlite3.connect("m.db")) as database:
        database.execute("CREATE TABLE t (x)")


def write_two_bots(here, ada, bo):
    write_bots(here, ada=f"{IMPORTS}\n{ada}\n{always(1)}", bo=f"{IMPORTS}\n{bo}\n{always(0)}")


def clashes(here, ada, bo, options=""):
    """Play two bots that each start with a line of code. Return each cause, without the advice."""
    write_two_bots(here, ada, bo)
    forfeits = run_json(f"tournament ada.py bo.py --rounds 2 {options}")["forfeits"]
    return {each["name"]: each["cause"].removesuffix(f". {ADVICE}") for each in forfeits}


@pytest.mark.usefixtures("with_and_without_fork")
@pytest.mark.parametrize(("reader", "writer"), ["ac", "ca"])
def test_the_reader_forfeits_even_the_matches_that_it_had_finished(reader, writer, here):
    write_bots(here, **{reader: f"{READS}\n{always(1)}", writer: f"{WRITES}\n{always(0)}"})
    write_bots(here, b=always(0))
    data = run_json("tournament . --rounds 5")
    assert rows(data)[2] == (reader, -10, 0, 0, 10, 2)
    assert [(each["name"], each["round"], each["cause"]) for each in data["forfeits"]] == [
        (reader, 1, f"it reads m.txt, which {writer} writes. {ADVICE}")
    ] * 2


def test_two_bots_with_one_memory_both_forfeit(here):
    assert clashes(here, f"{READS}; {WRITES}", f"{READS}; {WRITES}") == {
        "ada": "it reads m.txt, which bo writes",
        "bo": "it reads m.txt, which ada writes",
    }


@pytest.mark.parametrize(
    ("ada", "bo"),
    [
        (READS, "pathlib.Path(__file__).parent.joinpath('m.txt').write_text('1')"),
        ("open(os.getcwd() + '/data/../m.txt')", "open(b'./m.txt', 'a')"),
        ("os.chdir('data'); open('m.txt')", "open('data/m.txt', 'w')"),
        ("open('m.txt', 'r+')", "os.open('m.txt', os.O_WRONLY)"),
        ("shutil.copy('m.txt', 'mine.txt')", "shutil.copy('data/m.txt', 'm.txt')"),
        (READS, f"import atexit; atexit.register(lambda: {WRITES})"),
        (f"{READS}; 1 / 0", WRITES),
        (READS, f"{READS}; import atexit; atexit.register(lambda: {WRITES})"),
    ],
)
def test_however_the_file_is_opened(ada, bo, here):
    assert clashes(here, ada, bo) == {"ada": "it reads m.txt, which bo writes"}


@posix_only
def test_a_link_is_the_file_that_it_leads_to(here):
    (here / "link.txt").symlink_to("m.txt")
    assert clashes(here, "open('link.txt')", WRITES) == {"ada": "it reads m.txt, which bo writes"}


def test_a_save_by_renaming(here):
    saves = "open('new', 'w').close(); os.replace('new', 'm.txt')"
    assert clashes(here, READS, saves, "--ladder") == {"ada": "it reads m.txt, which bo writes"}


def test_two_saves_through_one_draft(here):
    saves = "open('{0}').read(); open('new', 'w').close(); os.replace('new', '{0}')"
    ada, bo = saves.format("m.txt"), saves.format("data/m.txt")
    assert clashes(here, ada, bo, "--ladder") == {
        "ada": "it reads new, which bo writes",
        "bo": "it reads new, which ada writes",
    }


def test_a_log_that_both_write_and_rotate_is_no_clash(here):
    logs = "import logging.handlers as h; h.RotatingFileHandler('log', backupCount=2).doRollover()"
    assert clashes(here, logs, logs, "--ladder") == {}


def test_the_moves_of_a_match_that_does_not_count_are_not_shown(here):
    assert clashes(here, READS, WRITES).keys() == {"ada"}
    assert "The first" not in run("tournament ada.py bo.py").out


def test_a_file_that_does_not_exist_yet(here):
    tries = "try: open('new.txt')\nexcept OSError: pass"
    found = clashes(here, tries, "open('new.txt', 'x')")
    assert found == {"ada": "it reads new.txt, which bo writes"}


@pytest.mark.parametrize(("save", "file"), [("save", "m.npy"), ("savez", "m.npz")])
def test_numpys_files(save, file, here):
    loads = f"import numpy\ntry: numpy.load('{file}')\nexcept Exception: pass"
    saves = f"import numpy; numpy.{save}('m', [1])"
    assert clashes(here, loads, saves) == {"ada": f"it reads {file}, which bo writes"}


@pytest.mark.parametrize(
    "inserts",
    [
        INSERTS.format("'m.db'"),
        INSERTS.format("pathlib.Path('m.db').resolve().as_uri() + '?mode=rw', uri=True"),
        INSERTS.format("'file:m%2Edb', uri=True"),
    ],
)
@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_sqlite(inserts, journal, here):
    with closing(sqlite3.connect("m.db")) as database:
        database.execute(f"PRAGMA journal_mode = {journal}")
    assert clashes(here, SELECTS, inserts, "--ladder") == {"ada": "it reads m.db, which bo writes"}


def test_a_database_that_changes_while_both_sides_have_it_open_counts_against_both(here):
    inserts = f"import atexit; atexit.register(lambda: exec({INSERTS.format(repr('m.db'))!r}))"
    assert clashes(here, SELECTS, inserts).keys() == {"ada", "bo"}


def test_a_shelf(here):
    counts = "with shelve.open('shelf') as shelf: shelf['n'] = shelf.get('n', 0) + 1"
    found = clashes(here, counts, counts, "--ladder")
    assert (found["ada"][:14], found["bo"][-16:]) == ("it reads shelf", "which ada writes")


def in_both(path):
    return f"os.makedirs(os.path.dirname('{path}'), exist_ok=True); open('{path}', 'a+')"


@pytest.mark.parametrize(
    "both",
    [
        READS,
        SELECTS,
        "open('log.txt', 'a').write('x')",
        "open('log.txt', 'w+').write('x')",
        "open(__file__ + '.memory', 'a+').write('x')",
        "sqlite3.connect(':memory:').execute('CREATE TABLE t (x)')",
        "tempfile.TemporaryFile(dir='data'); tempfile.NamedTemporaryFile(dir='data')",
        *map(in_both, ["./.memory", "./__memory", ".cache/m", "data/__old/m", "../work2/m"]),
    ],
)
def test_what_is_no_clash(both, here):
    assert clashes(here, both, both, "--repeats 2") == {}


@pytest.mark.parametrize(
    "folder",
    [
        ".hidden/__class",
        pytest.param(
            "two\nlines \udce9",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs any bytes in a name"),
            id="not text",
        ),
    ],
)
def test_the_name_of_their_folder_makes_no_difference(folder, here, monkeypatch):
    hand_in(here / folder, {"m.txt": "0"})
    monkeypatch.chdir(folder)
    assert clashes(here / folder, READS, READS) == {}
    assert clashes(here / folder, READS, WRITES) == {"ada": "it reads m.txt, which bo writes"}


@pytest.mark.skipif(sys.platform != "linux", reason="imitates macOS with a link")
@pytest.mark.parametrize("reads", [READS, "open(os.path.dirname(__file__) + '/m.txt')"])
def test_a_folder_that_is_typed_in_another_letter_case(reads, here, at_start_up):
    # As on macOS, both spellings lead to the folder, and `resolve` keeps the one that was typed.
    at_start_up("import pathlib; pathlib.Path.resolve = pathlib.Path.absolute")
    (here / "DATA").symlink_to("data")
    ada = f"import os\nprint(__file__)\n{reads}\n{always(1)}"
    write_bots(here / "data", ada=ada, bo=f"{WRITES}\n{always(0)}")
    result = run("tournament DATA --rounds 2 --csv")
    assert "ada forfeited: it reads m.txt, which bo writes." in result.err
    assert str(here / "data" / "ada.py") in result.err.splitlines()


def test_the_watching_raises_nothing_into_a_bot(here):
    odd = """
open(os.open('m.txt', os.O_RDONLY)).read()
try: open('a\\0b')
except ValueError: pass
os.mkdir('gone'); os.chdir('gone'); os.rmdir('../gone') if os.name == 'posix' else 0
sqlite3.connect(':memory:')
"""
    assert clashes(here, odd, "") == {}


def test_a_bot_that_clashes_with_nobody_keeps_its_row_on_the_ladder(here):
    keeps = "open('memory.txt', 'a+').write('x')\n"
    write_bots(here, ada=keeps + always(2), bo=keeps + always(1))
    write_bots(here, cy=remembers(2).replace("memory", "cy"))
    options = "--ladder --rounds 30 --seed 7"
    alone, sheet = mark_sheet(f"cy.py {options}"), mark_sheet(f". {options}")
    # Only the first run has to save cy.txt.
    assert (sheet["cy"].pop("note"), alone["cy"].pop("note")) == ("", changed("cy.txt"))
    assert (sheet["cy"], sheet["cy"]["rungs_beaten"]) == (alone["cy"], "1")
    assert (sheet["ada"]["score"], sheet["bo"]["score"]) == ("-240", "-240")
    assert sheet["ada"]["note"] == (
        f"ada forfeited 8 matches: it reads memory.txt, which bo writes. {ADVICE}"
    )


LEARNS = """\
import atexit, json, os
seen = json.load(open("m.json")) if os.path.exists("m.json") else {}
atexit.register(lambda: json.dump(seen, open("m.json", "w")))
def move(mine, theirs):
    if len(theirs) < 2:
        return 0
    seen.setdefault(str(theirs[-2]), [0, 0, 0])[theirs[-1]] += 1
    counts = seen.get(str(theirs[-1]), [0, 0, 0])
    return (counts.index(max(counts)) + 1) % 3
"""
SAVES_A_DRAFT = "open('draft', 'w').write('1'); os.replace('draft', 'm.txt')"


def changed(files):
    return (
        f"This run changed {files}, which the bot reads, so the same seed may give other results."
    )


def notes(here, ada, bo=""):
    """Play two bots that each start with a line of code, and return the note of each."""
    write_two_bots(here, ada, bo)
    sheet = mark_sheet("ada.py bo.py --rounds 2 --repeats 2")
    return sheet["ada"]["note"], sheet["bo"]["note"]


def test_a_mark_that_drifts_says_so_and_comes_back_with_the_download(here):
    hand_in(here / "download", {"ada/mybot.py": LEARNS, "bo/mybot.py": always(0)})
    shutil.copytree("download", "class")
    first, second = (mark_sheet("class --ladder --seed 7") for _ in range(2))
    assert (first["ada"]["rungs_beaten"], second["ada"]["rungs_beaten"]) == ("3", "2")
    for sheet in first, second:
        assert (sheet["ada"]["note"], sheet["bo"]["note"]) == (changed("m.json"), "")
    shutil.rmtree("class/ada")
    shutil.copytree("download/ada", "class/ada")
    assert mark_sheet("class --ladder --seed 7") == first


@pytest.mark.parametrize(
    "arguments", ["class", "class --ladder", "class --only bo", "class/bo/mybot.py"]
)
def test_every_kind_of_tournament_has_the_note(arguments, here):
    hand_in(here / "class", {"ada/mybot.py": always(0), "cy/mybot.py": always(1)})
    hand_in(here / "class", {"bo/mybot.py": LEARNS})
    shown = " ".join(run(f"tournament {arguments} --rounds 5").out.split())
    assert shown.count(f"mybot.py. {changed('m.json')}") == shown.count("This run changed") == 1
    assert re.search(r"--seed \d+ repeats this run\. First restore the changed files\.", shown)
    standings = run_json(f"tournament {arguments} --rounds 5")["standings"]
    assert [each["note"] for each in standings if each["note"]] == [changed("m.json")]


@pytest.mark.parametrize(
    ("code", "files"),
    [
        (f"{READS}; {WRITES}", "m.txt"),
        (f"{READS}; {SAVES_A_DRAFT}", "m.txt"),
        (f"{READS}; file, draft = tempfile.mkstemp(dir='.'); os.replace(draft, 'm.txt')", "m.txt"),
        (f"{READS}; {WRITES}; open('log.txt', 'a').write('x')", "m.txt"),
        (f"{READS}; {WRITES}; open('data/a.txt', 'a+').write('x')", "a.txt and m.txt"),
        (INSERTS.format("'m.db'"), "m.db"),
    ],
)
def test_the_note_names_the_memory_and_no_draft_or_log(code, files, here):
    hand_in(here, {"draft": "left by a run that was killed"})
    assert notes(here, "", code) == ("", changed(files))


@pytest.mark.parametrize(
    "code",
    [
        READS,
        SELECTS,
        "open('m.txt', 'r+').read()",
        "open('log.txt', 'a').write('x')",
        SAVES_A_DRAFT,
        "import helper",
        "open('scratch', 'w').write('x'); open('scratch').read(); os.remove('scratch')",
    ],
)
def test_what_is_no_memory(code, here):
    write_bots(here, helper="MOVE = 1")
    assert notes(here, code) == ("", "")
    assert run("tournament ada.py bo.py --rounds 1").lines[-1].endswith("repeats this run.")


def test_a_clash_is_the_only_note_of_its_reader_and_the_writer_keeps_its_own(here):
    ada, bo = notes(here, f"{READS}; open('own.txt', 'a+').write('x')", f"{READS}; {WRITES}")
    assert ada == f"ada forfeited 2 matches: it reads m.txt, which bo writes. {ADVICE}"
    assert bo == changed("m.txt")
