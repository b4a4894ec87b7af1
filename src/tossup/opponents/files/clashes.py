"""Find the entrants that read a file which changes during a tournament.

If another entrant writes the file, that is a clash. Otherwise the file is the bot's own memory.
"""

import os
import sys
from ast import literal_eval
from collections import defaultdict
from collections.abc import Iterator, Mapping

from tossup.core import names
from tossup.opponents.files.watching import WRITE, version_of


class Clashes:
    """Who has read and who has written each file, over all the matches of a tournament."""

    def __init__(self) -> None:
        self._readers = defaultdict[str, set[str]](set)
        self._writers = defaultdict[str, set[str]](set)
        self._changed: dict[str, str] = {}  # The name to show for each file that a match changed.
        self._clashing_bots: set[str] = set()

    def after_match(self, reports: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
        """Take each side's reports from `watch`. Yield each bot that clashes, with the cause."""
        uses = [(bot, *literal_eval(report)) for bot in reports for report in reports[bot]]
        written = {path for _, use, path, _ in uses if use == WRITE}
        for bot, use, path, version in uses:
            # Windows and macOS take Memory.txt and memory.txt for one file.
            file = path if sys.platform == "linux" else names.folded(path)
            (self._writers if use == WRITE else self._readers)[file].add(bot)
            has_changed = version != version_of(path)
            # `watch` misses the writes of SQLite and `shelve`, which are made by compiled code. So
            # if a file changed with no reported write, each side that opened it counts as a writer.
            if has_changed and path not in written:
                self._writers[file].add(bot)
            # A bot may save by writing memory.tmp and renaming it to memory.json. Only the second
            # still exists after the match, and that is the one to name.
            if has_changed and os.path.exists(path):
                self._changed[file] = _name_of(path)
            for reader in self._readers[file]:
                if others := self._writers[file] - {reader}:
                    self._clashing_bots.add(reader)
                    yield reader, _cause(path, min(others))

    def memory_of(self, bot: str) -> list[str]:
        """Return the names of the files that a bot has read and changed, unless it has a clash."""
        if bot in self._clashing_bots:
            return []
        return sorted({name for file, name in self._changed.items() if bot in self._readers[file]})


def _name_of(path: str) -> str:
    return names.shown(os.path.basename(path))


def _cause(path: str, writer: str) -> str:
    return (
        f"it reads {_name_of(path)}, which {writer} writes. "
        "That forfeits every match; give each bot its own file name or folder."
    )
