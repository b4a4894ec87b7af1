"""The rules again, for whole arrays of rolls. Tests hold them to the rules of play."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tossup.games.duel import COIN, HEADS, DuelRules
from tossup.games.rps import Match, RpsRules, outcome
from tossup.games.streaks import StreakRules

Numbers = NDArray[np.integer[Any]]
Roll = Callable[[range, int], Numbers]
"""Rolls a die with these faces so many times."""


def roller(generator: np.random.BitGenerator) -> Roll:
    """Make fair dice from a generator's raw words, whose sequence NumPy never changes."""

    def raw(count: int, size: int) -> Numbers:
        words = generator.random_raw(count * size // 8 + 1).astype("<u8", copy=False)
        return words.view(f"<u{size}")[:count]

    def roll(faces: range, count: int) -> Numbers:
        size = 1 if faces.stop < 128 else 2
        per_face = (256**size - 1) // len(faces)
        # Values past the last whole set of faces would favour some, so they are drawn again.
        too_high = per_face * len(faces)
        values = raw(count, size)
        again = np.flatnonzero(values >= too_high)
        while len(again):
            values[again] = redrawn = raw(len(again), size)
            again = again[redrawn >= too_high]
        values //= per_face
        values += faces.start
        return values

    return roll


def streak_turns(rules: StreakRules, roll: Roll, block: int) -> Iterator[tuple[Numbers, Numbers]]:
    """Scan one endless stream of rolls, a block at a time.

    Yields the scores of the turns that each block finishes, and where their last rolls are,
    counted from the first roll of the first of them.
    """
    unfinished = roll(rules.die, 0)
    while True:
        rolls = np.concatenate((unfinished, roll(rules.die, block)))
        ends, won = _endings(rules, rolls)
        unfinished = rolls[ends[-1] + 1 :] if len(ends) else rolls
        # Won minus lost is twice what was won, minus everything rolled.
        # Converted first, because `cumsum` is several times slower when it has to convert.
        rolled_so_far = np.cumsum(rolls.astype(np.int32), dtype=np.int32).take(ends)
        scores = 2 * won.astype(np.int32) - rolled_so_far
        scores[1:] += rolled_so_far[:-1]
        yield scores, ends


def _endings(rules: StreakRules, rolls: Numbers) -> tuple[Numbers, Numbers]:
    if rules.game != "evens":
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
    """Find the rolls that end turns, where `linked[i]` says that roll i + 1 continues roll i."""
    # full[i]: `needed` rolls from i on are one streak.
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


def duel_scores(rules: DuelRules, roll: Roll, count: int) -> Numbers:
    """Play `count` whole duels."""
    dice = roll(rules.die, count * rules.rounds * 2).astype(np.int16)
    winners = np.sign(dice[1::2] - dice[0::2])
    if rules.ties == "coin":
        tied = np.flatnonzero(winners == 0)
        winners[tied] = np.where(roll(COIN, len(tied)) == HEADS, -1, 1)
    scores: Numbers = np.sign(winners.reshape(count, rules.rounds).sum(axis=1))
    return scores


def rps_scores(rules: RpsRules, roll: Roll, count: int) -> Numbers:
    """Play `count` rounds, or matches, between two uniform players."""
    moves = range(rules.moves)
    results = np.array([outcome(one, other) for one in moves for other in moves], dtype=np.int8)

    def rounds(count: int) -> Numbers:
        player, computer = roll(moves, 2 * count).reshape(2, count)
        return results.take(player * len(moves) + computer)

    if rules.best_of is None:
        return rounds(count)
    needed = Match(rules.best_of).needed
    wins, losses = np.zeros((2, count), dtype=np.int16)
    while (undecided := np.maximum(wins, losses) < needed).any():
        played = rounds(count) * undecided
        wins += played > 0
        losses += played < 0
    scores: Numbers = np.sign(wins - losses)
    return scores
