"""Find the work in a student's folder, and decide which file plays. docs/bots.md has the rule."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tossup.core import names
from tossup.core.wording import counted, listed
from tossup.opponents.blame import shortened
from tossup.opponents.files.sources import MOST_MEGABYTES, Source, is_python

_DEEPEST = 4  # How many folders down a student's work may be, as in cy/a/b/c/d/mybot.py.
_MOST_ENTRIES = 2000  # The search of one student's folder stops after this many files and folders.
_FEWEST_WITH_A_HANDOUT = 3  # A file is a handout only if at least this many students have it.
_MOST_NAMED = 3  # How many classmates with the same file a note names.
_ARCHIVE = re.compile(r"(.+)\.(zip|7z|rar|tgz|tar(\.\w+)?)", re.IGNORECASE)
_INSTALLED_CODE = {"venv", "site-packages", "node_modules"}
_SIGNS_OF_AN_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}
_WHAT_TO_DO = "Save the real bot as mybot.py, and move any other work out of the folder."


class Work(NamedTuple):
    """A file that may be a student's bot.

    `contents` holds the file's fingerprint. For a mybot.py it also holds those of its helpers, so
    the same mybot.py with another strategy.py is not the same work.
    """

    path: Path
    contents: frozenset[int]


class HandIn:
    """What one student handed in. `place` is a folder, or a single file."""

    def __init__(self, place: Path) -> None:
        self.place = place
        self.name = names.shown(place.stem if is_python(place) else name_of(place))
        self.is_folder = os.path.isdir(place)
        self.unread: dict[Path, str] = {}  # The files and folders that were not read, and why.
        self.files = self._search() if self.is_folder else [place]
        self.work = self._find_work()
        self.candidates = self._find_candidates()
        self.same_file_as: tuple[str, ...] = ()  # The classmates that the note of `choose` names.

    def _find_candidates(self) -> list[Work]:
        """Return the work without duplicates. If there is no work, return the only .py file."""
        python_files = list(filter(is_python, self.files))
        if not self.work and len(python_files) == 1:
            return [Work(python_files[0], frozenset([Source(python_files[0]).fingerprint]))]
        kept: list[Work] = []
        for piece in sorted(self.work, key=_best_copy_first):
            if not any(piece.contents <= other.contents for other in kept):
                kept.append(piece)
        return kept

    def choose(self, owners: "Owners") -> tuple[Path | None, str]:
        """Return the file that plays, if any does, and the note for the teacher."""
        file, note = self._apply_the_rule(owners)
        if unread := [f"{self._listed([path])} ({why})" for path, why in self.unread.items()]:
            note += f" Not read: {shortened(listed(unread, 'and'))}."
        return file, note.strip()

    def _apply_the_rule(self, owners: "Owners") -> tuple[Path | None, str]:
        if not self.candidates:
            has = self._listed(self.files) or "no files"
            return None, f"No file defines move. The folder has {has}. Save the bot as mybot.py."
        own = owners.without_handouts(self.candidates)
        found = self._listed(each.path for each in own)
        playable = [each for each in own if is_python(each.path)]
        if not playable:
            if handouts := self._listed(each.path for each in self.candidates if each not in own):
                found += f", beside the handout {handouts}"
            file = "mybot.py" if self.is_folder else "a .py file"
            return None, f"The work is in {found}. Save its code as {file}."
        if len(playable) > 1:
            playable = [each for each in playable if is_mybot(each.path)]
        if len(playable) != 1:
            return None, f"Several files could be the bot: {found}. {_WHAT_TO_DO}"

        (chosen,) = playable
        others = [each for each in own if each != chosen]
        if owners.count(chosen) == 1:
            other_work = self._listed(each.path for each in others)
            return chosen.path, f"Other work, not played: {other_work}." if others else ""
        classmates = owners.others_with(chosen, self)
        self.same_file_as, unnamed = tuple(classmates[:_MOST_NAMED]), len(classmates[_MOST_NAMED:])
        and_others = [counted(unnamed, "other")] if unnamed else []
        same = f"same file as {listed([*self.same_file_as, *and_others], 'and')}"
        if unique := self._listed(each.path for each in others if owners.count(each) == 1):
            doubt = f"{self._listed([chosen.path])} may be an untouched starter"
            return None, f"{doubt}: it is the {same}, and nobody else has {unique}. {_WHAT_TO_DO}"
        # The real work may be in a kind of file that is not searched, such as .docx.
        rest = self._listed(path for path in self.files if path != chosen.path)
        return chosen.path, f"The {same}. The folder also has {rest}." if rest else f"The {same}."

    def _search(self) -> list[Path]:
        """Return the files in the student's folder and a few levels down, the shallowest first."""
        files: list[Path] = []
        folders = [self.place]
        for folder in folders:  # The loop also visits the folders that it appends.
            try:
                entries = entries_of(folder)
            except OSError as error:
                self.unread[folder] = error.strerror or str(error)
                continue
            is_environment = any(each.name in _SIGNS_OF_AN_ENVIRONMENT for each in entries)
            for entry in entries:
                if len(files) + len(folders) > _MOST_ENTRIES:
                    self.unread[self.place] = f"all but its first {_MOST_ENTRIES:,} entries"
                    return files
                if not os.path.isdir(entry):
                    files.append(entry)
                elif is_environment:
                    continue
                elif os.path.islink(entry):  # It could lead to a classmate's work, or in a circle.
                    self.unread[entry] = "it is a link to a folder"
                elif len(entry.relative_to(self.place).parts) > _DEEPEST:
                    self.unread[entry] = "it is too many folders down"
                else:
                    folders.append(entry)
        return files

    def _find_work(self) -> list[Work]:
        work, helpers = [], set[Path]()
        for path in self.files:
            archive = _ARCHIVE.fullmatch(path.name)
            if archive and not os.path.isdir(path.parent / archive[1]):
                self.unread[path] = "unzip it first"
        for source in (Source(p) for p in self.files if p.suffix.lower() in MOST_MEGABYTES):
            if source.trouble:
                self.unread[source.path] = source.trouble
            if is_mybot(source.path) or source.defines_move:
                imported = source.helpers() if is_mybot(source.path) else []
                helpers.update(each.path for each in imported)
                contents = frozenset(each.fingerprint for each in [source, *imported])
                work.append(Work(source.path, contents))
        return [each for each in work if each.path.resolve() not in helpers]

    def _listed(self, paths: Iterable[Path]) -> str:
        """Name some of the student's files, as in "mybot.py and src/final.py"."""
        inside = [path.relative_to(self.place).as_posix() for path in paths]
        shown = [names.shown(self.place.name if each == "." else each) for each in inside]
        return shortened(listed(shown, "and")) if shown else ""


class Owners:
    """Which of a class's students have each piece of work."""

    def __init__(self, hand_ins: Sequence[HandIn]) -> None:
        self.most_of_the_class = max(_FEWEST_WITH_A_HANDOUT, len(hand_ins) // 2 + 1)
        self._owners = defaultdict[frozenset[int], list[HandIn]](list)
        for hand_in in hand_ins:
            for piece in hand_in.candidates:
                self._owners[piece.contents].append(hand_in)
        # Other work is a file that fewer students have, so that a second handout does not count.
        self._beside_other_work = Counter[frozenset[int]]()
        for pieces in (each.candidates for each in hand_ins if each.candidates):
            fewest = min(map(self.count, pieces))
            self._beside_other_work.update(e.contents for e in pieces if self.count(e) > fewest)

    def count(self, piece: Work) -> int:
        return len(self._owners[piece.contents])

    def others_with(self, piece: Work, hand_in: HandIn) -> list[str]:
        """Return the names of the classmates who have a piece too."""
        return [each.name for each in self._owners[piece.contents] if each is not hand_in]

    def without_handouts(self, pieces: list[Work]) -> list[Work]:
        """Leave out what most of the class has beside other work, unless nothing else is left."""
        own = [e for e in pieces if self._beside_other_work[e.contents] < self.most_of_the_class]
        return own or pieces


def entries_of(folder: Path) -> list[Path]:
    """Return what is in a folder, in alphabetical order, without the names that are ignored."""
    return in_order(each for each in folder.iterdir() if not is_ignored(each.name))


def in_order(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda each: (names.without_accents(each.name), each.name))


def name_of(path: Path) -> str:
    """Return the last part of a path, even if it was typed as "." or ".."."""
    return Path(os.path.abspath(path)).name


def is_ignored(name: str) -> bool:
    """Return whether a name is one that tools leave behind, such as .git, __MACOSX or venv."""
    return name.startswith((".", "__")) or name in _INSTALLED_CODE


def is_mybot(path: Path) -> bool:
    return path.name.lower() == "mybot.py" and is_python(path)


def _best_copy_first(piece: Work) -> tuple[bool, bool, int]:
    """Sort key for files with the same text: mybot.py, then .py files, then the most helpers."""
    return not is_mybot(piece.path), not is_python(piece.path), -len(piece.contents)
