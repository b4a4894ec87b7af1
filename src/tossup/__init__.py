"""Dice games and rock-paper-scissors for the terminal. docs/python.md lists the public names."""

from typing import TYPE_CHECKING

__all__ = ["DuelOdds", "Odds", "Simulation", "StreakOdds", "__version__", "odds", "simulate"]
__version__ = "1.0.0"

if TYPE_CHECKING:
    from tossup.analysis.exact import DuelOdds, Odds, StreakOdds, odds
    from tossup.analysis.simulation import Simulation, simulate
else:

    def __getattr__(name: str) -> object:
        # Loaded on use, so that a game does not wait for fractions or NumPy.
        if name in ("Simulation", "simulate"):
            from tossup.analysis import simulation as home
        elif name in __all__:
            from tossup.analysis import exact as home
        else:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(home, name)
