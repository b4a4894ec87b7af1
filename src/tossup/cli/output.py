"""Print a report as text, JSON or CSV."""

import json
import sys
from collections.abc import Iterable
from itertools import chain

from tossup.display.document import Report
from tossup.display.layout import show
from tossup.display.streams import say


def print_json(data: object) -> None:
    """Print JSON. It is all ASCII, so names survive any encoding."""
    say(json.dumps(data, indent=2))


def print_csv(chunks: Iterable[str], marked: bool = False) -> None:
    """Print CSV as UTF-8. `marked` starts it with the byte-order mark that Excel needs."""
    if sys.stdout is None:
        return
    if marked:
        chunks = chain(["\N{BYTE ORDER MARK}"], chunks)
    if hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.writelines(map(str.encode, chunks))
    else:  # Jupyter and IDLE take only text.
        sys.stdout.writelines(chunks)
    sys.stdout.flush()


def print_report(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        show(report.document)
