"""The exact odds of the duel."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import TYPE_CHECKING

from tossup.analysis.odds import Moments, Odds
from tossup.display.document import Chart, Document, Sheet, bar, chart, fraction, percent
from tossup.engine.theory import WinOrLoseTheory
from tossup.games.duel.rules import DuelRules

if TYPE_CHECKING:
    from tossup.analysis.simulation import Arrays

_MOST_ROWS = 21
_LONGEST_BAR = 20


@dataclass(frozen=True)
class DuelOdds(Odds):
    """The odds of a duel. `rounds_won[k]` is the chance that the user wins exactly k rounds."""

    rounds_won: tuple[Fraction, ...]


@dataclass(frozen=True)
class DuelTheory(WinOrLoseTheory):
    rules: DuelRules

    @cached_property
    def odds(self) -> DuelOdds:
        rounds, (decisive, tied) = self.rules.rounds, _weights(self.rules)
        one = (2 * decisive + tied) ** rounds
        rounds_won = tuple(
            Fraction(comb(rounds, won) * decisive**won * (decisive + tied) ** (rounds - won), one)
            for won in range(rounds + 1)
        )
        draw = _draw(self.rules)
        return DuelOdds((1 - draw) / 2, draw, (1 - draw) / 2, rounds_won)

    def moments(self) -> Moments:
        # A duel is fair, and scores 1 or -1 unless it is drawn.
        return Moments(Fraction(0), 1 - _draw(self.rules), Fraction(2 * self.rules.rounds))

    def arrays(self) -> Arrays:
        from tossup.games.duel.arrays import DuelArrays  # Loads NumPy.

        return DuelArrays(self.rules)

    def sections(self, chart_first: bool) -> list[Document]:
        return [[self.sheet()], [_rounds_won(self.odds.rounds_won)]]

    def data(self) -> dict[str, object]:
        return super().data() | {"rounds_won": [str(chance) for chance in self.odds.rounds_won]}


def _rounds_won(chances: tuple[Fraction, ...]) -> Sheet | Chart:
    title = "Rounds that you win"
    if len(chances) > _MOST_ROWS:
        floats, most_first = list(map(float, chances)), range(len(chances))[::-1]
        return chart(title, lambda least: sum(floats[least:]), most_first, is_score=False)
    scale = _LONGEST_BAR / float(max(chances))
    rows = [
        (won, percent(chance), fraction(chance), bar(chance * scale))
        for won, chance in enumerate(chances)
    ]
    return Sheet(title, ["Rounds", "Chance", "Exact", ""], ">><<", rows)


def _weights(rules: DuelRules) -> tuple[int, int]:
    """Return the relative chances that one given side wins a round, and that nobody does."""
    return (1, 0) if rules.ties == "coin" else (len(rules.die) - 1, 2)


def _draw(rules: DuelRules) -> Fraction:
    """Return the chance that a duel is drawn.

    That is the chance that each side wins 0 rounds, or 1, or 2..., while all the other rounds are
    tied.
    """
    rounds, (decisive, tied) = rules.rounds, _weights(rules)
    level, orders, wins = 0, 1, 1
    for each in range(rounds // 2 + 1):
        ties = rounds - 2 * each
        level += orders * wins * tied**ties
        # Each term is worked out from the one before. They have thousands of digits, so computing
        # each afresh would be slow.
        orders = orders * ties * (ties - 1) // (each + 1) ** 2
        wins *= decisive**2
    return Fraction(level, (2 * decisive + tied) ** rounds)
