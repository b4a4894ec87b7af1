"""A bot works in the folder that holds its file, and Tossup leaves that folder alone."""

import os
import re
import shutil

import pytest

from bots import always, hand_in, remembers, rows, write_bots
from support import obey_permissions, posix_only, run, run_json


def reads(path):
    """Return a bot that plays the move in a file, or else scissors."""
    return f"def move():\n    try: return open({path}).read()\n    except OSError: return 2\n"


def best(arguments, **more):
    return rows(run_json(f"tournament {arguments} --rounds 10", lambda a: run(a, **more)))[0][:2]


def in_a_game(file):
    return re.findall(r"computer chose (\w+)", run(f"rps --opponent {file}", "r\n").out)


def contents(folder):
    """Return everything under a folder, by its path, except Python's own __pycache__."""
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
        if "__pycache__" not in path.parts
    }


def test_data_beside_a_bot_is_found_from_anywhere(here):
    files = {"ada/src/mybot.py": reads("'weights.json'"), "ada/src/weights.json": "1"}
    hand_in(here / "class", files | {"bo/mybot.py": always(0)})
    assert best("class") == ("ada", 10)
    assert in_a_game("class/ada/src/mybot.py") == ["Paper"]


@posix_only
def test_a_link_works_in_the_real_files_folder(here):
    source = (
        f"import os, helper\nassert os.path.samefile(__file__, 'mybot.py')\n{reads('helper.NAME')}"
    )
    hand_in(here / "real", {"mybot.py": source, "helper.py": "NAME = 'w.txt'", "w.txt": "1"})
    write_bots(here / "links", bo=always(0))
    (here / "links" / "ada.py").symlink_to("../real/mybot.py")
    assert (best("links"), in_a_game("links/ada.py")) == (("ada", 10), ["Paper"])


def test_each_bot_with_a_folder_has_its_own_memory_and_keeps_it(here):
    ada, bo, cy = "ada/mybot.py", "bo/mybot.py", "cy/mybot.py"
    hand_in(here / "class", {ada: remembers(1), bo: remembers(0), cy: remembers(0)})
    assert best("class --repeats 2") == ("ada", 40)
    # With no memory, both would now play scissors.
    hand_in(here / "class", {ada: remembers(2), bo: remembers(2)})
    assert best("class --only ada --only bo") == ("ada", 10)
    assert run("tournament class --only bo --rounds 2").lines[3].split()[2] == "-2"
    assert in_a_game(f"class/{ada}") == ["Paper"]
    assert (os.listdir(here), list(here.glob("class/*.txt"))) == (["class"], [])


def test_a_run_adds_nothing_to_the_folder_but_what_the_bots_write(here):
    times = f"import helper\nprint(f'{{1.5:.2f}}s')\nopen('a.log', 'w').write('x')\n{always(1)}"
    files = {"a.py": times, "b.py": always(0), "helper.py": "", "Documents/tax.txt": "private"}
    hand_in(here, files | {"Downloads/a.zip": "", "Pictures/me.png": ""})
    before = contents(here)
    assert (best("a.py b.py"), in_a_game("a.py")) == (("a", 10), ["Paper"])
    assert contents(here) == before | {"a.log": b"x"}


@pytest.mark.parametrize(
    "path",
    [
        "os.getcwd() + '/w01.txt'",
        "'w%02d.txt' % 1",
        "max(os.listdir(), key=lambda name: name.endswith('t'))",
    ],
)
def test_a_bot_in_a_shared_folder_finds_its_file_however_it_names_it(path, here):
    hand_in(here, {"ada.py": f"import os\n{reads(path)}", "bo.py": always(0), "w01.txt": "1"})
    assert best(".") == ("ada", 10)


def test_a_copy_of_the_folder_uses_its_new_data(here):
    hand_in(here / "old", {"ada.py": reads("'w.json'"), "bo.py": always(0), "w.json": "0"})
    assert best("old") == ("ada", 0)
    shutil.copytree("old", "new", copy_function=shutil.copy)  # Like cp -r, this keeps no dates.
    (here / "new" / "w.json").write_text("1")
    assert best("new") == ("ada", 10)


def test_after_meeting_an_earlier_version_a_bot_still_uses_the_files_beside_it(here):
    write_bots(here, v3=always(0), v4=f"open('log.txt', 'a').write('x')\n{remembers(1)}")
    assert best("v3.py v4.py") == ("v4", 10)
    (here / "memory.txt").write_text("2")
    assert in_a_game("v4.py") == ["Scissors"]
    (here / "memory.txt").unlink()
    assert (in_a_game("v4.py"), (here / "log.txt").read_text()) == (["Paper"], "xxx")


@posix_only
def test_bots_in_a_read_only_folder_still_read_their_data(here):
    hand_in(here / "class", {"ada.py": reads("'w.txt'"), "bo.py": always(0), "w.txt": "1"})
    (here / "class").chmod(0o555)
    assert best("class", preexec_fn=obey_permissions) == ("ada", 10)


def test_a_bot_waits_until_the_data_folder_of_release_2_0_is_moved(here):
    write_bots(here, ada=f"open('ran', 'w')\n{remembers(2)}", bo=always(0), cy=always(0))
    hand_in(here / "__data_ada", {"memory.txt": "1"})
    before = contents(here)
    cause = (
        "Tossup 2.0 kept its data in __data_ada. "
        "Move the files that you want from there to beside the bot, and then delete the folder."
    )
    forfeits = run_json("tournament . --rounds 10")["forfeits"]
    assert [(each["name"], each["cause"]) for each in forfeits] == [("ada", cause)] * 2
    assert run("tournament ada.py") == (1, "", f"tossup: ada cannot play: {cause}\n")
    game = run("rps --opponent ada.py", "r\n")
    assert (game.status, game.err) == (1, f"tossup: ada forfeited in round 1: {cause}\n")
    assert contents(here) == before

    os.rename("__data_ada/memory.txt", "memory.txt")
    os.rmdir("__data_ada")
    assert best(".") == ("ada", 20)
