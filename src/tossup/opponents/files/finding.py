"""Decide from the paths of `tossup tournament` who enters, under what name, and with which file.

The choice of a file within one student's folder is in work.py.
"""

import glob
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
from tossup.opponents.files.work import (
    HandIn,
    Owners,
    entries_of,
    in_order,
    is_ignored,
    is_mybot,
    name_of,
)


class Entrant(NamedTuple):
    """One row of the mark sheet."""

    name: str
    place: Path  # The student's folder, or the file if it was handed in without a folder.
    file: Path | None  # The file that plays. If there is none, `note` says why.
    note: str
    same_file_as: tuple[str, ...]  # The classmates that `note` names as having this file too.

    @property
    def file_label(self) -> str:
        """The file that plays, starting from the student's folder, as in "ada/src/mybot.py"."""
        if self.file is None:
            return ""
        return names.shown(Path(name_of(self.place), self.file.relative_to(self.place)).as_posix())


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
        wanted = {each for typed in typed_names for each in _picked_by(typed, self.entrants)}
        return Lineup([each for each in self.entrants if each in wanted], {})


def find_entrants(typed_paths: Iterable[str]) -> Lineup:
    """Return who enters from these files and folders.

    Raises UsageError for a wrong path, or for two entrants that cannot be told apart.
    """
    paths = [path for typed in typed_paths for path in _paths_meant(os.path.expanduser(typed))]
    lineup = Lineup([], {})
    for _, group in groupby(dict.fromkeys(paths), key=_parent_of):
        neighbours = list(group)
        if len(neighbours) > 1:  # Perhaps from class/*, which also lists such names as __MACOSX.
            neighbours = [each for each in neighbours if not is_ignored(name_of(each))]
        if len(neighbours) > 1 and _are_hand_ins(neighbours):
            _enter(neighbours, lineup)
            continue
        for path in neighbours:
            try:
                _enter(entries_of(path) if os.path.isdir(path) else [path], lineup)
            except OSError as error:
                raise UsageError(f"cannot read {str(path)!r}: {error.strerror}") from None
    return Lineup(_named_apart(_each_file_once(lineup)), lineup.strays)


def _paths_meant(typed: str) -> list[Path]:
    """Return a typed path, or else what its * and ? match. Shells on Windows expand neither."""
    pattern = typed.replace("[", "[[]")  # Brackets are part of a name, as in "class [2026]/*".
    found = [typed] if os.path.lexists(Path(typed)) else glob.glob(pattern)
    if not found:
        raise UsageError(f"there is no file or folder {typed!r}")
    # Sorting by the whole path keeps each folder's matches together, as a shell does.
    return sorted(map(Path, found), key=lambda path: (names.without_accents(str(path)), path))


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
        # Here any file that most folders have is a handout, since it shows that they are one class.
        # `Owners.without_handouts` is stricter, because it decides which file plays. There, a bot
        # that most students have copied must not give way to a draft.
        own = [each for each in folder.work if owners.count(each) < owners.most_of_the_class]
        if sum(is_python(each.path) for each in own) > 1 and not has_mybot:
            crowded += 1
    return not folders or crowded < len(folders) / 2


def _enter(entries: Sequence[Path], lineup: Lineup) -> None:
    """Add the files and folders that stand side by side in one folder to the lineup."""
    files = [Source(entry) for entry in entries if is_python(entry)]
    bots = [each for each in files if each.defines_move or _imports_move(each)]
    helpers = {folder for bot in bots for helper in bot.helpers() for folder in helper.path.parents}
    hand_ins = {entry: HandIn(entry) for entry in entries}
    students = [e for e in entries if hand_ins[e].is_folder and e.resolve() not in helpers]
    # These are students' folders if any of them has work, or if no loose file is a bot.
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
        file, note = hand_in.choose(owners)
        entrant = Entrant(hand_in.name, hand_in.place, file, note, hand_in.same_file_as)
        lineup.entrants.append(entrant)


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
    players = [each for each in entrants if each.file]
    folders_with: defaultdict[str, set[Path]] = defaultdict(set)  # Where each name occurs.
    for player in players:
        folders_with[names.folded(player.name)].add(_parent_of(player.place))
    named: dict[str, Entrant] = {}
    for player in players:
        name, place = player.name, player.place
        if len(folders_with[names.folded(name)]) > 1 and is_python(place):
            name = names.shown(_parent_of(place).name)
        if name in named:
            both = names.shown(f"{named[name].place} and {place}")
            raise UsageError(f"two bots are named {name}: {both}; rename one")
        named[name] = player._replace(name=name)
    return [*named.values(), *(each for each in entrants if not each.file)]


def _picked_by(typed: str, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Return the entrant whose name best fits a value of --only, as a list of one.

    If the value fits only students who have no file to play, return all of those.
    """
    wanted = names.without_accents(typed)
    fitting = (
        [each for each in entrants if each.name == typed]
        or [each for each in entrants if names.key(each.name) == names.key(typed)]
        or [each for each in entrants if names.without_accents(each.name) == wanted]
        or [each for each in entrants if names.without_accents(each.name).startswith(wanted)]
        or [each for each in entrants if wanted in names.without_accents(each.name)]
    )
    players = [each for each in fitting if each.file]
    if len(players) > 1 or not fitting:
        fault = "fits several bots" if fitting else "fits no bot"
        choices = listed(each.name for each in players or entrants)
        raise UsageError(f"--only {typed!r} {fault}; choose {choices}")
    return players or fitting


def _parent_of(path: Path) -> Path:
    return Path(os.path.abspath(path)).parent
