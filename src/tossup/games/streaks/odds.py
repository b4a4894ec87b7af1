"""The exact odds of doubles, triples and evens. docs/odds.md derives the means."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from types import MappingProxyType
from typing import TYPE_CHECKING

from tossup.analysis import Moments, Odds
from tossup.display.document import Document
from tossup.engine.game import BEST, MEAN, MEAN_ROLLS, VARIANCE, Theory
from tossup.games.streaks import scores
from tossup.games.streaks.rules import Evens, StreakRules

if TYPE_CHECKING:
    from tossup.analysis.simulation import Arrays
    from tossup.analysis.totals import Total

TAIL_ONE_IN = 1_000_000
MOST_SCORES = 20_000


@dataclass(frozen=True)
class StreakOdds(Odds):
    """The odds of a turn of doubles, triples or evens. A win is a score above zero."""

    mean: Fraction
    variance: Fraction
    mean_rolls: Fraction
    best: int
    _rules: StreakRules = field(repr=False)

    @property
    def distribution(self) -> Mapping[int, float]:
        """The chance of each score, from the best down until `tail` is small or 20,000 are in."""
        return MappingProxyType(self._listing[0])

    @property
    def tail(self) -> float:
        """The chance of a score below those in `distribution`."""
        return self._listing[1]

    @cached_property
    def _listing(self) -> tuple[dict[int, float], float]:
        # Exact weights would grow by a digit or two with every score. These round off far below
        # a float's last bit.
        left = one = 2**128
        listed = {}
        for score, weight in scores.descending(self._rules, one):
            if weight:
                listed[score] = weight / one
                left -= weight
            if left * TAIL_ONE_IN < one or len(listed) == MOST_SCORES:
                break
        return listed, left / one


@dataclass(frozen=True)
class StreakTheory(Theory):
    rules: StreakRules

    @cached_property
    def odds(self) -> StreakOdds:
        rules, best = self.rules, scores.best_score(self.rules)
        # A turn that scores zero or more loses at most `best` dice, so these weights are exact.
        one = rules.sides ** (best + rules.needed)
        *gains, level = (w for _, w in islice(scores.descending(rules, one), best + 1))
        win, draw = Fraction(sum(gains), one), Fraction(level, one)
        return StreakOdds(win, draw, 1 - win - draw, *self.moments(), best, rules)

    def moments(self) -> Moments:
        return _evens(self.rules) if isinstance(self.rules, Evens) else _equal_numbers(self.rules)

    def arrays(self) -> Arrays:
        from tossup.games.streaks.arrays import StreakArrays  # Loads NumPy.

        return StreakArrays(self.rules, self.moments().mean_rolls)

    def total(self, turns: int) -> Total:
        from tossup.analysis.totals import OneTurn, Total  # Loads NumPy.

        mean, variance, _ = self.moments()
        generating = partial(scores.generating_function, self.rules)
        return Total(OneTurn(scores.best_score(self.rules), mean, variance, generating), turns)

    def distribution(self) -> tuple[Mapping[int, float], float]:
        return self.odds.distribution, self.odds.tail

    def figures(self) -> dict[str, Fraction]:
        odds = self.odds
        best = Fraction(odds.best)
        return {MEAN: odds.mean, VARIANCE: odds.variance, MEAN_ROLLS: odds.mean_rolls, BEST: best}

    def sections(self, chart_first: bool) -> list[Document]:
        # The likeliest score is never a loss, so the long tail need not be listed.
        gains = dict(islice(scores.descending(self.rules, 2**128), self.odds.best + 1))
        likeliest = max(gains, key=lambda score: gains[score])
        title = f"Chance of each score in {self.rules.label}; the likeliest is {likeliest}"
        bars = self.chart(title, self.total(1))
        return [[bars], [self.sheet()]] if chart_first else [[self.sheet()], [bars]]

    def data(self) -> dict[str, object]:
        odds = self.odds
        return super().data() | {
            "mean": str(odds.mean),
            "variance": str(odds.variance),
            "mean_rolls": str(odds.mean_rolls),
            "best": odds.best,
            "distribution": dict(odds.distribution),
            "tail": odds.tail,
        }


def _mean_and_variance(faces: range) -> tuple[Fraction, Fraction]:
    mean = Fraction(sum(faces), len(faces))
    return mean, Fraction(sum(face**2 for face in faces), len(faces)) - mean**2


def _equal_numbers(rules: StreakRules) -> Moments:
    # A turn is a chain of runs of one face. A run either reaches `needed` dice and is won, or
    # breaks sooner, is lost, and hands over to one of the other faces.
    sides, needed, faces = rules.sides, rules.needed, rules.die
    same = Fraction(1, sides)
    completes = same ** (needed - 1)
    breaks = {length: same ** (length - 1) * (1 - same) for length in range(1, needed)}
    dice_lost = Fraction(sum(chance * length for length, chance in breaks.items()))
    dice_net = completes * needed - dice_lost
    dice_squared = completes * needed**2 + sum(p * length**2 for length, p in breaks.items())
    to_each_other = (1 - completes) / (sides - 1)

    # from_face[f] = f * dice_net + to_each_other * (total - from_face[f]), the mean score from
    # the start of a run of f. Summing that over the faces gives their total.
    total = dice_net * sum(faces) / completes
    from_face = {f: (f * dice_net + to_each_other * total) / (1 + to_each_other) for f in faces}
    # The same step for the squared score has a cross term: the run lost, times what follows it.
    cross = dice_lost * sum(f * (total - from_face[f]) for f in faces) / (sides - 1)
    total_of_squares = (dice_squared * sum(f**2 for f in faces) - 2 * cross) / completes

    mean = total / sides
    return Moments(mean, total_of_squares / sides - mean**2, needed + dice_lost / completes)


def _evens(rules: Evens) -> Moments:
    # A turn is two even dice, less a random number of setbacks that are independent of them.
    evens = rules.die[1::2]
    even = Fraction(len(evens), rules.sides)
    even_mean, even_variance = _mean_and_variance(evens)
    cost_mean, cost_variance = _mean_and_variance(rules.die[0::2])
    if rules.in_a_row:
        # A setback is an odd die, alone or after an even one, before a success of chance even².
        setbacks = (1 - even**2) / even**2
        setbacks_variance = setbacks / even**2
        with_even = even / (1 + even)
        cost_mean += with_even * even_mean
        cost_variance += with_even * even_variance + with_even * (1 - with_even) * even_mean**2
        dice_in_setback = 1 + with_even
    else:
        # A setback is an odd die, before either of two successes of chance `even`.
        setbacks = 2 * (1 - even) / even
        setbacks_variance = setbacks / even
        dice_in_setback = Fraction(1)
    return Moments(
        mean=2 * even_mean - setbacks * cost_mean,
        variance=2 * even_variance + setbacks * cost_variance + setbacks_variance * cost_mean**2,
        mean_rolls=2 + setbacks * dice_in_setback,
    )
