"""Find the entrants that read a file which another entrant writes."""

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

    def after_match(self, reports: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
        """Take each side's reports from `watch`. Yield each bot that clashes, with the cause."""
        uses = [(bot, *literal_eval(report)) for bot in reports for report in reports[bot]]
        written = {path for _, use, path, _ in uses if use == WRITE}
        for bot, use, path, version in uses:
            # Windows and macOS take Memory.txt and memory.txt for one file.
            file = path if sys.platform == "linux" else names.folded(path)
            (self._writers if use == WRITE else self._readers)[file].add(bot)
            # `watch` misses the writes of SQLite and `shelve`, which are made by compiled code. So
            # if a file changed with no reported write, each side that opened it counts as a writer.
            if path not in written and version != version_of(path):
                self._writers[file].add(bot)
            for reader in self._readers[file]:
                if others := self._writers[file] - {reader}:
                    yield reader, _cause(path, min(others))


def _cause(path: str, writer: str) -> str:
    return (
        f"it reads {names.shown(os.path.basename(path))}, which {writer} writes. "
        "That forfeits every match; give each bot its own file name or folder."
    )
