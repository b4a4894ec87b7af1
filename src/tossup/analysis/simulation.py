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

# With smaller blocks the threads spend their time waiting for the GIL. Larger ones use more memory.
BLOCK_ROLLS = 3 * 2**18
_BATCH_ROLLS = 2**24  # Small enough for Ctrl-C and the progress bar to feel immediate.

Result = TypeVar("Result")
Numbers = NDArray[np.integer[Any]]
# A function that receives a die's faces and a count, and returns that many rolls.
Roll = Callable[[range, int], Numbers]
# Each block has two arrays: the scores of some turns, and the position of each turn's last roll.
# The second is None in a game that does not count its rolls.
Blocks = Iterator[tuple[Numbers, Numbers | None]]


class Arrays(ABC):
    """A game's rules, written for whole NumPy arrays of rolls. Tests compare the two versions."""

    counts_rolls = False  # Whether the blocks include the position of each turn's last roll.

    @abstractmethod
    def rolls_per_turn(self) -> int:
        """Return roughly how many rolls a turn takes. This decides the size of a batch."""

    @abstractmethod
    def blocks(self, roll: Roll, turns: int) -> Blocks:
        """Play exactly `turns` turns with dice from `roll`, and yield them as `Blocks`.

        A block has at least one turn, and its positions count from its own first roll. Roll at most
        about BLOCK_ROLLS dice for each block, so that memory stays small.
        """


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


class Sums(NamedTuple):
    """Counts and sums over some turns. `squares`, `cubes` and `fourths` are of the scores."""

    turns: int = 0
    wins: int = 0
    losses: int = 0
    rolls: int = 0
    score: float = 0
    squares: float = 0
    cubes: float = 0
    fourths: float = 0

    def plus(self, other: "Sums") -> "Sums":
        return Sums(*map(add, self, other))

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
    """Return a function that rolls fair dice from a generator's raw random bits.

    NumPy keeps the raw bits the same in every version, which it does not promise for `integers`.
    """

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
    """Split a number of turns into parts of `size`, and a smaller last part."""
    return (min(size, turns - start) for start in range(0, turns, size))


def batches(arrays: Arrays, turns: int, seed: int | None) -> Iterator[tuple[int, Blocks]]:
    """For each batch, yield the index of its first turn, and its blocks.

    The blocks are a generator, so no dice are rolled until a thread reads them.
    """
    entropy, size = SeedSequence(seed).entropy, _BATCH_ROLLS // arrays.rolls_per_turn()
    _keep_freed_memory()
    for number, start in enumerate(range(0, turns, size)):
        dice = roller(SFC64(SeedSequence(entropy, spawn_key=(number,))))
        yield start, arrays.blocks(dice, min(size, turns - start))


def running_sums(
    arrays: Arrays, turns: int, seed: int | None, cores: int | None = None
) -> Generator[Sums, None, None]:
    """Simulate turns, and yield the sums so far after each batch."""
    sums, work = Sums(), batches(arrays, turns, seed)
    for more in _on_every_core(lambda _, blocks: add_up(blocks), work, cores):
        sums = sums.plus(more)
        yield sums


def each_turn(arrays: Arrays, turns: int, seed: int | None, of_rolls: bool) -> NDArray[np.int64]:
    """Return the score of each turn, or with `of_rolls` its number of rolls."""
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
    """Run `work` on each batch in threads, and yield the results in order.

    Threads do run in parallel here, because NumPy releases the GIL. They come from `_thread`,
    because `threading` and `concurrent.futures` can be left with a lock held after Ctrl-C.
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
        jobs.put(None)  # Pass the signal to stop on to the next thread.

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
    # glibc returns freed memory to the system, and asking for it again after each block costs a
    # third of the speed. It keeps up to twice the largest array ever freed (at most 32 MB), so
    # allocate and free one large array first.
    np.empty(30_000_000, dtype=np.uint8)


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def add_up(blocks: Blocks) -> Sums:
    sums = Sums()
    for scores, ends in blocks:
        sums = sums.plus(_sums_of_block(scores, 0 if ends is None else int(ends[-1]) + 1))
    return sums


def _sums_of_block(scores: Numbers, rolls: int) -> Sums:
    wins, losses = int(np.count_nonzero(scores > 0)), int(np.count_nonzero(scores < 0))
    points = scores.astype(np.float64)
    squares = points * points
    powers = points.sum(), squares.sum(), (squares * points).sum(), (squares * squares).sum()
    return Sums(len(scores), wins, losses, rolls, *map(float, powers))
