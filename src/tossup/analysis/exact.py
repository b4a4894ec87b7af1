"""The exact odds of every game, from the player's side."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import islice, product
from math import comb
from types import MappingProxyType

from tossup.analysis import streak_scores
from tossup.analysis.streak_moments import moments
from tossup.games import Rules
from tossup.games.duel import DuelRules
from tossup.games.house import rules_for
from tossup.games.rps import RpsRules, outcome
from tossup.games.streaks import StreakRules

TAIL_ONE_IN = 1_000_000
MOST_SCORES = 20_000


@dataclass(frozen=True)
class Odds:
    """The chances that the player wins, draws and loses a turn."""

    win: Fraction
    draw: Fraction
    lose: Fraction


@dataclass(frozen=True)
class DuelOdds(Odds):
    """The odds of a duel. `rounds_won[k]` is the chance that the user wins exactly k rounds."""

    rounds_won: tuple[Fraction, ...]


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
        for score, weight in streak_scores.descending(self._rules, one):
            if weight:
                listed[score] = weight / one
                left -= weight
            if left * TAIL_ONE_IN < one or len(listed) == MOST_SCORES:
                break
        return listed, left / one


def odds(game: str, **house_rules: object) -> Odds:
    """Compute the exact odds of a game, as in `odds("doubles", sides=8)`.

    Gives StreakOdds for doubles, triples and evens, DuelOdds for the duel, and Odds for a round
    of rps, or for a match with `best_of`. Raises ValueError for a wrong game or house rule.
    """
    return odds_under(rules_against_chance(game, house_rules))


def rules_against_chance(game: str, house_rules: Mapping[str, object]) -> Rules:
    """Build rules that have odds: those of a learning opponent depend on the player."""
    if "opponent" in house_rules:
        raise ValueError("opponent cannot be chosen: the odds are against the uniform one")
    return rules_for(game, house_rules)


def odds_under(rules: Rules) -> Odds:
    """Compute the odds of any rules."""
    if isinstance(rules, StreakRules):
        return streak_odds(rules)
    return duel_odds(rules) if isinstance(rules, DuelRules) else _rps_odds(rules)


def streak_odds(rules: StreakRules) -> StreakOdds:
    """Compute the odds of a streak game."""
    best = streak_scores.best_score(rules)
    # A turn that scores zero or more loses at most `best` dice, so these weights are exact.
    one = rules.sides ** (best + rules.needed)
    *gains, level = (w for _, w in islice(streak_scores.descending(rules, one), best + 1))
    win, draw = Fraction(sum(gains), one), Fraction(level, one)
    return StreakOdds(win, draw, 1 - win - draw, *moments(rules), best, rules)


def duel_odds(rules: DuelRules) -> DuelOdds:
    """Compute the odds of a duel."""
    rounds = rules.rounds
    # A round's weights: each side wins `decisive` of them, and nobody wins `tied`.
    decisive, tied = (1, 0) if rules.ties == "coin" else (len(rules.die) - 1, 2)
    one = (2 * decisive + tied) ** rounds
    rounds_won = tuple(
        Fraction(comb(rounds, won) * decisive**won * (decisive + tied) ** (rounds - won), one)
        for won in range(rounds + 1)
    )
    level = sum(
        comb(rounds, 2 * each)
        * comb(2 * each, each)
        * decisive ** (2 * each)
        * tied ** (rounds - 2 * each)
        for each in range(rounds // 2 + 1)
    )
    draw = Fraction(level, one)
    return DuelOdds((1 - draw) / 2, draw, (1 - draw) / 2, rounds_won)


def _rps_odds(rules: RpsRules) -> Odds:
    results = Counter(outcome(*pair) for pair in product(range(rules.moves), repeat=2))
    if rules.best_of is None:
        return Odds(*(Fraction(results[score], results.total()) for score in (1, 0, -1)))
    # Playing out the rounds that are left never changes a match's winner.
    rounds, wins, losses = rules.best_of, results[1], results[-1]
    ways = sum(
        comb(rounds, won) * wins**won * losses ** (rounds - won)
        for won in range(rounds // 2 + 1, rounds + 1)
    )
    win = Fraction(ways, (wins + losses) ** rounds)
    return Odds(win, Fraction(0), 1 - win)
