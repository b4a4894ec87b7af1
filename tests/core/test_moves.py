from itertools import product

import pytest

from tossup.core.moves import LIZARD, PAPER, ROCK, SCISSORS, SPOCK, circle, outcome


def test_all_twenty_five_pairs():
    beats = {
        ROCK: {SCISSORS, LIZARD},
        PAPER: {ROCK, SPOCK},
        SCISSORS: {PAPER, LIZARD},
        LIZARD: {PAPER, SPOCK},
        SPOCK: {ROCK, SCISSORS},
    }
    for one, other in product(beats, repeat=2):
        assert outcome(one, other) == (other in beats[one]) - (one in beats[other])


@pytest.mark.parametrize("moves", [3, 5])
def test_in_the_circle_a_move_beats_those_an_odd_number_of_steps_behind(moves):
    order = circle(moves)
    assert sorted(order) == list(range(moves))
    for at, steps in product(range(moves), range(1, moves, 2)):
        assert outcome(order[at], order[at - steps]) == 1
