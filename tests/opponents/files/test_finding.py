"""Which of a class's files and folders enter a tournament, and under what names."""

import json
import signal
from pathlib import Path

import pytest

from bots import LOOPS, always, started_process, write_bots
from support import obey_permissions, posix_only, run, run_json, start

ROCK = always(0)


def entered(arguments, **more):
    """Return the names in order of entry, and what was passed over. All the bots must tie."""
    result = run(f"tournament {arguments} --rounds 1 --json", **more)
    data = json.loads(result.out)
    assert (data["forfeits"], {each["score"] for each in data["standings"]}) == ([], {0})
    lines = [
        f"tossup: passed over {each['path']}: {each['reason']}" for each in data["passed_over"]
    ]
    assert result.err.splitlines() == lines
    passed_over = {Path(each["path"]).as_posix(): each["reason"] for each in data["passed_over"]}
    return [each["name"] for each in data["standings"]], passed_over


def hand_in(folder, *paths, source=ROCK):
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(source)


def test_files_whose_names_clash_take_their_folders_names(here):
    write_bots(here / "ada", mybot=ROCK)
    write_bots(here / "bo", MyBot=ROCK, spare=ROCK)
    write_bots(here, mybot=ROCK)
    assert entered("ada/mybot.py bo mybot.py") == (["ada", "bo", "spare", "work"], {})


def test_a_folder_of_folders_enters_one_bot_from_each(here):
    write_bots(here / "class" / "Zed Zo_12_assignsubmission_file_", helper="", MyBot=ROCK)
    write_bots(here / "class" / "ada.l", rps=ROCK, __init__="")
    write_bots(here / "class" / "bo", one=ROCK, two=ROCK)
    write_bots(here / "class" / "cy")
    write_bots(here / "class" / "__MACOSX", mybot="")
    for name in "cy/mybot.py.txt", "ada.l/README.md", "di.ipynb", ".DS_Store":
        (here / "class" / name).touch()
    assert entered("class") == (
        ["ada.l", "Zed Zo_12_assignsubmission_file_"],
        {
            "class/bo": "several .py files, but no mybot.py",
            "class/cy": "no .py file; it has mybot.py.txt",
            "class/di.ipynb": "not a .py file",
        },
    )


def test_alphabetical_order_ignores_letter_case(here):
    write_bots(here, cy=ROCK, Bo=ROCK, al=ROCK, Di=ROCK, __helper="")
    (here / "ada.py.txt").touch()
    assert entered(".") == (["al", "Bo", "cy", "Di"], {"ada.py.txt": "not a .py file"})


@posix_only
def test_an_unreadable_folder_is_named(here):
    for name in "ada", "bo", "cy":
        write_bots(here / name, mybot=ROCK)
    (here / "bo").chmod(0)
    result = entered(".", preexec_fn=obey_permissions)
    (here / "bo").chmod(0o700)
    assert result == (["ada", "cy"], {"bo": "cannot read 'bo': Permission denied"})


def test_a_bot_is_found_inside_a_students_only_folder(here):
    hand_in(here, "al/mybot/mybot.py", "cy/homework/mybot.py", "di/a/b/c/rps.py")
    hand_in(here, "cy/notes.txt", "cy/__MACOSX/homework/._mybot.py", source="")
    hand_in(here, "ed/a/b/c/d/mybot.py", "flo/one/mybot.py", "flo/two/mybot.py", "gus/a/b.txt")
    hand_in(here, "hal/rps.py")
    hand_in(here, "hal/old/mybot.py", source=always(1))
    (here / "ivy").mkdir()
    assert entered(".") == (
        ["al", "cy", "di", "hal"],
        {
            "ed": "no .py file; it has d/",
            "flo": "no .py file; it has one/ and two/",
            "gus": "no .py file; it has b.txt",
            "ivy": "no .py file; it has nothing",
        },
    )


def test_a_bot_in_an_inner_folder_keeps_its_students_name_or_clashes(here):
    hand_in(here, "one/cy/homework/mybot.py", "two/cy/mybot.py")
    result = run("tournament one two")
    assert (result.status, "two bots are named cy" in result.err) == (2, True)


def test_what_may_be_the_real_work_is_named_beside_the_starter(here):
    others = ["ada/mybot (1).py", "ada/MyBot.py.txt", "ada/mybot_final.py", "bo/MYBOT2/mybot.py"]
    hand_in(here, "ada/mybot.py", "bo/mybot.py", "cy/homework/rps.py")
    hand_in(here, *others, "ada/test_mybot.py", "cy/mybot.zip", source=always(1))
    assert entered(".") == (
        ["ada", "bo", "cy"],
        {
            "ada/mybot (1).py": "mybot.py plays instead",
            "ada/MyBot.py.txt": "mybot.py plays instead",
            "ada/mybot_final.py": "mybot.py plays instead",
            "bo/MYBOT2": "mybot.py plays instead",
            "cy/mybot.zip": f"{Path('homework/rps.py')} plays instead",
        },
    )


@pytest.mark.parametrize(("teacher", "status"), [(ROCK, 0), ("print('marking')", 1)])
def test_a_stray_file_beside_the_students_is_the_reason(teacher, status, here):
    hand_in(here, "ada/mybot.py", "bo/mybot.py")
    write_bots(here, teacher=teacher)
    result = run("tournament . --rounds 1")
    assert (result.status, result.err.splitlines()[-2:]) == (
        status,
        [
            "tossup: passed over ada: folders beside teacher.py are not searched",
            "tossup: passed over bo: folders beside teacher.py are not searched",
        ],
    )


LAST_LINES = [
    "tossup: passed over di: no .py file; it has mybot.ipynb",
    "tossup: passed over ed.pdf: not a .py file",
]


@pytest.fixture
def untidy_class(here):
    chatty = "def move(mine, theirs):\n    print(end='?')\n    return int(theirs[-1:] == ['r'])"
    hand_in(here, "ada/mybot.py", "bo/mybot.py", source=chatty)
    hand_in(here, "cy/mybot.py", "di/mybot.ipynb", "ed.pdf", source="x =")


@pytest.mark.usefixtures("untidy_class")
@pytest.mark.parametrize(
    ("options", "status"),
    [("", 0), ("--json", 0), ("--csv", 0), ("--output no/marks.csv", 1), ("--only di", 2)],
)
def test_what_was_passed_over_comes_last(options, status):
    result = run(f"tournament . --rounds 3 {options}")
    assert (result.status, result.err.splitlines()[-2:]) == (status, LAST_LINES)
    assert result.err.count("passed over") == 2


@posix_only
@pytest.mark.usefixtures("untidy_class")
def test_what_was_passed_over_comes_last_after_ctrl_c(here):
    hand_in(here, "cy/mybot.py", source=LOOPS)
    with start("tournament . --rounds 3 --json") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err.splitlines()[-2:]) == (130, LAST_LINES)
    assert [each["path"] for each in json.loads(out)["passed_over"]] == ["di", "ed.pdf"]


def test_a_class_with_no_bot_is_told_why(here):
    hand_in(here, "di/mybot.ipynb", "ed.pdf")
    result = run("tournament .")
    assert result.err.splitlines() == ["tossup: there are no bots in .", *LAST_LINES]
    assert result.status == 2


@pytest.fixture
def class_of_five(here):
    at_random = "import random\ndef move(): return random.randrange(3)"
    for name in "Ada Lovelace_12_file_", "Adam", "Bo", "Bob", "Zoë":
        hand_in(here / "class", f"{name}/mybot.py", source=at_random)
        hand_in(here / "class", f"{name}/helper.py", f"{name}/test_mybot.py", source="x =")


@pytest.mark.usefixtures("class_of_five")
def test_only_two_bots_play_the_match_that_they_had_in_the_class():
    in_class = run_json("tournament class --seed 7")["pairs"]
    for options, names in [
        ("--only 'ada l' --only bo", {"Ada Lovelace_12_file_", "Bo"}),
        ("--only ' ZOE\u0308' --only=Bob --only Adam --only z", {"Adam", "Bob", "Zoë"}),
    ]:
        pairs = run_json(f"{options} tournament class --seed 7")["pairs"]
        assert pairs == [each for each in in_class if {each["name"], each["opponent"]} <= names]
        assert {each["name"] for each in pairs} == names


@pytest.mark.usefixtures("class_of_five")
def test_only_one_bot_gets_its_report_on_the_ladder():
    lines = run("tournament class --only z --rounds 30").lines
    assert (lines[0], lines[3].split()[:2]) == ("Results of Zoë", ["rung", "1"])


@pytest.mark.usefixtures("class_of_five")
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ada", "fits several bots; choose Ada Lovelace_12_file_ or Adam"),
        ("Cy", "fits no bot; choose Ada Lovelace_12_file_, Adam, Bo, Bob or Zoë"),
    ],
)
def test_an_unclear_or_unknown_name_gets_the_candidates(name, message):
    result = run(f"tournament class --only Bo --only {name}")
    assert result == (2, "", f"tossup: --only '{name}' {message}\n")


def test_names_that_differ_only_in_letter_case_are_told_apart(here):
    write_bots(here, bo=ROCK, Bo=ROCK, cy=ROCK)
    if len(list(here.iterdir())) < 3:
        pytest.skip("this disk ignores letter case")
    assert entered(". --only bo --only c") == (["bo", "cy"], {})
    assert "choose Bo or bo" in run("tournament . --only BO").err
