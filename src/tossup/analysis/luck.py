"""Judge whether a player has been lucky."""

import math
from typing import Literal

from tossup.analysis.odds import Moments
from tossup.core.played import Tally

FEWEST_TURNS_FOR_LUCK = 30
_NOTABLE_STANDARD_ERRORS = 2

Luck = Literal["lucky", "unlucky", "ordinary"]


def luck(moments: Moments, tally: Tally) -> Luck | None:
    """Return whether results are "lucky", "unlucky" or "ordinary", or None after too few turns."""
    if tally.turns < FEWEST_TURNS_FOR_LUCK:
        return None
    surplus = tally.score - moments.mean * tally.turns
    if abs(surplus) < _NOTABLE_STANDARD_ERRORS * math.sqrt(moments.variance * tally.turns):
        return "ordinary"
    return "lucky" if surplus > 0 else "unlucky"
