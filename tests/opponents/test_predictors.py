import math
import random

import numpy as np
import pytest

from tossup.core.moves import circle
from tossup.opponents.predictors import (
    LONGEST,
    MINE,
    PREDICTORS,
    THEIR_STEP,
    THEIRS,
    History,
    Predictor,
)
from tossup.opponents.priors import PRIORS


def history_of(predictors, theirs, mine=None, moves=3):
    history = History(predictors, moves)
    for pair in zip(mine or [0] * len(theirs), theirs, strict=True):
        history.record(*pair)
    return history


@pytest.mark.parametrize(
    ("predictor", "theirs", "counts"),
    [
        (Predictor(THEIRS, (), 0, math.inf), [], [0, 0, 0]),
        (Predictor(THEIRS, (), 0, math.inf), [2, 0, 2], [1, 0, 2]),
        (Predictor(MINE, (), 0, math.inf), [2, 0, 2], [3, 0, 0]),
        (Predictor(THEIRS, (), 0, 2), [0, 1, 2], [0.25, 0.5, 1]),
        (Predictor(THEIRS, (), 0, math.inf), [1] * 5 + [0] * 998, [998, 2, 0]),
        (Predictor(THEIRS, (THEIRS,), 2, math.inf), [0, 1, 2, 1, 0, 1], [0, 0, 1]),
        (Predictor(THEIRS, (THEIRS,), 3, math.inf), [0, 1, 2, 1, 0, 1], [0, 0, 0]),
        (Predictor(THEIRS, (THEIRS,), LONGEST, math.inf), [0, 1, 2, 1, 0, 1], [0, 0, 1]),
        (Predictor(THEIRS, (THEIRS,), LONGEST, math.inf), [0, 1, 2], [0, 0, 0]),
        (Predictor(THEIR_STEP, (), 0, math.inf), [2, 0, 1], [0, 0, 2]),
    ],
)
def test_counts_by_hand(predictor, theirs, counts):
    assert history_of([predictor], theirs).counts().tolist() == [counts]


def slow_counts(predictor, theirs, mine, moves):
    """Search the rounds afresh, one at a time."""
    place = circle(moves).index

    def facts(their_move, my_move, before):
        a, b = place(their_move), place(my_move)
        steps = [None] * 3
        if before >= 0:
            last_a, last_b = place(theirs[before]), place(mine[before])
            steps = [(a - last_a) % moves, (b - last_b) % moves, (a - last_b) % moves]
        return [a, b, *steps, (a - b) % moves]

    rounds = [facts(theirs[n], mine[n], n - 1) for n in range(len(theirs))]
    seen = [[each[fact] for fact in predictor.given] for each in rounds]

    def run_before(n):
        return max(
            k for k in range(min(n, LONGEST) + 1) if seen[n - k : n] == seen[len(seen) - k :]
        )

    runs = [run_before(n) for n in range(len(rounds))]
    needed = max(1, *runs) if predictor.rounds == LONGEST else predictor.rounds
    return [
        sum(
            (1 - 1 / predictor.memory) ** (len(rounds) - 1 - n)
            for n, each in enumerate(rounds)
            if runs[n] >= needed
            and each[predictor.target] == facts(move, move, len(rounds) - 1)[predictor.target]
        )
        for move in range(moves)
    ]


@pytest.mark.parametrize("moves", [3, 5])
@pytest.mark.parametrize("length", [1, 2, 4, 70])
def test_every_predictor_agrees_with_a_plain_search(moves, length):
    generator = random.Random(length)
    theirs, mine = (
        generator.choices(range(moves), [1, 1, 2, 1, 9][-moves:], k=length) for _ in "ab"
    )
    expected = [slow_counts(predictor, theirs, mine, moves) for predictor in PREDICTORS]
    assert history_of(PREDICTORS, theirs, mine, moves).counts() == pytest.approx(np.array(expected))


def test_a_guess_is_read_as_playing_it_and_as_beating_it():
    lizards = history_of([Predictor(THEIRS, (), 0, math.inf)], [3] * 9, moves=5)
    plays, beats = np.sign(lizards.evidence().T.round(9)).tolist()
    assert plays == [-1, -1, -1, 1, -1]
    assert beats == [1, -1, 1, 0, -1]


def test_each_predictor_has_its_two_starting_weights():
    assert np.shape(PRIORS) == (len(PREDICTORS), 2)
