"""Ways to run the command."""

import ctypes
import io
import json
import os
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pexpect
import pytest

from tossup.__main__ import main

TOSSUP = str(Path(sysconfig.get_path("scripts"), "tossup"))
IS_POSIX = os.name == "posix"

# For signals, permissions, resource limits, devices and sh. `on_terminal` skips by itself.
posix_only = pytest.mark.skipif(not IS_POSIX, reason="needs POSIX")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return self.out.splitlines()


def command(arguments):
    """Split arguments for tossup, or for Python when they start with -m or -c."""
    words = shlex.split(arguments) if isinstance(arguments, str) else list(arguments)
    return [sys.executable if words[:1] in (["-m"], ["-c"]) else TOSSUP, *words]


def run(arguments="", typed="", env=None, **more):
    """Run the installed command, with its three streams piped."""
    done = subprocess.run(
        command(arguments),
        input=_bytes(typed),
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=120,
        **more,
    )
    return _result(done.args, done.returncode, done.stdout, done.stderr)


def call(arguments="", typed=""):
    """Like `run`, but in this process, which saves the start of Python.

    It suits tests of figures and wording that try many cases. cli/test_commands.py checks that it
    gives what the installed command gives.
    """
    stdin, out, err = (
        io.TextIOWrapper(io.BytesIO(content), "utf-8") for content in (_bytes(typed), b"", b"")
    )
    argv = command(arguments)
    with patch.multiple(sys, argv=argv, stdin=stdin, stdout=out, stderr=err):
        status = main()
    return _result(argv, status, out.detach().getvalue(), err.detach().getvalue())


def _bytes(typed):
    return typed if isinstance(typed, bytes) else typed.encode()


def _result(argv, status, out, err):
    out, err = out.decode(), err.decode()
    if "--csv" not in argv:  # CSV has the same line ends on every system.
        out = out.replace(os.linesep, "\n")
    result = Result(status, out, err.replace(os.linesep, "\n"))
    assert "Traceback" not in result.err
    return result


def typed(answers):
    return answers.replace(" ", "\n")


def run_json(arguments, run=run):
    result = run([*command(arguments)[1:], "--json"])
    assert result.status == 0, result.err
    return json.loads(result.out)


def call_json(arguments):
    return run_json(arguments, call)


def start(arguments, stdin=subprocess.PIPE):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command(arguments), stdin=stdin, stdout=pipe, stderr=pipe, encoding="utf-8"
    )


def read_until(process, wanted):
    seen = ""
    while wanted not in seen:
        line = process.stdout.readline()
        assert line, f"{wanted!r} never came after:\n{seen}"
        seen += line
    return seen


def on_terminal(arguments, env=None, columns=80):
    if not IS_POSIX:
        pytest.skip("needs a pseudo-terminal")
    program, *words = command(arguments)
    terminal = pexpect.spawn(
        program,
        words,
        env=os.environ | (env or {}),
        encoding="utf-8",
        codec_errors="replace",
        dimensions=(24, columns),
        timeout=60,
    )
    terminal.delaybeforesend = None
    terminal.ptyproc.delayafterclose = 0
    return terminal


def finish(terminal):
    """Wait for the program's end; give its status and what it printed last."""
    terminal.expect(pexpect.EOF)
    terminal.wait()
    terminal.close()
    assert "Traceback" not in terminal.before
    return terminal.exitstatus, terminal.before


def assert_in_order(lines, required):
    """Each required line is there, whole. A menu entry may carry a description."""
    remaining = iter(lines)
    for wanted in required.strip().splitlines():
        is_entry = wanted[1:2] == ")"
        assert any(
            line == wanted or (is_entry and line.startswith(f"{wanted} ")) for line in remaining
        ), f"missing or out of order: {wanted}"


def obey_permissions():
    if os.geteuid() == 0:  # Root gives up the power to ignore them, with PR_CAPBSET_DROP.
        for power in 1, 2:  # DAC_OVERRIDE and DAC_READ_SEARCH.
            ctypes.CDLL(None).prctl(24, power, 0, 0, 0)
