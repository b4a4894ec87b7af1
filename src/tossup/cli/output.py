"""Print a report as text, JSON or CSV."""

import json
import os
import sys
from collections.abc import Iterable
from itertools import chain, islice

from tossup.core.errors import CommandError, UsageError
from tossup.display.document import Report
from tossup.display.layout import show
from tossup.display.streams import say
from tossup.store.database import scores_path


def print_json(data: object) -> None:
    """Print JSON. It is all ASCII, so names survive any encoding."""
    for piece in json.JSONEncoder(indent=2).iterencode(data):  # In pieces, to save memory.
        print(piece, end="")
    say("")


def print_csv(chunks: Iterable[str], path: str | None, marked: bool = False) -> None:
    """Write CSV as UTF-8, to the file at `path` or else to standard output.

    `marked` starts it with the byte-order mark, which Excel needs to recognise UTF-8.
    """
    chunks = iter(chunks)
    # Make the header and the first row now. If that fails, an existing file is left as it was.
    chunks = chain(["\N{BYTE ORDER MARK}"] if marked else [], list(islice(chunks, 2)), chunks)
    if path is not None:
        _write_file(chunks, os.path.expanduser(path))
    elif hasattr(sys.stdout, "buffer"):
        for data in map(str.encode, chunks):
            while data:  # With PYTHONUNBUFFERED, one call may write only a part.
                data = data[sys.stdout.buffer.write(data) :]
        sys.stdout.flush()
    elif sys.stdout:  # Jupyter and IDLE take only text.
        sys.stdout.writelines(chunks)
        sys.stdout.flush()


def _write_file(chunks: Iterable[str], path: str) -> None:
    for kept in scores_path(), f"{scores_path()}-journal":
        if _is_same_file(path, kept):
            raise UsageError(f"--output {path} would overwrite the score file; choose another name")
    try:
        with open(path, "w", encoding="utf-8", newline="") as file:
            file.writelines(chunks)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None


def _is_same_file(path: str, other: str) -> bool:
    try:
        return os.path.samefile(path, other)
    except OSError:  # One of them does not exist yet.
        return os.path.realpath(path) == os.path.realpath(other)


def print_report(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        show(report.document)
