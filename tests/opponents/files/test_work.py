"""Which file plays for a student, and what the note says."""

import json
import os

import pytest

from bots import always, hand_in, mark_sheet, own
from support import obey_permissions, posix_only

# Ada plays one round against rock. Her real work wins it, and any other file loses it.
REAL, OTHER, STARTER = own(1, "real"), own(2, "other"), own(2, "starter")
NOTEBOOK = json.dumps({"cells": [{"source": REAL.splitlines(keepends=True)}]})
MUST_NOT_RUN = "raise SystemExit('it ran')\n"
TEST = f"from rps import move\n{MUST_NOT_RUN}"
DOUBT = "mybot.py may be an untouched starter: it is the same file as s0"
WHAT_TO_DO = "Save the real bot as mybot.py, and move any other work out of the folder."


def adas_row(here, files, classmates=(), **more):
    """Return Ada's score against rock, her file and her note."""
    hand_in(here / "class" / "ada", files)
    hand_in(here / "class" / "rock", {"mybot.py": always(0)})
    for number, theirs in enumerate(classmates):
        hand_in(here / "class" / f"s{number}", theirs)
    rock_alone = "--only ada --only rock --rounds 1"
    row = mark_sheet(f"class {rock_alone}", **more)["ada"]
    return row["score"], row["file"].removeprefix("ada/"), row["note"]


CLEAN = {
    "a script beside the bot": ("src/mybot.py", {"play.py": f"{MUST_NOT_RUN}for move in []: pass"}),
    "a repository": (
        "src/rps.py",
        {
            "tests/test_rps.py": TEST,
            "README.md": OTHER,
            "venv/lib/shutil.py": OTHER,
            "env/pyvenv.cfg": "",
            "env/lib/shutil.py": OTHER,
            "conda/conda-meta/history": "",
            "conda/lib/shutil.py": OTHER,
            ".ipynb_checkpoints/rps-checkpoint.py": OTHER,
            "__MACOSX/mybot.py": OTHER,
        },
    ),
    "a helper and a test": ("rps.py", {"helpers.py": "def beat(move): ...", "test_rps.py": TEST}),
    "unzipped": ("homework/rps.py", {"homework.zip": "", "LICENSE": "MIT"}),
    "data": ("mybot.py", {"mybot.txt": "0 1 2"}),
    "equal copies": (
        "mybot.py",
        {"a/mybot.py": REAL.replace("\n", "\r\n"), "final.py": REAL[:-1], "bot.txt": REAL},
    ),
    "a copy as text": ("rps.py", {"a.txt": "\ufeff" + REAL}),
    "four folders down": ("a/b/c/d/MyBot.py", {}),
    "a method named move": ("rps.py", {"other.py": "class Bot:\n    def move(self): ..."}),
}


@pytest.mark.parametrize("case", CLEAN)
def test_a_clean_hand_in_plays_with_no_note(case, here):
    file, others = CLEAN[case]
    assert adas_row(here, {file: REAL} | others) == ("1", file, "")


@pytest.mark.parametrize(
    "source",
    ["move = lambda: 1", "move: object = lambda: 1", "if True:\n    def move(): return 1"],
)
def test_other_ways_to_define_move(source, here):
    assert adas_row(here, {"rps.py": source, "z.py": ""}) == ("1", "rps.py", "")


@pytest.mark.parametrize(
    "files",
    [
        {"mybot.py": "from strategy import move", "strategy.py": REAL},
        {"mybot.py": "from a import move", "a.py": "from b import move", "b.py": REAL},
        {"mybot.py": "from a import move", "a/__init__.py": "from .b import move", "a/b.py": REAL},
        {"mybot.py": "from src.mybot import move", "src/mybot.py": REAL},
        {"mybot.py": f"import a\n{REAL}", "a.py": OTHER, "backup/mybot.py": f"import a\n{REAL}"},
    ],
)
def test_a_helper_that_mybot_imports_is_not_other_work(files, here):
    assert adas_row(here, files) == ("1", "mybot.py", "")


@pytest.mark.parametrize(
    ("file", "others", "named"),
    [
        ("mybot.py", {"old.py": OTHER, "v1/a.py": STARTER}, "old.py and v1/a.py"),
        ("rps.py", {"draft.ipynb": NOTEBOOK}, "draft.ipynb"),
        ("src/mybot.py", {"mybot.py.txt": OTHER}, "mybot.py.txt"),
        ("mybot.py", {"mybot_final": OTHER}, "mybot_final"),
        ("mybot.py", {"wide.py": OTHER.encode("utf-16")}, "wide.py"),
    ],
)
def test_other_work_is_named(file, others, named, here):
    note = f"Other work, not played: {named}."
    assert adas_row(here, {file: REAL} | others) == ("1", file, note)


def test_a_file_named_like_a_standard_module_is_no_helper(here):
    files = {"mybot.py": f"import random\n{REAL}", "random.py": OTHER}
    assert adas_row(here, files)[2] == "Other work, not played: random.py."


@pytest.mark.parametrize(
    ("files", "note"),
    [
        (
            {"a.py": REAL, "b.py": "def move(:"},
            f"Several files could be the bot: a.py and b.py. {WHAT_TO_DO}",
        ),
        (
            {"a/mybot.py": REAL, "b/mybot.py": OTHER},
            f"Several files could be the bot: a/mybot.py and b/mybot.py. {WHAT_TO_DO}",
        ),
        (
            {"bot.ipynb": NOTEBOOK, "helpers.py": ""},
            "The work is in bot.ipynb. Save its code as mybot.py.",
        ),
        (
            {"a.py": "def play(): ...", "b.py": TEST, "c.pdf": ""},
            "No file defines move. The folder has a.py, b.py and c.pdf. Save the bot as mybot.py.",
        ),
        ({}, "No file defines move. The folder has no files. Save the bot as mybot.py."),
    ],
)
def test_no_score_comes_with_what_was_found_and_what_to_do(files, note, here):
    assert adas_row(here, files) == ("", "", note)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def move()\n    return 1", "SyntaxError: expected ':' (rps.py, line 1)."),
        ("def play(): ...", "AttributeError: rps.py has no function named move."),
    ],
)
def test_a_lone_file_is_tried_and_its_error_is_the_note(source, cause, here):
    score, file, note = adas_row(here, {"rps.py": source})
    assert (score, file) == ("-1", "rps.py")
    assert note.startswith(f"ada forfeited in round 1: {cause}")


@pytest.mark.parametrize(
    ("file", "note"),
    [
        ("final.py", f"{DOUBT}, and nobody else has final.py."),
        ("bot.ipynb", f"{DOUBT}, and nobody else has bot.ipynb."),
        ("sub/mybot.py", "Several files could be the bot: mybot.py and sub/mybot.py."),
    ],
)
def test_a_starter_beside_the_real_work_gets_no_score(file, note, here):
    classmate = {"mybot.py": STARTER.replace("\n", "\r\n")}
    row = adas_row(here, {"mybot.py": STARTER, file: REAL}, [classmate])
    assert row == ("", "", f"{note} {WHAT_TO_DO}")


@pytest.mark.parametrize(
    ("others", "more"), [({}, ""), ({"work.docx": ""}, " The folder also has work.docx.")]
)
def test_only_the_starter_plays_and_names_the_first_few_who_have_it(others, more, here):
    row = adas_row(here, {"mybot.py": STARTER} | others, [{"mybot.py": STARTER}] * 4)
    assert row == ("-1", "mybot.py", f"The same file as s0, s1, s2 and 1 other.{more}")


def test_equal_files_name_each_other(here):
    hand_in(here, {"ada.py": REAL, "bo.py": REAL, "cy.py": REAL})
    assert [row["note"] for row in mark_sheet(". --rounds 1").values()] == [
        "The same file as bo and cy.",
        "The same file as ada and cy.",
        "The same file as ada and bo.",
    ]
    assert mark_sheet("ada.py bo.py --rounds 1")["ada"]["note"] == "The same file as bo."


@pytest.mark.parametrize("handout", [{}, {"example.py": own(2, "example")}], ids=["no", "one"])
def test_what_most_of_the_class_copied_as_their_work_is_no_handout(handout, here):
    for name in "ada", "bo", "cy":
        hand_in(here / name, {"mybot.py": REAL} | handout)
    hand_in(here / "di", {"mybot.py": always(0)} | handout)
    hand_in(here / "ada", {"first_try.py": OTHER})
    sheet = mark_sheet(". --rounds 1")
    assert [(name, row["file"]) for name, row in sheet.items()] == [
        ("bo", "bo/mybot.py"),
        ("cy", "cy/mybot.py"),
        ("di", "di/mybot.py"),
        ("ada", ""),
    ]
    assert sheet["ada"]["note"] == (
        "mybot.py may be an untouched starter: it is the same file as bo and cy, "
        f"and nobody else has first_try.py. {WHAT_TO_DO}"
    )


@pytest.mark.parametrize("ending", ["tar.gz", "tar.bz2", "tar", "tgz", "7z", "RAR"])
def test_an_archive_is_named_unless_it_has_been_unpacked(ending, here):
    files = {"mybot.py": REAL, f"final.{ending}": "", "memory.json.gz": ""}
    assert adas_row(here, files)[2] == f"Not read: final.{ending} (unzip it first)."
    assert adas_row(here, {"final/mybot.py": REAL})[2] == ""


@pytest.mark.parametrize("handout", ["example.py", "mybot.py"])
def test_a_handout_is_not_work(handout, here):
    classmates = [{handout: STARTER, "bot.py": own(0, n)} for n in range(2)]
    assert adas_row(here, {handout: STARTER, "bot.py": REAL}, classmates) == ("1", "bot.py", "")


@pytest.mark.parametrize(("with_it", "without"), [(1, 0), (2, 2)], ids=["two", "half"])
def test_a_handout_needs_three_students_and_more_than_half(with_it, without, here):
    classmates = [{"example.py": STARTER, "bot.py": own(0, n)} for n in range(with_it)]
    classmates += [{}] * without
    assert adas_row(here, {"example.py": STARTER, "bot.py": REAL}, classmates)[:2] == ("", "")


def test_a_notebook_beside_a_handout(here):
    classmates = [{"mybot.py": STARTER, "bot.py": own(0, n)} for n in range(2)]
    row = adas_row(here, {"mybot.py": STARTER, "a.ipynb": NOTEBOOK}, classmates)
    note = "The work is in a.ipynb, beside the handout mybot.py. Save its code as mybot.py."
    assert row == ("", "", note)


def test_the_same_mybot_with_each_students_own_strategy_is_their_own(here):
    shell = {"mybot.py": "import strategy\ndef move(): return strategy.move()"}
    classmates = [shell | {"strategy.py": own(0, n)} for n in range(3)]
    row = adas_row(here, shell | {"strategy.py": REAL, "old.py": OTHER}, classmates)
    assert row == ("1", "mybot.py", "Other work, not played: old.py.")


def make_huge(path):
    with open(path, "wb") as file:
        file.truncate(10**10)  # The file is sparse, so it takes no room.


def make_locked_folder(path):
    path.mkdir(mode=0)


@posix_only
@pytest.mark.parametrize(
    ("entry", "make", "why"),
    [
        ("final.zip", lambda path: path.touch(), "unzip it first"),
        ("big.py", make_huge, "it is larger than 1 MB"),
        ("big.ipynb", make_huge, "it is larger than 50 MB"),
        ("junk.py", lambda path: path.write_bytes(bytes(range(256))), "it is not text"),
        ("locked.py", lambda path: path.touch(mode=0), "Permission denied"),
        ("locked", make_locked_folder, "Permission denied"),
        ("loop.py", lambda path: path.symlink_to(path), "Too many levels of symbolic links"),
        ("up", lambda path: path.symlink_to(".."), "it is a link to a folder"),
        ("mybot.py", lambda path: os.mkfifo(path), "it is not an ordinary file"),
        ("zero.txt", lambda path: path.symlink_to("/dev/zero"), "it is not an ordinary file"),
        ("a/b/c/d/e", lambda path: path.mkdir(parents=True), "it is too many folders down"),
    ],
)
def test_an_entry_that_cannot_be_read_costs_a_note(entry, make, why, here):
    (here / "class" / "ada").mkdir(parents=True)
    make(here / "class" / "ada" / entry)
    row = adas_row(here, {"rps.py": REAL}, preexec_fn=obey_permissions)
    assert row == ("1", "rps.py", f"Not read: {entry} ({why}).")


def test_the_search_of_a_huge_folder_stops(here):
    row = adas_row(here, {"rps.py": REAL} | {f"photos/{n}.png": "" for n in range(2000)})
    assert row == ("1", "rps.py", "Not read: ada (all but its first 2,000 entries).")
