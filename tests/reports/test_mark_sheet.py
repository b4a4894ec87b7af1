"""The mark sheet: its rows and notes, and marking with --ladder."""

import csv

from bots import always, hand_in, mark_sheet, own, write_bots
from support import run, run_json

AT_RANDOM = "import random\ndef move(): return random.randrange(3)"
ALTERNATES = "def move(mine, theirs): return [2, 1][len(mine) % 2]"


def test_every_student_has_a_row_and_those_with_no_score_come_last(here):
    files = {"al/bot.txt": always(0), "bo/mybot.py": own(0, "bo"), "cy/src/rps.py": always(1)}
    hand_in(here / "class", files | {"di.ipynb": "def move", "bo/old.py": always(2)})
    assert run("tournament class --rounds 5 --csv").lines == [
        "\ufeffname,score,wins,ties,losses,forfeits,file,note",
        "cy,5,5,0,0,0,cy/src/rps.py,",
        'bo,-5,0,0,5,0,bo/mybot.py,"Other work, not played: old.py."',
        "al,,,,,,,The work is in bot.txt. Save its code as mybot.py.",
        "di.ipynb,,,,,,,The work is in di.ipynb. Save its code as a .py file.",
    ]
    data = run_json("tournament class --rounds 5")
    assert [(each["name"], each["file"], each["note"]) for each in data["standings"]] == [
        ("cy", "cy/src/rps.py", ""),
        ("bo", "bo/mybot.py", "Other work, not played: old.py."),
    ]
    assert len(data["passed_over"]) == 2
    on_screen = "bo played with bo/mybot.py. Other work, not played: old.py."
    assert on_screen in run("tournament class --rounds 5").lines


def test_whatever_is_passed_over_in_a_flat_download_has_a_row(here):
    files = {"al.py": always(1), "bo.py": always(0), "cy_homework.zip": "", "di.docx": ""}
    hand_in(here, files | {"=ed": "I could not do it", ".DS_Store": ""})
    assert run("tournament . --rounds 5 --csv").lines[3:] == [
        "'=ed,,,,,,,Passed over: not a .py file.",
        "cy_homework.zip,,,,,,,Passed over: unzip it first.",
        "di.docx,,,,,,,Passed over: not a .py file.",
    ]
    data = run_json("tournament . --rounds 5")
    assert [each["name"] for each in data["standings"]] == ["al", "bo"]
    assert data["passed_over"][2] == {"path": "di.docx", "reason": "not a .py file"}


def test_a_loose_file_with_no_move_beside_students_folders_has_a_row(here):
    hand_in(here, {"al/mybot.py": always(1), "bo.py": "def Move(): return 0"})
    last = run("tournament . --ladder --rounds 5 --csv").lines[-1]
    assert last == "bo.py,,,,,,,Passed over: it does not define move.,"


def test_equal_files_get_equal_marks_in_class_and_at_home(here):
    hand_in(here / "class", {f"{name}/mybot.py": AT_RANDOM for name in ["ada", "bo", "learner"]})
    write_bots(here, mybot=AT_RANDOM)

    def figures(arguments):
        rows = mark_sheet(f"{arguments} --rounds 100").values()
        return [(row["wins"], row["ties"], row["losses"]) for row in rows]

    (at_home,) = figures("mybot.py --ladder --seed 7")
    assert figures("class --ladder --seed 7") == [at_home] * 3
    assert at_home in figures("mybot.py --seed 7")
    assert figures("mybot.py --ladder --seed 8") != [at_home]
    # Against each other, twins with the same numbers would tie all 200 rounds.
    assert all(int(ties) < 100 for _, ties, _ in figures("class --seed 7"))


def test_a_note_holds_the_first_forfeit_and_the_warning(here):
    words = "def move(mine, theirs):\n    return int(theirs[-1] == 'rock')"
    write_bots(here, ada=words, bo=always(0), cy=always(1))
    assert mark_sheet(".")["ada"]["note"] == (
        "ada forfeited 2 matches, first in round 1: IndexError: list index out of range "
        "(ada.py, line 2). In round 1, both lists are empty. "
        "ada compares a move with the text 'rock' (ada.py, line 2), which never matches. "
        "The lists hold numbers: write 0 for rock, 1 for paper and 2 for scissors."
    )


def test_a_note_stays_text_in_a_spreadsheet(here):
    write_bots(here, **{"=1+1": "raise ValueError('a;=2+2;b')", "bo": always(0)})
    lines = run("tournament . --csv").lines
    for separator in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith("=")]
    assert "a;'=2+2;b" in lines[2]


def test_the_ladder_orders_by_rungs_beaten_and_then_by_score(here):
    wins_early = "def move(mine, theirs): return [2, 1][len(mine) % 2] if len(mine) < 30 else 0"
    hand_in(here, {"ada/a.py": always(2), "bo/a.py": wins_early, "cy/a.py": "x =", "di/a.pdf": ""})
    hand_in(here, {"ed/a.py": always(1), "flo/a.py": AT_RANDOM})
    options = ". --ladder --rounds 30 --seed 1"
    rows = mark_sheet(options)
    assert [(name, row["rungs_beaten"]) for name, row in rows.items()] == [
        ("bo", "4"),
        ("ada", "1"),
        ("flo", "0"),
        ("ed", "0"),
        ("cy", "0"),
        ("di", ""),
    ]
    assert int(rows["ada"]["score"]) < int(rows["flo"]["score"])
    assert (rows["cy"]["score"], rows["cy"]["forfeits"]) == ("-240", "8")
    beaten = [each["rungs_beaten"] for each in run_json(f"tournament {options}")["standings"]]
    assert beaten == [[1, 3, 4, 7], [1], [], [], []]
    lines = run(f"tournament {options}").lines
    assert lines[1].split()[:4] == ["Bot", "Rungs", "beaten", "Score"]
    assert [line.split()[:2] for line in lines[3:5]] == [["bo", "4"], ["ada", "1"]]


def test_a_row_of_the_ladder_is_the_students_own_report_whoever_else_enters(here):
    hand_in(here, {"ada/a.py": AT_RANDOM, "bo/a.py": ALTERNATES, "learner/a.py": f"{AT_RANDOM} "})
    options = "--rounds 60 --repeats 2 --seed 7"
    whole = run_json(f"tournament . --ladder {options}")
    names = {"ada", "bo", "learner"}
    assert not [each for each in whole["pairs"] if {each["name"], each["opponent"]} <= names]
    assert {row["name"] for row in whole["standings"]} == names
    for row in whole["standings"]:
        alone = run_json(f"tournament . --only {row['name']} {options}")
        assert row.pop("rungs_beaten") == alone["rungs_beaten"]
        assert row in alone["standings"]
