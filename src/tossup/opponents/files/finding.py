"""Find the bots among the files and folders that a class hands in, and name them."""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from tossup.core import names
from tossup.core.errors import UsageError
from tossup.core.wording import listed
from tossup.opponents.blame import shortened

_USUAL_FILE = "mybot.py"
_DEEPEST = 3  # How many folders down a student's bot may be, as in cy/a/b/c/mybot.py.


class BotFile(NamedTuple):
    """A Python file with a function named `move`. Its `folder` names it if names clash."""

    name: str
    path: Path
    folder: Path


def bot_file(path: str | Path) -> BotFile:
    """Return the bot in a file, under that file's name."""
    path = Path(path).absolute()
    return BotFile(_shown(path.stem), path, path.parent)


def find_bots(paths: Iterable[str]) -> tuple[dict[str, BotFile], dict[str, str]]:
    """Return the bots in these files and folders by name, and why each other path is passed over.

    Raises UsageError for a wrong path, or for two bots that cannot be told apart.
    """
    found: list[BotFile] = []
    passed_over: dict[Path, str] = {}
    for typed in paths:
        path = Path(os.path.expanduser(typed))
        if os.path.isdir(path):
            found += _bots_in(path, passed_over)
        elif not os.path.exists(path):
            raise UsageError(f"there is no file or folder {str(path)!r}")
        elif not _is_python(path):
            raise UsageError(f"{str(path)!r} is neither a .py file nor a folder")
        else:
            found.append(bot_file(path))
    return _by_name(found), {_shown(str(path)): reason for path, reason in passed_over.items()}


def name_meant(typed: str, bots: Mapping[str, BotFile]) -> str:
    """Return the full name of the bot that a value of --only picks, or raise UsageError."""
    if typed in bots:
        return typed
    whole = [name for name in bots if names.key(name) == names.key(typed)]
    fitting = whole or [name for name in bots if names.key(name).startswith(names.key(typed))]
    if len(fitting) != 1:
        fault = "fits several bots" if fitting else "fits no bot"
        raise UsageError(f"--only {typed!r} {fault}; choose {listed(fitting or bots)}")
    return fitting[0]


def _bots_in(folder: Path, passed_over: dict[Path, str]) -> list[BotFile]:
    """Return a folder's own .py files or, if it has none, one bot from each folder in it."""
    entries = _entries(folder)
    own = list(filter(_is_python, entries))
    bots = []
    for entry in entries:
        if entry in own:
            bots.append(bot_file(entry))
        elif not os.path.isdir(entry):
            passed_over[entry] = "not a .py file"
        elif own:
            passed_over[entry] = f"folders beside {_shown(own[0].name)} are not searched"
        else:
            try:
                file = _students_file(entry, passed_over)
                bots.append(BotFile(_shown(entry.name), file.absolute(), entry.absolute()))
            except UsageError as reason:
                passed_over[entry] = str(reason)
    return bots


def _students_file(folder: Path, passed_over: dict[Path, str], depth: int = 0) -> Path:
    """Return the one bot in a student's folder, or raise a UsageError that says why not."""
    entries = _entries(folder)
    files, folders = list(filter(_is_python, entries)), list(filter(os.path.isdir, entries))
    usual = [file for file in files if file.name.lower() == _USUAL_FILE]
    if usual or len(files) == 1:
        chosen = (usual or files)[0]
    elif files:
        raise UsageError(f"several .py files, but no {_USUAL_FILE}")
    elif len(folders) == 1 and depth < _DEEPEST:
        chosen = _students_file(folders[0], passed_over, depth + 1)
    else:
        others = [_shown(f"{each.name}/" if each in folders else each.name) for each in entries]
        raise UsageError(f"no .py file; it has {shortened(listed(others or ['nothing'], 'and'))}")
    for entry in entries:  # One of these may be the real work, beside an untouched starter.
        if entry.name.lower().startswith("mybot") and not chosen.is_relative_to(entry):
            passed_over[entry] = f"{_shown(str(chosen.relative_to(folder)))} plays instead"
    return chosen


def _entries(folder: Path) -> list[Path]:
    """Return what is in a folder, in alphabetical order. Raises UsageError if it is unreadable."""
    try:
        # Names such as __init__.py and ._ada.py are left by tools, and are nobody's bot.
        entries = [each for each in folder.iterdir() if not each.name.startswith((".", "__"))]
    except OSError as error:
        raise UsageError(f"cannot read {str(folder)!r}: {error.strerror}") from None
    return sorted(entries, key=lambda each: (names.folded(each.name), each.name))


def _by_name(found: list[BotFile]) -> dict[str, BotFile]:
    """Return the bots by name. Those that share a name take their folders' names instead."""
    folders: defaultdict[str, set[Path]] = defaultdict(set)
    for bot in found:
        folders[names.folded(bot.name)].add(bot.folder)
    bots: dict[str, BotFile] = {}
    for bot in found:
        if len(folders[names.folded(bot.name)]) > 1:
            bot = bot._replace(name=_shown(Path(os.path.abspath(bot.folder)).name))
        if bot.name in bots:
            both = _shown(f"{bots[bot.name].path} and {bot.path}")
            raise UsageError(f"two bots are named {bot.name}: {both}; rename one")
        bots[bot.name] = bot
    return bots


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and os.path.isfile(path)


def _shown(name: str) -> str:
    return name if names.is_text(name) else ascii(name)
