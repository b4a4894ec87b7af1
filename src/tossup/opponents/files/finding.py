"""Decide from the paths of `tossup tournament` who enters, under what name, and with which file.

The choice of a file within one student's folder is in work.py.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from tossup.core import names
from tossup.core.errors import UsageError
from tossup.core.wording import listed
from tossup.opponents.files.bot_file import BotFile
from tossup.opponents.files.sources import Source, is_python
from tossup.opponents.files.work import HandIn, Owners, entries_of, in_order, is_ignored, is_mybot


class Entrant(NamedTuple):
    """One row of the mark sheet."""

    name: str
    place: Path  # The student's folder, or the file if it was handed in without a folder.
    file: Path | None  # The file that plays. If there is none, `note` says why.
    note: str

    @property
    def file_label(self) -> str:
        """The file that plays, starting from the student's folder, as in "ada/src/mybot.py"."""
        if self.file is None:
            return ""
        return names.shown(Path(_name_of(self.place), self.file.relative_to(self.place)).as_posix())


class Lineup(NamedTuple):
    """The entrants, and the reason for ignoring each file or folder that is nobody's hand-in."""

    entrants: list[Entrant]
    strays: dict[Path, str]

    def passed_over(self) -> dict[str, str]:
        """Return each path that does not play, with the reason."""
        reasons = self.strays | {each.place: each.note for each in self.entrants if not each.file}
        return {names.shown(str(path)): reason for path, reason in reasons.items()}

    def bot_files(self) -> dict[str, BotFile]:
        """Return the file of each entrant who has one, by name."""
        return {each.name: BotFile(each.file, each.name) for each in self.entrants if each.file}

    def only(self, typed_names: Iterable[str]) -> "Lineup":
        """Return the lineup of those whom --only picks, or raise UsageError."""
        all_names = [each.name for each in self.entrants]
        wanted = {_name_meant(typed, all_names) for typed in typed_names}
        return Lineup([each for each in self.entrants if each.name in wanted], {})


def find_entrants(typed_paths: Iterable[str]) -> Lineup:
    """Return who enters from these files and folders.

    Raises UsageError for a wrong path, or for two entrants that cannot be told apart.
    """
    paths = [Path(os.path.expanduser(typed)) for typed in typed_paths]
    for path in paths:
        if not os.path.lexists(path):
            raise UsageError(f"there is no file or folder {str(path)!r}")
    lineup = Lineup([], {})
    for _, group in groupby(dict.fromkeys(paths), key=_parent_of):
        neighbours = list(group)
        if len(neighbours) > 1:  # Perhaps from class/*, which also lists such names as __MACOSX.
            neighbours = [each for each in neighbours if not is_ignored(_name_of(each))]
        if len(neighbours) > 1 and _are_hand_ins(neighbours):
            _enter(neighbours, lineup)
            continue
        for path in neighbours:
            try:
                _enter(entries_of(path) if os.path.isdir(path) else [path], lineup)
            except OSError as error:
                raise UsageError(f"cannot read {str(path)!r}: {error.strerror}") from None
    return Lineup(_named_apart(_each_file_once(lineup)), lineup.strays)


def _are_hand_ins(neighbours: Sequence[Path]) -> bool:
    """Return whether paths with one parent are each one person's, as those of `class/*` are.

    Return False if at least half of the folders look like classes: several bots and no mybot.py.
    """
    folders = [HandIn(path) for path in neighbours if os.path.isdir(path)]
    if len(folders) == 1:
        # This may be `bots/ mybot.py`. A * would have listed the parent's other folders too.
        beside = _parent_of(folders[0].place).glob("*")
        if sum(os.path.isdir(each) and not is_ignored(each.name) for each in beside) > 1:
            return False
    owners, crowded = Owners(folders), 0
    for folder in folders:
        has_mybot = any(is_mybot(path) and path.parent == folder.place for path in folder.files)
        bots = [each for each in owners.without_handouts(folder.work) if is_python(each.path)]
        if len(bots) > 1 and not has_mybot:
            crowded += 1
    return not folders or crowded < len(folders) / 2


def _enter(entries: Sequence[Path], lineup: Lineup) -> None:
    """Add the files and folders that stand side by side in one folder to the lineup."""
    files = [Source(entry) for entry in entries if is_python(entry)]
    bots = [each for each in files if each.defines_move or _imports_move(each)]
    helpers = {folder for bot in bots for helper in bot.helpers() for folder in helper.path.parents}
    hand_ins = {entry: HandIn(entry) for entry in entries}
    students = [e for e in entries if hand_ins[e].is_folder and e.resolve() not in helpers]
    # This is a flat folder if there are loose bots, and none of the folders beside them has work.
    is_class = any(hand_ins[each].work or not bots for each in students)

    entering = []
    for entry in in_order(entries) if is_class else entries:
        hand_in = hand_ins[entry]
        if hand_in.is_folder:
            enters, reason = is_class and entry in students, "a folder with no bot of its own"
        elif is_python(entry):
            enters, reason = bool(hand_in.work) or not is_class, "it does not define move"
        else:
            enters, reason = bool(hand_in.work), "not a .py file"
        if enters:
            entering.append(hand_in)
        else:
            lineup.strays[entry] = hand_in.unread.get(entry, reason)
    owners = Owners(entering)
    for hand_in in entering:
        name = hand_in.place.stem if is_python(hand_in.place) else _name_of(hand_in.place)
        lineup.entrants.append(Entrant(names.shown(name), hand_in.place, *hand_in.choose(owners)))


def _imports_move(source: Source) -> bool:
    return any(name.endswith(".move") for name in source.imports())


def _each_file_once(lineup: Lineup) -> list[Entrant]:
    """Leave out a hand-in that was given twice, and a file that already plays for a student."""
    taken = {e.file.resolve() for e in lineup.entrants if e.file and e.file != e.place}
    kept = []
    for entrant in lineup.entrants:
        if entrant.place.resolve() not in taken:
            taken.add(entrant.place.resolve())
            kept.append(entrant)
        elif entrant.place.is_symlink() and entrant not in kept:
            lineup.strays[entrant.place] = "a link to a bot that has already entered"
    return kept


def _named_apart(entrants: list[Entrant]) -> list[Entrant]:
    """Rename the files whose names clash: ada/bot.py and bo/bot.py become ada and bo."""
    folders_with: defaultdict[str, set[Path]] = defaultdict(set)  # Where each name occurs.
    for entrant in entrants:
        folders_with[names.folded(entrant.name)].add(_parent_of(entrant.place))
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        name, place = entrant.name, entrant.place
        if len(folders_with[names.folded(name)]) > 1 and is_python(place):
            name = names.shown(_parent_of(place).name)
        if name in named:
            both = names.shown(f"{named[name].place} and {place}")
            raise UsageError(f"two bots are named {name}: {both}; rename one")
        named[name] = entrant._replace(name=name)
    return list(named.values())


def _name_meant(typed: str, all_names: Sequence[str]) -> str:
    """Return the one name that a value of --only fits best, or raise UsageError."""
    wanted = names.without_accents(typed)
    fitting = (
        [name for name in all_names if name == typed]
        or [name for name in all_names if names.key(name) == names.key(typed)]
        or [name for name in all_names if names.without_accents(name) == wanted]
        or [name for name in all_names if names.without_accents(name).startswith(wanted)]
        or [name for name in all_names if wanted in names.without_accents(name)]
    )
    if len(fitting) != 1:
        fault = "fits several bots" if fitting else "fits no bot"
        raise UsageError(f"--only {typed!r} {fault}; choose {listed(fitting or all_names)}")
    return fitting[0]


def _parent_of(path: Path) -> Path:
    return Path(os.path.abspath(path)).parent


def _name_of(path: Path) -> str:
    """Return the last part of a path, even if it was typed as "." or ".."."""
    return Path(os.path.abspath(path)).name
