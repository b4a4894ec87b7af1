"""The total after many turns, computed from one turn's generating function. See docs/odds.md.

A turn's shortfall is the best score minus its score, and G(z) is the mean of z ** shortfall.
The chance that n turns fall short by k in all is then the coefficient of z ** k in G(z) ** n.
G has a closed form, so no tail is cut off.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray

from tossup.analysis.odds import Odds

Complexes = NDArray[np.complex128]
Floats = NDArray[np.float64]

_ERROR = 1e-9
_PLACES = 8  # The decimal places of a chance that are not numerical error.
_POINTS_AT_ONCE = 2**13  # Few enough to stay in the processor's cache.
_MOST_WAVES = 2**16
_NEAR_THE_BEST = 2**15  # For a total further than this below the best, a Fourier series is used.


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
    _total: "TotalDistribution" = field(repr=False, compare=False)

    @overload
    def at_most(self, total: Iterable[Any]) -> Floats: ...
    @overload
    def at_most(self, total: SupportsIndex | float) -> float: ...
    def at_most(self, total: Any) -> Floats | float:
        """Return the chance that the total is `total` or less, right to 1e-6.

        For several totals, such as a list or a Series, return an array with the chance of each.
        """
        if isinstance(total, Iterable) and not hasattr(total, "__array__"):
            total = list(total)  # NumPy would take a set or a generator for one total.
        # Clipping first lets through integers that are too large for a float.
        totals = np.asarray(np.clip(np.asarray(total), -1e18, 1e18), dtype=np.float64)
        chances = self._total.at_most(totals)
        return chances if chances.ndim else float(chances)


class OneTurn(NamedTuple):
    """What `TotalDistribution` needs to know about one turn.

    `generating` is the turn's generating function: G at the top of this file. `step` is the gap
    between possible scores: 2 if a turn can only score 1 or -1.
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
        # Even for one turn, the chance of a total below this is under 1e-7.
        self._lowest = math.floor(self.mean - 17 * self.deviation)

    def odds(self) -> OddsAfter:
        """Return the chances that the total is above, at and below zero."""
        ahead, level = self._ahead_and_level()
        behind = _tidy(1 - ahead - level)
        return OddsAfter(self.turns, ahead, level, behind, self.mean, self.deviation, self)

    def at_most(self, totals: Floats) -> Floats:
        """Return the chance of each total or less, by looking it up in one of two tables."""
        totals, near_the_best = np.floor(totals), self._chances_near_the_best
        shortfalls = self.best - totals
        chances = np.interp(shortfalls, np.arange(len(near_the_best)), near_the_best, right=0)
        is_far = (shortfalls >= len(near_the_best)) & (totals >= self._lowest)
        if is_far.any():
            chances = np.where(is_far, 1 - np.interp(totals + 1, *self._fourier_table), chances)
        return np.asarray(np.clip(chances, 0, 1).round(_PLACES))

    @cached_property
    def _chances_near_the_best(self) -> Floats:
        """Item k is the chance that the total falls short of the best by k or more."""
        # `_ahead_and_level` finds the chance of one shortfall from points on a circle. Here an FFT
        # does the same for every shortfall at once.
        size = max(min(self.best - self._lowest, _NEAR_THE_BEST), self.best // self.turns)
        radius, k = _ERROR ** (0.5 / size), np.arange(size + 1)
        values = self._generating(radius * np.exp(-1j * np.pi * k / size))
        exactly_k = np.fft.irfft(values)[:size] / radius ** k[:size]
        at_least_k: Floats = 1 - np.concatenate([[0], exactly_k.cumsum()])
        return at_least_k

    def _ahead_and_level(self) -> tuple[float, float]:
        """Return the chances that the total is above zero, and that it is zero."""
        # The total is zero when the shortfall k equals the best total. To find the chance of that,
        # average G(z) ** n / z ** k over 2k evenly spaced points z on a circle around zero. The
        # chances of most other shortfalls cancel out. Those of 3k, 5k... remain, but the radius is
        # chosen so that they add at most _ERROR. (This is Cauchy's integral formula.)
        k = self.best
        z = _ERROR ** (0.5 / k) * np.exp(1j * np.pi * np.arange(k + 1) / k)
        weights = np.resize([1.0, -1.0], k + 1) / (k * math.sqrt(_ERROR))
        # The lower half of the circle mirrors the upper, and shares its ends.
        weights[[0, -1]] /= 2
        values = self._generating(z)
        # Multiplying by z + z² + ... adds up all the smaller shortfalls.
        return _tidy(weights @ (values * z / (1 - z)).real), _tidy(weights @ values.real)

    @cached_property
    def span(self) -> range:
        """The totals that have any real chance, from the highest down, and a margin above them."""
        highest = math.ceil(min(self.best + self.deviation, self.mean + 8 * self.deviation))
        odd_length = (highest - math.floor(self.mean - 20 * self.deviation)) | 1
        return range(highest, highest - odd_length, -1)

    @cached_property
    def _fourier_table(self) -> tuple[Floats, Floats]:
        """Evenly spaced totals across the `span`, lowest first, and the chance of each or more."""
        period = len(self.span)
        angles = 2j * np.pi * np.arange(1, min(period // 2, _MOST_WAVES) + 1) / period
        start = np.exp(angles * (self.span[0] - self.best))
        waves = start * self._generating(np.exp(angles)) / (1 - np.exp(-angles))
        # The series adds up the chances of the top `count` totals. An FFT sums it for every count.
        points = min(period, 4 * _MOST_WAVES)
        ripples = (waves.sum() - np.fft.fft(np.append(0, waves), points)).real
        counts = np.linspace(0, period, points + 1)
        chances = (counts + 2 * np.append(ripples, 0)) / period
        return (self.span[0] + 1 - counts)[::-1], chances[::-1]

    def at_least(self, total: int) -> float:
        """Return the chance of `total` or more, from a Fourier series.

        Near the best total this can be off by 1e-5, which is good enough for a chart.
        """
        return _tidy(np.interp(total, *self._fourier_table))

    def _generating(self, z: Complexes) -> Complexes:
        pieces = np.array_split(z, len(z) // _POINTS_AT_ONCE + 1)
        return np.concatenate([self._one_turn(piece) for piece in pieces]) ** self.turns


def _tidy(chance: float) -> float:
    """Keep a chance between 0 and 1, and round off the digits that are only numerical error."""
    return round(min(1.0, max(0.0, float(chance))), _PLACES)
