"""The parts of a report (lines, tables and charts), and the formatting of its numbers."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import count, pairwise
from typing import NamedTuple

from tossup.core.wording import NO_SCORES_TO_SHOW
from tossup.display.streams import can_show

TOO_LONG = "too long"
_LONGEST_FRACTION = 32
_LONGEST_BAR = 40
_MOST_BARS = 18
_UNCHARTED = 0.005  # The highest and the lowest 0.5% of outcomes get no bars.

# A function that receives a value, and returns the chance of that value or more.
AtLeast = Callable[[int], float]


class Sheet(NamedTuple):
    """A table. `align` has "<" or ">" for each column. Row number `marked` is the player's."""

    title: str
    columns: Sequence[str]
    align: str
    rows: Sequence[Sequence[object]]
    marked: int | None = None


class Bar(NamedTuple):
    """One row of a chart. The bar is `length` characters long, and the first `gains` are green."""

    label: str
    length: int = 0
    gains: int = 0
    colour: str = ""
    note: str = ""


class Chart(NamedTuple):
    title: str
    rows: Sequence[Bar]


Document = list[str | Sheet | Chart]


class Report(NamedTuple):
    """A document for people, and the same facts for `--json`."""

    document: Document
    data: object


def document_of(report: Report | None) -> Document:
    """Return a report's document, or a notice if the scores could not be read."""
    return report.document if report else [NO_SCORES_TO_SHOW]


def separated(sections: Sequence[Document]) -> Document:
    """Join sections into one document, with a blank line between them."""
    return [part for section in sections for part in ("", *section)][1:]


def percent(chance: Fraction | float, digits: int = 4) -> str:
    """Format a chance to a number of significant digits, even one too small for a float."""
    numerator, denominator = chance.as_integer_ratio()
    return f"{Decimal(100 * numerator) / Decimal(denominator):.{digits}g}%"


def decimal(value: Fraction | float) -> str:
    """Format a number with at most two decimal places."""
    return f"{float(value):z,.2f}".rstrip("0").rstrip(".")


def fraction(value: Fraction) -> str:
    """Format a fraction, or return "too long" if it has too many digits to read."""
    return str(value) if len(str(value)) <= _LONGEST_FRACTION else TOO_LONG


def bar(length: float) -> str:
    return ("█" if can_show("█", sys.__stdout__) else "#") * round(length)


def chart(title: str, at_least: AtLeast, values: range, is_score: bool = True) -> Chart:
    """Return a bar chart of `values`, which run down from the best. Each bar covers equally many.

    If the values are scores, the part of a bar above zero is green. The rare values at each end
    share one row, which has no bar because it covers more values than the others.
    """
    bins = _bins(at_least, values)
    above = [at_least(each[0] + 1) for each in bins] + [at_least(bins[-1][-1])]
    scale = _LONGEST_BAR / max(low - high for high, low in pairwise(above))
    gains = at_least(1) if is_score else 0

    rows = []
    if bins[0][0] < values[0]:
        rows.append((Bar(f"{bins[0][0] - values.step} or more", note="(the rest)"), above[0]))
    for each, (high, low) in zip(bins, pairwise(above), strict=True):
        label = f"{each[-1]} to {each[0]}" if len(each) > 1 else str(each[0])
        length, green = round((low - high) * scale), round(max(0, gains - high) * scale)
        rows.append((Bar(label, length, green, "red" if is_score else "cyan"), low - high))
    if above[-1] < 1 - 1e-7:
        rows.append(
            (Bar(f"{bins[-1][-1] + values.step} or less", note="(the rest)"), 1 - above[-1])
        )
    margin = max(len(row.label) for row, _ in rows)
    bars = [row._replace(label=f"{row.label:>{margin}} {chance:z6.2%} ") for row, chance in rows]
    return Chart(title, bars)


def _bins(at_least: AtLeast, values: range) -> list[range]:
    """Return the range of values for each bar, leaving out the rare values at both ends."""
    first, last = (bisect_left(values, end, key=at_least) for end in (_UNCHARTED, 1 - _UNCHARTED))
    last = min(last, len(values) - 1)
    narrowest = (last - first) // _MOST_BARS + 1
    round_widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in round_widths if width >= narrowest)
    # A bin ends at zero where it can, so that no bar mixes gains with losses.
    gains = len(range(values[0], 0, values.step))
    if first < width:  # The chart starts at the best value, and its first bin must be whole.
        start = 0
        width = next((w for w in range(narrowest, 2 * narrowest) if gains % w == 0), width)
    else:
        start = first - (first - gains) % width
    return [values[at : at + width] for at in range(start, last + 1, width)]
