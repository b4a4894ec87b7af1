"""The bank, and the bound on the learner's expected loss that follows from it."""

import copy
import random
from collections import Counter

import pytest

from tossup.core.moves import outcome
from tossup.opponents import Learner
from tossup.opponents.learner import plays_safe, strategy

pytestmark = pytest.mark.parametrize("moves", [3, 5])


def worth(learner, theirs):
    return sum(chance * outcome(mine, theirs) for mine, chance in enumerate(strategy(learner)))


def exploit(learner, moves, rounds):
    """Play the best reply to the learner's exact chances, and return its expected total."""
    total = 0
    for _ in range(rounds):
        theirs = min(range(moves), key=lambda move: worth(learner, move))
        total += worth(learner, theirs)
        learner.observe(learner.move(), theirs)
        assert learner._bank >= 0
    return total


def test_an_opponent_that_sees_the_exact_chances_gains_at_most_nine(moves):
    assert -9 <= exploit(Learner(1, moves), moves, 1000) < -8.9


def test_a_lure_wins_back_no_more_than_it_gave(moves):
    learner, total = Learner(2, moves), 0
    for _ in range(40):
        total += worth(learner, 0)
        learner.observe(learner.move(), 0)
    assert total > 30
    total += exploit(learner, moves, 460)
    assert learner._bank == pytest.approx(6 + 0.003 * 500 + total)
    assert total >= -7.5


@pytest.mark.parametrize("rounds_lost", [0, 4])
def test_the_move_is_drawn_with_the_chances_that_the_bank_is_charged_for(moves, rounds_lost):
    learner = Learner(3, moves)
    exploit(learner, moves, rounds_lost)
    drawn, safe, draws = Counter(), Counter(), 6000
    for seed in range(draws):
        twin = copy.copy(learner)
        twin._random = random.Random(seed)
        drawn[twin.move()] += 1 / draws
        safe[twin.move()] += plays_safe(twin) / draws
    assert [drawn[move] for move in range(moves)] == pytest.approx(strategy(learner), abs=0.02)
    safe_share = (1 - learner._bank / 6) / moves
    assert [safe[move] for move in range(moves)] == pytest.approx([safe_share] * moves, abs=0.02)


def test_a_warm_up_teaches_but_neither_fills_nor_drains_the_bank(moves):
    learner = Learner(4, moves)
    for _ in range(30):
        learner.observe(min(range(moves), key=lambda move: worth(learner, move)), 1)
    assert learner.forecast()[1] > 0.7
    assert learner._bank == 6
    for _ in range(30):
        learner.observe(0, min(range(moves), key=lambda move: worth(learner, move)))
    assert learner._bank == 6


def test_an_empty_bank_fills_again_against_a_habit(moves):
    learner = Learner(5, moves)
    exploit(learner, moves, 100)
    for _ in range(80):
        learner.observe(learner.move(), 0)
    assert worth(learner, 0) == 1
