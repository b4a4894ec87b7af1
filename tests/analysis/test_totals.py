import copy
import math
import pickle
from collections import Counter
from fractions import Fraction
from itertools import islice, product

import numpy as np
import pytest

import tossup
from tossup.games.streaks import score_chances
from tossup.games.table import rules_for

STREAKS = [("doubles", {}), ("triples", {}), ("evens", {}), ("evens", {"in_a_row": True})]


def test_reference_values():
    doubles = tossup.odds_after("doubles", 10)
    assert (round(doubles.ahead, 4), round(tossup.odds_after("evens", 10).ahead, 4)) == (
        0.0228,
        0.8215,
    )
    assert (doubles.turns, doubles.mean) == (10, -105)
    assert doubles.deviation == pytest.approx(math.sqrt(3912.5))


def by_brute_force(rules, turns, best):
    """Roll every sequence of dice, merging those that leave the same things to matter."""
    totals, states = Counter(), {(0, 0, ()): 1.0}
    while states:
        after = Counter()
        for ((done, total, rolls), chance), face in product(states.items(), rules.die):
            rolled, chance = (*rolls, face), chance / rules.sides
            if rules.winning(list(rolled)):
                state = (done + 1, total + rules.play(rolled).score, ())
            else:  # The dice that can no longer be won are counted as lost, and forgotten.
                is_apart = rules.game == "evens" and not rules.in_a_row
                kept = (
                    tuple(r for r in rolled if r % 2 == 0)
                    if is_apart
                    else rolled[1 - rules.needed :]
                )
                state = (done, total - sum(rolled) + sum(kept), kept)
            if state[0] == turns:
                totals[state[1]] += chance
            elif state[1] + (turns - state[0]) * best >= 0:
                after[state] += chance
        states = after
    return totals


@pytest.mark.parametrize("turns", [1, 2, 5])
@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize(("game", "house"), STREAKS)
def test_against_brute_force_on_small_dice(game, house, sides, turns):
    house = house | {"sides": sides}
    rules, found = rules_for(game, house), tossup.odds_after(game, turns, **house)
    totals = by_brute_force(rules, turns, tossup.odds(game, **house).best)
    ahead = sum(chance for total, chance in totals.items() if total > 0)
    expected = ahead, totals[0], 1 - ahead - totals[0]
    assert (found.ahead, found.level, found.behind) == pytest.approx(expected, abs=1e-7)
    for total in 1, max(totals):
        as_good = sum(chance for other, chance in totals.items() if other >= total)
        assert found.at_most(total - 1) == pytest.approx(1 - as_good, abs=1e-7)


@pytest.mark.parametrize(
    ("game", "house", "turns"),
    [
        ("doubles", {"sides": 3}, 1000),
        ("evens", {"sides": 4}, 50),
        ("evens", {"sides": 99}, 9),
        ("triples", {"sides": 100}, 1),
    ],
)
def test_long_totals_against_convolution_with_no_tail_cut_off(game, house, turns):
    rules, one = rules_for(game, house), 2**200
    size = score_chances.best_score(rules) * turns + 1
    turn = np.array(
        [weight / one for _, weight in islice(score_chances.descending(rules, one), size)]
    )
    total = np.ones(1)
    for digit in f"{turns:b}":
        total = np.convolve(total, total)[:size]
        total = np.convolve(total, turn)[:size] if digit == "1" else total
    found = tossup.odds_after(game, turns, **house)
    assert (found.ahead, found.level) == pytest.approx((total[:-1].sum(), total[-1]), abs=1e-7)
    assert found.level > 0


def at_most_by_convolution(turn, turns):
    """Give the chance of falling short by 0, 1, 2... or more, from one turn's shortfalls."""
    total, size = np.ones(1), 2 * len(turn)
    for _ in range(turns):
        total = np.fft.irfft(np.fft.rfft(total, size) * np.fft.rfft(turn, size))[: len(turn)]
    return 1 - np.concatenate([[0], total.cumsum()])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "sides", "turns", "size"),
    [
        ("doubles", 6, 1, 600),
        ("evens", 7, 10, 600),
        ("triples", 100, 1, 400),
        ("triples", 22, 1, 50_000),
        ("triples", 6, 200, 50_000),
    ],
)
def test_at_most_against_convolution(game, sides, turns, size):
    rules, one = rules_for(game, {"sides": sides}), 2**100
    turn = [weight / one for _, weight in islice(score_chances.descending(rules, one), size)]
    expected, found = (
        at_most_by_convolution(turn, turns),
        tossup.odds_after(game, turns, sides=sides),
    )
    best = score_chances.best_score(rules) * turns
    for short in [*range(5), *range(5, size, size // 20)]:
        assert found.at_most(best - short) == pytest.approx(expected[short], abs=1e-7)
    assert np.abs(found.at_most(best - np.arange(size)) - expected[:size]).max() < 1e-7


@pytest.mark.parametrize("game", ["duel", "rps"])
def test_at_most_in_games_of_wins_and_losses(game):
    odds, found = tossup.odds(game), tossup.odds_after(game, 9)
    turn = [float(odds.win), float(odds.draw), float(odds.lose), *[0] * 17]
    chances = [found.at_most(np.int8(9 - short)) for short in range(21)]
    assert chances == pytest.approx(at_most_by_convolution(turn, 9), abs=1e-7)


def test_at_most_far_out():
    found = tossup.odds_after("triples", 1, sides=100)
    assert (found.at_most(-(10**400)), found.at_most(10**400)) == (0, 1)
    # So long a turn has an exponential tail.
    assert found.at_most(int(found.mean - 14 * found.deviation)) == pytest.approx(
        math.exp(-15), abs=1e-7
    )


def test_the_odds_of_a_total_can_be_copied_and_pickled():
    found = tossup.odds_after("evens", 10)
    for twin in copy.deepcopy(found), pickle.loads(pickle.dumps(found)):
        assert (twin, twin.at_most(-1)) == (found, pytest.approx(found.behind))


@pytest.mark.parametrize(
    ("game", "house", "turns", "level"),
    [
        ("duel", {}, 1000, Fraction(math.comb(1000, 500), 2**1000)),
        ("duel", {}, 999, 0),
        ("rps", {}, 3, Fraction(7, 27)),
        ("rps", {"best_of": 3}, 2, Fraction(1, 2)),
    ],
)
def test_games_of_wins_and_losses(game, house, turns, level):
    found = tossup.odds_after(game, turns, **house)
    expected = (1 - level) / 2, level, (1 - level) / 2, 0
    assert (found.ahead, found.level, found.behind, found.mean) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize(
    ("game", "house", "decisive"),
    [("duel", {}, 1), ("rps", {}, 2 / 3), ("rps", {"lizard_spock": True}, 4 / 5)],
)
def test_a_drawn_turn_adds_nothing_to_the_deviation(game, house, decisive):
    assert tossup.odds_after(game, 30, **house).deviation == pytest.approx((30 * decisive) ** 0.5)


@pytest.mark.parametrize("turns", [0, 1001, 2.5, "3", None])
def test_a_wrong_number_of_turns(turns):
    with pytest.raises(ValueError, match="from 1 to 1,000"):
        tossup.odds_after("evens", turns)


@pytest.mark.parametrize(
    ("total", "chance"), [(-1.5, 1 / 9), (-1, 3 / 9), (-0.5, 3 / 9), (0.5, 6 / 9), (1.99, 8 / 9)]
)
def test_a_total_between_two_whole_numbers_is_rounded_down(total, chance):
    assert tossup.odds_after("rps", 2).at_most(total) == pytest.approx(chance, abs=1e-7)


def test_a_negative_total_of_a_streak_game_is_rounded_down():
    after = tossup.odds_after("doubles", 1)
    assert after.at_most(-10.5) == after.at_most(-11) < after.at_most(-10)


class LikeASeries:
    def __array__(self, dtype=None, copy=None):
        return np.array([1, -3, 0, -2])


@pytest.mark.parametrize(
    "totals",
    [
        [1, -3, 0, -2],
        (1.5, -2.5, Fraction(1, 2), -1.01),
        np.array([1, -3, 0, -2], np.int8),
        [1, -(10**400), 0, -2],
        LikeASeries(),
        dict.fromkeys([1, -3, 0, -2]).keys(),
        (total for total in [1, -3, 0, -2]),
    ],
)
def test_many_totals_give_an_array_of_chances(totals):
    chances = tossup.odds_after("rps", 2).at_most(totals)
    assert (type(chances), chances.dtype) == (np.ndarray, np.float64)
    assert chances == pytest.approx([8 / 9, 0, 6 / 9, 1 / 9], abs=1e-7)


@pytest.mark.filterwarnings("error")
def test_the_shape_of_the_totals_is_kept():
    at_most = tossup.odds_after("rps", 2).at_most
    assert [type(at_most(one)) for one in (0, 0.5, np.int64(0), np.array(0))] == [float] * 4
    assert at_most({0}) == pytest.approx([6 / 9])
    assert (at_most([]).shape, at_most(range(3)).shape) == ((0,), (3,))
    np.testing.assert_equal(at_most([[-np.inf, np.inf], [np.nan, 2]]), [[0, 1], [np.nan, 1]])


def test_a_curve_of_millions_of_totals_follows_the_exponential_tail():
    found = tossup.odds_after("triples", 1, sides=100)
    deviations = np.linspace(0, 12, 5000)
    chances = found.at_most(found.mean - deviations * found.deviation)
    assert np.abs(chances - np.exp(-1 - deviations)).max() < 2e-6
