"""A bot's file, and the folder in which the bot works.

A bot works in the folder that holds its file. Bots that share a folder would spoil each other's
data there, so each of those gets a data folder of its own, with copies of the files that it names.
"""

import ast
import fnmatch
import os
import re
import shutil
from contextlib import suppress
from pathlib import Path, PurePath

from tossup.core import names
from tossup.opponents.files.sources import Source

# Tossup dates its copies 1 January 2000. A file with another date has been written by the bot.
_DATE_OF_A_COPY = 946_684_800


class BotFile:
    """A Python file with a function named `move`. Without a `name`, it takes that of the file."""

    def __init__(self, path: Path, name: str = "", shares_its_folder: bool = False) -> None:
        self.name = name or names.shown(path.stem)
        self.path = path.resolve()
        self.working_folder = self.path.parent
        self._shares_its_folder = shares_its_folder
        self._data_folder = self.path.with_name(f"__data_{self.path.stem}")

    def set_up_its_folder(self) -> str:
        """Choose the working folder. Return the cause of a forfeit if that fails, or else ""."""
        try:
            if self._needs_its_data_folder():
                self._fill_its_data_folder()
                self.working_folder = self._data_folder
        except OSError as error:
            return f"its data could not be copied to {self._data_folder.name}: {error}"
        return ""

    def tidy_up(self) -> None:
        """Remove the data folder if it is empty."""
        with suppress(OSError):
            self._data_folder.rmdir()

    def _needs_its_data_folder(self) -> bool:
        if not all(map(_is_a_copy, _files_in(self._data_folder))):
            return True  # The bot has saved data there, which it needs even when it plays alone.
        # In a read-only folder, no data folder can be made and no bot can add a file.
        return self._shares_its_folder and os.access(self.path.parent, os.W_OK)

    def _fill_its_data_folder(self) -> None:
        shared, own = self.path.parent, self._data_folder
        own.mkdir(exist_ok=True)
        for file in _files_in(own):
            if _is_a_copy(file) and not (shared / file.relative_to(own)).exists():
                file.unlink()
        for named in _named_by(Source(self.path)):
            for original in named, *named.rglob("*"):
                if original.is_dir():
                    (own / original.relative_to(shared)).mkdir(exist_ok=True)
                elif original.is_file():
                    _copy(original, own / original.relative_to(shared))


def _named_by(bot: Source) -> set[Path]:
    """Return the files and folders beside a bot whose names appear in its code or its helpers'."""
    entries = [each for each in os.listdir(bot.path.parent) if not each.startswith("__")]
    strings = {_as_pattern(node) for source in (bot, *bot.helpers()) for node in source.nodes()}
    named = []
    for string in filter(None, strings):
        for pattern in PurePath(string).parts[:1]:  # "data/a.json" names the folder data.
            if any(map(str.isalnum, pattern)):  # A bare "*" would copy every student's files.
                # The ending may be left out: shelve.open("memory") reads memory.db.
                named += fnmatch.filter(entries, pattern) + fnmatch.filter(entries, f"{pattern}.*")
    return {bot.path.parent / name for name in named if not name.lower().endswith(".py")}


def _as_pattern(node: ast.AST) -> str:
    """Return a string in the bot's code as a pattern, with "*" for each part that is filled in."""
    match node:
        case ast.Constant(str(text)):  # It may have blanks for `format` or for %.
            return re.sub(r"\{\w*\}|%\w", "*", text).replace("[", "[[]")
        case ast.JoinedStr(parts):  # An f-string.
            return "".join(_as_pattern(part) or "*" for part in parts)
        case ast.BinOp(ast.Constant(str()) as start, ast.Add()):
            return _as_pattern(start) + "*"
        case ast.BinOp(ast.Name() | ast.Call(), ast.Add(), ast.Constant(str()) as end):
            return "*" + _as_pattern(end)
    return ""


def _copy(original: Path, target: Path) -> None:
    """Make or renew a copy, but never replace a file that the bot has written."""
    if not target.exists() or _is_a_copy(target):
        draft = f"{target}.part"  # So that half a copy is never taken for the bot's own file.
        shutil.copyfile(original, draft)
        os.utime(draft, (_DATE_OF_A_COPY, _DATE_OF_A_COPY))
        os.replace(draft, target)


def _is_a_copy(file: Path) -> bool:
    return file.stat().st_mtime == _DATE_OF_A_COPY


def _files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file()]
