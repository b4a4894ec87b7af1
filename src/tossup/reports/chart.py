"""Bar charts in plain text, within 76 columns."""

import sys
from collections.abc import Mapping
from itertools import accumulate, count

from rich.text import Text

from tossup.console import printable

_BLOCK = "█"
_LONGEST_BAR = 44
_MOST_BARS = 20
_SHARE_CHARTED = 0.98


def bar(value: float, largest: float, longest: int = _LONGEST_BAR) -> str:
    """Draw a bar to scale. One that would be too long says so instead."""
    length = round(longest * value / largest)
    block = _BLOCK if printable(_BLOCK, sys.__stdout__) == _BLOCK else "#"
    return block * length if length <= longest else "(off the scale)"


def score_chart(distribution: Mapping[int, float]) -> list[Text]:
    """Chart scores that run down from the best, in equal bins. No bin mixes gains with losses."""
    covered = zip(distribution, accumulate(distribution.values()), strict=True)
    lowest = min(score for score, share in covered if share <= _SHARE_CHARTED)
    best = max(distribution)
    round_widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in round_widths if best - lowest < width * _MOST_BARS)

    rows = []
    starts = range((best - 1) // width * width + 1, lowest - 1, -width)
    for start in starts:
        scores = range(start, min(start + width, best + 1))
        label = f"{start} to {scores[-1]}" if len(scores) > 1 else str(start)
        rows.append((label, sum(distribution.get(score, 0) for score in scores)))
    largest = max(chance for _, chance in rows)
    rows.append((f"{starts[-1] - 1} or less", 1 - sum(chance for _, chance in rows)))
    margin = max(len(label) for label, _ in rows)
    gains = sum(start > 0 for start in starts)
    return [
        Text.assemble(
            f"{label:>{margin}} {chance:6.2%} ",
            (bar(chance, largest), "green" if row < gains else "red"),
        )
        for row, (label, chance) in enumerate(rows)
    ]
