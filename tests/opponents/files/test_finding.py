"""Who enters a tournament from the paths that it is given, and under what names."""

import json
import signal
from pathlib import Path

import pytest

from bots import LOOPS, always, hand_in, mark_sheet, own, started_process, write_bots
from support import obey_permissions, posix_only, run, run_json, start

ROCK = always(0)
MARKING_SCRIPT = "import ada.mybot\nopen(__file__ + '.ran', 'w')"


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


def rocks(folder, *paths):
    hand_in(folder, {path: own(0, path) for path in paths})


def test_files_whose_names_clash_take_their_folders_names(here):
    rocks(here, "ada/mybot.py", "bo/MyBot.py", "bo/spare.py", "mybot.py")
    assert entered("ada/mybot.py bo mybot.py") == (["ada", "bo", "spare", "work"], {})


@pytest.mark.parametrize("other", ["two/cy/mybot.py", "one/cy.py"])
def test_two_students_with_one_name_are_refused(other, here):
    rocks(here, "one/cy/mybot.py", "one/di/mybot.py", other, "two/ed/mybot.py", "two/flo/mybot.py")
    result = run("tournament one two")
    assert (result.status, "two bots are named cy" in result.err) == (2, True)


def test_alphabetical_order_ignores_letter_case(here):
    write_bots(here, cy=ROCK, Bo=ROCK, al=ROCK, Di=ROCK, __helper="")
    (here / "notes.txt").touch()
    assert entered(".") == (["al", "Bo", "cy", "Di"], {"notes.txt": "not a .py file"})


@posix_only
def test_an_unreadable_folder_and_a_link_to_itself_stop_no_one_else(here):
    rocks(here, "ada/mybot.py", "bo/mybot.py", "cy/mybot.py")
    (here / "di").symlink_to("di")
    (here / "bo").chmod(0)
    names, passed_over = entered(".", preexec_fn=obey_permissions)
    (here / "bo").chmod(0o700)
    assert (names, list(passed_over)) == (["ada", "cy"], ["di", "bo"])
    assert "bo (Permission denied)" in passed_over["bo"]


def test_a_marking_script_is_named_and_not_run(here):
    rocks(here / "class", "ada/mybot.py", "bo/mybot.py")
    write_bots(here / "class", teacher=MARKING_SCRIPT)
    assert entered("class") == (["ada", "bo"], {"class/teacher.py": "it does not define move"})
    assert not list(here.rglob("*.ran"))


def test_loose_bots_enter_beside_students_folders(here):
    rocks(here, "ada/homework/rps.py", "cy.py", "lib/choice.py")
    write_bots(here, bo=f"from lib import choice\n{ROCK}")
    assert entered(".") == (["ada", "bo", "cy"], {"lib": "a folder with no bot of its own"})


def test_in_a_flat_folder_every_file_plays_and_folders_of_helpers_do_not(here):
    rocks(here, "cy.py", "lib/choice.py")
    hand_in(here, {"ada.py": "from lib.choice import move", "bo.py": "", "tools/plot.py": ""})
    rows = mark_sheet(". --rounds 1")
    assert [(name, row["score"]) for name, row in rows.items()] == [
        ("ada", "1"),
        ("cy", "1"),
        ("bo", "-2"),
        ("lib", ""),
        ("tools", ""),
    ]


@pytest.fixture
def untidy_class(here):
    folder = here / "class"
    rocks(folder, "ada/rps.py", "Bo/src/mybot.py", "cy/mybot.py", "cy/final.py", "flo.py")
    rocks(folder, "di/one.py", "di/two.py", "__MACOSX/ada/rps.py", "venv/lib/shutil.py")
    others = {"ada/helpers.py": "", "Bo/test_bot.py": "from src.mybot import move", "ed/a.pdf": ""}
    hand_in(folder, others | {"teacher.py": MARKING_SCRIPT, "roster.csv": ""})
    return folder


def test_a_star_gives_the_same_sheet_as_the_folder(untidy_class):
    whole = mark_sheet("class --rounds 1")
    assert list(whole) == ["ada", "Bo", "cy", "flo", "di", "ed", "roster.csv", "teacher.py"]
    everything = sorted(f"class/{each.name}" for each in untidy_class.iterdir())
    starred = mark_sheet(f"{' '.join(everything)} --rounds 1")
    assert list(starred.items()) == list(whole.items())
    folders = [f"{each}/" for each in everything if Path(each).is_dir()]
    assert list(mark_sheet(f"{' '.join(folders)} --rounds 1")) == ["ada", "Bo", "cy", "di", "ed"]


@pytest.mark.usefixtures("untidy_class")
def test_a_star_that_the_shell_has_left_is_expanded():
    assert list(mark_sheet("class/* --rounds 1").items()) == list(
        mark_sheet("class --rounds 1").items()
    )


def test_a_pattern_picks_files_and_its_brackets_are_part_of_a_name(here):
    rocks(here / "day [1]", "Bo.py", "al.py", "cy2.py", "di.txt")
    assert entered("'day [1]/*.py'") == (["al", "Bo", "cy2"], {})
    assert entered("'day [1]/??.py'") == (["al", "Bo"], {})
    assert run("tournament day*/*.pyw").err == "tossup: there is no file or folder 'day*/*.pyw'\n"


@posix_only
def test_a_file_with_a_star_in_its_name_is_no_pattern(here):
    rocks(here, "a*.py", "al.py", "bo.py")
    assert entered("a*.py bo.py") == (["a*", "bo"], {})


def test_a_star_sees_past_a_handout(here):
    for name in "ada", "bo", "cy":
        hand_in(here / name, {"example.py": always(1), "bot.py": own(0, name)})
    assert entered("ada bo cy") == (["ada", "bo", "cy"], {})


def test_a_star_sees_past_an_example_that_only_some_have_worked_beside(here):
    hand_in(here, {f"{name}/example.py": always(1) for name in ["ada", "bo", "cy", "di"]})
    rocks(here, "ada/bot.py", "bo/bot.py")
    assert mark_sheet("* --rounds 1") == mark_sheet(". --rounds 1")


def test_two_flat_folders_of_bots_enter_them_all(here):
    rocks(here, "monday/ada.py", "monday/bo.py", "tuesday/cy.py", "tuesday/di.py", "friday/ed.py")
    assert entered("monday/ tuesday/") == (["ada", "bo", "cy", "di"], {})
    assert entered("monday friday") == (["ada", "bo", "ed"], {})


@pytest.mark.parametrize(
    "paths", ["class class/ada/mybot.py", "class/ada/mybot.py class/", "class ../work/class/bo.py"]
)
def test_a_file_enters_once(paths, here):
    rocks(here / "class", "ada/mybot.py", "bo.py")
    assert entered(paths) == (["ada", "bo"], {})


@posix_only
def test_a_second_link_to_a_file_is_named(here):
    rocks(here, "ada.py", "bo.py")
    (here / "cy.py").symlink_to("ada.py")
    assert entered(".") == (["ada", "bo"], {"cy.py": "a link to a bot that has already entered"})


def test_names_from_a_mac_are_composed(here):
    rocks(here, "Jose\u0301/mybot.py", "Zoe\u0308.py")
    rows = mark_sheet(". --rounds 1").values()
    assert [(row["name"], row["file"]) for row in rows] == [
        ("Jos\u00e9", "Jos\u00e9/mybot.py"),
        ("Zo\u00eb", "Zo\u00eb.py"),
    ]


LAST_LINES = [
    "tossup: passed over ed.pdf: not a .py file",
    "tossup: passed over di: The work is in mybot.ipynb. Save its code as mybot.py.",
]


@pytest.fixture
def noisy_class(here):
    chatty = "def move(mine, theirs):\n    print(end='?')\n    return int(theirs[-1:] == ['r'])"
    hand_in(here, {"ada/mybot.py": chatty, "bo/mybot.py": chatty, "cy/mybot.py": "x ="})
    rocks(here, "di/mybot.ipynb", "ed.pdf")


@pytest.mark.usefixtures("noisy_class")
@pytest.mark.parametrize(
    ("options", "status"),
    [("", 0), ("--json", 0), ("--csv", 0), ("--output marks.csv", 0), ("--only zed", 2)],
)
def test_what_was_passed_over_comes_last(options, status):
    result = run(f"tournament . --rounds 3 {options}")
    assert (result.status, result.err.splitlines()[-2:]) == (status, LAST_LINES)
    assert result.err.count("passed over") == 2


@posix_only
@pytest.mark.usefixtures("noisy_class")
def test_what_was_passed_over_comes_last_after_ctrl_c(here):
    write_bots(here / "cy", mybot=LOOPS)
    with start("tournament . --rounds 3 --json") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err.splitlines()[-2:]) == (130, LAST_LINES)
    assert [each["path"] for each in json.loads(out)["passed_over"]] == ["ed.pdf", "di"]


def test_a_class_with_no_bot_is_told_why(here):
    rocks(here, "di/mybot.ipynb", "ed.pdf")
    result = run("tournament .")
    assert result.err.splitlines() == ["tossup: there are no bots in .", *LAST_LINES]
    assert result.status == 2


@pytest.fixture
def class_of_five(here):
    at_random = "import random\ndef move(): return random.randrange(3)"
    for name in "Ada Lovelace_12_file_", "Adam", "Bo", "Bob", "Zoë":
        write_bots(here / "class" / name, mybot=f"{at_random} # {name}", helper="x =")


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


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("jose", "José"),
        ("880105", "Pat Lee_880105_file"),
        ("SOREN", "Søren"),
        ("pát", "Pat Lee_880105_file"),
        ("lee", "Leela"),
        ("rene", "Rene"),
        ("rené", "René"),
    ],
)
def test_only_takes_a_whole_name_then_a_start_then_any_part(typed, name, here):
    names = ["Jose\u0301", "Josefa", "Pat Lee_880105_file", "Leela", "Søren", "Rene", "René", "Al"]
    rocks(here, *(f"{each}/mybot.py" for each in names))
    assert entered(f". --only al --only {typed}") == (["Al", name], {})


@pytest.mark.usefixtures("untidy_class")
def test_only_speaks_of_those_chosen_and_says_which_file_ran():
    result = run("tournament class --only bo --rounds 30")
    assert (result.lines[0], result.lines[3].split()[:2]) == ("Results of Bo", ["rung", "1"])
    assert (result.lines[14], result.err) == ("Bo played with Bo/src/mybot.py.", "")


@pytest.mark.usefixtures("untidy_class")
def test_only_says_why_a_student_has_no_score():
    result = run("tournament class --only di")
    first, second = result.err.splitlines()
    assert (result.status, first) == (2, "tossup: there are no bots among those chosen")
    assert "di: Several files could be the bot: one.py and two.py." in second


def test_only_names_the_file_of_a_bot_that_cannot_play(here):
    hand_in(here, {"ada/src/mybot.py": "x =", "bo/mybot.py": ROCK})
    result = run("tournament . --only ada")
    assert (result.status, result.err.splitlines()[1:]) == (
        1,
        ["ada played with ada/src/mybot.py."],
    )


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


def test_those_with_no_score_cause_no_refusal_and_make_no_name_unclear(here):
    rocks(here, "ada/mybot.py", "bo.py", "Dina/mybot.py", "Diana/a.pdf", "Di/a.pdf", "bo/a.pdf")
    hand_in(here, {"ada.py": "def Move(): ..."})
    lines = run("tournament . --rounds 1 --csv").lines
    assert [line.split(",")[:2] for line in lines[1:]] == [
        *([name, "0"] for name in ["ada", "bo", "Dina"]),
        *([name, ""] for name in ["bo", "Di", "Diana", "ada.py"]),
    ]
    assert lines[2] == "bo,0,0,2,0,0,bo.py,"
    assert entered(". --only a --only bo --only d") == (["ada", "bo", "Dina"], {})
    assert "passed over Di: No file defines move" in run("tournament . --only di").err


def test_names_that_differ_only_in_letter_case_are_told_apart(here):
    write_bots(here, bo=ROCK, Bo=ROCK, cy=ROCK)
    if len(list(here.iterdir())) < 3:
        pytest.skip("this disk ignores letter case")
    assert entered(". --only bo --only c") == (["bo", "cy"], {})
    assert "choose Bo or bo" in run("tournament . --only BO").err
