"""Sums over any game's odds and arrays, which this layer is handed. Public through `tossup`."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tossup.core.played import Tally

FEWEST_TURNS_FOR_LUCK = 30
_NOTABLE_STANDARD_ERRORS = 2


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


def luck(moments: Moments, tally: Tally) -> str | None:
    """Call a player's results "lucky", "unlucky" or "ordinary", or None after too few turns."""
    if tally.turns < FEWEST_TURNS_FOR_LUCK:
        return None
    surplus = tally.score - moments.mean * tally.turns
    if abs(surplus) < _NOTABLE_STANDARD_ERRORS * math.sqrt(moments.variance * tally.turns):
        return "ordinary"
    return "lucky" if surplus > 0 else "unlucky"


def chance_of_leading(odds: Odds, turns: int) -> float:
    """Give the chance of more wins than losses. `totals` would too, but waits for NumPy."""
    win, draw, lose = float(odds.win), float(odds.draw), float(odds.lose)
    chance = 0.0
    for wins in range(turns + 1):
        for losses in range(min(wins, turns - wins + 1)):
            orders = math.comb(turns, wins) * math.comb(turns - wins, losses)
            chance += orders * win**wins * lose**losses * draw ** (turns - wins - losses)
    return chance
