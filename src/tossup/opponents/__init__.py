"""Bots that play rock, paper, scissors, and contests between them."""

from typing import TYPE_CHECKING, SupportsIndex

from tossup.core.chance import Chance
from tossup.opponents.contest import Opponent, match, tournament

__all__ = ["Learner", "Uniform", "match", "tournament"]


class Uniform(Opponent):
    """Plays each of the 3 or 5 `moves` with equal chance. A `seed` makes it repeatable."""

    def __init__(self, seed: SupportsIndex | None = None, moves: SupportsIndex = 3) -> None:
        super().__init__(moves)
        self._chance = Chance(seed)

    def move(self) -> int:
        """Choose a move: 0 rock, 1 paper, 2 scissors, 3 lizard, 4 Spock."""
        return self._chance.roll(range(self._moves))


if TYPE_CHECKING:
    from tossup.opponents.learner import Learner
else:

    def __getattr__(name: str) -> type:
        # The learner needs NumPy, which a game against the uniform opponent should not wait for.
        if name != "Learner":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tossup.opponents.learner import Learner

        return Learner

    def __dir__() -> list[str]:
        return __all__
