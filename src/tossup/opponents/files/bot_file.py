"""A bot's file."""

import os
from pathlib import Path

from tossup.core import names


class BotFile:
    """A Python file with a function named `move`. Without a `name`, it takes that of the file."""

    def __init__(self, path: Path, name: str = "") -> None:
        self.name = name or names.shown(path.stem)
        self.path = path.resolve()

    def why_it_may_not_play(self) -> str:
        """Return a cause if the bot would play without the data that it saved under Tossup 2.0."""
        folder = self.path.with_name(f"__data_{self.path.stem}")
        if not os.path.isdir(folder):
            return ""
        return (
            f"Tossup 2.0 kept its data in {names.shown(folder.name)}. "
            "Move the files that you want from there to beside the bot, and then delete the folder."
        )
