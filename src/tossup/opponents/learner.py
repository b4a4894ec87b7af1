"""The opponent that learns. It forecasts the player's move, and plays the best reply.

It keeps a "bank" of its expected winnings. When the bank runs low it plays at random more often, so
that nobody can exploit it for long. docs/learner.md has the details.
"""

from typing import SupportsIndex

import numpy as np

from tossup.core.moves import outcome
from tossup.opponents.bots import Opponent
from tossup.opponents.mixer import Blend
from tossup.opponents.predictors import PREDICTORS, History
from tossup.opponents.priors import PRIORS

# The bank starts at _STAKE, and each round adds _INCOME plus the expected result, from -1 to 1.
# It never goes below zero, so in n rounds the expected loss is at most _STAKE + n * _INCOME.
_STAKE = 6.0
_INCOME = 0.003
# A reply whose expected gain is this close to the best counts as equally good. That varies the
# play, and keeps rounding errors from deciding a move.
_NEAR_TIE = 0.02


class Learner(Opponent):
    """An opponent that finds the patterns in a player's moves, and exploits them.

    `moves` is 3, or 5 for lizard and Spock. The same `seed` and rounds give the same moves.
    """

    def __init__(self, seed: SupportsIndex | None = None, moves: SupportsIndex = 3) -> None:
        super().__init__(seed, moves)
        self._history = History(PREDICTORS, self._moves)
        self._blend = Blend(np.ravel(PRIORS))
        self._bank = _STAKE
        self._choice: int | None = None
        self._begin_round()

    def move(self) -> int:
        """Choose a move for the coming round. It stays the same until `observe` is called."""
        if self._choice is None:
            self._safe = self._random.random() >= self._boldness
            options = range(self._moves) if self._safe else self._best_replies
            self._choice = options[int(self._random.random() * len(options))]
        return self._choice

    def forecast(self) -> tuple[float, ...]:
        """Return the chance of each of the other player's next moves. Asking changes nothing."""
        return self._forecast

    def observe(self, mine: int, theirs: int) -> None:
        """Learn from a finished round, whether or not `mine` came from `move`.

        Raises ValueError for a move that the game lacks.
        """
        super().observe(mine, theirs)
        # If `move` was not called, this round is only training, and the bank stays as it is.
        if self._choice is not None:
            self._bank += _INCOME + expected_outcome(strategy(self), theirs)
        self._blend.learn(theirs)
        self._history.record(mine, theirs)
        self._begin_round()

    def _begin_round(self) -> None:
        chances = self._blend.forecast(self._history.evidence())
        self._forecast: tuple[float, ...] = tuple(chances.tolist())
        gains = (self._history.payoffs @ chances).tolist()
        good_enough = max(gains) - _NEAR_TIE
        self._best_replies = [move for move, gain in enumerate(gains) if gain > good_enough]
        # The chance of playing a best reply instead of a random move. A round's expected loss is
        # at most this chance, which is never more than the bank.
        self._boldness = min(1.0, self._bank / _STAKE)
        self._choice = None
        self._safe = False


def plays_safe(learner: Learner) -> bool:
    """Return whether the move that the learner has chosen for this round is a random one."""
    return learner._safe


def strategy(learner: Learner) -> list[float]:
    """Return the chance with which `move` picks each move in the coming round."""
    chances = [(1 - learner._boldness) / learner._moves] * learner._moves
    for reply in learner._best_replies:
        chances[reply] += learner._boldness / len(learner._best_replies)
    return chances


def expected_outcome(chances: list[float], theirs: int) -> float:
    """Return the mean result, from -1 to 1, of playing with these `chances` against `theirs`."""
    return sum(chance * outcome(mine, theirs) for mine, chance in enumerate(chances))
