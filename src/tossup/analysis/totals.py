"""The total after many turns, computed from one turn's generating function. See docs/odds.md.

A turn's shortfall is the best score minus its score, and G(z) is the mean of z ** shortfall.
The chance that n turns fall short by k in all is then the coefficient of z ** k in G(z) ** n.
G has a closed form, so no tail is cut off.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tossup.analysis import Odds

Complexes = NDArray[np.complex128]

_ERROR = 1e-9
_POINTS_AT_ONCE = 2**13  # Few enough to stay in the processor's cache.
_MOST_WAVES = 2**16


@dataclass(frozen=True)
class OddsAfter:
    """The chances that the total after `turns` turns is above, at or below zero.

    `mean` and `deviation` are that total's mean and standard deviation.
    """

    turns: int
    ahead: float
    level: float
    behind: float
    mean: float
    deviation: float


class OneTurn(NamedTuple):
    """What a total is computed from. `step` leads from one score that can occur to the next."""

    best: int
    mean: Fraction
    variance: Fraction
    generating: Callable[[Complexes], Complexes]
    step: int = 1


def won_or_lost(odds: Odds) -> OneTurn:
    """Describe a turn that scores 1, 0 or -1."""
    mean = odds.win - odds.lose
    generating = np.poly1d([float(odds.lose), float(odds.draw), float(odds.win)])
    return OneTurn(1, mean, odds.win + odds.lose - mean**2, generating, 1 if odds.draw else 2)


class Total:
    """The sum of the scores of so many turns."""

    def __init__(self, turn: OneTurn, turns: int) -> None:
        self.turns, self.step, self._one_turn = turns, turn.step, turn.generating
        self.best = turn.best * turns
        self.mean = float(turn.mean * turns)
        self.deviation = math.sqrt(turn.variance * turns)

    def odds(self) -> OddsAfter:
        """Set the total against zero."""
        ahead, level = self._above_and_at(0)
        behind = _tidy(1 - ahead - level)
        return OddsAfter(self.turns, ahead, level, behind, self.mean, self.deviation)

    def below(self, total: int) -> float:
        """Give the chance of a lower total than this one."""
        return _tidy(1 - self._above_and_at(total - 1)[0])

    def _above_and_at(self, total: int) -> tuple[float, float]:
        # Cauchy's formula finds coefficient k as an average round a circle. With 2k points, only
        # coefficients 3k, 5k... leak in, and the radius shrinks them by the factor _ERROR.
        k = self.best - total
        z = _ERROR ** (0.5 / k) * np.exp(1j * np.pi * np.arange(k + 1) / k)
        weights = np.resize([1.0, -1.0], k + 1) / (k * math.sqrt(_ERROR))
        # The lower half of the circle mirrors the upper, and shares its ends.
        weights[[0, -1]] /= 2
        values = self._generating(z)
        # Multiplying by z + z² + ... adds up all the smaller shortfalls.
        return _tidy(weights @ (values * z / (1 - z)).real), _tidy(weights @ values.real)

    def outline(self) -> tuple[Callable[[int], float], range]:
        """Give a quick function for the chance of a total or more, and the totals that it takes.

        It is a Fourier series over all but the far tails, good for a chart's two decimals.
        """
        highest = min(self.best, math.ceil(self.mean + 8 * self.deviation))
        period = (highest - math.floor(self.mean - 20 * self.deviation)) | 1
        angles = 2j * np.pi * np.arange(1, min(period // 2, _MOST_WAVES) + 1) / period
        waves = self._generating(np.exp(angles)) / (1 - np.exp(-angles))
        start = np.exp(angles * (highest - self.best))

        def at_least(total: int) -> float:
            count = max(0, highest - total + 1)
            ripple = (waves * start * (1 - np.exp(-angles * count))).real.sum()
            return _tidy((count + 2 * ripple) / period)

        return at_least, range(self.best, highest - period, -self.step)

    def _generating(self, z: Complexes) -> Complexes:
        pieces = np.array_split(z, len(z) // _POINTS_AT_ONCE + 1)
        return np.concatenate([self._one_turn(piece) for piece in pieces]) ** self.turns


def _tidy(chance: float) -> float:
    """Round off the digits that are only error."""
    return round(min(1.0, max(0.0, float(chance))), 8)
