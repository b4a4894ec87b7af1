"""The exact odds of doubles, triples and evens. docs/odds.md derives the means."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, partial
from itertools import islice
from typing import TYPE_CHECKING

from tossup.analysis.odds import Moments, Odds
from tossup.display.document import Document
from tossup.engine.theory import BEST, MEAN, MEAN_ROLLS, VARIANCE, Theory
from tossup.games.streaks import score_chances
from tossup.games.streaks.rules import Evens, StreakRules

if TYPE_CHECKING:
    from tossup.analysis.simulation import Arrays
    from tossup.analysis.totals import TotalDistribution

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
    def distribution(self) -> dict[int, float]:
        """A new dict with the chance of each score, from the best down.

        It stops when `tail` is below one in a million, or at 20,000 scores.
        """
        return dict(self._listing[0])

    @property
    def tail(self) -> float:
        """The chance of a score below those in `distribution`."""
        return self._listing[1]

    @cached_property
    def _listing(self) -> tuple[dict[int, float], float]:
        # Chances are whole numbers out of 2**128. Exact fractions would grow with every score,
        # and the rounding here is far too small to show in a float.
        left = one = 2**128
        listed = {}
        for score, weight in score_chances.descending(self._rules, one):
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
        rules, best = self.rules, score_chances.best_score(self.rules)
        # A turn that scores zero or more has at most `best` lost dice and `needed` won dice.
        # `one` can be divided by the number of sides that many times, so the chances are exact.
        one = rules.sides ** (best + rules.needed)
        *gains, level = (w for _, w in islice(score_chances.descending(rules, one), best + 1))
        win, draw = Fraction(sum(gains), one), Fraction(level, one)
        return StreakOdds(win, draw, 1 - win - draw, *self.moments(), best, rules)

    def moments(self) -> Moments:
        return _evens(self.rules) if isinstance(self.rules, Evens) else _equal_numbers(self.rules)

    def arrays(self) -> Arrays:
        from tossup.games.streaks.arrays import StreakArrays  # Loads NumPy.

        return StreakArrays(self.rules, self.moments().mean_rolls)

    def total_after(self, turns: int) -> TotalDistribution:
        from tossup.analysis.totals import OneTurn, TotalDistribution  # Loads NumPy.

        mean, variance, _ = self.moments()
        generating = partial(score_chances.generating_function, self.rules)
        return TotalDistribution(
            OneTurn(score_chances.best_score(self.rules), mean, variance, generating), turns
        )

    def distribution(self) -> tuple[Mapping[int, float], float]:
        return self.odds.distribution, self.odds.tail

    def figures(self) -> dict[str, Fraction]:
        odds = self.odds
        best = Fraction(odds.best)
        return {MEAN: odds.mean, VARIANCE: odds.variance, MEAN_ROLLS: odds.mean_rolls, BEST: best}

    def sections(self, chart_first: bool) -> list[Document]:
        # The likeliest score is never a loss, so the long tail need not be listed.
        gains = dict(islice(score_chances.descending(self.rules, 2**128), self.odds.best + 1))
        likeliest = max(gains, key=lambda score: gains[score])
        title = f"Chance of each score in {self.rules.label}; the likeliest is {likeliest}"
        bars = self.chart(title, self.total_after(1))
        return [[bars], [self.sheet()]] if chart_first else [[self.sheet()], [bars]]

    def data(self) -> dict[str, object]:
        odds = self.odds
        return super().data() | {
            "mean": str(odds.mean),
            "variance": str(odds.variance),
            "mean_rolls": str(odds.mean_rolls),
            "best": odds.best,
            "distribution": odds.distribution,
            "tail": odds.tail,
        }


def _mean_and_variance(faces: range) -> tuple[Fraction, Fraction]:
    mean = Fraction(sum(faces), len(faces))
    return mean, Fraction(sum(face**2 for face in faces), len(faces)) - mean**2


def _equal_numbers(rules: StreakRules) -> Moments:
    # A run is one face rolled several times in a row. A run of `needed` dice wins and ends the
    # turn. If another face comes sooner, the run's dice are lost, and that roll starts a new run.
    sides, needed, faces = rules.sides, rules.needed, rules.die
    same = Fraction(1, sides)
    completes = same ** (needed - 1)
    breaks = {length: same ** (length - 1) * (1 - same) for length in range(1, needed)}
    dice_lost = Fraction(sum(chance * length for length, chance in breaks.items()))
    dice_net = completes * needed - dice_lost
    dice_squared = completes * needed**2 + sum(p * length**2 for length, p in breaks.items())
    to_each_other = (1 - completes) / (sides - 1)

    # Let from_face[f] be the mean score from the start of a run of f, and `total` the sum of
    # these over the faces. Then
    #     from_face[f] = f * dice_net + to_each_other * (total - from_face[f]).
    # Adding up that equation over the faces gives `total`.
    total = dice_net * sum(faces) / completes
    from_face = {f: (f * dice_net + to_each_other * total) / (1 + to_each_other) for f in faces}
    # The mean squared score is found in the same way. Squaring adds a cross term: the points
    # of a lost run, times the score of the rest of the turn.
    cross = dice_lost * sum(f * (total - from_face[f]) for f in faces) / (sides - 1)
    total_of_squares = (dice_squared * sum(f**2 for f in faces) - 2 * cross) / completes

    mean = total / sides
    return Moments(mean, total_of_squares / sides - mean**2, needed + dice_lost / completes)


def _evens(rules: Evens) -> Moments:
    # A turn wins two even dice, and loses points in a random number of "setbacks" on the way.
    # The setbacks are independent of the two dice, so their means and variances add.
    evens = rules.die[1::2]
    even = Fraction(len(evens), rules.sides)
    even_mean, even_variance = _mean_and_variance(evens)
    cost_mean, cost_variance = _mean_and_variance(rules.die[0::2])
    if rules.in_a_row:
        # A setback is an odd die, or an even die and then an odd one. Setbacks go on until two
        # even dice come in a row, which has the chance even².
        setbacks = (1 - even**2) / even**2
        setbacks_variance = setbacks / even**2
        with_even = even / (1 + even)
        cost_mean += with_even * even_mean
        cost_variance += with_even * even_variance + with_even * (1 - with_even) * even_mean**2
        dice_in_setback = 1 + with_even
    else:
        # A setback is an odd die. Any number of them come before each of the two even dice.
        setbacks = 2 * (1 - even) / even
        setbacks_variance = setbacks / even
        dice_in_setback = Fraction(1)
    return Moments(
        mean=2 * even_mean - setbacks * cost_mean,
        variance=2 * even_variance + setbacks * cost_variance + setbacks_variance * cost_mean**2,
        mean_rolls=2 + setbacks * dice_in_setback,
    )
