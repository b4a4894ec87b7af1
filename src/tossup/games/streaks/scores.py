"""The chance of each score of a streak game, one by one or all at once. See docs/odds.md.

Every lost die costs at least a point, so the ways to have lost L points follow from the ways to
have lost fewer. Chances are integer weights out of `one`. A roll divides a weight by the number
of sides, which is exact for as many rolls as that number divides `one`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from typing import TYPE_CHECKING

from tossup.games.streaks.rules import Evens, StreakRules

if TYPE_CHECKING:
    from tossup.analysis.totals import Complexes


def best_score(rules: StreakRules) -> int:
    """Give the score of the best turn there is: the highest pattern at once."""
    return rules.needed * (rules.die[1::2][-1] if isinstance(rules, Evens) else rules.sides)


def descending(rules: StreakRules, one: int) -> Iterator[tuple[int, int]]:
    """Yield every score from the best down, for ever, with its weight out of `one`."""
    best = best_score(rules)
    scores: defaultdict[int, int] = defaultdict(int)
    endings = _even_endings(rules, one) if isinstance(rules, Evens) else _equal_endings(rules, one)
    for lost, ways_to_end in enumerate(endings):
        for won, weight in ways_to_end:
            scores[won - lost] += weight
        # Turns that lose more cannot score this much, so its weight is complete.
        yield best - lost, scores.pop(best - lost, 0)


def _equal_endings(rules: StreakRules, one: int) -> Iterator[list[tuple[int, int]]]:
    """For 0, 1, 2... points lost, yield what doubles or triples can win next, with weights."""
    sides, needed = rules.sides, rules.needed
    # broken[lost][face]: the dice so far add up to `lost` and end in a short run of `face`.
    broken: defaultdict[int, list[int]] = defaultdict(lambda: [0] * (sides + 1))
    broken[0][0] = one  # No face yet.
    for lost in count():
        ending_in = broken.pop(lost)
        reached = sum(ending_in)
        ways_to_end = []
        for face in rules.die:
            weight = (reached - ending_in[face]) // sides  # A new run of this face starts.
            for length in range(1, needed):
                broken[lost + length * face][face] += weight
                weight //= sides
            ways_to_end.append((needed * face, weight))
        yield ways_to_end


def _even_endings(rules: Evens, one: int) -> Iterator[list[tuple[int, int]]]:
    """For 0, 1, 2... points lost, yield what evens can win next, with weights."""
    sides, odds, evens = rules.sides, rules.die[0::2], rules.die[1::2]
    pairs = Counter(first + second for first in evens for second in evens)
    # In a row, an odd number after the first even one loses both.
    spoiled = Counter(even + odd for even in evens for odd in odds)
    # By points lost: no even number is in hand, or one is. Its value is counted at the end.
    without: defaultdict[int, int] = defaultdict(int, {0: one})
    holding: defaultdict[int, int] = defaultdict(int)
    for lost in count():
        empty_handed = without.pop(lost, 0) // sides
        held = (holding.pop(lost, 0) + empty_handed) // sides
        for odd in odds:
            without[lost + odd] += empty_handed
        if rules.in_a_row:
            for cost, ways in spoiled.items():
                without[lost + cost] += ways * held
        else:
            for odd in odds:
                holding[lost + odd] += held
        yield [(won, ways * held) for won, ways in pairs.items()]


def generating_function(rules: StreakRules, z: Complexes) -> Complexes:
    """Give the mean of z ** (best score - score), from which the odds of a total follow.

    A lost die multiplies by z ** its face. Chances multiply along a turn, and add over the ways
    that the turn can go.
    """
    return _evens(rules, z) if isinstance(rules, Evens) else _equal(rules, z)


def _powers(rules: StreakRules, z: Complexes) -> Iterator[tuple[int, Complexes]]:
    power = z
    for face in rules.die:
        yield face, power
        power = power * z


def _equal(rules: StreakRules, z: Complexes) -> Complexes:
    # From the start of a run of f: F[f] = won[f] + broken[f] * (the sum of F, less F[f]).
    # Solving for F[f] and adding over the faces leaves one equation in that sum.
    sides = rules.sides
    ends = goes_on = 0 * z
    for _, die in _powers(rules, z):
        run, broken = die, 0 * z
        for length in range(1, rules.needed):
            broken = broken + run * sides**-length  # The run is lost to one given other face.
            run = run * die
        share = 1 / (1 + broken)
        ends = ends + share / run
        goes_on = goes_on + share * broken
    total: Complexes = z ** best_score(rules) * ends / (1 - goes_on) / sides**rules.needed
    return total


def _evens(rules: Evens, z: Complexes) -> Complexes:
    odd = even_lost = even_won = 0 * z
    for face, die in _powers(rules, z):
        if face % 2:
            odd = odd + die / rules.sides
        else:
            even_lost = even_lost + die / rules.sides
            even_won = even_won + 1 / (die * rules.sides)
    # 1 / (1 - x) stands for x happening any number of times.
    setbacks = 1 / (1 - odd - even_lost * odd) if rules.in_a_row else 1 / (1 - odd) ** 2
    return z ** best_score(rules) * even_won**2 * setbacks
