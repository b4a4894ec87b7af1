"""Read what a handed-in file contains. Nothing here runs the file."""

import ast
import codecs
import os
import re
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

# The kinds of file that may hold a bot, and the most megabytes to read. Notebooks contain pictures.
MOST_MEGABYTES = {".py": 1, ".txt": 1, "": 1, ".ipynb": 50}


class Source:
    """A Python file, a notebook or a text file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""  # Why the file could not be read, if it could not.
        self.tree: ast.Module | None = None  # None unless the file is valid Python.
        try:
            text = _read(path)
        except OSError as error:
            text, self.trouble = b"", error.strerror or str(error)
        # Files with the same lines have the same fingerprint. An unread file equals no other.
        lines = text.removeprefix(codecs.BOM_UTF8).splitlines()
        self.fingerprint = hash(path if self.trouble else tuple(lines))
        if is_python(path):
            self.tree = _parse(text)
        if self.tree:
            self.defines_move = any(map(_defines_move, self.tree.body))
        else:  # Without its zero bytes, a file that was saved as UTF-16 can be searched too.
            self.defines_move = bool(re.search(rb"def\s+move\b", text.replace(b"\0", b"")))
            if is_python(path) and b"\0" in text and not self.defines_move:
                self.trouble = "it is not text"

    def imports(self) -> Iterator[str]:
        """Yield the dotted name of each import: `from lib import dice` gives "lib.dice"."""
        for node in ast.walk(self.tree) if self.tree else []:
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module or ''}.{each.name}".lstrip(".") for each in node.names)

    def helpers(self) -> list["Source"]:
        """Return the files beside this one that it imports, directly or through each other."""
        real_path = Path(os.path.realpath(self.path))
        found, seen = [self], {real_path}
        for source in found:  # The loop also visits the helpers that it appends.
            for folder in {real_path.parent, source.path.parent}:
                for name in source.imports():
                    new = _files_of_module(name, folder) - seen
                    seen |= new
                    found += map(Source, new)
        return found[1:]


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and os.path.isfile(path)


def _read(path: Path) -> bytes:
    most = MOST_MEGABYTES.get(path.suffix.lower(), 1)
    if path.stat().st_size > most * 1_000_000:
        raise OSError(f"it is larger than {most} MB")
    if not path.is_file():  # Reading a named pipe or a device might never end.
        raise OSError("it is not an ordinary file")
    return path.read_bytes()


def _parse(text: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):  # The bot's own process shows these.
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _defines_move(statement: ast.stmt) -> bool:
    match statement:
        case ast.FunctionDef("move"):
            return True
        case ast.Assign([ast.Name("move")]) | ast.AnnAssign(ast.Name("move")):
            return True
        case ast.If() | ast.Try():  # Here only a `def` counts: scripts have variables named move.
            inside = [*statement.body, *statement.orelse]
            return any(isinstance(each, ast.FunctionDef) and each.name == "move" for each in inside)
    return False


def _files_of_module(name: str, folder: Path) -> set[Path]:
    """Return the real paths of the files in a folder that importing a dotted name would run."""
    parts, files = name.split("."), []
    if parts[0] not in sys.stdlib_module_names:  # A bot's own file cannot hide one of these.
        for part in parts:
            files += [folder / f"{part}.py", folder / part / "__init__.py"]
            folder /= part
    return {file.resolve() for file in files if is_python(file)}
