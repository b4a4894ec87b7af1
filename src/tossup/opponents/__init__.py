"""Bots that play rock, paper, scissors, and contests between them."""

from typing import TYPE_CHECKING, SupportsIndex

from tossup.core.chance import Chance
from tossup.core.moves import check_move, count_of_moves
from tossup.opponents.contest import match

__all__ = ["Learner", "Uniform", "match"]


class Uniform:
    """Plays each of the 3 or 5 `moves` with equal chance. A `seed` makes it repeatable."""

    def __init__(self, seed: SupportsIndex | None = None, moves: SupportsIndex = 3) -> None:
        self._chance = Chance(seed)
        self._moves = count_of_moves(moves)

    def move(self) -> int:
        """Choose a move: 0 rock, 1 paper, 2 scissors, 3 lizard, 4 Spock."""
        return self._chance.roll(range(self._moves))

    def observe(self, mine: int, theirs: int) -> None:
        """Hear of a finished round. Raises ValueError for a move that the game lacks."""
        check_move(mine, self._moves)
        check_move(theirs, self._moves)


if TYPE_CHECKING:
    from tossup.opponents.learner import Learner
else:

    def __getattr__(name: str) -> type:
        # The learner needs NumPy, which a game against the uniform opponent should not wait for.
        if name != "Learner":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tossup.opponents.learner import Learner

        return Learner
