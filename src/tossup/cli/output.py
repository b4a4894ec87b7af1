"""Print a report as text, JSON or CSV."""

import json
import sys
from collections.abc import Iterable
from itertools import chain, islice

from tossup.cli.output_file import write_output
from tossup.display.document import Report
from tossup.display.layout import show
from tossup.display.streams import say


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
    # Make the header and the first row now. If that fails, nothing has been printed.
    chunks = chain(["\N{BYTE ORDER MARK}"] if marked else [], list(islice(chunks, 2)), chunks)
    if path is not None:
        write_output(chunks, path)
    elif hasattr(sys.stdout, "buffer"):
        for data in map(str.encode, chunks):
            while data:  # With PYTHONUNBUFFERED, one call may write only a part.
                data = data[sys.stdout.buffer.write(data) :]
        sys.stdout.flush()
    elif sys.stdout:  # Jupyter and IDLE take only text.
        sys.stdout.writelines(chunks)
        sys.stdout.flush()


def print_report(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        show(report.document)
