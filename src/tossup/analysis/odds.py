"""The figures that describe one turn of any game."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple


@dataclass(frozen=True)
class Odds:
    """The chances that the player wins, draws and loses a turn."""

    win: Fraction
    draw: Fraction
    lose: Fraction


class Moments(NamedTuple):
    """A turn's mean score, the variance of that score, and its mean number of rolls."""

    mean: Fraction
    variance: Fraction
    mean_rolls: Fraction


def chance_of_leading(odds: Odds, turns: int) -> float:
    """Return the chance of more wins than losses after `turns` turns.

    `TotalDistribution` could compute this too, but it needs NumPy, which is slow to import.
    """
    win, draw, lose = float(odds.win), float(odds.draw), float(odds.lose)
    chance = 0.0
    for wins in range(turns + 1):
        for losses in range(min(wins, turns - wins + 1)):
            orders = math.comb(turns, wins) * math.comb(turns - wins, losses)
            chance += orders * win**wins * lose**losses * draw ** (turns - wins - losses)
    return chance
