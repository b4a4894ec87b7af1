"""Write CSV in which a spreadsheet takes names for text, not for formulas or dates."""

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
# Text with a digit that could be read as a number, a sum of money, a date or a time.
_NUMBER_OR_DATE = rf"({_SIGNS}|{_MONTH})*\d(\d|{_SIGNS}|{_MONTH}|[et][-+]?\d)*([ap]m?)?"
_NOT_TEXT = re.compile(rf'["\s]*({_FORMULA}|{_ERROR}|{_NUMBER_OR_DATE}|true|false)')


@lru_cache
def as_text(name: str) -> str:
    """Return a name, with an apostrophe in front if a spreadsheet would not take it for text.

    A spreadsheet that separates on ";" splits the name there, so each part is checked by itself.
    """
    return ";".join(cell if _is_text(cell) else f"'{cell}" for cell in name.split(";"))


def _is_text(cell: str) -> bool:
    # A leading space keeps a cell as text, except that some spreadsheets trim it before "=".
    is_shielded = cell.startswith(" ") and "=" not in clean(cell)
    return is_shielded or not _NOT_TEXT.fullmatch(clean(cell))


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """Yield each row as a line that ends in CRLF. Pass names through `as_text` first."""
    # `writerow` returns the result of its file's `write`. Here `write` is `str`, so it returns
    # the line instead of writing it anywhere.
    return map(csv.writer(SimpleNamespace(write=str)).writerow, rows)
