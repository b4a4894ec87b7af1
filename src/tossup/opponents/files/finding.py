"""Find the bots among the files and folders that a class hands in, and name them."""

import os
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tossup.core import names

_USUAL_FILE = "mybot.py"


@dataclass
class BotFile:
    """A Python file with a function named `move`. `path` is absolute."""

    name: str
    path: Path


def bot_file(path: str | Path) -> BotFile:
    """Return the bot in a file, under that file's name."""
    return BotFile(_shown(Path(path).stem), Path(path).absolute())


def find_bots(paths: Iterable[str]) -> tuple[dict[str, BotFile], list[str]]:
    """Return the bots in these files and folders by name, and the things that were passed over.

    Raises ValueError for a wrong path, or for two bots that cannot be told apart.
    """
    found: list[BotFile] = []
    passed_over: list[str] = []
    for typed in paths:
        path = Path(os.path.expanduser(typed))
        if os.path.isdir(path):
            found += _bots_in(path, passed_over)
        elif not os.path.exists(path):
            raise ValueError(f"there is no file or folder {str(path)!r}")
        elif not _is_python(path):
            raise ValueError(f"{str(path)!r} is neither a .py file nor a folder")
        else:
            found.append(bot_file(path))
    return _by_name(found), passed_over


def _bots_in(folder: Path, passed_over: list[str]) -> list[BotFile]:
    """Return a folder's own .py files or, if it has none, one bot from each folder in it."""
    entries = _entries(folder)
    has_own_bots = any(map(_is_python, entries))
    bots = []
    for entry in entries:
        if _is_python(entry):
            bots.append(bot_file(entry))
        elif has_own_bots or not os.path.isdir(entry):
            passed_over.append(_shown(str(entry)))
        else:
            try:
                bots.append(_students_bot(entry))
            except ValueError as reason:
                passed_over.append(_shown(f"{entry} ({reason})"))
    return bots


def _students_bot(folder: Path) -> BotFile:
    """Return the one bot in a folder, under the folder's name, or raise ValueError."""
    files = list(filter(_is_python, _entries(folder)))
    usual = [file for file in files if file.name.lower() == _USUAL_FILE]
    if not files:
        raise ValueError("no .py file")
    if len(files) > 1 and not usual:
        raise ValueError(f"several .py files, but no {_USUAL_FILE}")
    return BotFile(_shown(folder.name), (usual or files)[0].absolute())


def _entries(folder: Path) -> list[Path]:
    """Return what is in a folder, in alphabetical order. Raises ValueError if it is unreadable."""
    try:
        # Names such as __init__.py and ._ada.py are left by tools, and are nobody's bot.
        entries = [each for each in folder.iterdir() if not each.name.startswith((".", "__"))]
    except OSError as error:
        raise ValueError(f"cannot read {str(folder)!r}: {error.strerror}") from None
    return sorted(entries, key=lambda each: (names.folded(each.name), each.name))


def _by_name(found: list[BotFile]) -> dict[str, BotFile]:
    """Return the bots by name. Those that share a name take their folders' names instead."""
    folders: defaultdict[str, set[Path]] = defaultdict(set)
    for bot in found:
        folders[names.folded(bot.name)].add(bot.path.parent)
    bots: dict[str, BotFile] = {}
    for bot in found:
        if len(folders[names.folded(bot.name)]) > 1:
            bot.name = _shown(Path(os.path.abspath(bot.path.parent)).name)
        if bot.name in bots:
            both = _shown(f"{bots[bot.name].path} and {bot.path}")
            raise ValueError(f"two bots are named {bot.name}: {both}; rename one")
        bots[bot.name] = bot
    return bots


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and os.path.isfile(path)


def _shown(name: str) -> str:
    return name if names.is_text(name) else ascii(name)
