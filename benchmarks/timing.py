"""Timing shared by the benchmarks."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

TOSSUP = str(Path(sys.executable).parent / "tossup")

# Start-up is measured as a user meets it: with bytecode cached.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def medians(measures: dict[str, Callable[[], float]], repeats: int) -> dict[str, float]:
    """Take the measures in turn, so that a busy moment falls on all. The first lap is unused."""
    laps = [[measure() for measure in measures.values()] for _ in range(repeats + 1)][1:]
    return dict(zip(measures, map(statistics.median, zip(*laps, strict=True)), strict=True))


def until_line(command: list[str], wanted: str) -> float:
    """Time a program from its start until it prints a line with `wanted` in it."""
    started = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        next(line for line in run.stdout if wanted in line)
        elapsed = time.perf_counter() - started
        run.communicate()
    return elapsed


def whole_run(command: list[str]) -> tuple[float, float]:
    """Give a program's seconds and its peak memory in MB."""
    # A child's peak starts at its parent's size, so a small Python stands between the two.
    launcher = (
        "import resource, subprocess, sys, time; started = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)[2])"
    )
    elapsed, peak = subprocess.check_output([sys.executable, "-c", launcher, *command]).split()
    return float(elapsed), int(peak) / (1e6 if sys.platform == "darwin" else 1e3)
