"""Dice games and rock-paper-scissors for the terminal. docs/python.md lists the public names."""

from typing import TYPE_CHECKING

__all__ = [
    "DuelOdds",
    "Odds",
    "OddsAfter",
    "Simulation",
    "StreakOdds",
    "__version__",
    "odds",
    "odds_after",
    "sample",
    "score",
    "simulate",
]
__version__ = "1.1.0"

if TYPE_CHECKING:
    from tossup.analysis import Odds
    from tossup.analysis.simulation import Simulation
    from tossup.analysis.totals import OddsAfter
    from tossup.api import odds, odds_after, sample, score, simulate
    from tossup.games.duel.odds import DuelOdds
    from tossup.games.streaks.odds import StreakOdds
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tossup import api  # Loads NumPy, which a game should not wait for.

        return getattr(api, name)
