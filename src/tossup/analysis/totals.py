"""The total after many turns, computed from one turn's generating function. See docs/odds.md.

A turn's shortfall is the best score minus its score, and G(z) is the mean of z ** shortfall.
The chance that n turns fall short by k in all is then the coefficient of z ** k in G(z) ** n.
G has a closed form, so no tail is cut off.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tossup.analysis.odds import Odds
from tossup.core.house import as_builtin

Complexes = NDArray[np.complex128]

_ERROR = 1e-9
_POINTS_AT_ONCE = 2**13  # Few enough to stay in the processor's cache.
_MOST_WAVES = 2**16
_NEAR_THE_BEST = 2**15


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

    # `_total` is kept in a slot, so that `vars` and `asdict` return only the six figures above.
    __slots__ = ("__dict__", "__weakref__", "_total")
    _total: ClassVar["TotalDistribution"]

    def at_most(self, total: SupportsIndex | float) -> float:
        """Return the chance that the total is `total` or less, right to 1e-6."""
        return self._total.at_most(as_builtin(total))

    def __reduce__(self) -> tuple[object, ...]:
        return TotalDistribution.odds, (self._total,)


class OneTurn(NamedTuple):
    """What `TotalDistribution` needs to know about one turn.

    `generating` is the function G. `step` is the gap between possible scores: 2 if a turn can only
    score 1 or -1.
    """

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


class TotalDistribution:
    """The probability distribution of the total score after a number of turns."""

    def __init__(self, turn: OneTurn, turns: int) -> None:
        self.turns, self.step, self._one_turn = turns, turn.step, turn.generating
        self.best = turn.best * turns
        self.mean = float(turn.mean * turns)
        self.deviation = math.sqrt(turn.variance * turns)

    def odds(self) -> OddsAfter:
        """Return the chances that the total is above, at and below zero."""
        ahead, level = self._above_and_at(0)
        behind = _tidy(1 - ahead - level)
        odds = OddsAfter(self.turns, ahead, level, behind, self.mean, self.deviation)
        object.__setattr__(odds, "_total", self)
        return odds

    def at_most(self, total: float) -> float:
        if total >= self.best:
            return 1.0
        if total < self.mean - 17 * self.deviation:  # Even one turn's tail is below 1e-7 there.
            return 0.0
        total = math.floor(total)
        # The circle needs a point for each step down from the best. The series is good further off.
        is_near = self.best - total <= _NEAR_THE_BEST
        return _tidy(1 - (self._above_and_at(total)[0] if is_near else self.at_least(total + 1)))

    def _above_and_at(self, total: int) -> tuple[float, float]:
        """Return the chances that the total is above `total`, and that it equals it."""
        # Cauchy's formula finds coefficient k as an average round a circle. With 2k points, only
        # coefficients 3k, 5k... leak in, and the radius shrinks them by the factor _ERROR.
        # A small k would make the circle so tiny that powers overflow, so shift the coefficients.
        shift = max(0, self.best // self.turns - (self.best - total))
        k = self.best - total + shift
        z = _ERROR ** (0.5 / k) * np.exp(1j * np.pi * np.arange(k + 1) / k)
        weights = np.resize([1.0, -1.0], k + 1) / (k * math.sqrt(_ERROR))
        # The lower half of the circle mirrors the upper, and shares its ends.
        weights[[0, -1]] /= 2
        values = self._generating(z) * z**shift
        # Multiplying by z + z² + ... adds up all the smaller shortfalls.
        return _tidy(weights @ (values * z / (1 - z)).real), _tidy(weights @ values.real)

    @cached_property
    def span(self) -> range:
        """The totals that have any real chance, from the highest down, and a margin above them."""
        highest = math.ceil(min(self.best + self.deviation, self.mean + 8 * self.deviation))
        odd_length = (highest - math.floor(self.mean - 20 * self.deviation)) | 1
        return range(highest, highest - odd_length, -1)

    @cached_property
    def _waves(self) -> tuple[Complexes, Complexes]:
        period = len(self.span)
        angles = 2j * np.pi * np.arange(1, min(period // 2, _MOST_WAVES) + 1) / period
        start = np.exp(angles * (self.span[0] - self.best))
        return angles, start * self._generating(np.exp(angles)) / (1 - np.exp(-angles))

    def at_least(self, total: int) -> float:
        """Return the chance of `total` or more, from a Fourier series.

        Near the best total this can be off by 1e-5, which is good enough for a chart.
        """
        count, (angles, waves) = max(0, self.span[0] - total + 1), self._waves
        ripple = (waves * (1 - np.exp(-angles * count))).real.sum()
        return _tidy((count + 2 * ripple) / len(self.span))

    def _generating(self, z: Complexes) -> Complexes:
        pieces = np.array_split(z, len(z) // _POINTS_AT_ONCE + 1)
        return np.concatenate([self._one_turn(piece) for piece in pieces]) ** self.turns


def _tidy(chance: float) -> float:
    """Keep a chance between 0 and 1, and round off the digits that are only numerical error."""
    return round(min(1.0, max(0.0, float(chance))), 8)
