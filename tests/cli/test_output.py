"""CSV that goes to a file, by --output or by the shell."""

import os
import subprocess

import pytest

from saved import save
from support import call, command, posix_only, run

WRITERS = [
    "odds doubles --csv",
    "simulate evens --turns 20000 --seed 1 --csv",
    "history --csv",
    "replay 1 --csv",
    "export",
]


@pytest.fixture(autouse=True)
def _a_game(here):
    save("Zoë", "doubles", *[[1, 1]] * 3)


@pytest.mark.parametrize("arguments", WRITERS)
def test_the_file_gets_the_bytes_of_the_pipe_with_or_without_the_csv_flag(arguments, here):
    piped = subprocess.check_output(command(arguments))
    for form in arguments, arguments.removesuffix(" --csv"):
        (here / "my data.csv").write_text("old " * 99_999)
        assert run(f"--output 'my data.csv' {form}") == (0, "", "")
        assert (here / "my data.csv").read_bytes() == piped


@pytest.mark.parametrize(
    "path",
    [
        "missing/data.csv",
        ".",
        pytest.param(
            "/dev/full",
            marks=pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux"),
        ),
    ],
)
def test_a_path_that_cannot_be_written_is_named(path):
    result = call(f"export --output {path}")
    assert (result.status, result.out) == (1, "")
    assert result.err.startswith(f"tossup: cannot write {path}: ")


@posix_only
@pytest.mark.parametrize(
    "path", ["../home/scores.sqlite3", "../home/scores.sqlite3-journal", "soft", "hard"]
)
def test_the_score_file_is_refused_by_any_name(path, home, here):
    scores = home / "scores.sqlite3"
    before = scores.read_bytes()
    (here / "soft").symlink_to(scores)
    (here / "hard").hardlink_to(scores)
    result = call(f"odds rps --output {path}")
    assert (result.status, "would overwrite the score file" in result.err) == (2, True)
    assert (scores.read_bytes(), os.listdir(home)) == (before, ["scores.sqlite3"])


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("replay 7", 2),
        ("odds", 2),
        ("odds rps --turns 2", 2),
        ("history --json", 2),
        ("simulate rps --turns 0", 2),
        ("stats", 2),
        ("export", 1),
        ("history", 1),
    ],
)
def test_a_command_that_is_refused_leaves_the_file_as_it_was(arguments, status, home, here):
    if status == 1:
        (home / "scores.sqlite3").write_text("damaged")
    (here / "data.csv").write_text("kept")
    assert call(f"{arguments} --output data.csv").status == status
    assert (here / "data.csv").read_text() == "kept"


@posix_only
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "arguments", ["simulate rps --turns 1000 --seed 1 --csv", "export", "odds --json"]
)
def test_a_disk_that_fills_during_the_last_write_is_reported(arguments, unbuffered, here):
    import resource

    room = len(subprocess.check_output(command(arguments))) - 3
    with open(here / "data.csv", "wb") as file:
        done = subprocess.run(
            command(arguments),
            stdout=file,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        )
    assert (done.returncode, done.stderr) == (1, b"tossup: cannot read or write: File too large\n")
