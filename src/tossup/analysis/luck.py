"""How a player's average compares with the exact expectation."""

import math
from typing import NamedTuple

from tossup.analysis.exact import odds_under
from tossup.analysis.streak_moments import moments
from tossup.games import Rules
from tossup.games.rps import RpsRules
from tossup.games.streaks import StreakRules
from tossup.games.tally import Tally

FEWEST_TURNS = 30
NOTABLE_STANDARD_ERRORS = 2


class Luck(NamedTuple):
    """The verdict is "lucky", "unlucky" or "ordinary", or None after too few turns."""

    expected: float
    verdict: str | None


def luck(rules: Rules, tally: Tally) -> Luck | None:
    """Judge a player's results. Against the learner they are not down to luck: that gives None."""
    if isinstance(rules, RpsRules):
        if rules.opponent != "random":
            return None
        rules = rules._replace(best_of=None)  # The tally counts rounds, not matches.
    if isinstance(rules, StreakRules):
        mean, variance, _ = moments(rules)
    else:
        odds = odds_under(rules)
        mean = odds.win - odds.lose
        variance = odds.win + odds.lose - mean**2
    if tally.turns < FEWEST_TURNS:
        return Luck(float(mean), None)
    surplus = tally.score - mean * tally.turns
    if abs(surplus) < NOTABLE_STANDARD_ERRORS * math.sqrt(variance * tally.turns):
        return Luck(float(mean), "ordinary")
    return Luck(float(mean), "lucky" if surplus > 0 else "unlucky")
