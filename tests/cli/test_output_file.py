"""The file of --output changes only when the new one is complete."""

import os
import signal
import stat
import subprocess

import pytest

from bots import LOOPS, always, started_process, wait_until, write_bots
from saved import save
from support import command, obey_permissions, posix_only, run, start

pytestmark = posix_only
EARLIER = b"last week's marks\r\n"
ODDS = b"score,probability\r\n1,0.5\r\n-1,0.5\r\n"
WRITERS = ["odds doubles", "simulate evens --turns 100", "history", "replay 1", "export"]
PRINTS = "def move():\n    print('thinking')\n    return 1"


@pytest.fixture(autouse=True)
def marks(here):
    """Return last week's marks, which are alone in their folder."""
    save("Ada", "doubles", *[[1, 1]] * 3)
    write_bots(here / "class", ada=PRINTS, bo=always(0))
    (here / "out").mkdir()
    (here / "out" / "marks.csv").write_bytes(EARLIER)
    return here / "out" / "marks.csv"


def assert_untouched(marks):
    assert (marks.read_bytes(), os.listdir(marks.parent)) == (EARLIER, ["marks.csv"])


def fill_the_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))


@pytest.mark.parametrize("arguments", [*WRITERS, "tournament class --rounds 1"])
def test_a_full_disk(arguments, marks):
    no_bytecode = {"PYTHONDONTWRITEBYTECODE": "1"}
    result = run(f"{arguments} --output out/marks.csv", env=no_bytecode, preexec_fn=fill_the_disk)
    assert (result.status, result.err.splitlines()[-2:]) == (
        1,
        [
            "tossup: cannot write out/marks.csv: File too large",
            "tossup: out/marks.csv is as it was.",
        ],
    )
    assert result.out.startswith("Standings") == arguments.startswith("tournament")
    assert_untouched(marks)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_stopping_a_simulation(stop, marks):
    def has_written():
        return subprocess.getoutput("head -1 out/tossup-*").startswith("turn,score")

    with start("simulate triples --sides 20 --turns 1e12 --output out/marks.csv") as process:
        try:
            wait_until(has_written)  # The draft has no dot in front, which Samba would hide.
        finally:
            process.send_signal(signal.Signals[stop])
        err = process.communicate(timeout=60)[1]
    assert (process.returncode, err) == (130, "tossup: out/marks.csv is as it was.\n")
    assert_untouched(marks)


@pytest.mark.parametrize(("name", "fate"), [("marks", "is as it was"), ("new", "was not written")])
def test_ctrl_c_in_a_tournament_shows_the_standings_instead(name, fate, marks, here):
    write_bots(here / "class", ada=always(1), cy=LOOPS)
    with start(f"tournament class --rounds 1 --output out/{name}.csv") as process:
        started_process(here)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, out.splitlines()[0]) == (
        130,
        "Standings (incomplete: 1 of 3 matches)",
    )
    assert err.endswith(f"tossup: out/{name}.csv {fate}.\n")
    assert_untouched(marks)


@pytest.mark.parametrize("name", ["new.CSV", "new.txt", "new"])
def test_the_endings_that_are_accepted(name, here):
    assert (run(f"odds duel --output {name}").status, (here / name).read_bytes()) == (0, ODDS)


@pytest.mark.parametrize(
    "name", ["class/ada.py", "NEW.PY", "link.csv", "a.xlsx", "a.json", "notes.docx", "a.csv.gz"]
)
@pytest.mark.parametrize("arguments", ["tournament class", "export"])
def test_the_name_of_another_format_is_refused(arguments, name, here):
    (here / "link.csv").symlink_to("class/ada.py")
    result = run(f"{arguments} --output {name}")
    assert (result.status, result.out, "end its name in .csv" in result.err) == (2, "", True)
    assert (here / "class" / "ada.py").read_text() == PRINTS
    assert sorted(os.listdir(here)) == ["class", "link.csv", "out"]


@pytest.mark.parametrize(
    "path", ["missing/marks.csv", "out", "new/", "''", "x" * 300, "out/marks.csv", "locked/a.csv"]
)
def test_a_path_that_cannot_be_written_is_found_before_the_run(path, marks, here):
    marks.chmod(0o444)
    (here / "locked").mkdir(0o555)
    result = run(f"tournament class --output {path}", preexec_fn=obey_permissions)
    assert (result.status, result.out, "thinking" in result.err) == (1, "", False)
    assert result.err.startswith("tossup: cannot write ")
    assert_untouched(marks)


HOLDS_IT_AS_EXCEL_DOES = """
import sys
def refuse(event, arguments):
    if event == "open" and str(arguments[0]).endswith("marks.csv"):
        raise PermissionError(13, "Permission denied")
sys.addaudithook(refuse)
"""


def test_a_file_that_another_program_holds_is_found_before_the_run(marks, at_start_up):
    at_start_up(HOLDS_IT_AS_EXCEL_DOES)
    assert run("tournament class --output out/marks.csv") == (
        1,
        "",
        "tossup: cannot write out/marks.csv: Permission denied. "
        "If it is open in a program such as Excel, close it.\n",
    )
    assert_untouched(marks)


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_link_stays_and_its_file_keeps_its_permissions(mode, marks, here):
    marks.chmod(mode)
    (here / "link.csv").symlink_to(marks)
    assert run("odds duel --output link.csv") == (0, "", "")
    assert (marks.read_bytes(), stat.S_IMODE(marks.stat().st_mode)) == (ODDS, mode)
    assert ((here / "link.csv").is_symlink(), os.listdir(marks.parent)) == (True, ["marks.csv"])


def test_a_new_file_has_the_usual_permissions(here):
    run("odds duel --output new.csv", umask=0o027)
    assert stat.S_IMODE((here / "new.csv").stat().st_mode) == 0o640


def test_standard_output_and_a_named_pipe_are_written_directly(marks, here):
    assert run("odds duel --output /dev/stdout").out.encode() == ODDS
    with open(marks, "ab") as file:  # As with >> in a shell.
        subprocess.run(command("odds duel --output /dev/stdout"), stdout=file, check=True)
    assert marks.read_bytes() == EARLIER + ODDS
    os.mkfifo(here / "pipe")
    with start("odds duel --output pipe"):
        assert (here / "pipe").read_bytes() == ODDS


@pytest.fixture(params=["pipe", "terminal"])
def dead_end(request):
    """Return the descriptor of a pipe with no reader, or of a terminal that has closed."""
    other_end, descriptor = os.pipe() if request.param == "pipe" else os.openpty()
    os.close(other_end)
    yield descriptor
    os.close(descriptor)


def test_a_run_goes_on_when_nobody_can_read_its_messages(dead_end, marks):
    arguments = command("tournament class --rounds 5 --output out/marks.csv")
    assert subprocess.run(arguments, stdout=dead_end, stderr=dead_end).returncode == 0
    assert marks.read_bytes().splitlines()[1] == b"ada,5,5,0,0,0,ada.py,"
    shown = subprocess.check_output(command("tournament class --rounds 5"), stderr=dead_end)
    assert shown.startswith(b"Standings")


def test_a_failure_keeps_its_status_when_nobody_can_read_of_it(dead_end, marks):
    done = subprocess.run(
        command("tournament class --rounds 5 --output out/marks.csv"),
        stdout=dead_end,
        stderr=dead_end,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=fill_the_disk,
    )
    assert done.returncode == 1
    assert_untouched(marks)


def test_a_terminal_that_closes_under_the_progress_line(marks, here):
    waits = "import os\nwhile not os.path.exists(__file__ + '.go'): pass\n"
    write_bots(here / "class", ada=always(1), cy=f"import time; time.sleep(0.6)\n{always(0)}")
    write_bots(here / "class", di=waits + always(0))
    screen, terminal = os.openpty()
    arguments = command("tournament class --rounds 5 --time-limit 60 --output out/marks.csv")
    with subprocess.Popen(arguments, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        assert os.read(screen, 6).startswith(b"\r")
        os.close(screen)
        (here / "class" / "di.py.go").touch()
    assert process.returncode == 0
    assert marks.read_bytes().splitlines()[1] == b"ada,15,15,0,0,0,ada.py,"
