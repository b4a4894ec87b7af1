"""Bots as files."""

import csv
import os
import time
from contextlib import suppress
from pathlib import Path

from support import run

COPYCAT = """\
def move(mine, theirs):
    if theirs == []:
        return "rock"
    return theirs[-1]
"""
FAILS_IN_ROUND_3 = """\
def move(mine, theirs):
    print("thinking")
    return ["paper", "scissors"][len(mine)]
"""
ITS_CAUSE = "IndexError: list index out of range (bad.py, line 3)"


SAVES_SLOWLY = """\
import atexit, time
@atexit.register
def save():
    with open("memory.txt", "w") as file:
        time.sleep(2)
        file.write("saved")
def move(): return 0
"""
# Bots that never return. Each first writes its process id to the file "pid".
TELLS_ITS_ID = "import os; open('new', 'w').write(str(os.getpid())); os.replace('new', 'pid')"
LOOPS = f"def move():\n    {TELLS_ITS_ID}\n    while True: pass"
STUCK_IN_C = f"def move():\n    {TELLS_ITS_ID}\n    return sum(range(10**18))"
SWALLOWS_CTRL_C = f"""\
def move():
    {TELLS_ITS_ID}; import time
    while True:
        try: time.sleep(600)
        except KeyboardInterrupt: pass
"""
# This bot thinks until it is interrupted. Then it rewrites memory.txt, once there is a file "go".
SAVES_IN_FINALLY = f"""\
import os, time
def move():
    try:
        {TELLS_ITS_ID}
        time.sleep(600)
    finally:
        with open("memory.txt", "w") as file:
            while not os.path.exists("go"): time.sleep(0.01)
            time.sleep(1)
            file.write("new")
"""
KEEPS_ASKING = f"""\
def move():
    {TELLS_ITS_ID}
    while True:
        try: return int(input("Your move? "))
        except: print("Try again")
"""


def killed(name, seconds):
    return (
        f"{name} was killed after {seconds} s of waiting for it to end, "
        "so its files may be incomplete."
    )


def failed_save(name, cause):
    return f"{name} failed as it was ending, so its files may be incomplete: {cause}."


def waiting(name, keys="Ctrl-C"):
    return f"tossup: waiting for {name}. {keys} kills it and may lose data."


TWICE = "Ctrl-C twice, 1 s apart,"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def started_process(folder):
    """Wait for a bot that never returns to start, and return its process id."""
    wait_until(lambda: list(folder.rglob("pid")))
    (file,) = folder.rglob("pid")
    process = int(file.read_text())
    file.unlink()
    return process


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    with suppress(OSError):  # Linux keeps a dead process listed until its parent asks after it.
        return ") Z " not in Path(f"/proc/{process}/stat").read_text()
    return True


def always(move):
    return f"def move():\n    return {move!r}\n"


def from_round_2(stuck):
    """Return a bot that plays scissors in round 1, and then gets stuck as the given bot does."""
    return stuck.replace("():", "(mine, theirs):\n    if not mine: return 2")


def remembers(move):
    """Return a bot that plays the move in its memory, which it saves if there is none yet."""
    return f"""\
import os
def move():
    if not os.path.exists("memory.txt"):
        with open("memory.txt", "w") as file: file.write("{move}")
    return open("memory.txt").read()
"""


def rows(data):
    """Return the name and the five figures of each standing in a tournament's JSON."""
    return [tuple(each.values())[:6] for each in data["standings"]]


def write_bots(folder, **sources):
    folder.mkdir(parents=True, exist_ok=True)
    for name, source in sources.items():
        (folder / f"{name}.py").write_bytes(source if type(source) is bytes else source.encode())


def hand_in(folder, files):
    """Write files, given as a dict from each one's path to its text or bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text if type(text) is bytes else text.encode())


def own(move, whose):
    """Return a bot that always plays one move, and whose text nobody else has."""
    return f"# {whose}\n{always(move)}"


def mark_sheet(arguments, **more):
    """Run a tournament, and return the rows of its CSV by name."""
    result = run(f"tournament {arguments} --csv", **more)
    assert result.status == 0, result.err
    return {row["name"]: row for row in csv.DictReader(result.out[1:].splitlines())}
