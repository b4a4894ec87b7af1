"""Dice games and rock-paper-scissors for the terminal, with their exact odds.

`odds`, `odds_after` and `score` apply the rules; `sample` and `simulate` roll turns. The games are
"doubles", "triples", "evens", "duel" and "rps". `tossup.opponents` has bots and their contests.
"""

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
__version__ = "3.5.0"

TYPE_CHECKING = False  # Not imported from `typing`, which would slow every bot's process.
if TYPE_CHECKING:
    from tossup import opponents as opponents
    from tossup.analysis.odds import Odds
    from tossup.analysis.simulation import Simulation
    from tossup.analysis.totals import OddsAfter
    from tossup.api import DuelOdds, StreakOdds, odds, odds_after, sample, score, simulate
else:

    def __getattr__(name: str) -> object:
        # Import each public name on first use, so that a game starts without NumPy or the bots.
        if name == "opponents":
            import tossup.opponents

            return tossup.opponents
        if name in __all__:
            import tossup.api

            return getattr(tossup.api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "opponents"]
