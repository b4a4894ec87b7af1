"""Simulated results beside the exact odds."""

import math
from collections.abc import Iterator
from dataclasses import asdict

import numpy as np

from tossup.analysis.simulation import Arrays, Sums, batches
from tossup.core.wording import how_to_repeat
from tossup.display.document import Document, Report, Sheet
from tossup.engine.theory import MEAN, VARIANCE, Theory

_ROWS_AT_ONCE = 2**14


def report(theory: Theory, sums: Sums, seed: int) -> Report:
    """Compare simulated turns with the exact odds. There must be at least one turn."""
    rules, odds, turns = theory.rules, theory.odds, sums.turns
    found = {key: value for key, value in asdict(sums.simulation()).items() if value is not None}
    chances = {"win": odds.win, "draw": odds.draw, "lose": odds.lose}
    errors = {key: math.sqrt(p * (1 - p) / turns) for key, p in chances.items()}
    rows = [
        _row(label, 100 * found[key], 100 * float(chances[key]), 100 * errors[key], "%")
        for label, key in zip(rules.scoring.outcomes, chances, strict=True)
    ]
    title = f"Simulated {rules.label}: {turns:,} {'turn' if turns == 1 else 'turns'}"
    if "mean" in found:
        mean, variance, _ = theory.moments()
        errors |= {"mean": math.sqrt(variance / turns), "variance": sums.variance_error()}
        title += f", {sums.rolls:,} rolls"
        rows += [
            _row(MEAN, found["mean"], float(mean), errors["mean"]),
            _row(VARIANCE, found["variance"], float(variance), errors["variance"]),
        ]
    document: Document = [
        Sheet(title, ["", "Simulated", "Exact", "Standard error"], "<>>>", rows),
        "",
        "About 19 long runs in 20 land within two standard errors of the exact value.",
        how_to_repeat(seed),
    ]
    run = {"game": rules.game, "rules": rules.for_odds, "seed": seed}
    return Report(document, run | found | {"standard_errors": errors})


def _row(label: str, simulated: float, exact: float, error: float, unit: str = "") -> list[str]:
    # Use enough decimal places to show two digits of the error. The exact value gets two or more.
    places = max(0, 1 - math.floor(math.log10(error))) if error else 2
    figures = (simulated, places), (exact, max(2, places)), (error, places)
    return [label, *(f"{value:,.{digits}f}{unit}" for value, digits in figures)]


def csv_text(arrays: Arrays, turns: int, seed: int) -> Iterator[str]:
    """Yield CSV with each turn's number, score and running total, many rows at a time."""
    yield "turn,score,total\r\n"
    done = total = 0
    for _, blocks in batches(arrays, turns, seed):
        for block, _ in blocks:
            for start in range(0, len(block), _ROWS_AT_ONCE):
                scores = block[start : start + _ROWS_AT_ONCE].astype(np.int64)
                numbers, totals = done + 1 + np.arange(len(scores)), total + scores.cumsum()
                cells = np.column_stack((numbers, scores, totals)).ravel().tolist()
                yield "%d,%d,%d\r\n" * len(scores) % tuple(cells)
                done, total = int(numbers[-1]), int(totals[-1])
