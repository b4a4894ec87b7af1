"""Doubles, triples and evens, for the simulator."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from tossup.analysis.simulation import BLOCK_ROLLS, Arrays, Blocks, Numbers, Roll
from tossup.games.streaks.rules import Evens, StreakRules


@dataclass(frozen=True)
class StreakArrays(Arrays):
    rules: StreakRules
    mean_rolls: Fraction

    counts_rolls = True

    def rolls_per_turn(self) -> int:
        return math.ceil(self.mean_rolls)

    def blocks(self, roll: Roll, turns: int) -> Blocks:
        stream = scan(self.rules, roll, BLOCK_ROLLS)
        while turns:
            scores, ends = next(stream)
            if played := min(turns, len(scores)):
                yield scores[:played], ends[:played]
                turns -= played


def scan(rules: StreakRules, roll: Roll, block: int) -> Iterator[tuple[Numbers, Numbers]]:
    """Roll dice for ever, `block` rolls at a time, and cut them into turns.

    For each block, yield the scores of the turns that end in it, and the position of each turn's
    last roll. The rolls of an unfinished turn are carried over, and position 0 is the first of
    those.
    """
    unfinished = roll(rules.die, 0)
    while True:
        rolls = np.concatenate((unfinished, roll(rules.die, block)))
        ends, won = _endings(rules, rolls)
        unfinished = rolls[ends[-1] + 1 :] if len(ends) else rolls
        # Won minus lost is twice what was won, minus everything rolled.
        # The rolls are converted to int32 first: `cumsum` is much slower if it has to convert.
        rolled_so_far = np.cumsum(rolls.astype(np.int32), dtype=np.int32).take(ends)
        scores = 2 * won.astype(np.int32) - rolled_so_far
        scores[1:] += rolled_so_far[:-1]
        yield scores, ends


def _endings(rules: StreakRules, rolls: Numbers) -> tuple[Numbers, Numbers]:
    """Return the positions of the rolls that end turns, and the points won in each turn."""
    if not isinstance(rules, Evens):
        ends = _streak_ends(rolls[1:] == rolls[:-1], rules.needed)
        return ends, rolls.take(ends).astype(np.int32) * rules.needed
    even = (rolls & 1) == 0
    if rules.in_a_row:
        ends = _streak_ends(even[1:] & even[:-1], rules.needed)
        return ends, rolls.take(ends - 1) + rolls.take(ends)
    evens_at = np.flatnonzero(even)
    evens = rolls.take(evens_at)
    return evens_at[1::2], evens[:-1:2] + evens[1::2]


def _streak_ends(linked: NDArray[np.bool_], needed: int) -> Numbers:
    """Return the positions of the rolls that end turns.

    `linked[i]` is True if roll i + 1 continues a streak from roll i.
    """
    # full[i] is True if the `needed` rolls from position i on are all one streak.
    full = linked if needed == 2 else linked[1:] & linked[:-1]
    # Streaks are cut into turns from their start: 5 5 5 5 is two doubles, not three.
    starts = full.copy()
    starts[1:] &= ~linked[: max(len(full) - 1, 0)]
    found = starts.copy()
    carries_on = full[needed:] & linked[needed - 1 : len(full) - 1]
    while starts.any():
        starts[needed:] = starts[:-needed] & carries_on
        starts[:needed] = False
        found |= starts
    return np.flatnonzero(found) + (needed - 1)
