"""The odds of a total, single turns and CSV, each against a baseline."""

import csv
import os
from functools import partial

import numpy as np

import tossup
from timing import TOSSUP, medians, seconds, whole_run

STANDARD = ["doubles", "triples", "evens", "duel", "rps"]
HARDEST = [
    "triples --sides 100",
    "triples --sides 100 --json",
    "doubles --sides 100",
    "evens --sides 100 --in-a-row --json",
    "duel --rounds 1000 --faces 0-1000 --ties count --json",
]
CSV_ROWS = 10**7


def command(arguments: str) -> list[str]:
    return [TOSSUP, *arguments.split()]


def odds_of_totals() -> None:
    commands = ["odds rps", *(f"odds {game} --turns 1000" for game in STANDARD)]
    times = medians({each: lambda each=each: whole_run(command(each))[0] for each in commands}, 9)
    for name, elapsed in times.items():
        print(f"{name:<28} {elapsed:5.2f} s {elapsed / times['odds rps']:4.1f}x")
    for rules in HARDEST:
        elapsed, peak = whole_run(command(f"odds {rules} --turns 1000"))
        print(f"{rules:<54} {elapsed:5.2f} s {peak:4.0f} MB")


def whole_curve() -> None:
    """Time `at_most` on a new result each time, since it keeps its table for later calls."""

    def timed(totals: object, turns: int, sides: int) -> float:
        after = tossup.odds_after("triples", turns, sides=sides)
        return seconds(lambda: after.at_most(totals))

    for turns, sides in (30, 6), (1000, 6), (30, 100):
        after = tossup.odds_after("triples", turns, sides=sides)
        curve = after.mean + after.deviation * np.linspace(-4, 4, 5000)
        cases = {"one": after.mean, "curve": curve}
        one, many = medians(
            {n: partial(timed, c, turns, sides) for n, c in cases.items()}, 9
        ).values()
        print(f"at_most, {turns} of d{sides}: one {one * 1e3:.1f} ms, 5,000 {many / one:.2f}x")


def samples() -> None:
    for game in STANDARD:
        work = {f.__name__: partial(f, game, 1e7, seed=1) for f in (tossup.simulate, tossup.sample)}
        simulate, sample = medians({n: partial(seconds, f) for n, f in work.items()}, 7).values()
        print(f"sample {game:<8} {sample:5.2f} s, {sample / simulate:.2f}x simulate")


def csv_rows() -> None:
    scores = tossup.sample("doubles", CSV_ROWS // 10, seed=1)
    rows = list(
        zip(range(1, len(scores) + 1), scores.tolist(), scores.cumsum().tolist(), strict=True)
    )
    with open(os.devnull, "w", newline="") as nowhere:
        writer = medians({"csv": lambda: seconds(lambda: csv.writer(nowhere).writerows(rows))}, 5)
    for game in "doubles", "triples", "rps":
        elapsed, peak = whole_run(command(f"simulate {game} --turns {CSV_ROWS} --csv"))
        rate = CSV_ROWS / elapsed
        ratio = rate / (len(rows) / writer["csv"])
        print(f"{game:<8} --csv {rate:,.0f} rows/s, {ratio:.2f}x the writer, {peak:.0f} MB")


if __name__ == "__main__":
    odds_of_totals()
    whole_curve()
    samples()
    csv_rows()
