"""The simulator's rolls per second, against a loop that only calls random.randint."""

import random
import time
from collections import deque
from functools import partial

import tossup
from timing import TOSSUP, medians, seconds, whole_run
from tossup.analysis.simulation import running_sums
from tossup.games.table import rules_for, theory_of

ROLLS = 400_000_000


def loop_rate(rolls: int = 1_000_000) -> float:
    def loop() -> None:
        for _ in range(rolls):
            random.randint(1, 6)

    return rolls / seconds(loop)


def simulator_rate(game: str, cores: int) -> float:
    turns = int(ROLLS / tossup.odds(game).mean_rolls)
    arrays = theory_of(rules_for(game, {})).arrays()
    started = time.perf_counter()
    (sums,) = deque(running_sums(arrays, turns, 1, cores), maxlen=1)
    return sums.rolls / (time.perf_counter() - started)


if __name__ == "__main__":
    for game in "doubles", "triples", "evens":
        rates = {f"{cores} cores": partial(simulator_rate, game, cores) for cores in (1, 2)}
        loop, one, two = medians({"loop": loop_rate, **rates}, repeats=9).values()
        print(
            f"{game:<8} loop {loop / 1e6:.1f} M/s, one core {one / 1e6:.0f} M/s "
            f"({one / loop:.0f}x), two cores {two / one:.2f}x more"
        )
    for arguments in (
        "doubles --turns 1e6",
        "doubles --turns 1e9",
        "triples --sides 100 --turns 1e5",
    ):
        _, peak = whole_run([TOSSUP, "simulate", *arguments.split()])
        print(f"simulate {arguments}: {peak:.0f} MB")
