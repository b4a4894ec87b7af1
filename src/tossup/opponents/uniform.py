"""The opponent that plays at random."""

from typing import SupportsIndex

from tossup.core.chance import Chance
from tossup.opponents.bots import Opponent


class Uniform(Opponent):
    """Plays each of the 3 or 5 `moves` with equal chance. A `seed` makes it repeatable."""

    def __init__(self, seed: SupportsIndex | None = None, moves: SupportsIndex = 3) -> None:
        super().__init__(moves)
        self._chance = Chance(seed)

    def move(self) -> int:
        """Choose a move: 0 rock, 1 paper, 2 scissors, 3 lizard, 4 Spock."""
        return self._chance.roll(range(self._moves))
