"""`./play` in a copy of the checkout, with real virtual environments and a stand-in for pip."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import posix_only

pytestmark = posix_only

ROOT = Path(__file__).parent.parent
TOOLS = ["cat", "cksum", "dirname", "ln", "readlink", "rm"]

# Leaves the slow installing of pip out of each new environment, and notes who asks for the lock.
PYTHON = f"""#!/bin/sh
case "$*" in
    *"-m venv"*) set -- "$@" --without-pip ;;
    *flock*) echo asked >>"$NOTES/locks" ;;
esac
exec {shlex.quote(sys.executable)} "$@"
"""

# Like the real one, it writes a command that names its environment's Python by its full path.
PIP = """
import os, pathlib, sys, time
notes = pathlib.Path(os.environ["NOTES"])
sys.stdin.read()
with open(notes / "installs", "a") as installs:
    print("begun", file=installs)
while (notes / "hold").exists():
    time.sleep(0.01)
if (notes / "offline").exists():
    sys.exit("no network")
command = pathlib.Path(sys.executable).with_name("tossup")
command.write_text(f'''#!/bin/sh
exec "{sys.executable}" -c 'import sys; print(sys.argv[1:], sys.stdin.read())' "$@"
''')
command.chmod(0o755)
"""


class Checkout:
    def __init__(self, notes):
        self.notes, self.root, self.path = notes, notes / "my games", notes / "my tools"
        for folder in self.root / "scripts", self.path, notes / "modules":
            folder.mkdir(parents=True)
        for name in "play", "pyproject.toml", "scripts/environment.sh":
            shutil.copy(ROOT / name, self.root / name)
        for tool in TOOLS:
            (self.path / tool).symlink_to(shutil.which(tool))
        (notes / "modules" / "pip.py").write_text(PIP)
        self.python = self.path / "python3"
        self.python.write_text(PYTHON)
        self.python.chmod(0o755)
        self.env = {"PATH": str(self.path), "PYTHONPATH": notes / "modules", "NOTES": notes}
        self.started = []

    def start(self, script=None):
        process = subprocess.Popen(
            [script or self.root / "play", "two words"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=self.env,
            cwd=self.notes,
            start_new_session=True,
        )
        self.started.append(process)
        return process

    def count(self, note):
        file = self.notes / note
        return len(file.read_text().split()) if file.exists() else 0

    def wait_for(self, note, count):
        deadline = time.monotonic() + 60
        while self.count(note) < count:
            assert time.monotonic() < deadline, f"never saw {count} {note}"
            time.sleep(0.01)

    def change_project(self):
        with open(self.root / "pyproject.toml", "a") as project:
            project.write("# changed\n")

    def environments(self):
        return {config.resolve() for config in self.root.glob(".venv*/pyvenv.cfg")}


@pytest.fixture
def checkout(tmp_path):
    checkout = Checkout(tmp_path)
    yield checkout
    for process in checkout.started:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)


def assert_plays(process):
    out, err = process.communicate("answers", timeout=60)
    assert (process.returncode, out) == (0, "['two words'] answers\n"), err


def complaint(process):
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out) == (1, "")
    return err


def test_it_sets_up_once_and_again_when_the_project_changes(checkout):
    for installs in 1, 2, 3:
        assert_plays(checkout.start())
        assert_plays(checkout.start())
        assert (checkout.count("installs"), len(checkout.environments())) == (installs, 1)
        checkout.change_project()


def test_links_to_it_and_to_its_folder_share_the_environment(checkout, tmp_path):
    (tmp_path / "folder").symlink_to(checkout.root)
    (tmp_path / "relative").symlink_to("folder/play")
    (checkout.path / "chained").symlink_to(tmp_path / "relative")
    for script in "./relative", "folder/play", "chained", None:
        assert_plays(checkout.start(script))
    assert checkout.count("installs") == 1


@pytest.mark.parametrize("name", ["python", "python3.11", "python3.14", "python3.27"])
def test_any_new_enough_python_on_the_path_will_do(checkout, name):
    checkout.python.rename(checkout.path / name)
    for too_old in "python3", "python3.10":
        (checkout.path / too_old).symlink_to(shutil.which("false"))
    checkout.env["PATH"] = f"/nowhere::{checkout.path}"
    assert_plays(checkout.start())


def test_a_space_in_the_chosen_python(checkout):
    checkout.env["PYTHON"] = checkout.python.rename(checkout.path / "my python")
    assert_plays(checkout.start())


def test_a_missing_python_is_named(checkout):
    checkout.python.unlink()
    assert "Python 3.11 or later is needed" in complaint(checkout.start())
    checkout.env["PYTHON"] = "no such python"
    assert "PYTHON is 'no such python'" in complaint(checkout.start())


def test_modules_in_the_current_folder_do_not_reach_the_set_up(checkout, tmp_path):
    for name in "venv.py", "pip.py":
        (tmp_path / name).write_text("raise SystemExit('homework')")
    assert_plays(checkout.start())


def test_started_twice_at_once_it_sets_up_once(checkout, tmp_path):
    (tmp_path / "hold").touch()
    first = checkout.start()
    checkout.wait_for("installs", 1)
    second = checkout.start()
    checkout.wait_for("locks", 2)
    (tmp_path / "hold").unlink()
    assert_plays(second)  # While the first is still playing.
    assert_plays(first)
    assert checkout.count("installs") == 1


def test_a_failed_set_up_leaves_the_environment_as_it_was(checkout, tmp_path):
    assert_plays(checkout.start())
    before = checkout.environments()
    (tmp_path / "offline").touch()
    checkout.env["PYTHON"] = checkout.python
    assert "no network" in complaint(checkout.start())
    del checkout.env["PYTHON"]
    assert_plays(checkout.start())
    assert checkout.environments() == before


def test_a_killed_set_up_breaks_nothing_and_blocks_nobody(checkout, tmp_path):
    assert_plays(checkout.start())
    checkout.change_project()
    (tmp_path / "hold").touch()
    killed = checkout.start()
    checkout.wait_for("installs", 2)
    os.killpg(killed.pid, signal.SIGKILL)
    killed.communicate()
    (tmp_path / "hold").unlink()
    assert_plays(checkout.start(checkout.root / ".venv-play/bin/tossup"))
    assert_plays(checkout.start())
    assert (checkout.count("installs"), len(checkout.environments())) == (3, 1)


def test_a_plain_folder_in_the_environments_place_is_replaced(checkout):
    (checkout.root / ".venv-play" / "bin").mkdir(parents=True)
    assert_plays(checkout.start())


def test_tossup_is_told_what_the_player_calls_it(checkout):
    assert_plays(checkout.start())
    (checkout.root / ".venv-play/bin/tossup").write_text('#!/bin/sh\necho "$TOSSUP_COMMAND"')
    assert checkout.start().communicate(timeout=60)[0] == "./play\n"
