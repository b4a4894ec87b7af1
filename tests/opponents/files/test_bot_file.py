"""The folder in which a bot works."""

import os
import re

import pytest

from bots import always, hand_in, rows, write_bots
from support import obey_permissions, posix_only, run, run_json


def reads(path):
    """Return a bot that plays the move in a file, or else scissors."""
    return f"def move():\n    try: return open({path}).read()\n    except OSError: return 2\n"


def remembers(move):
    """Return a bot that plays the move in its memory, which it saves if there is none yet."""
    return f"""\
import os
def move():
    if not os.path.exists("memory.txt"):
        with open("memory.txt", "w") as file: file.write("{move}")
    return open("memory.txt").read()
"""


def best(arguments, **more):
    return rows(run_json(f"tournament {arguments} --rounds 10", lambda a: run(a, **more)))[0][:2]


def in_a_game(file):
    return re.findall(r"computer chose (\w+)", run(f"rps --opponent {file}", "r\n").out)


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


@pytest.mark.parametrize("layout", ["{}/mybot.py", "{}.py"], ids=["folders", "flat"])
def test_each_bot_has_its_own_memory_and_keeps_it(layout, here):
    ada, bo, cy = map(layout.format, ["ada", "bo", "cy"])
    hand_in(here / "class", {ada: remembers(1), bo: remembers(0), cy: remembers(0)})
    assert best("class --repeats 2") == ("ada", 40)
    # With no memory, both would now play scissors.
    hand_in(here / "class", {ada: remembers(2), bo: remembers(2)})
    assert best("class --only ada --only bo") == ("ada", 10)
    assert run("tournament class --only bo --rounds 2").lines[3].split()[2] == "-2"
    assert in_a_game(f"class/{ada}") == ["Paper"]
    assert (os.listdir(here), list(here.glob("class/*.txt"))) == (["class"], [])


def test_only_keeps_a_bots_data_apart_from_the_start(here):
    write_bots(here, ada=remembers(1), bo=remembers(0))
    run("tournament . --only ada --rounds 1")
    assert best(".") == ("ada", 10)


@pytest.mark.parametrize(
    ("path", "file"),
    [
        ("'w1.json'", "w1.json"),
        ("'./w[1].json'", "w[1].json"),
        ("f'w{1}.json'", "w1.json"),
        ("'w{}.json'.format(1)", "w1.json"),
        ("'w%d.json' % 1", "w1.json"),
        ("'w' + str(1) + '.json'", "w1.json"),
        ("str(1) + '_w.json'", "1_w.json"),
        ("'.'.join(['w1', 'json'])", "w1.json"),
        ("'data/deep/w.json'", "data/deep/w.json"),
        ("__import__('os').path.join('data', 'w.json')", "data/w.json"),
        ("names.WEIGHTS", "w1.json"),
    ],
)
def test_a_bot_in_a_shared_folder_gets_the_files_that_it_names_and_no_others(path, file, here):
    source = f"from lib import names\nprint(f'{{1}}', '*')\n{reads(path)}"
    hand_in(here, {"ada.py": source, "bo.py": always(0), file: "1", "essay.pdf": ""})
    write_bots(here / "lib", names="WEIGHTS = 'w1.json'" if "names" in path else "")
    assert best(".") == ("ada", 10)
    assert [each.name for each in here.glob("__data*")] == ["__data_ada"]
    assert os.listdir(here / "__data_ada") == [file.split("/")[0]]


def test_a_copy_follows_its_original(here):
    hand_in(here, {"ada.py": reads("'w.txt'"), "bo.py": always(0), "w.txt": "0"})
    assert best(".") == ("ada", 0)
    (here / "w.txt").write_text("1")
    assert best(".") == ("ada", 10)
    (here / "w.txt").unlink()
    assert best(".") == ("bo", 10)


def test_a_copy_that_the_bot_has_written_to_is_its_own(here):
    adds = f"open('log.txt', 'a').write('x')\n{always(0)}"
    hand_in(here, {"ada.py": adds, "bo.py": adds, "log.txt": "start"})
    best(".")
    best(".")
    assert [each.read_text() for each in sorted(here.rglob("log.txt"))] == [
        "startxx",
        "startxx",
        "start",
    ]


def test_data_kept_through_its_own_path_stays_beside_the_bot(here):
    adds = "import pathlib\npathlib.Path(__file__).with_suffix('.txt').open('a').write('x')\n"
    hand_in(here, {"ada.py": adds + always(0), "bo.py": adds + always(0), "ada.txt": "start"})
    best(".")
    assert [(here / name).read_text() for name in ("ada.txt", "bo.txt")] == ["startx", "x"]


@posix_only
def test_bots_in_a_read_only_folder_still_read_their_data(here):
    hand_in(here / "class", {"ada.py": reads("'w.txt'"), "bo.py": always(0), "w.txt": "1"})
    (here / "class").chmod(0o555)
    assert best("class", preexec_fn=obey_permissions) == ("ada", 10)


@posix_only
def test_data_that_cannot_be_copied_is_a_forfeit_for_its_bot_alone(here):
    hand_in(here, {"ada.py": reads("'w.txt'"), "bo.py": always(0), "w.txt": "1"})
    (here / "w.txt").chmod(0)
    result = run("tournament . --rounds 1", preexec_fn=obey_permissions)
    assert result.lines[3].split()[:2] == ["bo", "1"]
    assert "ada forfeited in round 1: its data could not be copied to __data_ada: " in result.out
