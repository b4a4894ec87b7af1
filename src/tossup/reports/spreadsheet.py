"""CSV that a spreadsheet reads as it was meant."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import SimpleNamespace

from tossup.core.answers import clean

_FORMULA = r"[-=+@].*"
_ERROR = r"#(n/a|name\?|(div/0|null|num|ref|value)!)"
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)
_SIGNS = r"[-+\s.,:/%()$€£¥]"
# A digit, with nothing around it but what numbers, sums of money, dates and times are made of.
_NUMBER_OR_DATE = rf"({_SIGNS}|{_MONTH})*\d(\d|{_SIGNS}|{_MONTH}|[et][-+]?\d)*([ap]m?)?"
_NOT_TEXT = re.compile(rf'["\s]*({_FORMULA}|{_ERROR}|{_NUMBER_OR_DATE}|true|false)')


@lru_cache
def as_text(name: str) -> str:
    """Put an apostrophe before a name that a spreadsheet would not take for text.

    Where `;` is the separator, each one starts a new cell in spite of any quotes.
    """
    return ";".join(cell if _is_text(cell) else f"'{cell}" for cell in name.split(";"))


def _is_text(cell: str) -> bool:
    # After a space only "=" starts a formula, in a sheet that trims its cells.
    is_shielded = cell.startswith(" ") and "=" not in clean(cell)
    return is_shielded or not _NOT_TEXT.fullmatch(clean(cell))


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """Write each row as a line that ends in CRLF. Pass names through `as_text` first."""
    # `writerow` returns what `write` does, and `str` hands the line straight back.
    return map(csv.writer(SimpleNamespace(write=str)).writerow, rows)
