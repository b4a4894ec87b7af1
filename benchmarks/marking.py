"""Marking a class with `tossup tournament --ladder`, for 30 and 300 students. Single runs."""

import tempfile
from pathlib import Path

from file_tournament import KINDS
from timing import TOSSUP, seconds, whole_run
from tossup.opponents.files.finding import find_entrants


def write_class(folder: str, students: int) -> None:
    """Give each student a repository with a bot, a test and a virtual environment."""
    for n in range(students):
        files = {
            "src/bot.py": f"{KINDS[n % len(KINDS)]}  # Student {n}",
            "tests/test_bot.py": "from src.bot import move",
            "env/pyvenv.cfg": "",
        }
        files |= {f"env/lib/module{number}.py": KINDS[0] for number in range(200)}
        for name, text in files.items():
            path = Path(folder, f"student{n}", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


def measure(students: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_class(folder, students)
        finding = seconds(lambda: find_entrants([folder]))
        elapsed, peak = whole_run([TOSSUP, "tournament", folder, "--ladder", "--csv"])
    print(f"{students} students: {finding:.2f} s to find the bots, {elapsed:.0f} s, {peak:.0f} MB")


if __name__ == "__main__":
    measure(30)
    measure(300)
