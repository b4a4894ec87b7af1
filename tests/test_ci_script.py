"""`.ci/run` in a copy of the checkout, with stand-ins for `./check` and for micromamba."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support import posix_only

pytestmark = posix_only
ROOT = Path(__file__).parent.parent


@pytest.fixture
def ci(here):
    def run(micromamba="true", check='echo "checked on ${PYTHON##*/}"'):
        shutil.copytree(ROOT / ".ci", here / ".ci")
        shutil.copy(ROOT / "pyproject.toml", here)
        for name, script in ("micromamba", micromamba), ("check", check):
            (here / name).write_text(f"#!/bin/sh\n{script}\n")
            (here / name).chmod(0o755)
        env = {"PATH": f"{here}:{os.environ['PATH']}"}
        return subprocess.run(["sh", ".ci/run"], env=env, capture_output=True, text=True)

    return run


def test_it_checks_on_the_machines_python_and_then_on_the_newest(ci):
    done = ci()
    checks = [line for line in done.stdout.splitlines() if line.startswith("checked")]
    assert (done.returncode, checks) == (0, ["checked on ", "checked on python3.15"])


@pytest.mark.parametrize("check", ['[ -z "$PYTHON" ]', '[ -n "$PYTHON" ]'])
def test_a_failure_on_either_python_fails_it(check, ci):
    assert ci(check=check).returncode == 1


def test_it_fails_and_says_so_if_it_cannot_get_the_newest_python(ci):
    done = ci(micromamba="false")
    assert (done.returncode, "cannot install Python 3.15" in done.stderr) == (1, True)
