"""Where play gets its randomness: fresh, seeded or scripted."""

import operator
import random
from collections.abc import Iterator, Sequence
from typing import SupportsIndex


class RollsError(Exception):
    """The scripted rolls ran out, or hold a value that the game lacks."""


def generator(seed: SupportsIndex | None) -> random.Random:
    """Start Python's generator, which takes a NumPy integer as a seed only once it is an int."""
    return random.Random(operator.index(seed) if isinstance(seed, SupportsIndex) else seed)


class Chance:
    """Fresh randomness, or the same again for the same seed.

    Everything derives from `random()`, the one sequence that Python keeps across versions.
    Scaling its 53 bits to a die leaves a bias below one part in 10**12.
    """

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._generator = generator(seed)
        self._last = 0.0
        self._repeat_last = False

    def draw(self, faces: range) -> int:
        """Pick a face by chance, even where the rolls are scripted: for coins and seeds."""
        if not self._repeat_last:
            self._last = self._generator.random()
        self._repeat_last = False
        return faces[int(self._last * len(faces))]

    def roll(self, faces: range) -> int:
        return self.draw(faces)

    def take_back(self) -> None:
        """Undo the last roll, which nobody saw, so that it leaves no mark on later games."""
        self._repeat_last = True

    def rolls(self, faces: range) -> Iterator[int]:
        while True:
            yield self.roll(faces)

    def draws(self, faces: range) -> Iterator[int]:
        while True:
            yield self.draw(faces)


class Script(Chance):
    """Given values in place of rolls, in order. Coins are still left to chance."""

    def __init__(self, values: Sequence[int], seed: int | None = None) -> None:
        super().__init__(seed)
        self._values = values
        self._used = 0

    def roll(self, faces: range) -> int:
        if self._used == len(self._values):
            raise RollsError(f"--rolls ran out: the game needs more than the {self._used} given")
        value = self._values[self._used]
        if value not in faces:
            raise RollsError(
                f"--rolls has {value} in position {self._used + 1}, "
                f"but this game takes {faces[0]} to {faces[-1]}"
            )
        self._used += 1
        return value

    def take_back(self) -> None:
        self._used -= 1
