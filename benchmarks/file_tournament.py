"""`tossup tournament` on a folder of bots, against a bare loop with a process for each side.

An argument sets the number of bots for the measure of memory, which takes long with the usual 300.
"""

import subprocess
import sys
import tempfile
from itertools import combinations
from pathlib import Path

from timing import TOSSUP, medians, seconds, whole_run

BOTS, ROUNDS = 30, 1000
BARE_BOT = "import os\nwhile os.read(0, 1): os.write(1, b'0')"
KINDS = [
    "import random\ndef move(mine, theirs):\n    return random.randint(0, 2)",
    "def move(mine, theirs):\n    return (theirs[-1] + 1) % 3 if theirs else 0",
    "def move(mine, theirs):\n    return ['rock', 'paper', 'scissors'][len(mine) % 3]",
]


def bare_loop() -> None:
    """Start two interpreters for each match, and pass one byte to and from each for every move."""
    command, pipe = [sys.executable, "-c", BARE_BOT], subprocess.PIPE
    for pair in combinations(range(BOTS), 2):
        sides = [subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe) for _ in pair]
        for _ in range(ROUNDS):
            for side in sides:
                side.stdin.write(b"0")
            for side in sides:
                side.stdout.read(1)
        for side in sides:
            side.stdin.close()
        for side in sides:
            side.wait()


def write_bots(folder: str, count: int) -> None:
    for n in range(count):
        Path(folder, f"bot{n}.py").write_text(KINDS[n % len(KINDS)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write_bots(folder, BOTS)
        command = [TOSSUP, "tournament", folder]
        loop, real = medians(
            {"loop": lambda: seconds(bare_loop), "tournament": lambda: whole_run(command)[0]},
            repeats=3,
        ).values()
        print(f"{BOTS} bots: loop {loop:.1f} s, tournament {real:.1f} s: {real / loop:.2f}x")

    with tempfile.TemporaryDirectory() as folder:
        many = int(sys.argv[1]) if sys.argv[1:] else 300
        write_bots(folder, many)
        elapsed, peak = whole_run([TOSSUP, "tournament", folder, "--rounds", "1", "--json"])
        print(f"{many} bots, one round a match: {elapsed:.0f} s, peak memory {peak:.0f} MB")
