"""The source of dice rolls and coin tosses: random, seeded, or scripted with --rolls."""

import operator
import random
from collections.abc import Iterator, Sequence
from typing import Any, SupportsIndex

from tossup.core.errors import GameError


class RollsError(GameError):
    """The scripted rolls ran out, or hold a value that the game lacks."""

    status = 2


def generator(seed: Any) -> random.Random:
    """Return a `random.Random` for a seed, which may be a NumPy integer."""
    # `isinstance(seed, SupportsIndex)` would import `inspect`, which slows the start of every game.
    return random.Random(operator.index(seed) if hasattr(seed, "__index__") else seed)


class Chance:
    """Random rolls. The same seed gives the same rolls again.

    Every roll comes from `random()`, the one sequence that Python keeps the same across versions.
    Scaling its 53 bits to a die leaves a bias below one part in 10**12.
    """

    def __init__(self, seed: SupportsIndex | None = None) -> None:
        self._generator = generator(seed)
        self._last = 0.0
        self._repeat_last = False

    def draw(self, faces: range) -> int:
        """Return a random face, even when the rolls are scripted. Coins and seeds use this."""
        if not self._repeat_last:
            self._last = self._generator.random()
        self._repeat_last = False
        return faces[int(self._last * len(faces))]

    def roll(self, faces: range) -> int:
        """Return the next roll of a die. `Script` replaces this with its given values."""
        return self.draw(faces)

    def take_back(self) -> None:
        """Undo the last roll, so that the next one uses its random number again.

        This is for a move that the computer chose but never played. With a seed, later games then
        go as if it had not been chosen.
        """
        self._repeat_last = True

    def rolls(self, faces: range) -> Iterator[int]:
        while True:
            yield self.roll(faces)

    def draws(self, faces: range) -> Iterator[int]:
        while True:
            yield self.draw(faces)


class Script(Chance):
    """The values of --rolls, used in order in place of random rolls. Coins are still random."""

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
