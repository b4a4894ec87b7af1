"""A bot's file, and the folder in which it keeps its data."""

import os
from pathlib import Path

from tossup.core import names


class BotFile:
    """A Python file with a function named `move`. Without a `name`, it takes that of the file."""

    def __init__(self, path: Path, name: str = "") -> None:
        self.name = name or names.shown(path.stem)
        self.path = Path(os.path.realpath(path))
