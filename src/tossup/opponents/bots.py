"""What counts as a bot."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol, SupportsIndex, TypeAlias

from tossup.core.chance import generator
from tossup.core.moves import check_move, count_of_moves

Move: TypeAlias = SupportsIndex | str


class HasMove(Protocol):
    """An object that plays. It may also have `observe(mine, theirs)`, to hear of each round."""

    def move(self) -> Move:
        """Return the move for the coming round."""


# A bot is a function of its own and the other side's earlier moves, an object with `move`, or
# something to call with no arguments that returns either a move or a bot.
Bot: TypeAlias = Callable[[list[int], list[int]], Move] | HasMove | Callable[[], object]


class Side(Protocol):
    """A bot as a match sees it: a `Contestant`, or a `FileSide`."""

    cause: str  # Why the bot has failed, or "" while it has not.

    def move(self) -> int: ...
    def observe(self, mine: int, theirs: int) -> None: ...


class Opponent(ABC):
    """The base class of `Uniform` and `Learner`. They see finished rounds and nothing else."""

    def __init__(self, seed: SupportsIndex | None, moves: SupportsIndex) -> None:
        self._moves = count_of_moves(moves)
        self._random = generator(seed)

    @abstractmethod
    def move(self) -> int:
        """Return the next move: 0 rock, 1 paper, 2 scissors, 3 lizard or 4 Spock."""

    def observe(self, mine: int, theirs: int) -> None:
        """Take note of a finished round. Raises ValueError for a move that the game lacks."""
        check_move(mine, self._moves)
        check_move(theirs, self._moves)


def reseed(opponent: Opponent, repeat: int) -> None:
    """Give a copy of an opponent other random numbers, fixed by its present ones and `repeat`."""
    opponent._random.seed(f"{opponent._random.random()} {repeat}")
