"""Bots that are Python files, each with a function named `move`."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from tossup.core import names
from tossup.opponents.contestant import WHAT_A_BOT_IS


class BotFile:
    """A bot's file. Each call runs the file afresh, and returns its `move`."""

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self.name = path.stem if names.is_text(path.stem) else ascii(path.stem)

    def __call__(self) -> object:
        # The prefix keeps a file such as random.py from replacing the real module of that name.
        module = ModuleType(f"tossup_bot_{self.name}")
        module.__file__ = str(self._path)
        sys.modules[module.__name__] = module  # A dataclass in the file looks its module up here.
        with _importing_from(self._path.parent):
            exec(compile(self._path.read_bytes(), self._path, "exec"), vars(module))
        if not callable(getattr(module, "move", None)):
            raise AttributeError(f"{self._path.name} has no function named move. {WHAT_A_BOT_IS}")
        return module.move


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """Let a bot import the files beside it, and forget them afterwards.

    The next bot then loads its own, even if it has a file of the same name.
    """
    already_loaded = set(sys.modules)
    sys.path.append(str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        for name in set(sys.modules) - already_loaded:
            file = getattr(sys.modules[name], "__file__", None)
            if file and Path(file).parent == folder:
                del sys.modules[name]


def find_bots(paths: Iterable[str]) -> dict[str, BotFile]:
    """Return the bots in these files and folders, by name. Raises ValueError for a wrong path."""
    bots: dict[str, BotFile] = {}
    for path in paths:
        for bot in map(BotFile, _python_files(Path(path).expanduser())):
            if bot.name in bots:
                raise ValueError(f"two bots are named {bot.name}; rename one of their files")
            bots[bot.name] = bot
    return bots


def _python_files(path: Path) -> list[Path]:
    if path.is_dir():
        # Names such as __init__.py and ._ada.py are left by tools, and are nobody's bot.
        files = [each for each in path.iterdir() if not each.name.startswith((".", "__"))]
        return sorted(filter(_is_python, files))
    if not path.exists():
        raise ValueError(f"there is no file or folder {str(path)!r}")
    if not _is_python(path):
        raise ValueError(f"{str(path)!r} is neither a .py file nor a folder")
    return [path]


def _is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


class _NoInput(io.StringIO):
    def readline(self, *_: object) -> NoReturn:
        raise EOFError("a bot cannot ask for input")


@contextmanager
def away_from_the_player() -> Iterator[None]:
    """Send whatever bots print to standard error, and make `input()` fail instead of waiting."""
    keyboard, sys.stdin = sys.stdin, _NoInput()
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdin = keyboard
