"""The moves of rock, paper, scissors, lizard and Spock, and what beats what."""

from __future__ import annotations

import operator

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from typing import SupportsIndex

ROCK, PAPER, SCISSORS, LIZARD, SPOCK = range(5)
MOVE_WORDS = ("rock", "paper", "scissors", "lizard", "spock")
MOVE_LETTERS = "rpslk"
# The ways to write each move, as in ("0", "r", "rock").
MOVE_SPELLINGS = [(str(move), MOVE_LETTERS[move], MOVE_WORDS[move]) for move in range(5)]
MOVE_OF_WORD = {word: move for move, words in enumerate(MOVE_SPELLINGS) for word in words}

_CIRCLE = (ROCK, PAPER, SCISSORS, SPOCK, LIZARD)


def circle(moves: int) -> tuple[int, ...]:
    """Return the 3 or 5 moves in a circle, where each beats the move before it.

    With five moves, each also beats the move three places before it.
    """
    return tuple(move for move in _CIRCLE if move < moves)


def outcome(move: int, other: int) -> int:
    """Return 1 if `move` beats `other`, -1 if it loses, and 0 for a tie."""
    steps_ahead = (_CIRCLE.index(move) - _CIRCLE.index(other)) % len(_CIRCLE)
    if steps_ahead == 0:
        return 0
    return 1 if steps_ahead % 2 else -1


def count_of_moves(moves: SupportsIndex) -> int:
    """Return `moves` as a plain int. Raises ValueError unless it is the integer 3 or 5."""
    if not hasattr(moves, "__index__") or moves not in (3, 5):
        raise ValueError(f"moves must be 3 or 5, not {moves!r}")
    return int(moves)


def check_move(move: object, moves: int) -> int:
    """Return `move` as a plain int. Raises ValueError unless it is from 0 to `moves` - 1."""
    if not hasattr(move, "__index__") or isinstance(move, bool) or move not in range(moves):
        raise ValueError(f"a move is an integer from 0 to {moves - 1}, not {move!r}")
    return operator.index(move)
