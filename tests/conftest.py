import ctypes
import gc
import locale
import os
import signal
import sys
import time

import pytest
from hypothesis import settings

from support import IS_POSIX

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# Both of these save processor time: NumPy starts no idle threads, and Python collects less often.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(100_000)
# Screens drawn in this process would fall back to ASCII where the runner's encoding is narrow.
for stream in sys.__stdout__, sys.__stderr__:
    stream.reconfigure(encoding="utf-8")
if IS_POSIX and locale.getencoding() != "UTF-8":
    os.environ["LC_ALL"] = locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
# A run in the background or under nohup ignores these signals, and its children would too.
# A handler is not passed on.
for name in ["SIGINT", "SIGHUP", "SIGQUIT"] if IS_POSIX else []:
    if signal.getsignal(signal.Signals[name]) == signal.SIG_IGN:
        signal.signal(signal.Signals[name], lambda *_: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give every test its own score folder and a predictable terminal."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TOSSUP_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("TZ", "UTC")
    for name in [
        "TOSSUP_PLAIN",
        "COLUMNS",
        "LINES",
        "NO_COLOR",
        "FORCE_COLOR",
        "PYTHONUNBUFFERED",
        "PYTHONIOENCODING",
    ]:
        monkeypatch.delenv(name, raising=False)
    if IS_POSIX:
        time.tzset()
    else:
        ctypes.cdll.ucrtbase._tzset()
        monkeypatch.setenv("PYTHONIOENCODING", "utf-8")  # Pipes would use the local code page.
    return folder


@pytest.fixture
def score_file(home):
    home.mkdir()
    return home / "scores.sqlite3"


@pytest.fixture
def stopped_clock(monkeypatch):
    """Make each step of an animation last longer than any test."""
    monkeypatch.setattr("tossup.tui.stage.pause_between", lambda steps: 1000)


@pytest.fixture
def here(tmp_path, monkeypatch):
    """Run the test in an empty folder."""
    folder = tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def at_start_up(tmp_path, monkeypatch):
    """Return a function that adds code for every Python that the test starts to run first."""
    folder = tmp_path / "start-up"
    folder.mkdir()
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)

    def add(code):
        with open(folder / "sitecustomize.py", "a", encoding="utf-8") as file:
            print(code, file=file)

    return add


@pytest.fixture
def with_times(at_start_up):
    """Return a function that sets some of the times of an ending, in seconds, for Tossup's runs.

    A test that is not about a time makes it long, so that a busy machine cannot pass it.
    """
    constants = {
        "move": ("opponents.files.ending", "_SECONDS_TO_FINISH_A_MOVE"),
        "limit": ("core.house", "SECONDS_FOR_A_MOVE"),
        "notice": ("opponents.files.ending", "_SECONDS_BEFORE_A_NOTICE"),
        "save_alone": ("opponents.files.orphan", "_SECONDS_TO_SAVE_ALONE"),
        "one_request": ("display.signals", "_SECONDS_OF_ONE_REQUEST"),
    }

    def set_times(**times):
        for name, seconds in times.items():
            module, constant = constants[name]
            at_start_up(f"import tossup.{module} as m; m.{constant}; m.{constant} = {seconds}")

    return set_times


@pytest.fixture(params=["fork", "no fork"] if IS_POSIX else ["no fork"])
def with_and_without_fork(request, at_start_up):
    """Run a test twice: the second time, each match starts a new Python, as it does on Windows."""
    if request.param == "no fork":
        at_start_up("import os; vars(os).pop('fork', None)")
