"""The exact odds of rock, paper, scissors against the random opponent."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import comb
from typing import TYPE_CHECKING

from tossup.analysis.odds import Moments, Odds
from tossup.core.moves import outcome
from tossup.display.document import Document
from tossup.engine.theory import WinOrLoseTheory
from tossup.games.rps.rules import USUAL_MATCH, RpsRules

if TYPE_CHECKING:
    from tossup.analysis.simulation import Arrays


@dataclass(frozen=True)
class RpsTheory(WinOrLoseTheory):
    """A turn is a round or, with `best_of`, a match."""

    rules: RpsRules

    @cached_property
    def odds(self) -> Odds:
        results = Counter(outcome(*pair) for pair in product(self.rules.die, repeat=2))
        if self.rules.best_of is None:
            return Odds(*(Fraction(results[score], results.total()) for score in (1, 0, -1)))
        # Count as if all `best_of` decisive rounds were played, even after one side has enough
        # wins. The winner is the same, and the sum is a simple binomial one.
        rounds, wins, losses = self.rules.best_of, results[1], results[-1]
        ways = sum(
            comb(rounds, won) * wins**won * losses ** (rounds - won)
            for won in range(rounds // 2 + 1, rounds + 1)
        )
        win = Fraction(ways, (wins + losses) ** rounds)
        return Odds(win, Fraction(0), 1 - win)

    def moments(self) -> Moments:
        round_ = self._best_of(None).odds  # Saved scores count rounds, even in matches.
        return Moments(Fraction(0), round_.win + round_.lose, Fraction(2))

    def arrays(self) -> Arrays:
        from tossup.games.rps.arrays import RpsArrays  # Loads NumPy.

        return RpsArrays(self.rules)

    def sections(self, chart_first: bool) -> list[Document]:
        rounds, against = self.rules.best_of or USUAL_MATCH, "against the random opponent"
        return [
            [self._best_of(None).sheet(of=f"one round {against}")],
            [self._best_of(rounds).sheet(of=f"a best-of-{rounds} match {against}")],
        ]

    def _best_of(self, rounds: int | None) -> RpsTheory:
        return RpsTheory(replace(self.rules, best_of=rounds))
