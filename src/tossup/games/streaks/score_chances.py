"""The chance of each score of a streak game. docs/odds.md explains the method.

Every lost die costs at least a point, so the chance of having lost L points follows from the
chances of having lost fewer. A chance is kept as a whole-number "weight" out of a large number,
`one`. Each roll divides a weight by the number of sides. If `one` is sides ** n, the first n rolls
are exact.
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
    """Return the score of the best turn there is: the highest pattern at once."""
    return rules.needed * (rules.die[1::2][-1] if isinstance(rules, Evens) else rules.sides)


def descending(rules: StreakRules, one: int) -> Iterator[tuple[int, int]]:
    """Yield every score from the best down, for ever, with its weight out of `one`."""
    best = best_score(rules)
    scores: defaultdict[int, int] = defaultdict(int)
    endings = _even_endings(rules, one) if isinstance(rules, Evens) else _equal_endings(rules, one)
    for lost, ways_to_end in enumerate(endings):
        for won, weight in ways_to_end:
            scores[won - lost] += weight
        # Later passes lose more points and cannot reach `best - lost`, so its weight is final.
        yield best - lost, scores.pop(best - lost, 0)


def _equal_endings(rules: StreakRules, one: int) -> Iterator[list[tuple[int, int]]]:
    """For 0, 1, 2... points lost, yield the ways that doubles or triples can then end.

    Each way is a pair: the points won, and the weight of that whole turn.
    """
    sides, needed = rules.sides, rules.needed
    # broken[lost][face] is the weight of the rolls that add up to `lost` and end in a run of
    # `face` that is too short to win.
    broken: defaultdict[int, list[int]] = defaultdict(lambda: [0] * (sides + 1))
    broken[0][0] = one  # Face 0 stands for the start of the turn.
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
    """Yield the same as `_equal_endings`, for evens."""
    sides, odds, evens = rules.sides, rules.die[0::2], rules.die[1::2]
    pairs = Counter(first + second for first in evens for second in evens)
    # In a row, an odd number after the first even one loses both.
    spoiled = Counter(even + odd for even in evens for odd in odds)
    # The weights of unfinished turns, by points lost: those `without` an even number yet, and
    # those `holding` one. The value of that even number is counted when the turn ends.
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
    """Return the mean of z ** (best score - score), from which the odds of a total follow.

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
    # Let F[f] be the generating function from the start of a run of face f. The run is either
    # won, or broken by another face: F[f] = won[f] + broken[f] * (the sum of all F, less F[f]).
    # Solving for F[f] and adding over the faces leaves one equation for that sum.
    sides = rules.sides
    ends = goes_on = 0 * z
    for _, die in _powers(rules, z):
        run, broken = die, 0 * z
        for length in range(1, rules.needed):
            broken = broken + run * sides**-length  # One given other face breaks the run here.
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
