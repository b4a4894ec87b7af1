"""Two bots against each other."""

import operator
from collections import Counter
from typing import NamedTuple, Protocol, SupportsIndex

from tossup.core.house import count_of
from tossup.core.moves import check_move, count_of_moves, outcome

_MOST_ROUNDS = 10**12


class Bot(Protocol):
    """Anything that can play: it need not inherit from this."""

    def move(self) -> SupportsIndex:
        """Choose a move."""

    def observe(self, mine: int, theirs: int, /) -> object:
        """Take note of a finished round."""


class Result(NamedTuple):
    """How the rounds went for the first bot."""

    wins: int
    ties: int
    losses: int


def match(
    first: Bot, second: Bot, rounds: SupportsIndex | float = 1000, moves: SupportsIndex = 3
) -> Result:
    """Play two bots against each other, and count the wins, ties and losses of `first`.

    A bot is any object with `move()` and `observe(mine, theirs)`. Both move before either observes.
    Raises ValueError for an illegal move, naming the side and the round.
    """
    moves = count_of_moves(moves)
    outcomes: Counter[int] = Counter()
    for number in range(1, count_of("rounds", rounds, _MOST_ROUNDS) + 1):
        firsts = _legal(first.move(), moves, "first", number)
        seconds = _legal(second.move(), moves, "second", number)
        first.observe(firsts, seconds)
        second.observe(seconds, firsts)
        outcomes[outcome(firsts, seconds)] += 1
    return Result(wins=outcomes[1], ties=outcomes[0], losses=outcomes[-1])


def _legal(move: SupportsIndex, moves: int, side: str, number: int) -> int:
    try:
        check_move(move, moves)
        return operator.index(move)
    except (TypeError, ValueError) as error:
        raise ValueError(f"illegal move by the {side} bot in round {number}: {error}") from None
