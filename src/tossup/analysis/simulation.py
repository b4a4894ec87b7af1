"""Roll millions of turns on every core.

The turns are cut into batches whose sizes and seeds depend on the rules and the seed alone, and
the batches are added up in order. So one seed gives one result on any number of cores.
"""

import _thread
import math
import os
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from operator import add
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.random import SFC64, BitGenerator, SeedSequence
from numpy.typing import NDArray

# Smaller blocks leave the threads queueing for the interpreter; larger ones take more memory.
BLOCK_ROLLS = 3 * 2**18
_BATCH_ROLLS = 2**24  # Small enough for Ctrl-C and the progress bar to feel immediate.

Result = TypeVar("Result")
Numbers = NDArray[np.integer[Any]]
Roll = Callable[[range, int], Numbers]
"""Rolls a die with these faces so many times."""
Blocks = Iterator[tuple[Numbers, Numbers | None]]
"""The scores of some turns at a time and, where their length varies, where each last roll is."""


class Arrays(ABC):
    """A game's rule again, for whole arrays of rolls. Tests hold it to the rules of play."""

    counts_rolls = False  # Whether its blocks say where each turn ends.

    @abstractmethod
    def rolls_per_turn(self) -> int:
        """Estimate them, to size the batches."""

    @abstractmethod
    def blocks(self, roll: Roll, turns: int) -> Blocks:
        """Play exactly so many turns."""


@dataclass(frozen=True)
class Simulation:
    """The shares of simulated turns that were won, drawn and lost.

    For doubles, triples and evens also the rolls used, and the scores' mean and variance.
    """

    turns: int
    win: float
    draw: float
    lose: float
    rolls: int | None = None
    mean: float | None = None
    variance: float | None = None


class Totals(NamedTuple):
    """Counts and sums over some turns. `squares` to `fourths` sum powers of the scores."""

    turns: int = 0
    wins: int = 0
    losses: int = 0
    rolls: int = 0
    score: float = 0
    squares: float = 0
    cubes: float = 0
    fourths: float = 0

    def plus(self, other: "Totals") -> "Totals":
        return Totals(*map(add, self, other))

    def simulation(self) -> Simulation:
        """Turn the sums of at least one turn into shares and averages."""
        draws = self.turns - self.wins - self.losses
        shares = self.wins / self.turns, draws / self.turns, self.losses / self.turns
        if not self.rolls:
            return Simulation(self.turns, *shares)
        mean = self.score / self.turns
        variance = max(0.0, self.squares / self.turns - mean**2)
        return Simulation(self.turns, *shares, self.rolls, mean, variance)

    def variance_error(self) -> float:
        """Estimate the standard error of the variance, from the fourth central moment."""
        mean, squares, cubes, fourths = (total / self.turns for total in self[-4:])
        fourth_moment = fourths - 4 * mean * cubes + 6 * mean**2 * squares - 3 * mean**4
        return math.sqrt(max(0.0, fourth_moment - (squares - mean**2) ** 2) / self.turns)


def roller(generator: BitGenerator) -> Roll:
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


def pieces(turns: int, size: int) -> Iterator[int]:
    return (min(size, turns - start) for start in range(0, turns, size))


def batches(arrays: Arrays, turns: int, seed: int | None) -> Iterator[tuple[int, Blocks]]:
    """Yield each batch's first turn, counted from 0, and its blocks, which are not yet rolled."""
    entropy, size = SeedSequence(seed).entropy, _BATCH_ROLLS // arrays.rolls_per_turn()
    _keep_freed_memory()
    for number, start in enumerate(range(0, turns, size)):
        dice = roller(SFC64(SeedSequence(entropy, spawn_key=(number,))))
        yield start, arrays.blocks(dice, min(size, turns - start))


def running_totals(
    arrays: Arrays, turns: int, seed: int | None, cores: int | None = None
) -> Generator[Totals, None, None]:
    totals, work = Totals(), batches(arrays, turns, seed)
    for more in _on_every_core(lambda _, blocks: add_up(blocks), work, cores):
        totals = totals.plus(more)
        yield totals


def each_turn(arrays: Arrays, turns: int, seed: int | None, of_rolls: bool) -> NDArray[np.int64]:
    """List the scores, or the lengths, of the turns that `running_totals` adds up."""
    sampled = np.empty(turns, dtype=np.int64)

    def fill(start: int, blocks: Blocks) -> None:
        for scores, ends in blocks:
            values = np.diff(ends, prepend=-1) if of_rolls and ends is not None else scores
            sampled[start : start + len(scores)] = values
            start += len(scores)

    deque(_on_every_core(fill, batches(arrays, turns, seed)), maxlen=0)
    return sampled


def _on_every_core(
    work: Callable[[int, Blocks], Result],
    batches: Iterator[tuple[int, Blocks]],
    cores: int | None = None,
) -> Iterator[Result]:
    """Yield the result of each batch in order, with only a few under way at once.

    Threads are enough, since NumPy lets go of the interpreter while it works on a block. Futures
    and `threading` take locks in Python code, which a Ctrl-C can leave held for ever.
    """
    cores = cores or _usable_cores()
    jobs: SimpleQueue[tuple[int, Blocks, SimpleQueue[Result | Exception]] | None] = SimpleQueue()
    running: deque[SimpleQueue[Result | Exception]] = deque()

    def serve() -> None:
        for start, blocks, outcome in iter(jobs.get, None):
            try:
                outcome.put(work(start, blocks))
            except Exception as error:
                outcome.put(error)
        jobs.put(None)  # For the next thread.

    def oldest() -> Result:
        if isinstance(outcome := running.popleft().get(), Exception):
            raise outcome
        return outcome

    try:
        for _ in range(cores):
            _thread.start_new_thread(serve, ())
        for batch in batches:
            outcome = SimpleQueue[Result | Exception]()
            jobs.put((*batch, outcome))
            running.append(outcome)
            if len(running) > cores:
                yield oldest()
        while running:
            yield oldest()
    finally:
        jobs.put(None)
        for outcome in running:
            outcome.get()


def _keep_freed_memory() -> None:
    # glibc hands freed memory back once it exceeds twice the largest piece ever freed (up to
    # 32 MB). Doing that after each block costs a third of the speed, so free a large piece first.
    np.empty(30_000_000, dtype=np.uint8)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def add_up(blocks: Blocks) -> Totals:
    totals = Totals()
    for scores, ends in blocks:
        totals = totals.plus(_totals(scores, 0 if ends is None else int(ends[-1]) + 1))
    return totals


def _totals(scores: Numbers, rolls: int) -> Totals:
    wins, losses = int(np.count_nonzero(scores > 0)), int(np.count_nonzero(scores < 0))
    points = scores.astype(np.float64)
    squares = points * points
    sums = points.sum(), squares.sum(), (squares * points).sum(), (squares * squares).sum()
    return Totals(len(scores), wins, losses, rolls, *map(float, sums))
