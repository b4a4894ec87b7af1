"""Watch which files a bot opens, from inside its process. clashes.py compares the reports."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

READ, WRITE = "read", "write"
_Use = tuple[str, str]  # READ or WRITE, and a path.


def watch(folder: str, report: Callable[[str], object]) -> None:
    """Call `report` just before the bot first reads, or first writes, each file in its folder.

    A report is the text of a tuple: READ or WRITE, the file's real path, and its `version_of`.
    """
    seen: set[_Use] = set()

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.rename", "sqlite3.connect"):
            return
        try:
            for use, spelling in _uses(event, arguments, seen):
                path = os.path.realpath(os.fsdecode(spelling))
                if (use, path) not in seen and _is_data(path, folder):
                    seen.add((use, path))
                    report(ascii((use, path, version_of(path))))
        except Exception:  # For example, the bot gave `open` a file descriptor, not a path.
            pass  # An error that escaped from here would be raised in the bot's own code.

    sys.addaudithook(on_event)


def version_of(path: str) -> int:
    """Return a number that changes whenever a file is changed."""
    # SQLite may keep a database's latest changes in a second file, whose name ends in -wal.
    files = filter(os.path.exists, [path, f"{path}-wal"])
    return sum(each.st_mtime_ns for each in map(os.stat, files) if each.st_size)


def _uses(event: str, arguments: tuple[Any, ...], seen: set[_Use]) -> Iterator[_Use]:
    """Yield what the bot is about to do, given one of Python's audit events."""
    path = arguments[0]
    if event == "open":
        flags = arguments[2]
        if not flags & (os.O_WRONLY | os.O_TRUNC):  # Mode "w+" empties the file before any reading.
            yield READ, path
        if flags & (os.O_WRONLY | os.O_RDWR):
            yield WRITE, path
    elif event == "os.rename":
        yield WRITE, arguments[1]
        # A bot may save by renaming a draft to a file that it has read, such as its memory. It will
        # later read whatever the draft held, so this counts as reading the draft too.
        if (READ, os.path.realpath(arguments[1])) in seen:
            yield READ, path
    elif str(path).startswith("file:"):  # SQLite also takes a URI, such as "file:a.db?mode=rw".
        from urllib.request import url2pathname

        yield READ, url2pathname(path.removeprefix("file:").partition("?")[0])
    else:  # SQLite does not say whether it will write. clashes.py checks whether the file changed.
        yield READ, path


def _is_data(path: str, folder: str) -> bool:
    """Return whether a path is a file in the bot's folder, and not under a name such as .cache."""
    if not path.startswith(os.path.join(folder, "")) or os.path.isdir(path):
        return False
    return not any(name.startswith((".", "__")) for name in path[len(folder) :].split(os.sep))
