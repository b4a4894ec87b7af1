"""The opponent that plays at random."""

from typing import SupportsIndex

from tossup.opponents.bots import Opponent


class Uniform(Opponent):
    """Plays each of the 3 or 5 `moves` with equal chance. A `seed` makes it repeatable."""

    def __init__(self, seed: SupportsIndex | None = None, moves: SupportsIndex = 3) -> None:
        super().__init__(seed, moves)

    def move(self) -> int:
        """Choose a move: 0 rock, 1 paper, 2 scissors, 3 lizard, 4 Spock."""
        return int(self._random.random() * self._moves)
