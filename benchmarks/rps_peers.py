"""What the rock, paper, scissors benchmarks share: the learner's peers, and standard errors."""

import ctypes
import math
import random
import statistics
from collections.abc import Sequence

import pyspiel

from tossup.core.moves import outcome

THROWS = 1000
BOT_NAMES = sorted(pyspiel.roshambo_bot_names())
_GAME = pyspiel.load_game(f"repeated_game(stage_game=matrix_rps(),num_repetitions={THROWS})")
_LIBC = ctypes.CDLL(None)


def seed_bots(seed: int) -> None:
    """Seed the C library's generator, which all the competition bots draw from."""
    _LIBC.srandom(ctypes.c_uint(seed))


class Bot:
    """A RoShamBo competition bot behind the learner's two methods, for up to 1,000 throws.

    The bot reads both players' moves from the game state, so it takes whatever `observe` is given
    as its own move. It must be asked for exactly one move a round.
    """

    def __init__(self, name: str) -> None:
        self._bot = pyspiel.make_roshambo_bot(1, name, THROWS)
        self._state = _GAME.new_initial_state()

    def move(self) -> int:
        return self._bot.step(self._state)

    def observe(self, mine: int, theirs: int) -> None:
        self._state.apply_actions([theirs, mine])


class Markov:
    """Counts what follows each of the other player's moves, and plays the best reply to that."""

    def __init__(self, seed: int, moves: int = 3) -> None:
        self._random = random.Random(seed)
        self._moves = range(moves)
        self._counts = {last: [0] * moves for last in (None, *self._moves)}
        self._last: int | None = None

    def move(self) -> int:
        counts = self._counts[self._last]
        gains = [
            sum(count * outcome(mine, theirs) for theirs, count in enumerate(counts))
            for mine in self._moves
        ]
        best = [move for move in self._moves if gains[move] == max(gains)]
        return best[int(self._random.random() * len(best))]

    def observe(self, mine: int, theirs: int) -> None:
        self._counts[self._last][theirs] += 1
        self._last = theirs


def standard_error(values: Sequence[float]) -> float:
    return statistics.stdev(map(float, values)) / math.sqrt(len(values))


def mean_and_error(values: Sequence[float]) -> str:
    return f"{statistics.fmean(values):.1f} ± {standard_error(values):.1f}"
