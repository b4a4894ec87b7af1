"""The classes that a game extends if it has exact odds. Only their methods may import NumPy."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from tossup.analysis.odds import Moments, Odds
from tossup.core.played import Turn
from tossup.core.rules import Rules
from tossup.display.document import Chart, Document, Sheet, chart, decimal, fraction, percent

if TYPE_CHECKING:
    from tossup.analysis.simulation import Arrays
    from tossup.analysis.totals import TotalDistribution

MEAN, VARIANCE, MEAN_ROLLS, BEST = "Mean score", "Variance", "Mean rolls", "Best score"


@dataclass(frozen=True)
class Theory(ABC):
    """A game's exact odds when both sides play by chance.

    A game whose turns score only 1, 0 or -1 can extend `WinOrLoseTheory`, which needs less.
    """

    rules: Rules[Turn]

    @property
    @abstractmethod
    def odds(self) -> Odds:
        """The chances that a turn scores above, at and below zero.

        They can be slow to compute, so make this a `cached_property`.
        """

    @abstractmethod
    def moments(self) -> Moments:
        """Return the mean and variance of a turn's score, and its mean number of rolls.

        A turn is what the score file counts: one round, even in a best-of match. `stats` calls this
        for every set of rules that a player has used, so it must be quick.
        """

    @abstractmethod
    def distribution(self) -> tuple[Mapping[int, float], float]:
        """Return a pair: `{score: chance}` for one turn, best first, and the chance of the rest.

        The second figure is 0 unless there are too many low scores to list.
        """

    @abstractmethod
    def total_after(self, turns: int) -> TotalDistribution:
        """Return the distribution of the total score after this many turns."""

    @abstractmethod
    def arrays(self) -> Arrays:
        """Return the simulator's version of the rules. Import its module inside this method."""

    @abstractmethod
    def sections(self, chart_first: bool) -> list[Document]:
        """Return the tables and charts for `tossup odds`, usually starting with `self.sheet()`.

        `chart_first` asks for the chart at the top, as the full screen shows it.
        """

    def figures(self) -> dict[str, Fraction]:
        """Return any further exact figures, such as the mean score, under their labels."""
        return {}

    def data(self) -> dict[str, object]:
        """Return the JSON of `tossup odds`."""
        odds = self.odds
        return {"win": str(odds.win), "draw": str(odds.draw), "lose": str(odds.lose)}

    def chart(self, title: str, total: TotalDistribution) -> Chart:
        """Return a bar chart of a distribution."""
        return chart(title, total.at_least, range(total.best, total.span.stop, -total.step))

    def sheet(self, of: str = "") -> Sheet:
        """Return a table of the three chances and any further figures.

        Its title is "Exact odds of" and then `of`, which by default is one turn of this game.
        """
        odds = self.odds
        chances = zip(self.rules.scoring.outcomes, (odds.win, odds.draw, odds.lose), strict=True)
        rows = [(label, percent(chance), fraction(chance)) for label, chance in chances]
        rows += [(label, decimal(each), fraction(each)) for label, each in self.figures().items()]
        title = f"Exact odds of {of or f'one turn of {self.rules.label}'}"
        return Sheet(title, ["", "Decimal", "Exact"], "<><", rows)


@dataclass(frozen=True)
class WinOrLoseTheory(Theory):
    """The odds of a game whose turns score 1, 0 or -1, so that `odds` is the whole distribution."""

    def __post_init__(self) -> None:
        if self.rules.scoring.counts_points:
            raise TypeError(f"{self.rules.game} scores points, so its theory must extend Theory")

    def distribution(self) -> tuple[Mapping[int, float], float]:
        odds = self.odds
        chances = {1: odds.win, 0: odds.draw, -1: odds.lose}
        return {score: float(chance) for score, chance in chances.items() if chance}, 0

    def total_after(self, turns: int) -> TotalDistribution:
        from tossup.analysis.totals import TotalDistribution, won_or_lost  # Loads NumPy.

        return TotalDistribution(won_or_lost(self.odds), turns)
