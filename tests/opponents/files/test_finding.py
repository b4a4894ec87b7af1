"""Which of a class's files and folders enter a tournament, and under what names."""

import json
from pathlib import Path

from bots import always, write_bots
from support import obey_permissions, posix_only, run

ROCK = always(0)


def entered(arguments, **more):
    """Return the names in order of entry, and what was said. Every bot ties with every other."""
    result = run(f"tournament {arguments} --rounds 1 --json", **more)
    data = json.loads(result.out)
    assert data["forfeits"] == []
    return [each["name"] for each in data["standings"]], result.err


def test_files_whose_names_clash_take_their_folders_names(here):
    write_bots(here / "ada", mybot=ROCK)
    write_bots(here / "bo", MyBot=ROCK, spare=ROCK)
    write_bots(here, mybot=ROCK)
    assert entered("ada/mybot.py bo mybot.py") == (["ada", "bo", "spare", "work"], "")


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
        f"tossup: passed over: {Path('class/bo')} (several .py files, but no mybot.py), "
        f"{Path('class/cy')} (no .py file), {Path('class/di.ipynb')}\n",
    )


def test_alphabetical_order_ignores_letter_case(here):
    write_bots(here, cy=ROCK, Bo=ROCK, al=ROCK, Di=ROCK, __helper="")
    (here / "ada.py.txt").touch()
    assert entered(".") == (["al", "Bo", "cy", "Di"], "tossup: passed over: ada.py.txt\n")


@posix_only
def test_an_unreadable_folder_is_named(here):
    for name in "ada", "bo", "cy":
        write_bots(here / name, mybot=ROCK)
    (here / "bo").chmod(0)
    names, said = entered(".", preexec_fn=obey_permissions)
    (here / "bo").chmod(0o700)
    assert (names, "cannot read 'bo': Permission denied" in said) == (["ada", "cy"], True)
