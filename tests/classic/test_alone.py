"""Each classic program, copied to an empty folder and run on a bare Python."""

import ast
import io
import os
import re
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from support import posix_only, read_until
from tossup import classic

ENDINGS = {"dice": "No games played.", "duel": "Grand Winner: ", "rps": "Thanks for playing!"}
GAMES = [
    ("duel", "", "Grand Winner: "),
    ("dice", "Ada\n3\ny\nn\nq\n", "Ada: "),
    ("rps", "r\nn\n", "Thanks for playing!"),
]


def source(name):
    return Path(classic.__file__).with_name(f"{name}.py")


@pytest.fixture
def alone(tmp_path):
    """Copy a program out, and give the command that runs it with no packages in reach."""
    return lambda name: [sys.executable, "-I", "-S", shutil.copy(source(name), tmp_path)]


def play(command, typed=b"", **more):
    done = subprocess.run(command, input=typed, capture_output=True, timeout=60, **more)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().splitlines()


@pytest.mark.parametrize(("name", "typed", "ending"), GAMES)
def test_it_plays(name, typed, ending, alone, tmp_path):
    assert play(alone(name), typed.encode(), cwd=tmp_path)[-1].startswith(ending)
    assert os.listdir(tmp_path) == [f"{name}.py"]


@pytest.mark.parametrize("name", ENDINGS)
def test_it_keeps_to_a_first_terms_python(name):
    too_hard = (ast.Lambda, ast.ClassDef, ast.Starred, ast.comprehension, ast.NamedExpr, ast.Yield)
    for node in ast.walk(ast.parse(source(name).read_text("utf-8"))):
        assert not isinstance(node, too_hard), ast.unparse(node)


class IdleStream(io.StringIO):
    """Like IDLE's streams, this claims to be a terminal but has no reconfigure, buffer or file."""

    def isatty(self):
        return True


@pytest.mark.parametrize(("name", "typed", "ending"), GAMES)
def test_it_plays_on_streams_like_idles(name, typed, ending, monkeypatch):
    screen = IdleStream()
    monkeypatch.setattr(sys, "stdin", IdleStream(typed))
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr("time.sleep", pytest.fail)
    runpy.run_path(source(name), run_name="__main__")
    assert ">" not in screen.getvalue()
    assert ending in screen.getvalue().splitlines()[-1]


def play_in_utf_8(name, typed):
    return play([sys.executable, "-X", "utf8", "-I", "-S", source(name)], typed.encode())


@pytest.mark.parametrize("name", ["Zoë", "李\u3000小龍", "Ａｄａ", "می\u200cنا", "e\u0301" * 41])
def test_a_name_is_shown_as_typed(name):
    lines = play_in_utf_8("dice", f"\ufeff {name} \r\nｅｖｅｎｓ\r\nＹ")
    assert lines[-1].startswith(f"{name}: ")


def test_rps_takes_dressed_answers():
    lines = play_in_utf_8("rps", "\ufeff Ｒock\u00a0\r\nｙ\n２")
    chosen = [line for line in lines if line.startswith(("You chose", "Please type"))]
    assert chosen == ["You chose Rock.", "You chose Scissors."]


@pytest.mark.parametrize("name", ENDINGS)
@pytest.mark.parametrize(
    ("mistake", "error"),
    [('open("highscore.txt")', "FileNotFoundError"), ('raise OSError(22, "no")', "OSError")],
)
def test_a_students_own_mistake_shows_its_traceback(name, mistake, error, alone, tmp_path):
    *python, copy = alone(name)
    heading = "def main() -> None:\n"
    Path(copy).write_text(source(name).read_text().replace(heading, f"{heading}    {mistake}\n"))
    done = subprocess.run([*python, copy], input="", capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 1
    assert re.search(rf'(?s)^Traceback.*{name}.py", line \d+, in main.*{error}', done.stderr)


@pytest.mark.parametrize(("name", "typed", "ending"), GAMES)
def test_it_plays_beside_a_students_own_numbers_py(name, typed, ending, alone, tmp_path):
    (tmp_path / "numbers.py").write_text("LUCKY = 7")
    assert play([sys.executable, "-S", alone(name)[-1]], typed.encode())[-1].startswith(ending)


@pytest.mark.parametrize(("name", "typed", "ending"), GAMES)
def test_it_plays_with_a_print_of_one_argument(name, typed, ending, monkeypatch):
    lines = []
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    runpy.run_path(source(name), {"print": lines.append}, run_name="__main__")
    assert lines[-1].startswith(ending)


@pytest.mark.parametrize("name", ENDINGS)
def test_the_file_is_all_exercise(name):
    tree = ast.parse(source(name).read_text("utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert {node.names[0].name for node in imports} <= {"random", "sys", "unicodedata"}
    functions = {node.name: ast.unparse(node) for node in tree.body if hasattr(node, "name")}
    assert (tree.body[-2].name, type(tree.body[-1])) == ("main", ast.If)
    assert {function for function, code in functions.items() if "input(" in code} == {
        "duel": set(),
        "dice": {"get_player", "choose_game", "ask_yes_or_no"},
        "rps": {"getPlayerChoice", "continueGame"},
    }[name]


@posix_only
@pytest.mark.parametrize(("name", "question"), [("dice", "your name"), ("rps", "Please choose")])
def test_ctrl_c_gives_the_closing_results(name, question, alone):
    python, *arguments = alone(name)
    with subprocess.Popen(
        # Without -u the question is flushed by `input`, which ignores a signal during its flush.
        [python, "-u", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        read_until(process, question)
        process.send_signal(signal.SIGINT)
        # An answer wakes a read that began just after the signal came.
        printed, _ = process.communicate("\n", timeout=60)
    assert (process.returncode, printed.splitlines()[-1]) == (130, ENDINGS[name])
